/* A minor collection copies the live young objects to the old space. */
#pragma once

#include "runtime/gc/heap.h"

typedef struct GcMinorResult {
    size_t promoted_bytes;
    size_t overhead_bytes; /* what roots and residents cost, counted as bytes copied */
    size_t stranded_bytes; /* of the objects for which the old space had no room */
} GcMinorResult;

/* `long_pin`, unless it is NULL, is a root whose object goes to the fixed space. */
GcMinorResult gc_collect_minor(KilnObject **long_pin);
