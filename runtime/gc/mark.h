/* Marks the old space: all at once, when it can also move objects, or in steps between which the
 * program runs.
 *
 * While it marks in steps, the write barrier watches the whole heap, and each minor collection
 * shades what the remembered slots refer to. So a marked object can refer to an unmarked one only
 * through a remembered slot, and marking is complete when, right after a minor collection, the
 * roots lead to nothing new. */
#pragma once

#include "runtime/gc/heap.h"

static inline bool gc_is_marking(void)
{
    return kiln_watched.bytes != kiln_young.bytes;
}

/* These two must directly follow a minor collection. Each ends a major collection with a sweep. */

/* Marks the whole heap, and moves what it can out of the blocks that are evacuating. */
void gc_mark_all(void);
/* Starts marking in steps, or goes on from the roots. Returns whether it came to the end. */
bool gc_mark_from_roots(size_t budget_bytes);

/* Scans about this much of the objects that wait for it. */
void gc_mark_step(size_t budget_bytes);
bool gc_mark_has_work(void);
/* Marks the object, if it is old, and leaves it to be scanned by a later step. */
void gc_mark_shade(KilnObject *object);
/* Drops all that steps have marked. */
void gc_mark_abandon(void);
