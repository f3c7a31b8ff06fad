/* The state behind a System.Threading.Thread. It is freed by that object's finalizer, and a running
 * thread keeps its own object alive. */
#include "kiln/platform.h"
#include "threading.h"

#include <stdatomic.h>

enum {
    /* The values of System.Threading.ThreadState. */
    STATE_BACKGROUND = 4,
    STATE_UNSTARTED = 8,
    STATE_STOPPED = 16,
    STATE_WAITING = 32,
    STATE_PUBLIC_BITS = 0xFFFF,
    STATE_ADOPTED = 1 << 16,     /* it was running before it had a Thread */
    STATE_INTERRUPTED = 1 << 17, /* and the runtime has not been told yet */
};

enum { MAIN_THREAD_ID = 1 };

typedef struct Thread {
    _Atomic uint32_t state;
    _Atomic int32_t runtime_id; /* 0 unless it is running */
    KilnSignal *ended;
} Thread;

static _Thread_local Thread *current;
static _Atomic uint32_t foreground_count;
static _Atomic int64_t contention_count;

/* A Thread has its ManagedThreadId before it starts, so these are not the runtime's ids. */
int32_t kiln_dotnet_thread_next_id(void)
{
    static _Atomic int32_t last_id = MAIN_THREAD_ID;
    return ++last_id;
}

/* A thread that the program did not start gets its id when it first asks. */
int32_t kiln_dotnet_thread_id(int32_t *cell)
{
    if (!*cell)
        *cell = kiln_thread_id() == MAIN_THREAD_ID ? MAIN_THREAD_ID : kiln_dotnet_thread_next_id();
    return *cell;
}

static bool keeps_program_running(uint32_t state)
{
    return !(state & (STATE_BACKGROUND | STATE_UNSTARTED | STATE_STOPPED | STATE_ADOPTED));
}

/* Returns the state before. The count is raised first, so that it is never too low. */
static uint32_t change_state(Thread *thread, uint32_t set, uint32_t clear)
{
    foreground_count++;
    uint32_t before = thread->state;
    while (!atomic_compare_exchange_weak(&thread->state, &before, (before & ~clear) | set)) {
    }
    uint32_t drop =
        1U + keeps_program_running(before) - keeps_program_running((before & ~clear) | set);
    if (atomic_fetch_sub(&foreground_count, drop) == drop)
        kiln_platform_wake((uint32_t *)&foreground_count, INT32_MAX);
    return before;
}

/* NULL if memory has run out. */
Thread *kiln_dotnet_thread_create(void)
{
    Thread *thread = __builtin_calloc(1, sizeof *thread);
    KilnSignal *ended = thread ? kiln_signal_create(0, 1, true) : NULL;
    if (!ended) {
        __builtin_free(thread);
        return NULL;
    }
    thread->state = STATE_UNSTARTED;
    thread->ended = ended;
    return thread;
}

void kiln_dotnet_thread_destroy(Thread *thread)
{
    if (!thread)
        return;
    kiln_signal_destroy(thread->ended);
    __builtin_free(thread);
}

/* False if it has been started before. */
int32_t kiln_dotnet_thread_claim(Thread *thread)
{
    return (change_state(thread, 0, STATE_UNSTARTED) & STATE_UNSTARTED) != 0;
}

static void deliver_interrupt(Thread *thread)
{
    int32_t id = thread->runtime_id;
    if (id && (atomic_fetch_and(&thread->state, ~(uint32_t)STATE_INTERRUPTED) & STATE_INTERRUPTED))
        kiln_thread_interrupt(id);
}

/* On the thread itself, first of all. */
void kiln_dotnet_thread_begin(Thread *thread)
{
    current = thread;
    thread->runtime_id = kiln_thread_id();
    deliver_interrupt(thread);
}

void kiln_dotnet_thread_adopt(Thread *thread)
{
    thread->state = STATE_ADOPTED | (kiln_thread_id() == MAIN_THREAD_ID ? 0 : STATE_BACKGROUND);
    kiln_dotnet_thread_begin(thread);
}

/* On the thread itself, or on another if it could not be started. */
void kiln_dotnet_thread_end(Thread *thread)
{
    if (thread == current) {
        kiln_dotnet_abandon_mutexes();
        current = NULL;
    }
    thread->runtime_id = 0;
    change_state(thread, STATE_STOPPED, STATE_BACKGROUND);
    kiln_signal_raise(thread->ended, 1);
}

/* When Main has returned. The other threads see the main one as ended, and may be waiting for that.
 */
void kiln_dotnet_wait_for_foreground_threads(void)
{
    if (current)
        current->state |= STATE_STOPPED;
    for (uint32_t count; (count = foreground_count) != 0;)
        kiln_platform_wait((uint32_t *)&foreground_count, count, KILN_WAIT_FOREVER);
    if (current)
        current->state &= ~(uint32_t)STATE_STOPPED;
}

void kiln_dotnet_mark_waiting(bool is_waiting)
{
    if (current && is_waiting)
        current->state |= STATE_WAITING;
    else if (current)
        current->state &= ~(uint32_t)STATE_WAITING;
}

/* These four return a KilnWaitResult. As on .NET, a lock that comes while spinning was not
 * contended. */
int32_t kiln_dotnet_monitor_enter(KilnObject *object, int32_t timeout_ms)
{
    if (timeout_ms == 0)
        return KILN_WAIT_TIMED_OUT;
    if (kiln_monitor_spin(object))
        return KILN_WAIT_DONE;
    contention_count++;
    kiln_dotnet_mark_waiting(true);
    int32_t result = kiln_monitor_sleep(object, timeout_ms);
    kiln_dotnet_mark_waiting(false);
    return result;
}

int32_t kiln_dotnet_monitor_wait(KilnObject *object, int32_t timeout_ms)
{
    kiln_dotnet_mark_waiting(true);
    int32_t result = kiln_monitor_wait(object, timeout_ms);
    kiln_dotnet_mark_waiting(false);
    return result;
}

int32_t kiln_dotnet_thread_join(Thread *thread, int32_t timeout_ms)
{
    kiln_dotnet_mark_waiting(true);
    int32_t result = kiln_signal_wait(&thread->ended, 1, false, timeout_ms);
    kiln_dotnet_mark_waiting(false);
    return result;
}

int32_t kiln_dotnet_thread_sleep(int32_t timeout_ms)
{
    kiln_dotnet_mark_waiting(true);
    int32_t result = kiln_thread_sleep(timeout_ms);
    kiln_dotnet_mark_waiting(false);
    return result;
}

int64_t kiln_dotnet_contention_count(void)
{
    return contention_count;
}

int32_t ThreadNative_GetThreadState(Thread *thread)
{
    return (int32_t)(thread->state & STATE_PUBLIC_BITS);
}

int32_t ThreadNative_GetIsBackground(Thread *thread)
{
    return (thread->state & STATE_BACKGROUND) != 0;
}

void ThreadNative_SetIsBackground(Thread *thread, int32_t is_background)
{
    change_state(thread, is_background ? STATE_BACKGROUND : 0, STATE_BACKGROUND);
}

void ThreadNative_Interrupt(Thread *thread)
{
    thread->state |= STATE_INTERRUPTED;
    deliver_interrupt(thread);
}

void ThreadNative_SpinWait(int32_t iterations)
{
    for (int32_t i = 0; i < iterations; i++)
        __builtin_ia32_pause();
}

int32_t ThreadNative_YieldThread(void)
{
    kiln_platform_yield();
    return true;
}
