/* `kiln run`. */
#pragma once

#include "driver/invocation.h"

/* Returns the program's exit code. If a signal ended the program, it ends kiln too. */
int run_command(Invocation *invocation);
