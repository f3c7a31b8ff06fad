/* What the passes that work ahead of a loop need to know of the code that they pass over. */
#pragma once

#include "ir/ir.h"

static inline bool block_only_throws(const IrBlock *block)
{
    return block->last->block_count == 0 && block->last->op != IR_RETURN;
}

/* Going by their aliases alone. */
static inline bool accesses_may_overlap(const IrInst *first, const IrInst *second)
{
    const IrAlias *a = first->alias;
    const IrAlias *b = second->alias;
    return a == b || (!a && b->addressable) || (!b && a->addressable);
}
