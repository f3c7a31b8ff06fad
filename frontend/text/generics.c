/* Generic parameters: their declarations (ECMA-335 II.10.1.7) and their uses. */
#include "frontend/text/grammar.h"

static const Keyword GENERIC_FLAGS[] = {
    {"+", GENERIC_COVARIANT, 0},
    {"-", GENERIC_CONTRAVARIANT, 0},
    {"class", GENERIC_CLASS, 0},
    {"valuetype", GENERIC_STRUCT, 0},
    {".ctor", GENERIC_NEW, 0},
    {"byreflike", GENERIC_ALLOWS_BYREF_LIKE, 0},
    {0},
};

static GenericParams generics_in_scope(const Parser *parser, bool of_method)
{
    if (of_method)
        return parser->method ? parser->method->generics : (GenericParams){0};
    return parser_owner(parser)->generics;
}

static uint32_t find_generic(Parser *parser, bool of_method, const char *name, SourceLoc loc)
{
    GenericParams generics = generics_in_scope(parser, of_method);
    for (uint32_t i = 0; i < generics.count; i++) {
        if (generics.items[i].name == name)
            return i;
    }
    parser_error(parser, loc, "this %s has no generic parameter named '%s'",
                 of_method ? "method" : "class", name);
    return 0;
}

static void number_uses(Parser *parser)
{
    VEC_FOR_EACH(use, parser->generic_uses)
        use.sig->number = find_generic(parser, use.sig->kind == ELEMENT_MVAR, use.name, use.loc);
    parser->generic_uses.count = 0;
}

void parser_end_header(Parser *parser)
{
    parser->in_header = false;
    number_uses(parser);
}

const TypeSig *parse_generic_use(Parser *parser)
{
    SourceLoc loc = parser_take(parser).loc;
    TypeSig *sig = ARENA_NEW(parser->arena, TypeSig);
    sig->kind = parser_accept(parser, "!") ? ELEMENT_MVAR : ELEMENT_VAR;
    if (parser_at_kind(parser, LEX_INTEGER)) {
        sig->number = (uint32_t)parse_integer(parser, 0, UINT16_MAX);
        return sig;
    }
    const char *name = parse_name(parser, "the name or number of a generic parameter")->name;
    VEC_PUSH(parser->scratch, parser->generic_uses, (GenericUse){sig, name, loc});
    if (!parser->in_header)
        number_uses(parser);
    return sig;
}

static GenericParam parse_generic_param(Parser *parser)
{
    GenericParam param = {.flags = (uint16_t)parse_flags(parser, GENERIC_FLAGS, 0)};
    if (!parser_accept(parser, "( )") && parser_accept(parser, "(")) {
        do {
            const TypeSig *constraint = parse_type(parser);
            VEC_PUSH(parser->arena, param.constraints, constraint);
        } while (parser_accept(parser, ","));
        parser_expect(parser, ")");
    }
    param.name = parse_name(parser, "the name of a generic parameter")->name;
    return param;
}

GenericParams parse_generic_params(Parser *parser)
{
    GenericParams generics = {0};
    if (!parser_accept(parser, "<"))
        return generics;
    do {
        GenericParam param = parse_generic_param(parser);
        VEC_PUSH(parser->arena, generics, param);
    } while (generics.count < MAX_GENERIC_PARAMS && parser_accept(parser, ","));
    if (parser_at(parser, ","))
        parser_expected(parser, arena_printf(parser->scratch, "at most %d generic parameters",
                                             MAX_GENERIC_PARAMS));
    parser_expect(parser, ">");
    return generics;
}

/* Such a note only gives the attributes after it an owner, which the model has no place for. */
void parse_generic_param_note(Parser *parser)
{
    bool of_method = parser->method != NULL;
    if (parser_at(parser, "[")) {
        parse_index(parser, generics_in_scope(parser, of_method).count);
    } else {
        const char *name = parse_name(parser, "the name of a generic parameter")->name;
        find_generic(parser, of_method, name, parser->previous_loc);
    }
    parser_drop_attributes(parser);
}

void parse_generic_constraint_note(Parser *parser)
{
    parse_generic_param_note(parser);
    parser_expect(parser, ",");
    parse_type(parser);
}
