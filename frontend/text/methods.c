/* Method definitions (ECMA-335 II.15.4), apart from their code. */
#include "frontend/text/assembler.h"

#include <string.h>

enum {
    METHOD_SPECIAL_NAME = 0x800,
    METHOD_RUNTIME_SPECIAL_NAME = 0x1000,
    IMPL_UNMANAGED = 0x4,
    IMPL_FORWARD_REF = 0x10,
    PINVOKE_CONVENTION_MASK = 0x700,
};

static const Keyword METHOD_FLAGS[] = {
    ACCESS_KEYWORDS,
    {"static", METHOD_STATIC, 0},
    {"hidebysig", 0x80, 0},
    {"virtual", METHOD_VIRTUAL, 0},
    {"final", METHOD_FINAL, 0},
    {"newslot", METHOD_NEW_SLOT, 0},
    {"strict", METHOD_STRICT, 0},
    {"abstract", METHOD_ABSTRACT, 0},
    {"specialname", METHOD_SPECIAL_NAME, 0},
    {"rtspecialname", 0, 0},
    {"unmanagedexp", 0x8, 0},
    {"reqsecobj", 0x8000, 0},
    {0},
};

static const Keyword IMPL_FLAGS[] = {
    {"cil", 0, IMPL_CODE_TYPE_MASK},
    {"il", 0, IMPL_CODE_TYPE_MASK},
    {"native", 0x1, IMPL_CODE_TYPE_MASK},
    {"optil", 0x2, IMPL_CODE_TYPE_MASK},
    {"runtime", IMPL_RUNTIME, IMPL_CODE_TYPE_MASK},
    {"managed", 0, IMPL_UNMANAGED},
    {"unmanaged", IMPL_UNMANAGED, 0},
    {"forwardref", IMPL_FORWARD_REF, 0},
    {"preservesig", IMPL_PRESERVE_SIG, 0},
    {"internalcall", IMPL_INTERNAL_CALL, 0},
    {"synchronized", IMPL_SYNCHRONIZED, 0},
    {"noinlining", IMPL_NO_INLINING, 0},
    {"aggressiveinlining", IMPL_AGGRESSIVE_INLINING, 0},
    {"nooptimization", 0x40, 0},
    {"aggressiveoptimization", 0x200, 0},
    {"async", 0x2000, 0},
    {0},
};

static const Keyword PINVOKE_FLAGS[] = {
    {"nomangle", 0x1, 0},
    {"ansi", 0x2, PINVOKE_CHARSET_MASK},
    {"unicode", PINVOKE_UNICODE, PINVOKE_CHARSET_MASK},
    {"autochar", 0x6, PINVOKE_CHARSET_MASK},
    {"lasterr", PINVOKE_LAST_ERROR, 0},
    {"winapi", 0x100, PINVOKE_CONVENTION_MASK},
    {"cdecl", 0x200, PINVOKE_CONVENTION_MASK},
    {"stdcall", 0x300, PINVOKE_CONVENTION_MASK},
    {"thiscall", 0x400, PINVOKE_CONVENTION_MASK},
    {"fastcall", 0x500, PINVOKE_CONVENTION_MASK},
    {"bestfit : on", 0x10, 0},
    {"bestfit : off", 0x20, 0},
    {"charmaperror : on", 0x1000, 0},
    {"charmaperror : off", 0x2000, 0},
    {0},
};

static const char *parse_interned_string(Parser *parser)
{
    return intern_name((const char *)parse_string(parser).bytes);
}

static PInvoke *parse_pinvoke(Parser *parser)
{
    PInvoke *pinvoke = ARENA_NEW(parser->arena, PInvoke);
    pinvoke->library =
        parser_at_kind(parser, LEX_STRING) ? parse_interned_string(parser) : intern_name("");
    if (parser_accept(parser, "as"))
        pinvoke->entry = parse_interned_string(parser);
    pinvoke->flags = (uint16_t)parse_flags(parser, PINVOKE_FLAGS, 0);
    parser_expect(parser, ")");
    return pinvoke;
}

static ParamDef param_def(Variable variable)
{
    uint32_t flags = variable.flags | (variable.marshal.size_bytes ? PARAM_HAS_MARSHAL : 0);
    return (ParamDef){.name = variable.name ? variable.name->name : NULL,
                      .flags = (uint16_t)flags,
                      .marshal = variable.marshal};
}

static void define_parameters(Parser *parser, Variable result, Variables variables)
{
    MethodDef *method = parser->method;
    method->params = ARENA_ARRAY(parser->arena, ParamDef, variables.count + 1);
    method->params[0] = param_def(result);
    uint32_t first = method->sig->has_this && !method->sig->explicit_this;
    for (uint32_t i = 0; i < variables.count; i++) {
        Symbol *name = variables.items[i].name;
        method->params[i + 1] = param_def(variables.items[i]);
        if (name && name->parameter.method != method)
            name->parameter = (Binding){method, first + i};
    }
}

static uint32_t implied_flags(const Parser *parser, const char *name)
{
    uint32_t flags = parser->type ? 0 : METHOD_STATIC;
    if (strcmp(name, ".ctor") == 0 || strcmp(name, ".cctor") == 0)
        flags |= METHOD_SPECIAL_NAME | METHOD_RUNTIME_SPECIAL_NAME;
    return flags;
}

static void parse_header(Parser *parser, MethodDef *method)
{
    parser->in_header = true;
    uint32_t flags = parse_flags(parser, METHOD_FLAGS, 0);
    PInvoke *pinvoke = parser_accept(parser, "pinvokeimpl (") ? parse_pinvoke(parser) : NULL;
    flags = parse_flags(parser, METHOD_FLAGS, flags | (pinvoke ? METHOD_PINVOKE : 0));
    MethodSig *sig = parse_call_kind(parser);
    Variable result = parse_result(parser);
    if (parser_at(parser, "("))
        parser_expected(parser, "both a result type and a name");
    method->name = parse_method_name(parser);
    method->generics = parse_generic_params(parser);
    Variables variables = parse_parameters(parser, sig);
    method->impl_flags = (uint16_t)parse_flags(parser, IMPL_FLAGS, 0);
    parser_end_header(parser);

    method->flags = (uint16_t)(flags | implied_flags(parser, method->name));
    sig->result = result.type;
    sig->generic_count = method->generics.count;
    sig->has_this = !(method->flags & METHOD_STATIC);
    sig->explicit_this &= sig->has_this;
    method->sig = sig;
    define_parameters(parser, result, variables);
    if (pinvoke && !pinvoke->entry)
        pinvoke->entry = method->name;
    method->pinvoke = pinvoke;
}

MethodDef *parser_add_method(Parser *parser, SourceLoc loc)
{
    TypeDef *owner = parser_owner(parser);
    MethodDef *method = ARENA_NEW(parser->arena, MethodDef);
    *method = (MethodDef){.owner = owner, .index = owner->methods.count, .loc = loc};
    VEC_PUSH(parser->arena, owner->methods, method);
    parser->attributes = &method->attributes;
    return parser->method = method;
}

static void attach_body(Parser *parser, MethodDef *method, MethodBody *body)
{
    bool is_supplied =
        method->flags & METHOD_PINVOKE ||
        method->impl_flags & (IMPL_CODE_TYPE_MASK | IMPL_INTERNAL_CALL | IMPL_FORWARD_REF);
    if (method->flags & METHOD_ABSTRACT && body->code.size_bytes)
        parser_error(parser, method->loc, "the abstract method '%s' cannot have a body",
                     method->name);
    else if (!is_supplied && body->code.size_bytes)
        method->body = body;
}

void parse_method(Parser *parser)
{
    Attributes *outer_attributes = parser->attributes;
    MethodDef *method = parser_add_method(parser, parser->previous_loc);
    parse_header(parser, method);
    parser_declare_member(parser, method_sig_format(parser->scratch, method->name, method->sig),
                          method->loc);
    attach_body(parser, method, parse_body(parser, true));
    parser->method = NULL;
    /* As in ilasm, a .custom after a method belongs to what came before the method. */
    parser->attributes = outer_attributes;
}

void parser_set_entry_point(Parser *parser)
{
    const MethodDef *other = parser->module->entry_point;
    if (other && other != parser->method)
        parser_error(parser, parser->previous_loc, "%s::%s is already the entry point",
                     other->owner->name, other->name);
    else if (!(parser->method->flags & METHOD_STATIC))
        parser_error(parser, parser->previous_loc, "the entry point must be a static method");
    parser->module->entry_point = parser->method;
}

static void parse_override(Parser *parser)
{
    MethodDef *method = parser->method;
    Override override = {.declaration = parser_accept(parser, "method")
                                            ? parse_method_ref(parser, false)
                                            : parse_overridden_name(parser, method->sig),
                         .body = member_ref_of_method(parser->arena, method)};
    VEC_PUSH(parser->arena, method->owner->overrides, override);
}

static void parse_param(Parser *parser)
{
    ParamDef *param =
        &parser->method->params[parse_index(parser, parser->method->sig->param_count)];
    Constant constant = parse_initializer(parser);
    if (constant.kind) {
        param->constant = constant;
        param->flags |= PARAM_HAS_DEFAULT;
    }
    parser->attributes = &param->attributes;
}

/* Exports and v-table fix-ups exist only in mixed-mode Windows images. */
static void parse_export(Parser *parser)
{
    parse_index(parser, UINT32_MAX);
    if (parser_accept(parser, "as"))
        parse_name(parser, "the exported name");
}

static void parse_vtable_entry(Parser *parser)
{
    parse_int32(parser);
    parser_expect(parser, ":");
    parse_int32(parser);
}

static const Rule METHOD_DIRECTIVES[] = {
    {".entrypoint", parser_set_entry_point},
    {".override", parse_override},
    {".param type", parse_generic_param_note},
    {".param constraint", parse_generic_constraint_note},
    {".param", parse_param},
    {".data", parse_data},
    {".export", parse_export},
    {".vtentry", parse_vtable_entry},
    {0},
};

bool parser_accept_method_directive(Parser *parser)
{
    return parser_accept_rule(parser, METHOD_DIRECTIVES) || parser_accept_annotation(parser);
}
