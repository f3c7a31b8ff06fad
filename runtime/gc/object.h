/* The collector's view of one object. A `storage` is the address of an object's first byte. */
#pragma once

#include "kiln/gc.h"
#include "runtime/gc/bitmap.h"

#define GC_INLINE static inline __attribute__((always_inline))

/* Flags in the type id, which exist only during a collection. A forwarded object's header holds
 * its new address: the high half beside the flag, and the low half in the sync word. */
#define GC_ID_FORWARDED 0x80000000U
#define GC_ID_STAYS 0x40000000U

enum { GC_POISON_BYTE = 0xDB };

static inline uintptr_t gc_storage_of(const KilnObject *object)
{
    return (uintptr_t)object - KILN_HEADER_BIAS(sizeof(void *));
}

static inline KilnObject *gc_object_at(uintptr_t storage)
{
    return (KilnObject *)(storage + KILN_HEADER_BIAS(sizeof(void *)));
}

static inline uint32_t *gc_id(const KilnObject *object)
{
    return (uint32_t *)object;
}

static inline uint32_t *gc_sync(const KilnObject *object)
{
    return (uint32_t *)((char *)object + KILN_SYNC_OFFSET((int)sizeof(void *)));
}

static inline uint32_t *gc_length(const KilnObject *object)
{
    return (uint32_t *)((char *)object + KILN_LENGTH_OFFSET(sizeof(void *)));
}

/* Cannot overflow, even where the result is too large for the address space. */
static inline uint64_t gc_storage_bytes(const KilnType *type, uint32_t length)
{
    uint64_t elements = (uint64_t)length * (type->flags & KILN_TYPE_ELEMENT_BYTES_MASK);
    return (type->instance_bytes + elements + KILN_OBJECT_ALIGNMENT - 1) &
           ~(uint64_t)(KILN_OBJECT_ALIGNMENT - 1);
}

static inline KilnObject *gc_forwardee(const KilnObject *object)
{
    uint64_t high = *gc_id(object) & ~GC_ID_FORWARDED;
    return (KilnObject *)(uintptr_t)((high << 32) | *gc_sync(object));
}

/* What tracing needs of an object. A loop keeps the last one, and so passes through a run of
 * objects of one class without waiting for their type. */
typedef struct GcShape {
    uint32_t id; /* 0 if it has elements, and so holds for one object only */
    size_t bytes;
    uintptr_t map;
} GcShape;

GC_INLINE GcShape gc_shape_of(const KilnObject *object)
{
    const KilnType *type = kiln_type_of(object);
    if (type->flags & KILN_TYPE_HAS_ELEMENTS)
        return (GcShape){0, kiln_object_bytes(object), type->reference_map};
    return (GcShape){*gc_id(object), type->instance_bytes, type->reference_map};
}

/* The size of an object that may have been flagged or forwarded. */
size_t gc_flagged_object_bytes(const KilnObject *object);

/* Copies the object to `storage`, and leaves its new address behind. */
GC_INLINE KilnObject *gc_move(KilnObject *object, uintptr_t storage, size_t bytes)
{
    char *to = (char *)storage;
    const char *from = (const char *)gc_storage_of(object);
    /* Overlapping copies serve the common sizes without a loop. */
    if (bytes - 16 <= 16) {
        __builtin_memcpy(to, from, 16);
        __builtin_memcpy(to + bytes - 16, from + bytes - 16, 16);
    } else if (bytes - 32 <= 32) {
        __builtin_memcpy(to, from, 32);
        __builtin_memcpy(to + bytes - 32, from + bytes - 32, 32);
    } else {
        __builtin_memcpy(to, from, bytes);
    }
    KilnObject *copy = gc_object_at(storage);
    *gc_id(object) = GC_ID_FORWARDED | (uint32_t)((uint64_t)(uintptr_t)copy >> 32);
    *gc_sync(object) = (uint32_t)(uintptr_t)copy;
    return copy;
}

/* ---- Reference slots ----
 *
 * Elements are visited from the last to the first, so that a stack gives them back in order. */

typedef void GcSlotVisitor(KilnObject **slot, void *context);

GC_INLINE void gc_visit_mapped(KilnObject **words, uintptr_t map, GcSlotVisitor *visit,
                               void *context)
{
    if (__builtin_expect(map & 1, 1)) {
        /* The addresses follow from branches, which are predicted, and do not wait for the map. */
        for (; (map >>= 1); words++)
            if (map & 1)
                visit(words, context);
        return;
    }
    for (const uint32_t *run = (const uint32_t *)map; run && run[1]; run += 2)
        for (uint32_t word = 0; word < run[1]; word++)
            visit(&words[run[0] + word], context);
}

static inline bool gc_is_reference_array(const KilnType *type)
{
    uint32_t elements = type->flags & (KILN_TYPE_HAS_ELEMENTS | KILN_TYPE_ELEMENT_BYTES_MASK);
    return elements == (KILN_TYPE_HAS_ELEMENTS | sizeof(void *)) && type->reference_map > 1;
}

static inline uintptr_t gc_array_data(const KilnObject *array, const KilnType *type)
{
    return (uintptr_t)array + KILN_ARRAY_DATA_OFFSET(sizeof(void *), type->rank);
}

/* Visits the elements from `first` up to `end` of an array whose elements hold references. */
GC_INLINE void gc_visit_elements(const KilnObject *array, const KilnType *type, size_t first,
                                 size_t end, GcSlotVisitor *visit, void *context)
{
    size_t stride = (type->flags & KILN_TYPE_ELEMENT_BYTES_MASK) / sizeof(void *);
    KilnObject **data = (KilnObject **)gc_array_data(array, type);
    if (stride == 1) {
#pragma clang loop unroll(disable)
        while (end > first)
            visit(&data[--end], context);
        return;
    }
    while (end > first)
        gc_visit_mapped(&data[--end * stride], type->reference_map, visit, context);
}

GC_INLINE void gc_visit_slots(const KilnObject *object, const KilnType *type, GcSlotVisitor *visit,
                              void *context)
{
    if (!(type->flags & KILN_TYPE_HAS_ELEMENTS))
        gc_visit_mapped((KilnObject **)object + 1, type->reference_map, visit, context);
    else if (type->reference_map > 1)
        gc_visit_elements(object, type, 0, *gc_length(object), visit, context);
}

/* gc_visit_slots out of line, for where speed matters less than size. */
void gc_for_each_slot(const KilnObject *object, GcSlotVisitor *visit, void *context);
/* The same for at least those slots that lie between two addresses. */
void gc_for_each_slot_near(const KilnObject *object, uintptr_t start, uintptr_t end,
                           GcSlotVisitor *visit, void *context);
