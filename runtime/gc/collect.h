/* The policy: when to collect, and how much. */
#pragma once

#include "runtime/gc/heap.h"

/* Whether the allocation that is about to be made should wait for a pause. Needs the heap lock. */
bool gc_is_pause_due(void);
/* The rest need the world stopped. */

/* Does what is due, if anything still is. Returns false if memory has run out. */
bool gc_do_due_work(void);

/* For an allocation that has failed, in rising order of effort. */
typedef enum GcEffort { GC_EFFORT_MINOR, GC_EFFORT_FULL, GC_EFFORT_UTMOST } GcEffort;
/* Returns false if memory has run out. */
bool gc_make_room(GcEffort effort);

/* Returns the object's address after moving it out of the nursery, if that pays. Stops the world
 * by itself. */
KilnObject *gc_prepare_long_pin(KilnObject *object);
