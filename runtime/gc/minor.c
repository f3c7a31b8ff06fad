/* Copying is depth first, from a stack of slots that refer to young objects, so that an object
 * lands beside one of its children. A slot that finds the stack full is remembered instead. */
#include "runtime/gc/minor.h"

#include "runtime/gc/blocks.h"
#include "runtime/gc/mark.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/old_space.h"
#include "runtime/gc/remembered.h"
#include "runtime/gc/roots.h"

/* Dealing with one of these takes about as long as copying this much. */
enum { RESIDENT_WORK_BYTES = 128, BLOCK_WORK_BYTES = 2, OTHER_THREAD_WORK_BYTES = 64 * 1024 };

static struct {
    size_t stranded_bytes;
    bool has_overflowed;
} minor;

/* A copy of what the inner loop reads, which the compiler can keep in registers. */
typedef struct Copier {
    uintptr_t *top, *limit;
    KilnRange young;
} Copier;

GC_INLINE Copier open_copier(void)
{
    return (Copier){
        gc_heap.copy_stack.top, gc_heap.copy_stack.limit, {kiln_young.start, kiln_young.bytes}};
}

__attribute__((noinline, cold)) static void defer(KilnObject **slot)
{
    kiln_remember(slot);
    minor.has_overflowed = true;
}

GC_INLINE void push_if_young(KilnObject **slot, void *context)
{
    Copier *copier = context;
    if (!gc_in_range(copier->young, *slot))
        return;
    __builtin_prefetch(*slot, 1);
    if (__builtin_expect(copier->top < copier->limit, 1))
        *copier->top++ = (uintptr_t)slot;
    else
        defer(slot);
}

static void push_slots(KilnObject *object, void *context)
{
    (void)context;
    Copier copier = open_copier();
    gc_for_each_slot(object, push_if_young, &copier);
    gc_heap.copy_stack.top = copier.top;
}

static void keep_in_place(KilnObject *object)
{
    *gc_id(object) |= GC_ID_STAYS;
    gc_nursery_keep(object);
    push_slots(object, NULL);
}

__attribute__((noinline, cold)) static void strand(KilnObject *object)
{
    minor.stranded_bytes += kiln_object_bytes(object);
    keep_in_place(object);
}

static void pin(KilnObject *object)
{
    if (*gc_id(object) & GC_ID_STAYS)
        return;
    gc_heap.counters.pinned_objects++;
    keep_in_place(object);
}

static KilnObject *survivor(KilnObject *object)
{
    if (*gc_id(object) & GC_ID_FORWARDED)
        return gc_forwardee(object);
    return *gc_id(object) & GC_ID_STAYS ? object : NULL;
}

static KilnObject *promote_to(GcOldAllocator *allocator, KilnObject *object)
{
    KilnObject *known = survivor(object);
    if (known)
        return known;
    size_t bytes = kiln_object_bytes(object);
    uintptr_t storage = gc_old_allocate_any(allocator, bytes);
    if (!storage) {
        strand(object);
        return object;
    }
    KilnObject *copy = gc_move(object, storage, bytes);
    gc_heap.counters.moved_objects++;
    push_slots(copy, NULL);
    return copy;
}

static KilnObject *promote(KilnObject *object)
{
    return promote_to(&gc_old.movable, object);
}

static void drain_stack(void)
{
    Copier copier = open_copier();
    const uintptr_t *base = gc_heap.copy_stack.base;
    GcShape shape = {0};
    size_t moved = 0;
    while (copier.top > base) {
        KilnObject **slot = (KilnObject **)*--copier.top;
        KilnObject *object = *slot;
        if (!gc_in_range(copier.young, object))
            continue;
        uint32_t id = *gc_id(object);
        if (id != shape.id) {
            if (id & GC_ID_FORWARDED) {
                *slot = gc_forwardee(object);
                continue;
            }
            if (id & GC_ID_STAYS) {
                kiln_remember(slot);
                continue;
            }
            shape = gc_shape_of(object);
        }
        uintptr_t storage = gc_old_allocate(&gc_old.movable, shape.bytes);
        if (__builtin_expect(!storage, 0)) {
            gc_heap.copy_stack.top = copier.top;
            strand(object);
            kiln_remember(slot);
            copier.top = gc_heap.copy_stack.top;
            continue;
        }
        KilnObject *copy = gc_move(object, storage, shape.bytes);
        *slot = copy;
        moved++;
        if (shape.id)
            gc_visit_mapped((KilnObject **)copy + 1, shape.map, push_if_young, &copier);
        else if (shape.map > 1)
            gc_visit_elements(copy, &kiln_types[id], 0, *gc_length(copy), push_if_young, &copier);
    }
    gc_heap.copy_stack.top = copier.top;
    gc_heap.counters.moved_objects += moved;
}

static void trace_remembered(KilnObject **const *slots, size_t count)
{
    Copier copier = open_copier();
    for (size_t i = count; i--;)
        push_if_young(slots[i], &copier);
    gc_heap.copy_stack.top = copier.top;
    drain_stack();
    /* The marker may have scanned the slots' objects before they were given these references. */
    if (gc_is_marking())
        for (size_t i = 0; i < count; i++)
            gc_mark_shade(*slots[i]);
}

static void trace_kept_again(KilnObject *object, void *context)
{
    push_slots(object, context);
    drain_stack();
}

static void drain(void)
{
    drain_stack();
    while (minor.has_overflowed) {
        minor.has_overflowed = false;
        gc_remembered_drain(trace_remembered);
        gc_nursery_for_each(gc_heap.marks, trace_kept_again, NULL);
    }
}

static KilnObject *promote_and_drain(KilnObject *object)
{
    KilnObject *copy = promote(object);
    drain_stack();
    return copy;
}

static void move_long_pin(KilnObject **root)
{
    if (!gc_is_young(*root))
        return;
    *root = promote_to(&gc_old.fixed, *root);
    if (!gc_is_young(*root))
        __atomic_fetch_or(gc_sync(*root), KILN_SYNC_PINNED, __ATOMIC_RELAXED);
}

GcMinorResult gc_collect_minor(KilnObject **long_pin)
{
    const GcTracer tracer = {
        {kiln_young.start, kiln_young.bytes}, true, pin, promote_and_drain, survivor, drain};
    size_t used_bytes = gc_old_used_bytes();
    minor.stranded_bytes = 0;

    gc_trace_pins(&tracer);
    if (long_pin)
        move_long_pin(long_pin);
    size_t overhead_bytes = gc_trace_roots(&tracer);
    drain_stack();
    gc_remembered_drain(trace_remembered);
    drain();
    gc_trace_weak(&tracer);
    gc_nursery_reset();

    overhead_bytes += (gc_nursery.resident_count * RESIDENT_WORK_BYTES) +
                      ((gc_blocks.end - gc_blocks.first) * BLOCK_WORK_BYTES);
    for (const GcThread *thread = gc_heap.threads->next; thread; thread = thread->next)
        overhead_bytes += OTHER_THREAD_WORK_BYTES;
    return (GcMinorResult){gc_old_used_bytes() - used_bytes, overhead_bytes, minor.stranded_bytes};
}
