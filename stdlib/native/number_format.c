/* The standard formats: a letter and an optional precision. */
#include "stdlib/native/number.h"
#include "stdlib/native/number_rules.h"
#include "stdlib/native/number_writer.h"

enum { CUSTOM = 0, MAX_PRECISION = 999999999 };

typedef struct Specifier {
    int letter; /* in upper case, or CUSTOM */
    int case_bit;
    int32_t precision;
} Specifier;

static void write_text(KilnWriter *out, const char *text)
{
    for (; *text; text++)
        kiln_write_char(out, (uint8_t)*text);
}

static void write_integer(KilnWriter *out, uint64_t magnitude, uint32_t base, int32_t min_digits,
                          int case_bit)
{
    char reversed[64];
    int32_t count = 0;
    for (; magnitude > 0 || count == 0; magnitude /= base)
        reversed[count++] = (char)("0123456789ABCDEF"[magnitude % base] | case_bit);
    for (; min_digits > count; min_digits--)
        kiln_write_char(out, '0');
    while (count > 0)
        kiln_write_char(out, reversed[--count]);
}

void kiln_write_exponent(KilnWriter *out, int letter, int32_t exponent, bool shows_plus,
                         int32_t min_digits)
{
    kiln_write_char(out, letter);
    if (exponent < 0 || shows_plus)
        kiln_write_char(out, exponent < 0 ? '-' : '+');
    write_integer(out, (uint32_t)(exponent < 0 ? -exponent : exponent), 10, min_digits, 0);
}

static void write_fixed(KilnWriter *out, const KilnDecimal *number, int32_t decimals, bool groups)
{
    for (int32_t place = number->scale > 0 ? number->scale - 1 : 0; place >= -decimals; place--) {
        if (place == -1)
            kiln_write_char(out, '.');
        kiln_write_place(out, number, place, groups);
    }
}

static void write_scientific(KilnWriter *out, KilnDecimal *number, int32_t decimals, int case_bit,
                             int32_t exponent_digits)
{
    int32_t exponent = number->count > 0 ? number->scale - 1 : 0;
    number->scale = 1;
    write_fixed(out, number, decimals, false);
    kiln_write_exponent(out, 'E' | case_bit, exponent, true, exponent_digits);
}

static void write_general(KilnWriter *out, KilnDecimal *number, int32_t max_digits, int case_bit)
{
    write_text(out, number->is_negative ? "-" : "");
    if (general_has_exponent(number->scale, max_digits))
        write_scientific(out, number, number->count - 1, case_bit, GENERAL_EXPONENT_DIGITS);
    else
        write_fixed(out, number, number->count > number->scale ? number->count - number->scale : 0,
                    false);
}

/* C, F, N and P. */
static void write_with_decimals(KilnWriter *out, KilnDecimal *number, Specifier specifier,
                                bool is_float)
{
    int32_t decimals = specifier.precision == NO_PRECISION ? FIXED_DECIMALS : specifier.precision;
    if (specifier.letter == 'P' && number->count > 0)
        number->scale += 2;
    kiln_decimal_round(number, number->scale + decimals,
                       is_float ? KILN_TIES_TO_EVEN : KILN_TIES_AWAY);
    bool is_currency = specifier.letter == 'C';
    if (number->is_negative)
        kiln_write_char(out, is_currency ? '(' : '-');
    if (is_currency)
        kiln_write_char(out, KILN_CURRENCY_SIGN);
    write_fixed(out, number, decimals, specifier.letter != 'F');
    write_text(out, specifier.letter == 'P' ? " %" : "");
    write_text(out, is_currency && number->is_negative ? ")" : "");
}

/* The formats that integers and floats have in common. False for any other. */
static bool write_standard(KilnWriter *out, KilnDecimal *number, Specifier specifier, bool is_float)
{
    KilnTies ties = is_float ? KILN_TIES_TO_EVEN : KILN_TIES_AWAY;
    int32_t precision = specifier.precision;
    switch (specifier.letter) {
    case 'C':
    case 'F':
    case 'N':
    case 'P':
        write_with_decimals(out, number, specifier, is_float);
        return true;
    case 'E':
        precision = precision == NO_PRECISION ? SCIENTIFIC_DECIMALS : precision;
        kiln_decimal_round(number, precision + 1, ties);
        write_text(out, number->is_negative ? "-" : "");
        write_scientific(out, number, precision, specifier.case_bit, SCIENTIFIC_EXPONENT_DIGITS);
        return true;
    case 'G':
    case 'R':
        precision = precision < 1 ? MAX_PRECISION : precision;
        kiln_decimal_round(number, precision, ties);
        write_general(out, number, precision, specifier.case_bit);
        return true;
    default:
        return false;
    }
}

static bool write_float(KilnWriter *out, uint64_t bits, int32_t size_bytes, Specifier specifier,
                        const uint16_t *format)
{
    const KilnFloatFormat *layout = kiln_float_format(size_bytes);
    bool is_single = size_bytes == sizeof(float);
    KilnDecimal number;
    number.is_negative = bits & layout->sign;
    bits &= layout->sign - 1;
    if (bits >= layout->infinity) {
        const char *infinity = number.is_negative ? "-Infinity" : "Infinity";
        write_text(out, bits > layout->infinity ? "NaN" : infinity);
        return true;
    }
    if (specifier.letter == 'R' || (specifier.letter == 'G' && specifier.precision < 1)) {
        kiln_decimal_shortest(&number, bits, layout);
        write_general(out, &number, round_trip_digits(is_single), specifier.case_bit);
        return true;
    }
    kiln_decimal_from_float(&number, bits, layout);
    if (specifier.letter != CUSTOM)
        return write_standard(out, &number, specifier, true);
    kiln_decimal_round(&number, reliable_digits(is_single), KILN_TIES_TO_EVEN);
    kiln_write_custom(out, &number, format, true);
    return true;
}

static bool write_whole(KilnWriter *out, uint64_t bits, int32_t kind, Specifier specifier,
                        const uint16_t *format)
{
    KilnDecimal number;
    number.is_negative = (kind & KILN_NUMBER_SIGNED) && (int64_t)bits < 0;
    uint64_t magnitude = number.is_negative ? -bits : bits;
    if (specifier.letter == 'X' || specifier.letter == 'B') {
        bits &= UINT64_MAX >> (64 - (8 * (kind & KILN_NUMBER_SIZE_MASK)));
        write_integer(out, bits, specifier.letter == 'X' ? 16 : 2, specifier.precision,
                      specifier.case_bit);
        return true;
    }
    if (specifier.letter == 'D') {
        write_text(out, number.is_negative ? "-" : "");
        write_integer(out, magnitude, 10, specifier.precision, 0);
        return true;
    }
    kiln_decimal_from_integer(&number, magnitude);
    if (specifier.letter != CUSTOM)
        return write_standard(out, &number, specifier, false);
    kiln_write_custom(out, &number, format, false);
    return true;
}

/* False if the precision is too large. */
static bool read_specifier(const uint16_t *format, Specifier *specifier)
{
    *specifier = (Specifier){format[0] ? CUSTOM : 'G', 0, NO_PRECISION};
    int letter = format[0] & ~LOWER_CASE;
    if (letter < 'A' || letter > 'Z')
        return true;
    int32_t precision = 0;
    const uint16_t *next = format + 1;
    for (; *next >= '0' && *next <= '9'; next++) {
        if (precision > MAX_PRECISION / 10)
            return false;
        precision = (10 * precision) + (*next - '0');
    }
    if (*next == 0)
        *specifier = (Specifier){letter, format[0] & LOWER_CASE,
                                 next == format + 1 ? NO_PRECISION : precision};
    return true;
}

int32_t kiln_number_format(uint64_t bits, int32_t kind, const uint16_t *format, uint16_t *text,
                           int32_t capacity)
{
    KilnWriter out = {.capacity = capacity};
    out.text = text;
    Specifier specifier;
    bool is_valid = read_specifier(format, &specifier) &&
                    (kind & KILN_NUMBER_FLOAT
                         ? write_float(&out, bits, kind & KILN_NUMBER_SIZE_MASK, specifier, format)
                         : write_whole(&out, bits, kind, specifier, format));
    return is_valid ? out.length : -1;
}
