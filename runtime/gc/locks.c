/* A locked object does not move, so its address is the key to its count. */
#include "runtime/gc/address_map.h"
#include "runtime/gc/collect.h"
#include "runtime/gc/roots.h"

static GcAddressMap counts;
static size_t young_count;

static void pin_locks(const GcTracer *tracer)
{
    if (tracer->is_minor && !young_count)
        return;
    for (size_t i = 0; i < counts.capacity; i++) {
        KilnObject *object = (KilnObject *)counts.entries[i].key;
        if (gc_in_range(tracer->range, object))
            tracer->pin(object);
    }
}

bool kiln_gc_lock(KilnObject *object)
{
    if (!kiln_gc_is_locked(object))
        object = gc_prepare_long_pin(object);
    gc_lock();
    gc_parts.pin_locks = pin_locks;
    GcMapEntry *entry = gc_map_add(&counts, (uintptr_t)object);
    if (entry && entry->value++ == 0)
        young_count += gc_is_young(object);
    gc_unlock();
    return entry;
}

bool kiln_gc_unlock(KilnObject *object)
{
    gc_lock();
    GcMapEntry *entry = gc_map_find(&counts, (uintptr_t)object);
    if (entry && --entry->value == 0) {
        young_count -= gc_is_young(object);
        gc_map_remove(&counts, entry);
    }
    gc_unlock();
    return entry;
}

bool kiln_gc_is_locked(const KilnObject *object)
{
    gc_lock();
    bool is_locked = gc_map_find(&counts, (uintptr_t)object);
    gc_unlock();
    return is_locked;
}

bool kiln_gc_is_fixed(const KilnObject *object)
{
    if (!gc_in_range(gc_heap.all, object))
        return true;
    /* Whether a long pin moved its object to the fixed space is chance, and must not show. */
    return gc_block((uintptr_t)object)->kind >= GC_BLOCK_FIXED &&
           !(*gc_sync(object) & KILN_SYNC_PINNED);
}
