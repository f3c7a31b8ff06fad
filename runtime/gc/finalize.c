/* One array holds first the queue, then the old objects, then those that may be young. An object
 * changes its part by swaps, so a collection needs no memory. The queue is served from its end, and
 * starts with the critical finalizers, which run after all others. */
#include "runtime/gc/finalize.h"

#include "runtime/platform/libc.h"

static struct {
    KilnObject **objects;
    size_t critical_end, queue_end, old_end, count, capacity;
} table;

bool gc_finalize_reserve(void)
{
    if (table.count < table.capacity)
        return true;
    size_t capacity = gc_max(2 * table.capacity, 64);
    KilnObject **objects = realloc(table.objects, capacity * sizeof *objects);
    if (!objects)
        return false;
    table.objects = objects;
    table.capacity = capacity;
    return true;
}

void gc_finalize_register(KilnObject *object)
{
    table.objects[table.count++] = object;
}

static void swap(size_t a, size_t b)
{
    KilnObject *object = table.objects[a];
    table.objects[a] = table.objects[b];
    table.objects[b] = object;
}

/* Clears the flag that GC.SuppressFinalize sets, and returns whether it was set. */
static bool take_suppression(KilnObject *object)
{
    return (*gc_sync(object) & KILN_SYNC_NO_FINALIZE) &&
           __atomic_fetch_and(gc_sync(object), ~KILN_SYNC_NO_FINALIZE, __ATOMIC_RELAXED);
}

void gc_finalize_trace_queue(const GcTracer *tracer)
{
    for (size_t i = 0; i < table.queue_end; i++)
        gc_trace_slot(tracer, &table.objects[i]);
}

/* Of the objects that were queued from `first` on. */
static void put_critical_ones_last(size_t first)
{
    table.critical_end = gc_min(table.critical_end, first);
    for (size_t i = first; i < table.queue_end; i++) {
        if (kiln_type_of(table.objects[i])->flags & KILN_TYPE_CRITICAL_FINALIZER)
            swap(i, table.critical_end++);
    }
}

bool gc_finalize_queue_dead(const GcTracer *tracer)
{
    size_t queued_before = table.queue_end;
    if (!tracer->is_minor)
        table.old_end = table.queue_end;
    /* All are judged before any is traced, because one may refer to another. */
    for (size_t i = table.old_end; i < table.count;) {
        KilnObject *survivor = gc_survivor(tracer, table.objects[i]);
        if (survivor) {
            table.objects[i] = survivor;
            if (!gc_is_young(survivor))
                swap(i, table.old_end++);
            i++;
        } else if (take_suppression(table.objects[i])) {
            table.objects[i] = table.objects[--table.count];
        } else {
            swap(i++, table.old_end);
            swap(table.old_end++, table.queue_end++);
        }
    }
    for (size_t i = queued_before; i < table.queue_end; i++)
        gc_trace_slot(tracer, &table.objects[i]);
    put_critical_ones_last(queued_before);
    return table.queue_end > queued_before;
}

void gc_finalize_for_each_slot(GcSlotVisitor *visit)
{
    for (size_t i = 0; i < table.count; i++)
        visit(&table.objects[i], NULL);
}

bool kiln_gc_has_finalizable(void)
{
    return __atomic_load_n(&table.queue_end, __ATOMIC_RELAXED) != 0;
}

KilnObject *kiln_gc_take_finalizable(void)
{
    KilnObject *object = NULL;
    gc_lock();
    while (!object && table.queue_end) {
        object = table.objects[--table.queue_end];
        table.objects[table.queue_end] = table.objects[--table.old_end];
        table.objects[table.old_end] = table.objects[--table.count];
        if (take_suppression(object))
            object = NULL;
    }
    gc_unlock();
    return object;
}

static bool has_finalizer(const KilnObject *object)
{
    return (kiln_type_of(object)->flags & KILN_TYPE_HAS_FINALIZER) != 0;
}

void kiln_gc_suppress_finalize(KilnObject *object)
{
    if (has_finalizer(object))
        __atomic_fetch_or(gc_sync(object), KILN_SYNC_NO_FINALIZE, __ATOMIC_RELAXED);
}

bool kiln_gc_reregister_for_finalize(KilnObject *object)
{
    if (!has_finalizer(object) || take_suppression(object) || !gc_in_range(gc_heap.all, object))
        return true;
    gc_lock();
    bool has_room = gc_finalize_reserve();
    if (has_room)
        gc_finalize_register(object);
    gc_unlock();
    return has_room;
}
