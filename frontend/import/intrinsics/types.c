/* Intrinsics that ask about types. */
#include "frontend/import/delegates.h"
#include "frontend/import/intrinsics/intrinsics.h"
#include "kiln/abi.h"

static bool give_truth(IntrinsicCall *call, bool truth)
{
    return intrinsic_give(call, value_int32(call->e, truth));
}

bool intrinsic_contains_references(IntrinsicCall *call)
{
    return give_truth(call, type_layout(call->type_arg)->memory.ref_count > 0);
}

bool intrinsic_bitwise_equatable(IntrinsicCall *call)
{
    Type *type = call->type_arg;
    return give_truth(call, ir_is_integer(type_scalar(type)) || type_is(type, "System.Text.Rune") ||
                                type_is(type, "System.Guid"));
}

bool intrinsic_type_of(IntrinsicCall *call)
{
    IrInst *object = intrinsic_scalar(call, 0);
    emit_null_check(call->e, object);
    return intrinsic_give(call, value_of(call->e, emit_type_of(call->e, object)));
}

bool intrinsic_type_handle(IntrinsicCall *call)
{
    return intrinsic_give(call, value_type_descriptor(call->e, call->type_arg));
}

bool intrinsic_type_by_id(IntrinsicCall *call)
{
    return intrinsic_give(call,
                          value_of(call->e, emit_type_by_id(call->e, intrinsic_scalar(call, 0))));
}

/* One of the pointers in a type's KilnTypeInfo. */
bool intrinsic_type_info(IntrinsicCall *call)
{
    Emitter *e = call->e;
    int64_t word = e->types->pointer_bytes;
    bool is_object = call->detail == NEED_TYPE_OBJECTS;
    emit_need(e, call->detail, NULL);
    IrInst *type = value_to_native_pointer(e, call->args[0]);
    IrInst *info = ir_load(&e->b, IR_PTR, type, KILN_TYPE_INFO_OFFSET(word), NULL);
    int64_t offset =
        is_object ? KILN_INFO_TYPE_OBJECT_OFFSET(word) : KILN_INFO_DESCRIPTION_OFFSET(word);
    return intrinsic_give(
        call, value_of(e, ir_load(&e->b, is_object ? IR_REF : IR_PTR, info, offset, NULL)));
}

bool intrinsic_need(IntrinsicCall *call)
{
    emit_need(call->e, call->detail, call->type_arg);
    return true;
}

bool intrinsic_type_from_handle(IntrinsicCall *call)
{
    Value handle = call->args[0];
    return intrinsic_give(
        call, handle.named_type
                  ? value_type_object(call->e, handle.named_type)
                  : emit_get_field(call->e, handle, call->signature->params.items[0], "m_type"));
}

bool intrinsic_types_equal(IntrinsicCall *call)
{
    Value left = call->args[0], right = call->args[1];
    if (left.named_type && right.named_type)
        return give_truth(call, (left.named_type == right.named_type) == call->detail);
    if (!left.named_type && !right.named_type)
        return false;
    /* A type has one RuntimeType, which equals nothing else. */
    IrInst *first = intrinsic_scalar(call, 0), *second = intrinsic_scalar(call, 1);
    return intrinsic_give_scalar(call,
                                 ir_cmp(&call->e->b, call->detail ? IR_EQ : IR_NE, first, second));
}

bool intrinsic_type_property(IntrinsicCall *call)
{
    Type *type = call->args[0].named_type;
    if (!type || type->kind == ELEMENT_VOID)
        return false;
    const bool answers[] = {[IS_VALUE_TYPE] = type_is_value(type),
                            [IS_ENUM] = type_is_enum(type),
                            [IS_PRIMITIVE] = type_is_primitive(type)};
    return give_truth(call, answers[call->detail]);
}

static const char *missing_constructor_message(Arena *arena, Type *type)
{
    const char *reason = type_is_interface(type) ? "Cannot create an instance of an interface."
                         : !type->def            ? "Type is not supported."
                         : type->def->flags & TYPE_ABSTRACT ? "Cannot create an abstract class."
                         : type->kind == ELEMENT_STRING ? "Uninitialized Strings cannot be created."
                         : !type_default_constructor(type) ? "No parameterless constructor defined."
                                                           : NULL;
    return reason ? arena_printf(arena,
                                 "Cannot dynamically create an instance of type '%s'. Reason: %s",
                                 type_name(type), reason)
                  : arena_printf(arena, "No parameterless constructor defined for type '%s'.",
                                 type_name(type));
}

/* `new T()`. As on .NET, what the constructor throws is wrapped. */
bool intrinsic_create_instance(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *type = call->type_arg;
    if (!type || call->signature->params.count)
        return false;
    Method *constructor = type_public_constructor(type);
    if (!constructor) {
        if (!type_is_value(type))
            emit_throw(e, HELPER_THROW_MISSING_METHOD,
                       missing_constructor_message(e->compiler->arena, type));
        return intrinsic_give(call, value_zero(e, type));
    }
    IrHandler *handler = ARENA_NEW(e->compiler->arena, IrHandler);
    *handler = (IrHandler){
        .kind = IR_HANDLER_CATCH, .pad = emit_new_block(e), .outer = e->b.block->handler};
    IrBlock *guarded = ir_block_new(e->b.func, handler), *done = emit_new_block(e);
    ir_jump(&e->b, guarded);
    e->b.block = handler->pad;
    Value failure = value_of(e, ir_emit0(&e->b, IR_CAUGHT, IR_REF));
    emit_helper(e, HELPER_THROW_TARGET_INVOCATION, &failure);
    ir_emit0(&e->b, IR_UNREACHABLE, IR_VOID);
    e->b.block = guarded;
    call->result = emit_construct(e, constructor, NULL);
    ir_jump(&e->b, done);
    e->b.block = done;
    return true;
}

bool intrinsic_multicast_invoker(IntrinsicCall *call)
{
    return intrinsic_give(call, emit_multicast_invoker(call->e, call->args[0]));
}
