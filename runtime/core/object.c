/* Casts, allocation and copying. */
#include "runtime/core/object.h"

#include "kiln/gc.h"
#include "runtime/core/finalizer.h"
#include "runtime/core/startup.h"
#include "runtime/core/thread.h"

int32_t kiln_is_assignable(const KilnType *from, const KilnType *to)
{
    uint32_t target = type_id_of(to);
    if (from == to || (from > to && type_id_of(from) <= to->last_subclass))
        return true;
    const uint32_t *other = from->info ? from->info->other_supertypes : NULL;
    if (!other)
        return false;
    while (*other != 0 && *other < target)
        other++;
    return *other == target;
}

int32_t kiln_is_instance(const KilnObject *object, const KilnType *type)
{
    return object && kiln_is_assignable(kiln_type_of(object), type);
}

int32_t kiln_can_store(const KilnObject *array, const KilnObject *value)
{
    return !value || kiln_is_assignable(kiln_type_of(value), kiln_type_of(array)->element);
}

static KilnObject *allocate(uint32_t type_id, uint32_t length)
{
    KilnObject *object = length <= KILN_MAX_ARRAY_LENGTH
                             ? kiln_gc_allocate(type_id, length, KILN_SPACE_DEFAULT)
                             : NULL;
    if (!object)
        kiln_raise(kiln_out_of_memory);
    return object;
}

KilnObject *kiln_new_slow(uint32_t type_id, uint32_t length)
{
    /* A thread that allocates need not wait for its next poll to let another collect. */
    kiln_stand_at_safepoint();
    kiln_finalizers_poll();
    return allocate(type_id, length);
}

KilnObject *kiln_allocate(const KilnType *type, uint32_t length)
{
    return allocate(type_id_of(type), length);
}

static void copy_contents(void *to, const void *from, size_t size_bytes, const KilnType *type)
{
    if (type->flags & KILN_TYPE_HAS_REFERENCES)
        kiln_gc_move_range(to, from, size_bytes);
    else
        __builtin_memmove(to, from, size_bytes);
}

KilnObject *kiln_clone(KilnObject *object)
{
    const KilnType *type = kiln_type_of(object);
    KilnRoot original;
    kiln_root_push(&original, object);
    KilnObject *copy =
        kiln_allocate(type, (type->flags & KILN_TYPE_HAS_ELEMENTS) ? array_length(object) : 0);
    object = kiln_root_pop(&original);
    size_t fields = KILN_FIELDS_OFFSET(sizeof(void *));
    copy_contents((char *)copy + fields, (char *)object + fields,
                  kiln_object_bytes(object) - KILN_HEADER_BYTES, type);
    return copy;
}

void kiln_array_copy(KilnObject *from, uint32_t from_index, KilnObject *to, uint32_t to_index,
                     uint32_t count)
{
    const KilnType *type = kiln_type_of(to);
    size_t element_bytes = type->flags & KILN_TYPE_ELEMENT_BYTES_MASK;
    copy_contents(array_data(to) + (to_index * element_bytes),
                  array_data(from) + (from_index * element_bytes), count * element_bytes, type);
}
