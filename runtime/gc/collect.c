#include "runtime/gc/collect.h"

#include "runtime/gc/blocks.h"
#include "runtime/gc/mark.h"
#include "runtime/gc/minor.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/old_space.h"
#include "runtime/gc/sizing.h"
#include "runtime/gc/stats.h"
#include "runtime/gc/verify.h"

/* The old space is compacted when it takes three times its live size and this. */
#define FRAGMENTED_BYTES (8 * GC_MB)
/* Marking in steps keeps what dies meanwhile, so up to this much is marked at once. */
#define AT_ONCE_BYTES (32 * GC_MB)
#define MIN_STEP_BYTES (4 * GC_MB)
/* After memory has run out, the program may strand this much more while it recovers. */
#define GRACE_BYTES (64 * GC_KB)

enum {
    MARK_RATE = 4, /* bytes to mark for each that the old space grows by */
    STEPS_PER_NURSERY = 8,
    /* A long pin may force this many collections at first, and one more for each ordinary one. */
    LONG_PIN_CREDITS = 4,
    /* Under stress, one collection in so many is major, and each pays for marking or verifying
     * this much of the old space. A heap that is larger is visited less often. */
    STRESS_MAJOR_PERIOD = 4,
    STRESS_WORK_BYTES = 4096,
    STRESS_STEP_BYTES = 1024,
    /* As thresholds of live bytes, below which a block is evacuated. */
    EVACUATE_NONE = 0,
    EVACUATE_SPARSE = GC_BLOCK_BYTES / 2,
    EVACUATE_LOOSE = GC_BLOCK_BYTES - (GC_BLOCK_BYTES / 16),
    EVACUATE_ALL = GC_BLOCK_BYTES + 1,
};

static struct {
    size_t paid_bytes;      /* marking has kept pace with an old space of this size */
    size_t next_step_bytes; /* of the nursery's budget, after which the next step is due */
    size_t step_bytes;
    size_t stranded_bytes, tolerated_bytes;
    bool is_fragmented, suspects_freed;
    unsigned long_pin_debt;
    uint32_t stress_allocations, stress_majors;
    size_t major_credit_bytes, verify_credit_bytes;
} policy;

static void judge_fragmentation(void)
{
    policy.is_fragmented =
        gc_blocks.used_count * GC_BLOCK_BYTES / 3 > gc_old.live_bytes + FRAGMENTED_BYTES;
}

/* Under stress, whether enough collections have passed to pay for a visit to the old space. */
static bool spend_credit(size_t *credit_bytes)
{
    *credit_bytes += STRESS_WORK_BYTES * gc_min(gc_heap.settings.stress_period, 1024);
    if (*credit_bytes < gc_old_used_bytes())
        return false;
    *credit_bytes = 0;
    return true;
}

static void begin_collection(void)
{
    gc_stats_begin_pause();
    for (GcThread *thread = gc_heap.threads; thread; thread = thread->next)
        gc_nursery_retire(thread);
    if (gc_heap.settings.verifies) {
        bool checks_old =
            !gc_heap.settings.stress_period || spend_credit(&policy.verify_credit_bytes);
        policy.suspects_freed = gc_verify(checks_old, false);
    }
}

static GcMinorResult collect_minor(KilnObject **long_pin)
{
    GcMinorResult result = gc_collect_minor(long_pin);
    policy.stranded_bytes = result.stranded_bytes;
    if (!result.stranded_bytes)
        policy.tolerated_bytes = 0;
    policy.next_step_bytes = 0;
    return result;
}

/* Objects move out of the blocks with less than `threshold_bytes` live, and of those from
 * `first_high` on. */
static void choose_evacuation(size_t threshold_bytes, size_t first_high)
{
    gc_old_reset();
    gc_old.movable.is_compacting = true;
    for (size_t index = gc_blocks.first; index < gc_blocks.end; index++) {
        GcBlock *block = &gc_heap.blocks[index];
        block->is_evacuating = block->kind == GC_BLOCK_MOVABLE &&
                               (block->live_bytes < threshold_bytes || index >= first_high);
    }
}

static void mark_all(size_t threshold_bytes, size_t first_high)
{
    gc_mark_abandon();
    choose_evacuation(threshold_bytes, first_high);
    gc_mark_all();
    judge_fragmentation();
    if (gc_heap.settings.verifies)
        gc_verify(true, true);
}

/* Packs the heap tightly and low, for as long as that frees blocks. */
static void compact_fully(void)
{
    size_t used_count;
    do {
        used_count = gc_blocks.used_count;
        mark_all(EVACUATE_LOOSE, gc_blocks.first + used_count);
    } while (gc_blocks.used_count + (used_count / 128) < used_count);
}

/* Follows a minor collection. */
static void collect_fully(size_t threshold_bytes)
{
    mark_all(gc_heap.settings.stress_period ? EVACUATE_ALL : threshold_bytes, SIZE_MAX);
    if (policy.stranded_bytes)
        collect_minor(NULL);
    if (policy.stranded_bytes) {
        compact_fully();
        collect_minor(NULL);
    }
}

/* Whether the collection that just ended leaves the program room to go on. */
static bool has_room(void)
{
    if (policy.stranded_bytes <= policy.tolerated_bytes)
        return true;
    policy.tolerated_bytes = policy.stranded_bytes + GRACE_BYTES;
    return false;
}

/* Follows a minor collection. Returns whether marking came to its end. */
static bool mark_from_roots(size_t budget_bytes)
{
    policy.paid_bytes = gc_old.taken_bytes;
    if (!gc_mark_from_roots(budget_bytes))
        return false;
    judge_fragmentation();
    return true;
}

static size_t marking_debt(void)
{
    return gc_old.taken_bytes - gc_min(policy.paid_bytes, gc_old.taken_bytes);
}

/* After a minor collection, does what the old space needs. Returns whether it was swept. */
static bool tend_old_space(size_t promoted_bytes, bool marker_was_idle)
{
    bool is_due = gc_old.taken_bytes >= gc_sizes.trigger_bytes;
    if (policy.stranded_bytes > policy.tolerated_bytes || policy.suspects_freed ||
        (is_due && policy.is_fragmented)) {
        collect_fully(EVACUATE_SPARSE);
        return true;
    }
    if (gc_is_marking() ? !marker_was_idle : !is_due)
        return false;
    if (!gc_is_marking())
        return mark_from_roots(gc_old.live_bytes < AT_ONCE_BYTES ? AT_ONCE_BYTES : MIN_STEP_BYTES);
    /* To end, marking must catch up with what this collection has promoted. */
    return mark_from_roots(MIN_STEP_BYTES + (2 * promoted_bytes));
}

/* Alternates between moving everything and marking in tiny steps. */
static bool stress_old_space(void)
{
    if (gc_is_marking())
        return mark_from_roots(STRESS_STEP_BYTES * gc_min(gc_heap.settings.stress_period, 1024));
    if (gc_heap.collections % STRESS_MAJOR_PERIOD != STRESS_MAJOR_PERIOD - 1 ||
        !spend_credit(&policy.major_credit_bytes))
        return false;
    if (++policy.stress_majors % STRESS_MAJOR_PERIOD == 0)
        return mark_from_roots(STRESS_STEP_BYTES);
    collect_fully(EVACUATE_ALL);
    return true;
}

static void collect_young(KilnObject **long_pin, bool is_for_stress)
{
    begin_collection();
    bool marker_was_idle = !gc_mark_has_work();
    bool is_budget_spent = gc_nursery.spent_bytes >= gc_sizes.budget_bytes;
    GcMinorResult result = collect_minor(long_pin);
    if (is_budget_spent) {
        gc_size_nursery(result);
        policy.long_pin_debt -= policy.long_pin_debt > 0;
    }
    bool is_major = tend_old_space(result.promoted_bytes, marker_was_idle) ||
                    (is_for_stress && stress_old_space());
    policy.step_bytes = marking_debt() / STEPS_PER_NURSERY;
    gc_stats_end_pause(is_major ? GC_PAUSE_MAJOR : GC_PAUSE_MINOR);
}

static bool is_stress_due(void)
{
    return gc_heap.settings.stress_period &&
           policy.stress_allocations >= gc_heap.settings.stress_period;
}

static bool is_collection_due(void)
{
    if (gc_nursery.spent_bytes >= gc_sizes.budget_bytes)
        return true;
    if (!gc_is_marking())
        return gc_old.taken_bytes >= gc_sizes.trigger_bytes;
    return !gc_mark_has_work() && marking_debt() >= gc_sizes.budget_bytes;
}

/* Steps are spread over the nursery's budget, but large objects do not spend that. */
static bool is_step_due(void)
{
    return gc_mark_has_work() && !gc_heap.settings.stress_period &&
           (gc_nursery.spent_bytes >= policy.next_step_bytes ||
            marking_debt() > gc_sizes.budget_bytes + MIN_STEP_BYTES);
}

bool gc_is_pause_due(void)
{
    policy.stress_allocations++;
    return is_stress_due() || is_collection_due() || is_step_due();
}

static void mark_one_step(void)
{
    size_t debt_bytes = marking_debt();
    size_t paid_bytes = gc_max(gc_min(policy.step_bytes, debt_bytes),
                               debt_bytes - gc_min(debt_bytes, gc_sizes.budget_bytes));
    gc_stats_begin_pause();
    gc_mark_step(gc_max(MARK_RATE * paid_bytes, MIN_STEP_BYTES / STEPS_PER_NURSERY));
    gc_stats_end_pause(GC_PAUSE_MARK_STEP);
    policy.paid_bytes += paid_bytes;
    policy.next_step_bytes = gc_nursery.spent_bytes + (gc_sizes.budget_bytes / STEPS_PER_NURSERY);
}

bool gc_do_due_work(void)
{
    bool is_for_stress = is_stress_due();
    if (is_for_stress || is_collection_due()) {
        policy.stress_allocations = 0;
        collect_young(NULL, is_for_stress);
        return has_room();
    }
    if (is_step_due())
        mark_one_step();
    return true;
}

bool gc_make_room(GcEffort effort)
{
    if (effort == GC_EFFORT_MINOR) {
        collect_young(NULL, false);
        return has_room();
    }
    begin_collection();
    collect_minor(NULL);
    collect_fully(EVACUATE_NONE);
    if (effort == GC_EFFORT_UTMOST)
        compact_fully();
    gc_stats_end_pause(GC_PAUSE_MAJOR);
    return has_room();
}

void kiln_gc_collect(int32_t generation)
{
    kiln_stop_world();
    begin_collection();
    /* Blocks of their own tell kiln_gc_generation which objects are promoted now. */
    gc_old_reset();
    gc_old.movable.skips_holes = true;
    collect_minor(NULL);
    gc_old.movable.skips_holes = false;
    bool is_major = generation != 0 || policy.suspects_freed ||
                    gc_blocks.used_count * GC_BLOCK_BYTES / 2 > gc_sizes.trigger_bytes;
    if (is_major) {
        collect_fully(EVACUATE_SPARSE);
        gc_size_down();
    }
    gc_stats_end_pause(is_major ? GC_PAUSE_MAJOR : GC_PAUSE_MINOR);
    kiln_resume_world();
}

KilnObject *gc_prepare_long_pin(KilnObject *object)
{
    if (!gc_is_young(object) ||
        (policy.long_pin_debt >= LONG_PIN_CREDITS && !gc_heap.settings.stress_period))
        return object;
    gc_thread.held = object;
    kiln_stop_world();
    policy.long_pin_debt += policy.long_pin_debt < LONG_PIN_CREDITS;
    collect_young(&gc_thread.held, false);
    kiln_resume_world();
    object = gc_thread.held;
    gc_thread.held = NULL;
    return object;
}
