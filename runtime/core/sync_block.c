/* The table of sync blocks, and hash codes. */
#include "runtime/core/sync_block.h"

#include "kiln/platform.h"
#include "runtime/platform/libc.h"

enum { FIRST_INDEX = 64 };

SyncBlock *kiln_sync_segments[SYNC_SEGMENT_COUNT];
bool kiln_is_inflating;

static struct {
    KilnLock lock;
    uint32_t end;        /* of the indexes so far */
    uint32_t first_free; /* 0 for none */
} table = {.end = FIRST_INDEX};

static void release_block(uint32_t index)
{
    SyncBlock *block = sync_block_at(index);
    if (block->handle)
        kiln_gc_handle_destroy(block->handle);
    *block = (SyncBlock){.next_free = table.first_free};
    table.first_free = index;
}

/* Frees the blocks of dead objects, and doubles the table unless that was a good part of it. */
static void find_free_blocks(void)
{
    uint32_t freed = 0;
    for (uint32_t index = FIRST_INDEX; index < table.end; index++) {
        if (!*sync_block_at(index)->handle) {
            release_block(index);
            freed++;
        }
    }
    uint32_t segment = sync_segment_of(table.end);
    if (freed > table.end / 4 || segment == SYNC_SEGMENT_COUNT)
        return;
    kiln_sync_segments[segment] = calloc(table.end, sizeof(SyncBlock));
    if (!kiln_sync_segments[segment])
        return;
    for (uint32_t index = 2 * table.end; index-- > table.end;)
        release_block(index);
    table.end *= 2;
}

static uint32_t take_block(KilnObject *object)
{
    if (!table.first_free)
        find_free_blocks();
    uint32_t index = table.first_free;
    KilnObject **handle = index ? kiln_gc_handle_create(KILN_HANDLE_WEAK_TRACKING, object) : NULL;
    if (!handle)
        kiln_platform_panic("out of memory for an object's lock");
    SyncBlock *block = sync_block_at(index);
    table.first_free = block->next_free;
    block->handle = handle;
    return index;
}

static void wait_for_release(KilnThread *owner)
{
    while (__atomic_load_n(&owner->is_releasing, __ATOMIC_ACQUIRE))
        kiln_platform_yield();
}

static uint32_t thin_lock_in(uint32_t word)
{
    return (word & SYNC_HASH) ? 0 : word & SYNC_PAYLOAD_MASK;
}

/* The word, once nobody can change it by a plain store: see sync_try_release. */
static uint32_t load_steady_word(KilnObject *object)
{
    uint32_t word = sync_load(object);
    uint32_t owner = thin_lock_in(word) & MAX_THREAD_ID;
    if (!owner || owner == kiln_thread->id || kiln_is_inflating || !kiln_has_several_threads)
        return word;
    __atomic_store_n(&kiln_is_inflating, true, __ATOMIC_RELAXED);
    kiln_platform_fence_all_threads();
    kiln_thread_apply(thin_lock_in(sync_load(object)) & MAX_THREAD_ID, wait_for_release);
    return sync_load(object);
}

/* Moves what the word holds into the block. The lock's owner may change the word meanwhile. */
static void install_block(KilnObject *object, uint32_t index)
{
    SyncBlock *block = sync_block_at(index);
    uint32_t word;
    do {
        word = load_steady_word(object);
        uint32_t thin_lock = thin_lock_in(word);
        block->hash = (word & SYNC_HASH) ? word & SYNC_PAYLOAD_MASK : 0;
        block->lock.word = thin_lock ? KILN_LOCK_HELD : KILN_LOCK_FREE;
        block->owner = thin_lock & MAX_THREAD_ID;
        block->reentries = thin_lock / SYNC_ONE_REENTRY;
    } while (!sync_replace(object, word, SYNC_BLOCK | index));
    __atomic_store_n(&kiln_is_inflating, false, __ATOMIC_RELEASE);
}

SyncBlock *kiln_sync_block_of(KilnObject *object)
{
    if (!(sync_load(object) & SYNC_BLOCK)) {
        kiln_lock(&table.lock);
        if (!(sync_load(object) & SYNC_BLOCK))
            install_block(object, take_block(object));
        kiln_unlock(&table.lock);
    }
    return sync_block_at(sync_load(object));
}

/* ---- Hash codes ---- */

/* A Weyl sequence of the thread's own, mixed. */
static uint32_t new_hash(void)
{
    KilnThread *thread = kiln_thread;
    thread->hash_seed += 0x9E3779B9U;
    uint32_t hash = thread->hash_seed ^ (thread->id * 0x7FEB352DU);
    hash = (hash ^ (hash >> 16)) * 0x85EBCA6BU;
    hash = (hash ^ (hash >> 13)) & SYNC_PAYLOAD_MASK;
    return hash ? hash : 1;
}

int32_t kiln_hash_code_peek(KilnObject *object)
{
    uint32_t word = object ? sync_load(object) : 0;
    if (word & SYNC_HASH)
        return (int32_t)(word & SYNC_PAYLOAD_MASK);
    if (word & SYNC_BLOCK)
        return (int32_t)__atomic_load_n(&sync_block_at(word)->hash, __ATOMIC_RELAXED);
    return 0;
}

__attribute__((noinline)) static int32_t assign_hash(KilnObject *object)
{
    uint32_t hash = new_hash();
    uint32_t word = sync_load(object);
    if ((word & ~KILN_SYNC_GC_BITS) == 0 && sync_replace(object, word, SYNC_HASH | hash))
        return (int32_t)hash;
    uint32_t known = 0;
    bool is_first = __atomic_compare_exchange_n(&kiln_sync_block_of(object)->hash, &known, hash,
                                                false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return (int32_t)(is_first ? hash : known);
}

int32_t kiln_hash_code(KilnObject *object)
{
    int32_t hash = kiln_hash_code_peek(object);
    return hash || !object ? hash : assign_hash(object);
}
