#include "runtime/gc/heap.h"

#include "runtime/platform/print.h"

GcHeap gc_heap;
_Thread_local GcThread gc_thread;
_Thread_local KilnAllocator kiln_allocator;
KilnYoungRange kiln_young, kiln_watched;

#define TABLE_STEP_BYTES ((size_t)GC_TABLE_STEP_BLOCKS * GC_BLOCK_BYTES)
/* Each space starts with small pages, which cost a small program less time and memory. */
#define SMALL_PAGES_BYTES (4 * GC_MB)
#define MIN_LIMIT_BYTES GC_MB
#define MAX_NURSERY_BYTES (sizeof(void *) * 32 * GC_MB)

enum {
    GRANULE_BITMAP_RATIO = 8 * KILN_OBJECT_ALIGNMENT, /* heap bytes for each byte of the table */
    WORD_BITMAP_RATIO = 8 * sizeof(void *),
    STACK_RATIO = 512,
    MIN_STACK_BYTES = 16 * 1024,
    EXIT_BAD_USAGE = 2,
};

/* A number, perhaps followed by K, M or G; 0 if the variable is not set. */
static size_t read_setting(const char *name)
{
    const char *text = kiln_platform_environment(name);
    if (!text)
        return 0;
    const char *next = text;
    uint64_t value = 0;
    for (; *next >= '0' && *next <= '9' && value < UINT64_MAX / 16; next++)
        value = (value * 10) + (*next - '0');
    char unit = (char)(*next | ('a' - 'A'));
    unsigned shift = unit == 'k' ? 10 : unit == 'm' ? 20 : unit == 'g' ? 30 : 0;
    if (shift && next > text)
        next += (next[1] | ('a' - 'A')) == 'b' ? 2 : 1;
    if (*next) {
        kiln_print(KILN_STREAM_ERROR, "%s=%s: expected a number, such as 1 or 64M\n", name, text);
        kiln_platform_exit(EXIT_BAD_USAGE);
    }
    return value > SIZE_MAX >> shift ? SIZE_MAX : (size_t)value << shift;
}

static void read_settings(GcSettings *settings)
{
    size_t limit_bytes = read_setting("KILN_HEAP_LIMIT");
    if (limit_bytes && limit_bytes < MIN_LIMIT_BYTES) {
        kiln_print(KILN_STREAM_ERROR, "KILN_HEAP_LIMIT must be at least 1M\n");
        kiln_platform_exit(EXIT_BAD_USAGE);
    }
    settings->limit_bytes =
        gc_min(limit_bytes ? limit_bytes : SIZE_MAX, kiln_platform_memory_bytes());
    settings->stress_period = gc_min(read_setting("KILN_GC_STRESS"), UINT32_MAX);
    settings->verifies = read_setting("KILN_GC_VERIFY");
    settings->prints_stats = read_setting("KILN_GC_STATS");
}

static void *carve(uintptr_t *next, size_t bytes)
{
    void *start = (void *)*next;
    *next += gc_round_up(bytes, KILN_PAGE_BYTES);
    return start;
}

static GcStack carve_stack(uintptr_t *next, size_t heap_bytes)
{
    uintptr_t *base = carve(next, gc_max(heap_bytes / STACK_RATIO, MIN_STACK_BYTES));
    return (GcStack){base, base, (uintptr_t *)*next};
}

/* Places the tables for a heap that could fill `range`, and returns where they end. */
static uintptr_t place_tables(KilnRange range)
{
    uintptr_t next = range.start;
    size_t block_count = range.bytes / GC_BLOCK_BYTES;
    gc_heap.blocks = carve(&next, block_count * sizeof(GcBlock));
    gc_heap.has_remembered = carve(&next, block_count);
    gc_heap.copy_stack = carve_stack(&next, range.bytes);
    gc_heap.mark_stack = carve_stack(&next, range.bytes);
    if (!kiln_platform_commit(range.start, next - range.start))
        return range.start + range.bytes;
    gc_heap.starts = carve(&next, range.bytes / GRANULE_BITMAP_RATIO);
    gc_heap.marks = carve(&next, range.bytes / GRANULE_BITMAP_RATIO);
    gc_heap.holes = carve(&next, range.bytes / GRANULE_BITMAP_RATIO);
    gc_heap.remembered = carve(&next, range.bytes / WORD_BITMAP_RATIO);
    return next;
}

static void prefer_huge_pages(uintptr_t start, size_t bytes)
{
    if (bytes > SMALL_PAGES_BYTES)
        kiln_platform_prefer_huge_pages(start + SMALL_PAGES_BYTES, bytes - SMALL_PAGES_BYTES);
}

void gc_heap_create(void)
{
    read_settings(&gc_heap.settings);
    /* Spare addresses let a large object find room when the free blocks are scattered. */
    size_t wanted_bytes = gc_min(gc_heap.settings.limit_bytes, SIZE_MAX / 4);
    wanted_bytes += gc_max(gc_min(wanted_bytes, 1024 * GC_MB), wanted_bytes / 4);
    KilnRange range = kiln_platform_reserve(gc_round_up(wanted_bytes, KILN_PAGE_BYTES));
    uintptr_t start = gc_round_up(place_tables(range), TABLE_STEP_BYTES);
    uintptr_t end = (range.start + range.bytes) & ~(TABLE_STEP_BYTES - 1);
    if (end < start + (2 * TABLE_STEP_BYTES))
        kiln_platform_panic("there is not enough memory for a heap");

    size_t limit_bytes = gc_min(gc_heap.settings.limit_bytes, end - start);
    size_t nursery_bytes = gc_min(limit_bytes / 8, MAX_NURSERY_BYTES);
    nursery_bytes = gc_round_up(nursery_bytes, TABLE_STEP_BYTES);
    gc_heap.settings.limit_bytes = limit_bytes;
    gc_heap.all = (KilnRange){start, end - start};
    gc_heap.old = (KilnRange){start + nursery_bytes, end - start - nursery_bytes};
    kiln_young = kiln_watched = (KilnYoungRange){start, nursery_bytes};
    prefer_huge_pages(start, nursery_bytes);
    prefer_huge_pages(gc_heap.old.start, gc_heap.old.bytes);
}

static bool commit_table(const void *table, size_t ratio, size_t first_block, size_t block_count)
{
    size_t block_bytes = GC_BLOCK_BYTES / ratio;
    return kiln_platform_commit((uintptr_t)table + (first_block * block_bytes),
                                block_count * block_bytes);
}

bool gc_heap_commit_tables(size_t first_block, size_t block_count)
{
    return commit_table(gc_heap.starts, GRANULE_BITMAP_RATIO, first_block, block_count) &&
           commit_table(gc_heap.marks, GRANULE_BITMAP_RATIO, first_block, block_count) &&
           commit_table(gc_heap.holes, GRANULE_BITMAP_RATIO, first_block, block_count) &&
           commit_table(gc_heap.remembered, WORD_BITMAP_RATIO, first_block, block_count);
}

void gc_heap_count_committed(ptrdiff_t bytes)
{
    KilnGcCounters *counters = &gc_heap.counters;
    counters->committed_bytes += bytes;
    if (counters->committed_bytes > counters->peak_committed_bytes)
        counters->peak_committed_bytes = counters->committed_bytes;
}

void gc_lock(void)
{
    enum { SPINS_BEFORE_YIELD = 64 };
    if (!kiln_program.uses_threads)
        return;
    for (unsigned spins = 0; __atomic_exchange_n(&gc_heap.lock, 1, __ATOMIC_ACQUIRE); spins++) {
        if (spins < SPINS_BEFORE_YIELD)
            __builtin_ia32_pause();
        else
            kiln_platform_yield();
    }
}

void gc_unlock(void)
{
    __atomic_store_n(&gc_heap.lock, 0, __ATOMIC_RELEASE);
}

/* The nearest start at or below the address, if an object that is not large could reach it. */
static uintptr_t previous_start(uintptr_t address)
{
    size_t granule = gc_granule(address);
    size_t word = granule / GC_WORD_BITS;
    /* The tables between the used part of the nursery and the old space may not be committed. */
    size_t lowest = gc_is_young((void *)address) ? 0 : gc_granule(gc_heap.old.start) / GC_WORD_BITS;
    size_t steps =
        gc_min(word - lowest, (GC_LARGE_BYTES / KILN_OBJECT_ALIGNMENT / GC_WORD_BITS) + 1);
    GcBits bits = gc_heap.starts[word] & (GC_ALL_BITS >> (~granule % GC_WORD_BITS));
    for (; !bits && steps; steps--)
        bits = gc_heap.starts[--word];
    return bits ? gc_granule_address((word * GC_WORD_BITS) + bits_highest(bits)) : 0;
}

KilnObject *gc_find_entered(uintptr_t address)
{
    const GcBlock *block = gc_block(address);
    if (!block->is_committed)
        return NULL;
    uintptr_t storage = block->kind == GC_BLOCK_LARGE ? block->anchor : previous_start(address);
    if (!storage || address - storage >= gc_flagged_object_bytes(gc_object_at(storage)))
        return NULL;
    return gc_object_at(storage);
}

void gc_for_each_in_block(const GcBits *bitmap, size_t index, GcObjectVisitor *visit, void *context)
{
    size_t end = (index + 1) * GC_BLOCK_BITMAP_WORDS;
    for (size_t word = index * GC_BLOCK_BITMAP_WORDS; word < end; word++) {
        for (GcBits bits = bitmap[word]; bits; bits &= bits - 1) {
            size_t granule = (word * GC_WORD_BITS) + bits_lowest(bits);
            visit(gc_object_at(gc_granule_address(granule)), context);
        }
    }
}
