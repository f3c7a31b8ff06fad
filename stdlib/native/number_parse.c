#include "stdlib/native/decimal.h"
#include "stdlib/native/number.h"
#include "stdlib/native/number_rules.h"

enum { END = -1, NO_DIGIT = 16 };

typedef struct Reader {
    const uint16_t *next, *end;
    int32_t style; /* loses the flags of what may occur only once */
    bool has_point;
} Reader;

static int peek(const Reader *in)
{
    return in->next < in->end ? *in->next : END;
}

static bool accept(Reader *in, int unit)
{
    bool is_there = peek(in) == unit;
    in->next += is_there;
    return is_there;
}

static bool accept_if(Reader *in, int32_t flag, int unit)
{
    return (in->style & flag) && accept(in, unit);
}

static bool is_white(int unit)
{
    return unit == ' ' || (unit >= '\t' && unit <= '\r');
}

static void skip_white(Reader *in, int32_t flag)
{
    while ((in->style & flag) && is_white(peek(in)))
        in->next++;
}

/* .NET allows NULs after a number. */
static bool is_finished(Reader *in)
{
    skip_white(in, STYLE_TRAILING_WHITE);
    while (peek(in) == 0)
        in->next++;
    return peek(in) == END;
}

static uint32_t peek_digit(const Reader *in)
{
    int unit = peek(in);
    if (unit >= '0' && unit <= '9')
        return unit - '0';
    unit |= LOWER_CASE;
    return unit >= 'a' && unit <= 'f' ? unit - 'a' + 10 : NO_DIGIT;
}

static bool accept_sign(Reader *in, int32_t flag, KilnDecimal *number)
{
    bool is_minus = accept_if(in, flag, '-');
    if (!is_minus && !accept_if(in, flag, '+'))
        return false;
    number->is_negative = is_minus;
    in->style &= ~(STYLE_LEADING_SIGN | STYLE_TRAILING_SIGN | STYLE_PARENTHESES);
    return true;
}

static void accept_currency(Reader *in, int32_t white_flag)
{
    if (accept_if(in, STYLE_CURRENCY, KILN_CURRENCY_SIGN)) {
        in->style &= ~STYLE_CURRENCY;
        skip_white(in, white_flag);
    }
}

/* Of the digits that do not fit, it only matters whether any is not zero. */
static void add_digit(KilnDecimal *number, char digit, bool is_after_point)
{
    if (number->count == 0 && digit == '0') {
        number->scale -= is_after_point;
        return;
    }
    number->scale += !is_after_point;
    if (number->count < KILN_DECIMAL_DIGITS)
        number->digits[number->count++] = digit;
    else if (digit != '0')
        number->digits[KILN_DECIMAL_DIGITS - 1] = digit;
}

static bool read_digits(Reader *in, KilnDecimal *number)
{
    bool has_digits = false;
    for (;;) {
        if (peek_digit(in) < 10) {
            add_digit(number, (char)*in->next++, in->has_point);
            has_digits = true;
        } else if (!in->has_point && accept_if(in, STYLE_DECIMAL_POINT, '.')) {
            in->has_point = true;
        } else if (in->has_point || !has_digits || !accept_if(in, STYLE_THOUSANDS, ',')) {
            return has_digits;
        }
    }
}

static bool read_exponent(Reader *in, KilnDecimal *number)
{
    /* A string has fewer digits than this, so a larger exponent gives the same result. */
    const int64_t limit = INT32_MAX / 2;
    if (!accept_if(in, STYLE_EXPONENT, 'E') && !accept_if(in, STYLE_EXPONENT, 'e'))
        return true;
    bool is_negative = !accept(in, '+') && accept(in, '-');
    if (peek_digit(in) >= 10)
        return false;
    int64_t exponent = 0;
    for (; peek_digit(in) < 10; in->next++) {
        exponent = (10 * exponent) + peek_digit(in);
        exponent = exponent < limit ? exponent : limit;
    }
    number->scale += (int32_t)(is_negative ? -exponent : exponent);
    return true;
}

static bool read_decimal(Reader *in, KilnDecimal *number)
{
    number->count = number->scale = 0;
    number->is_negative = false;
    accept_currency(in, STYLE_LEADING_WHITE);
    bool has_sign = accept_sign(in, STYLE_LEADING_SIGN, number);
    bool is_bracketed = !has_sign && accept_if(in, STYLE_PARENTHESES, '(');
    accept_currency(in, STYLE_LEADING_WHITE);
    if (!read_digits(in, number) || !read_exponent(in, number))
        return false;
    kiln_decimal_trim(number);
    skip_white(in, STYLE_TRAILING_WHITE);
    accept_currency(in, STYLE_TRAILING_WHITE);
    if (!is_bracketed)
        accept_sign(in, STYLE_TRAILING_SIGN, number);
    else if (!accept(in, ')'))
        return false;
    number->is_negative |= is_bracketed;
    skip_white(in, STYLE_TRAILING_WHITE);
    accept_currency(in, STYLE_TRAILING_WHITE);
    return is_finished(in);
}

static KilnParseStatus to_integer(const KilnDecimal *number, bool has_point, int32_t kind,
                                  uint64_t *bits)
{
    if (number->count > number->scale)
        return KILN_TOO_LARGE;
    uint64_t magnitude = 0;
    for (int32_t i = 0; i < number->scale; i++)
        if (__builtin_mul_overflow(magnitude, 10U, &magnitude) ||
            __builtin_add_overflow(magnitude, kiln_decimal_digit(number, i) - '0', &magnitude))
            return KILN_TOO_LARGE;
    uint64_t largest = UINT64_MAX >> (64 - (8 * (kind & KILN_NUMBER_SIZE_MASK)));
    if (kind & KILN_NUMBER_SIGNED)
        largest = (largest / 2) + number->is_negative;
    else if (number->is_negative && (magnitude || has_point)) /* .NET takes -0, but not -0.0 */
        return KILN_TOO_LARGE;
    if (magnitude > largest)
        return KILN_TOO_LARGE;
    *bits = number->is_negative ? -magnitude : magnitude;
    return KILN_PARSED;
}

/* Hexadecimal and binary digits give the number's bits, the sign among them. */
static KilnParseStatus read_bits(Reader *in, int32_t size_bytes, uint64_t *bits)
{
    int digit_bits = in->style & STYLE_HEXADECIMAL ? 4 : 1;
    const uint16_t *start = in->next;
    uint64_t value = 0;
    bool overflows = false;
    for (; peek_digit(in) >> digit_bits == 0; in->next++) {
        overflows |= value >> ((8 * size_bytes) - digit_bits) != 0;
        value = value << digit_bits | peek_digit(in);
    }
    if (in->next == start || !is_finished(in))
        return KILN_MALFORMED;
    *bits = overflows ? 0 : value;
    return overflows ? KILN_TOO_LARGE : KILN_PARSED;
}

static bool is_word(Reader in, const char *lower_case)
{
    for (; *lower_case; lower_case++, in.next++)
        if ((peek(&in) | LOWER_CASE) != *lower_case)
            return false;
    skip_white(&in, STYLE_TRAILING_WHITE);
    return peek(&in) == END;
}

/* Infinity and NaN, whatever the style. */
static KilnParseStatus read_special(Reader in, const KilnFloatFormat *format, uint64_t *bits)
{
    in.style = STYLE_LEADING_WHITE | STYLE_TRAILING_WHITE;
    skip_white(&in, STYLE_LEADING_WHITE);
    bool is_negative = !accept(&in, '+') && accept(&in, '-');
    if (is_word(in, "infinity"))
        *bits = format->infinity | (is_negative ? format->sign : 0);
    else if (is_word(in, "nan"))
        *bits = format->sign | format->infinity | format->infinity >> 1;
    return *bits ? KILN_PARSED : KILN_MALFORMED;
}

KilnParseStatus kiln_number_parse(const uint16_t *text, int32_t length, int32_t style, int32_t kind,
                                  uint64_t *bits)
{
    const Reader start = {text, length > 0 ? text + length : text, style, false};
    Reader in = start;
    *bits = 0;
    skip_white(&in, STYLE_LEADING_WHITE);
    if (style & (STYLE_HEXADECIMAL | STYLE_BINARY))
        return read_bits(&in, kind & KILN_NUMBER_SIZE_MASK, bits);
    KilnDecimal number;
    bool is_number = read_decimal(&in, &number);
    if (!(kind & KILN_NUMBER_FLOAT))
        return is_number ? to_integer(&number, in.has_point, kind, bits) : KILN_MALFORMED;
    const KilnFloatFormat *format = kiln_float_format(kind & KILN_NUMBER_SIZE_MASK);
    if (!is_number)
        return read_special(start, format, bits);
    *bits = kiln_decimal_to_float(&number, format) | (number.is_negative ? format->sign : 0);
    return KILN_PARSED;
}
