/* The first half of a profile-guided build. */
#pragma once

#include "driver/compile.h"

/* Builds the program with counters and runs it. Later compilations in the invocation use the
 * counts.
 */
bool training_run(Invocation *invocation, Compilation *compilation);
