/* A thread is stopped by claiming it while it is away. One that runs managed code goes away at its
 * next poll; one that is claimed waits when it comes back. */
#include "runtime/core/thread.h"

#include "kiln/gc.h"
#include "kiln/lock.h"
#include "kiln/platform.h"
#include "runtime/core/fault.h"
#include "runtime/core/finalizer.h"
#include "runtime/core/sites.h"
#include "runtime/platform/libc.h"

enum {
    STATICS_ALIGNMENT = 16,
    /* Most threads reach a poll in less time than sleeping takes. */
    CLAIM_SPINS = 200,
    /* A thread that leaves for native code wakes nobody, so the collector looks again. */
    CLAIM_RETRY_NS = 100000,
};

_Thread_local KilnThread *kiln_thread;
_Thread_local void *kiln_thread_statics;
volatile uint32_t kiln_stop_requested;

/* Changing the list takes both locks, in this order. The first is held while the world is stopped,
 * so only a thread that is away may wait for it. */
static KilnLock world_lock, list_lock;
static KilnThread *threads;
static _Thread_local bool has_stopped_world;

void kiln_go_away(void)
{
    __atomic_store_n(&kiln_thread->state, THREAD_AWAY, __ATOMIC_RELEASE);
}

void kiln_wait_until_released(void)
{
    const uint32_t *state = &kiln_thread->state;
    while (__atomic_load_n(state, __ATOMIC_ACQUIRE) == THREAD_CLAIMED)
        kiln_platform_wait(state, THREAD_CLAIMED, KILN_WAIT_FOREVER);
}

void kiln_come_back(void)
{
    if (__atomic_sub_fetch(&kiln_thread->state, THREAD_AWAY, __ATOMIC_SEQ_CST) != 0)
        kiln_wait_until_released();
}

void kiln_stand_at_safepoint(void)
{
    if (!kiln_stop_requested)
        return;
    kiln_go_away();
    kiln_platform_wake(&kiln_thread->state, 1);
    while (kiln_stop_requested)
        kiln_platform_wait(&kiln_stop_requested, 1, KILN_WAIT_FOREVER);
    kiln_come_back();
}

/* ---- Stopping the world ---- */

static void claim(KilnThread *thread)
{
    for (uint32_t tries = 0;; tries++) {
        uint32_t away = THREAD_AWAY;
        if (__atomic_load_n(&thread->state, __ATOMIC_RELAXED) == THREAD_AWAY &&
            __atomic_compare_exchange_n(&thread->state, &away, THREAD_AWAY | THREAD_CLAIMED, false,
                                        __ATOMIC_SEQ_CST, __ATOMIC_RELAXED))
            return;
        if (tries < CLAIM_SPINS)
            __builtin_ia32_pause();
        else
            kiln_platform_wait(&thread->state, 0, CLAIM_RETRY_NS);
    }
}

void kiln_stop_world(void)
{
    if (!kiln_lock_try(&world_lock)) {
        kiln_go_away();
        kiln_platform_wake(&kiln_thread->state, 1);
        kiln_lock(&world_lock);
        kiln_come_back();
    }
    has_stopped_world = true;
    if (!threads->next)
        return;
    __atomic_store_n(&kiln_stop_requested, 1, __ATOMIC_SEQ_CST);
    for (KilnThread *thread = threads; thread; thread = thread->next) {
        if (thread != kiln_thread)
            claim(thread);
    }
}

void kiln_resume_world(void)
{
    kiln_finalizers_notice();
    has_stopped_world = false;
    if (kiln_stop_requested) {
        __atomic_store_n(&kiln_stop_requested, 0, __ATOMIC_SEQ_CST);
        for (KilnThread *thread = threads; thread; thread = thread->next) {
            if (__atomic_fetch_and(&thread->state, ~THREAD_CLAIMED, __ATOMIC_SEQ_CST) ==
                THREAD_CLAIMED)
                kiln_platform_wake(&thread->state, 1);
        }
        kiln_platform_wake(&kiln_stop_requested, INT32_MAX);
    }
    kiln_unlock(&world_lock);
}

/* ---- The list ---- */

static void lock_list(void)
{
    if (!has_stopped_world)
        kiln_lock(&world_lock);
    kiln_lock(&list_lock);
}

static void unlock_list(void)
{
    kiln_unlock(&list_lock);
    if (!has_stopped_world)
        kiln_unlock(&world_lock);
}

/* Gives the thread the lowest free id. */
static bool enlist(KilnThread *thread)
{
    lock_list();
    KilnThread **link = &threads;
    for (thread->id = 1; *link && (*link)->id == thread->id; thread->id++)
        link = &(*link)->next;
    bool has_room = thread->id <= MAX_THREAD_ID;
    if (has_room) {
        thread->next = *link;
        *link = thread;
    }
    unlock_list();
    return has_room;
}

KilnThread *kiln_thread_create(void)
{
    KilnThread *thread = calloc(1, sizeof(KilnThread) + sizeof(SiteCache) + STATICS_ALIGNMENT +
                                       kiln_program.thread_static_bytes);
    if (!thread)
        return NULL;
    thread->state = THREAD_AWAY;
    thread->sites = (SiteCache *)(thread + 1);
    thread->statics = __builtin_align_up((char *)(thread->sites + 1), STATICS_ALIGNMENT);
    if (enlist(thread))
        return thread;
    free(thread);
    return NULL;
}

void kiln_thread_destroy(KilnThread *thread)
{
    lock_list();
    KilnThread **link = &threads;
    while (*link != thread)
        link = &(*link)->next;
    *link = thread->next;
    unlock_list();
    free(thread);
}

KilnThread *kiln_first_thread(void)
{
    return threads;
}

void kiln_thread_apply(uint32_t id, void (*action)(KilnThread *thread))
{
    kiln_lock(&list_lock);
    for (KilnThread *thread = threads; thread; thread = thread->next) {
        if (thread->id == id)
            action(thread);
    }
    kiln_unlock(&list_lock);
}

/* ---- A thread's life ---- */

void kiln_thread_become(KilnThread *thread)
{
    kiln_thread = thread;
    kiln_thread_statics = thread ? thread->statics : NULL;
}

void kiln_thread_attach(KilnThread *thread)
{
    kiln_thread_become(thread);
    kiln_platform_handle_faults(kiln_handle_fault);
    kiln_come_back();
    kiln_gc_attach_thread();
    kiln_go_away();
}

void kiln_thread_detach(void)
{
    KilnThread *thread = kiln_thread;
    kiln_come_back();
    kiln_gc_detach_thread();
    kiln_go_away();
    kiln_thread_become(NULL);
    kiln_thread_destroy(thread);
}

static void run_thread(void *context)
{
    KilnThread *thread = context;
    kiln_thread_attach(thread);
    kiln_come_back();
    KilnObject *argument = thread->argument;
    thread->argument = NULL;
    kiln_call_managed(thread->entry, (uintptr_t)argument, 0);
    kiln_go_away();
    kiln_thread_detach();
}

int32_t kiln_thread_start(const void *entry, KilnObject *argument, size_t stack_bytes)
{
    KilnRoot root;
    kiln_root_push(&root, argument);
    kiln_go_away();
    KilnThread *thread = kiln_thread_create();
    kiln_come_back();
    argument = kiln_root_pop(&root);
    if (!thread)
        return 0;
    thread->entry = entry;
    thread->argument = argument;
    int32_t id = (int32_t)thread->id;
    kiln_go_away();
    if (!kiln_platform_start_thread(run_thread, thread, stack_bytes)) {
        kiln_thread_destroy(thread);
        id = 0;
    }
    kiln_come_back();
    return id;
}

int32_t kiln_thread_id(void)
{
    return (int32_t)kiln_thread->id;
}
