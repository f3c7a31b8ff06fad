#include "runtime/gc/nursery.h"

GcNursery gc_nursery;

#define COMMIT_STEP_BYTES ((size_t)GC_TABLE_STEP_BLOCKS * GC_BLOCK_BYTES)
/* Under stress, addresses are used again only after this much, so that stale ones find poison. */
#define STRESS_CYCLE_BYTES GC_MB

void gc_nursery_start(void)
{
    gc_nursery.base = gc_nursery.frontier = gc_nursery.committed_end = kiln_young.start;
}

static void set_committed_end(uintptr_t end)
{
    bool grows = end > gc_nursery.committed_end;
    uintptr_t last = gc_max(end, gc_nursery.committed_end);
    for (uintptr_t at = gc_min(end, gc_nursery.committed_end); at < last; at += GC_BLOCK_BYTES)
        gc_block(at)->is_committed = grows;
    gc_heap_count_committed((ptrdiff_t)(end - gc_nursery.committed_end));
    gc_nursery.committed_end = end;
}

static bool commit_up_to(uintptr_t end)
{
    uintptr_t start = gc_nursery.committed_end;
    if (end <= start)
        return true;
    size_t bytes = gc_round_up(end - start, COMMIT_STEP_BYTES);
    if (end - kiln_young.start > kiln_young.bytes || !kiln_platform_commit(start, bytes) ||
        !gc_heap_commit_tables(gc_block_index(start), bytes / GC_BLOCK_BYTES))
        return false;
    set_committed_end(start + bytes);
    return true;
}

/* Moves the frontier. A walk to any of the blocks that it enters can begin at `anchor`. */
static void advance(uintptr_t frontier, uintptr_t anchor)
{
    uintptr_t at = gc_round_up(gc_nursery.frontier, GC_BLOCK_BYTES);
    for (; at < frontier; at += GC_BLOCK_BYTES)
        gc_block(at)->anchor = anchor;
    gc_nursery.frontier = frontier;
}

/* The first resident from the frontier on, or `end`. */
static uintptr_t next_resident(uintptr_t end)
{
    if (!gc_nursery.resident_count)
        return end;
    return gc_granule_address(
        bitmap_skip(gc_heap.starts, gc_granule(gc_nursery.frontier), gc_granule(end), 0));
}

static void step_over(uintptr_t resident)
{
    uintptr_t gap = gc_nursery.frontier;
    if (gap < resident) {
        *gc_id(gc_object_at(gap)) = 0;
        *gc_sync(gc_object_at(gap)) = resident - gap;
    }
    advance(resident + kiln_object_bytes(gc_object_at(resident)), gap);
}

void gc_nursery_retire(GcThread *thread)
{
    thread->allocated_bytes -= thread->allocator->limit - thread->allocator->next;
    gc_heap.counters.allocated_bytes -= thread->allocator->limit - thread->allocator->next;
    *thread->allocator = (KilnAllocator){0};
}

static KilnRange hand_out(uintptr_t start, uintptr_t end)
{
    KilnRange chunk = {gc_nursery.frontier, end - gc_nursery.frontier};
    gc_nursery_retire(&gc_thread);
    kiln_allocator = (KilnAllocator){start, end};
    gc_thread.allocated_bytes += end - start;
    gc_heap.counters.allocated_bytes += end - start;
    gc_nursery.spent_bytes += chunk.bytes;
    advance(end, start);
    return chunk;
}

KilnRange gc_nursery_refill(size_t bytes)
{
    for (;;) {
        bool extends = kiln_allocator.limit == gc_nursery.frontier;
        uintptr_t start = extends ? kiln_allocator.next : gc_nursery.frontier;
        uintptr_t needed = start + bytes;
        /* Under stress, every allocation must come here to be counted. */
        uintptr_t end =
            gc_heap.settings.stress_period ? needed : gc_round_up(needed, GC_BLOCK_BYTES);
        if (!commit_up_to(end))
            return (KilnRange){0};
        end = next_resident(end);
        if (end >= needed)
            return hand_out(start, end);
        /* A big object would waste many gaps before it found one. */
        if (bytes > GC_BARRIER_FREE_BYTES)
            return (KilnRange){0};
        step_over(end);
    }
}

static void enter(GcBits *bitmap, uintptr_t storage)
{
    bitmap_set(bitmap, gc_granule(storage));
    gc_block(storage)->has_starts = true;
}

/* Enters the objects up to the one that contains the address. */
static void enter_up_to(uintptr_t address)
{
    GcBlock *block = gc_block(address);
    uintptr_t storage = block->anchor;
    while (storage <= address) {
        const KilnObject *object = gc_object_at(storage);
        uint32_t id = *gc_id(object);
        if (!id) {
            storage += gc_max(*gc_sync(object), KILN_OBJECT_ALIGNMENT);
            continue;
        }
        enter(gc_heap.starts, storage);
        bool is_plain = id < GC_ID_STAYS;
        storage += is_plain ? kiln_object_bytes(object) : gc_flagged_object_bytes(object);
    }
    block->anchor = storage;
}

KilnObject *gc_nursery_find(uintptr_t address)
{
    if (address >= gc_nursery.base && address < gc_nursery.frontier)
        enter_up_to(address);
    return gc_find_entered(address);
}

void gc_nursery_enter_all(void)
{
    for (uintptr_t at = gc_nursery.base; at < gc_nursery.frontier;) {
        at = gc_min((at | (GC_BLOCK_BYTES - 1)) + 1, gc_nursery.frontier);
        enter_up_to(at - 1);
    }
}

void gc_nursery_for_each(const GcBits *bitmap, GcObjectVisitor *visit, void *context)
{
    for (size_t index = 0; index < gc_block_index(gc_nursery.committed_end); index++)
        if (gc_heap.blocks[index].has_starts)
            gc_for_each_in_block(bitmap, index, visit, context);
}

void gc_nursery_keep(KilnObject *object)
{
    enter(gc_heap.starts, gc_storage_of(object));
    enter(gc_heap.marks, gc_storage_of(object));
}

static void settle_resident(KilnObject *object, void *context)
{
    (void)context;
    *gc_id(object) &= ~GC_ID_STAYS;
    gc_block(gc_storage_of(object))->has_starts = true;
    gc_nursery.resident_count++;
    gc_nursery.resident_bytes += kiln_object_bytes(object);
}

static void poison_all_but_residents(void)
{
    uintptr_t end = gc_nursery.frontier;
    for (gc_nursery.frontier = gc_nursery.base; gc_nursery.frontier < end;) {
        uintptr_t resident = next_resident(end);
        __builtin_memset((void *)gc_nursery.frontier, GC_POISON_BYTE,
                         resident - gc_nursery.frontier);
        gc_nursery.frontier = resident;
        if (resident < end)
            gc_nursery.frontier += kiln_object_bytes(gc_object_at(resident));
    }
}

void gc_nursery_reset(void)
{
    gc_nursery.resident_count = gc_nursery.resident_bytes = gc_nursery.spent_bytes = 0;
    for (size_t index = 0; index < gc_block_index(gc_nursery.committed_end); index++) {
        if (!gc_heap.blocks[index].has_starts)
            continue;
        gc_heap.blocks[index].has_starts = false;
        GcBits *restrict starts = gc_block_bits(gc_heap.starts, index);
        GcBits *restrict marks = gc_block_bits(gc_heap.marks, index);
        for (size_t word = 0; word < GC_BLOCK_BITMAP_WORDS; word++)
            starts[word] &= marks[word];
        __builtin_memset(marks, 0, GC_BLOCK_BITMAP_WORDS * sizeof(GcBits));
        gc_for_each_in_block(gc_heap.starts, index, settle_resident, NULL);
    }

    if (gc_heap.settings.stress_period)
        poison_all_but_residents();
    size_t cycle_bytes = gc_min(STRESS_CYCLE_BYTES, kiln_young.bytes / 4);
    if (!gc_heap.settings.stress_period || gc_nursery.frontier - kiln_young.start >= cycle_bytes)
        gc_nursery.frontier = kiln_young.start;
    gc_nursery.base = gc_block(gc_nursery.frontier)->anchor = gc_nursery.frontier;
}

void gc_nursery_trim(size_t kept_bytes)
{
    uintptr_t end = kiln_young.start + gc_round_up(kept_bytes + 1, COMMIT_STEP_BYTES);
    if (gc_nursery.resident_count || end >= gc_nursery.committed_end || end <= gc_nursery.frontier)
        return;
    kiln_platform_release(end, gc_nursery.committed_end - end);
    set_committed_end(end);
}
