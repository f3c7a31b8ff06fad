#include "runtime/gc/roots.h"

#include "runtime/gc/finalize.h"
#include "runtime/gc/nursery.h"

GcParts gc_parts;

enum { STACK_BYTE_WORK_BYTES = 2, STACK_ROOT_WORK_BYTES = 32, STATIC_ROOT_WORK_BYTES = 4 };

/* The runtime's visitors take no context. */
static const GcTracer *current;
static size_t work_bytes;

KilnObject *gc_find_object(const void *address)
{
    if (gc_is_young(address))
        return gc_nursery_find((uintptr_t)address);
    return gc_in_range(gc_heap.old, address) ? gc_find_entered((uintptr_t)address) : NULL;
}

static KilnObject *find_in_range(const void *address)
{
    return gc_in_range(current->range, address) ? gc_find_object(address) : NULL;
}

static void pin_root(void **slot, KilnRootKind kind)
{
    KilnObject *object = kind == KILN_ROOT_PINNED ? find_in_range(*slot) : NULL;
    if (object)
        current->pin(object);
}

static void trace_root(void **slot, KilnRootKind kind)
{
    work_bytes += STACK_ROOT_WORK_BYTES;
    if (kind == KILN_ROOT_OBJECT) {
        gc_trace_slot(current, (KilnObject **)slot);
    } else if (kind == KILN_ROOT_INTERIOR) {
        KilnObject *object = find_in_range(*slot);
        if (object)
            *slot =
                (void *)((uintptr_t)*slot - (uintptr_t)object + (uintptr_t)current->trace(object));
    }
}

static void run_part(void (*part)(const GcTracer *), const GcTracer *tracer)
{
    if (part)
        part(tracer);
}

void gc_trace_pins(const GcTracer *tracer)
{
    current = tracer;
    kiln_visit_roots(pin_root);
    run_part(gc_parts.pin_handles, tracer);
    run_part(gc_parts.pin_locks, tracer);
}

size_t gc_trace_roots(const GcTracer *tracer)
{
    current = tracer;
    /* Frames must be walked even if they hold no roots. */
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    work_bytes = STACK_BYTE_WORK_BYTES * (gc_max(gc_thread.stack_top, frame) - frame);
    kiln_visit_roots(trace_root);
    for (GcThread *thread = gc_heap.threads; thread; thread = thread->next)
        gc_trace_slot(tracer, &thread->held);
    for (KilnObject **const *root = kiln_static_roots; *root; root++) {
        gc_trace_slot(tracer, *root);
        work_bytes += STATIC_ROOT_WORK_BYTES;
    }
    run_part(gc_parts.trace_handles, tracer);
    run_part(gc_parts.trace_placed, tracer);
    gc_finalize_trace_queue(tracer);
    return work_bytes;
}

void gc_trace_weak(const GcTracer *tracer)
{
    run_part(gc_parts.trace_dependents, tracer);
    run_part(gc_parts.clear_weak_handles, tracer);
    if (gc_finalize_queue_dead(tracer)) {
        tracer->drain();
        run_part(gc_parts.trace_dependents, tracer);
    }
    run_part(gc_parts.clear_tracking_handles, tracer);
}
