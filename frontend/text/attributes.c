/* Custom attributes (ECMA-335 II.21), with ilasm's spelled-out values, and the other directives
 * that may stand in any block. */
#include "frontend/model/attribute.h"
#include "frontend/model/type_name.h"
#include "frontend/text/grammar.h"

#include <string.h>

enum { HIDDEN_LINE = 0xFEEFEE };

static void parse_value(Parser *parser, GByteArray *out, bool with_tag);

static void append_text(GByteArray *out, const char *text)
{
    bytes_append_counted(out, (Blob){(const uint8_t *)text, (uint32_t)strlen(text)});
}

static void parse_quoted_text(Parser *parser, GByteArray *out)
{
    bytes_append_counted(out, parse_lexeme(parser, LEX_QUOTED_NAME, "text in single quotes").bytes);
}

static void parse_type_value(Parser *parser, GByteArray *out)
{
    if (parser_at(parser, "class") && parser_peek(parser, 1)->kind == LEX_QUOTED_NAME) {
        parser_take(parser);
        parse_quoted_text(parser, out);
        return;
    }
    const char *name = type_name_format(parser->scratch, parse_type(parser));
    if (name)
        append_text(out, name);
    else
        parser_error(parser, parser->previous_loc, "an attribute cannot name this type");
}

static uint8_t parse_tag(Parser *parser)
{
    if (parser_accept(parser, "type"))
        return ATTRIBUTE_TAG_TYPE;
    if (parser_accept(parser, "object"))
        return ATTRIBUTE_TAG_BOXED;
    ElementType kind = parser_accept_primitive(parser);
    if (kind == ELEMENT_STRING || element_type_bytes(kind))
        return kind;
    parser_expected(parser, "a value such as int32(1), string('text') or type(Name)");
    return ELEMENT_I4;
}

static void parse_element(Parser *parser, GByteArray *out, uint8_t tag)
{
    if (tag == ATTRIBUTE_TAG_BOXED)
        parse_value(parser, out, true);
    else if (element_type_bytes(tag))
        bytes_append_integer(out, parse_scalar(parser, tag), element_type_bytes(tag));
    else if (parser_accept(parser, "nullref"))
        bytes_append_integer(out, ATTRIBUTE_NULL_STRING, 1);
    else if (tag == ELEMENT_STRING)
        parse_quoted_text(parser, out);
    else
        parse_type_value(parser, out);
}

static void parse_typed_value(Parser *parser, GByteArray *out, bool with_tag)
{
    uint8_t tag = parse_tag(parser);
    bool is_array = parser_accept(parser, "[");
    if (with_tag && is_array)
        bytes_append_integer(out, ELEMENT_SZARRAY, 1);
    if (with_tag)
        bytes_append_integer(out, tag, 1);
    if (is_array) {
        bytes_append_integer(out, parse_int32(parser), sizeof(uint32_t));
        parser_expect(parser, "]");
    }
    parser_expect(parser, "(");
    if (!is_array)
        parse_element(parser, out, tag);
    while (is_array && !parser->lost && !parser_at(parser, ")"))
        parse_element(parser, out, tag);
    parser_expect(parser, ")");
}

static void parse_value(Parser *parser, GByteArray *out, bool with_tag)
{
    if (parser_accept(parser, "bytearray")) {
        Blob bytes = parse_bytes(parser);
        g_byte_array_append(out, bytes.bytes, bytes.size_bytes);
    } else if (parser_enter(parser)) {
        parse_typed_value(parser, out, with_tag);
        parser_leave(parser);
    }
}

static void parse_argument_type(Parser *parser, GByteArray *out)
{
    g_autoptr(GByteArray) type = g_byte_array_new();
    if (parser_accept(parser, "enum")) {
        bytes_append_integer(type, ATTRIBUTE_TAG_ENUM, 1);
        if (parser_accept(parser, "class"))
            parse_quoted_text(parser, type);
        else
            append_text(type, type_name_format(parser->scratch, parse_class_name(parser)) ?: "");
    } else {
        bytes_append_integer(type, parse_tag(parser), 1);
    }
    if (parser_accept(parser, "[ ]"))
        bytes_append_integer(out, ELEMENT_SZARRAY, 1);
    g_byte_array_append(out, type->data, type->len);
}

static bool at_named_argument(const Parser *parser)
{
    return parser_at(parser, "field") || parser_at(parser, "property");
}

static Blob parse_spelled_arguments(Parser *parser)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    bytes_append_integer(out, ATTRIBUTE_PROLOG, sizeof(uint16_t));
    while (!parser->lost && !parser_at(parser, "}") && !at_named_argument(parser))
        parse_value(parser, out, false);

    g_autoptr(GByteArray) named = g_byte_array_new();
    uint32_t count = 0;
    for (; at_named_argument(parser); count++) {
        bool is_field = parser_at(parser, "field");
        parser_take(parser);
        bytes_append_integer(named, is_field ? ATTRIBUTE_TAG_FIELD : ATTRIBUTE_TAG_PROPERTY, 1);
        parse_argument_type(parser, named);
        append_text(named, parse_name(parser, "the name of a field or property")->name);
        parser_expect(parser, "=");
        parse_value(parser, named, false);
    }
    parser_expect(parser, "}");
    bytes_append_integer(out, count, sizeof(uint16_t));
    g_byte_array_append(out, named->data, named->len);
    return bytes_keep(parser, out);
}

Attribute parse_attribute(Parser *parser)
{
    Attribute attribute = {.constructor = parse_method_ref(parser, false)};
    if (parser_accept(parser, "= {"))
        attribute.value = parse_spelled_arguments(parser);
    else if (parser_accept(parser, "="))
        attribute.value =
            parser_at_kind(parser, LEX_STRING) ? parse_string(parser) : parse_bytes(parser);
    return attribute;
}

static void parse_custom(Parser *parser)
{
    SourceLoc loc = parser->previous_loc;
    bool names_owner = parser_accept(parser, "(");
    if (names_owner) {
        parse_any_ref(parser);
        parser_expect(parser, ")");
    }
    Attribute attribute = parse_attribute(parser);
    if (names_owner)
        diag_warning(parser->diags, loc, "an attribute that names its owner is ignored");
    else
        VEC_PUSH(parser->arena, *parser->attributes, attribute);
}

void parser_drop_attributes(Parser *parser)
{
    parser->dropped_attributes.count = 0;
    parser->attributes = &parser->dropped_attributes;
}

void parser_resume_attributes(Parser *parser)
{
    parser->attributes = parser->type ? &parser->type->attributes : &parser->module_attributes;
}

/* The start of `N` or `N,M`. */
static uint32_t parse_range(Parser *parser)
{
    uint32_t start = parse_int32(parser);
    if (parser_accept(parser, ","))
        parse_int32(parser);
    return start;
}

static void parse_line(Parser *parser)
{
    SourceLoc *place = &parser->source_line;
    uint32_t line = parse_range(parser);
    place->line = line == HIDDEN_LINE ? 0 : line;
    place->column = parser_accept(parser, ":") ? parse_range(parser) : 1;
    place->file = place->file ? place->file : parser->previous_loc.file;
    bool has_path = parser_at_kind(parser, LEX_QUOTED_NAME) || parser_at_kind(parser, LEX_STRING);
    if (!has_path || parser_sees(parser, 1, ":"))
        return;
    const char *path = (const char *)parser_take(parser).bytes.bytes;
    if (*path && strcmp(path, place->file->path) != 0) {
        SourceFile *file = ARENA_NEW(parser->arena, SourceFile);
        file->path = path;
        place->file = file;
    }
}

static void parse_language(Parser *parser)
{
    do {
        parse_lexeme(parser, LEX_QUOTED_NAME, "a GUID in single quotes");
    } while (parser_accept(parser, ","));
}

/* .NET ignores code access security, so only the outline of these two is checked. */
static void parse_permission(Parser *parser)
{
    parse_lexeme(parser, LEX_WORD, "a security action");
    parse_type(parser);
    if (parser_at(parser, "("))
        parser_skip_group(parser, "(", ")");
    else if (parser_accept(parser, "="))
        parser_skip_group(parser, "{", "}");
}

static void parse_permission_set(Parser *parser)
{
    parse_lexeme(parser, LEX_WORD, "a security action");
    if (!parser_accept(parser, "=") && !parser_accept(parser, "bytearray"))
        parse_string(parser);
    else if (parser_at(parser, "{"))
        parser_skip_group(parser, "{", "}");
    else
        parse_bytes(parser);
}

static const Rule ANNOTATIONS[] = {
    {".custom", parse_custom},
    {".line", parse_line},
    {"#line", parse_line},
    {".language", parse_language},
    {".permission", parse_permission},
    {".permissionset", parse_permission_set},
    {0},
};

bool parser_accept_annotation(Parser *parser)
{
    const Alias *alias = parser_peek_alias(parser);
    if (!alias || !alias->attribute.constructor)
        return parser_accept_rule(parser, ANNOTATIONS);
    parser_take(parser);
    VEC_PUSH(parser->arena, *parser->attributes, alias->attribute);
    return true;
}
