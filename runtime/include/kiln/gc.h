/* The collector. Call it only from an attached thread that a collection would wait for, never
 * from one that has left for native code.
 *
 * A function collects only if its comment says so. It then keeps its own object arguments alive,
 * but the caller's copies of them are stale afterwards. */
#pragma once

#include "kiln/fast_paths.h"

/* The sync word moves with its object. These bits are the collector's, and the rest are the
 * runtime's, which must keep these as they are and change its own atomically. A clone starts with
 * the sync word that allocation gave it. */
#define KILN_SYNC_PINNED 0x80000000U /* was moved to the fixed space for a long pin */
#define KILN_SYNC_NO_FINALIZE 0x40000000U
#define KILN_SYNC_GC_BITS 0xC0000000U

/* ---- What the runtime defines for the collector ---- */

/* A root may be null or point outside the heap, whatever its kind. */
typedef enum KilnRootKind {
    KILN_ROOT_OBJECT,   /* known to hold a reference */
    KILN_ROOT_INTERIOR, /* may point anywhere into its object */
    KILN_ROOT_PINNED,   /* the same, and the object must not move */
} KilnRootKind;

/* Has updated the slot when it returns. Visiting a slot twice is harmless. */
typedef void KilnRootVisitor(void **slot, KilnRootKind kind);

/* Visits the stacks, registers and thread statics of all threads, and the runtime's own
 * references; not kiln_static_roots. Called several times in one collection. */
void kiln_visit_roots(KilnRootVisitor *visit);
/* Returns when every other attached thread is at a safepoint or in native code. If another thread
 * is stopping the world, the caller first stands at a safepoint until that is over. */
void kiln_stop_world(void);
void kiln_resume_world(void);

/* ---- Life cycle ---- */

/* Reads the KILN_GC_* switches and reserves the heap. Attaches no thread. */
void kiln_gc_start(void);
/* Prints the statistics and ends the trace, if they were asked for. */
void kiln_gc_finish(void);
/* For the calling thread, whose state the collector keeps in thread-local storage. */
void kiln_gc_attach_thread(void);
void kiln_gc_detach_thread(void);

/* ---- Allocation ---- */

typedef enum KilnSpace {
    KILN_SPACE_DEFAULT,
    KILN_SPACE_FIXED, /* never moves, and is still collected */
} KilnSpace;

/* A zeroed object with its type id, registered for finalization if its type has a finalizer, or
 * NULL if memory has run out. `length` is the number of elements, at most KILN_MAX_ARRAY_LENGTH,
 * and is stored; it is 0 for a type without elements. Refills kiln_allocator. May collect. */
KilnObject *kiln_gc_allocate(uint32_t type_id, uint32_t length, KilnSpace space);

/* The size of an object's storage, header included. */
static inline size_t kiln_object_bytes(const KilnObject *object)
{
    const KilnType *type = kiln_type_of(object);
    if (!(type->flags & KILN_TYPE_HAS_ELEMENTS))
        return type->instance_bytes;
    size_t length = *(const uint32_t *)((const char *)object + KILN_LENGTH_OFFSET(sizeof(void *)));
    size_t bytes = type->instance_bytes + (length * (type->flags & KILN_TYPE_ELEMENT_BYTES_MASK));
    return (bytes + KILN_OBJECT_ALIGNMENT - 1) & ~(size_t)(KILN_OBJECT_ALIGNMENT - 1);
}

/* ---- Barriers for C ---- */

static inline void kiln_gc_store(KilnObject **slot, KilnObject *value)
{
    *slot = value;
    if ((uintptr_t)value - kiln_watched.start < kiln_watched.bytes &&
        (uintptr_t)slot - kiln_young.start >= kiln_young.bytes)
        kiln_remember(slot);
}

/* Call after writing references, perhaps among other data, anywhere within one object or outside
 * the heap, and before the next safepoint. */
void kiln_gc_remember_range(void *start, size_t bytes);
/* memmove that never tears a reference, followed by kiln_gc_remember_range. */
void kiln_gc_move_range(void *to, const void *from, size_t bytes);

/* ---- Handles ----
 *
 * A handle is the address of a slot, which its user may read directly. Its two low bits are 0. */

/* The first four have the values of GCHandleType. */
typedef enum KilnHandleKind {
    KILN_HANDLE_WEAK,
    KILN_HANDLE_WEAK_TRACKING, /* cleared only after finalization */
    KILN_HANDLE_STRONG,
    KILN_HANDLE_PINNED,
    KILN_HANDLE_DEPENDENT, /* handle[0] is the weak target, which keeps handle[1] alive */
} KilnHandleKind;

/* NULL if memory has run out. */
KilnObject **kiln_gc_handle_create(KilnHandleKind kind, KilnObject *target);
/* The same with KILN_HANDLE_PINNED, but first moves a young object out of the nursery if that
 * pays. May collect. */
KilnObject **kiln_gc_handle_create_pinned(KilnObject *target);
void kiln_gc_handle_destroy(KilnObject **handle);
void kiln_gc_handle_set(KilnObject **handle, KilnObject *target);
void kiln_gc_handle_set_dependent(KilnObject **handle, KilnObject *dependent);
/* Returns the old target. */
KilnObject *kiln_gc_handle_compare_exchange(KilnObject **handle, KilnObject *target,
                                            KilnObject *expected);

/* ---- Finalization ---- */

bool kiln_gc_has_finalizable(void);
/* The next unreachable object whose finalizer must be run, or NULL. */
KilnObject *kiln_gc_take_finalizable(void);
void kiln_gc_suppress_finalize(KilnObject *object);
/* False if memory has run out. */
bool kiln_gc_reregister_for_finalize(KilnObject *object);

/* ---- Locks: they nest, keep the object alive and hold it still ---- */

/* False if memory has run out. May collect. */
bool kiln_gc_lock(KilnObject *object);
/* False if the object was not locked. */
bool kiln_gc_unlock(KilnObject *object);
bool kiln_gc_is_locked(const KilnObject *object);
/* Whether it can never move: it is in the fixed space, large, placed or in the image. */
bool kiln_gc_is_fixed(const KilnObject *object);

/* ---- Objects in memory that an allocator provides ----
 *
 * The collector never moves, frees or finalizes them; their references are roots. */

/* Makes a zeroed object of a type without elements in `storage`, which is outside the heap,
 * aligned to KILN_OBJECT_ALIGNMENT and instance_bytes long. NULL if memory has run out. */
KilnObject *kiln_gc_place(void *storage, uint32_t type_id);
/* Ends its life. False if it is not a placed object. With KILN_GC_VERIFY, a reachable reference to
 * it is reported, until its storage holds another object. */
bool kiln_gc_unplace(KilnObject *object);
bool kiln_gc_is_placed(const KilnObject *object);

/* ---- The GC class ---- */

enum { KILN_MAX_GENERATION = 2 };

/* Generation 0 is the nursery; any other means the whole heap, and compacts it. Collects. */
void kiln_gc_collect(int32_t generation);
/* Until that many more bytes have been allocated, collects only if asked or if memory runs out. */
void kiln_gc_postpone(uint64_t bytes);
/* 0 if young, 1 if the object has lived through one collection only, else 2. */
int32_t kiln_gc_generation(const KilnObject *object);

typedef struct KilnGcCounters {
    uint64_t minor_collections, major_collections; /* a collection is one or the other */
    uint64_t moved_objects, pinned_objects;
    uint64_t total_pause_ns, max_pause_ns;
    uint64_t allocated_bytes, thread_allocated_bytes; /* since the start */
    uint64_t used_bytes;                              /* by objects not known to be dead */
    uint64_t committed_bytes, peak_committed_bytes, limit_bytes;
} KilnGcCounters;

void kiln_gc_read_counters(KilnGcCounters *counters);
