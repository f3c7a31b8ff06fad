/* Open addressing with linear probing, at most half full. */
#include "runtime/gc/address_map.h"

#include "runtime/platform/libc.h"

static size_t home_of(const GcAddressMap *map, uintptr_t key)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return (size_t)((key * golden_ratio) >> 32) & (map->capacity - 1);
}

/* The key's entry, or the empty one where it belongs. */
static GcMapEntry *probe(const GcAddressMap *map, uintptr_t key)
{
    size_t index = home_of(map, key);
    while (map->entries[index].key && map->entries[index].key != key)
        index = (index + 1) & (map->capacity - 1);
    return &map->entries[index];
}

GcMapEntry *gc_map_find(const GcAddressMap *map, uintptr_t key)
{
    GcMapEntry *entry = map->count ? probe(map, key) : NULL;
    return entry && entry->key ? entry : NULL;
}

static bool grow(GcAddressMap *map)
{
    GcAddressMap grown = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 16};
    grown.entries = calloc(grown.capacity, sizeof(GcMapEntry));
    if (!grown.entries)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key)
            *probe(&grown, map->entries[i].key) = map->entries[i];
    free(map->entries);
    *map = grown;
    return true;
}

GcMapEntry *gc_map_add(GcAddressMap *map, uintptr_t key)
{
    if (2 * map->count >= map->capacity && !grow(map))
        return NULL;
    GcMapEntry *entry = probe(map, key);
    map->count += !entry->key;
    entry->key = key;
    return entry;
}

void gc_map_remove(GcAddressMap *map, GcMapEntry *entry)
{
    size_t mask = map->capacity - 1;
    size_t gap = entry - map->entries;
    /* Later entries move up, unless the gap lies before their home. */
    for (size_t i = (gap + 1) & mask; map->entries[i].key; i = (i + 1) & mask) {
        if (((i - home_of(map, map->entries[i].key)) & mask) >= ((i - gap) & mask)) {
            map->entries[gap] = map->entries[i];
            gap = i;
        }
    }
    map->entries[gap] = (GcMapEntry){0};
    map->count--;
}
