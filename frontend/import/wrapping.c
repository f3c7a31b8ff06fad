#include "frontend/import/wrapping.h"

#include "frontend/model/attribute.h"

bool module_unwraps_exceptions(Compiler *compiler, const Module *module)
{
    if (module_role(module) == MODULE_LIBRARY)
        return false;
    AttributeArguments arguments;
    attribute_lookup(compiler->arena, &module->attributes,
                     "System.Runtime.CompilerServices.RuntimeCompatibilityAttribute", 0,
                     &arguments);
    const AttributeValue *wraps = attribute_named(&arguments, "WrapNonExceptionThrows");
    return !wraps || !wraps->integer;
}

static bool is_exception(Type *type)
{
    return type_can_cast(type, library_type(type->system, "System.Exception"));
}

IrInst *emit_wrapped(Emitter *e, Value thrown)
{
    if (e->b.func->in_library || thrown.inst->op == IR_CONST ||
        (thrown.type && is_exception(thrown.type)))
        return thrown.inst;
    return emit_helper(e, HELPER_WRAP_THROWN, &thrown).inst;
}

IrInst *emit_unwrapped(Emitter *e, IrInst *exception)
{
    Value wrapper = value_of(e, exception);
    return emit_helper(e, HELPER_UNWRAP_THROWN, &wrapper).inst;
}

bool catch_needs_filter(Type *caught, bool unwraps)
{
    if (!unwraps || type_is_interface(caught))
        return type_is_interface(caught);
    Type *wrapper =
        library_type(caught->system, "System.Runtime.CompilerServices.RuntimeWrappedException");
    return caught->kind != ELEMENT_OBJECT && !caught->problem &&
           (!is_exception(caught) || type_can_cast(wrapper, caught));
}

const IrSignature *filter_signature(void)
{
    static const IrParam PARAMS[] = {{.type = IR_REF}, {.type = IR_PTR}};
    static const IrSignature SIGNATURE = {IR_CALL_EXPORT, IR_I32, IR_VOID, PARAMS, 2};
    return &SIGNATURE;
}

/* .NET looks only at an exception's base classes, so a catch of an interface takes nothing. */
IrInst *emit_catch_test(Emitter *e, Type *caught, IrInst *thrown)
{
    return type_is_interface(caught) ? ir_const(&e->b, IR_BOOL, 0)
                                     : emit_is_instance(e, caught, value_of(e, thrown));
}

static void build_catch_filter(Emitter *e, const Recipe *recipe)
{
    IrInst *catches = emit_catch_test(e, recipe->type, emit_unwrapped(e, ir_param(&e->b, 0)));
    ir_return(&e->b, value_of(e, catches).inst);
}

IrFunc *catch_filter(Compiler *compiler, Type *caught)
{
    TypeSymbols *symbols = type_symbols(caught);
    if (!symbols->catch_filter)
        symbols->catch_filter =
            generated_func(compiler, arena_printf(compiler->arena, "%s (catch)", type_name(caught)),
                           filter_signature(), (Recipe){build_catch_filter, .type = caught});
    return symbols->catch_filter;
}
