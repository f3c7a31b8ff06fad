#include "runtime/core/park.h"

#include "kiln/lock.h"
#include "kiln/platform.h"
#include "runtime/core/finalizer.h"

/* A thread's `wakeups` is this bit, under a count. */
enum { INTERRUPTED = 1, ONE_WAKEUP = 2 };

int32_t kiln_take_interrupt(void)
{
    return (__atomic_fetch_and(&kiln_thread->wakeups, ~INTERRUPTED, __ATOMIC_RELAXED) &
            INTERRUPTED) != 0;
}

KilnWaitResult kiln_park(const bool *done, uint64_t deadline)
{
    uint32_t *wakeups = &kiln_thread->wakeups;
    for (;;) {
        uint32_t seen = __atomic_load_n(wakeups, __ATOMIC_ACQUIRE);
        if (__atomic_load_n(done, __ATOMIC_ACQUIRE))
            return KILN_WAIT_DONE;
        if ((seen & INTERRUPTED) && kiln_take_interrupt())
            return KILN_WAIT_INTERRUPTED;
        if (!kiln_wait_until(wakeups, seen, deadline))
            return KILN_WAIT_TIMED_OUT;
    }
}

void kiln_unpark(KilnThread *thread, bool *done)
{
    *(volatile bool *)done = true;
    __atomic_fetch_add(&thread->wakeups, ONE_WAKEUP, __ATOMIC_RELEASE);
    kiln_platform_wake(&thread->wakeups, 1);
}

static void interrupt(KilnThread *thread)
{
    __atomic_fetch_or(&thread->wakeups, INTERRUPTED, __ATOMIC_RELEASE);
    kiln_platform_wake(&thread->wakeups, 1);
}

void kiln_thread_interrupt(int32_t id)
{
    kiln_thread_apply((uint32_t)id, interrupt);
}

int32_t kiln_thread_sleep(int32_t timeout_ms)
{
    uint64_t deadline = kiln_deadline(timeout_ms);
    /* Programs sleep to give finalizers time. */
    kiln_come_back();
    kiln_finalizers_poll();
    kiln_go_away();
    if (timeout_ms == 0)
        kiln_platform_yield();
    bool never = false;
    return kiln_park(&never, deadline) == KILN_WAIT_INTERRUPTED ? KILN_WAIT_INTERRUPTED
                                                                : KILN_WAIT_DONE;
}
