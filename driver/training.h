/* The first half of a profile-guided build. */
#pragma once

#include "driver/compile.h"

/* Builds the program with counters and runs it. Later compilations use the counts. */
bool training_run(Invocation *invocation, Compilation *compilation);
