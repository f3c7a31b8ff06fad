/* Every binary fraction has a finite decimal expansion. Both directions compare such expansions
 * of the midpoints between neighbouring numbers. */
#include "stdlib/native/decimal.h"

enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000, MAX_LIMBS = KILN_DECIMAL_DIGITS / LIMB_DIGITS };

/* An integer in base LIMB_BASE, least limb first. */
typedef struct Big {
    uint32_t limbs[MAX_LIMBS];
    int32_t count;
} Big;

/* The value is `mantissa` times two to the power of `exponent`. */
typedef struct Binary {
    uint64_t mantissa;
    int32_t exponent;
} Binary;

const KilnFloatFormat *kiln_float_format(int32_t size_bytes)
{
    static const KilnFloatFormat single = {23, -149, 0x7F800000, 1ULL << 31};
    static const KilnFloatFormat wide = {52, -1074, 0x7FF0000000000000, 1ULL << 63};
    return size_bytes == sizeof(float) ? &single : &wide;
}

static void big_carry(Big *big, uint64_t carry)
{
    for (; carry > 0; carry /= LIMB_BASE)
        big->limbs[big->count++] = (uint32_t)(carry % LIMB_BASE);
}

static void big_multiply_by_power(Big *big, uint32_t base, int32_t power)
{
    while (power > 0) {
        uint32_t factor = 1;
        for (; power > 0 && factor < UINT32_MAX / base; power--)
            factor *= base;
        uint64_t carry = 0;
        for (int32_t i = 0; i < big->count; i++) {
            carry += (uint64_t)big->limbs[i] * factor;
            big->limbs[i] = (uint32_t)(carry % LIMB_BASE);
            carry /= LIMB_BASE;
        }
        big_carry(big, carry);
    }
}

void kiln_decimal_trim(KilnDecimal *decimal)
{
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0')
        decimal->count--;
    if (decimal->count == 0)
        decimal->scale = 0;
}

/* Dividing by two is multiplying by five and moving the point. */
static void expand(KilnDecimal *decimal, Binary binary)
{
    Big big;
    big.count = 0;
    big_carry(&big, binary.mantissa);
    big_multiply_by_power(&big, 2, binary.exponent);
    big_multiply_by_power(&big, 5, -binary.exponent);
    decimal->count = 0;
    for (int32_t i = big.count - 1; i >= 0; i--) {
        int32_t width = decimal->count > 0 ? LIMB_DIGITS : 0;
        for (uint32_t rest = big.limbs[i]; decimal->count == 0 && rest > 0; rest /= 10)
            width++;
        decimal->count += width;
        uint32_t rest = big.limbs[i];
        for (int32_t place = 1; place <= width; place++, rest /= 10)
            decimal->digits[decimal->count - place] = (char)('0' + (rest % 10));
    }
    decimal->scale = decimal->count + (binary.exponent < 0 ? binary.exponent : 0);
    kiln_decimal_trim(decimal);
}

static Binary unpack(uint64_t bits, const KilnFloatFormat *format)
{
    uint64_t hidden_bit = 1ULL << format->fraction_bits;
    int32_t biased = (int32_t)(bits >> format->fraction_bits);
    if (biased == 0)
        return (Binary){bits, format->min_exponent};
    return (Binary){hidden_bit | (bits & (hidden_bit - 1)), format->min_exponent + biased - 1};
}

/* Halfway between a number and the next larger one. */
static void expand_midpoint(KilnDecimal *decimal, uint64_t bits, const KilnFloatFormat *format)
{
    Binary binary = unpack(bits, format);
    expand(decimal, (Binary){(2 * binary.mantissa) + 1, binary.exponent - 1});
}

/* Neither is zero. */
static int32_t compare(const KilnDecimal *left, const KilnDecimal *right)
{
    if (left->scale != right->scale)
        return left->scale - right->scale;
    int32_t common = left->count < right->count ? left->count : right->count;
    int order = __builtin_memcmp(left->digits, right->digits, common);
    return order != 0 ? order : left->count - right->count;
}

/* Keeps `count` digits, and adds one to the last of them if `goes_up`. */
static void cut(KilnDecimal *decimal, int32_t count, bool goes_up)
{
    while (goes_up && count > 0 && decimal->digits[count - 1] == '9')
        count--;
    decimal->count = count;
    if (!goes_up) {
        kiln_decimal_trim(decimal);
    } else if (count > 0) {
        decimal->digits[count - 1]++;
    } else {
        decimal->digits[decimal->count++] = '1';
        decimal->scale++;
    }
}

static bool rounds_up(const KilnDecimal *decimal, int32_t count, KilnTies ties)
{
    char next = kiln_decimal_digit(decimal, count);
    if (next != '5' || decimal->count > count + 1 || ties == KILN_TIES_AWAY)
        return next >= '5';
    return kiln_decimal_digit(decimal, count - 1) % 2 != 0;
}

void kiln_decimal_round(KilnDecimal *decimal, int32_t count, KilnTies ties)
{
    if (count < decimal->count)
        cut(decimal, count < 0 ? 0 : count, rounds_up(decimal, count, ties));
}

void kiln_decimal_from_integer(KilnDecimal *decimal, uint64_t magnitude)
{
    expand(decimal, (Binary){magnitude, 0});
}

void kiln_decimal_from_float(KilnDecimal *decimal, uint64_t bits, const KilnFloatFormat *format)
{
    expand(decimal, unpack(bits, format));
}

/* Whether cutting `exact` short stays on its side of the midpoint. A tie reads back as the even
 * number. */
static bool stays_within(const KilnDecimal *exact, int32_t count, bool goes_up,
                         const KilnDecimal *midpoint, bool is_even)
{
    KilnDecimal shorter;
    __builtin_memcpy(shorter.digits, exact->digits, count);
    shorter.scale = exact->scale;
    cut(&shorter, count, goes_up);
    int32_t order = compare(&shorter, midpoint);
    return order == 0 ? is_even : (order < 0) == goes_up;
}

void kiln_decimal_shortest(KilnDecimal *decimal, uint64_t bits, const KilnFloatFormat *format)
{
    kiln_decimal_from_float(decimal, bits, format);
    if (decimal->count <= 1)
        return;
    KilnDecimal below;
    KilnDecimal above;
    expand_midpoint(&below, bits - 1, format);
    expand_midpoint(&above, bits, format);
    for (int32_t count = 1; count < decimal->count; count++) {
        bool may_go_down = stays_within(decimal, count, false, &below, bits % 2 == 0);
        bool may_go_up = stays_within(decimal, count, true, &above, bits % 2 == 0);
        if (may_go_down || may_go_up) {
            cut(decimal, count,
                may_go_down && may_go_up ? rounds_up(decimal, count, KILN_TIES_TO_EVEN)
                                         : may_go_up);
            return;
        }
    }
}

/* Within a few units of the last place. */
static uint64_t estimate(const KilnDecimal *decimal, const KilnFloatFormat *format)
{
    enum { USEFUL_DIGITS = 19, STEP = 16 };
    uint64_t leading = 0;
    for (int32_t i = 0; i < USEFUL_DIGITS; i++)
        leading = (10 * leading) + (uint64_t)(kiln_decimal_digit(decimal, i) - '0');
    union {
        double wide;
        float single;
        uint64_t bits;
    } number = {.wide = (double)leading};
    int32_t power = decimal->scale - USEFUL_DIGITS;
    for (; power % STEP != 0; power--)
        number.wide *= 10;
    for (; power > 0; power -= STEP)
        number.wide *= 1e16;
    for (; power < 0; power += STEP)
        number.wide /= 1e16;
    if (format == kiln_float_format(sizeof(float)))
        number.single = (float)number.wide;
    return number.bits & (format->sign - 1);
}

/* Whether the decimal is nearer to the number after `bits`. */
static bool belongs_above(const KilnDecimal *decimal, uint64_t bits, const KilnFloatFormat *format)
{
    KilnDecimal midpoint;
    expand_midpoint(&midpoint, bits, format);
    int32_t order = compare(decimal, &midpoint);
    return order > 0 || (order == 0 && bits % 2 != 0);
}

uint64_t kiln_decimal_to_float(const KilnDecimal *decimal, const KilnFloatFormat *format)
{
    enum { SCALE_LIMIT = 400 }; /* far outside the range of a double */
    if (decimal->count == 0 || decimal->scale < -SCALE_LIMIT)
        return 0;
    if (decimal->scale > SCALE_LIMIT)
        return format->infinity;
    uint64_t bits = estimate(decimal, format);
    while (bits < format->infinity && belongs_above(decimal, bits, format))
        bits++;
    while (bits > 0 && !belongs_above(decimal, bits - 1, format))
        bits--;
    return bits;
}
