/* Finding every place of a character at once, with no branch on the text. */
#include "stdlib/native/dotnet/speed/short_text.h"

enum { MASK_CHARS = 64 };

static __m128i match(__m128i chars, __m128i first, __m128i second)
{
    return _mm_cmpeq_epi16(chars, first) | _mm_cmpeq_epi16(chars, second);
}

/* A bit for each of the first MASK_CHARS characters that is either of two. There is at least one.
 */
uint64_t kiln_dotnet_match_chars(const uint16_t *chars, size_t count, int16_t first, int16_t second)
{
    count = __builtin_unpredictable(count < MASK_CHARS) ? count : MASK_CHARS;
    __m128i firsts = _mm_set1_epi16(first);
    __m128i seconds = _mm_set1_epi16(second);
    size_t last_block = (count - 1) / BLOCK_CHARS * BLOCK_CHARS;
    uint64_t mask = 0;
    /* Short text has its last block read more than once. */
#pragma clang loop unroll(full)
    for (size_t start = 0; start < MASK_CHARS; start += BLOCK_CHARS) {
        size_t at = __builtin_unpredictable(start < last_block) ? start : last_block;
        TextBlock block = block_load_first(chars + at, count - at);
        __m128i bytes =
            _mm_packs_epi16(match(block.low, firsts, seconds), match(block.high, firsts, seconds));
        mask |= (uint64_t)(uint16_t)_mm_movemask_epi8(bytes) << start;
    }
    return mask & (UINT64_MAX >> (MASK_CHARS - count));
}
