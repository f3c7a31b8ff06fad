/* What compiled code uses of the runtime without a safepoint. The rest is in entry_points.def and
 * fast_paths.h. Thread-local variables use the initial-exec model or a faster one. */
#pragma once

#include "kiln/abi.h"

/* The exception for the landing pad that was just entered. It is no root: the pad must load it
 * before its first safepoint. */
extern _Thread_local KilnObject *kiln_caught;

/* This thread's static fields: kiln_program.thread_static_bytes, zeroed at first, 16-aligned. */
extern _Thread_local void *kiln_thread_statics;

enum { KILN_TRANSITION_BYTES = 256 };
typedef struct KilnTransition KilnTransition;

/* An entry from native code, on any thread, calls its IR_CALL_EXPORT function between these two.
 * `transition` is KILN_TRANSITION_BYTES of its frame, aligned as a pointer. An exception that
 * leaves the function is unhandled. */
void kiln_enter_managed(KilnTransition *transition);
void kiln_leave_managed(KilnTransition *transition);
/* kiln_enter_managed for the function at `entry`. If managed code called that with no C in between,
 * an exception goes on to the caller, as on .NET. */
void kiln_enter_callback(KilnTransition *transition, const void *entry);
