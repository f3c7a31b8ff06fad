/* Predecessors and dominators.
 *
 * An exception may leave a block at any point, so a block dominates another only if it has run to
 * its end on every path there. A block with a handler therefore never dominates its pad. */
#pragma once

#include "ir/ir.h"

typedef struct CfgNode {
    /* Each once, latest first. Those of a pad are the blocks that it handles. */
    IrBlock **preds;
    uint32_t pred_count;
    bool reachable;
    IrBlock *dominator;             /* the nearest; NULL for the entry */
    uint32_t index, last_dominated; /* in `order` */
} CfgNode;

typedef struct Cfg {
    /* The reachable blocks, in preorder of the dominator tree. A block comes after all its
     * predecessors but those that close a loop. */
    IrBlock **order;
    uint32_t count;
    CfgNode *nodes; /* by block id */
} Cfg;

Cfg cfg_build(const IrFunc *func, Arena *arena);

/* A block's successors are its terminator's targets, with any repeats, and then its pad. */
static inline uint32_t cfg_successor_count(const IrBlock *block)
{
    return block->last->block_count + (block->handler ? 1 : 0);
}

static inline IrBlock *cfg_successor(const IrBlock *block, uint32_t index)
{
    return index < block->last->block_count ? block->last->blocks[index] : block->handler->pad;
}

static inline bool cfg_is_pad(const IrBlock *block)
{
    return block->first->op == IR_CAUGHT;
}

/* Both must be reachable. A block dominates itself. */
static inline bool cfg_dominates(const Cfg *cfg, const IrBlock *above, const IrBlock *below)
{
    const CfgNode *node = &cfg->nodes[above->id];
    uint32_t index = cfg->nodes[below->id].index;
    return node->index <= index && index <= node->last_dominated;
}
