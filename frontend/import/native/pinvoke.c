/* Calls to native code. */
#include "frontend/import/delegates.h"
#include "frontend/import/native/c_abi.h"
#include "frontend/import/native/marshal.h"
#include "frontend/import/native/native.h"

#include <string.h>

bool expand_runtime_call(Emitter *e, Method *method, Value *args, Value *result)
{
    static const char *const LIBRARIES[] = {[IR_CALL_PURE] = "kiln:pure",
                                            [IR_CALL_LEAF] = "kiln:leaf",
                                            [IR_CALL_RUNTIME] = "kiln:runtime",
                                            [IR_CALL_NATIVE] = "kiln:native"};
    const PInvoke *import = method->def->pinvoke;
    for (IrConvention convention = IR_CALL_PURE; import && convention <= IR_CALL_NATIVE;
         convention++) {
        if (!strcmp(import->library, LIBRARIES[convention])) {
            *result =
                emit_c_abi_call(e, import->entry, NULL, method_signature(method), convention, args);
            return true;
        }
    }
    return false;
}

static bool is_linked(const Compiler *compiler, const MethodDef *def)
{
    const PInvoke *import = def->pinvoke;
    if (module_role(def->owner->module) == MODULE_LIBRARY &&
        (!strcmp(import->library, "QCall") || g_str_has_prefix(import->library, "libSystem.")))
        return true;
    return compiler->program->target.bare_metal || !strcmp(import->library, "__Internal") ||
           !strcmp(import->library, "*") ||
           (compiler->linked_symbols && g_strv_contains(compiler->linked_symbols, import->entry));
}

/* As on .NET, the library is loaded at the first call, which throws if it cannot be. */
static IrInst *bind_lazily(Emitter *e, const PInvoke *import)
{
    Compiler *compiler = e->compiler;
    Type *word = type_primitive(e->types, ELEMENT_I);
    const char *name =
        symbol_name(compiler, arena_printf(compiler->arena, "import %s", import->entry));
    IrData *cache = ir_data_new(compiler->program, name, type_layout(word)->memory);
    Place place = place_at(emit_address(e, &cache->symbol), 0);
    Value known = emit_load(e, word, place);
    Choice choice = emit_if(e, emit_is_null(e, known.inst), word);
    Value found =
        emit_helper(e, HELPER_BIND_NATIVE,
                    (Value[]){value_string(e, import->library), value_string(e, import->entry)});
    emit_store(e, word, place, found);
    emit_else(e, &choice, found);
    return value_to_address(e, emit_end_if(e, &choice, known));
}

Value emit_marshalled_call(Emitter *e, const MethodDef *declaration, IrInst *target,
                           const Signature *signature, const Value *args)
{
    Marshalling plan = marshalling_plan(e, signature, declaration);
    Value *native = ARENA_ARRAY(e->compiler->arena, Value, signature->params.count);
    for (uint32_t i = 0; i < signature->params.count; i++)
        native[i] = marshal_argument(e, &plan.marshallers[i + 1], args[i]);
    bool sets_last_error = marshalling_sets_last_error(e->compiler, declaration);
    if (sets_last_error)
        emit_helper(e, HELPER_CLEAR_ERRNO, NULL);
    const char *name = declaration && !target ? declaration->pinvoke->entry : NULL;
    Value returned = emit_c_abi_call(e, name, target, &plan.native, IR_CALL_NATIVE, native);
    if (sets_last_error)
        emit_helper(e, HELPER_SAVE_ERRNO, NULL);
    Value result = marshal_result(e, &plan.marshallers[0], returned);
    for (uint32_t i = 0; i < signature->params.count; i++)
        marshal_finish_argument(e, &plan.marshallers[i + 1], args[i]);
    return result;
}

/* Without preservesig, .NET takes C's result for an HRESULT. In IL text that is mostly a slip. */
static void check_preserve_sig(Emitter *e, const MethodDef *def)
{
    const Module *module = def->owner->module;
    if ((def->impl_flags & IMPL_PRESERVE_SIG) || module_role(module) == MODULE_LIBRARY)
        return;
    if (!module->file->text)
        emit_unsupported(
            e, "%s has PreserveSig = false, and kiln does not turn an HRESULT into an exception",
            def->name);
    else if (def->sig->result->kind != ELEMENT_VOID)
        diag_warning(
            e->compiler->diags, def->loc,
            "%s lacks preservesig, so .NET would take its result for an HRESULT; kiln returns it",
            def->name);
}

Value emit_pinvoke(Emitter *e, Method *method, const Signature *signature, const Value *args)
{
    const MethodDef *def = method->def;
    check_preserve_sig(e, def);
    return emit_marshalled_call(
        e, def, is_linked(e->compiler, def) ? NULL : bind_lazily(e, def->pinvoke), signature, args);
}

/* Like the thunk of a static method, it finds its function in the delegate that is its target. */
static void build_native_invoker(Emitter *e, const Recipe *recipe)
{
    const Signature *invoke = method_signature(recipe->method);
    Signature native = signature_without_first(invoke);
    Value *args = emit_parameters(e, invoke);
    Value function = emit_get_field(e, args[0], recipe->method->owner, "_methodPtrAux");
    emit_return(e, invoke->result,
                emit_marshalled_call(e, recipe->method->def, value_to_address(e, function), &native,
                                     args + 1));
}

Value emit_native_delegate(Emitter *e, Type *type, Value function)
{
    Method *invoke = type_find_method(type, "Invoke", -1);
    TypeSymbols *symbols = type_symbols(type);
    if (!symbols->native_invoker)
        symbols->native_invoker = generated_func(
            e->compiler, arena_printf(e->compiler->arena, "%s (to C)", type_name(type)),
            method_ir_signature(e->compiler, invoke),
            (Recipe){build_native_invoker, .method = invoke});
    Choice choice = emit_if(e, emit_is_null(e, function.inst), type);
    emit_else(e, &choice, value_zero(e, type));
    Value thunk = value_of(e, emit_address(e, &symbols->native_invoker->symbol));
    Value delegate = emit_allocate(e, type);
    emit_bind_open(e, delegate, thunk, function);
    return emit_end_if(e, &choice, delegate);
}
