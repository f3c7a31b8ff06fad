#include "frontend/import/delegates.h"

#include <string.h>

bool method_is_delegate_invoke(Method *method)
{
    return !strcmp(method->def->name, "Invoke") && type_is_delegate(method->owner);
}

static IrCandidates *delegate_targets(Compiler *compiler, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (!symbols->delegate_targets)
        symbols->delegate_targets = ARENA_NEW(compiler->arena, IrCandidates);
    return symbols->delegate_targets;
}

static Value note_target(Emitter *e, Type *type, IrFunc *func)
{
    enum { MAX_CANDIDATES = 64 }; /* more would be no use as a hint */
    IrCandidates *candidates = delegate_targets(e->compiler, type);
    bool is_new = candidates->funcs.count < MAX_CANDIDATES;
    VEC_FOR_EACH(known, candidates->funcs)
        is_new &= known != func;
    if (is_new)
        VEC_PUSH(e->compiler->arena, candidates->funcs, func);
    return value_of(e, emit_address(e, &func->symbol));
}

static IrInst *get_function(Emitter *e, Value delegate, Type *type, const char *field)
{
    return value_to_address(e, emit_get_field(e, delegate, type, field));
}

Callee callee_of_delegate(Emitter *e, Method *invoke, Value *args)
{
    Value delegate = value_coerce(e, args[0], invoke->owner);
    Callee callee = {.signature = method_signature(invoke),
                     .target = get_function(e, delegate, invoke->owner, "_methodPtr"),
                     .candidates = delegate_targets(e->compiler, invoke->owner)};
    args[0] = emit_get_field(e, delegate, invoke->owner, "_target");
    return callee;
}

static Signature with_ignored_target(Compiler *compiler, Method *method)
{
    Signature signature = *method_signature(method);
    Type **params = ARENA_ARRAY(compiler->arena, Type *, signature.params.count + 1);
    params[0] = type_primitive(compiler->types, ELEMENT_OBJECT);
    for (uint32_t i = 0; i < signature.params.count; i++)
        params[i + 1] = signature.params.items[i];
    signature.params = (TypeList){params, signature.params.count + 1};
    return signature;
}

static void build_open_entry(Emitter *e, const Recipe *recipe)
{
    Signature signature = with_ignored_target(e->compiler, recipe->method);
    Method *method = recipe->method;
    Value *args = emit_parameters(e, &signature) + 1;
    bool dispatches = !method_is_static(method) && (method->def->flags & METHOD_VIRTUAL);
    emit_return(e, signature.result,
                dispatches ? emit_virtual_call(e, method, args) : emit_call(e, method, args));
}

IrFunc *open_entry(Compiler *compiler, Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (!symbols->open_entry) {
        Signature signature = with_ignored_target(compiler, method);
        symbols->open_entry = generated_func(
            compiler, arena_printf(compiler->arena, "%s (open)", method_name(method)),
            signature_lower(compiler, &signature), (Recipe){build_open_entry, .method = method});
    }
    return symbols->open_entry;
}

static IrFunc *delegate_thunk(Compiler *compiler, Type *type, const char *role,
                              void (*build)(Emitter *, const Recipe *))
{
    Method *invoke = type_find_method(type, "Invoke", -1);
    return generated_func(
        compiler, arena_printf(compiler->arena, "%s (%s)", method_name(invoke), role),
        method_ir_signature(compiler, invoke), (Recipe){build, .method = invoke, .type = type});
}

/* For an open target that is known only at run time. */
static void build_open_invoker(Emitter *e, const Recipe *recipe)
{
    const Signature *signature = method_signature(recipe->method);
    Signature open = signature_without_first(signature);
    Value *args = emit_parameters(e, signature);
    IrInst *function = get_function(e, args[0], recipe->type, "_methodPtrAux");
    emit_return(e, signature->result, emit_indirect_call(e, function, &open, args + 1));
}

static Value open_invoker(Emitter *e, Type *type)
{
    TypeSymbols *symbols = type_symbols(type);
    if (!symbols->open_invoker)
        symbols->open_invoker = delegate_thunk(e->compiler, type, "open", build_open_invoker);
    return value_of(e, emit_address(e, &symbols->open_invoker->symbol));
}

static void bind_closed(Emitter *e, Value delegate, Value target, Value function)
{
    emit_set_field(e, delegate, delegate.type, "_target", target);
    emit_set_field(e, delegate, delegate.type, "_methodPtr", function);
}

void emit_bind_open(Emitter *e, Value delegate, Value thunk, Value function)
{
    bind_closed(e, delegate, delegate, thunk);
    emit_set_field(e, delegate, delegate.type, "_methodPtrAux", function);
}

IrFunc *closed_entry(Compiler *compiler, Method *method)
{
    return !method_is_static(method) && type_is_value(method->owner)
               ? unboxing_entry(compiler, method)
               : method_func(compiler, method);
}

static void bind_known(Emitter *e, Value delegate, Value target, Value function,
                       uint32_t argument_count)
{
    Method *method = function.method;
    uint32_t param_count = method_signature(method)->params.count;
    if (param_count == argument_count) {
        emit_bind_open(e, delegate,
                       function.is_virtual
                           ? open_invoker(e, delegate.type)
                           : note_target(e, delegate.type, open_entry(e->compiler, method)),
                       function);
        return;
    }
    if (param_count != argument_count + 1)
        emit_invalid(e, "%s does not have the signature of the delegate %s", method_name(method),
                     type_name(delegate.type));
    if (!method_is_static(method) && target.kind == VALUE_REF)
        emit_throw_if(e, emit_is_null(e, target.inst), HELPER_THROW_NULL_DELEGATE_TARGET, NULL);
    if (!function.is_virtual)
        function = note_target(e, delegate.type, closed_entry(e->compiler, method));
    bind_closed(e, delegate, target, function);
}

/* A BOOL: whether the delegate is to be open. If not, `function` becomes its closed entry. */
static IrInst *look_up_function(Emitter *e, Value target, Value *function, uint32_t argument_count)
{
    Compiler *compiler = e->compiler;
    Type *word = type_primitive(e->types, ELEMENT_I);
    if (!compiler->function_table)
        compiler->function_table = table_begin(compiler, "functions").data;
    compiler->function_table->read_only = false; /* until it is written */
    Place entry = place_holding(e, word, *function);
    Value args[] = {value_of(e, emit_address(e, &compiler->function_table->symbol)),
                    place_address(e, entry), value_int32(e, (int32_t)argument_count), target};
    IrInst *is_open = emit_helper(e, HELPER_FIND_FUNCTION, args).inst;
    *function = emit_load(e, word, entry);
    return emit_is_not_zero(e, is_open);
}

Value emit_new_delegate(Emitter *e, Type *type, Value target, Value function)
{
    Method *invoke = type_find_method(type, "Invoke", -1);
    if (!invoke) {
        emit_invalid(e, "the delegate %s has no Invoke method", type_name(type));
        return value_zero(e, type);
    }
    target = value_coerce(e, target, type_primitive(e->types, ELEMENT_OBJECT));
    Value delegate = emit_allocate(e, type);
    if (function.method) {
        bind_known(e, delegate, target, function, invoke->def->sig->param_count);
        delegate.method = function.method;
        return delegate;
    }
    Choice choice =
        emit_if(e, look_up_function(e, target, &function, invoke->def->sig->param_count), NULL);
    emit_bind_open(e, delegate, open_invoker(e, type), function);
    emit_else(e, &choice, value_void());
    bind_closed(e, delegate, target, function);
    emit_end_if(e, &choice, value_void());
    return delegate;
}

static void build_multicast_invoker(Emitter *e, const Recipe *recipe)
{
    const Signature *signature = method_signature(recipe->method);
    Type *word = type_primitive(e->types, ELEMENT_I);
    Value *args = emit_parameters(e, signature);
    Value list = emit_get_field(e, args[0], recipe->type, "_invocationList");
    IrInst *count =
        value_to_word(e, emit_get_field(e, args[0], recipe->type, "_invocationCount"), true);
    Place index = place_holding(e, word, value_word(e, 0));
    IrBlock *loop = emit_new_block(e), *done = emit_new_block(e);
    ir_jump(&e->b, loop);

    e->b.block = loop;
    Value position = emit_load(e, word, index);
    args[0] = emit_load(e, recipe->type, place_of_element(e, recipe->type, list, position));
    Value result = emit_call(e, recipe->method, args);
    position.inst = ir_binary(&e->b, IR_ADD, position.inst, ir_const_word(&e->b, 1));
    emit_store(e, word, index, position);
    ir_branch(&e->b, ir_cmp(&e->b, IR_LT, position.inst, count), loop, done);

    e->b.block = done;
    emit_return(e, signature->result, result);
}

static IrFunc *multicast_invoker(Compiler *compiler, const Dispatch *dispatch, Type *type)
{
    (void)dispatch;
    return delegate_thunk(compiler, type, "multicast", build_multicast_invoker);
}

Value emit_multicast_invoker(Emitter *e, Value delegate)
{
    static const IrParam DELEGATE = {.type = IR_REF};
    static const IrSignature ANY_INVOKE = {.params = &DELEGATE, .param_count = 1};
    Compiler *compiler = e->compiler;
    if (!compiler->multicast_selector) {
        Dispatch dispatch = {.receiver = library_type(e->types, "System.MulticastDelegate"),
                             .target_for = multicast_invoker};
        compiler->multicast_selector =
            dispatch_selector_new(compiler, "multicast invoker", &ANY_INVOKE, dispatch);
    }
    IrInst *invoker = ir_emit1(&e->b, IR_VIRTUAL_TARGET, IR_PTR, delegate.inst);
    invoker->selector = compiler->multicast_selector;
    return value_of(e, invoker);
}
