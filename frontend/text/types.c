/* Types (ECMA-335 II.7.1). `class` and `valuetype` may be left out, as ikdasm does. */
#include "frontend/text/grammar.h"

static const Keyword PRIMITIVE_PHRASES[] = {
    {"native int", ELEMENT_I, 0},          {"native uint", ELEMENT_U, 0},
    {"native unsigned int", ELEMENT_U, 0}, {"unsigned int8", ELEMENT_U1, 0},
    {"unsigned int16", ELEMENT_U2, 0},     {"unsigned int32", ELEMENT_U4, 0},
    {"unsigned int64", ELEMENT_U8, 0},     {0},
};

static const Keyword CLASS_PHRASES[] = {
    {"class", 0, 0}, {"valuetype", 0, 0}, {"value class", 0, 0}, {0}};

TypeName *parser_make_name(Parser *parser, const char *name, SourceLoc loc)
{
    TypeName *made = ARENA_NEW(parser->arena, TypeName);
    *made = (TypeName){.module = parser->module, .name = name, .loc = loc};
    return made;
}

const TypeSig *parser_library_type(Parser *parser, const char *name, SourceLoc loc)
{
    TypeName *made = parser_make_name(parser, intern_name(name), loc);
    made->assembly = intern_name("System.Runtime");
    return type_sig_named(parser->arena, made);
}

ElementType parser_accept_primitive(Parser *parser)
{
    const Lexeme *next = parser_peek(parser, 0);
    if (next->kind == LEX_WORD && next->symbol->primitive)
        return parser_take(parser).symbol->primitive;
    const Keyword *phrase = parser_accept_keyword(parser, PRIMITIVE_PHRASES);
    return phrase ? phrase->value : 0;
}

bool parser_at_type(const Parser *parser)
{
    static const char *const STARTS[] = {"[",     "class",  "valuetype", "value class",
                                         "!",     "native", "unsigned",  "method",
                                         ".this", ".base",  ".nester"};
    const Lexeme *next = parser_peek(parser, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++) {
        if (*next->spelling == *STARTS[i] && parser_at(parser, STARTS[i]))
            return true;
    }
    const Alias *alias = parser_peek_alias(parser);
    return (next->kind == LEX_WORD && next->symbol->primitive) || (alias && alias->type);
}

/* The assembly in `[name]`; NULL for a scope inside this assembly. */
static const char *parse_scope(Parser *parser)
{
    if (!parser_accept(parser, "[") || parser_accept(parser, "* ]"))
        return NULL;
    bool is_module = parser_accept(parser, ".module");
    const Symbol *scope = parse_name(parser, "the name of an assembly");
    parser_expect(parser, "]");
    if (is_module)
        return NULL;
    return scope->assembly ? scope->assembly : scope->name;
}

static const TypeSig *parse_relative_class(Parser *parser)
{
    TypeDef *type = parser->type;
    const TypeSig *found = NULL;
    if (parser_accept(parser, ".this"))
        found = type ? type_sig_of_def(parser->arena, type) : NULL;
    else if (parser_accept(parser, ".nester"))
        found = type && type->enclosing ? type_sig_of_def(parser->arena, type->enclosing) : NULL;
    else if (parser_accept(parser, ".base"))
        found = type ? type->base : NULL;
    else
        parser_expected(parser, "a type");
    if (found)
        return found;
    parser_error(parser, parser->previous_loc, "there is no such class here");
    return type_sig_primitive(ELEMENT_OBJECT);
}

const TypeSig *parse_class_name(Parser *parser)
{
    const Alias *alias = parser_peek_alias(parser);
    if (alias && alias->type) {
        parser_take(parser);
        return alias->type;
    }
    if (parser_at_kind(parser, LEX_DIRECTIVE))
        return parse_relative_class(parser);

    SourceLoc loc = parser_peek(parser, 0)->loc;
    const char *assembly = parse_scope(parser);
    /* `[scope]::Name` is a global of that scope. */
    const char *outermost =
        parser_at(parser, "::") ? intern_name("<Module>") : parse_name(parser, "a type")->name;
    TypeName *name = parser_make_name(parser, outermost, loc);
    name->assembly = assembly;
    while (parser_accept(parser, "/")) {
        TypeName *enclosing = name;
        name = parser_make_name(parser, parse_name(parser, "the name of a nested type")->name, loc);
        name->enclosing = enclosing;
    }
    return parser_check_type(parser, type_sig_named(parser->arena, name), loc);
}

TypeSig *parse_type_arguments(Parser *parser)
{
    VEC(const TypeSig *) args = {0};
    parser_expect(parser, "<");
    do {
        const TypeSig *arg = parse_type(parser);
        VEC_PUSH(parser->arena, args, arg);
    } while (parser_accept(parser, ","));
    parser_expect(parser, ">");
    TypeSig *sig = ARENA_NEW(parser->arena, TypeSig);
    *sig = (TypeSig){.kind = ELEMENT_GENERICINST, .number = args.count, .args = args.items};
    return sig;
}

static const TypeSig *parse_instance(Parser *parser, const TypeSig *generic)
{
    SourceLoc loc = parser_peek(parser, 0)->loc;
    TypeSig *instance = parse_type_arguments(parser);
    if (generic->kind != ELEMENT_CLASS) {
        parser_error(parser, loc, "only a named class or value type can take type arguments");
        return generic;
    }
    instance->name = generic->name;
    return instance;
}

/* Bounds are no part of a type's identity at run time, so only the rank is kept. */
static const TypeSig *parse_array(Parser *parser, const TypeSig *element)
{
    if (parser_accept(parser, "[ ]"))
        return type_sig_wrap(parser->arena, ELEMENT_SZARRAY, element);
    TypeSig *array = type_sig_wrap(parser->arena, ELEMENT_ARRAY, element);
    parser_expect(parser, "[");
    do {
        array->number++;
        if (parser_at_kind(parser, LEX_INTEGER))
            parse_int32(parser);
        if (parser_accept(parser, "...") && parser_at_kind(parser, LEX_INTEGER))
            parse_int32(parser);
    } while (parser_accept(parser, ","));
    parser_expect(parser, "]");
    if (array->number > MAX_ARRAY_RANK)
        parser_error(parser, parser->previous_loc, "an array has at most %d dimensions",
                     MAX_ARRAY_RANK);
    return array;
}

static const TypeSig *parse_modifier(Parser *parser, ElementType kind, const TypeSig *inner)
{
    SourceLoc loc = parser_peek(parser, 0)->loc;
    const TypeSig *modifier = parse_type(parser);
    parser_expect(parser, ")");
    TypeSig *sig = type_sig_wrap(parser->arena, kind, inner);
    sig->name = type_sig_modifier_name(parser->arena, parser->module, modifier, loc);
    return sig;
}

/* Tells `int32[...]` from the scope in `int32 [assembly]Owner::Name`. */
static bool at_array(const Parser *parser)
{
    return parser_at(parser, "[") && !parser_peek(parser, 1)->symbol &&
           !parser_sees(parser, 1, ".module") && !parser_sees(parser, 1, "*");
}

/* NULL if no suffix comes next. */
static const TypeSig *parse_suffix(Parser *parser, const TypeSig *type)
{
    if (at_array(parser))
        return parse_array(parser, type);
    if (parser_at(parser, "<"))
        return parse_instance(parser, type);
    if (parser_accept(parser, "&"))
        return type_sig_wrap(parser->arena, ELEMENT_BYREF, type);
    if (parser_accept(parser, "*"))
        return type_sig_wrap(parser->arena, ELEMENT_PTR, type);
    if (parser_accept(parser, "pinned"))
        return type_sig_wrap(parser->arena, ELEMENT_PINNED, type);
    if (parser_accept(parser, "modreq ("))
        return parse_modifier(parser, ELEMENT_CMOD_REQD, type);
    if (parser_accept(parser, "modopt ("))
        return parse_modifier(parser, ELEMENT_CMOD_OPT, type);
    return NULL;
}

static const TypeSig *parse_type_before(Parser *parser, const char *end);

static const TypeSig *parse_function_pointer(Parser *parser)
{
    MethodSig *function = parse_call_kind(parser);
    function->result = parse_type_before(parser, "* (");
    parser_expect(parser, "*");
    parse_parameters(parser, function);
    TypeSig *sig = ARENA_NEW(parser->arena, TypeSig);
    *sig = (TypeSig){.kind = ELEMENT_FNPTR, .function = function};
    return sig;
}

static const TypeSig *parse_bare_type(Parser *parser)
{
    ElementType primitive = parser_accept_primitive(parser);
    if (primitive)
        return type_sig_primitive(primitive);
    if (parser_at(parser, "!"))
        return parse_generic_use(parser);
    if (parser_accept(parser, "method"))
        return parse_function_pointer(parser);
    parser_accept_keyword(parser, CLASS_PHRASES);
    return parse_class_name(parser);
}

const TypeSig *parser_check_type(Parser *parser, const TypeSig *type, SourceLoc loc)
{
    if (type_sig_is_within_limits(type))
        return type;
    parser_error(parser, loc, "this type nests more than %d deep or has more than %d parts",
                 MAX_NESTING, MAX_TYPE_PARTS);
    parser->lost = true;
    return type_sig_primitive(ELEMENT_OBJECT);
}

/* `end`, if not NULL, is a phrase that would otherwise be read as a suffix. */
static const TypeSig *parse_type_before(Parser *parser, const char *end)
{
    SourceLoc loc = parser_peek(parser, 0)->loc;
    if (!parser_enter(parser))
        return type_sig_primitive(ELEMENT_OBJECT);
    const TypeSig *type = parse_bare_type(parser);
    while (!end || !parser_at(parser, end)) {
        const TypeSig *longer = parse_suffix(parser, type);
        if (!longer)
            break;
        type = longer;
    }
    parser_leave(parser);
    return parser_check_type(parser, type, loc);
}

const TypeSig *parse_type(Parser *parser)
{
    return parse_type_before(parser, NULL);
}
