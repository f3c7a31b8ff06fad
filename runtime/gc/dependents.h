/* Chains of dependent handles, in which one's dependent leads to the next one's target. Passes over
 * the handles might settle only one link each, so this finds all that will live in one walk. */
#pragma once

#include "runtime/gc/roots.h"

/* Notes a handle whose dependent the trace has not reached. */
void gc_dependents_note(KilnObject **handle);
/* Traces the noted dependents that are sure to live, and forgets all. If memory is short it leaves
 * some out. The trace must be drained before, and is afterwards. */
void gc_dependents_trace(const GcTracer *tracer);
