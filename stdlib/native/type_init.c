/* Which thread runs a static constructor, and which wait for it: ECMA-335 II.10.5.3.3. */
#include "kiln/abi.h"
#include "kiln/lock.h"
#include "kiln/platform.h"
#include "kiln/runtime.h"

/* While a constructor runs, its state is the number of the thread that runs it. */
enum { INIT_FAILED = KILN_INIT_DONE + 1, FIRST_THREAD_NUMBER };

typedef struct Waiter {
    uint32_t thread;
    const uint32_t *awaited;
    struct Waiter *next;
} Waiter;

static KilnLock lock;
static Waiter *waiters;
static uint32_t thread_count;
static _Thread_local uint32_t this_thread;

/* Whether the constructor cannot end before this thread goes on. Nobody starts to wait in a cycle,
 * so the chain has an end. */
static bool depends_on_this_thread(const uint32_t *state)
{
    while (*state != this_thread) {
        const Waiter *waiter = waiters;
        while (waiter && waiter->thread != *state)
            waiter = waiter->next;
        if (!waiter)
            return false;
        state = waiter->awaited;
    }
    return true;
}

static void wait_for(const uint32_t *state)
{
    Waiter self = {this_thread, state, waiters};
    waiters = &self;
    uint32_t runner = *state;
    kiln_unlock(&lock);
    kiln_platform_wait(state, runner, KILN_WAIT_FOREVER);
    kiln_lock(&lock);
    Waiter **link = &waiters;
    while (*link != &self)
        link = &(*link)->next;
    *link = self.next;
}

/* True if the caller must run the constructor, and then call kiln_type_init_end. */
bool kiln_type_init_begin(uint32_t *state)
{
    kiln_lock(&lock);
    if (!this_thread)
        this_thread = FIRST_THREAD_NUMBER + thread_count++;
    while (*state >= FIRST_THREAD_NUMBER && !depends_on_this_thread(state))
        wait_for(state);
    bool must_run = *state == KILN_INIT_NOT_RUN;
    if (must_run)
        *state = this_thread;
    kiln_unlock(&lock);
    /* A finalizer that interrupted this thread would see the type half made. */
    if (must_run)
        kiln_finalizers_hold(1);
    return must_run;
}

void kiln_type_init_end(uint32_t *state, bool succeeded)
{
    kiln_lock(&lock);
    __atomic_store_n(state, succeeded ? KILN_INIT_DONE : INIT_FAILED, __ATOMIC_RELEASE);
    if (waiters)
        kiln_platform_wake(state, INT32_MAX);
    kiln_unlock(&lock);
    kiln_finalizers_hold(-1);
}
