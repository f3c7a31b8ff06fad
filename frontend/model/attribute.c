#include "frontend/model/attribute.h"

#include "frontend/model/build.h"
#include "frontend/model/cursor.h"
#include "frontend/model/type_name.h"

#include <glib.h>
#include <string.h>

typedef struct AttributeReader {
    Arena *arena;
    const MemberRef *constructor;
    EnumResolver *resolver;
    void *context;
    Cursor cursor;
    uint32_t depth;
} AttributeReader;

static AttributeValue read_value(AttributeReader *reader, const TypeSig *type);

static const char *read_string(AttributeReader *reader)
{
    if (cursor_accept(&reader->cursor, ATTRIBUTE_NULL_STRING))
        return NULL;
    Blob text = cursor_blob(&reader->cursor);
    char *copy = arena_alloc(reader->arena, (size_t)text.size_bytes + 1);
    return memcpy(copy, text.bytes, text.size_bytes);
}

static const TypeSig *parse_type_name(AttributeReader *reader, const char *text)
{
    const MemberRef *constructor = reader->constructor;
    const TypeSig *type =
        text ? type_name_parse(reader->arena, constructor->module, constructor->loc, text) : NULL;
    if (!type)
        cursor_fail(&reader->cursor);
    return type;
}

/* A FieldOrPropType. NULL after failing the cursor. */
static const TypeSig *read_type(AttributeReader *reader, bool may_be_array)
{
    uint8_t tag = cursor_u8(&reader->cursor);
    if (tag == ATTRIBUTE_TAG_TYPE)
        return parse_type_name(reader, "System.Type, System.Runtime");
    if (tag == ATTRIBUTE_TAG_ENUM)
        return parse_type_name(reader, read_string(reader));
    if (tag == ATTRIBUTE_TAG_BOXED)
        return type_sig_primitive(ELEMENT_OBJECT);
    if (tag == ELEMENT_STRING || element_type_bytes(tag))
        return type_sig_primitive(tag);
    const TypeSig *element =
        tag == ELEMENT_SZARRAY && may_be_array ? read_type(reader, false) : NULL;
    if (element)
        return type_sig_wrap(reader->arena, ELEMENT_SZARRAY, element);
    cursor_fail(&reader->cursor);
    return NULL;
}

static AttributeValue read_number(AttributeReader *reader, ElementType kind)
{
    uint32_t size_bytes = element_type_bytes(kind);
    if (!size_bytes)
        cursor_fail(&reader->cursor);
    bool is_signed = kind == ELEMENT_I1 || kind == ELEMENT_I2 || kind == ELEMENT_I4;
    int64_t integer = is_signed ? cursor_signed(&reader->cursor, size_bytes)
                                : (int64_t)cursor_unsigned(&reader->cursor, size_bytes);
    return (AttributeValue){.kind = kind, .integer = integer};
}

static AttributeValue read_text(AttributeReader *reader, ElementType kind)
{
    const char *string = read_string(reader);
    bool names_type = string && kind == ELEMENT_CLASS;
    return (AttributeValue){.kind = kind,
                            .is_null = !string,
                            .string = string,
                            .type = names_type ? parse_type_name(reader, string) : NULL};
}

static AttributeValue read_array(AttributeReader *reader, const TypeSig *element)
{
    uint32_t count = cursor_u32(&reader->cursor);
    AttributeValue array = {
        .kind = ELEMENT_SZARRAY, .is_null = count == UINT32_MAX, .type = element};
    VEC(AttributeValue) elements = {0};
    while (!array.is_null && elements.count < count && !reader->cursor.failed) {
        AttributeValue value = read_value(reader, element);
        VEC_PUSH(reader->arena, elements, value);
    }
    array.elements = elements.items;
    array.element_count = elements.count;
    return array;
}

static AttributeValue read_named_type(AttributeReader *reader, const TypeSig *type)
{
    if (strcmp(type->name->name, "System.Type") == 0)
        return read_text(reader, ELEMENT_CLASS);
    ElementType primitive = element_type_named(type->name->name);
    if (primitive)
        return read_value(reader, type_sig_primitive(primitive));
    AttributeValue value = read_number(
        reader, reader->resolver ? reader->resolver(reader->context, type) : ELEMENT_I4);
    value.type = type;
    return value;
}

static AttributeValue read_value_of(AttributeReader *reader, const TypeSig *type)
{
    const TypeSig *owner = reader->constructor->owner;
    if (type->kind == ELEMENT_CMOD_OPT || type->kind == ELEMENT_CMOD_REQD)
        return read_value(reader, type->inner);
    if (type->kind == ELEMENT_VAR && owner && owner->kind == ELEMENT_GENERICINST &&
        type->number < owner->number)
        return read_value(reader, owner->args[type->number]);
    if (type->kind == ELEMENT_OBJECT)
        return read_value(reader, read_type(reader, true));
    if (type->kind == ELEMENT_SZARRAY)
        return read_array(reader, type->inner);
    if (type->kind == ELEMENT_STRING)
        return read_text(reader, ELEMENT_STRING);
    if (type->kind == ELEMENT_CLASS || type->kind == ELEMENT_GENERICINST)
        return read_named_type(reader, type);
    return read_number(reader, type->kind);
}

static AttributeValue read_value(AttributeReader *reader, const TypeSig *type)
{
    AttributeValue value = {0};
    if (++reader->depth <= MAX_NESTING && type)
        value = read_value_of(reader, type);
    else
        cursor_fail(&reader->cursor);
    reader->depth--;
    return value;
}

static NamedArgument read_named_argument(AttributeReader *reader)
{
    uint8_t tag = cursor_u8(&reader->cursor);
    const TypeSig *type = read_type(reader, true);
    const char *name = read_string(reader);
    if (!name || (tag != ATTRIBUTE_TAG_FIELD && tag != ATTRIBUTE_TAG_PROPERTY))
        cursor_fail(&reader->cursor);
    return (NamedArgument){intern_name(name), tag == ATTRIBUTE_TAG_PROPERTY,
                           read_value(reader, type)};
}

bool attribute_read(Arena *arena, const Attribute *attribute, EnumResolver *resolver, void *context,
                    AttributeArguments *arguments)
{
    const MethodSig *sig = attribute->constructor->method_sig;
    *arguments = (AttributeArguments){0};
    if (!attribute->value.size_bytes)
        return sig->param_count == 0;

    AttributeReader reader = {arena,   attribute->constructor,         resolver,
                              context, cursor_at(attribute->value, 0), 0};
    if (cursor_u16(&reader.cursor) != ATTRIBUTE_PROLOG)
        return false;
    for (uint32_t i = 0; i < sig->param_count; i++) {
        AttributeValue value = read_value(&reader, sig->params[i]);
        VEC_PUSH(arena, arguments->fixed, value);
    }
    uint32_t named_count = cursor_left(&reader.cursor) ? cursor_u16(&reader.cursor) : 0;
    while (arguments->named.count < named_count && !reader.cursor.failed) {
        NamedArgument argument = read_named_argument(&reader);
        VEC_PUSH(arena, arguments->named, argument);
    }
    return !reader.cursor.failed;
}

bool attribute_lookup(Arena *arena, const Attributes *attributes, const char *name,
                      uint32_t fixed_count, AttributeArguments *arguments)
{
    const Attribute *attribute = attribute_find(attributes, name);
    bool is_usable = attribute && attribute_read(arena, attribute, NULL, NULL, arguments) &&
                     arguments->fixed.count >= fixed_count;
    if (!is_usable)
        *arguments = (AttributeArguments){0};
    return is_usable;
}

const AttributeValue *attribute_named(const AttributeArguments *arguments, const char *name)
{
    for (uint32_t i = 0; i < arguments->named.count; i++) {
        if (strcmp(arguments->named.items[i].name, name) == 0)
            return &arguments->named.items[i].value;
    }
    return NULL;
}
