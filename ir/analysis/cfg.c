/* Dominators are found by the method of Cooper, Harvey and Kennedy. */
#include "ir/analysis/cfg.h"

#include <glib.h>

typedef struct Visit {
    IrBlock *block;
    uint32_t successors_left;
} Visit;

/* Later successors are visited first, so that the result keeps the order of the source. */
static IrBlock **reverse_postorder(Cfg *cfg, const IrFunc *func, Arena *arena)
{
    IrBlock **first = ARENA_ARRAY(arena, IrBlock *, func->block_count) + func->block_count;
    Visit *stack = ARENA_ARRAY(arena, Visit, func->block_count);
    uint32_t depth = 0;
    stack[depth++] = (Visit){func->entry, cfg_successor_count(func->entry)};
    cfg->nodes[func->entry->id].reachable = true;
    while (depth) {
        Visit *top = &stack[depth - 1];
        if (!top->successors_left) {
            *--first = top->block;
            cfg->count++;
            depth--;
            continue;
        }
        IrBlock *successor = cfg_successor(top->block, --top->successors_left);
        CfgNode *node = &cfg->nodes[successor->id];
        node->pred_count++;
        if (!node->reachable) {
            node->reachable = true;
            stack[depth++] = (Visit){successor, cfg_successor_count(successor)};
        }
    }
    return first;
}

static void list_predecessors(Cfg *cfg, IrBlock **blocks, Arena *arena)
{
    for (uint32_t i = 0; i < cfg->count; i++) {
        CfgNode *node = &cfg->nodes[blocks[i]->id];
        node->preds = ARENA_ARRAY(arena, IrBlock *, node->pred_count);
        node->pred_count = 0;
        node->index = i;
    }
    for (uint32_t i = cfg->count; i-- > 0;) {
        for (uint32_t s = 0; s < cfg_successor_count(blocks[i]); s++) {
            CfgNode *node = &cfg->nodes[cfg_successor(blocks[i], s)->id];
            if (!node->pred_count || node->preds[node->pred_count - 1] != blocks[i])
                node->preds[node->pred_count++] = blocks[i];
        }
    }
}

static IrBlock *common_dominator(const Cfg *cfg, IrBlock *a, IrBlock *b)
{
    while (a != b) {
        if (cfg->nodes[a->id].index > cfg->nodes[b->id].index)
            a = cfg->nodes[a->id].dominator;
        else
            b = cfg->nodes[b->id].dominator;
    }
    return a;
}

/* Taking the latest predecessor first makes the walk up the tree linear for a wide join. */
static IrBlock *estimate_dominator(const Cfg *cfg, const IrBlock *block, IrBlock *entry)
{
    const CfgNode *node = &cfg->nodes[block->id];
    IrBlock *dominator = NULL;
    for (uint32_t i = 0; i < node->pred_count; i++) {
        IrBlock *pred = node->preds[i];
        if (pred != entry) {
            IrBlock *above = cfg->nodes[pred->id].dominator;
            if (!above)
                continue;
            if (cfg_is_pad(block))
                pred = above;
        }
        dominator = dominator ? common_dominator(cfg, dominator, pred) : pred;
    }
    return dominator;
}

static void find_dominators(Cfg *cfg, IrBlock **blocks)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 1; i < cfg->count; i++) {
            IrBlock *dominator = estimate_dominator(cfg, blocks[i], blocks[0]);
            changed |= dominator != cfg->nodes[blocks[i]->id].dominator;
            cfg->nodes[blocks[i]->id].dominator = dominator;
        }
    }
}

static void order_by_dominance(Cfg *cfg, IrBlock **blocks, Arena *arena)
{
    uint32_t *descendants = ARENA_ARRAY(arena, uint32_t, cfg->count);
    for (uint32_t i = cfg->count; i-- > 1;) {
        const IrBlock *parent = cfg->nodes[blocks[i]->id].dominator;
        descendants[cfg->nodes[parent->id].index] += descendants[i] + 1;
    }
    cfg->order = ARENA_ARRAY(arena, IrBlock *, cfg->count);
    cfg->order[0] = blocks[0];
    for (uint32_t i = 1; i < cfg->count; i++) {
        CfgNode *node = &cfg->nodes[blocks[i]->id];
        CfgNode *parent = &cfg->nodes[node->dominator->id];
        node->index = node->last_dominated = parent->last_dominated + 1;
        parent->last_dominated += descendants[i] + 1;
        cfg->order[node->index] = blocks[i];
    }
}

Cfg cfg_build(const IrFunc *func, Arena *arena)
{
    Cfg cfg = {.nodes = ARENA_ARRAY(arena, CfgNode, func->block_count)};
    IrBlock **blocks = reverse_postorder(&cfg, func, arena);
    list_predecessors(&cfg, blocks, arena);
    find_dominators(&cfg, blocks);
    order_by_dominance(&cfg, blocks, arena);
    return cfg;
}
