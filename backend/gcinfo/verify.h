/* Checks GC info against the machine code that it describes. */
#pragma once

#include "backend/gcinfo/method.h"

/* False after a diagnostic for each fault. */
bool verify_gc_info(const Method *method);
