/* System.Threading.Monitor. A lock lives in the sync word until a thread has to sleep for it. */
#include "kiln/platform.h"
#include "runtime/core/park.h"
#include "runtime/core/sync_block.h"

/* Most locks are released in less time than sleeping takes. The pause doubles each time, and starts
 * at about a microsecond: each look takes the lock's cache line from an owner that may enter it
 * again many times meanwhile, and a change of owner moves all the data that it guards. */
enum { FIRST_PAUSES = 64, SPIN_ROUNDS = 4 };
enum { INTERRUPT_LOOK_MS = 100 };

typedef struct MonitorWaiter {
    KilnThread *thread;
    bool pulsed;
    struct MonitorWaiter *next;
} MonitorWaiter;

static bool holds_thin(uint32_t word, uint32_t id)
{
    return (word & (SYNC_TAG_MASK | MAX_THREAD_ID)) == id;
}

static bool holds_block(const SyncBlock *block, uint32_t id)
{
    return __atomic_load_n(&block->owner, __ATOMIC_RELAXED) == id;
}

static void set_owner(SyncBlock *block, uint32_t id)
{
    __atomic_store_n(&block->owner, id, __ATOMIC_RELAXED);
}

static bool try_enter_block(SyncBlock *block, uint32_t id)
{
    if (holds_block(block, id)) {
        block->reentries++;
        return true;
    }
    if (__atomic_load_n(&block->lock.word, __ATOMIC_RELAXED) != KILN_LOCK_FREE ||
        !kiln_lock_try(&block->lock))
        return false;
    set_owner(block, id);
    return true;
}

__attribute__((noinline)) static bool try_enter(KilnObject *object, uint32_t id)
{
    for (;;) {
        uint32_t word = sync_load(object);
        if (word & SYNC_BLOCK)
            return try_enter_block(sync_block_at(word), id);
        uint32_t bits = word & ~KILN_SYNC_GC_BITS;
        if (bits != 0 && !(bits & SYNC_TAG_MASK) && !holds_thin(bits, id))
            return false;
        uint32_t entered = bits == 0 ? id : bits + SYNC_ONE_REENTRY;
        if (entered > SYNC_PAYLOAD_MASK)
            return try_enter_block(kiln_sync_block_of(object), id);
        if (sync_replace(object, word, entered))
            return true;
    }
}

int32_t kiln_monitor_try_enter(KilnObject *object)
{
    KilnThread *thread = kiln_thread;
    if (!sync_try_acquire(object, thread->id) && !try_enter(object, thread->id))
        return false;
    thread->locks_held++;
    return true;
}

/* An interruption does not wake a thread that sleeps on a lock, so it looks from time to time. */
static KilnWaitResult sleep_for_lock(SyncBlock *block, uint64_t deadline)
{
    for (;;) {
        uint64_t next_look = kiln_deadline(INTERRUPT_LOOK_MS);
        if (kiln_lock_until(&block->lock, next_look < deadline ? next_look : deadline))
            return KILN_WAIT_DONE;
        if (kiln_take_interrupt())
            return KILN_WAIT_INTERRUPTED;
        if (next_look >= deadline)
            return KILN_WAIT_TIMED_OUT;
    }
}

int32_t kiln_monitor_spin(KilnObject *object)
{
    KilnThread *thread = kiln_thread;
    for (uint32_t round = 0; round < SPIN_ROUNDS; round++) {
        for (uint32_t i = 0; i < (uint32_t)FIRST_PAUSES << round; i++)
            __builtin_ia32_pause();
        if (try_enter(object, thread->id)) {
            thread->locks_held++;
            return true;
        }
    }
    return false;
}

int32_t kiln_monitor_sleep(KilnObject *object, int32_t timeout_ms)
{
    SyncBlock *block = kiln_sync_block_of(object);
    KilnRoot root;
    kiln_root_push(&root, object);
    kiln_go_away();
    KilnWaitResult result = sleep_for_lock(block, kiln_deadline(timeout_ms));
    kiln_come_back();
    kiln_root_pop(&root);
    if (result != KILN_WAIT_DONE)
        return result;
    set_owner(block, kiln_thread->id);
    kiln_thread->locks_held++;
    return KILN_WAIT_DONE;
}

int32_t kiln_monitor_enter(KilnObject *object, int32_t timeout_ms)
{
    if (timeout_ms == 0)
        return KILN_WAIT_TIMED_OUT;
    return kiln_monitor_spin(object) ? KILN_WAIT_DONE : kiln_monitor_sleep(object, timeout_ms);
}

static bool exit_block(SyncBlock *block, uint32_t id)
{
    if (!holds_block(block, id))
        return false;
    if (block->reentries > 0) {
        block->reentries--;
    } else {
        set_owner(block, 0);
        kiln_unlock(&block->lock);
    }
    return true;
}

__attribute__((noinline)) static bool try_exit(KilnObject *object, uint32_t id)
{
    for (;;) {
        uint32_t word = sync_load(object);
        if (!holds_thin(word, id))
            return (word & SYNC_BLOCK) && exit_block(sync_block_at(word), id);
        uint32_t bits = word & SYNC_PAYLOAD_MASK;
        if (sync_replace(object, word, bits == id ? 0 : bits - SYNC_ONE_REENTRY))
            return true;
    }
}

int32_t kiln_monitor_exit(KilnObject *object)
{
    KilnThread *thread = kiln_thread;
    if (!sync_try_release(object, thread) && !try_exit(object, thread->id))
        return false;
    thread->locks_held--;
    return true;
}

int32_t kiln_monitor_is_entered(KilnObject *object)
{
    uint32_t word = sync_load(object);
    if (word & SYNC_BLOCK)
        return holds_block(sync_block_at(word), kiln_thread->id);
    return holds_thin(word, kiln_thread->id);
}

/* The link that holds `waiter`; for NULL, the end of the list. */
static MonitorWaiter **link_to(SyncBlock *block, const MonitorWaiter *waiter)
{
    MonitorWaiter **link = &block->waiters;
    while (*link != waiter)
        link = &(*link)->next;
    return link;
}

int32_t kiln_monitor_wait(KilnObject *object, int32_t timeout_ms)
{
    if (!kiln_monitor_is_entered(object))
        return KILN_WAIT_NOT_OWNER;
    SyncBlock *block = kiln_sync_block_of(object);
    MonitorWaiter waiter = {.thread = kiln_thread};
    *link_to(block, NULL) = &waiter;
    uint32_t reentries = block->reentries;
    block->reentries = 0;
    exit_block(block, kiln_thread->id);

    KilnRoot root;
    kiln_root_push(&root, object);
    kiln_go_away();
    KilnWaitResult result = kiln_park(&waiter.pulsed, kiln_deadline(timeout_ms));
    kiln_lock(&block->lock);
    kiln_come_back();
    kiln_root_pop(&root);

    set_owner(block, kiln_thread->id);
    block->reentries = reentries;
    if (!waiter.pulsed)
        *link_to(block, &waiter) = waiter.next;
    return waiter.pulsed && result == KILN_WAIT_TIMED_OUT ? KILN_WAIT_DONE : result;
}

int32_t kiln_monitor_pulse(KilnObject *object, int32_t all)
{
    if (!kiln_monitor_is_entered(object))
        return false;
    uint32_t word = sync_load(object);
    SyncBlock *block = (word & SYNC_BLOCK) ? sync_block_at(word) : NULL;
    while (block && block->waiters) {
        MonitorWaiter *waiter = block->waiters;
        block->waiters = waiter->next;
        kiln_unpark(waiter->thread, &waiter->pulsed);
        if (!all)
            break;
    }
    return true;
}
