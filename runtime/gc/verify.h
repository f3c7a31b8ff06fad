/* KILN_GC_VERIFY: checks the roots, every object and the remembered set, and panics at a fault. */
#pragma once

#include "runtime/gc/heap.h"

/* Checks the roots and the young objects, and the old space too if `checks_old`. Returns whether
 * something refers to a freed object. That is a fault only if `all_are_live`, since a dead object
 * may refer to anything. */
bool gc_verify(bool checks_old, bool all_are_live);
