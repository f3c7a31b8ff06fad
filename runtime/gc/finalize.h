/* The objects that have finalizers, and the queue of those that have become unreachable. */
#pragma once

#include "runtime/gc/roots.h"

/* Makes sure that one more object can be registered. False if memory has run out. */
bool gc_finalize_reserve(void);
void gc_finalize_register(KilnObject *object);

void gc_finalize_trace_queue(const GcTracer *tracer);
/* Queues and traces the registered objects that the trace has not reached. Returns whether there
 * were any. */
bool gc_finalize_queue_dead(const GcTracer *tracer);
void gc_finalize_for_each_slot(GcSlotVisitor *visit);
