/* A range that fits the scratch space is dealt into about as many buckets as it has keys, which
 * leaves it nearly sorted. A longer one is first split in place at the middle of its values. Both
 * steps use up bits of the key, so no input is slow, and neither branches on a key. */
#include "stdlib/native/dotnet/speed/sort_keys.h"

#include "runtime/platform/libc.h"

enum {
    MOST_INSERTED = 20,
    MOST_BUCKETS = 4096,
    STACK_SCRATCH_KEYS = 256,
    HEAP_SCRATCH_KEYS = 8192,
};

typedef struct Sorter {
    void (*sort)(const struct Sorter *sorter, void *items, size_t count); /* for this width */
    void *scratch;
    size_t scratch_count;
    uint16_t *bucket_ends; /* MOST_BUCKETS; free again before `sort` is called */
} Sorter;

typedef struct Bounds {
    uint64_t least, greatest;
} Bounds;

KEYS_INLINE Keys keys_from(Keys keys, size_t index)
{
    return (Keys){(char *)keys.items + (index * keys.width_bytes), keys.width_bytes};
}

KEYS_INLINE uint64_t lesser(uint64_t a, uint64_t b)
{
    return __builtin_unpredictable(a < b) ? a : b;
}

KEYS_INLINE uint64_t greater(uint64_t a, uint64_t b)
{
    return __builtin_unpredictable(a < b) ? b : a;
}

/* Stopping at the key's place would cost a mispredicted branch, which is more than going on. */
KEYS_INLINE void sort_few(Keys keys, size_t count)
{
    for (size_t end = 1; end < count; end++) {
        uint64_t key = keys_get(keys, end);
        uint64_t above = UINT64_MAX;
        for (size_t i = end; i > 0; i--) {
            uint64_t below = keys_get(keys, i - 1);
            keys_set(keys, i, lesser(above, greater(key, below)));
            above = below;
        }
        keys_set(keys, 0, lesser(above, key));
    }
}

/* Every key is near its place. The last two stay in registers, so most need no branch. */
KEYS_INLINE void settle(Keys keys, size_t count)
{
    uint64_t third = 0;
    uint64_t second = lesser(keys_get(keys, 0), keys_get(keys, 1));
    uint64_t last = greater(keys_get(keys, 0), keys_get(keys, 1));
    for (size_t i = 2; i < count; i++) {
        uint64_t key = keys_get(keys, i);
        uint64_t middle = lesser(last, key);
        last = greater(last, key);
        key = lesser(second, middle);
        second = greater(second, middle);
        size_t place = i - 2;
        if (key < third) {
            for (; place > 0 && key < keys_get(keys, place - 1); place--)
                keys_set(keys, place, keys_get(keys, place - 1));
        } else {
            third = key;
        }
        keys_set(keys, place, key);
    }
    keys_set(keys, count - 2, second);
    keys_set(keys, count - 1, last);
}

KEYS_INLINE bool is_sorted(Keys keys, size_t count)
{
    size_t i = 1;
    while (i < count && keys_get(keys, i - 1) <= keys_get(keys, i))
        i++;
    return i >= count;
}

KEYS_INLINE Bounds find_bounds(Keys keys, size_t count)
{
    Bounds bounds = {UINT64_MAX, 0};
#pragma clang loop vectorize(disable)
    for (size_t i = 0; i < count; i++) {
        bounds.least = lesser(bounds.least, keys_get(keys, i));
        bounds.greatest = greater(bounds.greatest, keys_get(keys, i));
    }
    return bounds;
}

/* Moves the keys up to `middle` to the front, and counts them. */
KEYS_INLINE size_t split(Keys keys, size_t count, uint64_t middle)
{
    size_t low_count = 0;
    uint64_t first = keys_get(keys, 0);
    for (size_t i = 1; i <= count; i++) {
        uint64_t key = i < count ? keys_get(keys, i) : first;
        keys_set(keys, i - 1, keys_get(keys, low_count));
        keys_set(keys, low_count, key);
        low_count += key <= middle;
    }
    return low_count;
}

/* Orders the keys by `(key - least) >> shift`. True if a bucket is too full to be settled. */
KEYS_INLINE bool deal(const Sorter *sorter, Keys keys, size_t count, Bounds bounds, unsigned shift)
{
    uint16_t *ends = sorter->bucket_ends;
    size_t bucket_count = ((bounds.greatest - bounds.least) >> shift) + 1;
    Keys scratch = {sorter->scratch, keys.width_bytes};
    __builtin_memset(ends, 0, bucket_count * sizeof *ends);
    __builtin_memcpy(scratch.items, keys.items, count * keys.width_bytes);
    for (size_t i = 0; i < count; i++)
        ends[(keys_get(keys, i) - bounds.least) >> shift]++;
    uint64_t fullest = 0;
    for (size_t i = 0, start = 0; i < bucket_count; i++) {
        size_t size = ends[i];
        fullest = greater(fullest, size);
        ends[i] = (uint16_t)start;
        start += size;
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t key = keys_get(scratch, i);
        keys_set(keys, ends[(key - bounds.least) >> shift]++, key);
    }
    return fullest > MOST_INSERTED;
}

KEYS_INLINE void sort_full_buckets(const Sorter *sorter, Keys keys, size_t count, uint64_t least,
                                   unsigned shift)
{
    for (size_t start = 0; start + MOST_INSERTED < count; start++) {
        uint64_t bucket = (keys_get(keys, start) - least) >> shift;
        size_t end = start + MOST_INSERTED;
        while (end < count && (keys_get(keys, end) - least) >> shift == bucket)
            end++;
        if (end > start + MOST_INSERTED) {
            sorter->sort(sorter, keys_from(keys, start).items, end - start);
            start = end - 1;
        }
    }
}

KEYS_INLINE void sort_range(const Sorter *sorter, Keys keys, size_t count)
{
    if (count <= MOST_INSERTED) {
        sort_few(keys, count);
        return;
    }
    if (is_sorted(keys, count))
        return;
    Bounds bounds = find_bounds(keys, count);
    uint64_t span = bounds.greatest - bounds.least;
    if (count > sorter->scratch_count) {
        size_t low_count = split(keys, count, bounds.least + (span / 2));
        sorter->sort(sorter, keys.items, low_count);
        sorter->sort(sorter, keys_from(keys, low_count).items, count - low_count);
        return;
    }
    unsigned bucket_bits = bit_length(lesser(count, MOST_BUCKETS - 1));
    unsigned shift = bit_length(span >> bucket_bits);
    bool has_full_bucket = deal(sorter, keys, count, bounds, shift);
    if (!shift)
        return;
    if (has_full_bucket)
        sort_full_buckets(sorter, keys, count, bounds.least, shift);
    settle(keys, count);
}

static void sort_with_scratch(Sorter sorter, void *items, size_t count)
{
    uint16_t bucket_ends[MOST_BUCKETS];
    uint64_t on_stack[STACK_SCRATCH_KEYS];
    void *on_heap =
        count > STACK_SCRATCH_KEYS ? malloc(HEAP_SCRATCH_KEYS * sizeof(uint64_t)) : NULL;
    sorter.bucket_ends = bucket_ends;
    sorter.scratch = on_heap ? on_heap : on_stack;
    sorter.scratch_count = on_heap ? HEAP_SCRATCH_KEYS : STACK_SCRATCH_KEYS;
    sorter.sort(&sorter, items, count);
    free(on_heap);
}

#define DEFINE_SORT(bits)                                                    \
    static void sort_##bits(const Sorter *sorter, void *items, size_t count) \
    {                                                                        \
        sort_range(sorter, (Keys){items, sizeof(uint##bits##_t)}, count);    \
    }                                                                        \
    void kiln_sort_keys_##bits(uint##bits##_t *keys, size_t count)           \
    {                                                                        \
        sort_with_scratch((Sorter){.sort = sort_##bits}, keys, count);       \
    }

DEFINE_SORT(8)
DEFINE_SORT(16)
DEFINE_SORT(32)
DEFINE_SORT(64)
