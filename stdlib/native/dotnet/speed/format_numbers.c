/* Each kind of number is first rounded to what its format shows, and then laid out by one routine.
 */
#include "stdlib/native/dotnet/speed/float_digits.h"
#include "stdlib/native/dotnet/speed/numbers.h"
#include "stdlib/native/number_rules.h"

enum { CUSTOM = '#', DECLINED = 0, MAX_CUSTOM_LENGTH = 24 };

typedef struct Format {
    uint8_t letter; /* in upper case, CUSTOM or DECLINED */
    uint8_t case_bit;
    int8_t precision; /* of a custom format, the most decimals */
    int8_t min_decimals, min_whole_digits;
    bool has_groups;
    uint8_t percent_length; /* of "%" or " %" */
} Format;

static const Format GENERAL = {.letter = 'G', .precision = NO_PRECISION, .min_whole_digits = 1};

typedef struct Layout {
    Scaled number; /* its scale is not negative */
    uint64_t tail; /* more decimals, for which the coefficient has no room */
    int32_t tail_digits;
    int32_t exponent, exponent_digits; /* no digits for no exponent */
    bool is_negative;
} Layout;

/* ---- Format strings ---- */

static int8_t skip(const uint16_t **next, const uint16_t *end, uint16_t unit)
{
    const uint16_t *start = *next;
    while (*next < end && **next == unit)
        ++*next;
    return (int8_t)(*next - start);
}

/* Such as "0.00", "#,##0.0#", "000" and "0.#%". */
static Format read_custom(const uint16_t *next, const uint16_t *end)
{
    Format format = {.letter = CUSTOM};
    if (end - next > MAX_CUSTOM_LENGTH || (*next != '#' && *next != '0'))
        return (Format){.letter = DECLINED};
    skip(&next, end, '#');
    format.has_groups = end - next > 1 && next[0] == ',' && (next[1] == '#' || next[1] == '0');
    next += format.has_groups;
    skip(&next, end, '#');
    format.min_whole_digits = skip(&next, end, '0');
    if (next < end && *next == '.') {
        next++;
        format.min_decimals = skip(&next, end, '0');
        format.precision = (int8_t)(format.min_decimals + skip(&next, end, '#'));
    }
    format.percent_length = next < end && *next == '%';
    return next + format.percent_length == end ? format : (Format){.letter = DECLINED};
}

ALWAYS_INLINE Format read_format(const KilnFormatRequest *request)
{
    const uint16_t *text = request->format;
    int32_t length = request->format_length;
    Format format = GENERAL;
    if (length == 0)
        return format;
    if (text[0] < 'A')
        return read_custom(text, text + length);
    uint32_t tens = length == 3 ? text[1] - '0' : 0;
    uint32_t ones = length > 1 ? text[length - 1] - '0' : 0;
    if (length > 3 || tens > 9 || ones > 9 || text[0] > 'z')
        return (Format){.letter = DECLINED};
    format.letter = text[0] & ~LOWER_CASE;
    format.case_bit = text[0] & LOWER_CASE;
    format.precision = (int8_t)(length > 1 ? (int32_t)((10 * tens) + ones) : NO_PRECISION);
    format.has_groups = format.letter == 'N' || format.letter == 'P';
    format.percent_length = format.letter == 'P' ? 2 : 0;
    if (format.has_groups || format.letter == 'F') {
        format.precision = (int8_t)(length > 1 ? format.precision : FIXED_DECIMALS);
        format.min_decimals = format.precision;
    }
    return format;
}

static bool has_fixed_decimals(Format format)
{
    return format.has_groups || format.letter == 'F' || format.letter == CUSTOM;
}

/* The decimals of the number itself, before a percentage moves its point. */
static int32_t decimals_shown(Format format)
{
    return format.precision + (format.percent_length ? 2 : 0);
}

/* ---- Layout ---- */

ALWAYS_INLINE void prepend_suffix(Cursor *cursor, const Layout *layout, Format format)
{
    if (layout->exponent_digits) {
        prepend_digits(cursor, (uint32_t)__builtin_abs(layout->exponent), layout->exponent_digits);
        prepend_char(cursor, layout->exponent < 0 ? '-' : '+');
        prepend_char(cursor, 'E' | format.case_bit);
    }
    if (format.percent_length > 0)
        prepend_char(cursor, '%');
    if (format.percent_length > 1)
        prepend_char(cursor, ' ');
    prepend_digits(cursor, layout->tail, layout->tail_digits);
}

ALWAYS_INLINE int32_t write_units(const KilnFormatRequest *request, const Layout *layout,
                                  Format format, int32_t width)
{
    int32_t decimals = layout->number.scale;
    int32_t whole_digits = count_digits(layout->number.coefficient) - decimals;
    whole_digits = whole_digits > format.min_whole_digits ? whole_digits : format.min_whole_digits;
    int32_t commas = format.has_groups ? (whole_digits - 1) / 3 : 0;
    bool has_point = decimals + layout->tail_digits > 0;
    int32_t suffix_length = layout->tail_digits + format.percent_length +
                            (layout->exponent_digits ? layout->exponent_digits + 2 : 0);
    int32_t length =
        layout->is_negative + whole_digits + commas + has_point + decimals + suffix_length;
    if (length > request->capacity)
        return 0;
    Cursor cursor = {request->text + ((int64_t)length * width), width};
    if (suffix_length)
        prepend_suffix(&cursor, layout, format);
    uint64_t rest = prepend_digits(&cursor, layout->number.coefficient, decimals);
    if (has_point)
        prepend_char(&cursor, '.');
    for (; commas > 0; commas--, whole_digits -= 3) {
        rest = prepend_digits(&cursor, rest, 3);
        prepend_char(&cursor, ',');
    }
    prepend_digits(&cursor, rest, whole_digits);
    if (layout->is_negative)
        prepend_char(&cursor, '-');
    return length;
}

__attribute__((noinline)) static int32_t write_decorated(const KilnFormatRequest *request,
                                                         Layout layout, Format format)
{
    return request->width == 1 ? write_units(request, &layout, format, 1)
                               : write_units(request, &layout, format, 2);
}

/* Most numbers have only a sign and a point, and get a copy of the code that knows it. */
__attribute__((noinline)) static int32_t write_plain(const KilnFormatRequest *request,
                                                     Scaled number, bool is_negative)
{
    Layout layout = {.number = number, .is_negative = is_negative};
    return request->width == 1 ? write_units(request, &layout, GENERAL, 1)
                               : write_units(request, &layout, GENERAL, 2);
}

ALWAYS_INLINE int32_t write_layout(const KilnFormatRequest *request, const Layout *layout,
                                   Format format)
{
    if (format.has_groups || format.percent_length || format.min_whole_digits != 1 ||
        layout->tail_digits || layout->exponent_digits)
        return write_decorated(request, *layout, format);
    return write_plain(request, layout->number, layout->is_negative);
}

/* The number has been rounded to decimals_shown. */
ALWAYS_INLINE int32_t write_fixed(const KilnFormatRequest *request, Layout *layout, Format format)
{
    if (layout->number.coefficient == 0 && format.min_whole_digits == 0)
        return 0;
    layout->number.scale = (uint8_t)format.precision;
    if (format.min_decimals < format.precision)
        scaled_trim(&layout->number, format.min_decimals);
    return write_layout(request, layout, format);
}

static void move_point_to_front(Layout *layout, int32_t digits, int32_t exponent_digits)
{
    layout->exponent = digits - 1 - layout->number.scale;
    layout->exponent_digits = exponent_digits;
    layout->number.scale = digits - 1;
}

ALWAYS_INLINE int32_t write_general(const KilnFormatRequest *request, Layout *layout, Format format,
                                    int32_t max_digits)
{
    int32_t digits = count_digits(layout->number.coefficient | 1);
    int32_t whole_digits = digits - layout->number.scale;
    if (__builtin_expect(general_has_exponent(whole_digits, max_digits), false))
        move_point_to_front(layout, digits, GENERAL_EXPONENT_DIGITS);
    scaled_trim(&layout->number, 0);
    return write_layout(request, layout, format);
}

/* ---- Integers and decimals ---- */

/* To `scale` decimals. Ties go away from zero. */
ALWAYS_INLINE bool round_exact(Uint128 coefficient, int32_t own_scale, int32_t scale,
                               uint64_t *result)
{
    int32_t dropped = own_scale - scale;
    if (dropped <= 0)
        return coefficient >> 64 == 0 && -dropped <= MAX_POWER_OF_TEN &&
               !__builtin_mul_overflow((uint64_t)coefficient, kiln_powers_of_ten[-dropped], result);
    if (dropped > MAX_POWER_OF_TEN) {
        coefficient = divide_by_power((uint64_t)(coefficient >> 64), (uint64_t)coefficient,
                                      MAX_POWER_OF_TEN - 1)
                          .quotient;
        dropped -= MAX_POWER_OF_TEN - 1;
    }
    if (dropped > MAX_POWER_OF_TEN)
        return false;
    uint64_t unit = kiln_powers_of_ten[dropped];
    coefficient += unit / 2;
    if (coefficient >> 64 >= unit)
        return false;
    *result =
        divide_by_power((uint64_t)(coefficient >> 64), (uint64_t)coefficient, dropped).quotient;
    return true;
}

ALWAYS_INLINE int32_t write_exact(const KilnFormatRequest *request, Uint128 coefficient,
                                  int32_t scale, bool is_negative, Format format)
{
    Layout layout = {0};
    if (!has_fixed_decimals(format) ||
        !round_exact(coefficient, scale, decimals_shown(format), &layout.number.coefficient))
        return 0;
    layout.is_negative = is_negative && layout.number.coefficient != 0;
    return write_fixed(request, &layout, format);
}

ALWAYS_INLINE int32_t write_whole(const KilnFormatRequest *request, uint64_t magnitude,
                                  bool is_negative, Format format, int32_t width)
{
    bool is_hex = format.letter == 'X';
    int32_t digits =
        is_hex ? 16 - (__builtin_clzll(magnitude | 1) / 4) : count_digits(magnitude | 1);
    digits = digits > format.precision ? digits : format.precision;
    int32_t length = digits + is_negative;
    if (length > request->capacity)
        return 0;
    Cursor cursor = {request->text + ((int64_t)length * width), width};
    if (!is_hex)
        prepend_digits(&cursor, magnitude, digits);
    const char *letters = format.case_bit ? "0123456789abcdef" : "0123456789ABCDEF";
#pragma nounroll
    for (; is_hex && digits > 0; digits--, magnitude /= 16)
        prepend_char(&cursor, (uint8_t)letters[magnitude % 16]);
    if (is_negative)
        prepend_char(&cursor, '-');
    return length;
}

int32_t kiln_dotnet_format_integer(const KilnFormatRequest *request, uint64_t magnitude,
                                   bool is_negative, uint64_t bits)
{
    Format format = read_format(request);
    if (format.letter == 'X') {
        magnitude = bits;
        is_negative = false;
    } else if (format.letter != 'D' && (format.letter != 'G' || format.precision > 0)) {
        return write_exact(request, magnitude, 0, is_negative, format);
    }
    return request->width == 1 ? write_whole(request, magnitude, is_negative, format, 1)
                               : write_whole(request, magnitude, is_negative, format, 2);
}

int32_t kiln_dotnet_format_decimal(const KilnFormatRequest *request, const Decimal *number)
{
    Format format = read_format(request);
    int32_t scale = decimal_scale(number);
    bool is_negative = number->flags >> DECIMAL_SIGN_SHIFT && (number->low || number->high);
    if (format.letter != 'G' || format.precision != NO_PRECISION)
        return write_exact(request, decimal_coefficient(number), scale, is_negative, format);
    Layout layout = {.number = {number->low, scale}, .is_negative = is_negative};
    if (number->high) {
        layout.tail_digits = scale < MAX_POWER_OF_TEN ? scale : MAX_POWER_OF_TEN;
        if (number->high >= kiln_powers_of_ten[layout.tail_digits])
            return 0;
        Division parts = divide_by_power(number->high, number->low, layout.tail_digits);
        layout.number = (Scaled){parts.quotient, scale - layout.tail_digits};
        layout.tail = parts.remainder;
    }
    return write_layout(request, &layout, format);
}

/* ---- Floats ---- */

static int32_t write_custom_float(const KilnFormatRequest *request, bool is_negative, Float number,
                                  Format format, bool is_single)
{
    Layout layout = {.is_negative = is_negative};
    Scaled held;
    if (!float_round_significant(number, reliable_digits(is_single), &held) ||
        !round_exact(held.coefficient, held.scale, decimals_shown(format),
                     &layout.number.coefficient))
        return 0;
    return write_fixed(request, &layout, format);
}

static int32_t write_significant(const KilnFormatRequest *request, bool is_negative, Float number,
                                 Format format)
{
    enum { MAX_DIGITS = 17 };
    Layout layout = {.is_negative = is_negative};
    bool is_general = format.letter == 'G';
    int32_t digits =
        format.precision == NO_PRECISION ? SCIENTIFIC_DECIMALS + 1 : format.precision + !is_general;
    if ((!is_general && format.letter != 'E') || digits < 1 || digits > MAX_DIGITS ||
        !float_round_significant(number, digits, &layout.number))
        return 0;
    if (is_general && number.mantissa == 0)
        layout.number.scale = 0;
    if (is_general)
        return write_general(request, &layout, format, digits);
    move_point_to_front(&layout, digits, SCIENTIFIC_EXPONENT_DIGITS);
    return write_layout(request, &layout, format);
}

ALWAYS_INLINE int32_t write_float(const KilnFormatRequest *request, uint64_t bits, bool is_single,
                                  Format format)
{
    int32_t fraction_bits = is_single ? 23 : 52;
    int32_t top_exponent = is_single ? 0xFF : 0x7FF;
    int32_t biased = (int32_t)(bits >> fraction_bits) & top_exponent;
    Float number = {bits & ((1ULL << fraction_bits) - 1), 0};
    if (biased == top_exponent || (biased == 0 && number.mantissa != 0))
        return 0;
    if (biased != 0)
        number = (Float){number.mantissa | 1ULL << fraction_bits,
                         biased - (top_exponent / 2) - fraction_bits};
    Layout layout = {.is_negative = (bits >> (is_single ? 31 : 63)) & 1};
    if ((format.letter == 'G' || format.letter == 'R') && format.precision == NO_PRECISION)
        return biased == 0 || float_shortest(number, &layout.number)
                   ? write_general(request, &layout, format, round_trip_digits(is_single))
                   : 0;
    if (format.letter == CUSTOM)
        return write_custom_float(request, layout.is_negative, number, format, is_single);
    if (!has_fixed_decimals(format))
        return write_significant(request, layout.is_negative, number, format);
    return float_round(number, decimals_shown(format), &layout.number)
               ? write_fixed(request, &layout, format)
               : 0;
}

int32_t kiln_dotnet_format_float(const KilnFormatRequest *request, uint64_t bits, bool is_single)
{
    if (request->format_length == 0 && !is_single)
        return write_float(request, bits, false, GENERAL);
    return write_float(request, bits, is_single, read_format(request));
}
