/* The nursery is handed to threads in zeroed chunks, from its start upwards, until its budget is
 * spent (sizing.h). A collection empties it but for the residents: objects that were pinned, or for
 * which the old space had no room. They stay young, are entered in `starts`, and allocation steps
 * over them.
 *
 * Allocation records no starts. Instead, what has been handed out can be walked: a header with
 * type id 0 is a gap, as long as its sync word says, or one granule. */
#pragma once

#include "runtime/gc/heap.h"

typedef struct GcNursery {
    uintptr_t base, frontier; /* what lies between has been handed out or stepped over */
    uintptr_t committed_end;
    size_t spent_bytes;
    size_t resident_count, resident_bytes;
} GcNursery;

extern GcNursery gc_nursery;

void gc_nursery_start(void);

/* Gives the calling thread's allocator room for `bytes`. The caller must zero the range that this
 * returns, which is empty if there is no such room. */
KilnRange gc_nursery_refill(size_t bytes);
/* Takes back what is left in a thread's allocator. */
void gc_nursery_retire(GcThread *thread);

/* The object that contains a young address, or NULL. The world must be stopped. */
KilnObject *gc_nursery_find(uintptr_t address);
/* Enters all young objects in `starts`. */
void gc_nursery_enter_all(void);
/* Visits the young objects in `starts` or in `marks`. */
void gc_nursery_for_each(const GcBits *bitmap, GcObjectVisitor *visit, void *context);

/* Marks the object as one that stays. */
void gc_nursery_keep(KilnObject *object);
/* Frees all but the objects that were kept, which become the residents. */
void gc_nursery_reset(void);
/* Hands the memory beyond this much back to the system, unless it holds residents. */
void gc_nursery_trim(size_t kept_bytes);
