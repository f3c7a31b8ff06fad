/* Profile-guided builds. One build counts what the program does, and the next reads the counts.
 * Both walk the same closed program in the same order, so a count is known by its position. */
#pragma once

#include "ir/ir.h"

/* Adds the counters, and a call of kiln_profile_start(counters, size_bytes) at start-up. */
void profile_instrument(IrProgram *program);
/* Sets the frequencies of calls and branches, and guards the usual targets of calls. False, with
 * nothing changed, if the counts are of another program. */
bool profile_apply(IrProgram *program, const uint64_t *counts, size_t count);
