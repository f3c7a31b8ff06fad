/* How a thread sleeps until another has news for it, or interrupts it. */
#pragma once

#include "runtime/core/thread.h"

/* Waits, while away, until `*done` is set, the deadline passes, or the thread is interrupted. */
KilnWaitResult kiln_park(const bool *done, uint64_t deadline);

/* Whether the thread has been interrupted since it last asked or waited. */
bool kiln_take_interrupt(void);

/* Sets `*done` and wakes the thread. The caller holds a lock that the thread must take before it
 * gives up either. */
void kiln_unpark(KilnThread *thread, bool *done);
