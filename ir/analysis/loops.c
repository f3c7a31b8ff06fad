#include "ir/analysis/loops.h"

typedef struct LoopFinder {
    const Cfg *cfg;
    Arena *arena;
    Loop **loop_of;
    IrBlock **swallowed_by; /* by block id: the head of a loop around it; a union-find forest */
    VEC(IrBlock *) stack;
} LoopFinder;

static IrBlock *outermost_head(const LoopFinder *f, IrBlock *block)
{
    IrBlock *head = block;
    while (f->swallowed_by[head->id])
        head = f->swallowed_by[head->id];
    while (block != head) {
        IrBlock *next = f->swallowed_by[block->id];
        f->swallowed_by[block->id] = head;
        block = next;
    }
    return head;
}

static void push_preds(LoopFinder *f, const IrBlock *block, const IrBlock *head)
{
    const CfgNode *node = &f->cfg->nodes[block->id];
    for (uint32_t i = 0; i < node->pred_count; i++) {
        if (cfg_dominates(f->cfg, head, node->preds[i]))
            VEC_PUSH(f->arena, f->stack, node->preds[i]);
    }
}

/* Inner loops have been found already, and count as their heads. */
static void find_loop_at(LoopFinder *f, IrBlock *head)
{
    push_preds(f, head, head);
    if (!f->stack.count)
        return;
    Loop *loop = f->loop_of[head->id] = ARENA_NEW(f->arena, Loop);
    loop->head = head;
    while (f->stack.count) {
        IrBlock *block = outermost_head(f, f->stack.items[--f->stack.count]);
        if (block == head)
            continue;
        f->swallowed_by[block->id] = head;
        if (f->loop_of[block->id]) {
            f->loop_of[block->id]->outer = loop;
            loop->has_inner = true;
        } else {
            f->loop_of[block->id] = loop;
        }
        push_preds(f, block, head);
    }
}

Loop **loops_find(const IrFunc *func, const Cfg *cfg, Arena *arena)
{
    LoopFinder f = {
        .cfg = cfg,
        .arena = arena,
        .loop_of = ARENA_ARRAY(arena, Loop *, func->block_count),
        .swallowed_by = ARENA_ARRAY(arena, IrBlock *, func->block_count),
    };
    for (uint32_t i = cfg->count; i-- > 1;)
        find_loop_at(&f, cfg->order[i]);
    for (uint32_t i = 1; i < cfg->count; i++) {
        Loop *loop = f.loop_of[cfg->order[i]->id];
        if (loop && loop->head == cfg->order[i])
            loop->depth = loop->outer ? loop->outer->depth + 1 : 1;
    }
    return f.loop_of;
}

bool loop_contains(const Loop *loop, const Loop *inner)
{
    while (inner && inner->depth > loop->depth)
        inner = inner->outer;
    return inner == loop;
}

static bool leads_to_throw(const IrBlock *block, const bool *cold)
{
    for (uint32_t i = 0; i < block->last->block_count; i++) {
        if (!cold[block->last->blocks[i]->id])
            return false;
    }
    return block->last->op != IR_RETURN;
}

static bool is_seldom_entered(const Cfg *cfg, const IrBlock *block, const bool *cold)
{
    const CfgNode *node = &cfg->nodes[block->id];
    for (uint32_t i = 0; !cfg_is_pad(block) && i < node->pred_count; i++) {
        const IrBlock *pred = node->preds[i];
        bool is_unlikely = (pred->last->flags & IR_UNLIKELY) && pred->last->blocks[0] == block;
        if (!cold[pred->id] && !is_unlikely && !cfg_dominates(cfg, block, pred))
            return false;
    }
    return true;
}

bool *loops_find_cold_blocks(const IrFunc *func, const Cfg *cfg, Arena *arena)
{
    bool *cold = ARENA_ARRAY(arena, bool, func->block_count);
    for (uint32_t i = cfg->count; i-- > 0;)
        cold[cfg->order[i]->id] = leads_to_throw(cfg->order[i], cold);
    /* Where every path throws, none is the unusual one. */
    if (cold[func->entry->id])
        cold = ARENA_ARRAY(arena, bool, func->block_count);
    for (uint32_t i = 1; i < cfg->count; i++)
        cold[cfg->order[i]->id] |= is_seldom_entered(cfg, cfg->order[i], cold);
    return cold;
}
