#include "frontend/rings/access.h"
#include "frontend/rings/verifier.h"

#include <string.h>

#define UNSAFE "System.Runtime.CompilerServices.Unsafe"
#define MEMORY_MARSHAL "System.Runtime.InteropServices.MemoryMarshal"

typedef struct Matcher {
    Method *method;
    Blob code;
    uint32_t offset;
} Matcher;

static bool match_plain(Matcher *matcher, IlOpcode opcode, int64_t operand)
{
    IlInstruction instruction;
    if (!il_decode(matcher->code, matcher->offset, &instruction) || instruction.opcode != opcode ||
        instruction.operand != operand)
        return false;
    matcher->offset = instruction.next_offset;
    return true;
}

/* A call of the library's method, whose last type argument is `last_arg`. */
static bool match_call(Matcher *matcher, const char *owner, const char *name, Type *last_arg)
{
    Method *method = matcher->method;
    IlInstruction instruction;
    if (!il_decode(matcher->code, matcher->offset, &instruction) || instruction.opcode != IL_CALL)
        return false;
    const Token *token = module_token(method->def->owner->module, (uint32_t)instruction.operand);
    const Problem *problem = NULL;
    Method *callee = token && token->kind == TOKEN_METHOD
                         ? method_resolve(method->owner->system, token->member,
                                          method_generics(method), &problem)
                         : NULL;
    if (!callee || !method_is(callee, owner, name) || !callee->args.count ||
        callee->args.items[callee->args.count - 1] != last_arg)
        return false;
    matcher->offset = instruction.next_offset;
    return true;
}

typedef enum HelperKind { NO_HELPER, FIRST_ELEMENT, ELEMENT_AT, SPAN_OF } HelperKind;

static HelperKind helper_kind(Method *method)
{
    if (!g_str_has_prefix(method->def->name, "InlineArray") || method->args.count != 2 ||
        !method_is_static(method) || method->def->flags & METHOD_VIRTUAL)
        return NO_HELPER;
    const MethodBody *body = method_def_body(method->def);
    TypeList params = method_signature(method)->params;
    Type *buffer = method->args.items[0], *element = method->args.items[1];
    if (!body || body->clauses.count || !params.count || params.items[0] != type_byref_to(buffer))
        return NO_HELPER;

    Matcher matcher = {method, body->code, 0};
    if (!match_plain(&matcher, IL_LDARG, 0))
        return NO_HELPER;
    match_call(&matcher, UNSAFE, "AsRef", buffer);
    if (!match_call(&matcher, UNSAFE, "As", element))
        return NO_HELPER;
    HelperKind kind = FIRST_ELEMENT;
    if (params.count == 2 && match_plain(&matcher, IL_LDARG, 1)) {
        bool is_span = match_call(&matcher, MEMORY_MARSHAL, "CreateSpan", element) ||
                       match_call(&matcher, MEMORY_MARSHAL, "CreateReadOnlySpan", element);
        kind = is_span                                        ? SPAN_OF
               : match_call(&matcher, UNSAFE, "Add", element) ? ELEMENT_AT
                                                              : NO_HELPER;
    }
    return match_plain(&matcher, IL_RET, 0) ? kind : NO_HELPER;
}

bool idiom_is_inline_array_helper(Method *method)
{
    return helper_kind(method) != NO_HELPER;
}

/* How many of the element an inline array holds; 0 for any other type. */
static int64_t inline_array_length(const Verifier *v, Type *buffer, Type *element)
{
    AttributeArguments arguments;
    if (buffer->kind != ELEMENT_VALUETYPE ||
        !trust_read_attribute(
            v->trust,
            attribute_find(&buffer->def->attributes,
                           "System.Runtime.CompilerServices.InlineArrayAttribute"),
            1, &arguments))
        return 0;
    VEC_FOR_EACH(field, buffer->def->fields) {
        if (!(field->flags & FIELD_STATIC) && field_instance(buffer, field)->type != element)
            return 0;
    }
    uint32_t element_bytes = type_layout(element)->memory.size_bytes;
    return MIN(arguments.fixed.items[0].integer,
               type_layout(buffer)->memory.size_bytes / MAX(element_bytes, 1));
}

bool idiom_fits_inline_array(Verifier *v, Method *helper, const Item *args)
{
    int64_t length = inline_array_length(v, helper->args.items[0], helper->args.items[1]);
    HelperKind kind = helper_kind(helper);
    if (kind == FIRST_ELEMENT)
        return length > 0;
    return args[1].is_constant && args[1].constant >= 0 &&
           args[1].constant + (kind == ELEMENT_AT) <= length;
}

bool idiom_is_data_span(Verifier *v, Method *constructor, const Item *args)
{
    TypeList params = method_signature(constructor)->params;
    if (!method_is(constructor, "System.ReadOnlySpan`1", ".ctor") || params.count != 3 ||
        params.items[1]->kind != ELEMENT_PTR)
        return false;
    Type *element = constructor->owner->args.items[0];
    const Field *data = args[1].field;
    return data && data->def->flags & FIELD_HAS_RVA && args[2].is_constant &&
           args[2].constant >= 0 && access_is_plain_data(v->trust, v->method->owner, element) &&
           args[2].constant * type_layout(element)->memory.size_bytes <=
               type_layout(data->type)->memory.size_bytes;
}
