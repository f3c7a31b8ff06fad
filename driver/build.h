/* `kiln build`. */
#pragma once

#include "driver/session.h"

/* The name of the output when -o is not given. */
const char *build_default_output(Session *session);

bool build_command(Session *session);
