/* Signatures, and references to methods and fields. */
#include "frontend/text/grammar.h"

static const Keyword CALL_KINDS[] = {
    {"instance", SIG_HAS_THIS, 0},
    {"explicit", SIG_EXPLICIT_THIS, 0},
    {"default", CALL_DEFAULT, SIG_KIND_MASK},
    {"vararg", CALL_VARARG, SIG_KIND_MASK},
    {"unmanaged cdecl", CALL_CDECL, SIG_KIND_MASK},
    {"unmanaged stdcall", CALL_STDCALL, SIG_KIND_MASK},
    {"unmanaged thiscall", CALL_THISCALL, SIG_KIND_MASK},
    {"unmanaged fastcall", CALL_FASTCALL, SIG_KIND_MASK},
    {"unmanaged", CALL_UNMANAGED, SIG_KIND_MASK},
    {0},
};

static const Keyword PARAMETER_FLAGS[] = {
    {"[ in ]", PARAM_IN, 0}, {"[ out ]", PARAM_OUT, 0}, {"[ opt ]", PARAM_OPTIONAL, 0}, {0}};

MethodSig *parse_call_kind(Parser *parser)
{
    uint32_t flags = parse_flags(parser, CALL_KINDS, 0);
    if (parser_accept(parser, "callconv (")) {
        flags |= parse_int32(parser);
        parser_expect(parser, ")");
    }
    return method_sig_create(parser->arena, (uint8_t)flags);
}

Variable parse_result(Parser *parser)
{
    Variable variable = {.loc = parser_peek(parser, 0)->loc};
    variable.flags = parse_flags(parser, PARAMETER_FLAGS, 0);
    variable.has_slot = parser_at(parser, "[") && parser_peek(parser, 1)->kind == LEX_INTEGER;
    if (variable.has_slot)
        variable.slot = parse_index(parser, MAX_VARIABLES);
    variable.type = parse_type(parser);
    variable.marshal = parse_marshal(parser);
    return variable;
}

Variable parse_variable(Parser *parser)
{
    Variable variable = parse_result(parser);
    if (parser_at_name(parser))
        variable.name = parse_name(parser, "a name");
    return variable;
}

Variables parse_parameters(Parser *parser, MethodSig *sig)
{
    Variables variables = {0};
    uint32_t fixed_count = UINT32_MAX;
    parser_expect(parser, "(");
    for (bool more = !parser_at(parser, ")"); more; more = parser_accept(parser, ",")) {
        if (parser_accept(parser, "...")) {
            fixed_count = MIN(fixed_count, variables.count);
            if (parser_at(parser, ",") || parser_at(parser, ")"))
                continue;
        }
        Variable variable = parse_variable(parser);
        VEC_PUSH(parser->scratch, variables, variable);
    }
    if (!parser_accept(parser, ")"))
        parser_expected(parser, "',' or ')'");
    if (variables.count > MAX_VARIABLES)
        parser_error(parser, parser->previous_loc, "a method has at most %d parameters",
                     MAX_VARIABLES);

    const TypeSig **params = ARENA_ARRAY(parser->arena, const TypeSig *, variables.count);
    for (uint32_t i = 0; i < variables.count; i++)
        params[i] = variables.items[i].type;
    sig->params = params;
    sig->param_count = variables.count;
    sig->fixed_count = MIN(fixed_count, variables.count);
    return variables;
}

const char *parse_method_name(Parser *parser)
{
    if (parser_at(parser, ".ctor") || parser_at(parser, ".cctor"))
        return parser_take(parser).spelling;
    return parse_name(parser, "the name of a method")->name;
}

const Alias *parser_peek_alias(const Parser *parser)
{
    const Symbol *symbol = parser_peek(parser, 0)->symbol;
    return symbol ? symbol->alias : NULL;
}

MemberRef *parser_make_ref(Parser *parser)
{
    MemberRef *ref = ARENA_NEW(parser->arena, MemberRef);
    ref->module = parser->module;
    ref->loc = parser_peek(parser, 0)->loc;
    return ref;
}

static MemberRef *accept_member_alias(Parser *parser, bool is_method)
{
    const Alias *alias = parser_peek_alias(parser);
    if (!alias || !alias->member || (alias->member->method_sig != NULL) != is_method)
        return NULL;
    MemberRef *ref = ARENA_NEW(parser->arena, MemberRef);
    *ref = *alias->member;
    ref->loc = parser_take(parser).loc;
    return ref;
}

static bool at_arity(const Parser *parser)
{
    return parser_at(parser, "< [") && parser_peek(parser, 2)->kind == LEX_INTEGER;
}

static void set_type_arguments(MemberRef *ref, const TypeSig *instance)
{
    ref->type_args = instance->args;
    ref->type_arg_count = instance->number;
}

/* `Owner::name`, or a global's name. Only the `::` tells a bare type from a global. */
static void parse_owner_and_name(Parser *parser, MemberRef *ref)
{
    if (parser_at_kind(parser, LEX_DIRECTIVE) && !parser_at_type(parser)) {
        ref->name = parse_method_name(parser);
        return;
    }
    bool is_bare = !parser_at_type(parser);
    if (is_bare && parser_sees(parser, 1, "< [") && parser_peek(parser, 3)->kind == LEX_INTEGER) {
        ref->name = parse_method_name(parser);
        return;
    }
    const TypeSig *first = parse_type(parser);
    bool is_plain = first->kind == ELEMENT_CLASS || first->kind == ELEMENT_GENERICINST;
    if (is_bare && is_plain && !first->name->enclosing && !parser_at(parser, "::")) {
        ref->name = first->name->name;
        set_type_arguments(ref, first);
        return;
    }
    ref->owner = first;
    parser_expect(parser, "::");
    ref->name = parse_method_name(parser);
}

MemberRef *parse_method_ref(Parser *parser, bool implies_this)
{
    MemberRef *ref = accept_member_alias(parser, true);
    if (ref)
        return ref;
    ref = parser_make_ref(parser);
    MethodSig *sig = parse_call_kind(parser);
    sig->has_this |= implies_this;
    sig->result = parse_type(parser);
    parse_owner_and_name(parser, ref);
    if (at_arity(parser)) {
        parser_take(parser);
        sig->generic_count = parse_index(parser, MAX_GENERIC_PARAMS);
        parser_expect(parser, ">");
    } else {
        if (!parser_accept(parser, "< >") && parser_at(parser, "<"))
            set_type_arguments(ref, parse_type_arguments(parser));
        sig->generic_count = ref->type_arg_count;
    }
    parse_parameters(parser, sig);
    ref->method_sig = sig;
    return ref;
}

MemberRef *parse_field_ref(Parser *parser)
{
    MemberRef *ref = accept_member_alias(parser, false);
    if (ref)
        return ref;
    ref = parser_make_ref(parser);
    ref->field_sig = parse_type(parser);
    parse_owner_and_name(parser, ref);
    if (ref->type_arg_count)
        parser_expected(parser, "'::'");
    return ref;
}

Token parse_any_ref(Parser *parser)
{
    if (parser_accept(parser, "method"))
        return (Token){.kind = TOKEN_METHOD, .member = parse_method_ref(parser, false)};
    if (parser_accept(parser, "field"))
        return (Token){.kind = TOKEN_FIELD, .member = parse_field_ref(parser)};
    return (Token){.kind = TOKEN_TYPE, .type = parse_type(parser)};
}

MemberRef *parse_overridden_name(Parser *parser, const MethodSig *sig)
{
    MemberRef *ref = parser_make_ref(parser);
    ref->owner = parse_type(parser);
    parser_expect(parser, "::");
    ref->name = parse_method_name(parser);
    ref->method_sig = sig;
    return ref;
}
