/* Intrinsics for starting the program and for touching the machine. */
#include "frontend/import/intrinsics/intrinsics.h"

/* An assembly's constructor may use those that it refers to, so theirs run first. */
static void run_module_constructors(Emitter *e, Module *module, GHashTable *seen)
{
    if (!module || module_role(module) == MODULE_LIBRARY || !g_hash_table_add(seen, module))
        return;
    VEC_FOR_EACH(name, module->references)
        run_module_constructors(e, type_system_loaded_assembly(e->types, name), seen);
    emit_init_check(e, type_of_def(e->types, module->types.items[0]));
}

bool intrinsic_run_main(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Method *main = e->compiler->entry_point;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (uint32_t i = e->types->modules.count; i-- > 0;)
        run_module_constructors(e, e->types->modules.items[i], seen);
    Value result = main ? emit_call(e, main, call->args) : value_void();
    return intrinsic_give(call, result.kind == VALUE_VOID ? value_int32(e, 0) : result);
}

bool intrinsic_main_takes_arguments(IntrinsicCall *call)
{
    Method *main = call->e->compiler->entry_point;
    return intrinsic_give(call, value_int32(call->e, main && main->def->sig->param_count));
}

bool intrinsic_main_returns_code(IntrinsicCall *call)
{
    Method *main = call->e->compiler->entry_point;
    return intrinsic_give(
        call, value_int32(call->e, main && method_signature(main)->result->kind != ELEMENT_VOID));
}

bool intrinsic_is_bare_metal(IntrinsicCall *call)
{
    return intrinsic_give(call,
                          value_int32(call->e, call->e->compiler->program->target.bare_metal));
}

bool intrinsic_is_core_library(IntrinsicCall *call)
{
    return intrinsic_give(call, value_int32(call->e, !call->e->types->dotnet_folder));
}

/* The call site left the lambda's placing twin in the delegate: see method/placement.c. */
bool intrinsic_place(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *object = type_primitive(e->types, ELEMENT_OBJECT),
         *delegate = call->signature->params.items[0];
    IrInst *twin =
        value_to_address(e, emit_get_field(e, call->args[0], delegate, "_invocationCount"));
    Value list = emit_get_field(e, call->args[0], delegate, "_invocationList");
    Value message = value_string(
        e, "An allocator needs a lambda of the form () => new T(...), written in the call.");
    emit_throw_if(e, emit_is_null(e, twin), HELPER_THROW_NOT_SUPPORTED, &message);
    emit_throw_if(e, emit_is_not_zero(e, list.inst), HELPER_THROW_NOT_SUPPORTED, &message);
    Type *params[] = {object, object};
    Value args[] = {emit_get_field(e, call->args[0], delegate, "_target"), call->args[1]};
    return intrinsic_give(
        call, emit_indirect_call(e, twin, &(Signature){call->type_arg, {params, 2}, false}, args));
}

static void require_bare_metal(IntrinsicCall *call, const char *what)
{
    const Target *target = &call->e->compiler->program->target;
    if (!target->bare_metal)
        emit_unsupported(call->e, "%s can only be used on bare metal, and the target is %s", what,
                         target->name);
}

bool intrinsic_port(IntrinsicCall *call)
{
    IrBuilder *b = &call->e->b;
    require_bare_metal(call, "an I/O port");
    IrInst *port = intrinsic_scalar(call, 0);
    if (call->signature->params.count == 1)
        return intrinsic_give_scalar(call,
                                     ir_emit1(b, IR_PORT_IN, type_scalar(call->type_arg), port));
    ir_emit2(b, IR_PORT_OUT, IR_VOID, port, intrinsic_scalar(call, 1));
    return true;
}

bool intrinsic_device_access(IntrinsicCall *call)
{
    Place place = place_at(value_to_native_pointer(call->e, call->args[0]), 0);
    place.flags |= IR_DEVICE;
    if (call->signature->params.count == 1)
        return intrinsic_give(call, emit_load(call->e, call->type_arg, place));
    emit_store(call->e, call->type_arg, place, call->args[1]);
    return true;
}

bool intrinsic_machine(IntrinsicCall *call)
{
    static const char *const INSTRUCTIONS[] = {[MACHINE_HALT] = "hlt",
                                               [MACHINE_MASK_INTERRUPTS] = "cli",
                                               [MACHINE_TAKE_INTERRUPTS] = "sti"};
    require_bare_metal(call, call->method->def->name);
    ir_emit0(&call->e->b, IR_MACHINE, IR_VOID)->text = INSTRUCTIONS[call->detail];
    return true;
}
