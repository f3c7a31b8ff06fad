/* Hands out the old space's blocks, lowest first, within the heap limit. */
#pragma once

#include "runtime/gc/heap.h"

enum { GC_RUN_HINTS = 16 };

typedef struct GcBlocks {
    size_t first, end; /* the indexes of the old space's blocks that have tables */
    size_t used_count, committed_count, limit_count;
    /* No run of more than i free blocks starts before hints[i]. */
    size_t hints[GC_RUN_HINTS];
} GcBlocks;

extern GcBlocks gc_blocks;

void gc_blocks_start(void);
/* The address of `count` blocks in a row, or 0. Only a collection that will free more than it
 * takes may use the last few. */
uintptr_t gc_blocks_take(size_t count, GcBlockKind kind, bool may_use_reserve);
/* The block's bitmaps must be clear. Call gc_blocks_trim after the last. */
void gc_blocks_free(size_t index);
/* Hands free blocks back to the system, except for the lowest `kept_bytes`. */
void gc_blocks_trim(size_t kept_bytes);
