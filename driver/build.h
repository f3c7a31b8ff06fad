/* `kiln build`. */
#pragma once

#include "driver/invocation.h"

/* The name of the output when -o is not given. */
const char *build_default_output(Invocation *invocation);

bool build_command(Invocation *invocation);
