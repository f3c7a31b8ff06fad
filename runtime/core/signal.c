/* Events and semaphores. One lock guards them all, so that a wait for several takes them at once.
 * Whoever raises a signal also takes it for the waiters, in their order of arrival: an event that
 * is set and reset at once still releases them. */
#include "kiln/lock.h"
#include "runtime/core/park.h"
#include "runtime/platform/libc.h"

struct KilnSignal {
    int32_t count, maximum;
    bool sticky;
    uint32_t waiter_count;
};

typedef struct Waiter {
    KilnSignal *const *signals;
    int32_t count;
    bool wants_all, done;
    int32_t index; /* of the signal that it got */
    KilnThread *thread;
    struct Waiter *next;
} Waiter;

static KilnLock lock;
static Waiter *waiters;

KilnSignal *kiln_signal_create(int32_t count, int32_t maximum, int32_t sticky)
{
    KilnSignal *signal = calloc(1, sizeof(KilnSignal));
    if (signal)
        *signal = (KilnSignal){.count = count, .maximum = maximum, .sticky = sticky != 0};
    return signal;
}

void kiln_signal_destroy(KilnSignal *signal)
{
    /* A waiter may destroy it while the thread that raised it is not yet done. */
    kiln_lock(&lock);
    kiln_unlock(&lock);
    free(signal);
}

static void take(KilnSignal *signal)
{
    if (!signal->sticky)
        signal->count--;
}

static bool try_satisfy(Waiter *waiter)
{
    for (int32_t i = 0; i < waiter->count; i++) {
        bool is_raised = waiter->signals[i]->count > 0;
        if (waiter->wants_all && !is_raised)
            return false;
        if (!waiter->wants_all && is_raised) {
            take(waiter->signals[i]);
            waiter->index = i;
            return true;
        }
    }
    for (int32_t i = 0; waiter->wants_all && i < waiter->count; i++)
        take(waiter->signals[i]);
    return waiter->wants_all;
}

int32_t kiln_signal_raise(KilnSignal *signal, int32_t count)
{
    kiln_lock(&lock);
    int32_t before = count <= signal->maximum - signal->count ? signal->count : -1;
    if (before >= 0)
        signal->count += count;
    Waiter *waiter = signal->waiter_count > 0 ? waiters : NULL;
    for (; waiter && signal->count > 0; waiter = waiter->next) {
        if (!waiter->done && try_satisfy(waiter))
            kiln_unpark(waiter->thread, &waiter->done);
    }
    kiln_unlock(&lock);
    return before;
}

void kiln_signal_reset(KilnSignal *signal)
{
    kiln_lock(&lock);
    signal->count = 0;
    kiln_unlock(&lock);
}

/* The link that holds `waiter`; for NULL, the end of the list. */
static Waiter **link_to(const Waiter *waiter)
{
    Waiter **link = &waiters;
    while (*link != waiter)
        link = &(*link)->next;
    return link;
}

/* Holds the lock before and after. */
static KilnWaitResult wait_in_line(Waiter *waiter, int32_t timeout_ms)
{
    *link_to(NULL) = waiter;
    for (int32_t i = 0; i < waiter->count; i++)
        waiter->signals[i]->waiter_count++;
    kiln_unlock(&lock);
    KilnWaitResult result = kiln_park(&waiter->done, kiln_deadline(timeout_ms));
    kiln_lock(&lock);
    for (int32_t i = 0; i < waiter->count; i++)
        waiter->signals[i]->waiter_count--;
    *link_to(waiter) = waiter->next;
    return result;
}

int32_t kiln_signal_wait(KilnSignal *const *signals, int32_t count, int32_t all, int32_t timeout_ms)
{
    Waiter waiter = {
        .signals = signals, .count = count, .wants_all = all != 0, .thread = kiln_thread};
    kiln_lock(&lock);
    waiter.done = try_satisfy(&waiter);
    KilnWaitResult result = waiter.done ? KILN_WAIT_DONE : wait_in_line(&waiter, timeout_ms);
    kiln_unlock(&lock);
    if (!waiter.done)
        return result;
    /* The signal was taken, so an interruption that came with it is kept for the next wait. */
    if (result == KILN_WAIT_INTERRUPTED)
        kiln_thread_interrupt(kiln_thread_id());
    return waiter.index;
}
