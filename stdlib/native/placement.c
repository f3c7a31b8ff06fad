/* The headers of objects that an allocator has placed. */
#include "kiln/gc.h"

void *kiln_placed_storage(KilnObject *object)
{
    return (char *)object - KILN_HEADER_BIAS(sizeof(void *));
}

KilnObject *kiln_placed_object(void *storage)
{
    return (KilnObject *)((char *)storage + KILN_HEADER_BIAS(sizeof(void *)));
}

bool kiln_needs_finalizer(const KilnObject *object)
{
    const uint32_t *sync =
        (const uint32_t *)((const char *)object + KILN_SYNC_OFFSET(sizeof(void *)));
    return (kiln_type_of(object)->flags & KILN_TYPE_HAS_FINALIZER) &&
           !(*sync & KILN_SYNC_NO_FINALIZE);
}
