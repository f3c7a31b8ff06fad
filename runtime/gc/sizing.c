#include "runtime/gc/sizing.h"

#include "runtime/gc/blocks.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/old_space.h"

GcSizes gc_sizes;

/* The nursery starts as large as a second-level cache, and may always grow as large as a third. */
#define MIN_BUDGET_BYTES (256 * GC_KB)
#define CACHED_BUDGET_BYTES (4 * GC_MB)
/* Beyond that it must be in proportion to the live heap. */
#define SMALL_HEAP_BUDGET_BYTES (8 * GC_MB)
#define MAX_BUDGET_BYTES (32 * GC_MB)

#define MIN_GROWTH_BYTES GC_MB
#define SMALL_HEAP_GROWTH_BYTES (8 * GC_MB)
/* Free memory that is kept at least, because getting it again costs more than using it. */
#define MIN_SPARE_BYTES (32 * GC_MB)

enum {
    /* The budget doubles if a collection costs more than this part of it, and halves below the
       next. */
    GROW_RATIO = 64,
    SHRINK_RATIO = 512,
    FIRST_REST_COLLECTIONS = 8,
    /* An old space that does not grow may still have died. It is marked, at little cost, when the
     * nursery has handed out this many times its size. */
    IDLE_RATIO = 256,
};

static struct {
    /* When nearly all survives even the largest nursery, a small one does as well, in less memory
     * and shorter pauses. It stays small for ever longer rests, between which growth is tried. */
    size_t rest_left, next_rest;
    uint64_t spent_bytes; /* by the nursery, since the last sweep */
} sizing;

static void set_budget(size_t bytes)
{
    /* The rest of the range is for residents, and for going on after memory has run out. */
    size_t most_bytes = kiln_young.bytes - (kiln_young.bytes / 4);
    gc_sizes.budget_bytes = gc_min(gc_max(bytes, MIN_BUDGET_BYTES), most_bytes);
}

void gc_sizing_start(void)
{
    sizing.next_rest = FIRST_REST_COLLECTIONS;
    set_budget(MIN_BUDGET_BYTES);
    gc_size_old_space(0);
}

static size_t largest_budget(void)
{
    size_t live_bytes = gc_old.live_bytes;
    size_t bytes = gc_max(gc_min(2 * live_bytes, SMALL_HEAP_BUDGET_BYTES), live_bytes / 4);
    return gc_min(gc_max(bytes, CACHED_BUDGET_BYTES), MAX_BUDGET_BYTES);
}

void gc_size_nursery(GcMinorResult result)
{
    size_t budget = gc_sizes.budget_bytes;
    size_t work_bytes = result.promoted_bytes + result.overhead_bytes;
    /* A deep stack or many pins are visited again in every collection, whatever the live heap. */
    size_t most = gc_max(largest_budget(), gc_min(8 * result.overhead_bytes, MAX_BUDGET_BYTES));
    bool most_survived = result.promoted_bytes > budget - (budget / 4);
    /* Copying a big array that will survive is waste. The next sweep starts a new trial. */
    gc_sizes.born_old_bytes =
        most_survived && budget >= CACHED_BUDGET_BYTES ? GC_BARRIER_FREE_BYTES + 1 : GC_LARGE_BYTES;
    if (result.promoted_bytes < budget / 2) {
        sizing.rest_left = 0;
        sizing.next_rest = FIRST_REST_COLLECTIONS;
    } else if (most_survived && budget >= most && budget > CACHED_BUDGET_BYTES) {
        sizing.rest_left = sizing.next_rest;
        sizing.next_rest *= 4;
    }

    if (sizing.rest_left && result.overhead_bytes < CACHED_BUDGET_BYTES / 4) {
        sizing.rest_left--;
        budget = CACHED_BUDGET_BYTES;
    } else if (work_bytes > budget / GROW_RATIO) {
        budget *= 2;
    } else if (work_bytes < budget / SHRINK_RATIO) {
        budget /= 2;
    }
    sizing.spent_bytes += gc_sizes.budget_bytes;
    if (sizing.spent_bytes / IDLE_RATIO > gc_max(gc_old.taken_bytes, MIN_GROWTH_BYTES))
        gc_sizes.trigger_bytes = 0;
    set_budget(gc_min(budget, most));
}

void gc_size_old_space(size_t marked_work_bytes)
{
    sizing.spent_bytes = 0;
    gc_sizes.born_old_bytes = GC_LARGE_BYTES;
    /* Room to grow pays for the next marking, so a heap that is cheap to mark gets little. */
    size_t live_bytes = gc_old.live_bytes;
    size_t growth_bytes =
        gc_max(gc_min(2 * marked_work_bytes, SMALL_HEAP_GROWTH_BYTES), marked_work_bytes / 2);
    growth_bytes = gc_max(growth_bytes, gc_max(live_bytes / 4, MIN_GROWTH_BYTES));
    size_t room_bytes = (gc_blocks.limit_count * GC_BLOCK_BYTES) - live_bytes;
    gc_sizes.trigger_bytes = live_bytes + gc_min(growth_bytes, room_bytes / 2);
    gc_blocks_trim(gc_max(gc_max(2 * growth_bytes, live_bytes), MIN_SPARE_BYTES));
    gc_nursery_trim(gc_max(gc_sizes.budget_bytes, SMALL_HEAP_BUDGET_BYTES));
}

void gc_size_down(void)
{
    set_budget(gc_min(gc_sizes.budget_bytes, largest_budget()));
    gc_nursery_trim(largest_budget());
    gc_blocks_trim(gc_sizes.trigger_bytes - gc_old.live_bytes + CACHED_BUDGET_BYTES);
}
