/* Tells a function what all its callers agree on: that an argument is one constant, or is never
 * null. */
#include "ir/analysis/call_graph.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

typedef struct Agreement {
    const IrInst *constant; /* a copy, since the original may be freed */
    bool varies, may_be_null;
} Agreement;

typedef struct Propagator {
    Arena *arena;
    CallGraph graph;
    Agreement **params; /* by function id */
} Propagator;

static void note_argument(Propagator *p, Agreement *agreement, const IrInst *value, bool not_null)
{
    const IrInst *known = agreement->constant;
    agreement->may_be_null |= !not_null;
    if (value->op != IR_CONST && value->op != IR_ADDRESS)
        agreement->varies = true;
    else if (!known)
        agreement->constant = arena_copy(p->arena, value, sizeof *value);
    else
        agreement->varies |=
            known->op != value->op || known->imm != value->imm || known->symbol != value->symbol;
}

static void note_call(Propagator *p, const IrFunc *caller, const IrInst *call)
{
    uint32_t id = call->symbol->id;
    if (!p->params[id])
        p->params[id] = ARENA_ARRAY(p->arena, Agreement, call->arg_count);
    for (uint32_t i = 0; i < call->arg_count; i++) {
        const IrInst *value = call->args[i];
        if (ir_callee(call) != caller || value->op != IR_PARAM || value->imm != i)
            note_argument(p, &p->params[id][i], value, i < 64 && ((uint64_t)call->imm >> i & 1));
    }
}

static bool note_inst(void *context, IrFunc *func, IrInst *inst)
{
    if (inst->op == IR_CALL)
        note_call(context, func, inst);
    return false;
}

static bool use_agreement(void *context, IrFunc *func, IrInst *inst)
{
    const Propagator *p = context;
    const Agreement *params = p->params[func->symbol.id];
    if (inst->op != IR_PARAM || !params || p->graph.nodes[func->symbol.id].has_other_callers)
        return false;
    const Agreement *agreement = &params[inst->imm];
    if (agreement->constant && !agreement->varies) {
        IrBuilder b = ir_before(func, inst);
        ir_replace(func, inst, ir_clone(&b, agreement->constant));
        return true;
    }
    if (agreement->may_be_null || !ir_is_address(inst->type) || (inst->flags & IR_NOT_NULL))
        return false;
    inst->flags |= IR_NOT_NULL;
    return true;
}

void pass_propagate_arguments(IrProgram *program, Arena *scratch)
{
    Propagator p = {.arena = scratch, .graph = call_graph_build(program, scratch)};
    p.params = ARENA_ARRAY(scratch, Agreement *, program->funcs.count);
    rewrite_program(program, note_inst, &p);
    rewrite_program(program, use_agreement, &p);
}
