/* A collection claims the other threads, and waits until each is away. One that runs managed code
 * goes away at its next poll; one that comes back and finds itself claimed goes away again.
 *
 * Each side writes its flag and then reads the other's. Native calls are far more common than
 * collections, so the collector pays for the fence between the two on behalf of all. */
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
    STOP_SPINS = 200,
    /* A thread that leaves for native code wakes nobody, so the collector looks again. */
    STOP_RETRY_NS = 100000,
};

_Thread_local KilnThread *kiln_thread;
_Thread_local void *kiln_thread_statics;
volatile uint32_t kiln_stop_requested;
bool kiln_has_several_threads;

/* Changing the list takes both locks, in this order. The first is held while the world is stopped,
 * so only a thread that is away may wait for it. */
static KilnLock world_lock, list_lock;
static KilnThread *threads;
static _Thread_local bool has_stopped_world;

void kiln_go_away(void)
{
    __atomic_store_n(&kiln_thread->is_away, true, __ATOMIC_RELEASE);
}

/* Returns whether the thread may go on. */
static bool try_come_back(KilnThread *thread)
{
    __atomic_store_n(&thread->is_away, false, __ATOMIC_RELAXED);
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    return !__atomic_load_n(&thread->is_claimed, __ATOMIC_ACQUIRE);
}

void kiln_come_back(void)
{
    KilnThread *thread = kiln_thread;
    while (!try_come_back(thread)) {
        kiln_go_away();
        kiln_platform_wake(&thread->is_away, 1);
        kiln_platform_wait(&kiln_stop_requested, true, KILN_WAIT_FOREVER);
    }
}

void kiln_stand_at_safepoint(void)
{
    if (__atomic_load_n(&kiln_thread->is_claimed, __ATOMIC_RELAXED))
        kiln_come_back();
}

/* ---- Stopping the world ---- */

static void wait_until_away(const KilnThread *thread)
{
    for (uint32_t tries = 0; !__atomic_load_n(&thread->is_away, __ATOMIC_ACQUIRE); tries++) {
        if (tries < STOP_SPINS)
            __builtin_ia32_pause();
        else
            kiln_platform_wait(&thread->is_away, false, STOP_RETRY_NS);
    }
}

static void claim_others(bool is_claimed)
{
    for (KilnThread *thread = threads; thread; thread = thread->next)
        __atomic_store_n(&thread->is_claimed, is_claimed && thread != kiln_thread,
                         __ATOMIC_RELEASE);
}

void kiln_stop_world(void)
{
    if (!kiln_lock_try(&world_lock)) {
        kiln_go_away();
        kiln_platform_wake(&kiln_thread->is_away, 1);
        kiln_lock(&world_lock);
        kiln_come_back();
    }
    has_stopped_world = true;
    if (!threads->next || !kiln_program.uses_threads)
        return;
    kiln_stop_requested = true;
    claim_others(true);
    kiln_platform_fence_all_threads();
    for (const KilnThread *thread = threads; thread; thread = thread->next) {
        if (thread != kiln_thread)
            wait_until_away(thread);
    }
}

void kiln_resume_world(void)
{
    kiln_finalizers_notice();
    has_stopped_world = false;
    if (kiln_stop_requested) {
        claim_others(false);
        __atomic_store_n(&kiln_stop_requested, false, __ATOMIC_SEQ_CST);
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
    /* The first fence takes milliseconds if the process has several threads by then. */
    if (kiln_thread && kiln_program.uses_threads && !kiln_has_several_threads)
        kiln_platform_fence_all_threads();
    thread->is_away = true;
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
    if (!kiln_has_several_threads) {
        kiln_stop_world();
        kiln_has_several_threads = threads->next != NULL;
        kiln_resume_world();
    }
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
