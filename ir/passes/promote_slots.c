/* Turns the variables in slots into SSA values, with phis at iterated dominance frontiers.
 *
 * A pad can have no phi. Where one is called for, the variable's stores stay and the pad loads
 * it. The stores of a variable that a debugger can see stay too. */
#include "ir/analysis/slots.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

typedef struct Definition {
    IrInst *value;
    const IrBlock *block;
    struct Definition *previous;
} Definition;

typedef struct Variable {
    const SlotVariable *in_slot;
    Definition *latest;
    bool keeps_stores;
} Variable;

/* A phi, or the load that stands for one in a pad. */
typedef struct Merge {
    Variable *variable;
    IrInst *inst;
} Merge;

typedef struct BlockState {
    VEC(IrBlock *) frontier;
    VEC(Merge) merges;
    const Variable *merged, *queued; /* the last variable to be so */
    uint32_t inputs_given;
    const IrBlock *last_giver;
} BlockState;

typedef struct Promoter {
    IrFunc *func;
    Arena *arena;
    Cfg cfg;
    BlockState *blocks;     /* by id */
    Variable **variable_of; /* by the id of an access */
    uint32_t old_inst_count;
    VEC(IrBlock *) queue, joins;
    bool changed;
} Promoter;

static void find_frontiers(Promoter *p)
{
    for (uint32_t i = 1; i < p->cfg.count; i++) {
        IrBlock *join = p->cfg.order[i];
        const CfgNode *node = &p->cfg.nodes[join->id];
        for (uint32_t j = 0; j < node->pred_count; j++) {
            for (const IrBlock *block = node->preds[j]; block != node->dominator;
                 block = p->cfg.nodes[block->id].dominator) {
                BlockState *state = &p->blocks[block->id];
                uint32_t count = state->frontier.count;
                if (count && state->frontier.items[count - 1] == join)
                    break;
                VEC_PUSH(p->arena, state->frontier, join);
            }
        }
    }
}

static void enqueue(Promoter *p, const Variable *variable, IrBlock *block)
{
    if (p->blocks[block->id].queued != variable) {
        p->blocks[block->id].queued = variable;
        VEC_PUSH(p->arena, p->queue, block);
    }
}

/* Leaves in `joins` the blocks where definitions of the variable meet. */
static void find_joins(Promoter *p, const Variable *variable)
{
    p->queue.count = p->joins.count = 0;
    bool crosses_blocks = false;
    VEC_FOR_EACH(access, variable->in_slot->accesses) {
        if (access->op == IR_STORE)
            enqueue(p, variable, access->block);
        else
            crosses_blocks |= p->blocks[access->block->id].queued != variable;
    }
    if (!crosses_blocks)
        return;
    VEC_FOR_EACH(block, p->queue) {
        VEC_FOR_EACH(join, p->blocks[block->id].frontier) {
            if (p->blocks[join->id].merged != variable) {
                p->blocks[join->id].merged = variable;
                VEC_PUSH(p->arena, p->joins, join);
                enqueue(p, variable, join);
            }
        }
    }
}

/* Whether the variable is as this pass would leave it. */
static bool is_settled(const Promoter *p, const Variable *variable)
{
    const IrBlock *previous = NULL;
    bool is_loaded = false;
    VEC_FOR_EACH(access, variable->in_slot->accesses) {
        const IrBlock *block = access->block;
        if (access->op == IR_LOAD) {
            if (block == previous || !cfg_is_pad(block) || p->blocks[block->id].merged != variable)
                return false;
            is_loaded = true;
        }
        previous = block;
    }
    return is_loaded || variable->keeps_stores;
}

static void add_merge(Promoter *p, Variable *variable, IrBlock *join)
{
    const SlotVariable *in_slot = variable->in_slot;
    IrInst *inst;
    if (cfg_is_pad(join)) {
        IrBuilder b = ir_at_start(p->func, join);
        inst =
            ir_load(&b, in_slot->type, ir_slot_address(&b, in_slot->slot), in_slot->offset, NULL);
        variable->keeps_stores = true;
    } else {
        IrBuilder b = ir_before(p->func, join->first);
        inst = ir_phi(&b, in_slot->type, NULL, NULL, p->cfg.nodes[join->id].pred_count);
    }
    VEC_PUSH(p->arena, p->blocks[join->id].merges, (Merge){variable, inst});
}

static void prepare_variable(Promoter *p, const SlotVariable *in_slot)
{
    Variable *variable = ARENA_NEW(p->arena, Variable);
    *variable = (Variable){.in_slot = in_slot, .keeps_stores = in_slot->slot->debug_type != NULL};
    find_joins(p, variable);
    if (is_settled(p, variable))
        return;
    VEC_FOR_EACH(join, p->joins)
        add_merge(p, variable, join);
    VEC_FOR_EACH(access, in_slot->accesses)
        p->variable_of[access->id] = variable;
    p->changed = true;
}

static void define(Promoter *p, Variable *variable, IrInst *value, const IrBlock *block)
{
    if (!variable->latest || variable->latest->block != block) {
        Definition *definition = ARENA_NEW(p->arena, Definition);
        *definition = (Definition){.block = block, .previous = variable->latest};
        variable->latest = definition;
    }
    variable->latest->value = value;
}

/* Blocks are visited in preorder, so a definition that does not dominate this one is done with. */
static IrInst *current_value(Promoter *p, Variable *variable, const IrBlock *block)
{
    while (variable->latest && !cfg_dominates(&p->cfg, variable->latest->block, block))
        variable->latest = variable->latest->previous;
    if (!variable->latest) {
        IrBuilder b = ir_at_start(p->func, p->func->entry);
        define(p, variable, ir_const(&b, variable->in_slot->type, 0), p->func->entry);
    }
    return variable->latest->value;
}

static IrInst *reinterpret(Promoter *p, IrInst *value, IrType type, IrInst *before)
{
    if (value->type == type)
        return value;
    IrBuilder b = ir_before(p->func, before);
    if (value->op == IR_CONST && value->imm == 0)
        return ir_const(&b, type, 0);
    return ir_emit1(&b, IR_BITCAST, type, value);
}

static void rename_access(Promoter *p, Variable *variable, IrInst *inst)
{
    if (inst->op == IR_LOAD) {
        IrInst *value = current_value(p, variable, inst->block);
        ir_replace(p->func, inst, reinterpret(p, value, inst->type, inst));
        return;
    }
    IrInst *value = reinterpret(p, ir_resolve(inst->args[1]), variable->in_slot->type, inst);
    define(p, variable, value, inst->block);
    if (!variable->keeps_stores)
        ir_remove(p->func, inst);
}

static void rename_block(Promoter *p, IrBlock *block)
{
    VEC_FOR_EACH(merge, p->blocks[block->id].merges)
        define(p, merge.variable, merge.inst, block);
    IR_FOR_EACH_INST(inst, block) {
        if (inst->id < p->old_inst_count && p->variable_of[inst->id])
            rename_access(p, p->variable_of[inst->id], inst);
    }
    for (uint32_t i = 0; i < block->last->block_count; i++) {
        BlockState *successor = &p->blocks[block->last->blocks[i]->id];
        if (successor->last_giver == block)
            continue;
        successor->last_giver = block;
        VEC_FOR_EACH(merge, successor->merges) {
            merge.inst->args[successor->inputs_given] = current_value(p, merge.variable, block);
            merge.inst->blocks[successor->inputs_given] = block;
        }
        successor->inputs_given++;
    }
}

bool pass_promote_slots(IrFunc *func, Arena *scratch)
{
    if (!func->slots.count)
        return false;
    Promoter p = {.func = func, .arena = scratch, .cfg = cfg_build(func, scratch)};
    SlotVariables variables = slots_find_variables(func, &p.cfg, scratch);
    p.blocks = ARENA_ARRAY(scratch, BlockState, func->block_count);
    p.old_inst_count = func->inst_count;
    p.variable_of = ARENA_ARRAY(scratch, Variable *, func->inst_count);
    if (variables.count)
        find_frontiers(&p);
    for (uint32_t i = 0; i < variables.count; i++)
        prepare_variable(&p, &variables.items[i]);
    for (uint32_t i = 0; p.changed && i < p.cfg.count; i++)
        rename_block(&p, p.cfg.order[i]);
    bool changed = p.changed || func->removed;
    ir_finish_edits(func);
    return changed;
}
