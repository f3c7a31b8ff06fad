/* How large the generations may grow. The sizes follow counted work, not time, so that a run can
 * be repeated. */
#pragma once

#include "runtime/gc/minor.h"

typedef struct GcSizes {
    size_t budget_bytes;   /* the nursery is collected when it has handed out this much */
    size_t trigger_bytes;  /* the old space is marked when it holds this much */
    size_t born_old_bytes; /* objects from this size on pass the nursery by */
} GcSizes;

extern GcSizes gc_sizes;

void gc_sizing_start(void);
/* After a minor collection that found the budget spent. */
void gc_size_nursery(GcMinorResult result);
/* After a sweep. Hands back the memory that will not be needed soon. */
void gc_size_old_space(size_t marked_work_bytes);
/* After a sweep that the program asked for. Hands back nearly all free memory. */
void gc_size_down(void);
