/* Rings: what each assembly of a program may do. docs/rings.md has the rules. */
#pragma once

#include "frontend/symbols/symbols.h"

/* Checks the user's declarations, every method of theirs that has been imported, and the interrupt
 * handlers. Call it when all that is reachable has been compiled without an error. */
void rings_check(Compiler *compiler);
