#include "stdlib/native/utf.h"

enum { REPLACEMENT = 0xFFFD, FIRST_SUPPLEMENTARY = 0x10000 };

uint32_t kiln_utf16_next(const uint16_t *chars, int32_t length, int32_t *position)
{
    uint32_t unit = chars[(*position)++];
    if (!kiln_is_high_surrogate(unit) || *position == length ||
        (chars[*position] & 0xFC00) != 0xDC00)
        return unit;
    return FIRST_SUPPLEMENTARY + ((unit & 0x3FF) << 10) + (chars[(*position)++] & 0x3FF);
}

int32_t kiln_utf16_put(uint32_t code_point, uint16_t *chars)
{
    if (code_point < FIRST_SUPPLEMENTARY) {
        chars[0] = (uint16_t)code_point;
        return 1;
    }
    chars[0] = (uint16_t)(0xD800 + ((code_point - FIRST_SUPPLEMENTARY) >> 10));
    chars[1] = (uint16_t)(0xDC00 + (code_point & 0x3FF));
    return 2;
}

/* The Unicode Standard, table 3-7: the range of the second byte rules out overlong forms,
 * surrogates and what lies beyond U+10FFFF. */
static bool may_follow(uint8_t lead, uint8_t second)
{
    switch (lead) {
    case 0xE0:
        return second >= 0xA0;
    case 0xED:
        return second < 0xA0;
    case 0xF0:
        return second >= 0x90;
    case 0xF4:
        return second < 0x90;
    default:
        return true;
    }
}

uint32_t kiln_utf8_next(const uint8_t *bytes, int32_t count, int32_t *position, bool *is_cut)
{
    uint8_t lead = bytes[(*position)++];
    *is_cut = false;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return REPLACEMENT;
    int trailing = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code_point = lead & (0x3FU >> trailing);
    for (int i = 0; i < trailing; i++) {
        *is_cut = *position == count;
        if (*is_cut || (bytes[*position] & 0xC0) != 0x80 ||
            (i == 0 && !may_follow(lead, bytes[*position])))
            return REPLACEMENT;
        code_point = code_point << 6 | (bytes[(*position)++] & 0x3FU);
    }
    return code_point;
}

int32_t kiln_utf8_put(uint32_t code_point, uint8_t *bytes)
{
    if (code_point < 0x80) {
        bytes[0] = (uint8_t)code_point;
        return 1;
    }
    if ((code_point & ~0x7FFU) == 0xD800)
        code_point = REPLACEMENT;
    int trailing = 1 + (code_point >= 0x800) + (code_point >= FIRST_SUPPLEMENTARY);
    for (int i = trailing; i > 0; i--, code_point >>= 6)
        bytes[i] = (uint8_t)(0x80 | (code_point & 0x3F));
    bytes[0] = (uint8_t)((0xFF80U >> trailing) | code_point);
    return trailing + 1;
}

int32_t kiln_utf8_to_utf16(const uint8_t *bytes, int32_t count, uint16_t *chars)
{
    int32_t length = 0;
    for (int32_t position = 0; position < count;) {
        bool is_cut;
        uint16_t unused[2];
        uint32_t code_point = kiln_utf8_next(bytes, count, &position, &is_cut);
        length += kiln_utf16_put(code_point, chars ? chars + length : unused);
    }
    return length;
}

size_t kiln_utf16_to_utf8(const uint16_t *chars, int32_t length, uint8_t *bytes)
{
    size_t count = 0;
    for (int32_t position = 0; position < length;) {
        uint8_t unused[KILN_UTF8_MAX_BYTES];
        count += kiln_utf8_put(kiln_utf16_next(chars, length, &position),
                               bytes ? bytes + count : unused);
    }
    return count;
}

uint8_t *kiln_utf16_to_c_string(const uint16_t *chars, int32_t length)
{
    uint8_t *text = __builtin_malloc(kiln_utf16_to_utf8(chars, length, NULL) + 1);
    if (text)
        text[kiln_utf16_to_utf8(chars, length, text)] = 0;
    return text;
}
