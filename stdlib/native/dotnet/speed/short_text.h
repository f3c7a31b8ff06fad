/* UTF-16 text, sixteen characters at a time. Most strings are no longer than that, and a branch on
 * their length would be mispredicted more often than not. */
#pragma once

#include <emmintrin.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BLOCK_CHARS = 16, BLOCK_BYTES = 2 * BLOCK_CHARS, SMALLEST_PAGE_BYTES = 4096 };

typedef struct TextBlock {
    __m128i low, high;
} TextBlock;

static inline TextBlock block_load(const void *chars)
{
    return (TextBlock){_mm_loadu_si128(chars), _mm_loadu_si128((const __m128i *)chars + 1)};
}

/* Reads backwards where reading on could leave the page, and moves the text into place. */
static inline TextBlock block_load_at_edge(const uint16_t *chars, size_t count)
{
    uint16_t room[2 * BLOCK_CHARS] = {0};
    __builtin_memcpy(room, chars + count - BLOCK_CHARS, BLOCK_BYTES);
    return block_load(room + BLOCK_CHARS - count);
}

/* The first of `count` characters, of which there is at least one, then zeroes. What lies around
 * the text is read only if it is on the same page. */
static inline TextBlock block_load_first(const uint16_t *chars, size_t count)
{
    static const int16_t masks[2 * BLOCK_CHARS] = {-1, -1, -1, -1, -1, -1, -1, -1,
                                                   -1, -1, -1, -1, -1, -1, -1, -1};
    count = __builtin_unpredictable(count < BLOCK_CHARS) ? count : BLOCK_CHARS;
    bool is_near_edge = (uintptr_t)chars % SMALLEST_PAGE_BYTES > SMALLEST_PAGE_BYTES - BLOCK_BYTES;
    TextBlock block =
        __builtin_expect(is_near_edge, 0) ? block_load_at_edge(chars, count) : block_load(chars);
    TextBlock mask = block_load(masks + BLOCK_CHARS - count);
    return (TextBlock){block.low & mask.low, block.high & mask.high};
}
