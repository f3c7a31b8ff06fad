/* Array.Initialize, which runs a struct's constructor on each element. It becomes a virtual call on
 * the array, so only the constructors of arrays that exist are compiled. */
#include "frontend/dotnet/expansion.h"
#include "frontend/import/calls.h"

static Method *array_plug(TypeSystem *types, const char *name)
{
    return type_find_method(library_type(types, "Kiln.Plugs.ArrayElements"), name, -1);
}

static void build_initializer(Emitter *e, const Recipe *recipe)
{
    const Signature *signature = method_signature(array_plug(e->types, "Leave"));
    Value args[] = {emit_parameters(e, signature)[0], value_function(e, recipe->method)};
    emit_return(e, signature->result, emit_call(e, array_plug(e->types, "Construct"), args));
}

static IrFunc *initializer_for(Compiler *compiler, const Dispatch *dispatch, Type *array)
{
    (void)dispatch;
    Type *element = array->element;
    Method *leave = array_plug(compiler->types, "Leave");
    Method *constructor =
        element && type_is_value(element) ? type_default_constructor(element) : NULL;
    if (!constructor)
        return method_func(compiler, leave);
    return generated_func(
        compiler, arena_printf(compiler->arena, "%s::Initialize", type_name(array)),
        method_ir_signature(compiler, leave), (Recipe){build_initializer, .method = constructor});
}

bool expand_array_initialize(Call *call)
{
    Emitter *e = call->emitter;
    Compiler *compiler = e->compiler;
    IrSelector **selector = &call->dotnet->array_initializer;
    if (call->method->def->owner->enclosing)
        return false;
    if (!*selector) {
        Dispatch dispatch = {.receiver = call->method->owner, .target_for = initializer_for};
        *selector = dispatch_selector_new(
            compiler, "array initializer",
            method_ir_signature(compiler, array_plug(e->types, "Leave")), dispatch);
    }
    emit_null_check(e, call->args[0].inst);
    emit_callee(e, (Callee){method_signature(call->method), .selector = *selector}, call->args);
    return true;
}
