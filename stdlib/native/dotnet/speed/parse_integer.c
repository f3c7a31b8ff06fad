/* All of an integer's digits at once, since a loop over them would mispredict its end. */
#include "stdlib/native/dotnet/speed/numbers.h"

#include <emmintrin.h>

enum { MAX_DIGITS = 16, PAGE_BYTES = 4096 };

/* The units before `end`, as bytes. Any unit that is not ASCII gives a byte that is no digit. */
static __m128i load_last(const uint8_t *end, int32_t width)
{
    const __m128i_u *vectors = (const __m128i_u *)end;
    return width == 1 ? vectors[-1] : _mm_packus_epi16(vectors[-2], vectors[-1]);
}

/* The first digit is the most significant. */
static int64_t add_up(__m128i digits)
{
    __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
    __m128i fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
    __m128i eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
    int64_t halves = _mm_cvtsi128_si64(eights);
    return ((halves & UINT32_MAX) * 100000000) + (halves >> 32);
}

int64_t kiln_dotnet_parse_integer(const uint8_t *text, int32_t length, int32_t width)
{
    const uint8_t *end = text + ((int64_t)length * width);
    /* What lies before the text is read too, and ignored, so it must be in the same page. */
    if (length == 0 || ((uintptr_t)end - 1) % PAGE_BYTES < 2UL * MAX_DIGITS)
        return INT64_MIN;
    bool is_negative = (width == 1 ? *text : *(const uint16_t *)text) == '-';
    int32_t count = length - is_negative;
    const __m128i places = _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m128i digits = _mm_and_si128(_mm_sub_epi8(load_last(end, width), _mm_set1_epi8('0')),
                                   _mm_cmplt_epi8(places, _mm_set1_epi8((char)count)));
    if (count < 1 || count > MAX_DIGITS ||
        _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(128 - 10))))
        return INT64_MIN;
    return (add_up(digits) ^ -(int64_t)is_negative) + is_negative;
}
