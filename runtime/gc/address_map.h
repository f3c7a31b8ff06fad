/* A hash table from addresses other than 0 to words. It starts out as all zeroes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct GcMapEntry {
    uintptr_t key, value; /* the key is 0 if the entry is empty */
} GcMapEntry;

typedef struct GcAddressMap {
    GcMapEntry *entries;
    size_t count, capacity;
} GcAddressMap;

GcMapEntry *gc_map_find(const GcAddressMap *map, uintptr_t key);
/* Finds the entry, or adds it with the value 0. NULL if memory has run out. */
GcMapEntry *gc_map_add(GcAddressMap *map, uintptr_t key);
void gc_map_remove(GcAddressMap *map, GcMapEntry *entry);
