/* The custom formats: a picture of the number, in up to three sections for positive numbers,
 * negative ones and zero. */
#include "stdlib/native/number_writer.h"

enum { PER_MILLE = 0x2030, MAX_EXPONENT_DIGITS = 10 };
enum { POSITIVE_SECTION, NEGATIVE_SECTION, ZERO_SECTION };

/* Counts of placeholders, which are '#' and '0'. */
typedef struct Picture {
    int32_t whole, fraction;                   /* before and after the point */
    int32_t required_whole, required_fraction; /* from the point to the furthest '0' */
    int32_t shift; /* the power of ten by which per cent signs and commas scale the number */
    bool groups, is_scientific;
} Picture;

static bool ends_section(uint16_t unit)
{
    return unit == 0 || unit == ';';
}

/* Returns what follows the token: a quotation, an escaped character, an exponent or a character. */
static const uint16_t *skip_token(const uint16_t *token)
{
    const uint16_t *next = token + 1;
    if (*token == '\\')
        return *next ? next + 1 : next;
    if (*token == '\'' || *token == '"') {
        while (*next && *next != *token)
            next++;
        return *next ? next + 1 : next;
    }
    if (*token == 'E' || *token == 'e')
        for (const uint16_t *zero = next + (*next == '+' || *next == '-'); *zero == '0'; zero++)
            next = zero + 1;
    return next;
}

static bool is_exponent(const uint16_t *token)
{
    return (*token == 'E' || *token == 'e') && skip_token(token) > token + 1;
}

/* The first section stands in for one that is missing or empty. */
static const uint16_t *find_section(const uint16_t *format, int index)
{
    const uint16_t *token = format;
    for (; index > 0 && *token; token = skip_token(token))
        index -= *token == ';';
    return ends_section(*token) ? format : token;
}

static Picture measure(const uint16_t *token)
{
    Picture picture = {0};
    bool is_after_point = false;
    int32_t commas = 0; /* since the last placeholder */
    for (; !ends_section(*token); token = skip_token(token)) {
        bool is_placeholder = *token == '#' || *token == '0';
        if (is_placeholder && is_after_point) {
            picture.fraction++;
            picture.required_fraction =
                *token == '0' ? picture.fraction : picture.required_fraction;
        } else if (is_placeholder) {
            picture.whole++;
            picture.required_whole += *token == '0' || picture.required_whole > 0;
            picture.groups |= commas > 0;
            commas = 0;
        }
        is_after_point |= *token == '.';
        commas += *token == ',' && picture.whole > 0 && !is_after_point;
        picture.shift += (2 * (*token == '%')) + (3 * (*token == PER_MILLE));
        picture.is_scientific |= is_exponent(token);
    }
    picture.shift -= 3 * commas;
    return picture;
}

static void write_literal(KilnWriter *out, const uint16_t *token)
{
    bool is_quoted = *token == '\'' || *token == '"';
    const uint16_t *end = skip_token(token);
    for (const uint16_t *unit = token + (is_quoted || *token == '\\'); unit < end; unit++)
        if (!is_quoted || *unit != *token)
            kiln_write_char(out, *unit);
}

static void write_exponent(KilnWriter *out, const uint16_t *token, int32_t exponent)
{
    int32_t zeros = (int32_t)(skip_token(token) - token) - 1 - (token[1] != '0');
    kiln_write_exponent(out, *token, exponent, token[1] == '+',
                        zeros < MAX_EXPONENT_DIGITS ? zeros : MAX_EXPONENT_DIGITS);
}

static bool shows_place(const KilnDecimal *number, const Picture *picture, int32_t place)
{
    if (place >= 0)
        return place < picture->required_whole || place < number->scale;
    return -place <= picture->required_fraction || -place <= number->count - number->scale;
}

static void write_section(KilnWriter *out, KilnDecimal *number, const uint16_t *token,
                          const Picture *picture)
{
    int32_t exponent = number->count > 0 ? number->scale - picture->whole : 0;
    if (picture->is_scientific)
        number->scale = picture->whole;
    bool needs_exponent = true;
    bool needs_point = picture->fraction > 0 && shows_place(number, picture, -1);
    /* Digits for which there is no placeholder come before the first one. */
    int32_t place = (number->scale > picture->whole ? number->scale : picture->whole) - 1;
    for (; !ends_section(*token); token = skip_token(token)) {
        bool is_placeholder = *token == '#' || *token == '0';
        for (; (is_placeholder || *token == '.') && place >= picture->whole; place--)
            kiln_write_place(out, number, place, picture->groups);
        if (is_placeholder) {
            if (shows_place(number, picture, place))
                kiln_write_place(out, number, place, picture->groups);
            place--;
        } else if (*token == '.') {
            if (needs_point)
                kiln_write_char(out, '.');
            needs_point = false;
        } else if (needs_exponent && is_exponent(token)) {
            write_exponent(out, token, exponent);
            needs_exponent = false;
        } else if (*token != ',') {
            write_literal(out, token);
        }
    }
}

void kiln_write_custom(KilnWriter *out, KilnDecimal *number, const uint16_t *format, bool is_float)
{
    const uint16_t *section =
        find_section(format, number->is_negative ? NEGATIVE_SECTION : POSITIVE_SECTION);
    Picture picture = measure(section);
    if (number->count > 0) {
        number->scale += picture.shift;
        kiln_decimal_round(
            number, (picture.is_scientific ? picture.whole : number->scale) + picture.fraction,
            KILN_TIES_AWAY);
    }
    if (number->count == 0) {
        number->is_negative &= is_float;
        section = find_section(format, ZERO_SECTION);
        picture = measure(section);
    }
    int32_t sign_length = number->is_negative && section == format;
    if (sign_length > 0)
        kiln_write_char(out, '-');
    bool is_fraction = number->scale == 0;
    write_section(out, number, section, &picture);
    if (is_fraction && out->length == sign_length)
        out->length = 0;
}
