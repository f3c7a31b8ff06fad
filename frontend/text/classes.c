/* Classes (ECMA-335 II.10) and their members other than methods. */
#include "frontend/text/grammar.h"

#include <string.h>

enum {
    LAYOUT_MASK = TYPE_SEQUENTIAL | TYPE_EXPLICIT,
    STRING_FORMAT_MASK = 0x30000,
    /* Not metadata's: these two only choose the default base. */
    WRITTEN_VALUE = 0x20000000,
    WRITTEN_ENUM = 0x40000000,
    NESTED_PRIVATE = 0x3,
    MAX_PACK_BYTES = 128,
};

static const Keyword CLASS_FLAGS[] = {
    {"public", TYPE_PUBLIC, TYPE_VISIBILITY_MASK},
    {"private", 0, TYPE_VISIBILITY_MASK},
    {"nested public", TYPE_NESTED_PUBLIC, TYPE_VISIBILITY_MASK},
    {"nested private", NESTED_PRIVATE, TYPE_VISIBILITY_MASK},
    {"nested family", 0x4, TYPE_VISIBILITY_MASK},
    {"nested assembly", 0x5, TYPE_VISIBILITY_MASK},
    {"nested famandassem", 0x6, TYPE_VISIBILITY_MASK},
    {"nested famorassem", 0x7, TYPE_VISIBILITY_MASK},
    {"auto", 0, LAYOUT_MASK},
    {"sequential", TYPE_SEQUENTIAL, LAYOUT_MASK},
    {"explicit", TYPE_EXPLICIT, LAYOUT_MASK},
    {"ansi", 0, STRING_FORMAT_MASK},
    {"unicode", TYPE_UNICODE, STRING_FORMAT_MASK},
    {"autochar", 0x20000, STRING_FORMAT_MASK},
    {"value", WRITTEN_VALUE | TYPE_SEALED, 0},
    {"enum", WRITTEN_ENUM | TYPE_SEALED, 0},
    {"interface", TYPE_INTERFACE | TYPE_ABSTRACT, 0},
    {"abstract", TYPE_ABSTRACT, 0},
    {"sealed", TYPE_SEALED, 0},
    {"specialname", 0x400, 0},
    {"rtspecialname", 0, 0},
    {"import", 0x1000, 0},
    {"serializable", 0x2000, 0},
    {"windowsruntime", 0x4000, 0},
    {"beforefieldinit", TYPE_BEFORE_FIELD_INIT, 0},
    {0},
};

static const Keyword FIELD_FLAGS[] = {
    ACCESS_KEYWORDS,
    {"static", FIELD_STATIC, 0},
    {"initonly", FIELD_INIT_ONLY, 0},
    {"literal", FIELD_LITERAL, 0},
    {"notserialized", 0x80, 0},
    {"specialname", 0x200, 0},
    {"rtspecialname", 0x400, 0},
    {0},
};

static const Keyword PROPERTY_FLAGS[] = {{"specialname", 0, 0}, {"rtspecialname", 0, 0}, {0}};

TypeDef *parser_owner(const Parser *parser)
{
    return parser->type ? parser->type : parser->module->types.items[0];
}

TypeDef *parser_add_type(Parser *parser, const char *name, SourceLoc loc)
{
    TypeDef *type = ARENA_NEW(parser->arena, TypeDef);
    *type = (TypeDef){.name = name, .enclosing = parser->type, .loc = loc, .loaded = true};
    module_add_type(parser->arena, parser->module, type);
    return type;
}

void parser_declare_member(Parser *parser, const char *description, SourceLoc loc)
{
    const TypeDef *owner = parser_owner(parser);
    char *key = arena_printf(parser->scratch, "%p %s", (const void *)owner, description);
    if (!g_hash_table_add(parser->members, key))
        parser_error(parser, loc, "%s already has a member '%s'", owner->name, description);
}

void parse_field(Parser *parser)
{
    TypeDef *owner = parser_owner(parser);
    FieldDef *field = ARENA_NEW(parser->arena, FieldDef);
    *field = (FieldDef){.owner = owner, .index = owner->fields.count, .loc = parser->previous_loc};
    field->has_offset = parser_at(parser, "[") && parser_peek(parser, 1)->kind == LEX_INTEGER;
    field->offset = field->has_offset ? parse_index(parser, UINT32_MAX) : 0;
    uint32_t flags = parse_flags(parser, FIELD_FLAGS, 0);
    field->marshal = parse_marshal(parser);
    flags = parse_flags(parser, FIELD_FLAGS, flags);
    field->type = parse_type(parser);
    field->name = parse_name(parser, "the name of the field")->name;
    if (parser_accept(parser, "at")) {
        DataUse use = {field, parse_name(parser, "a data label")};
        if (!parser->lost)
            VEC_PUSH(parser->scratch, parser->data_uses, use);
        flags |= FIELD_HAS_RVA;
    }
    field->constant = parse_initializer(parser);
    field->flags = flags | (parser->type ? 0 : FIELD_STATIC) |
                   (field->marshal.size_bytes ? FIELD_HAS_MARSHAL : 0) |
                   (field->constant.kind ? FIELD_HAS_DEFAULT : 0);

    parser_declare_member(parser,
                          arena_printf(parser->scratch, "%s %s",
                                       type_sig_format(parser->scratch, field->type), field->name),
                          field->loc);
    VEC_PUSH(parser->arena, owner->fields, field);
    parser->attributes = &field->attributes;
}

static void parse_accessor(Parser *parser)
{
    PropertyDef *property = parser->property;
    if (parser_accept(parser, ".get") || parser_accept(parser, ".addon"))
        property->getter = parse_method_ref(parser, false);
    else if (parser_accept(parser, ".set") || parser_accept(parser, ".removeon"))
        property->setter = parse_method_ref(parser, false);
    else if (parser_accept(parser, ".other") || parser_accept(parser, ".fire"))
        parse_method_ref(parser, false);
    else if (!parser_accept_annotation(parser))
        parser_expected(parser, "an accessor such as .get or .addon");
}

static void parse_accessors(Parser *parser, PropertyDef *property)
{
    parser->property = property;
    parser->attributes = &property->attributes;
    parse_block(parser, parse_accessor);
    parser->property = NULL;
    parser_resume_attributes(parser);

    /* An accessor with no owner is this class's, not a global. */
    MemberRef *accessors[] = {property->getter, property->setter};
    for (size_t i = 0; i < G_N_ELEMENTS(accessors); i++) {
        if (accessors[i] && !accessors[i]->owner)
            accessors[i]->owner = type_sig_of_def(parser->arena, parser->type);
    }
}

static void parse_property(Parser *parser)
{
    parse_flags(parser, PROPERTY_FLAGS, 0);
    MethodSig *sig = parse_call_kind(parser);
    PropertyDef property = {.type = parse_type(parser)};
    property.name = parse_name(parser, "the name of the property")->name;
    parse_parameters(parser, sig);
    parse_initializer(parser);
    parse_accessors(parser, &property);
    VEC_PUSH(parser->arena, parser->type->properties, property);
}

static void parse_event(Parser *parser)
{
    parse_flags(parser, PROPERTY_FLAGS, 0);
    bool has_type = !parser_sees(parser, 1, "{");
    PropertyDef event = {.type =
                             has_type ? parse_type(parser) : type_sig_primitive(ELEMENT_OBJECT)};
    event.name = parse_name(parser, "the name of the event")->name;
    parse_accessors(parser, &event);
    VEC_PUSH(parser->arena, parser->type->events, event);
}

static void parse_override(Parser *parser)
{
    Override override = {.declaration = parser_accept(parser, "method")
                                            ? parse_method_ref(parser, false)
                                            : parse_overridden_name(parser, NULL)};
    parser_expect(parser, "with");
    parser_accept(parser, "method");
    override.body = parse_method_ref(parser, false);
    if (!override.declaration->method_sig)
        override.declaration->method_sig = override.body->method_sig;
    VEC_PUSH(parser->arena, parser->type->overrides, override);
}

static void parse_size(Parser *parser)
{
    parser->type->size_bytes = (uint32_t)parse_integer(parser, 0, UINT32_MAX);
}

static void parse_pack(Parser *parser)
{
    uint32_t pack_bytes = (uint32_t)parse_integer(parser, 0, MAX_PACK_BYTES);
    if (pack_bytes & (pack_bytes - 1))
        parser_error(parser, parser->previous_loc, ".pack must be a power of two");
    parser->type->pack_bytes = pack_bytes;
}

static void parse_interface_note(Parser *parser)
{
    parse_type(parser);
    parser_expect(parser, ".custom");
    parse_attribute(parser);
}

static const Rule MEMBERS[] = {
    {".method", parse_method},
    {".field", parse_field},
    {".property", parse_property},
    {".class", parse_class},
    {".event", parse_event},
    {".override", parse_override},
    {".size", parse_size},
    {".pack", parse_pack},
    {".data", parse_data},
    {".param type", parse_generic_param_note},
    {".param constraint", parse_generic_constraint_note},
    {".interfaceimpl type", parse_interface_note},
    {".export", parse_exported_type},
    {0},
};

static void parse_member(Parser *parser)
{
    if (!parser_accept_rule(parser, MEMBERS) && !parser_accept_annotation(parser))
        parser_expected(parser, "a member such as .method or .field");
}

static const TypeSig *default_base(Parser *parser, const TypeDef *type, uint32_t flags)
{
    if (flags & TYPE_INTERFACE || (!type->enclosing && strcmp(type->name, "System.Object") == 0))
        return NULL;
    const char *name = flags & WRITTEN_VALUE ? "System.ValueType" : "System.Object";
    return parser_library_type(parser, flags & WRITTEN_ENUM ? "System.Enum" : name, type->loc);
}

/* ilasm corrects a visibility that does not suit the class's place. */
static uint32_t fit_visibility(uint32_t flags, bool is_nested)
{
    uint32_t visibility = flags & TYPE_VISIBILITY_MASK;
    if (is_nested && visibility < TYPE_NESTED_PUBLIC)
        visibility = visibility == TYPE_PUBLIC ? TYPE_NESTED_PUBLIC : NESTED_PRIVATE;
    else if (!is_nested && visibility >= TYPE_NESTED_PUBLIC)
        visibility = visibility == TYPE_NESTED_PUBLIC ? TYPE_PUBLIC : 0;
    return (flags & ~(uint32_t)TYPE_VISIBILITY_MASK) | visibility;
}

static bool is_value_base(const TypeDef *type)
{
    if (!type->base || type->base->kind != ELEMENT_CLASS || strcmp(type->name, "System.Enum") == 0)
        return false;
    const char *base = type->base->name->name;
    return strcmp(base, "System.ValueType") == 0 || strcmp(base, "System.Enum") == 0;
}

/* A class may be declared again, to add members. Its first header is the one that counts. */
static void parse_class_header(Parser *parser, uint32_t flags, bool is_first)
{
    TypeDef *type = parser->type, header = *type;
    parser->in_header = true;
    header.generics = parse_generic_params(parser);
    header.base =
        parser_accept(parser, "extends") ? parse_type(parser) : default_base(parser, type, flags);
    header.interfaces = (__typeof__(header.interfaces)){0};
    for (bool more = parser_accept(parser, "implements"); more; more = parser_accept(parser, ",")) {
        const TypeSig *interface = parse_type(parser);
        VEC_PUSH(parser->arena, header.interfaces, interface);
    }
    flags = fit_visibility(flags, type->enclosing != NULL);
    header.flags = (flags & ~(uint32_t)(WRITTEN_VALUE | WRITTEN_ENUM)) |
                   (is_value_base(&header) ? TYPE_SEALED : 0);
    if (is_first)
        *type = header;
    parser_end_header(parser);
}

void parse_class(Parser *parser)
{
    SourceLoc loc = parser->previous_loc;
    uint32_t flags = parse_flags(parser, CLASS_FLAGS, 0);
    if (parser_at(parser, "extends"))
        parser_expected(parser, "the name of the class");
    const char *name = parse_name(parser, "the name of the class")->name;
    if (parser->name_space && !parser->type)
        name = intern_name(arena_printf(parser->scratch, "%s.%s", parser->name_space, name));

    TypeDef *outer = parser->type;
    TypeDef *known = module_find_type(parser->module, outer, name);
    parser->type = known ? known : parser_add_type(parser, name, loc);
    parse_class_header(parser, flags, !known);
    parser_resume_attributes(parser);
    parse_block(parser, parse_member);
    parser->type = outer;
    parser_resume_attributes(parser);
}
