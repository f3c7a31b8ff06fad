/* Lowers the check that a static constructor has run to a test of its state. */
#include "ir/choice.h"
#include "ir/passes/passes.h"

#include "kiln/abi.h"

static bool lower_inst(void *context, IrFunc *func, IrInst *inst)
{
    if (inst->op != IR_INIT_CHECK)
        return false;
    const IrInitializer *initializer = inst->initializer;
    Choice choice = choice_begin(func, inst);
    IrBuilder *b = &choice.b;
    IrInst *state =
        ir_load(b, IR_I32, ir_address(b, IR_PTR, &initializer->state->symbol, 0), 0, context);
    /* What another thread's constructor wrote must be read after the state. */
    if (func->program->uses_threads)
        state->flags |= IR_VOLATILE;
    IrInst *is_pending = ir_cmp(b, IR_NE, state, ir_const(b, IR_I32, KILN_INIT_DONE));
    IrBuilder arm = choice_if(&choice, is_pending, IR_UNLIKELY);
    choice_yield(&choice, &arm, ir_call(&arm, initializer->run, NULL));
    choice_end(&choice, NULL);
    return true;
}

void pass_lower_init_checks(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    /* The state is written through a pointer, but only within a call of `run`. */
    VEC_FOR_EACH(initializer, program->initializers) {
        if (initializer->run)
            initializer->run->inlining = IR_INLINE_NEVER;
    }
    rewrite_program(program, lower_inst, ir_alias_new(program, "init_state", false));
}
