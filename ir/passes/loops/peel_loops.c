/* Peels the first turn off a small loop that checks a static constructor on every turn. The copy's
 * check then stands for all the others, and still runs exactly when it would have. */
#include "ir/analysis/loops.h"
#include "ir/duplicate.h"
#include "ir/passes/passes.h"

enum { MAX_PEELED_INSTS = 150 };

typedef struct Candidate {
    VEC(IrBlock *) blocks;
    uint32_t inst_count;
    bool has_check, is_unfit;
} Candidate;

static bool runs_every_turn(const Cfg *cfg, const IrBlock *head, const IrBlock *block)
{
    const CfgNode *node = &cfg->nodes[head->id];
    for (uint32_t i = 0; i < node->pred_count; i++) {
        if (cfg_dominates(cfg, head, node->preds[i]) && !cfg_dominates(cfg, block, node->preds[i]))
            return false;
    }
    return true;
}

static void add_block(Candidate *candidate, const Cfg *cfg, Loop *const *loops, IrBlock *block)
{
    const Loop *loop = loops[block->id];
    const CfgNode *node = &cfg->nodes[block->id];
    /* A cycle with two entries is no natural loop, but may lie inside one. */
    bool closes_cycle = block != loop->head && cfg->nodes[node->preds[0]->id].index >= node->index;
    candidate->is_unfit |= cfg_is_pad(block) || closes_cycle;
    IR_FOR_EACH_INST(inst, block) {
        candidate->is_unfit |= ++candidate->inst_count > MAX_PEELED_INSTS;
        if (inst->op == IR_INIT_CHECK && !candidate->is_unfit)
            candidate->has_check |= runs_every_turn(cfg, loop->head, block);
    }
}

static void peel(IrFunc *func, const Cfg *cfg, const Candidate *candidate)
{
    const IrBlock *head = candidate->blocks.items[0];
    IrBlock *copy = ir_duplicate_region(func, candidate->blocks.items, candidate->blocks.count);
    const CfgNode *node = &cfg->nodes[head->id];
    for (uint32_t i = 0; i < node->pred_count; i++) {
        if (!cfg_dominates(cfg, head, node->preds[i]))
            ir_redirect_edges(node->preds[i], head, copy);
    }
}

static bool peel_loops(IrFunc *func, Arena *arena)
{
    Cfg cfg = cfg_build(func, arena);
    Loop **loops = loops_find(func, &cfg, arena);
    Candidate *candidates = ARENA_ARRAY(arena, Candidate, func->block_count);
    for (uint32_t i = 0; i < cfg.count; i++) {
        const Loop *loop = loops[cfg.order[i]->id];
        if (loop && !loop->has_inner) {
            VEC_PUSH(arena, candidates[loop->head->id].blocks, cfg.order[i]);
            add_block(&candidates[loop->head->id], &cfg, loops, cfg.order[i]);
        }
    }
    IrBlock **regions = ARENA_ARRAY(arena, IrBlock *, func->block_count);
    bool any = false;
    for (uint32_t id = 0; id < func->block_count; id++) {
        if (!candidates[id].has_check || candidates[id].is_unfit)
            continue;
        VEC_FOR_EACH(block, candidates[id].blocks)
            regions[block->id] = candidates[id].blocks.items[0];
        any = true;
    }
    if (!any)
        return false;
    ir_isolate_regions(func, regions, arena);
    /* Later loops go first, so that each still has the predecessors that the CFG lists. */
    for (uint32_t i = cfg.count; i-- > 0;) {
        if (regions[cfg.order[i]->id] == cfg.order[i])
            peel(func, &cfg, &candidates[cfg.order[i]->id]);
    }
    return true;
}

void pass_peel_loops(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    rewrite_loops(program, peel_loops, 1);
}
