#include "runtime/gc/sweep.h"

#include "runtime/gc/blocks.h"
#include "runtime/gc/old_space.h"

/* With less free than this, a block's holes are not worth the search. */
enum { MIN_REUSED_BYTES = GC_BLOCK_BYTES / 8 };

static size_t count_marked_bytes(const GcBits *marks)
{
    size_t granules = 0;
    for (size_t word = 0; word < GC_BLOCK_BITMAP_WORDS; word++)
        granules += __builtin_popcountl(marks[word]);
    return granules * KILN_OBJECT_ALIGNMENT;
}

static void poison_unmarked(size_t index)
{
    size_t end = (index + 1) * GC_BLOCK_GRANULES;
    for (size_t next = index * GC_BLOCK_GRANULES; next < end;) {
        size_t first = bitmap_skip(gc_heap.marks, next, end, GC_ALL_BITS);
        next = bitmap_skip(gc_heap.marks, first, end, 0);
        __builtin_memset((void *)gc_granule_address(first), GC_POISON_BYTE,
                         (next - first) * KILN_OBJECT_ALIGNMENT);
    }
}

static void sweep_small_objects(size_t index)
{
    GcBlock *block = &gc_heap.blocks[index];
    GcBits *restrict starts = gc_block_bits(gc_heap.starts, index);
    GcBits *restrict marks = gc_block_bits(gc_heap.marks, index);
    GcBits *restrict holes = gc_block_bits(gc_heap.holes, index);
    if (gc_heap.settings.stress_period)
        poison_unmarked(index);

    size_t live_bytes = count_marked_bytes(marks);
    block->live_bytes = live_bytes;
    block->is_zero = block->is_evacuating = false;
    block->has_holes = live_bytes && live_bytes <= GC_BLOCK_BYTES - MIN_REUSED_BYTES;
    if (block->has_holes)
        for (size_t word = 0; word < GC_BLOCK_BITMAP_WORDS; word++)
            holes[word] = ~marks[word];
    for (size_t word = 0; word < GC_BLOCK_BITMAP_WORDS; word++)
        starts[word] &= marks[word];
    gc_old.live_bytes += live_bytes;
    if (live_bytes)
        __builtin_memset(marks, 0, GC_BLOCK_BITMAP_WORDS * sizeof(GcBits));
    else
        gc_blocks_free(index);
}

/* Returns the index of its last block. */
static size_t sweep_large_object(size_t index)
{
    uintptr_t storage = gc_block_address(index);
    size_t bytes = kiln_object_bytes(gc_object_at(storage));
    size_t last = gc_block_index(storage + bytes - 1);
    if (bitmap_test(gc_heap.marks, gc_granule(storage))) {
        bitmap_clear(gc_heap.marks, gc_granule(storage));
        gc_old.live_bytes += (last + 1 - index) * GC_BLOCK_BYTES;
        return last;
    }
    if (gc_heap.settings.stress_period)
        __builtin_memset((void *)storage, GC_POISON_BYTE, GC_LARGE_BYTES);
    bitmap_clear(gc_heap.starts, gc_granule(storage));
    for (; index <= last; index++)
        gc_blocks_free(index);
    return last;
}

void gc_sweep(void)
{
    gc_old.live_bytes = 0;
    for (size_t index = gc_blocks.first; index < gc_blocks.end; index++) {
        if (gc_heap.blocks[index].kind == GC_BLOCK_LARGE)
            index = sweep_large_object(index);
        else if (gc_heap.blocks[index].kind != GC_BLOCK_FREE)
            sweep_small_objects(index);
    }
    gc_old_reset();
    gc_old.taken_bytes = gc_old.live_bytes;
}
