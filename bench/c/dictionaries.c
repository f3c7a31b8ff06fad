/* library/dictionaries.cs, with chained hash tables and strings of bytes. */
#include "common.h"

#include <stdio.h>

enum { NAME_COUNT = 20000 };

typedef const char *Name;

/* FNV-1a. */
static uint64_t name_hash(Name name)
{
    uint32_t hash = 2166136261;
    for (; *name; name++)
        hash = (hash ^ (uint8_t)*name) * 16777619;
    return hash;
}

static bool name_equal(Name a, Name b)
{
    return a == b || strcmp(a, b) == 0;
}

DEFINE_TABLE(Counts, counts, int, int, int_hash, int_equal)
DEFINE_TABLE(Balances, balances, Name, long, name_hash, name_equal)
DEFINE_TABLE(Places, places, Point, bool, point_hash, point_equal)

static void count_keys(Random *random)
{
    Counts counts = {0};
    for (int i = 0; i < 8000000; i++) {
        int key = random_below(random, 50000);
        int *count = counts_find(&counts, key);
        ++*(count ? count : counts_add(&counts, key, 0));
    }
    int most = 0;
    TABLE_FOR_EACH(i, counts)
    {
        if (counts.entries[i].value > most)
            most = counts.entries[i].value;
    }
    printf("%d keys, the commonest %d times\n", counts.count, most);
}

static void keep_balances(Random *random)
{
    static Name names[NAME_COUNT];
    for (int i = 0; i < NAME_COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "customer-%d", i * 7919);
        names[i] = strdup(name);
    }
    Balances balances = {0};
    for (int i = 0; i < 5000000; i++) {
        Name name = names[random_below(random, NAME_COUNT)];
        long *balance = balances_find(&balances, name);
        if (!balance)
            balances_add(&balances, name, i);
        else if ((*balance += i) % 16 == 0)
            balances_remove(&balances, name);
    }
    long total = 0;
    TABLE_FOR_EACH(i, balances)
    {
        total += balances.entries[i].value;
    }
    printf("%d customers hold %ld\n", balances.count, total);
}

static void walk(Random *random)
{
    Places visited = {0};
    Point walker = {0, 0};
    for (int i = 0; i < 4000000; i++) {
        walker.x += random_below(random, 3) - 1;
        walker.y += random_below(random, 3) - 1;
        if (!places_find(&visited, walker))
            places_add(&visited, walker, true);
    }
    printf("%d places, ending at Point { X = %d, Y = %d }\n", visited.count, walker.x, walker.y);
}

int main(void)
{
    Random random = random_seeded(1);
    count_keys(&random);
    keep_balances(&random);
    walk(&random);
}
