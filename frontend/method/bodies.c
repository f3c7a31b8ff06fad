/* Where a method's body comes from: a plug, an intrinsic, native code, the runtime, or its IL. */
#include "frontend/import/delegates.h"
#include "frontend/import/intrinsics/intrinsics.h"
#include "frontend/import/native/native.h"
#include "frontend/method/method.h"

static void build_synchronized(Emitter *e, Method *method)
{
    IrFunc *func = e->b.func;
    IrFunc *inner = method_original_func(e->compiler, method);
    const Signature *signature = method_signature(method);
    Value *args = emit_parameters(e, signature);
    Value lock = method_is_static(method) ? value_type_object(e, method->owner) : args[0];
    emit_helper(e, HELPER_MONITOR_ENTER, &lock);
    IrHandler *handler = ARENA_NEW(e->compiler->arena, IrHandler);
    *handler = (IrHandler){.kind = IR_HANDLER_CLEANUP, .pad = emit_new_block(e)};
    IrBlock *guarded = ir_block_new(func, handler), *done = emit_new_block(e);
    ir_jump(&e->b, guarded);

    e->b.block = guarded;
    Value result = emit_callee(e, (Callee){.signature = signature, .func = inner}, args);
    ir_jump(&e->b, done);
    e->b.block = done;
    emit_helper(e, HELPER_MONITOR_EXIT, &lock);
    emit_return(e, signature->result, result);

    e->b.block = handler->pad;
    IrInst *exception = ir_emit0(&e->b, IR_CAUGHT, IR_REF);
    emit_helper(e, HELPER_MONITOR_EXIT, &lock);
    ir_emit1(&e->b, IR_RESUME, IR_VOID, exception);
}

static void build_without_body(Emitter *e, Method *method)
{
    const MethodDef *def = method->def;
    if (type_is_delegate(method->owner) && (def->impl_flags & IMPL_CODE_TYPE_MASK) == IMPL_RUNTIME)
        emit_throw(e, HELPER_THROW_NOT_SUPPORTED, "Operation is not supported on this platform.");
    else if (def->impl_flags & (IMPL_INTERNAL_CALL | IMPL_RUNTIME))
        emit_missing(e, "%s is part of .NET's own runtime, and kiln has no plug for it",
                     method_name(method));
    else
        emit_unsupported(e, "%s has no body", method_name(method));
    ir_emit0(&e->b, IR_UNREACHABLE, IR_VOID);
}

static void build_method(Emitter *e, Method *method)
{
    const Signature *signature = method_signature(method);
    Value *args = emit_parameters(e, signature);
    Value result;
    if (expand_constant_method(e, method, &result) || expand_call(e, method, args, &result))
        emit_return(e, signature->result, result);
    else if (method->def->pinvoke)
        emit_return(e, signature->result, emit_pinvoke(e, method, signature, args));
    else if (method_is_delegate_invoke(method))
        emit_return(e, signature->result, emit_call(e, method, args));
    else if (!method_def_body(method->def))
        build_without_body(e, method);
    else if ((method->def->impl_flags & IMPL_SYNCHRONIZED) && !type_is_value(method->owner))
        build_synchronized(e, method);
    else
        import_method_body(e, method, method_def_body(method->def));
}

static void finish(Emitter *e, Recipe *recipe)
{
    IrFunc *func = e->b.func;
    if (e->invalid) {
        /* The program will not be emitted. Keep what is missing, so that it is reported too. */
        VEC(const Problem *) problems = {0};
        IR_FOR_EACH_BLOCK(block, func) {
            IR_FOR_EACH_INST(inst, block) {
                if (inst->op == IR_NEED && inst->imm == NEED_ERROR)
                    VEC_PUSH(e->compiler->arena, problems, inst->origin);
            }
        }
        ir_func_clear_body(func);
        e->b.block = ir_block_new(func, NULL);
        VEC_FOR_EACH(problem, problems)
            emit_problem(e, problem);
        ir_emit0(&e->b, IR_UNREACHABLE, IR_VOID);
    }
    passes_run_early(func, e->compiler->passes);
    recipe->progress = BODY_BUILT;
}

void func_build(Compiler *compiler, IrFunc *func)
{
    Recipe *recipe = func->symbol.origin;
    if (!recipe || recipe->progress != BODY_PENDING)
        return;
    recipe->progress = BODY_BUILDING;
    Emitter e = emitter_begin(compiler, func);
    if (recipe->build)
        recipe->build(&e, recipe);
    else if (recipe->from_il)
        import_method_body(&e, recipe->method, method_def_body(recipe->method->def));
    else
        build_method(&e, recipe->method);
    finish(&e, recipe);
}

void func_build_as_unsupported(Compiler *compiler, IrFunc *func, const char *message)
{
    Emitter e = emitter_begin(compiler, func);
    emit_throw(&e, HELPER_THROW_NOT_SUPPORTED, message);
    ir_emit0(&e.b, IR_UNREACHABLE, IR_VOID);
    finish(&e, func->symbol.origin);
}
