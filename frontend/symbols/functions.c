/* Functions, selectors and the lowering of signatures. */
#include "frontend/il/print.h"
#include "frontend/model/attribute.h"
#include "frontend/symbols/traces.h"

#include <string.h>

bool type_is_small_struct(Type *type)
{
    uint32_t leaves = type_layout(type)->leaf_count;
    return leaves && leaves <= MAX_SMALL_LEAVES;
}

/* The order is: the parameters, a vararg method's list, the address for a struct result. */
const IrSignature *signature_lower(Compiler *compiler, const Signature *signature)
{
    VEC(IrParam) params = {0};
    for (uint32_t i = 0; i < signature->params.count; i++) {
        Type *type = signature->params.items[i];
        const Layout *layout = type_layout(type);
        if (!type_is_small_struct(type))
            VEC_PUSH(compiler->arena, params, (IrParam){.type = IR_BYREF});
        else
            for (uint32_t leaf = 0; leaf < layout->leaf_count; leaf++)
                VEC_PUSH(compiler->arena, params, (IrParam){.type = layout->leaves[leaf].type});
    }
    if (signature->is_vararg)
        VEC_PUSH(compiler->arena, params, (IrParam){.type = IR_PTR});

    IrSignature *lowered = ARENA_NEW(compiler->arena, IrSignature);
    if (signature->result->kind != ELEMENT_VOID) {
        const Layout *layout = type_layout(signature->result);
        if (layout->leaf_count == 1)
            lowered->result = layout->leaves[0].type;
        else
            VEC_PUSH(compiler->arena, params, (IrParam){.type = IR_PTR, .is_result = true});
    }
    lowered->params = params.items;
    lowered->param_count = params.count;
    return lowered;
}

static Export read_export(Arena *arena, const Attributes *attributes)
{
    AttributeArguments arguments;
    if (attribute_lookup(arena, attributes, "Kiln.InterruptHandlerAttribute", 1, &arguments))
        return (Export){true,
                        arena_printf(arena, "kiln_irq_%d", (int)arguments.fixed.items[0].integer)};
    bool is_export =
        attribute_lookup(arena, attributes, "Kiln.Runtime.ExportAttribute", 0, &arguments);
    return (Export){is_export, arguments.fixed.count ? arguments.fixed.items[0].string : NULL};
}

Export method_export(Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (!symbols->has_export)
        symbols->export = read_export(method->owner->system->arena, &method->def->attributes);
    symbols->has_export = true;
    return symbols->export;
}

const IrSignature *method_ir_signature(Compiler *compiler, Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (symbols->signature)
        return symbols->signature;
    IrSignature *signature = (IrSignature *)signature_lower(compiler, method_signature(method));
    if (method_export(method).is_called_by_c)
        signature->convention = IR_CALL_EXPORT;
    return symbols->signature = signature;
}

IrFunc *generated_func(Compiler *compiler, const char *name, const IrSignature *signature,
                       Recipe recipe)
{
    IrFunc *func = ir_func_new(compiler->program, symbol_name(compiler, name), signature);
    func->symbol.origin = arena_copy(compiler->arena, &recipe, sizeof recipe);
    func->display_name = name;
    func->display_params = "()";
    func->assembly = compiler->types->kiln->assembly;
    func->in_library = func->hidden_in_trace = true;
    IrLocation location = {.func = func};
    func->location = arena_copy(compiler->arena, &location, sizeof location);
    return func;
}

IrFunc *method_func(Compiler *compiler, Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (symbols->func)
        return symbols->func;
    const MethodDef *def = method->def;
    IrFunc *func = symbols->func =
        generated_func(compiler, method_name(method), method_ir_signature(compiler, method),
                       (Recipe){.method = method});
    func_describe_for_traces(compiler, func, method);
    func->assembly = def->owner->module->assembly;
    func->in_library = module_role(def->owner->module) == MODULE_LIBRARY;
    func->points_at_text = method->owner->kind == ELEMENT_STRING;
    func->inlining = def->impl_flags & IMPL_NO_INLINING           ? IR_INLINE_NEVER
                     : def->impl_flags & IMPL_AGGRESSIVE_INLINING ? IR_INLINE_EAGERLY
                                                                  : IR_INLINE_DEFAULT;
    if (compiler->program->debug_info && !func->in_library)
        func->listing = il_list_body(compiler->arena, method->def);
    if (method_export(method).name) {
        func->symbol.name = method_export(method).name;
        func->symbol.exported = true;
    }
    return func;
}

IrFunc *method_original_func(Compiler *compiler, Method *method)
{
    MethodSymbols *symbols = method_symbols(method);
    if (symbols->original)
        return symbols->original;
    const IrFunc *outer = method_func(compiler, method);
    IrFunc *func = symbols->original =
        generated_func(compiler, outer->display_name, outer->signature,
                       (Recipe){.method = method, .from_il = true});
    func->display_params = outer->display_params;
    func->assembly = outer->assembly;
    func->in_library = outer->in_library;
    func->hidden_in_trace = outer->hidden_in_trace;
    func->inlining = outer->inlining;
    symbols->func->hidden_in_trace = true;
    return func;
}

Method *func_own_method(const IrFunc *func)
{
    const Recipe *recipe = func->symbol.origin;
    return recipe && !recipe->build ? recipe->method : NULL;
}

IrFunc *imported_func(Compiler *compiler, const char *name, const IrSignature *signature)
{
    IrFunc *func = g_hash_table_lookup(compiler->imports, name);
    if (func)
        return func;
    func = ir_func_new(compiler->program, name, signature);
    func->display_name = name;
    func->symbol.imported = true;
    g_hash_table_insert(compiler->imports, (void *)name, func);
    return func;
}

IrSelector *dispatch_selector_new(Compiler *compiler, const char *name,
                                  const IrSignature *signature, Dispatch dispatch)
{
    IrSelector *selector = ir_selector_new(compiler->program, name, signature);
    selector->origin = arena_copy(compiler->arena, &dispatch, sizeof dispatch);
    return selector;
}

IrSelector *method_selector(Compiler *compiler, Method *method, Type *receiver)
{
    MethodSymbols *symbols = method_symbols(method);
    VEC_FOR_EACH(selector, symbols->selectors) {
        if (((const Dispatch *)selector->origin)->receiver == receiver)
            return selector;
    }
    const char *name = method_name(method);
    if (receiver != method->owner)
        name = arena_printf(compiler->arena, "%s on %s", name, type_name(receiver));
    IrSelector *selector =
        dispatch_selector_new(compiler, name, method_ir_signature(compiler, method),
                              (Dispatch){.method = method, .receiver = receiver});
    VEC_PUSH(compiler->arena, symbols->selectors, selector);
    return selector;
}

Method *helper_method(Compiler *compiler, Helper helper)
{
    static const char *const NAMES[] = {
#define HELPER(id, name) name,
#include "frontend/helpers.def"
#undef HELPER
    };
    if (!compiler->helpers[helper]) {
        Method *method = type_find_method(library_type(compiler->types, "Kiln.Runtime.Helpers"),
                                          NAMES[helper], -1);
        if (!method)
            g_error("kiln's library lacks the helper %s", NAMES[helper]);
        compiler->helpers[helper] = method;
        if (g_str_has_prefix(NAMES[helper], "Throw")) {
            IrFunc *func = method_func(compiler, method);
            func->never_returns = true;
            func->inlining = IR_INLINE_NEVER;
        }
    }
    return compiler->helpers[helper];
}
