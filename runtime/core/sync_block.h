/* The runtime's 30 bits of the sync word hold a hash code or an uncontended lock. An object that
 * needs both, or that threads wait for, gets a sync block, and keeps it for life. */
#pragma once

#include "kiln/gc.h"
#include "kiln/lock.h"
#include "runtime/core/object.h"
#include "runtime/core/thread.h"

enum {
    SYNC_PAYLOAD_MASK = 0x0FFFFFFF,
    SYNC_TAG_MASK = 0x30000000,
    /* With no tag the payload is 0, or a thread's id under its count of entries beyond the first.
     */
    SYNC_ONE_REENTRY = MAX_THREAD_ID + 1,
    SYNC_HASH = 0x10000000,
    SYNC_BLOCK = 0x20000000, /* the payload is an index */
};

typedef struct SyncBlock {
    KilnLock lock;
    uint32_t owner; /* a thread's id, or 0 */
    uint32_t reentries;
    uint32_t hash;
    struct MonitorWaiter *waiters; /* guarded by the lock */
    KilnObject **handle;           /* weak; NULL while the block is free */
    uint32_t next_free;
} SyncBlock;

/* Segment n holds the blocks from index 2^n up, so that the table grows and none of them moves. */
enum { SYNC_SEGMENT_COUNT = 28 };

extern SyncBlock *kiln_sync_segments[SYNC_SEGMENT_COUNT];

/* Set while a thread moves a lock that another holds into a block. */
extern bool kiln_is_inflating;

static inline uint32_t sync_load(KilnObject *object)
{
    return __atomic_load_n(sync_word(object), __ATOMIC_ACQUIRE);
}

/* Replaces the runtime's bits, if the whole word is still `seen`. */
static inline bool sync_replace(KilnObject *object, uint32_t seen, uint32_t bits)
{
    uint32_t word = (seen & KILN_SYNC_GC_BITS) | bits;
    /* An atomic instruction costs several times as much as the rest of a lock. */
    if (!kiln_has_several_threads) {
        *sync_word(object) = word;
        return true;
    }
    return __atomic_compare_exchange_n(sync_word(object), &seen, word, false, __ATOMIC_ACQ_REL,
                                       __ATOMIC_RELAXED);
}

/* The first half of the word holds the owner's id. */
static inline uint16_t *sync_halves(KilnObject *object)
{
    return (uint16_t *)sync_word(object);
}

/* Takes a lock if the word holds nothing. The halves are read apart, since a load of both would
 * wait for the store of sync_try_release. */
static inline bool sync_try_acquire(KilnObject *object, uint32_t id)
{
    uint32_t owner = __atomic_load_n(&sync_halves(object)[0], __ATOMIC_RELAXED);
    uint32_t rest = (uint32_t)__atomic_load_n(&sync_halves(object)[1], __ATOMIC_RELAXED) << 16;
    return (owner | (rest & ~KILN_SYNC_GC_BITS)) == 0 && sync_replace(object, rest, id);
}

/* Frees a lock that the thread has entered once, with no atomic instruction. Only a thread that
 * installs a block could change that half of the word meanwhile. Each of the two sets its flag and
 * then reads the other's, and the installer pays for the fence on behalf of both. */
static inline bool sync_try_release(KilnObject *object, KilnThread *thread)
{
    __atomic_store_n(&thread->is_releasing, true, __ATOMIC_RELAXED);
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    bool may_release = !__atomic_load_n(&kiln_is_inflating, __ATOMIC_ACQUIRE) &&
                       (sync_load(object) & ~KILN_SYNC_GC_BITS) == thread->id;
    if (may_release)
        __atomic_store_n(&sync_halves(object)[0], 0, __ATOMIC_RELEASE);
    __atomic_store_n(&thread->is_releasing, false, __ATOMIC_RELEASE);
    return may_release;
}

static inline uint32_t sync_segment_of(uint32_t index)
{
    return 31 - (uint32_t)__builtin_clz(index);
}

/* The block that a sync word with the tag SYNC_BLOCK names. */
static inline SyncBlock *sync_block_at(uint32_t word)
{
    uint32_t index = word & SYNC_PAYLOAD_MASK;
    uint32_t segment = sync_segment_of(index);
    return &kiln_sync_segments[segment][index - (1U << segment)];
}

/* The object's block, made if need be. It lasts while the object is reachable. Never collects. */
SyncBlock *kiln_sync_block_of(KilnObject *object);
