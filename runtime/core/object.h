/* The parts of an object, by the layout in abi.h. */
#pragma once

#include "kiln/abi.h"

static inline uint32_t type_id_of(const KilnType *type)
{
    return (uint32_t)(type - kiln_types);
}

static inline uint32_t *sync_word(KilnObject *object)
{
    return (uint32_t *)((char *)object + KILN_SYNC_OFFSET(sizeof(void *)));
}

static inline uint32_t array_length(const KilnObject *array)
{
    return *(const uint32_t *)((const char *)array + KILN_LENGTH_OFFSET(sizeof(void *)));
}

static inline char *array_data(KilnObject *array)
{
    return (char *)array +
           KILN_ARRAY_DATA_OFFSET(sizeof(void *), (size_t)kiln_type_of(array)->rank);
}
