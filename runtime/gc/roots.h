/* Where a trace starts and how it ends, for minor and major collections alike. */
#pragma once

#include "runtime/gc/heap.h"

/* Each function takes only objects that lie in `range`; all others count as live and unmoving. */
typedef struct GcTracer {
    KilnRange range;
    bool is_minor;
    /* Keeps the object alive and in place. Comes before any call of `trace`. */
    void (*pin)(KilnObject *object);
    /* Keeps the object alive, and returns its new address. */
    KilnObject *(*trace)(KilnObject *object);
    /* Its new address if it is being kept alive, or NULL. */
    KilnObject *(*survivor)(KilnObject *object);
    /* Traces all that the objects kept so far refer to. */
    void (*drain)(void);
} GcTracer;

static inline void gc_trace_slot(const GcTracer *tracer, KilnObject **slot)
{
    if (gc_in_range(tracer->range, *slot))
        *slot = tracer->trace(*slot);
}

static inline KilnObject *gc_survivor(const GcTracer *tracer, KilnObject *object)
{
    return gc_in_range(tracer->range, object) ? tracer->survivor(object) : object;
}

/* The object that contains the address, or NULL. The world must be stopped. */
KilnObject *gc_find_object(const void *address);

void gc_trace_pins(const GcTracer *tracer);
/* Returns its work, counted as bytes copied. Does not drain. */
size_t gc_trace_roots(const GcTracer *tracer);
/* After all strong references have been traced: settles dependent handles, weak handles and
 * finalization. */
void gc_trace_weak(const GcTracer *tracer);

/* What the optional parts of the collector add to a trace. Each part sets its own members when it
 * is first used, so that a program that does not use it does not contain it. */
typedef struct GcParts {
    void (*pin_handles)(const GcTracer *tracer);
    void (*pin_locks)(const GcTracer *tracer);
    void (*trace_handles)(const GcTracer *tracer);
    void (*trace_placed)(const GcTracer *tracer);
    void (*trace_dependents)(const GcTracer *tracer);
    void (*clear_weak_handles)(const GcTracer *tracer);
    void (*clear_tracking_handles)(const GcTracer *tracer);
    /* For the verifier. */
    void (*for_each_handle)(GcSlotVisitor *visit);
    void (*for_each_placed)(GcObjectVisitor *visit);
    bool (*was_freed)(const void *address);
} GcParts;

extern GcParts gc_parts;
