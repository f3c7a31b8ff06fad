/* Objects in memory that an allocator provides. They are recorded by zone: an aligned piece of the
 * address space, as long as a block. A minor collection scans only the zones near which the write
 * barrier has seen a store. */
#include "runtime/gc/address_map.h"
#include "runtime/gc/remembered.h"
#include "runtime/gc/roots.h"
#include "runtime/platform/libc.h"

typedef struct Zone {
    uintptr_t start, reach; /* no object that starts here goes beyond `reach` */
    size_t count;
    bool is_dirty;
    GcBits starts[GC_BLOCK_BITMAP_WORDS];
    GcBits freed[GC_BLOCK_BITMAP_WORDS]; /* only when verifying */
} Zone;

static GcAddressMap zones;
/* Spares an allocator that places and frees one object a zone for each. */
static Zone *spare_zone;

static uintptr_t zone_key(uintptr_t address)
{
    return address | (GC_BLOCK_BYTES - 1);
}

static size_t granule_in_zone(uintptr_t address)
{
    return address % GC_BLOCK_BYTES / KILN_OBJECT_ALIGNMENT;
}

static Zone *find_zone(uintptr_t address)
{
    const GcMapEntry *entry = gc_map_find(&zones, zone_key(address));
    return entry ? (Zone *)entry->value : NULL;
}

static void for_each_in_zone(const Zone *zone, GcObjectVisitor *visit, void *context)
{
    size_t granule = 0;
    while ((granule = bitmap_skip(zone->starts, granule, GC_BLOCK_GRANULES, 0)) < GC_BLOCK_GRANULES)
        visit(gc_object_at(zone->start + (granule++ * KILN_OBJECT_ALIGNMENT)), context);
}

static void trace_slot(KilnObject **slot, void *tracer)
{
    gc_trace_slot(tracer, slot);
    if (gc_is_young(*slot))
        kiln_remember(slot);
}

static void trace_object(KilnObject *object, void *tracer)
{
    gc_for_each_slot(object, trace_slot, tracer);
}

static void take_dirty_flags(void)
{
    for (size_t i = 0; i < zones.capacity; i++) {
        Zone *zone = (Zone *)zones.entries[i].value;
        for (uintptr_t at = zone ? zone->start : 0; zone && at < zone->reach; at += GC_BLOCK_BYTES)
            zone->is_dirty |= *gc_outside_flag(at);
    }
    __builtin_memset(gc_stored_outside, 0, sizeof gc_stored_outside);
}

static void trace_placed(const GcTracer *tracer)
{
    if (tracer->is_minor)
        take_dirty_flags();
    for (size_t i = 0; i < zones.capacity; i++) {
        Zone *zone = (Zone *)zones.entries[i].value;
        if (zone && (zone->is_dirty || !tracer->is_minor)) {
            zone->is_dirty = false;
            for_each_in_zone(zone, trace_object, (void *)tracer);
        }
    }
}

static void for_each_placed(GcObjectVisitor *visit)
{
    for (size_t i = 0; i < zones.capacity; i++)
        if (zones.entries[i].value)
            for_each_in_zone((Zone *)zones.entries[i].value, visit, NULL);
}

static bool was_freed(const void *address)
{
    uintptr_t storage = gc_storage_of(address);
    const Zone *zone = find_zone(storage);
    return zone && storage % KILN_OBJECT_ALIGNMENT == 0 &&
           bitmap_test(zone->freed, granule_in_zone(storage));
}

static Zone *add_zone(uintptr_t address)
{
    Zone *zone = spare_zone ? spare_zone : calloc(1, sizeof *zone);
    GcMapEntry *entry = zone ? gc_map_add(&zones, zone_key(address)) : NULL;
    spare_zone = entry ? NULL : zone;
    if (!entry)
        return NULL;
    entry->value = (uintptr_t)zone;
    zone->start = zone->reach = address - (address % GC_BLOCK_BYTES);
    gc_parts.trace_placed = trace_placed;
    gc_parts.for_each_placed = for_each_placed;
    gc_parts.was_freed = was_freed;
    return zone;
}

static void forget_freed(uintptr_t start, size_t bytes)
{
    for (uintptr_t at = start; at < start + bytes; at += KILN_OBJECT_ALIGNMENT) {
        Zone *zone = find_zone(at);
        if (zone)
            bitmap_clear(zone->freed, granule_in_zone(at));
    }
}

KilnObject *kiln_gc_place(void *storage, uint32_t type_id)
{
    uintptr_t address = (uintptr_t)storage;
    size_t bytes = kiln_types[type_id].instance_bytes;
    if (gc_in_range(gc_heap.all, storage) || address % KILN_OBJECT_ALIGNMENT)
        kiln_platform_panic("an allocator must give aligned memory outside the collected heap");
    __builtin_memset(storage, 0, bytes);
    *gc_id(gc_object_at(address)) = type_id;

    gc_lock();
    Zone *zone = find_zone(address);
    if (zone || (zone = add_zone(address))) {
        zone->count += !bitmap_test(zone->starts, granule_in_zone(address));
        zone->reach = gc_max(zone->reach, address + bytes);
        bitmap_set(zone->starts, granule_in_zone(address));
        if (gc_heap.settings.verifies)
            forget_freed(address, bytes);
    }
    gc_unlock();
    return zone ? gc_object_at(address) : NULL;
}

/* The zone of a placed object, or NULL. */
static Zone *zone_holding(const KilnObject *object)
{
    Zone *zone = find_zone(gc_storage_of(object));
    return zone && bitmap_test(zone->starts, granule_in_zone(gc_storage_of(object))) ? zone : NULL;
}

bool kiln_gc_unplace(KilnObject *object)
{
    uintptr_t storage = gc_storage_of(object);
    gc_lock();
    Zone *zone = zone_holding(object);
    bool was_placed = zone;
    if (zone) {
        bitmap_clear(zone->starts, granule_in_zone(storage));
        zone->count--;
        if (gc_heap.settings.verifies) {
            bitmap_set(zone->freed, granule_in_zone(storage));
        } else if (!zone->count) {
            gc_map_remove(&zones, gc_map_find(&zones, zone_key(storage)));
            free(spare_zone);
            spare_zone = zone;
        }
    }
    gc_unlock();
    return was_placed;
}

bool kiln_gc_is_placed(const KilnObject *object)
{
    gc_lock();
    bool is_placed = zone_holding(object);
    gc_unlock();
    return is_placed;
}
