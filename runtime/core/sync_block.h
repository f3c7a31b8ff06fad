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

/* The block that a sync word with the tag SYNC_BLOCK names. */
SyncBlock *kiln_sync_block_at(uint32_t word);
/* The object's block, made if need be. It lasts while the object is reachable. Never collects. */
SyncBlock *kiln_sync_block_of(KilnObject *object);
