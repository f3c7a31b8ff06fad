/* Numbers of the form -123.456e7, with at most 19 digits. */
#include "stdlib/native/dotnet/speed/numbers.h"
#include "stdlib/native/number_rules.h"

typedef struct Reader {
    const uint8_t *next, *end;
    int32_t width;
} Reader;

/* The value is `coefficient` over ten to the power of `scale`. */
typedef struct Plain {
    uint64_t coefficient;
    int32_t scale;
    bool is_negative;
} Plain;

/* 0 at the end. */
ALWAYS_INLINE uint32_t peek(const Reader *in)
{
    uint32_t unit = 0;
    if (in->next < in->end)
        __builtin_memcpy(&unit, in->next, in->width);
    return unit;
}

ALWAYS_INLINE bool accept(Reader *in, uint32_t unit)
{
    if (peek(in) != unit)
        return false;
    in->next += in->width;
    return true;
}

/* Appends four digits at once, if the next four units are digits. */
ALWAYS_INLINE bool read_four(Reader *in, uint64_t *number)
{
    if (in->end - in->next < 4L * in->width)
        return false;
    uint64_t lanes = 0;
    __builtin_memcpy(&lanes, in->next, 4L * in->width);
    if (in->width == 1) {
        lanes = (lanes | lanes << 16) & 0x0000FFFF0000FFFF;
        lanes = (lanes | lanes << 8) & 0x00FF00FF00FF00FF;
    }
    lanes ^= 0x0030003000300030;
    if ((lanes | (lanes + 0x0006000600060006)) & 0xFFF0FFF0FFF0FFF0)
        return false;
    *number = (*number * 10000) + (lanes * (1000ULL << 48 | 100ULL << 32 | 10 << 16 | 1) >> 48);
    in->next += 4L * in->width;
    return true;
}

/* Returns how many there were. The number wraps around if they are too many. */
ALWAYS_INLINE int32_t read_digits(Reader *in, uint64_t *number)
{
    const uint8_t *start = in->next;
    while (read_four(in, number)) {
    }
    for (; peek(in) - '0' < 10; in->next += in->width)
        *number = (*number * 10) + (peek(in) - '0');
    return (int32_t)((uint64_t)(in->next - start) / (uint32_t)in->width);
}

ALWAYS_INLINE bool read_units(Reader in, int32_t style, Plain *number)
{
    *number = (Plain){.is_negative = (style & STYLE_LEADING_SIGN) && accept(&in, '-')};
    int32_t digits = read_digits(&in, &number->coefficient);
    if (digits == 0 || digits > MAX_POWER_OF_TEN)
        return false;
    digits = number->coefficient ? digits : 0;
    if ((style & STYLE_DECIMAL_POINT) && accept(&in, '.'))
        number->scale = read_digits(&in, &number->coefficient);
    if (number->scale > MAX_POWER_OF_TEN - digits)
        return false;
    if (in.next < in.end && (style & STYLE_EXPONENT) && (accept(&in, 'e') || accept(&in, 'E'))) {
        bool is_small = !accept(&in, '+') && accept(&in, '-');
        uint64_t exponent = 0;
        digits = read_digits(&in, &exponent);
        if (digits == 0 || digits > 3)
            return false;
        number->scale += is_small ? (int32_t)exponent : -(int32_t)exponent;
    }
    return in.next == in.end;
}

ALWAYS_INLINE bool read_plain(const uint8_t *text, int32_t length, int32_t width, int32_t style,
                              Plain *number)
{
    if (length == 0)
        return false;
    return width == 1 ? read_units((Reader){text, text + length, 1}, style, number)
                      : read_units((Reader){text, text + (2L * length), 2}, style, number);
}

/* The number as an integer of at most 63 bits, times two to the power of `exponent`. If it is not
 * exact it has at least 62, and is odd, so that converting it rounds as the number would. */
static bool to_binary(Plain number, int64_t *integer, int32_t *exponent)
{
    if (__builtin_abs(number.scale) > MAX_POWER_OF_FIVE)
        return false;
    uint64_t power = kiln_powers_of_five[__builtin_abs(number.scale)];
    *exponent = -number.scale;
    if (number.scale <= 0 || number.coefficient == 0)
        return !__builtin_mul_overflow(number.coefficient, power, integer);
    int32_t shift = __builtin_clzll(number.coefficient);
    int32_t power_shift = __builtin_clzll(power);
    uint64_t top = number.coefficient << shift;
    Division division = divide_wide(top >> 2, top << 62, power << power_shift);
    *integer = (int64_t)(division.quotient | (division.remainder != 0));
    *exponent += power_shift - shift - 62;
    return true;
}

bool kiln_dotnet_parse_float(const uint8_t *text, int32_t length, int32_t width, int32_t style,
                             bool is_single, void *result)
{
    Plain number;
    int64_t integer = 0;
    int32_t exponent = 0;
    if (!read_plain(text, length, width, style, &number) || !to_binary(number, &integer, &exponent))
        return false;
    union {
        uint64_t bits;
        double value;
    } factor = {(uint64_t)number.is_negative << 63 | (uint64_t)(exponent + 1023) << 52};
    /* No result is small enough to lose bits. */
    if (is_single)
        *(float *)result = (float)((double)(float)integer * factor.value);
    else
        *(double *)result = (double)integer * factor.value;
    return true;
}

bool kiln_dotnet_parse_decimal(const uint8_t *text, int32_t length, int32_t width, int32_t style,
                               Decimal *result)
{
    Plain number;
    if (!read_plain(text, length, width, style & ~STYLE_EXPONENT, &number))
        return false;
    decimal_set(result, number.coefficient, number.scale, number.is_negative);
    return true;
}
