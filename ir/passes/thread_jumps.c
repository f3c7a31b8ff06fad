/* Gives a predecessor its own copy of a small block if it decides that block's branch, as where an
 * inlined function returns a constant, a cast gives null or a finally block chooses its way out.
 * The simplifier then folds the copy's branch. */
#include "ir/analysis/cfg.h"
#include "ir/duplicate.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

enum { MAX_COPIED_INSTS = 12, MAX_PREDECESSORS = 32, MAX_CONDITION_DEPTH = 3 };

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

bool pass_thread_jumps(IrFunc *func, Arena *scratch)
{
    Cfg cfg = cfg_build(func, scratch);
    IrBlock **chosen = ARENA_ARRAY(scratch, IrBlock *, func->block_count);
    bool any = false;
    for (uint32_t i = 1; i < cfg.count; i++) {
        if (is_worth_copying(&cfg, cfg.order[i])) {
            chosen[cfg.order[i]->id] = cfg.order[i];
            any = true;
        }
    }
    if (!any)
        return false;
    ir_isolate_regions(func, chosen, scratch);
    /* Later blocks go first, so that each still has the predecessors that the CFG lists. */
    for (uint32_t i = cfg.count; i-- > 1;) {
        IrBlock *block = cfg.order[i];
        const CfgNode *node = &cfg.nodes[block->id];
        for (uint32_t j = 0; chosen[block->id] && j < node->pred_count; j++) {
            if (decides(node->preds[j], block))
                ir_redirect_edges(node->preds[j], block, ir_duplicate_region(func, &block, 1));
        }
    }
    pass_clean_cfg(func, scratch);
    pass_promote_slots(func, scratch);
    pass_tidy(func, scratch);
    return true;
}
