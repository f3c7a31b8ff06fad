/* Allocation outside the nursery. Objects are placed one after another in regions: holes that the
 * last sweep found between live objects, or free blocks. Each range of sizes has its own region,
 * so that a big object does not waste the holes that it passes over. */
#pragma once

#include "runtime/gc/heap.h"

enum { GC_SIZE_CLASSES = 4 };

typedef struct GcRegion {
    uintptr_t next, limit;
    size_t search; /* the granule where the search for holes goes on */
} GcRegion;

typedef struct GcOldAllocator {
    GcRegion regions[GC_SIZE_CLASSES];
    GcBlockKind kind;
    bool skips_holes; /* takes free blocks only, if there are any */
    bool is_compacting;
} GcOldAllocator;

typedef struct GcOldSpace {
    GcOldAllocator movable, fixed;
    size_t live_bytes;  /* at the last sweep */
    size_t taken_bytes; /* that, and all that regions and large objects have taken since */
} GcOldSpace;

extern GcOldSpace gc_old;

/* Forgets the regions, and starts the search for holes anew. */
void gc_old_reset(void);
/* The size of the objects that are not known to be dead. */
size_t gc_old_used_bytes(void);

/* Gives the region room for `bytes`, or returns false. */
bool gc_old_refill(GcOldAllocator *allocator, GcRegion *region, size_t bytes);

/* Storage for an object that is not large, entered in `starts` but not zeroed; or 0. */
GC_INLINE uintptr_t gc_old_allocate(GcOldAllocator *allocator, size_t bytes)
{
    GcRegion *region = allocator->regions;
    if (__builtin_expect(bytes > 64, 0))
        region += 1 + (bytes > 512) + (bytes > 4096);
    if (__builtin_expect(region->limit - region->next < bytes, 0) &&
        !gc_old_refill(allocator, region, bytes))
        return 0;
    uintptr_t storage = region->next;
    region->next = storage + bytes;
    bitmap_set(gc_heap.starts, gc_granule(storage));
    return storage;
}

/* The same out of line, for any size. */
uintptr_t gc_old_allocate_any(GcOldAllocator *allocator, size_t bytes);
/* Zeroes storage that has just been allocated. Needs no lock. */
void gc_old_zero(uintptr_t storage, size_t bytes);
