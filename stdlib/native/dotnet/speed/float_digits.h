/* Decimal digits of floats from about 1e-11 to 1e16. In that range a mantissa times the power of
 * five that scales it fits in 128 bits, so every step is exact. Outside it, these give false. */
#pragma once

#include "stdlib/native/dotnet/speed/digits.h"

/* The value is `mantissa` times two to the power of `exponent`. */
typedef struct Float {
    uint64_t mantissa;
    int32_t exponent;
} Float;

/* The value is `coefficient` over ten to the power of `scale`. */
typedef struct Scaled {
    uint64_t coefficient;
    int32_t scale;
} Scaled;

/* To the nearest integer, or of two the even one. `shift` is from 1 to 126. */
static inline Uint128 shift_and_round(Uint128 number, int32_t shift)
{
    Uint128 doubled = number >> (shift - 1);
    bool is_inexact = doubled << (shift - 1) != number;
    return (doubled + (is_inexact || (doubled & 2))) >> 1;
}

/* For a negative scale: to tens, hundreds and so on. */
static inline bool float_round_whole(Float number, int32_t scale, Scaled *result)
{
    if (-scale > MAX_POWER_OF_TEN || number.exponent > 0 || number.exponent < -63)
        return false;
    uint64_t whole = number.mantissa >> -number.exponent;
    uint64_t unit = kiln_powers_of_ten[-scale];
    uint64_t quotient = whole / unit;
    bool breaks_tie = whole << -number.exponent != number.mantissa || (quotient & 1);
    *result = (Scaled){quotient + ((whole % unit) + breaks_tie > unit / 2), scale};
    return true;
}

/* To `scale` decimals. Ties go to even. */
ALWAYS_INLINE bool float_round(Float number, int32_t scale, Scaled *result)
{
    if (scale < 0)
        return float_round_whole(number, scale, result);
    int32_t shift = -number.exponent - scale;
    if (scale > MAX_POWER_OF_FIVE || shift < -11)
        return false;
    Uint128 product = (Uint128)number.mantissa * kiln_powers_of_five[scale];
    product = shift > 0 ? shift_and_round(product, shift < 126 ? shift : 126) : product << -shift;
    *result = (Scaled){(uint64_t)product, scale};
    return product >> 64 == 0;
}

/* To `count` significant digits, from 1 to 17. Zero gets as many. */
static inline bool float_round_significant(Float number, int32_t count, Scaled *result)
{
    int32_t top_bit = number.mantissa ? number.exponent + 63 - __builtin_clzll(number.mantissa) : 0;
    int32_t scale = count - 1 - log10_of_power_of_two(top_bit);
    return float_round(number, scale, result) && (result->coefficient < kiln_powers_of_ten[count] ||
                                                  float_round(number, scale - 1, result));
}

ALWAYS_INLINE void drop_zeros(Scaled *number, int32_t count, uint64_t power, int32_t min_scale)
{
    if (number->coefficient % power == 0 && number->scale - count >= min_scale) {
        number->coefficient /= power;
        number->scale -= count;
    }
}

/* Drops the zeros at the end, as far as `min_scale`. */
ALWAYS_INLINE void scaled_trim(Scaled *number, int32_t min_scale)
{
    if (number->coefficient % 10 != 0)
        return;
    drop_zeros(number, 16, 10000000000000000, min_scale);
    drop_zeros(number, 8, 100000000, min_scale);
    drop_zeros(number, 4, 10000, min_scale);
    drop_zeros(number, 2, 100, min_scale);
    drop_zeros(number, 1, 10, min_scale);
}

/* The fewest digits that read back as the same float, and of those the nearest; zeros may follow.
 * The scale makes the interval of such numbers from 1 to 10 wide, so it holds at most one multiple
 * of ten. Its ends are odd numbers over a power of two, and so are never integers. */
ALWAYS_INLINE bool float_shortest(Float number, Scaled *result)
{
    int32_t scale = -log10_of_power_of_two(number.exponent);
    if (number.exponent >= 0 || scale > MAX_POWER_OF_FIVE)
        return false;
    uint64_t power = kiln_powers_of_five[scale];
    int32_t shift = (1 - number.exponent - scale) & 63;
    Uint128 exact = (Uint128)(2 * number.mantissa) * power;
    uint64_t below = (uint64_t)((exact - power) >> shift);
    uint64_t round = (uint64_t)((exact + power) >> shift) / 10 * 10;
    uint64_t floor = (uint64_t)(exact >> shift);
    uint64_t rest = (uint64_t)exact << (-shift & 63);
    uint64_t nearest = floor + ((rest | (floor & 1)) > 1ULL << 63);
    *result = (Scaled){round > below ? round : nearest, scale};
    /* Below a power of two, the interval is narrower. */
    return (number.mantissa & (number.mantissa - 1)) != 0 || (round == floor && rest == 0);
}
