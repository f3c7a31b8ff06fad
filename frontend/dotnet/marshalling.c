/* Marshal's conversions of structs and delegates. CoreCLR generates code for each type at run time,
 * so here the type must be known at the call. */
#include "frontend/dotnet/expansion.h"
#include "frontend/import/native.h"

/* The method's type argument, or the typeof that is its argument `index`, or that argument's own
 * type if no other can stand for it. */
static Type *subject_of(Call *call, uint32_t index)
{
    if (call->method->args.count)
        return call->method->args.items[0];
    Value value = call->args[index];
    if (value.named_type)
        return value.named_type;
    return value.type && type_is_exact(value.type) ? value.type : NULL;
}

static bool refuse(Call *call, const char *reason)
{
    emit_unsupported(call->emitter, "Marshal.%s %s", call->method->def->name, reason);
    return give_nothing(call);
}

/* NULL after a refusal. */
static Type *plain_struct(Call *call, uint32_t index)
{
    Type *type = subject_of(call, index);
    if (type && type_is_value(type) && type_layout(type)->is_blittable)
        return type;
    refuse(call, "needs a struct that is known at compile time and has the same bytes in C: one "
                 "with no references, bool or char");
    return NULL;
}

bool expand_marshal_size(Call *call)
{
    Type *type = plain_struct(call, 0);
    if (type)
        call->result = value_int32(call->emitter, (int32_t)type_layout(type)->memory.size_bytes);
    return true;
}

bool expand_marshal_offset(Call *call)
{
    Type *type = plain_struct(call, 0);
    if (!type)
        return true;
    const Utf16 *literal = call->args[call->method->def->sig->param_count - 1].literal;
    g_autofree char *name =
        literal ? g_utf16_to_utf8(literal->units, literal->length, NULL, NULL, NULL) : NULL;
    Field *field = name ? type_find_field(type, name) : NULL;
    if (!field)
        return refuse(call, "needs the name of a field, as a literal");
    call->result = value_word(call->emitter, field->offset);
    return true;
}

static Place native_place(Call *call, Value address)
{
    Emitter *e = call->emitter;
    Method *check =
        type_find_method(library_type(e->types, "Kiln.Plugs.NativePointer"), "Check", 1);
    return place_through(e, emit_call(e, check, &address));
}

bool expand_marshal_read(Call *call)
{
    Emitter *e = call->emitter;
    Type *result = method_signature(call->method)->result;
    if (result->kind == ELEMENT_VOID)
        return refuse(call, "cannot fill an object; use the overload that returns a struct");
    Type *type = plain_struct(call, 1);
    if (!type)
        return true;
    Value value = emit_load(e, type, native_place(call, call->args[0]));
    call->result = result == type ? value : emit_box(e, type, value);
    return true;
}

bool expand_marshal_write(Call *call)
{
    Emitter *e = call->emitter;
    Type *type = plain_struct(call, 0);
    if (!type)
        return true;
    Value value = call->method->args.count ? call->args[0] : emit_unbox_any(e, type, call->args[0]);
    emit_store(e, type, native_place(call, call->args[1]), value);
    return true;
}

/* ---- Delegates ---- */

static const char NEEDS_DELEGATE[] = "needs a delegate type that is known at compile time";

bool expand_marshal_delegate_to_pointer(Call *call)
{
    Type *type = subject_of(call, 0);
    if (!type || !type_is_delegate(type))
        return refuse(call, NEEDS_DELEGATE);
    call->result = emit_delegate_pointer(call->emitter, type, call->args[0]);
    return true;
}

/* Like the thunk of a static method, it finds its function in the delegate that is its target. */
static void build_native_invoker(Emitter *e, const Recipe *recipe)
{
    const Signature *invoke = method_signature(recipe->method);
    Signature native = {
        invoke->result, {invoke->params.items + 1, invoke->params.count - 1}, false};
    Value *args = emit_parameters(e, invoke);
    Value function = emit_get_field(e, args[0], recipe->method->owner, "_methodPtrAux");
    emit_return(e, invoke->result,
                emit_native_indirect_call(e, value_to_address(e, function), &native, args + 1));
}

static bool has_marshalling_hints(const MethodDef *def)
{
    for (uint32_t i = 0; i <= def->sig->param_count; i++)
        if (def->params[i].marshal.size_bytes)
            return true;
    return false;
}

bool expand_marshal_pointer_to_delegate(Call *call)
{
    Emitter *e = call->emitter;
    Type *type = subject_of(call, 1);
    if (!type || !type_is_delegate(type))
        return refuse(call, NEEDS_DELEGATE);
    Method *invoke = type_find_method(type, "Invoke", -1);
    if (has_marshalling_hints(invoke->def))
        return refuse(call, "cannot apply MarshalAs; call an unmanaged function pointer instead");
    IrFunc *invoker = g_hash_table_lookup(call->dotnet->native_invokers, type);
    if (!invoker) {
        invoker = generated_func(e->compiler,
                                 arena_printf(e->compiler->arena, "%s (to C)", type_name(type)),
                                 method_ir_signature(e->compiler, invoke),
                                 (Recipe){build_native_invoker, .method = invoke});
        g_hash_table_insert(call->dotnet->native_invokers, type, invoker);
    }
    Value function = value_of(e, native_place(call, call->args[0]).address);
    call->result = emit_allocate(e, type);
    emit_set_field(e, call->result, type, "_target", call->result);
    emit_set_field(e, call->result, type, "_methodPtr",
                   value_of(e, ir_address(&e->b, IR_PTR, &invoker->symbol, 0)));
    emit_set_field(e, call->result, type, "_methodPtrAux", function);
    return true;
}
