/* Counts pauses, and reports them for KILN_GC_STATS and KILN_GC_TRACE. */
#pragma once

#include "runtime/gc/heap.h"

typedef enum GcPauseKind { GC_PAUSE_MINOR, GC_PAUSE_MAJOR, GC_PAUSE_MARK_STEP } GcPauseKind;

void gc_stats_start(void);
/* The world must be stopped between these two. */
void gc_stats_begin_pause(void);
void gc_stats_end_pause(GcPauseKind kind);
