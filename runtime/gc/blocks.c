#include "runtime/gc/blocks.h"

GcBlocks gc_blocks;

/* This part of the limit is kept back, so that a full heap can still be compacted. */
enum { RESERVE_RATIO = 32 };

static void reset_hints(void)
{
    for (size_t i = 0; i < GC_RUN_HINTS; i++)
        gc_blocks.hints[i] = gc_blocks.first;
}

void gc_blocks_start(void)
{
    gc_blocks.first = gc_blocks.end = gc_block_index(gc_heap.old.start);
    gc_blocks.limit_count = (gc_heap.settings.limit_bytes - kiln_young.bytes) / GC_BLOCK_BYTES;
    reset_hints();
}

/* Blocks from gc_blocks.end on are all free, so this always finds a run. */
static size_t find_run(size_t start, size_t count)
{
    for (size_t index = start; index < gc_blocks.end && index - start < count; index++)
        if (gc_heap.blocks[index].kind != GC_BLOCK_FREE)
            start = index + 1;
    return start;
}

static bool extend_tables(size_t end)
{
    if (end <= gc_blocks.end)
        return true;
    end = gc_round_up(end, GC_TABLE_STEP_BLOCKS);
    if (end > gc_heap.all.bytes / GC_BLOCK_BYTES ||
        !gc_heap_commit_tables(gc_blocks.end, end - gc_blocks.end))
        return false;
    gc_blocks.end = end;
    return true;
}

static bool commit(size_t index)
{
    GcBlock *block = &gc_heap.blocks[index];
    if (block->is_committed)
        return true;
    if (!kiln_platform_commit(gc_block_address(index), GC_BLOCK_BYTES))
        return false;
    block->is_committed = block->is_zero = true;
    gc_blocks.committed_count++;
    gc_heap_count_committed(GC_BLOCK_BYTES);
    return true;
}

static bool commit_run(size_t start, size_t count)
{
    if (gc_blocks.committed_count + count > gc_blocks.limit_count) {
        size_t missing = 0;
        for (size_t index = start; index < start + count; index++)
            missing += !gc_heap.blocks[index].is_committed;
        if (gc_blocks.committed_count + missing > gc_blocks.limit_count)
            gc_blocks_trim(0);
    }
    for (size_t index = start; index < start + count; index++)
        if (!commit(index))
            return false;
    return true;
}

uintptr_t gc_blocks_take(size_t count, GcBlockKind kind, bool may_use_reserve)
{
    size_t reserve_count = may_use_reserve ? 0 : gc_blocks.limit_count / RESERVE_RATIO;
    if (gc_blocks.used_count + count + reserve_count > gc_blocks.limit_count)
        return 0;
    size_t hinted_count = gc_min(count, GC_RUN_HINTS);
    size_t *hint = &gc_blocks.hints[hinted_count - 1];
    *hint = find_run(*hint, hinted_count);
    size_t start = find_run(*hint, count);
    if (!extend_tables(start + count) || !commit_run(start, count))
        return 0;

    for (size_t index = start; index < start + count; index++) {
        GcBlock *block = &gc_heap.blocks[index];
        block->anchor = gc_block_address(start);
        block->birth = gc_heap.collections;
        block->live_bytes = GC_BLOCK_BYTES;
        block->kind = kind;
    }
    gc_blocks.used_count += count;
    return gc_block_address(start);
}

void gc_blocks_free(size_t index)
{
    gc_heap.blocks[index] = (GcBlock){.is_committed = true};
    gc_blocks.used_count--;
}

static bool is_spare(size_t index)
{
    return gc_heap.blocks[index].kind == GC_BLOCK_FREE && gc_heap.blocks[index].is_committed;
}

void gc_blocks_trim(size_t kept_bytes)
{
    reset_hints();
    size_t kept_count = gc_blocks.used_count + (kept_bytes / GC_BLOCK_BYTES);
    for (size_t index = gc_blocks.end; gc_blocks.committed_count > kept_count; index--) {
        size_t end = index;
        while (gc_blocks.committed_count > kept_count && is_spare(index - 1)) {
            gc_heap.blocks[--index].is_committed = false;
            gc_blocks.committed_count--;
        }
        if (index < end) {
            size_t bytes = (end - index) * GC_BLOCK_BYTES;
            kiln_platform_release(gc_block_address(index), bytes);
            gc_heap_count_committed(-(ptrdiff_t)bytes);
        }
    }
}
