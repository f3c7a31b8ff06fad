/* How a thread sleeps until another has news for it, or interrupts it. */
#pragma once

#include "runtime/core/thread.h"

/* Waits, while away, until `*done` is set, the deadline passes, or the thread is interrupted. */
KilnWaitResult kiln_park(const bool *done, uint64_t deadline);

/* Sets `*done` and wakes the thread. The caller holds a lock that the thread must take before it
 * gives up either. */
void kiln_unpark(KilnThread *thread, bool *done);
