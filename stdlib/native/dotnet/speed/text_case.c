/* Upper and lower case for ASCII text. `first_letter` is 'a' or 'A': the case that is changed. */
#include "stdlib/native/dotnet/speed/short_text.h"

/* stdlib/plugs/speed/Casing.il has the same values. */
typedef enum Casing { CASING_UNCHANGED, CASING_CHANGED, CASING_NOT_ASCII } Casing;

enum { LETTER_COUNT = 26, ASCII_CASE_BIT = 0x20, PAIRS_IN_BLOCK = BLOCK_CHARS / 2, WORD_CHARS = 8 };

static bool is_zero(__m128i bits)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi8(bits, _mm_setzero_si128())) == 0xFFFF;
}

static __m128i case_bits(__m128i chars, int16_t first_letter)
{
    return _mm_cmpgt_epi16(chars, _mm_set1_epi16((int16_t)(first_letter - 1))) &
           _mm_cmplt_epi16(chars, _mm_set1_epi16((int16_t)(first_letter + LETTER_COUNT))) &
           _mm_set1_epi16(ASCII_CASE_BIT);
}

static Casing verdict(__m128i seen, __m128i changes)
{
    if (!is_zero(seen & _mm_set1_epi16(~0x7F)))
        return CASING_NOT_ASCII;
    return is_zero(changes) ? CASING_UNCHANGED : CASING_CHANGED;
}

static __attribute__((noinline)) Casing survey_blocks(const uint16_t *chars, size_t count,
                                                      int16_t first_letter)
{
    __m128i seen = {0};
    __m128i changes = {0};
    for (size_t done = 0; done < count; done += BLOCK_CHARS) {
        TextBlock block = block_load_first(chars + done, count - done);
        seen |= block.low | block.high;
        changes |= case_bits(block.low, first_letter) | case_bits(block.high, first_letter);
    }
    return verdict(seen, changes);
}

static int32_t pair_at(const uint16_t *chars)
{
    int32_t pair = 0;
    __builtin_memcpy(&pair, chars, sizeof pair);
    return pair;
}

/* A word has often just been copied, by the four moves of backend/lower/short_copies.c. Loads of
 * another shape would have to wait for those to reach the cache. A zero follows the text. */
Casing kiln_dotnet_survey_case(const uint16_t *chars, size_t count, int16_t first_letter)
{
    if (count > WORD_CHARS)
        return survey_blocks(chars, count, first_letter);
    size_t last = __builtin_unpredictable(count > 2) ? count - 2 : 0;
    size_t second = count / 4 * 2;
    __m128i word = _mm_set_epi32(pair_at(chars), pair_at(chars + second),
                                 pair_at(chars + last - second), pair_at(chars + last));
    return verdict(word, case_bits(word, first_letter));
}

/* `out` is a string's, so it has room for a zero after the last character. */
void kiln_dotnet_change_case(const uint16_t *chars, size_t count, int16_t first_letter,
                             uint16_t *out)
{
    for (size_t done = 0; done < count; done += BLOCK_CHARS) {
        TextBlock block = block_load_first(chars + done, count - done);
        block.low ^= case_bits(block.low, first_letter);
        block.high ^= case_bits(block.high, first_letter);
        /* Last first, so that the pairs beyond the end are overwritten by the one that is there. */
        size_t last = (count - done - 1) / 2;
#pragma clang loop unroll(full)
        for (size_t pair = PAIRS_IN_BLOCK; pair-- > 0;) {
            size_t place = __builtin_unpredictable(pair < last) ? pair : last;
            __builtin_memcpy(out + done + (2 * place), (const uint32_t *)&block + pair,
                             sizeof(uint32_t));
        }
    }
}
