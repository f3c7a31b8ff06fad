#include "runtime/gc/old_space.h"

#include "runtime/gc/blocks.h"

GcOldSpace gc_old;

/* A search that has passed over this many holes takes a free block instead. */
enum { MAX_PROBES = 256 };

static void reset(GcOldAllocator *allocator, GcBlockKind kind)
{
    *allocator = (GcOldAllocator){.kind = kind};
    for (size_t i = 0; i < GC_SIZE_CLASSES; i++)
        allocator->regions[i].search = gc_blocks.first * GC_BLOCK_GRANULES;
}

void gc_old_reset(void)
{
    gc_old.taken_bytes = gc_old_used_bytes();
    reset(&gc_old.movable, GC_BLOCK_MOVABLE);
    reset(&gc_old.fixed, GC_BLOCK_FIXED);
}

size_t gc_old_used_bytes(void)
{
    size_t bytes = gc_old.taken_bytes;
    for (size_t i = 0; i < GC_SIZE_CLASSES; i++) {
        bytes -= gc_old.movable.regions[i].limit - gc_old.movable.regions[i].next;
        bytes -= gc_old.fixed.regions[i].limit - gc_old.fixed.regions[i].next;
    }
    return bytes;
}

static void assign(GcRegion *region, uintptr_t start, size_t bytes)
{
    gc_old.taken_bytes += bytes;
    if (start != region->limit) {
        gc_old.taken_bytes -= region->limit - region->next;
        region->next = start;
    }
    region->limit = start + bytes;
}

static bool take_hole(const GcOldAllocator *allocator, GcRegion *region, size_t bytes,
                      size_t probes)
{
    while (region->search < gc_blocks.end * GC_BLOCK_GRANULES && probes) {
        const GcBlock *block = &gc_heap.blocks[region->search / GC_BLOCK_GRANULES];
        size_t block_end = (region->search | (GC_BLOCK_GRANULES - 1)) + 1;
        if (!block->has_holes || block->kind != allocator->kind || block->is_evacuating ||
            block->live_bytes + bytes > GC_BLOCK_BYTES) {
            region->search = block_end;
            continue;
        }
        size_t first = bitmap_skip(gc_heap.holes, region->search, block_end, 0);
        size_t end = bitmap_skip(gc_heap.holes, first, block_end, GC_ALL_BITS);
        region->search = end;
        if ((end - first) * KILN_OBJECT_ALIGNMENT >= bytes) {
            bitmap_fill(gc_heap.holes, first, end, 0);
            assign(region, gc_granule_address(first), (end - first) * KILN_OBJECT_ALIGNMENT);
            return true;
        }
        probes--;
    }
    return false;
}

static bool take_blocks(const GcOldAllocator *allocator, GcRegion *region, size_t count)
{
    uintptr_t start = gc_blocks_take(count, allocator->kind, allocator->is_compacting);
    if (start)
        assign(region, start, count * GC_BLOCK_BYTES);
    return start;
}

static size_t blocks_for(size_t bytes)
{
    return (bytes + GC_BLOCK_BYTES - 1) / GC_BLOCK_BYTES;
}

bool gc_old_refill(GcOldAllocator *allocator, GcRegion *region, size_t bytes)
{
    bool fits_a_hole = bytes < GC_BLOCK_BYTES;
    return (fits_a_hole && !allocator->skips_holes &&
            take_hole(allocator, region, bytes, MAX_PROBES)) ||
           take_blocks(allocator, region, blocks_for(bytes)) ||
           (fits_a_hole && take_hole(allocator, region, bytes, SIZE_MAX));
}

uintptr_t gc_old_allocate_any(GcOldAllocator *allocator, size_t bytes)
{
    if (bytes < GC_LARGE_BYTES)
        return gc_old_allocate(allocator, bytes);
    uintptr_t storage = gc_blocks_take(blocks_for(bytes), GC_BLOCK_LARGE, false);
    if (storage) {
        bitmap_set(gc_heap.starts, gc_granule(storage));
        gc_old.taken_bytes += blocks_for(bytes) * GC_BLOCK_BYTES;
    }
    return storage;
}

void gc_old_zero(uintptr_t storage, size_t bytes)
{
    uintptr_t end = storage + bytes;
    while (storage < end) {
        bool is_zero = gc_block(storage)->is_zero;
        uintptr_t next = storage;
        while (next < end && gc_block(next)->is_zero == is_zero)
            next = gc_min((next | (GC_BLOCK_BYTES - 1)) + 1, end);
        if (!is_zero)
            __builtin_memset((void *)storage, 0, next - storage);
        storage = next;
    }
}
