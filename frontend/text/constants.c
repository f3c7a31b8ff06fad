/* Literal values: of instructions, of fields and parameters (ECMA-335 II.16.2), and in `.data`. */
#include "frontend/model/cursor.h"
#include "frontend/text/grammar.h"

#include <string.h>

enum { MAX_DATA_MB = 256 };

void bytes_append_integer(GByteArray *out, uint64_t value, uint32_t size_bytes)
{
    uint64_t little = GUINT64_TO_LE(value);
    g_byte_array_append(out, (const guint8 *)&little, size_bytes);
}

void bytes_append_compressed(GByteArray *out, uint32_t value)
{
    if (value < 0x80)
        bytes_append_integer(out, value, 1);
    else if (value < 0x4000)
        bytes_append_integer(out, __builtin_bswap16(value | 0x8000), 2);
    else
        bytes_append_integer(out, __builtin_bswap32(value | 0xC0000000), 4);
}

void bytes_append_counted(GByteArray *out, Blob text)
{
    bytes_append_compressed(out, text.size_bytes);
    g_byte_array_append(out, text.bytes, text.size_bytes);
}

Blob bytes_keep(Parser *parser, const GByteArray *bytes)
{
    return (Blob){arena_copy(parser->arena, bytes->data, bytes->len), bytes->len};
}

typedef union FloatBits {
    float r4;
    double r8;
    uint32_t u4;
    uint64_t u8;
} FloatBits;

static uint64_t bits_of(double value, ElementType kind)
{
    return kind == ELEMENT_R4 ? (FloatBits){.r4 = (float)value}.u4 : (FloatBits){.r8 = value}.u8;
}

static uint64_t convert_bits(uint64_t bits, ElementType from, ElementType to)
{
    if (from == to)
        return bits;
    return bits_of(
        from == ELEMENT_R4 ? (FloatBits){.u4 = (uint32_t)bits}.r4 : (FloatBits){.u8 = bits}.r8, to);
}

static uint64_t parse_float_bytes(Parser *parser, ElementType kind)
{
    Cursor cursor = cursor_at(parse_bytes(parser), 0);
    uint32_t size_bytes = cursor_left(&cursor);
    if (size_bytes == sizeof(float) || size_bytes == sizeof(double))
        return convert_bits(cursor_unsigned(&cursor, size_bytes),
                            size_bytes == sizeof(float) ? ELEMENT_R4 : ELEMENT_R8, kind);
    parser_error(parser, parser->previous_loc, "a float has 4 or 8 bytes, not %u", size_bytes);
    return 0;
}

static uint64_t parse_wrapped_float(Parser *parser, ElementType written, ElementType kind)
{
    if (!parser_enter(parser))
        return 0;
    uint64_t bits = parse_scalar(parser, written);
    parser_leave(parser);
    parser_expect(parser, ")");
    return convert_bits(bits, written, kind);
}

/* Roslyn's spellings, as the bits of an R8. */
static const struct {
    const char *phrase;
    uint64_t bits;
} NAMED_FLOATS[] = {{"NaN", 0xFFF8000000000000},
                    {"Infinity", 0x7FF0000000000000},
                    {"- Infinity", 0xFFF0000000000000}};

uint64_t parse_float_operand(Parser *parser, ElementType kind)
{
    if (parser_at_kind(parser, LEX_INTEGER))
        return bits_of((double)parser_take(parser).integer, kind);
    if (parser_at_kind(parser, LEX_BYTES))
        return parse_float_bytes(parser, kind);
    if (parser_accept(parser, "float32 ("))
        return parse_wrapped_float(parser, ELEMENT_R4, kind);
    if (parser_accept(parser, "float64 ("))
        return parse_wrapped_float(parser, ELEMENT_R8, kind);
    for (size_t i = 0; parser->is_listing && i < G_N_ELEMENTS(NAMED_FLOATS); i++) {
        if (parser_accept(parser, NAMED_FLOATS[i].phrase))
            return convert_bits(NAMED_FLOATS[i].bits, ELEMENT_R8, kind);
    }
    return bits_of(parse_lexeme(parser, LEX_FLOAT, "a number").real, kind);
}

uint64_t parse_scalar(Parser *parser, ElementType kind)
{
    if (kind == ELEMENT_BOOLEAN) {
        bool is_true = parser_accept(parser, "true");
        if (!is_true && !parser_accept(parser, "false"))
            parser_expected(parser, "'true' or 'false'");
        return is_true;
    }
    /* An integer in `float32(...)` gives the bits, not the value. */
    if ((kind == ELEMENT_R4 || kind == ELEMENT_R8) && !parser_at_kind(parser, LEX_INTEGER))
        return parse_float_operand(parser, kind);
    if (element_type_bytes(kind) == sizeof(uint64_t))
        return (uint64_t)parse_integer(parser, INT64_MIN, INT64_MAX);
    return parse_int32(parser);
}

static Blob parse_utf16(Parser *parser)
{
    Utf16 text = source_to_utf16(parser->arena, parse_string(parser));
    return (Blob){(const uint8_t *)text.units, text.length * (uint32_t)sizeof *text.units};
}

/* The type of a number, or ELEMENT_I4 after an error. */
static ElementType parse_scalar_kind(Parser *parser, const char *what)
{
    const Symbol *symbol = parser_peek(parser, 0)->symbol;
    bool is_other_type = symbol && symbol->primitive && !element_type_bytes(symbol->primitive);
    ElementType kind = is_other_type ? 0 : parser_accept_primitive(parser);
    if (element_type_bytes(kind))
        return kind;
    parser_expected(parser, what);
    return ELEMENT_I4;
}

Constant parse_initializer(Parser *parser)
{
    static const uint8_t NULL_REFERENCE[4] = {0};
    if (!parser_accept(parser, "="))
        return (Constant){0};
    if (parser_accept(parser, "nullref"))
        return (Constant){ELEMENT_CLASS, {NULL_REFERENCE, sizeof NULL_REFERENCE}};
    if (parser_at_kind(parser, LEX_STRING))
        return (Constant){ELEMENT_STRING, parse_utf16(parser)};
    if (parser_accept(parser, "bytearray"))
        return (Constant){ELEMENT_STRING, parse_bytes(parser)};

    ElementType kind = parse_scalar_kind(parser, "a constant such as int32(1)");
    parser_expect(parser, "(");
    uint64_t little = GUINT64_TO_LE(parse_scalar(parser, kind));
    parser_expect(parser, ")");
    return (Constant){
        kind, {arena_copy(parser->arena, &little, sizeof little), element_type_bytes(kind)}};
}

static void append_data(Parser *parser, Blob item, uint32_t count)
{
    if (parser->data->len + (uint64_t)item.size_bytes * count > (uint64_t)MAX_DATA_MB << 20) {
        parser_error(parser, parser->previous_loc, "a module has at most %d MB of data",
                     MAX_DATA_MB);
        return;
    }
    uint32_t start = parser->data->len;
    g_byte_array_set_size(parser->data, start + item.size_bytes * count);
    for (uint32_t offset = start; offset < parser->data->len; offset += item.size_bytes)
        memcpy(parser->data->data + offset, item.bytes, item.size_bytes);
}

static void parse_data_numbers(Parser *parser)
{
    ElementType kind = parse_scalar_kind(parser, "data such as int32(1) or bytearray(01 0F)");
    uint64_t little = 0;
    if (parser_accept(parser, "(")) {
        little = GUINT64_TO_LE(parse_scalar(parser, kind));
        parser_expect(parser, ")");
    }
    uint32_t count = parser_at(parser, "[") ? parse_index(parser, INT32_MAX) : 1;
    append_data(parser, (Blob){(const uint8_t *)&little, element_type_bytes(kind)}, count);
}

static void parse_data_item(Parser *parser)
{
    if (parser_accept(parser, "bytearray")) {
        append_data(parser, parse_bytes(parser), 1);
    } else if (parser_accept(parser, "char * (")) {
        append_data(parser, parse_utf16(parser), 1);
        append_data(parser, (Blob){(const uint8_t *)"", 1}, sizeof(uint16_t));
        parser_expect(parser, ")");
    } else if (parser_accept(parser, "&")) {
        parser_error(parser, parser->previous_loc, "data cannot hold the address of other data");
        parser_skip_group(parser, "(", ")");
    } else {
        parse_data_numbers(parser);
    }
}

void parse_data(Parser *parser)
{
    if (parser_accept(parser, "tls"))
        parser_error(parser, parser->previous_loc,
                     "thread-local data is not supported; use a [ThreadStatic] field");
    parser_accept(parser, "cil");
    if (parser_sees(parser, 1, "=")) {
        Symbol *label = parse_name(parser, "a data label");
        if (label->is_data_label)
            parser_error(parser, parser->previous_loc, "the data label '%s' is already defined",
                         label->name);
        label->is_data_label = true;
        label->data_offset = parser->data->len;
        parser_expect(parser, "=");
    }
    if (!parser_accept(parser, "{")) {
        parse_data_item(parser);
        return;
    }
    do {
        parse_data_item(parser);
    } while (parser_accept(parser, ","));
    parser_expect(parser, "}");
}

void parser_place_data(Parser *parser)
{
    Blob data = bytes_keep(parser, parser->data);
    VEC_FOR_EACH(use, parser->data_uses) {
        Cursor cursor = cursor_at(data, use.label->data_offset);
        use.field->data = cursor_take(&cursor, cursor_left(&cursor));
        if (!use.label->is_data_label)
            parser_error(parser, use.field->loc, "the data label '%s' is not defined",
                         use.label->name);
    }
}
