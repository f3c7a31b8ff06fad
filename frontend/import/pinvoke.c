/* Calls to native code. */
#include "frontend/import/c_abi.h"
#include "frontend/import/marshal.h"
#include "frontend/import/native.h"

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
    Place place = place_at(ir_address(&e->b, IR_PTR, &cache->symbol, 0), 0);
    Value known = emit_load(e, word, place);
    Choice choice = emit_if(e, emit_is_null(e, known.inst), word);
    Value found =
        emit_helper(e, HELPER_BIND_NATIVE,
                    (Value[]){value_string(e, import->library), value_string(e, import->entry)});
    emit_store(e, word, place, found);
    emit_else(e, &choice, found);
    return value_to_address(e, emit_end_if(e, &choice, known));
}

static Value call_marshalled(Emitter *e, const MethodDef *declaration, IrInst *target,
                             const Signature *signature, const Value *args)
{
    uint16_t flags = declaration ? declaration->pinvoke->flags : 0;
    Marshalling plan = marshalling_plan(e, signature, declaration,
                                        (flags & PINVOKE_CHARSET_MASK) == PINVOKE_UNICODE);
    Value *native = ARENA_ARRAY(e->compiler->arena, Value, signature->params.count);
    for (uint32_t i = 0; i < signature->params.count; i++)
        native[i] = marshal_to_native(e, &plan.marshallers[i + 1], args[i]);

    if (flags & PINVOKE_LAST_ERROR)
        emit_helper(e, HELPER_CLEAR_ERRNO, NULL);
    Value returned = emit_c_abi_call(e, declaration && !target ? declaration->pinvoke->entry : NULL,
                                     target, &plan.native, IR_CALL_NATIVE, native);
    if (flags & PINVOKE_LAST_ERROR)
        emit_helper(e, HELPER_SAVE_ERRNO, NULL);

    Value result = marshal_from_native(e, &plan.marshallers[0], returned);
    if (plan.marshallers[0].kind == MARSHAL_UTF8_STRING)
        emit_helper(e, HELPER_FREE_NATIVE, &returned);
    for (uint32_t i = 0; i < signature->params.count; i++)
        marshal_finish(e, &plan.marshallers[i + 1], args[i]);
    return result;
}

Value emit_pinvoke(Emitter *e, Method *method, const Signature *signature, const Value *args)
{
    const MethodDef *def = method->def;
    return call_marshalled(
        e, def, is_linked(e->compiler, def) ? NULL : bind_lazily(e, def->pinvoke), signature, args);
}

Value emit_native_indirect_call(Emitter *e, IrInst *target, const Signature *signature,
                                const Value *args)
{
    return call_marshalled(e, NULL, target, signature, args);
}
