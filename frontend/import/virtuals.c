/* Virtual calls, and the functions that they reach. */
#include "frontend/import/calls.h"

/* The narrowest type that the receiver is known to have. Selectors are per receiver type, so that
 * ToString on a Shape does not keep the ToString of every class. */
static Type *receiver_type(const Method *method, Value receiver)
{
    Type *type = receiver.type;
    return type && !type_is_interface(type) && !type->problem && type_can_cast(type, method->owner)
               ? type
               : method->owner;
}

/* A selector knows only the classes that have its method. Unverifiable code may bring another, for
 * which .NET throws if the method is an interface's, and calls what is in the same slot if not. */
static void check_receiver(Emitter *e, Method *method, Value receiver)
{
    Type *type = receiver.type, *owner = method->owner;
    if (e->b.func->in_library || !(method->def->flags & METHOD_VIRTUAL) || !type || type->problem ||
        type_can_cast(type, owner))
        return;
    if (type_is_interface(owner)) {
        Value message = value_string(e, "Entry point was not found.");
        emit_throw_if(e, emit_is_null(e, emit_is_instance(e, owner, receiver)),
                      HELPER_THROW_ENTRY_POINT_NOT_FOUND, &message);
    } else {
        emit_cast(e, owner, receiver);
    }
}

Method *devirtualize(Emitter *e, Method *method, Value *receiver)
{
    if (type_is_value(method->owner) && receiver->kind != VALUE_REF)
        return method;
    if (receiver->kind != VALUE_REF) {
        emit_invalid(e, "callvirt needs an object, but the stack holds %s",
                     value_describe(*receiver));
        return method;
    }
    emit_null_check(e, receiver->inst);
    check_receiver(e, method, *receiver);
    Type *type = receiver_type(method, *receiver);
    Method *target = NULL;
    DispatchFailure failure;
    if (!(method->def->flags & METHOD_VIRTUAL) ||
        ((method->def->flags & METHOD_FINAL) && !type_is_interface(method->owner)) ||
        type_is_delegate(method->owner))
        target = method;
    else if (type_is_exact(type) ||
             (receiver->inst->op == IR_NEW && receiver->inst->class->origin == type))
        target = method_dispatch(type, method, &failure);
    if (target && type_is_value(target->owner))
        *receiver = place_address(e, place_in_box(e, receiver->inst));
    return target;
}

Callee callee_virtual(Emitter *e, Method *method, Value *args)
{
    return (Callee){.signature = method_signature(method),
                    .selector =
                        method_selector(e->compiler, method, receiver_type(method, args[0]))};
}

Value emit_virtual_call(Emitter *e, Method *method, Value *args)
{
    Method *target = devirtualize(e, method, &args[0]);
    return target ? emit_call(e, target, args)
                  : emit_callee(e, callee_virtual(e, method, args), args);
}

void emit_dispatch_failure(Emitter *e, Method *method, Type *type, DispatchFailure failure)
{
    if (failure == DISPATCH_INLINE_ARRAY) {
        emit_throw(
            e, HELPER_THROW_NOT_SUPPORTED,
            "Calling built-in Equals() or GetHashCode() on type marked as InlineArray is invalid.");
        return;
    }
    bool is_ambiguous = failure == DISPATCH_AMBIGUOUS;
    emit_throw(e,
               is_ambiguous ? HELPER_THROW_AMBIGUOUS_IMPLEMENTATION
                            : HELPER_THROW_ENTRY_POINT_NOT_FOUND,
               arena_printf(
                   e->compiler->arena, "Could not call method '%s' with type '%s' because %s.",
                   method_name(method), type_name(type),
                   is_ambiguous
                       ? "there are multiple incompatible interface methods overriding this method"
                       : "it has no implementation"));
}

static void build_failure(Emitter *e, const Recipe *recipe)
{
    DispatchFailure failure;
    method_dispatch(recipe->type, recipe->method, &failure);
    emit_dispatch_failure(e, recipe->method, recipe->type, failure);
    ir_emit0(&e->b, IR_UNREACHABLE, IR_VOID);
}

static IrFunc *failing_func(Compiler *compiler, Method *method, Type *type,
                            const IrSignature *signature)
{
    return generated_func(compiler,
                          arena_printf(compiler->arena, "%s (missing)", method_name(method)),
                          signature, (Recipe){build_failure, .method = method, .type = type});
}

static void build_nothing(Emitter *e, const Recipe *recipe)
{
    (void)recipe;
    ir_return(&e->b, NULL);
}

static const IrSignature *check_signature(void)
{
    static const IrParam RECEIVER = {.type = IR_REF};
    static const IrSignature CHECK = {.params = &RECEIVER, .param_count = 1};
    return &CHECK;
}

static IrFunc *passed_check(Compiler *compiler)
{
    if (!compiler->passed_check)
        compiler->passed_check = generated_func(compiler, "(implemented)", check_signature(),
                                                (Recipe){.build = build_nothing});
    return compiler->passed_check;
}

static IrFunc *implementation_check(Compiler *compiler, const Dispatch *dispatch, Type *type)
{
    DispatchFailure failure;
    if (!method_dispatch(type, dispatch->method, &failure))
        return failing_func(compiler, dispatch->method, type, check_signature());
    return passed_check(compiler);
}

static bool is_initialized_by_construction(Type *type)
{
    Method *constructor = type->def ? type_find_method(type, ".cctor", 0) : NULL;
    return constructor && constructor->owner == type &&
           !(type->def->flags & TYPE_BEFORE_FIELD_INIT);
}

static void build_construction_checks(Emitter *e, const Recipe *recipe)
{
    for (Type *type = recipe->type; type; type = type_base(type)) {
        if (is_initialized_by_construction(type))
            emit_init_check(e, type);
    }
    ir_return(&e->b, NULL);
}

static IrFunc *construction_checks(Compiler *compiler, const Dispatch *dispatch, Type *type)
{
    (void)dispatch;
    while (type && !is_initialized_by_construction(type))
        type = type_base(type);
    return type ? generated_func(
                      compiler, arena_printf(compiler->arena, "%s (initialize)", type_name(type)),
                      check_signature(), (Recipe){build_construction_checks, .type = type})
                : passed_check(compiler);
}

void emit_construction_checks(Emitter *e, Value object)
{
    Dispatch dispatch = {.receiver = type_primitive(e->types, ELEMENT_OBJECT),
                         .target_for = construction_checks};
    ir_emit1(&e->b, IR_CALL_VIRTUAL, IR_VOID, object.inst)->selector =
        dispatch_selector_new(e->compiler, "static constructors", check_signature(), dispatch);
}

/* An interface method may have no implementation, or several. Then taking its address throws. */
static void check_implementation(Emitter *e, Method *method, IrInst *object)
{
    MethodSymbols *symbols = method_symbols(method);
    if (!symbols->implementation_check)
        symbols->implementation_check = dispatch_selector_new(
            e->compiler, arena_printf(e->compiler->arena, "%s (check)", method_name(method)),
            check_signature(),
            (Dispatch){method, method->owner, .target_for = implementation_check});
    ir_emit1(&e->b, IR_CALL_VIRTUAL, IR_VOID, object)->selector = symbols->implementation_check;
}

Value value_virtual_function(Emitter *e, Method *method, Value receiver)
{
    IrInst *object = value_to_scalar(e, receiver, type_primitive(e->types, ELEMENT_OBJECT));
    if (!(method->def->flags & METHOD_VIRTUAL) || type_is_value(method->owner))
        return value_function(e, method);
    emit_null_check(e, object);
    check_receiver(e, method, receiver);
    if (type_is_interface(method->owner) && !e->b.func->in_library)
        check_implementation(e, method, object);
    IrInst *target = ir_emit1(&e->b, IR_VIRTUAL_TARGET, IR_PTR, object);
    target->selector = method_selector(e->compiler, method, receiver_type(method, receiver));
    Value value = value_of(e, target);
    value.method = method;
    value.is_virtual = true;
    return value;
}

static Signature boxed_signature(Compiler *compiler, Method *method)
{
    Signature signature = *method_signature(method);
    Type **params = (Type **)arena_copy(compiler->arena, (const void *)signature.params.items,
                                        signature.params.count * sizeof(Type *));
    params[0] = type_primitive(compiler->types, ELEMENT_OBJECT);
    signature.params.items = params;
    return signature;
}

static void build_unboxing_entry(Emitter *e, const Recipe *recipe)
{
    Signature signature = boxed_signature(e->compiler, recipe->method);
    Value *args = emit_parameters(e, &signature);
    args[0] = place_address(e, place_in_box(e, args[0].inst));
    emit_return(e, signature.result, emit_call(e, recipe->method, args));
}

IrFunc *unboxing_entry(Compiler *compiler, Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (!symbols->unboxing_entry) {
        Signature signature = boxed_signature(compiler, method);
        symbols->unboxing_entry = generated_func(
            compiler, arena_printf(compiler->arena, "%s (unboxing)", method_name(method)),
            signature_lower(compiler, &signature),
            (Recipe){build_unboxing_entry, .method = method});
    }
    return symbols->unboxing_entry;
}

IrFunc *dispatch_target(Compiler *compiler, const Dispatch *dispatch, Type *type)
{
    if (dispatch->target_for)
        return dispatch->target_for(compiler, dispatch, type);
    DispatchFailure failure;
    Method *target = method_dispatch(type, dispatch->method, &failure);
    if (target)
        return type_is_value(target->owner) ? unboxing_entry(compiler, target)
                                            : method_func(compiler, target);
    return failing_func(compiler, dispatch->method, type,
                        method_ir_signature(compiler, dispatch->method));
}
