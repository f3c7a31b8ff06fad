/* The evaluation stack, and the tokens of instructions. */
#include "frontend/import/converted.h"
#include "frontend/import/fixed.h"
#include "frontend/method/importer.h"

enum { MAX_STACK_DEPTH = 0xFFFF }; /* the most that a method header can declare */

void stack_push(Importer *imp, Value value)
{
    if (imp->stack.count == MAX_STACK_DEPTH)
        emit_invalid(&imp->e, "the stack would hold more than %d values", MAX_STACK_DEPTH);
    if (value.kind != VALUE_VOID)
        VEC_PUSH(imp->arena, imp->stack, value);
}

bool stack_require(Importer *imp, uint32_t count)
{
    if (imp->stack.count < count)
        emit_invalid(&imp->e, "stack underflow: %s needs %u operand%s, but the stack holds %u",
                     importer_mnemonic(imp), count, count == 1 ? "" : "s", imp->stack.count);
    return imp->stack.count >= count;
}

Value *stack_peek(Importer *imp, uint32_t distance)
{
    return &imp->stack.items[imp->stack.count - 1 - distance];
}

Value value_materialize(Emitter *e, Value value)
{
    return value.boxed ? emit_box(e, value.type, *value.boxed) : value;
}

Value stack_pop_address(Importer *imp)
{
    return value_materialize(&imp->e, imp->stack.items[--imp->stack.count]);
}

Value stack_pop_unboxed(Importer *imp)
{
    Value value = imp->stack.items[--imp->stack.count];
    if (value.converted)
        emit_invalid(&imp->e,
                     "the address of %s escapes here, to code that would not know %s; copy the "
                     "field to a local",
                     value.converted->def->name,
                     field_is_mapped(value.converted)          ? "that it is mapped"
                     : field_is_forever_fixed(value.converted) ? "that it is ForeverFixed"
                                                               : "its byte order");
    return value;
}

Value stack_pop(Importer *imp)
{
    return value_materialize(&imp->e, stack_pop_unboxed(imp));
}

Value *stack_pop_many(Importer *imp, uint32_t count)
{
    Value *values = ARENA_ARRAY(imp->arena, Value, count);
    for (uint32_t i = count; i-- > 0;)
        values[i] = stack_pop(imp);
    return values;
}

const Token *token_operand(Importer *imp, TokenKind kind)
{
    const Token *token =
        module_token(imp->method->def->owner->module, (uint32_t)imp->instruction->operand);
    if (token && (token->kind == kind ||
                  (imp->instruction->opcode == IL_LDTOKEN && token->kind <= TOKEN_FIELD)))
        return token;
    emit_invalid(&imp->e, "%s cannot take the token 0x%08x", importer_mnemonic(imp),
                 (uint32_t)imp->instruction->operand);
    return NULL;
}

Type *token_type(Importer *imp)
{
    const Token *token = token_operand(imp, TOKEN_TYPE);
    if (!token)
        return type_primitive(imp->e.types, ELEMENT_OBJECT);
    Type *type = type_resolve(imp->e.types, token->type, imp->generics);
    if (type->problem || type->is_open || !type_is_reference(type))
        emit_require_type(&imp->e, type);
    const Problem *violation = imp->checks_constraints ? type_constraint_violation(type) : NULL;
    if (violation)
        emit_problem(&imp->e, violation);
    return type;
}
