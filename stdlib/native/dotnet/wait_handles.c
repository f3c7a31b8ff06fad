/* Events, semaphores and mutexes. CoreLib asks for them by their Win32 names, on Linux too. */
#include "threading.h"

#include <stdatomic.h>

enum {
    MAX_WAIT_HANDLES = 64,
    EVENT_MANUAL_RESET = 1,
    EVENT_INITIAL_SET = 2,
    /* Results of a wait, beside an index and KilnWaitResult. */
    WAIT_ABANDONED = 128, /* plus the index */
    WAIT_DUPLICATE = -4,
    WAIT_TOO_MANY_POSTS = -5,
};

typedef struct WaitHandle {
    KilnSignal *signal;
    _Atomic uint32_t references; /* the handle's, and the owning thread's */
    bool is_mutex, is_semaphore, is_abandoned;
    /* A mutex's, which only its owner changes. */
    _Atomic int32_t owner_id;
    uint32_t depth;
    struct WaitHandle *next_owned;
} WaitHandle;

static _Thread_local WaitHandle *owned_mutexes;

static WaitHandle *create(int32_t count, int32_t maximum, bool sticky)
{
    WaitHandle *handle = __builtin_calloc(1, sizeof *handle);
    KilnSignal *signal = handle ? kiln_signal_create(count, maximum, sticky) : NULL;
    if (!signal) {
        __builtin_free(handle);
        return NULL;
    }
    handle->signal = signal;
    handle->references = 1;
    return handle;
}

int32_t CloseHandle(WaitHandle *handle)
{
    if (--handle->references == 0) {
        kiln_signal_destroy(handle->signal);
        __builtin_free(handle);
    }
    return true;
}

/* ---- Events and semaphores ---- */

WaitHandle *CreateEventExW(void *security, const uint16_t *name, uint32_t flags, uint32_t access)
{
    (void)security, (void)name, (void)access;
    return create((flags & EVENT_INITIAL_SET) != 0, 1, flags & EVENT_MANUAL_RESET);
}

int32_t SetEvent(WaitHandle *event)
{
    kiln_signal_raise(event->signal, 1);
    return true;
}

int32_t ResetEvent(WaitHandle *event)
{
    kiln_signal_reset(event->signal);
    return true;
}

WaitHandle *CreateSemaphoreExW(void *security, int32_t count, int32_t maximum)
{
    (void)security;
    WaitHandle *semaphore = create(count, maximum, false);
    if (semaphore)
        semaphore->is_semaphore = true;
    return semaphore;
}

int32_t ReleaseSemaphore(WaitHandle *semaphore, int32_t count, int32_t *count_before)
{
    *count_before = kiln_signal_raise(semaphore->signal, count);
    return *count_before >= 0;
}

/* ---- Mutexes ---- */

static bool is_owned(const WaitHandle *handle)
{
    return handle->is_mutex && handle->owner_id == kiln_thread_id();
}

/* After a wait for the handle has ended well. True if it is a mutex that was abandoned. */
static bool take(WaitHandle *handle)
{
    if (!handle->is_mutex || handle->depth++ > 0)
        return false;
    handle->owner_id = kiln_thread_id();
    handle->references++;
    handle->next_owned = owned_mutexes;
    owned_mutexes = handle;
    bool was_abandoned = handle->is_abandoned;
    handle->is_abandoned = false;
    return was_abandoned;
}

static void disown(WaitHandle *mutex)
{
    WaitHandle **link = &owned_mutexes;
    while (*link && *link != mutex)
        link = &(*link)->next_owned;
    *link = mutex->next_owned;
    mutex->depth = 0;
    mutex->owner_id = 0;
    kiln_signal_raise(mutex->signal, 1);
    CloseHandle(mutex);
}

WaitHandle *kiln_dotnet_mutex_create(int32_t is_owned_at_once)
{
    WaitHandle *mutex = create(!is_owned_at_once, 1, false);
    if (!mutex)
        return NULL;
    mutex->is_mutex = true;
    if (is_owned_at_once)
        take(mutex);
    return mutex;
}

int32_t ReleaseMutex(WaitHandle *mutex)
{
    if (!is_owned(mutex))
        return false;
    if (--mutex->depth == 0)
        disown(mutex);
    return true;
}

void kiln_dotnet_abandon_mutexes(void)
{
    for (WaitHandle *mutex = owned_mutexes, *next; mutex; mutex = next) {
        next = mutex->next_owned;
        mutex->is_abandoned = true;
        disown(mutex);
    }
}

/* ---- Waiting ---- */

static int32_t wait_for_any(WaitHandle *const *handles, int32_t count, int32_t timeout_ms)
{
    KilnSignal *signals[MAX_WAIT_HANDLES];
    int32_t unowned = 0;
    for (; unowned < count && !is_owned(handles[unowned]); unowned++)
        signals[unowned] = handles[unowned]->signal;
    /* A mutex that the thread holds ends the wait at once, unless an earlier handle does. */
    bool holds_one = unowned < count;
    int32_t index = unowned ? kiln_signal_wait(signals, unowned, false, holds_one ? 0 : timeout_ms)
                            : KILN_WAIT_TIMED_OUT;
    if (holds_one && index == KILN_WAIT_TIMED_OUT)
        index = unowned;
    return index >= 0 && take(handles[index]) ? WAIT_ABANDONED + index : index;
}

static int32_t wait_for_all(WaitHandle *const *handles, int32_t count, int32_t timeout_ms)
{
    KilnSignal *signals[MAX_WAIT_HANDLES];
    int32_t unowned = 0;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (handles[earlier] == handles[i])
                return WAIT_DUPLICATE;
        if (!is_owned(handles[i]))
            signals[unowned++] = handles[i]->signal;
    }
    int32_t result = unowned ? kiln_signal_wait(signals, unowned, true, timeout_ms) : 0;
    if (result < 0)
        return result;
    bool was_abandoned = false;
    for (int32_t i = 0; i < count; i++)
        was_abandoned |= take(handles[i]);
    return was_abandoned ? WAIT_ABANDONED : KILN_WAIT_DONE;
}

int32_t kiln_dotnet_wait(WaitHandle *const *handles, int32_t count, int32_t all, int32_t timeout_ms)
{
    /* Even a wait that would end at once throws. */
    if (kiln_take_interrupt())
        return KILN_WAIT_INTERRUPTED;
    kiln_dotnet_mark_waiting(true);
    int32_t result = (all ? wait_for_all : wait_for_any)(handles, count, timeout_ms);
    kiln_dotnet_mark_waiting(false);
    return result;
}

/* The library's own waits, which leave an interrupt for the program's next one. */
int32_t kiln_dotnet_wait_uninterrupted(WaitHandle *handle, int32_t timeout_ms)
{
    int32_t result = kiln_dotnet_wait(&handle, 1, false, timeout_ms);
    if (result != KILN_WAIT_INTERRUPTED)
        return result;
    while (result == KILN_WAIT_INTERRUPTED)
        result = kiln_dotnet_wait(&handle, 1, false, timeout_ms);
    kiln_thread_interrupt(kiln_thread_id());
    return result;
}

/* For WaitHandle.SignalAndWait. Gives the result of a wait. */
int32_t kiln_dotnet_signal(WaitHandle *handle)
{
    if (handle->is_mutex)
        return ReleaseMutex(handle) ? KILN_WAIT_DONE : KILN_WAIT_NOT_OWNER;
    bool is_full = kiln_signal_raise(handle->signal, 1) < 0;
    return is_full && handle->is_semaphore ? WAIT_TOO_MANY_POSTS : KILN_WAIT_DONE;
}
