/* The collector's life cycle, and allocation where the inline path cannot serve. */
#include "runtime/gc/blocks.h"
#include "runtime/gc/collect.h"
#include "runtime/gc/finalize.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/old_space.h"
#include "runtime/gc/remembered.h"
#include "runtime/gc/sizing.h"
#include "runtime/gc/stats.h"

void kiln_gc_start(void)
{
    gc_heap_create();
    gc_blocks_start();
    gc_old_reset();
    gc_nursery_start();
    gc_sizing_start();
    gc_stats_start();
}

void kiln_gc_attach_thread(void)
{
    gc_lock();
    gc_thread = (GcThread){.next = gc_heap.threads,
                           .allocator = &kiln_allocator,
                           .stack_top = (uintptr_t)__builtin_frame_address(0)};
    gc_heap.threads = &gc_thread;
    gc_unlock();
}

void kiln_gc_detach_thread(void)
{
    gc_lock();
    gc_nursery_retire(&gc_thread);
    GcThread **link = &gc_heap.threads;
    while (*link != &gc_thread)
        link = &(*link)->next;
    *link = gc_thread.next;
    gc_unlock();
}

typedef struct Request {
    uint32_t type_id, length;
    size_t bytes;
    KilnSpace space;
    uintptr_t storage;
    KilnRange chunk; /* of the nursery, still to be zeroed */
} Request;

static bool take_young(Request *request)
{
    if (kiln_allocator.limit - kiln_allocator.next < request->bytes) {
        request->chunk = gc_nursery_refill(request->bytes);
        if (!request->chunk.bytes)
            return false;
    }
    request->storage = kiln_allocator.next;
    kiln_allocator.next += request->bytes;
    return true;
}

static bool take_old(Request *request)
{
    GcOldAllocator *allocator =
        request->space == KILN_SPACE_FIXED ? &gc_old.fixed : &gc_old.movable;
    request->storage = gc_old_allocate_any(allocator, request->bytes);
    if (!request->storage)
        return false;
    gc_thread.allocated_bytes += request->bytes;
    gc_heap.counters.allocated_bytes += request->bytes;
    return true;
}

/* Finds storage without collecting. A small object is born old only as a last resort. */
static bool take_storage(Request *request, bool is_last_resort)
{
    bool has_finalizer = kiln_types[request->type_id].flags & KILN_TYPE_HAS_FINALIZER;
    if (has_finalizer && !gc_finalize_reserve())
        return false;
    bool may_be_young =
        request->space == KILN_SPACE_DEFAULT && request->bytes < gc_sizes.born_old_bytes;
    bool may_be_old = !may_be_young || is_last_resort || request->bytes > GC_BARRIER_FREE_BYTES;
    if (!(may_be_young && take_young(request)) && !(may_be_old && take_old(request)))
        return false;
    if (has_finalizer)
        gc_finalize_register(gc_object_at(request->storage));
    return true;
}

/* Comes after the lock is released, but before this thread's next safepoint. */
static KilnObject *initialize(const Request *request)
{
    KilnObject *object = gc_object_at(request->storage);
    if (!gc_is_young(object))
        gc_old_zero(request->storage, request->bytes);
    else if (request->chunk.bytes)
        __builtin_memset((void *)request->chunk.start, 0, request->chunk.bytes);
    *gc_id(object) = request->type_id;
    if (request->length)
        *gc_length(object) = request->length;
    /* Compiled code takes it for young. */
    if (!gc_is_young(object) && request->bytes <= GC_BARRIER_FREE_BYTES)
        gc_for_each_slot(object, gc_remember_slot, NULL);
    return object;
}

static bool collect_and_take_storage(Request *request)
{
    if (!gc_do_due_work())
        return false;
    if (take_storage(request, false))
        return true;
    for (GcEffort effort = GC_EFFORT_MINOR; effort <= GC_EFFORT_UTMOST; effort++) {
        if (!gc_make_room(effort))
            return false;
        if (take_storage(request, true))
            return true;
    }
    return false;
}

/* As compiled code allocates: with no lock. */
static bool fits_own_chunk(const Request *request)
{
    return request->space == KILN_SPACE_DEFAULT &&
           request->bytes <= kiln_allocator.limit - kiln_allocator.next &&
           !(kiln_types[request->type_id].flags & KILN_TYPE_HAS_FINALIZER);
}

KilnObject *kiln_gc_allocate(uint32_t type_id, uint32_t length, KilnSpace space)
{
    uint64_t bytes = gc_storage_bytes(&kiln_types[type_id], length);
    if (bytes > gc_heap.settings.limit_bytes)
        return NULL;
    Request request = {
        .type_id = type_id, .length = length, .bytes = (size_t)bytes, .space = space};

    if (fits_own_chunk(&request) && take_young(&request))
        return initialize(&request);

    gc_lock();
    bool is_postponed = gc_heap.counters.allocated_bytes < gc_heap.postponed_until_bytes;
    bool has_storage = (is_postponed || !gc_is_pause_due()) && take_storage(&request, is_postponed);
    gc_unlock();
    if (has_storage)
        return initialize(&request);

    kiln_stop_world();
    gc_thread.held = collect_and_take_storage(&request) ? initialize(&request) : NULL;
    kiln_resume_world();
    KilnObject *object = gc_thread.held;
    gc_thread.held = NULL;
    return object;
}

void kiln_gc_postpone(uint64_t bytes)
{
    gc_lock();
    gc_heap.postponed_until_bytes = gc_heap.counters.allocated_bytes + bytes;
    gc_unlock();
}
