/* `kiln run`. */
#pragma once

#include "driver/session.h"

/* Returns the program's exit code. If a signal ended the program, it ends kiln too. */
int run_command(Session *session);
