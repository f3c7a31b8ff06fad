/* What System.Threading needs beyond the runtime's threads and signals. */
#pragma once

#include "kiln/runtime.h"

/* Shows in the calling thread's ThreadState whether it is blocked. */
void kiln_dotnet_mark_waiting(bool is_waiting);

/* Releases the mutexes that the calling thread holds, and marks them as abandoned. */
void kiln_dotnet_abandon_mutexes(void);
