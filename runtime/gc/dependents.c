#include "runtime/gc/dependents.h"

#include "runtime/gc/object.h"
#include "runtime/platform/libc.h"

/* In an object's id, only while the walk lasts. */
#define GC_ID_WALKED 0x20000000U

typedef struct Link {
    KilnObject **handle;
    size_t next_in_bucket; /* an index plus one */
    bool lives;
} Link;

static struct {
    Link *links;
    size_t link_count, link_capacity;
    size_t *buckets; /* by the target's address; as many as there are links */
    KilnObject **walked;
    size_t walked_count, walked_capacity;
} walk;

/* The array with room for one more, or NULL. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t item_bytes)
{
    if (count < *capacity)
        return items;
    size_t larger = gc_max(2 * count, 64);
    void *grown = realloc(items, larger * item_bytes);
    *capacity = grown ? larger : *capacity;
    return grown;
}

void gc_dependents_note(KilnObject **handle)
{
    Link *links = with_room(walk.links, walk.link_count, &walk.link_capacity, sizeof *links);
    if (!links)
        return;
    walk.links = links;
    links[walk.link_count++] = (Link){.handle = handle};
}

static size_t *bucket_of(const KilnObject *target)
{
    uint32_t hash = (uint32_t)((uintptr_t)target / KILN_OBJECT_ALIGNMENT) * 0x9E3779B1U;
    return &walk.buckets[(uint64_t)hash * walk.link_count >> 32];
}

static void reach_slot(KilnObject **slot, void *tracer)
{
    KilnObject *object = *slot;
    if (!object || gc_survivor(tracer, object) || (*gc_id(object) & GC_ID_WALKED))
        return;
    KilnObject **walked = (KilnObject **)with_room((void *)walk.walked, walk.walked_count,
                                                   &walk.walked_capacity, sizeof *walked);
    if (!walked)
        return;
    walk.walked = walked;
    walked[walk.walked_count++] = object;
    *gc_id(object) |= GC_ID_WALKED;
}

static void reach_link(const GcTracer *tracer, Link *link)
{
    link->lives = true;
    reach_slot(&link->handle[1], (void *)tracer);
}

static void find_living_links(const GcTracer *tracer)
{
    for (size_t i = 0; i < walk.link_count; i++) {
        Link *link = &walk.links[i];
        if (gc_survivor(tracer, link->handle[0])) {
            reach_link(tracer, link);
        } else {
            link->next_in_bucket = *bucket_of(link->handle[0]);
            *bucket_of(link->handle[0]) = i + 1;
        }
    }
    for (size_t i = 0; i < walk.walked_count; i++) {
        KilnObject *object = walk.walked[i];
        for (size_t at = *bucket_of(object); at; at = walk.links[at - 1].next_in_bucket) {
            if (walk.links[at - 1].handle[0] == object)
                reach_link(tracer, &walk.links[at - 1]);
        }
        gc_visit_slots(object, &kiln_types[*gc_id(object) & ~GC_ID_WALKED], reach_slot,
                       (void *)tracer);
    }
    for (size_t i = 0; i < walk.walked_count; i++)
        *gc_id(walk.walked[i]) &= ~GC_ID_WALKED;
}

void gc_dependents_trace(const GcTracer *tracer)
{
    walk.buckets = walk.link_count ? calloc(walk.link_count, sizeof *walk.buckets) : NULL;
    if (walk.buckets)
        find_living_links(tracer);
    for (size_t i = 0; i < walk.link_count; i++) {
        if (walk.links[i].lives) {
            gc_trace_slot(tracer, &walk.links[i].handle[1]);
            tracer->drain();
        }
    }
    free(walk.links);
    free(walk.buckets);
    free((void *)walk.walked);
    __builtin_memset(&walk, 0, sizeof walk);
}
