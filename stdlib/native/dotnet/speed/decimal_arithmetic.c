/* System.Decimal's arithmetic, 64 bits at a time. Results that are zero, or at the edge of
 * overflow, are declined: their signs and scales follow rules of .NET's own. */
#include "stdlib/native/dotnet/speed/numbers.h"

enum { COEFFICIENT_BITS = 96, MAX_SCALE = 28 };

typedef struct Uint192 {
    Uint128 high;
    uint64_t low;
} Uint192;

static bool is_negative(const Decimal *number)
{
    return number->flags >> DECIMAL_SIGN_SHIFT;
}

/* Up to the 38th. */
static Uint128 power_of_ten(int32_t power)
{
    return power <= MAX_POWER_OF_TEN ? kiln_powers_of_ten[power]
                                     : (Uint128)kiln_powers_of_ten[MAX_POWER_OF_TEN] *
                                           kiln_powers_of_ten[power - MAX_POWER_OF_TEN];
}

/* Not for zero. */
static int32_t count_bits(Uint128 number)
{
    return number >> 64 ? 128 - __builtin_clzll((uint64_t)(number >> 64))
                        : 64 - __builtin_clzll((uint64_t)number);
}

static int32_t count_wide_digits(Uint128 number)
{
    if (number >> 64 == 0)
        return count_digits((uint64_t)number);
    int32_t estimate = log10_of_power_of_two(count_bits(number));
    return estimate + (number >= power_of_ten(estimate));
}

/* The product must fit. */
static Uint192 multiply(Uint128 left, Uint128 right)
{
    Uint128 low = (Uint128)(uint64_t)left * (uint64_t)right;
    return (Uint192){(low >> 64) + ((left >> 64) * (uint64_t)right) + (left * (right >> 64)),
                     (uint64_t)low};
}

/* By a power of ten. Returns the remainder. */
ALWAYS_INLINE uint64_t divide_in_place(Uint192 *number, int32_t power)
{
    Division top = {0, (uint64_t)(number->high >> 64)};
    if (top.remainder >= kiln_powers_of_ten[power])
        top = divide_by_power(0, top.remainder, power);
    Division middle = divide_by_power(top.remainder, (uint64_t)number->high, power);
    Division low = divide_by_power(middle.remainder, number->low, power);
    *number = (Uint192){(Uint128)top.quotient << 64 | middle.quotient, low.quotient};
    return low.remainder;
}

static bool give(Decimal *result, Uint128 coefficient, int32_t scale, bool negative)
{
    if (coefficient == 0 || coefficient >> COEFFICIENT_BITS || scale < 0)
        return false;
    decimal_set(result, coefficient, scale, negative);
    return true;
}

/* Drops as few digits as it must. Ties go to even. */
ALWAYS_INLINE bool give_rounded(Decimal *result, Uint192 exact, int32_t scale, bool negative)
{
    Uint128 excess = exact.high >> (COEFFICIENT_BITS - 64);
    if (excess == 0 && scale <= MAX_SCALE)
        return give(result, exact.high << 64 | exact.low, scale, negative);
    int32_t dropped = count_wide_digits(excess);
    dropped = dropped > scale - MAX_SCALE ? dropped : scale - MAX_SCALE;
    scale -= dropped;
    bool is_inexact = false;
    if (dropped > MAX_POWER_OF_TEN) {
        is_inexact = divide_in_place(&exact, MAX_POWER_OF_TEN) != 0;
        dropped -= MAX_POWER_OF_TEN;
    }
    uint64_t unit = kiln_powers_of_ten[dropped];
    uint64_t rest = divide_in_place(&exact, dropped);
    bool goes_up = rest + (is_inexact | (exact.low & 1)) > unit / 2;
    return give(result, (exact.high << 64 | exact.low) + goes_up, scale, negative);
}

bool kiln_dotnet_decimal_add(Decimal *left, const Decimal *right, bool subtracts)
{
    bool is_left_coarser = decimal_scale(left) <= decimal_scale(right);
    const Decimal *coarse = is_left_coarser ? left : right;
    const Decimal *fine = is_left_coarser ? right : left;
    bool negative = is_left_coarser ? is_negative(left) : is_negative(right) != subtracts;
    int32_t scale = decimal_scale(fine);
    Uint192 sum =
        multiply(decimal_coefficient(coarse), power_of_ten(scale - decimal_scale(coarse)));
    if ((is_negative(left) != is_negative(right)) == subtracts) {
        sum.high += (Uint128)fine->high + __builtin_add_overflow(sum.low, fine->low, &sum.low);
    } else {
        sum.high -= (Uint128)fine->high + __builtin_sub_overflow(sum.low, fine->low, &sum.low);
        if ((__int128)sum.high < 0) {
            sum = (Uint192){-sum.high - (sum.low != 0), -sum.low};
            negative = !negative;
        }
    }
    return give_rounded(left, sum, scale, negative);
}

bool kiln_dotnet_decimal_multiply(Decimal *left, const Decimal *right)
{
    return give_rounded(left, multiply(decimal_coefficient(left), decimal_coefficient(right)),
                        decimal_scale(left) + decimal_scale(right),
                        is_negative(left) != is_negative(right));
}

/* Divides `*rest` with `next` appended, and leaves the remainder. A long divisor's top 64 bits give
 * an estimate that is at most two too large. */
ALWAYS_INLINE uint64_t divide_step(Uint128 *rest, uint64_t next, Uint128 divisor)
{
    if (divisor >> 64 == 0) {
        Division step = divide_wide((uint64_t)*rest, next, (uint64_t)divisor);
        *rest = step.remainder;
        return step.quotient;
    }
    int32_t shift = __builtin_clzll((uint64_t)(divisor >> 64));
    Uint128 top = *rest << shift | next >> (64 - shift);
    uint64_t top_divisor = (uint64_t)(divisor << shift >> 64);
    uint64_t quotient =
        top >> 64 < top_divisor
            ? divide_wide((uint64_t)(top >> 64), (uint64_t)top, top_divisor).quotient
            : UINT64_MAX;
    *rest = (*rest << 64 | next) - (quotient * divisor);
    for (int32_t i = 0; i < 2 && (__int128)*rest < 0; i++, quotient--)
        *rest += divisor;
    return quotient;
}

/* Multiplying by the inverse of a power of five divides by it, if that is exact; and otherwise
 * gives more than any quotient could be. */
ALWAYS_INLINE void drop_zeros(Uint128 *coefficient, int32_t *allowed, int32_t count)
{
    Uint128 inverse = 1;
#pragma unroll
    for (int32_t i = 0; i < count; i++)
        inverse *= (~(Uint128)0 / 5 * 4) + 1;
    Uint128 quotient = (*coefficient >> count) * inverse;
    if ((quotient <= *coefficient >> (3 * count)) & ((uint64_t)*coefficient % (1U << count) == 0) &
        (*allowed >= count)) {
        *coefficient = quotient;
        *allowed -= count;
    }
}

static bool give_trimmed(Decimal *result, Uint128 coefficient, int32_t scale, int32_t min_scale,
                         bool negative)
{
    if (coefficient >> COEFFICIENT_BITS || scale < min_scale)
        return false;
    int32_t allowed = scale - min_scale;
    drop_zeros(&coefficient, &allowed, 1);
    if (allowed < scale - min_scale) {
        drop_zeros(&coefficient, &allowed, 16);
        drop_zeros(&coefficient, &allowed, 8);
        drop_zeros(&coefficient, &allowed, 4);
        drop_zeros(&coefficient, &allowed, 2);
        drop_zeros(&coefficient, &allowed, 1);
    }
    return give(result, coefficient, min_scale + allowed, negative);
}

/* A divisor such as 4 or 100 divides a power of ten, so multiplying will do. */
static bool divide_exactly(Decimal *left, const Decimal *right, int32_t scale, bool negative)
{
    int32_t twos = __builtin_ctzll(right->low | 1ULL << 63);
    uint64_t odd = right->low >> twos;
    int32_t fives = (count_bits(odd | 1) * 55) >> 7;
    int32_t power = twos > fives ? twos : fives;
    if (left->high || right->high || odd != kiln_powers_of_five[fives] ||
        power > MAX_POWER_OF_TEN || scale + power > MAX_SCALE)
        return false;
    uint64_t factor = kiln_powers_of_five[power - fives] << (power - twos);
    return give_trimmed(left, (Uint128)left->low * factor, scale + power, scale > 0 ? scale : 0,
                        negative);
}

/* Appends as many zeros to the dividend as leave a quotient of 96 bits, and counts them. */
static Uint192 widen(Uint128 dividend, Uint128 divisor, int32_t *scale)
{
    enum { MAX_STEP = 2 * MAX_POWER_OF_TEN };
    int32_t spare_bits = count_bits(divisor) + COEFFICIENT_BITS - count_bits(dividend) - 1;
    int32_t zeros = log10_of_power_of_two(spare_bits);
    zeros = zeros < MAX_SCALE - *scale ? zeros : MAX_SCALE - *scale;
    *scale += zeros;
    if (zeros > MAX_STEP) {
        dividend *= kiln_powers_of_ten[zeros - MAX_STEP];
        zeros = MAX_STEP;
    }
    Uint192 wide = multiply(dividend, power_of_ten(zeros));
    Uint128 low = (Uint128)wide.low * 10;
    Uint128 top =
        ((wide.high >> 32) * 10) + ((((uint32_t)wide.high * 10ULL) + (uint64_t)(low >> 64)) >> 32);
    uint64_t factor = top < divisor && *scale < MAX_SCALE ? 10 : 1;
    *scale += factor == 10;
    low = (Uint128)wide.low * factor;
    return (Uint192){(wide.high * factor) + (low >> 64), (uint64_t)low};
}

bool kiln_dotnet_decimal_divide(Decimal *left, const Decimal *right)
{
    Uint128 divisor = decimal_coefficient(right);
    int32_t own_scale = decimal_scale(left) - decimal_scale(right);
    bool negative = is_negative(left) != is_negative(right);
    if (divisor == 0 || decimal_coefficient(left) == 0)
        return false;
    if (divide_exactly(left, right, own_scale, negative))
        return true;
    /* With a short divisor, .NET's own code is as quick. */
    if (divisor >> 32 == 0)
        return false;
    int32_t scale = own_scale;
    Uint192 dividend = widen(decimal_coefficient(left), divisor, &scale);
    Uint128 rest = dividend.high >> 64;
    Uint128 quotient = (Uint128)divide_step(&rest, (uint64_t)dividend.high, divisor) << 64;
    quotient |= divide_step(&rest, dividend.low, divisor);
    quotient += (2 * rest) + (quotient & 1) > divisor;
    /* A quotient that is a whole number keeps its own scale. */
    return give_trimmed(left, quotient, scale, rest == 0 && own_scale > 0 ? own_scale : 0,
                        negative);
}
