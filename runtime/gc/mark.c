/* An object's first granule is marked when it is found, and the rest when it is scanned. The stack
 * holds objects to scan; the rest of a long array is the index of an element, tagged in its low
 * bit, above the array. If the stack is full, the object's block is flagged and searched later. */
#include "runtime/gc/mark.h"

#include "runtime/gc/blocks.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/old_space.h"
#include "runtime/gc/remembered.h"
#include "runtime/gc/roots.h"
#include "runtime/gc/sizing.h"
#include "runtime/gc/sweep.h"

enum {
    /* Objects wait in a queue of this length, while they are fetched from memory. */
    PREFETCH_DEPTH = 8,
    ARRAY_SLICE_BYTES = 2048,
    /* What scanning an object costs beyond its references, in bytes of them. */
    OBJECT_WORK_BYTES = 32,
};

static struct {
    KilnRange range; /* the old space in steps, else the whole heap */
    size_t work_bytes;
    bool has_overflowed;
} marking;

/* A copy of what the inner loop reads, which the compiler can keep in registers. */
typedef struct Marker {
    uintptr_t *top, *limit;
    KilnRange range;
    uintptr_t heap_start;
    GcBits *marks;
    bool may_move;
} Marker;

GC_INLINE Marker open_marker(void)
{
    return (Marker){gc_heap.mark_stack.top, gc_heap.mark_stack.limit,
                    marking.range,          gc_heap.all.start,
                    gc_heap.marks,          !gc_is_marking()};
}

__attribute__((noinline, cold)) static void defer(const KilnObject *object)
{
    gc_block((uintptr_t)object)->needs_scan = marking.has_overflowed = true;
}

GC_INLINE void mark(Marker *marker, KilnObject *object)
{
    size_t granule = ((uintptr_t)object - marker->heap_start) / KILN_OBJECT_ALIGNMENT;
    if (bitmap_test(marker->marks, granule))
        return;
    bitmap_set(marker->marks, granule);
    if (__builtin_expect(marker->top < marker->limit, 1))
        *marker->top++ = (uintptr_t)object;
    else
        defer(object);
}

static bool is_marked(const KilnObject *object)
{
    return bitmap_test(gc_heap.marks, gc_granule((uintptr_t)object));
}

static KilnObject *survivor(KilnObject *object)
{
    if (is_marked(object))
        return object;
    return *gc_id(object) & GC_ID_FORWARDED ? gc_forwardee(object) : NULL;
}

/* Moves an object out of an evacuating block, unless it is pinned or there is no room. */
__attribute__((noinline)) static KilnObject *evacuate(KilnObject *object)
{
    KilnObject *known = survivor(object);
    if (known)
        return known;
    size_t bytes = kiln_object_bytes(object);
    uintptr_t storage = gc_old_allocate_any(&gc_old.movable, bytes);
    if (!storage)
        return object;
    gc_heap.counters.moved_objects++;
    gc_block(storage)->birth = gc_block((uintptr_t)object)->birth;
    return gc_move(object, storage, bytes);
}

GC_INLINE void mark_slot(KilnObject **slot, void *context)
{
    Marker *marker = context;
    KilnObject *object = *slot;
    if (!gc_in_range(marker->range, object))
        return;
    if (marker->may_move) {
        if (gc_block((uintptr_t)object)->is_evacuating)
            *slot = object = evacuate(object);
        else if (gc_is_young(object))
            kiln_remember(slot); /* its object may have moved */
    }
    mark(marker, object);
}

static void mark_in_place(KilnObject *object)
{
    Marker marker = open_marker();
    mark(&marker, object);
    gc_heap.mark_stack.top = marker.top;
}

void gc_mark_shade(KilnObject *object)
{
    if (gc_in_range(gc_heap.old, object))
        mark_in_place(object);
}

static void pin(KilnObject *object)
{
    if (!is_marked(object) && gc_block((uintptr_t)object)->is_evacuating)
        gc_heap.counters.pinned_objects++;
    mark_in_place(object);
}

static KilnObject *trace(KilnObject *object)
{
    if (gc_block((uintptr_t)object)->is_evacuating)
        object = evacuate(object);
    mark_in_place(object);
    return object;
}

GC_INLINE void prefetch_mark(KilnObject **slot, void *context)
{
    const Marker *marker = context;
    size_t granule = ((uintptr_t)*slot - marker->heap_start) / KILN_OBJECT_ALIGNMENT;
    if (*slot)
        __builtin_prefetch(&marker->marks[granule / GC_WORD_BITS], 1);
}

/* Scans a slice of an array from element `first`, and leaves the rest on the stack. */
__attribute__((noinline)) static size_t scan_array(KilnObject *array, size_t first)
{
    Marker marker = open_marker();
    const KilnType *type = kiln_type_of(array);
    size_t element_bytes = type->flags & KILN_TYPE_ELEMENT_BYTES_MASK;
    size_t end = *gc_length(array);
    if ((end - first) * element_bytes > ARRAY_SLICE_BYTES && marker.top + 2 <= marker.limit) {
        end = first + 1 + (ARRAY_SLICE_BYTES / element_bytes);
        *marker.top++ = (uintptr_t)array;
        *marker.top++ = (end << 1) | 1;
    }
    gc_visit_elements(array, type, first, end, prefetch_mark, &marker);
    gc_visit_elements(array, type, first, end, mark_slot, &marker);
    gc_heap.mark_stack.top = marker.top;
    return (end - first) * element_bytes;
}

/* Returns the work done. */
GC_INLINE size_t scan(Marker *marker, KilnObject *object, GcShape *shape)
{
    if (*gc_id(object) != shape->id)
        *shape = gc_shape_of(object);
    size_t bytes = shape->bytes;
    size_t granule = ((uintptr_t)object - marker->heap_start) / KILN_OBJECT_ALIGNMENT;
    size_t count = bytes / KILN_OBJECT_ALIGNMENT, bit = granule % GC_WORD_BITS;
    if (__builtin_expect(bit + count <= GC_WORD_BITS, 1))
        marker->marks[granule / GC_WORD_BITS] |= GC_ALL_BITS >> (GC_WORD_BITS - count) << bit;
    else if (bytes < GC_LARGE_BYTES)
        bitmap_fill(marker->marks, granule, granule + count, GC_ALL_BITS);
    if (shape->id) {
        gc_visit_mapped((KilnObject **)object + 1, shape->map, mark_slot, marker);
        return bytes;
    }
    if (shape->map <= 1)
        return OBJECT_WORK_BYTES;
    gc_heap.mark_stack.top = marker->top;
    bytes = scan_array(object, 0);
    marker->top = gc_heap.mark_stack.top;
    return OBJECT_WORK_BYTES + bytes;
}

static void drain_stack(size_t budget_bytes)
{
    Marker marker = open_marker();
    const uintptr_t *base = gc_heap.mark_stack.base;
    KilnObject *queue[PREFETCH_DEPTH];
    GcShape shape = {0};
    size_t head = 0, tail = 0, work_bytes = 0;
    for (;;) {
        while (tail - head < PREFETCH_DEPTH && marker.top > base && work_bytes < budget_bytes) {
            uintptr_t entry = *--marker.top;
            if (__builtin_expect(entry & 1, 0)) {
                gc_heap.mark_stack.top = --marker.top;
                work_bytes += scan_array((KilnObject *)*marker.top, entry >> 1);
                marker.top = gc_heap.mark_stack.top;
                continue;
            }
            __builtin_prefetch((void *)entry);
            queue[tail++ % PREFETCH_DEPTH] = (KilnObject *)entry;
        }
        if (head == tail)
            break;
        work_bytes += scan(&marker, queue[head++ % PREFETCH_DEPTH], &shape);
    }
    gc_heap.mark_stack.top = marker.top;
    marking.work_bytes += work_bytes;
}

/* The stack is empty. */
static void scan_if_marked(KilnObject *object, void *context)
{
    (void)context;
    if (is_marked(object)) {
        *gc_heap.mark_stack.top++ = (uintptr_t)object;
        drain_stack(SIZE_MAX);
    }
}

void gc_mark_step(size_t budget_bytes)
{
    drain_stack(budget_bytes);
    while (gc_heap.mark_stack.top == gc_heap.mark_stack.base && marking.has_overflowed) {
        marking.has_overflowed = false;
        for (size_t index = 0; index < gc_blocks.end; index++) {
            if (gc_heap.blocks[index].needs_scan) {
                gc_heap.blocks[index].needs_scan = false;
                gc_for_each_in_block(gc_heap.starts, index, scan_if_marked, NULL);
            }
        }
    }
}

bool gc_mark_has_work(void)
{
    return gc_heap.mark_stack.top > gc_heap.mark_stack.base;
}

static void drain(void)
{
    gc_mark_step(SIZE_MAX);
}

static GcTracer trace_roots(KilnRange range)
{
    marking.range = range;
    GcTracer tracer = {range, false, pin, trace, survivor, drain};
    gc_trace_pins(&tracer);
    marking.work_bytes += gc_trace_roots(&tracer);
    return tracer;
}

static void finish(const GcTracer *tracer)
{
    gc_trace_weak(tracer);
    kiln_watched = kiln_young;
    gc_sweep();
    gc_remembered_forget_dead();
    gc_size_old_space(marking.work_bytes);
    marking.work_bytes = 0;
}

static void clear_marks(size_t index)
{
    __builtin_memset(gc_block_bits(gc_heap.marks, index), 0,
                     GC_BLOCK_BITMAP_WORDS * sizeof(GcBits));
    gc_heap.blocks[index].needs_scan = false;
}

void gc_mark_all(void)
{
    GcTracer tracer = trace_roots(gc_heap.all);
    drain();
    finish(&tracer);
    /* A resident's marks may reach into blocks where no object starts. */
    size_t end = gc_nursery.resident_count ? gc_block_index(gc_nursery.committed_end) : 0;
    gc_nursery_reset();
    for (size_t index = 0; index < end; index++)
        clear_marks(index);
}

static void shade_slot(KilnObject **slot, void *context)
{
    (void)context;
    gc_mark_shade(*slot);
}

static void shade_slots(KilnObject *object, void *context)
{
    gc_for_each_slot(object, shade_slot, context);
}

bool gc_mark_from_roots(size_t budget_bytes)
{
    kiln_watched = (KilnYoungRange){gc_heap.all.start, gc_heap.all.bytes};
    GcTracer tracer = trace_roots(gc_heap.old);
    gc_nursery_for_each(gc_heap.starts, shade_slots, NULL);
    gc_mark_step(budget_bytes);
    if (gc_mark_has_work())
        return false;
    finish(&tracer);
    return true;
}

void gc_mark_abandon(void)
{
    if (!gc_is_marking())
        return;
    kiln_watched = kiln_young;
    gc_heap.mark_stack.top = gc_heap.mark_stack.base;
    marking.has_overflowed = false;
    marking.work_bytes = 0;
    for (size_t index = gc_blocks.first; index < gc_blocks.end; index++)
        if (gc_heap.blocks[index].kind != GC_BLOCK_FREE)
            clear_marks(index);
}
