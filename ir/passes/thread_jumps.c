/* Gives a predecessor its own copy of a small block if it decides that block's branch, as where an
 * inlined function returns a constant, a cast gives null or a finally block chooses its way out.
 * The simplifier then folds the copy's branch.
 *
 * Values that leave a copied block go through slots, and promoting those repairs the SSA form. */
#include "ir/analysis/cfg.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

enum { MAX_COPIED_INSTS = 12, MAX_PREDECESSORS = 32, MAX_CONDITION_DEPTH = 3 };

typedef struct Threader {
    IrFunc *func;
    bool *chosen;   /* by block id */
    IrSlot **slots; /* by the id of a value that leaves its block */
} Threader;

static bool is_known_object(const IrInst *value)
{
    return value->op == IR_NEW || value->op == IR_NEW_ARRAY || value->op == IR_ADDRESS;
}

/* Whether a value of `block` is a constant when the block is entered from `pred`. */
static bool is_decided(const IrInst *value, const IrBlock *block, const IrBlock *pred,
                       uint32_t depth)
{
    if (value->op == IR_CONST || value->op == IR_ADDRESS)
        return true;
    if (value->block != block || depth == 0)
        return false;
    if (value->op == IR_PHI) {
        const IrInst *input = ir_phi_input(value, pred);
        return input->op == IR_CONST || is_known_object(input);
    }
    bool is_foldable = value->op == IR_CMP || value->op == IR_ZEXT || value->op == IR_TRUNC ||
                       value->op == IR_SEXT || value->op == IR_TYPE_ID ||
                       value->op == IR_IS_INSTANCE || (value->op >= IR_ADD && value->op <= IR_XOR);
    for (uint32_t i = 0; is_foldable && i < value->arg_count; i++)
        is_foldable = is_decided(value->args[i], block, pred, depth - 1);
    return is_foldable && (value->op != IR_CMP || !ir_is_float(value->args[0]->type));
}

static bool decides(const IrBlock *pred, const IrBlock *block)
{
    return is_decided(ir_resolve(block->last->args[0]), block, pred, MAX_CONDITION_DEPTH + 1);
}

static bool is_small(const IrBlock *block)
{
    uint32_t size = block->last->block_count / 4;
    IR_FOR_EACH_INST(inst, block) {
        size += inst->op != IR_PHI;
        if (size > MAX_COPIED_INSTS)
            return false;
    }
    return true;
}

static bool is_worth_copying(const Cfg *cfg, const IrBlock *block)
{
    const CfgNode *node = &cfg->nodes[block->id];
    if (block->first->op != IR_PHI || node->pred_count > MAX_PREDECESSORS ||
        (block->last->op != IR_BRANCH && block->last->op != IR_SWITCH) || !is_small(block))
        return false;
    /* Copying the head of a loop could give the loop a second entry. */
    if (cfg->nodes[node->preds[0]->id].index >= node->index)
        return false;
    for (uint32_t i = 0; i < node->pred_count; i++) {
        if (decides(node->preds[i], block))
            return true;
    }
    return false;
}

static IrInst *reload(Threader *t, IrInst *value, IrInst *before)
{
    IrSlot **slot = &t->slots[value->id];
    if (!*slot) {
        *slot = ir_slot_new(t->func, NULL, ir_type_layout(t->func->program, value->type));
        IrBuilder b = ir_before(t->func, value->block->last);
        IrInst *stored = value->type == IR_BOOL ? ir_resize(&b, value, IR_I8, false) : value;
        ir_store(&b, ir_slot_address(&b, *slot), 0, stored, NULL);
    }
    IrBuilder b = ir_before(t->func, before);
    IrInst *address = ir_slot_address(&b, *slot);
    if (value->type != IR_BOOL)
        return ir_load(&b, value->type, address, 0, NULL);
    return ir_cmp(&b, IR_NE, ir_load(&b, IR_I8, address, 0, NULL), ir_const(&b, IR_I8, 0));
}

static void send_through_slots(Threader *t)
{
    IR_FOR_EACH_BLOCK(block, t->func) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                IrInst *value = inst->args[i];
                IrInst *user = inst->op == IR_PHI ? inst->blocks[i]->last : inst;
                if (t->chosen[value->block->id] && value->block != user->block)
                    inst->args[i] = reload(t, value, user);
            }
        }
    }
}

static void join_successors(IrFunc *func, const IrBlock *block, IrBlock *copy)
{
    for (uint32_t i = 0; i < copy->last->block_count; i++) {
        IR_FOR_EACH_PHI(phi, copy->last->blocks[i]) {
            if (phi->blocks[phi->block_count - 1] != copy)
                ir_phi_add(func, phi, ir_phi_input(phi, block), copy);
        }
    }
}

/* Meanwhile, each instruction has its copy as its replacement. */
static void copy_for(IrFunc *func, IrBlock *block, IrBlock *pred)
{
    IrBuilder b = {.func = func, .block = ir_block_new(func, block->handler)};
    IR_FOR_EACH_INST(inst, block) {
        b.location = inst->location;
        if (inst->op == IR_PHI) {
            /* It stays a phi, because `pred` may be copied in turn. */
            IrInst *input = ir_phi_input(inst, pred);
            inst->replacement = ir_phi(&b, inst->type, &input, &pred, 1);
            continue;
        }
        IrInst *copy = inst->replacement = ir_clone(&b, inst);
        ir_resolve_args(copy);
    }
    join_successors(func, block, b.block);
    IR_FOR_EACH_INST(inst, block)
        inst->replacement = NULL;
    for (uint32_t i = 0; i < pred->last->block_count; i++) {
        if (pred->last->blocks[i] == block)
            pred->last->blocks[i] = b.block;
    }
}

bool pass_thread_jumps(IrFunc *func, Arena *scratch)
{
    Cfg cfg = cfg_build(func, scratch);
    Threader t = {func, ARENA_ARRAY(scratch, bool, func->block_count), NULL};
    bool any = false;
    for (uint32_t i = 1; i < cfg.count; i++)
        any |= t.chosen[cfg.order[i]->id] = is_worth_copying(&cfg, cfg.order[i]);
    if (!any)
        return false;
    t.slots = ARENA_ARRAY(scratch, IrSlot *, func->inst_count);
    send_through_slots(&t);
    /* Later blocks go first, so that each still has the predecessors that the CFG lists. */
    for (uint32_t i = cfg.count; i-- > 1;) {
        IrBlock *block = cfg.order[i];
        const CfgNode *node = &cfg.nodes[block->id];
        for (uint32_t j = 0; t.chosen[block->id] && j < node->pred_count; j++) {
            if (decides(node->preds[j], block))
                copy_for(func, block, node->preds[j]);
        }
    }
    pass_clean_cfg(func, scratch);
    pass_promote_slots(func, scratch);
    pass_tidy(func, scratch);
    return true;
}
