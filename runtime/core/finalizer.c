/* Finalizers always have a KilnThread, and so an id and thread statics, of their own. Without
 * threads they borrow the stack of the thread that they interrupt. */
#include "runtime/core/finalizer.h"

#include "kiln/exports.h"
#include "kiln/gc.h"
#include "kiln/lock.h"
#include "kiln/platform.h"
#include "runtime/core/thread.h"

static struct {
    KilnThread *thread;
    bool has_stack; /* so a system thread runs it */
    KilnLock lender;
    /* Counts of the requests to empty the queue, and of those that have been served. */
    uint32_t requested, served;
} finalizer;

static bool is_pending(void)
{
    return __atomic_load_n(&finalizer.served, __ATOMIC_ACQUIRE) !=
           __atomic_load_n(&finalizer.requested, __ATOMIC_ACQUIRE);
}

/* The finalizers' thread is away before and after. */
static void serve(void)
{
    uint32_t request = __atomic_load_n(&finalizer.requested, __ATOMIC_ACQUIRE);
    kiln_come_back();
    for (KilnObject *object; (object = kiln_gc_take_finalizable());) {
        kiln_call_managed(kiln_finalize, (uintptr_t)object, 0);
        kiln_stand_at_safepoint();
    }
    kiln_go_away();
    __atomic_store_n(&finalizer.served, request, __ATOMIC_RELEASE);
}

static void run_finalizer_thread(void *thread)
{
    kiln_thread_attach(thread);
    for (;;) {
        serve();
        kiln_platform_wake(&finalizer.served, INT32_MAX);
        kiln_platform_wait(&finalizer.requested, finalizer.served, KILN_WAIT_FOREVER);
    }
}

static void lend_stack(void)
{
    KilnThread *self = kiln_thread;
    kiln_go_away();
    kiln_lock(&finalizer.lender);
    kiln_thread_become(finalizer.thread);
    serve();
    kiln_thread_become(self);
    kiln_unlock(&finalizer.lender);
    kiln_come_back();
}

void kiln_finalizers_notice(void)
{
    if (!kiln_gc_has_finalizable())
        return;
    if (!finalizer.thread) {
        finalizer.thread = kiln_thread_create();
        if (!finalizer.thread)
            return;
        finalizer.has_stack = kiln_program.uses_threads &&
                              kiln_platform_start_thread(run_finalizer_thread, finalizer.thread, 0);
    }
    __atomic_add_fetch(&finalizer.requested, 1, __ATOMIC_RELEASE);
    if (finalizer.has_stack)
        kiln_platform_wake(&finalizer.requested, 1);
}

void kiln_finalizers_hold(int32_t change)
{
    kiln_thread->locks_held += (uint32_t)change;
}

void kiln_finalizers_poll(void)
{
    /* A finalizer that wanted one of this thread's locks would wait for ever. */
    if (is_pending() && !finalizer.has_stack && kiln_thread != finalizer.thread &&
        kiln_thread->locks_held == 0)
        lend_stack();
}

void kiln_wait_for_finalizers(void)
{
    if (!is_pending() || kiln_thread == finalizer.thread)
        return;
    if (!finalizer.has_stack) {
        lend_stack();
        return;
    }
    uint32_t request = __atomic_load_n(&finalizer.requested, __ATOMIC_ACQUIRE);
    kiln_go_away();
    for (;;) {
        uint32_t served = __atomic_load_n(&finalizer.served, __ATOMIC_ACQUIRE);
        if ((int32_t)(served - request) >= 0)
            break;
        kiln_platform_wait(&finalizer.served, served, KILN_WAIT_FOREVER);
    }
    kiln_come_back();
}
