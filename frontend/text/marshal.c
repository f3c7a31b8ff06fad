/* Native types (ECMA-335 II.7.4), assembled to the descriptors of II.23.4. */
#include "frontend/text/grammar.h"

enum {
    NATIVE_POINTER = 0x10,
    NATIVE_FIXED_STRING = 0x17,
    NATIVE_SAFE_ARRAY = 0x1D,
    NATIVE_FIXED_ARRAY = 0x1E,
    NATIVE_ARRAY = 0x2A,
    NATIVE_CUSTOM = 0x2C,
    NATIVE_UNSPECIFIED = 0x50,
    CUSTOM_STRING_COUNT = 4,
};

/* A longer phrase comes before one that it starts with. */
static const Keyword NATIVE_TYPES[] = {
    {"void", 0x01, 0},           {"bool", 0x02, 0},
    {"int8", 0x03, 0},           {"uint8", 0x04, 0},
    {"unsigned int8", 0x04, 0},  {"int16", 0x05, 0},
    {"uint16", 0x06, 0},         {"unsigned int16", 0x06, 0},
    {"int32", 0x07, 0},          {"uint32", 0x08, 0},
    {"unsigned int32", 0x08, 0}, {"int64", 0x09, 0},
    {"uint64", 0x0A, 0},         {"unsigned int64", 0x0A, 0},
    {"float32", 0x0B, 0},        {"float64", 0x0C, 0},
    {"syschar", 0x0D, 0},        {"variant bool", 0x25, 0},
    {"variant", 0x0E, 0},        {"currency", 0x0F, 0},
    {"decimal", 0x11, 0},        {"date", 0x12, 0},
    {"bstr", 0x13, 0},           {"lpstr", 0x14, 0},
    {"lpwstr", 0x15, 0},         {"lptstr", 0x16, 0},
    {"objectref", 0x18, 0},      {"iunknown", 0x19, 0},
    {"idispatch", 0x1A, 0},      {"struct", 0x1B, 0},
    {"interface", 0x1C, 0},      {"int", 0x1F, 0},
    {"uint", 0x20, 0},           {"unsigned int", 0x20, 0},
    {"nested struct", 0x21, 0},  {"byvalstr", 0x22, 0},
    {"ansi bstr", 0x23, 0},      {"tbstr", 0x24, 0},
    {"method", 0x26, 0},         {"as any", 0x28, 0},
    {"lpstruct", 0x2B, 0},       {"error", 0x2D, 0},
    {"lputf8str", 0x30, 0},      {0},
};

static void prepend(GByteArray *out, uint8_t byte)
{
    g_byte_array_prepend(out, &byte, 1);
}

static void parse_custom_marshaler(Parser *parser, GByteArray *out)
{
    Blob strings[CUSTOM_STRING_COUNT];
    uint32_t count = 0;
    do {
        strings[count++] = parse_string(parser);
    } while (count < CUSTOM_STRING_COUNT && parser_accept(parser, ","));
    parser_expect(parser, ")");
    bytes_append_integer(out, NATIVE_CUSTOM, 1);
    bytes_append_integer(out, 0, CUSTOM_STRING_COUNT - count);
    for (uint32_t i = 0; i < count; i++)
        bytes_append_counted(out, strings[i]);
}

static void parse_plain_type(Parser *parser, GByteArray *out)
{
    const Keyword *keyword = parser_accept_keyword(parser, NATIVE_TYPES);
    if (keyword)
        bytes_append_integer(out, keyword->value, 1);
    if (keyword && parser_accept(parser, "( iidparam =")) {
        bytes_append_compressed(out, parse_int32(parser));
        parser_expect(parser, ")");
    }
}

/* `[]`, `[count]`, `[+parameter]` or `[count+parameter]`, after the bracket. */
static void parse_native_array(Parser *parser, GByteArray *out)
{
    if (!out->len)
        prepend(out, NATIVE_UNSPECIFIED);
    prepend(out, NATIVE_ARRAY);
    bool has_count = parser_at_kind(parser, LEX_INTEGER);
    uint32_t count = has_count ? parse_int32(parser) : 0;
    bool has_parameter = parser_accept(parser, "+");
    uint32_t parameter = has_parameter ? parse_int32(parser) : 0;
    parser_expect(parser, "]");
    if (has_count || has_parameter)
        bytes_append_compressed(out, parameter);
    if (has_count) {
        bytes_append_compressed(out, count);
        bytes_append_compressed(out, has_parameter);
    }
}

static void parse_native_type(Parser *parser, GByteArray *out)
{
    bool is_fixed_array = parser_accept(parser, "fixed array");
    if (is_fixed_array || parser_accept(parser, "fixed sysstring")) {
        bytes_append_integer(out, is_fixed_array ? NATIVE_FIXED_ARRAY : NATIVE_FIXED_STRING, 1);
        bytes_append_compressed(out, parse_index(parser, INT32_MAX));
    }
    parse_plain_type(parser, out);
    for (uint32_t depth = 0; depth < MAX_NESTING; depth++) {
        if (parser_accept(parser, "*"))
            prepend(out, NATIVE_POINTER);
        else if (parser_accept(parser, "["))
            parse_native_array(parser, out);
        else
            break;
    }
}

/* COM's safe arrays cannot be marshalled, so their element type is not kept. */
static void parse_safe_array(Parser *parser, GByteArray *out)
{
    bytes_append_integer(out, NATIVE_SAFE_ARRAY, 1);
    while (parser_at_kind(parser, LEX_WORD) || parser_at(parser, "*") || parser_at(parser, "&") ||
           parser_at(parser, "[") || parser_at(parser, "]"))
        parser_take(parser);
    if (parser_accept(parser, ","))
        parse_string(parser);
}

Blob parse_marshal(Parser *parser)
{
    if (!parser_accept(parser, "marshal ("))
        return (Blob){0};
    g_autoptr(GByteArray) out = g_byte_array_new();
    if (parser_at_kind(parser, LEX_BYTES)) {
        Blob bytes = parse_bytes(parser);
        g_byte_array_append(out, bytes.bytes, bytes.size_bytes);
    } else if (parser_accept(parser, "custom (")) {
        parse_custom_marshaler(parser, out);
    } else if (parser_accept(parser, "safearray")) {
        parse_safe_array(parser, out);
    } else {
        parse_native_type(parser, out);
    }
    if (!parser_accept(parser, ")"))
        parser_expected(parser, "a native type and ')'");
    return bytes_keep(parser, out);
}
