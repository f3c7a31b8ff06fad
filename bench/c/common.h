/* What the C# programs take from .NET's library: Random, List and Dictionary. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_LENGTH = 55, RANDOM_LAG = 21 };

/* Knuth's subtractive generator. A seed gives the numbers that it gives in .NET. */
typedef struct Random {
    int table[RANDOM_LENGTH];
    int next;
} Random;

static inline int random_difference(int left, int right)
{
    return left < right ? left - right + INT32_MAX : left - right;
}

/* Kept out of line, so that its callers are small enough to inline. */
__attribute__((noinline)) static void random_round(Random *random, int lag)
{
    int *table = random->table;
    for (int i = 0; i < RANDOM_LENGTH - lag; i++)
        table[i] = random_difference(table[i], table[i + lag]);
    for (int i = RANDOM_LENGTH - lag; i < RANDOM_LENGTH; i++)
        table[i] = random_difference(table[i], table[i + lag - RANDOM_LENGTH]);
    random->next = 0;
}

static inline Random random_seeded(int seed)
{
    Random random;
    int previous = 161803398 - seed, value = 1;
    random.table[RANDOM_LENGTH - 1] = previous;
    for (int i = 1; i < RANDOM_LENGTH; i++) {
        random.table[RANDOM_LAG * i % RANDOM_LENGTH - 1] = value;
        int following = random_difference(previous, value);
        previous = value;
        value = following;
    }
    for (int i = 0; i < 4; i++)
        random_round(&random, 31);
    random.next = RANDOM_LENGTH;
    return random;
}

static inline int random_next(Random *random)
{
    if (random->next == RANDOM_LENGTH)
        random_round(random, RANDOM_LAG);
    return random->table[random->next++];
}

static inline double random_fraction(Random *random)
{
    return random_next(random) * (1.0 / INT32_MAX);
}

static inline int random_below(Random *random, int limit)
{
    return (int)(random_fraction(random) * limit);
}

static inline int random_between(Random *random, int least, int limit)
{
    return least + random_below(random, limit - least);
}

/* An array that grows. All zeros is an empty one. */
#define LIST(Item)           \
    struct {                 \
        Item *items;         \
        int count, capacity; \
    }

#define LIST_PUSH(list, ...)                                                              \
    do {                                                                                  \
        if ((list).count == (list).capacity) {                                            \
            (list).capacity = (list).capacity ? 2 * (list).capacity : 4;                  \
            (list).items = realloc((list).items, (list).capacity * sizeof *(list).items); \
        }                                                                                 \
        (list).items[(list).count++] = (__VA_ARGS__);                                     \
    } while (0)

/* Defines a chained hash table, with NAME_find, NAME_add (of a key that it lacks) and NAME_remove
 * (of one that it has). All zeros is an empty one. Entries are numbered from 1, so that 0 ends a
 * chain. */
#define DEFINE_TABLE(Table, name, Key, Value, hash, equal)                                      \
    typedef struct {                                                                            \
        Key key;                                                                                \
        int next;                                                                               \
        Value value;                                                                            \
    } Table##Entry;                                                                             \
    typedef struct {                                                                            \
        int *buckets;                                                                           \
        Table##Entry *entries;                                                                  \
        int count, capacity, first_free;                                                        \
    } Table;                                                                                    \
    static inline int *name##_bucket(const Table *table, Key key)                               \
    {                                                                                           \
        return &table->buckets[(hash(key) * 0x9E3779B97F4A7C15 >> 32) * table->capacity >> 32]; \
    }                                                                                           \
    static inline void name##_link(Table *table, int index)                                     \
    {                                                                                           \
        int *bucket = name##_bucket(table, table->entries[index].key);                          \
        table->entries[index].next = *bucket;                                                   \
        *bucket = index;                                                                        \
    }                                                                                           \
    static inline void name##_grow(Table *table)                                                \
    {                                                                                           \
        table->capacity = table->capacity ? 2 * table->capacity : 4;                            \
        table->entries = realloc(table->entries, (table->capacity + 1) * sizeof(Table##Entry)); \
        free(table->buckets);                                                                   \
        table->buckets = calloc(table->capacity, sizeof(int));                                  \
        for (int i = 1; i <= table->count; i++)                                                 \
            name##_link(table, i);                                                              \
    }                                                                                           \
    static inline Value *name##_find(const Table *table, Key key)                               \
    {                                                                                           \
        for (int i = table->count ? *name##_bucket(table, key) : 0; i;                          \
             i = table->entries[i].next) {                                                      \
            if (equal(table->entries[i].key, key))                                              \
                return &table->entries[i].value;                                                \
        }                                                                                       \
        return NULL;                                                                            \
    }                                                                                           \
    static inline Value *name##_add(Table *table, Key key, Value value)                         \
    {                                                                                           \
        if (table->count == table->capacity)                                                    \
            name##_grow(table);                                                                 \
        int index = ++table->count;                                                             \
        if (table->first_free) {                                                                \
            index = table->first_free;                                                          \
            table->first_free = table->entries[index].next;                                     \
        }                                                                                       \
        table->entries[index] = (Table##Entry){key, 0, value};                                  \
        name##_link(table, index);                                                              \
        return &table->entries[index].value;                                                    \
    }                                                                                           \
    static inline void name##_remove(Table *table, Key key)                                     \
    {                                                                                           \
        int *link = name##_bucket(table, key);                                                  \
        while (!equal(table->entries[*link].key, key))                                          \
            link = &table->entries[*link].next;                                                 \
        int index = *link;                                                                      \
        *link = table->entries[index].next;                                                     \
        table->entries[index].next = table->first_free;                                         \
        table->first_free = index;                                                              \
        table->count--;                                                                         \
    }

#define TABLE_FOR_EACH(index, table)                          \
    for (int bucket = 0; bucket < (table).capacity; bucket++) \
        for (int index = (table).buckets[bucket]; index; index = (table).entries[index].next)

static inline uint64_t int_hash(int key)
{
    return (uint32_t)key;
}

static inline bool int_equal(int a, int b)
{
    return a == b;
}

typedef struct Point {
    int x, y;
} Point;

static inline uint64_t point_hash(Point key)
{
    return (uint32_t)key.x * 1000003U + (uint32_t)key.y;
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}
