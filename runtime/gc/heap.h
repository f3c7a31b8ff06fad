/* The heap's layout: one range of blocks, with the nursery first and the old space after it, and
 * side tables that are indexed by address. docs/collector.md describes the design.
 *
 * All shared state belongs to the thread that holds the heap lock, or has stopped the world. The
 * lock is never held across a safepoint, so it is free whenever the world is stopped. */
#pragma once

#include "kiln/platform.h"
#include "runtime/gc/object.h"

#define GC_KB ((size_t)1024)
#define GC_MB (1024 * GC_KB)

enum {
    GC_BLOCK_BYTES = 32 * 1024,
    GC_BLOCK_GRANULES = GC_BLOCK_BYTES / KILN_OBJECT_ALIGNMENT,
    GC_BLOCK_BITMAP_WORDS = GC_BLOCK_GRANULES / GC_WORD_BITS,
    /* Objects from this size on are old from birth and never move, as in .NET. */
    GC_LARGE_BYTES = 85000,
    /* Compiled code initialises objects up to this size without the write barrier. */
    GC_BARRIER_FREE_BYTES = 8192,
    /* The tables are committed for this many blocks at once, which is a page of each bitmap. */
    GC_TABLE_STEP_BLOCKS = 8,
};

typedef enum GcBlockKind {
    GC_BLOCK_FREE, /* the nursery's blocks keep this kind */
    GC_BLOCK_MOVABLE,
    GC_BLOCK_FIXED,
    GC_BLOCK_LARGE,
} GcBlockKind;

typedef struct GcBlock {
    /* In the nursery, the first storage that has not been entered in `starts`. In a large object,
     * its storage. */
    uintptr_t anchor;
    uint32_t birth;      /* the number of collections that had ended when it was taken */
    uint16_t live_bytes; /* at the last sweep; the whole block if it was taken since */
    uint8_t kind;
    bool is_committed;
    bool is_zero;       /* where nothing has been allocated since it was taken */
    bool has_holes;     /* its part of `holes` is valid */
    bool is_evacuating; /* the running collection moves its objects out */
    bool needs_scan;    /* a marked object that starts here found the mark stack full */
    bool has_starts;    /* in the nursery: its part of `starts` or `marks` is not all zero */
} GcBlock;

typedef struct GcSettings {
    size_t limit_bytes;
    uint32_t stress_period;
    bool verifies, prints_stats;
} GcSettings;

typedef struct GcStack {
    uintptr_t *base, *top, *limit;
} GcStack;

typedef struct GcThread {
    struct GcThread *next;
    KilnAllocator *allocator;
    uintptr_t stack_top;      /* about where its managed frames begin */
    KilnObject *held;         /* a root, for an argument of a function that collects */
    uint64_t allocated_bytes; /* with what is left in its allocator */
} GcThread;

typedef struct GcHeap {
    KilnRange all, old;
    GcBlock *blocks;
    /* One bit for each KILN_OBJECT_ALIGNMENT bytes, or granule. */
    GcBits *starts; /* an object starts here; the nursery's are entered on demand */
    GcBits *marks;  /* part of an object that is known to be live; only the first if it is large */
    GcBits *holes;  /* free, and in no allocator's hands */
    /* One bit for each word: a slot that has been given a watched reference. */
    GcBits *remembered;
    uint8_t *has_remembered; /* for each block */
    GcStack copy_stack, mark_stack;
    GcSettings settings;
    GcThread *threads;
    KilnGcCounters counters;
    uint64_t postponed_until_bytes; /* of counters.allocated_bytes: see kiln_gc_postpone */
    uint32_t collections;
    uint32_t lock;
} GcHeap;

extern GcHeap gc_heap;
extern _Thread_local GcThread gc_thread;

static inline size_t gc_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t gc_max(size_t a, size_t b)
{
    return a > b ? a : b;
}

static inline size_t gc_round_up(size_t value, size_t power_of_two)
{
    return (value + power_of_two - 1) & ~(power_of_two - 1);
}

static inline bool gc_in_range(KilnRange range, const void *address)
{
    return (uintptr_t)address - range.start < range.bytes;
}

static inline bool gc_is_young(const void *address)
{
    return (uintptr_t)address - kiln_young.start < kiln_young.bytes;
}

static inline size_t gc_granule(uintptr_t address)
{
    return (address - gc_heap.all.start) / KILN_OBJECT_ALIGNMENT;
}

static inline uintptr_t gc_granule_address(size_t granule)
{
    return gc_heap.all.start + (granule * KILN_OBJECT_ALIGNMENT);
}

static inline size_t gc_block_index(uintptr_t address)
{
    return (address - gc_heap.all.start) / GC_BLOCK_BYTES;
}

static inline GcBlock *gc_block(uintptr_t address)
{
    return &gc_heap.blocks[gc_block_index(address)];
}

static inline uintptr_t gc_block_address(size_t index)
{
    return gc_heap.all.start + (index * GC_BLOCK_BYTES);
}

static inline GcBits *gc_block_bits(GcBits *bitmap, size_t index)
{
    return &bitmap[index * GC_BLOCK_BITMAP_WORDS];
}

/* Reads the settings, reserves the heap and lays it out. */
void gc_heap_create(void);
/* Makes the tables of a range of blocks usable. Both are multiples of GC_TABLE_STEP_BLOCKS. */
bool gc_heap_commit_tables(size_t first_block, size_t block_count);
/* Records that this much more, or less, of the heap has memory behind it. */
void gc_heap_count_committed(ptrdiff_t bytes);

void gc_lock(void);
void gc_unlock(void);

/* The object in `starts` that contains an address in the heap, or NULL. It may be forwarded. */
KilnObject *gc_find_entered(uintptr_t address);

typedef void GcObjectVisitor(KilnObject *object, void *context);
/* Visits the objects whose first granule is set in `bitmap`, within one block. */
void gc_for_each_in_block(const GcBits *bitmap, size_t index, GcObjectVisitor *visit,
                          void *context);
