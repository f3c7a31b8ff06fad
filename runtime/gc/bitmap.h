/* Arrays of bits. A range is from `first` up to, but without, `end`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uintptr_t GcBits;

enum { GC_WORD_BITS = 8 * sizeof(GcBits) };
#define GC_ALL_BITS (~(GcBits)0)

static inline unsigned bits_lowest(GcBits bits)
{
    return __builtin_ctzl(bits);
}

static inline unsigned bits_highest(GcBits bits)
{
    return GC_WORD_BITS - 1 - __builtin_clzl(bits);
}

static inline bool bitmap_test(const GcBits *map, size_t index)
{
    return (map[index / GC_WORD_BITS] >> (index % GC_WORD_BITS)) & 1;
}

static inline void bitmap_set(GcBits *map, size_t index)
{
    map[index / GC_WORD_BITS] |= (GcBits)1 << (index % GC_WORD_BITS);
}

static inline void bitmap_clear(GcBits *map, size_t index)
{
    map[index / GC_WORD_BITS] &= ~((GcBits)1 << (index % GC_WORD_BITS));
}

/* Gives each bit of a range that is not empty the value of the bits of `fill`. */
static inline void bitmap_fill(GcBits *map, size_t first, size_t end, GcBits fill)
{
    GcBits *word = &map[first / GC_WORD_BITS];
    GcBits *last = &map[(end - 1) / GC_WORD_BITS];
    GcBits mask = GC_ALL_BITS << (first % GC_WORD_BITS);
#pragma clang loop unroll(disable) vectorize(disable)
    for (; word < last; word++, mask = GC_ALL_BITS)
        *word = (*word & ~mask) | (fill & mask);
    mask &= GC_ALL_BITS >> (-end % GC_WORD_BITS);
    *word = (*word & ~mask) | (fill & mask);
}

/* The first index in the range whose bit differs from those of `skipped`, or `end`. */
static inline size_t bitmap_skip(const GcBits *map, size_t first, size_t end, GcBits skipped)
{
    while (first < end) {
        GcBits bits = (map[first / GC_WORD_BITS] ^ skipped) >> (first % GC_WORD_BITS);
        if (bits) {
            first += bits_lowest(bits);
            break;
        }
        first = (first | (GC_WORD_BITS - 1)) + 1;
    }
    return first < end ? first : end;
}
