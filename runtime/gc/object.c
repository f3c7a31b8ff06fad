#include "runtime/gc/object.h"

size_t gc_flagged_object_bytes(const KilnObject *object)
{
    if (*gc_id(object) & GC_ID_FORWARDED)
        object = gc_forwardee(object);
    const KilnType *type = &kiln_types[*gc_id(object) & ~GC_ID_STAYS];
    if (type->flags & KILN_TYPE_HAS_ELEMENTS)
        return (size_t)gc_storage_bytes(type, *gc_length(object));
    return type->instance_bytes;
}

void gc_for_each_slot(const KilnObject *object, GcSlotVisitor *visit, void *context)
{
    gc_visit_slots(object, &kiln_types[*gc_id(object) & ~GC_ID_STAYS], visit, context);
}

void gc_for_each_slot_near(const KilnObject *object, uintptr_t start, uintptr_t end,
                           GcSlotVisitor *visit, void *context)
{
    const KilnType *type = kiln_type_of(object);
    if (!(type->flags & KILN_TYPE_HAS_ELEMENTS) || type->reference_map <= 1) {
        gc_for_each_slot(object, visit, context);
        return;
    }
    size_t element_bytes = type->flags & KILN_TYPE_ELEMENT_BYTES_MASK;
    uintptr_t data = gc_array_data(object, type);
    if (end <= data)
        return;
    size_t first = start > data ? (start - data) / element_bytes : 0;
    size_t past = ((end - data - 1) / element_bytes) + 1;
    gc_visit_elements(object, type, first, past < *gc_length(object) ? past : *gc_length(object),
                      visit, context);
}
