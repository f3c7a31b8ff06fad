/* language/path-search.cs, without checks. */
#include "common.h"

#include <stdio.h>

enum { SIDE = 700, CELL_COUNT = SIDE * SIDE };

typedef struct Visit {
    int cell, distance;
} Visit;

typedef LIST(Visit) Heap;

static void push(Heap *heap, Visit item)
{
    int hole = heap->count;
    LIST_PUSH(*heap, item);
    Visit *items = heap->items;
    for (; hole > 0 && item.distance < items[(hole - 1) / 2].distance; hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
}

static Visit pop(Heap *heap)
{
    Visit *items = heap->items;
    int count = --heap->count, hole = 0;
    Visit least = items[0], last = items[count];
    for (int child = 1; child < count; child = 2 * hole + 1) {
        if (child + 1 < count)
            child += items[child + 1].distance < items[child].distance;
        if (last.distance <= items[child].distance)
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return least;
}

static void relax(Heap *frontier, const uint8_t *costs, int *distances, int cell, int before)
{
    int distance = before + costs[cell];
    if (distance >= distances[cell])
        return;
    distances[cell] = distance;
    push(frontier, (Visit){cell, distance});
}

static int *find_distances(const uint8_t *costs, int start)
{
    int *distances = malloc(CELL_COUNT * sizeof(int));
    for (int i = 0; i < CELL_COUNT; i++)
        distances[i] = INT32_MAX;
    Heap frontier = {0};
    relax(&frontier, costs, distances, start, 0);
    while (frontier.count) {
        Visit visit = pop(&frontier);
        if (visit.distance > distances[visit.cell])
            continue;
        int x = visit.cell % SIDE, y = visit.cell / SIDE;
        if (x > 0)
            relax(&frontier, costs, distances, visit.cell - 1, visit.distance);
        if (x < SIDE - 1)
            relax(&frontier, costs, distances, visit.cell + 1, visit.distance);
        if (y > 0)
            relax(&frontier, costs, distances, visit.cell - SIDE, visit.distance);
        if (y < SIDE - 1)
            relax(&frontier, costs, distances, visit.cell + SIDE, visit.distance);
    }
    free(frontier.items);
    return distances;
}

int main(void)
{
    static uint8_t costs[CELL_COUNT];
    uint32_t seed = 7;
    for (int i = 0; i < CELL_COUNT; i++) {
        seed = seed * 1664525 + 1013904223;
        costs[i] = 1 + (seed >> 24) % 9;
    }
    for (int start = 0; start < 20; start++) {
        int *distances = find_distances(costs, start * 24001);
        printf("%d\n", distances[CELL_COUNT - 1]);
        free(distances);
    }
}
