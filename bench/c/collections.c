/* library/collections.cs, with arrays that grow and no interfaces. */
#include "common.h"

#include <stdio.h>

enum { NODE_COUNT = 20000, CACHE_CAPACITY = 2000 };

typedef LIST(int) Ints;

typedef struct Visit {
    int node, depth;
} Visit;

static long sum_depths(const Ints *graph, int start)
{
    bool *seen = calloc(NODE_COUNT, sizeof(bool));
    LIST(Visit) queue = {0};
    LIST_PUSH(queue, (Visit){start, 0});
    long total = 0;
    for (int head = 0; head < queue.count; head++) {
        Visit visit = queue.items[head];
        total += visit.depth;
        for (int i = 0; i < graph[visit.node].count; i++) {
            int next = graph[visit.node].items[i];
            if (!seen[next])
                LIST_PUSH(queue, (Visit){next, visit.depth + 1});
            seen[next] = true;
        }
    }
    free(queue.items);
    free(seen);
    return total;
}

static Ints reach(const Ints *graph, int start)
{
    bool *seen = calloc(NODE_COUNT, sizeof(bool));
    Ints order = {0}, pending = {0};
    LIST_PUSH(pending, start);
    while (pending.count) {
        int node = pending.items[--pending.count];
        if (seen[node])
            continue;
        seen[node] = true;
        LIST_PUSH(order, node);
        for (int i = 0; i < graph[node].count; i++)
            LIST_PUSH(pending, graph[node].items[i]);
    }
    free(pending.items);
    free(seen);
    return order;
}

typedef struct Link {
    struct Link *previous, *next;
    int key;
    char *value;
} Link;

DEFINE_TABLE(Links, links, int, Link *, int_hash, int_equal)

typedef struct Cache {
    Links links;
    Link ring; /* the most recent follows it */
    int misses;
} Cache;

static void detach(Link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
}

static Link *add_first(Link *ring, Link *link)
{
    link->previous = ring;
    link->next = ring->next;
    ring->next->previous = link;
    return ring->next = link;
}

static char *decimal(int number)
{
    char text[12] = {0}, *first = &text[11];
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    return strdup(first);
}

static const char *cache_get(Cache *cache, int key)
{
    Link **found = links_find(&cache->links, key);
    if (found) {
        detach(*found);
        return add_first(&cache->ring, *found)->value;
    }
    cache->misses++;
    if (cache->links.count == CACHE_CAPACITY) {
        Link *last = cache->ring.previous;
        links_remove(&cache->links, last->key);
        detach(last);
        free(last->value);
        free(last);
    }
    Link *link = malloc(sizeof(Link));
    *link = (Link){.key = key, .value = decimal(key)};
    links_add(&cache->links, key, add_first(&cache->ring, link));
    return link->value;
}

int main(void)
{
    Random random = random_seeded(8);
    static Ints graph[NODE_COUNT];
    for (int node = 0; node < NODE_COUNT; node++) {
        for (int count = random_between(&random, 2, 9); count > 0; count--)
            LIST_PUSH(graph[node], random_below(&random, NODE_COUNT));
    }
    long depths = 0, reached = 0;
    for (int start = 0; start < 200; start++) {
        depths += sum_depths(graph, start);
        Ints order = reach(graph, start);
        reached += order.count;
        free(order.items);
    }
    printf("%ld %ld\n", depths, reached);

    Cache cache = {.ring = {.previous = &cache.ring, .next = &cache.ring}};
    for (int i = 0; i < 4000000; i++) {
        int factor = random_below(&random, 60);
        cache_get(&cache, factor * random_below(&random, 120));
    }
    printf("%d\n", cache.misses);
}
