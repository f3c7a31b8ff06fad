/* Removes unreachable and empty blocks and handlers with nothing to do, joins straight runs of
 * blocks, and lists the rest with dominators first. */
#include "ir/analysis/cfg.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

/* Bounds the walk through empty blocks, which may form a cycle. */
enum { MAX_SKIPPED_BLOCKS = 16 };

static bool only_resumes(const IrBlock *pad)
{
    return pad->first->next->op == IR_RESUME && ir_resolve(pad->last->args[0]) == pad->first;
}

static bool drop_idle_handler(IrBlock *block)
{
    IrHandler *handler = block->handler;
    if (handler && !ir_block_may_throw(block))
        block->handler = NULL;
    else if (handler && handler->kind == IR_HANDLER_CLEANUP && only_resumes(handler->pad))
        block->handler = handler->pad->handler;
    return block->handler != handler;
}

static bool skip_empty_targets(IrInst *terminator)
{
    bool changed = false;
    for (uint32_t i = 0; i < terminator->block_count; i++) {
        IrBlock *target = terminator->blocks[i];
        for (uint32_t skipped = 0; skipped < MAX_SKIPPED_BLOCKS; skipped++) {
            if (target->first->op != IR_JUMP || target->first->blocks[0]->first->op == IR_PHI)
                break;
            target = target->first->blocks[0];
        }
        changed |= target != terminator->blocks[i];
        terminator->blocks[i] = target;
    }
    return changed;
}

static bool drop_needless_choice(IrInst *terminator)
{
    if (terminator->block_count == 0 || terminator->op == IR_JUMP)
        return false;
    for (uint32_t i = 1; i < terminator->block_count; i++) {
        if (terminator->blocks[i] != terminator->blocks[0])
            return false;
    }
    terminator->op = IR_JUMP;
    terminator->flags = terminator->arg_count = 0;
    terminator->block_count = 1;
    return true;
}

/* `precedes` is scratch space, by block id. */
static void prune_phis(IrFunc *func, const Cfg *cfg, IrBlock *block, const IrBlock **precedes)
{
    const CfgNode *node = &cfg->nodes[block->id];
    for (uint32_t i = 0; i < node->pred_count; i++)
        precedes[node->preds[i]->id] = block;
    IR_FOR_EACH_PHI(phi, block) {
        uint32_t count = 0;
        for (uint32_t i = 0; i < phi->arg_count; i++) {
            if (precedes[phi->blocks[i]->id] == block) {
                phi->args[count] = phi->args[i];
                phi->blocks[count++] = phi->blocks[i];
            }
        }
        phi->arg_count = phi->block_count = count;
        if (count == 1)
            ir_replace(func, phi, ir_resolve(phi->args[0]));
    }
}

static void remove_unreachable(IrFunc *func, const Cfg *cfg, Arena *scratch)
{
    const IrBlock **precedes = ARENA_ARRAY(scratch, const IrBlock *, func->block_count);
    IR_FOR_EACH_BLOCK(block, func) {
        if (cfg->nodes[block->id].reachable) {
            prune_phis(func, cfg, block, precedes);
            continue;
        }
        while (block->first)
            ir_remove(func, block->first);
    }
}

static bool can_absorb_successor(const Cfg *cfg, const IrBlock *block)
{
    if (block->last->op != IR_JUMP)
        return false;
    const IrBlock *successor = block->last->blocks[0];
    if (cfg->nodes[successor->id].pred_count != 1)
        return false;
    return successor->handler == block->handler ||
           (!successor->handler && !ir_block_may_throw(successor));
}

/* Leaves the absorbed blocks empty. Returns what absorbed each, by block id. */
static IrBlock **join_blocks(IrFunc *func, const Cfg *cfg, Arena *scratch)
{
    IrBlock **absorbed_by = ARENA_ARRAY(scratch, IrBlock *, func->block_count);
    for (uint32_t i = 0; i < cfg->count; i++) {
        IrBlock *block = cfg->order[i];
        while (block->first && can_absorb_successor(cfg, block)) {
            IrBlock *successor = block->last->blocks[0];
            ir_remove(func, block->last);
            while (successor->first)
                ir_move(successor->first, block, NULL);
            absorbed_by[successor->id] = block;
        }
    }
    return absorbed_by;
}

static void relink_blocks(IrFunc *func, const Cfg *cfg, IrBlock *const *absorbed_by)
{
    func->last_block = func->entry;
    for (uint32_t i = 1; i < cfg->count; i++) {
        IrBlock *block = cfg->order[i];
        if (!block->first)
            continue;
        func->last_block = func->last_block->next = block;
        IR_FOR_EACH_PHI(phi, block) {
            for (uint32_t j = 0; j < phi->block_count; j++) {
                if (absorbed_by[phi->blocks[j]->id])
                    phi->blocks[j] = absorbed_by[phi->blocks[j]->id];
            }
        }
        /* Neighbours mostly share their handler, and the chain may be long. */
        if (block->handler == cfg->order[i - 1]->handler && cfg->order[i - 1]->first)
            continue;
        for (IrHandler *handler = block->handler; handler; handler = handler->outer) {
            if (handler->pad && !handler->pad->first)
                handler->pad = NULL;
        }
    }
    func->last_block->next = NULL;
}

bool pass_clean_cfg(IrFunc *func, Arena *scratch)
{
    bool changed = false;
    IR_FOR_EACH_BLOCK(block, func) {
        changed |= drop_idle_handler(block);
        changed |= skip_empty_targets(block->last);
        changed |= drop_needless_choice(block->last);
    }
    uint32_t old_count = func->block_count;
    Cfg cfg = cfg_build(func, scratch);
    remove_unreachable(func, &cfg, scratch);
    relink_blocks(func, &cfg, join_blocks(func, &cfg, scratch));
    ir_finish_edits(func);
    return changed || func->block_count != old_count;
}
