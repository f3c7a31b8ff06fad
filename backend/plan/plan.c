#include "backend/plan/plan.h"

static void survey_calls(Plan *plan, const IrFunc *func)
{
    plan->most_params = MAX(plan->most_params, func->signature->param_count);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op != IR_CALL && inst->op != IR_CALL_INDIRECT)
                continue;
            plan->most_params = MAX(plan->most_params, inst->arg_count);
            plan->has_tail_calls |= (inst->flags & IR_TAIL) != 0;
            plan->funcs[func->symbol.id].recursive = true;
        }
    }
}

static void place(Plan *plan, Part *part, const IrSymbol *symbol)
{
    if (!symbol->live || symbol->imported)
        return;
    plan_placement(plan, symbol)->home = part;
    VEC_PUSH(plan->arena, part->owned, symbol);
}

Plan *plan_create(const IrProgram *program, const BackendOptions *options)
{
    Arena *arena = arena_create();
    Plan *plan = ARENA_NEW(arena, Plan);
    plan->arena = arena;
    plan->funcs = ARENA_ARRAY(arena, Placement, program->funcs.count);
    plan->data = ARENA_ARRAY(arena, Placement, program->data.count);
    Part *part = ARENA_NEW(arena, Part);
    part->effort = options->opt_level == 0   ? EFFORT_NONE
                   : options->opt_level == 1 ? EFFORT_LIGHT
                                             : EFFORT_FULL;
    VEC_PUSH(arena, plan->parts, part);
    VEC_FOR_EACH(func, program->funcs) {
        if (func->symbol.live)
            survey_calls(plan, func);
        place(plan, part, &func->symbol);
    }
    VEC_FOR_EACH(data, program->data)
        place(plan, part, &data->symbol);
    return plan;
}

void plan_destroy(Plan *plan)
{
    arena_destroy(plan->arena);
}
