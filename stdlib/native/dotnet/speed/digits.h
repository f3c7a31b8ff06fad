/* Powers of ten, and the writing of digits as UTF-16 or UTF-8. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef unsigned __int128 Uint128;

/* The largest powers that fit in 64 and 63 bits. */
enum { MAX_POWER_OF_TEN = 19, MAX_POWER_OF_FIVE = 27 };

extern const uint64_t kiln_powers_of_ten[MAX_POWER_OF_TEN + 1];
extern const uint64_t kiln_powers_of_five[MAX_POWER_OF_FIVE + 1];
extern const uint64_t kiln_reciprocals_of_ten[MAX_POWER_OF_TEN + 1];
extern const uint8_t kiln_shifts_of_ten[MAX_POWER_OF_TEN + 1];
extern const char kiln_digit_pairs[201];

/* System.Decimal. */
typedef struct Decimal {
    uint32_t flags, high;
    uint64_t low;
} Decimal;

enum { DECIMAL_SCALE_SHIFT = 16, DECIMAL_SIGN_SHIFT = 31 };

static inline int32_t decimal_scale(const Decimal *number)
{
    return (uint8_t)(number->flags >> DECIMAL_SCALE_SHIFT);
}

static inline Uint128 decimal_coefficient(const Decimal *number)
{
    return (Uint128)number->high << 64 | number->low;
}

static inline void decimal_set(Decimal *number, Uint128 coefficient, int32_t scale,
                               bool is_negative)
{
    number->flags = (uint32_t)is_negative << DECIMAL_SIGN_SHIFT | (uint32_t)scale
                                                                      << DECIMAL_SCALE_SHIFT;
    number->high = (uint32_t)(coefficient >> 64);
    number->low = (uint64_t)coefficient;
}

typedef struct Division {
    uint64_t quotient, remainder;
} Division;

/* `high` must be less than the divisor. C has no way to ask for this one instruction. */
static inline Division divide_wide(uint64_t high, uint64_t low, uint64_t divisor)
{
    __asm__("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
    return (Division){low, high};
}

/* The same by a power of ten, and quicker: Möller and Granlund's division by a reciprocal. */
ALWAYS_INLINE Division divide_by_power(uint64_t high, uint64_t low, int32_t power)
{
    int32_t shift = kiln_shifts_of_ten[power] & 63;
    uint64_t divisor = kiln_powers_of_ten[power] << shift;
    high = high << shift | low >> 1 >> (63 - shift);
    low <<= shift;
    Uint128 estimate =
        ((Uint128)high * kiln_reciprocals_of_ten[power]) + ((Uint128)high << 64 | low);
    uint64_t quotient = (uint64_t)(estimate >> 64) + 1;
    uint64_t rest = low - (quotient * divisor);
    uint64_t too_large = -(uint64_t)(rest > (uint64_t)estimate);
    quotient += too_large;
    rest += too_large & divisor;
    if (__builtin_expect(rest >= divisor, false))
        return (Division){quotient + 1, (rest - divisor) >> shift};
    return (Division){quotient, rest >> shift};
}

/* Rounded down, for powers of at most 1,650 either way. */
static inline int32_t log10_of_power_of_two(int32_t power)
{
    return (power * 78913) >> 18;
}

/* Zero has none. */
static inline int32_t count_digits(uint64_t number)
{
    int32_t estimate = log10_of_power_of_two(64 - __builtin_clzll(number | 1));
    return estimate + (number >= kiln_powers_of_ten[estimate]);
}

/* A place in a text whose units have `width` bytes. It is written from its end to its start, and
 * `width` is a constant once these functions are inlined. */
typedef struct Cursor {
    uint8_t *at;
    int32_t width;
} Cursor;

ALWAYS_INLINE void prepend_char(Cursor *cursor, uint32_t ascii)
{
    cursor->at -= cursor->width;
    __builtin_memcpy(cursor->at, &ascii, cursor->width);
}

ALWAYS_INLINE void prepend_pair(Cursor *cursor, uint64_t below_100)
{
    uint32_t pair = 0;
    __builtin_memcpy(&pair, &kiln_digit_pairs[2 * below_100], 2);
    pair = cursor->width == 1 ? pair : (pair | pair << 8) & 0x00FF00FF;
    cursor->at -= 2L * cursor->width;
    __builtin_memcpy(cursor->at, &pair, 2L * cursor->width);
}

/* Divides two, and then four, lanes of one word at a time. */
ALWAYS_INLINE void prepend_eight(Cursor *cursor, uint32_t number)
{
    typedef uint8_t Bytes __attribute__((vector_size(8)));
    typedef uint16_t Units __attribute__((vector_size(16)));
    uint64_t fours = (number / 10000) | (uint64_t)(number % 10000) << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007F0000007F;
    uint64_t pairs = hundreds | (fours - (100 * hundreds)) << 16;
    uint64_t tens = (pairs * 103 >> 10) & 0x000F000F000F000F;
    Bytes bytes = (Bytes)(tens | (pairs - (10 * tens)) << 8 | 0x3030303030303030);
    Units units = __builtin_convertvector(bytes, Units);
    cursor->at -= 8L * cursor->width;
    if (cursor->width == 1)
        __builtin_memcpy(cursor->at, &bytes, sizeof bytes);
    else
        __builtin_memcpy(cursor->at, &units, sizeof units);
}

/* Writes the last `count` digits, and returns the number without them. */
ALWAYS_INLINE uint64_t prepend_digits(Cursor *cursor, uint64_t number, int32_t count)
{
#pragma nounroll
    for (; count >= 8; count -= 8, number /= 100000000)
        prepend_eight(cursor, (uint32_t)(number % 100000000));
#pragma nounroll
    for (; count >= 2; count -= 2, number /= 100)
        prepend_pair(cursor, number % 100);
    if (count > 0) {
        prepend_char(cursor, '0' + (uint32_t)(number % 10));
        number /= 10;
    }
    return number;
}
