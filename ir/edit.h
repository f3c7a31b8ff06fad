/* Changing a function.
 *
 * There are no lists of uses. A replaced instruction points at its replacement, and its users
 * follow that pointer when they are next visited, or at the latest in ir_finish_edits. */
#pragma once

#include "ir/builder.h"

#define IR_FOR_EACH_PHI(phi, block) \
    for (IrInst *phi = (block)->first; phi && phi->op == IR_PHI; phi = phi->next)

/* `before` is NULL for the end of the block. */
void ir_insert(IrInst *inst, IrBlock *block, IrInst *before);
void ir_move(IrInst *inst, IrBlock *block, IrInst *before);
/* The instruction stays readable, `next` included, until ir_finish_edits. Its block is NULL. */
void ir_remove(IrFunc *func, IrInst *inst);
void ir_replace(IrFunc *func, IrInst *inst, IrInst *replacement);

static inline IrInst *ir_resolve(IrInst *inst)
{
    IrInst *value = inst;
    while (value->replacement)
        value = value->replacement;
    if (value != inst)
        inst->replacement = value;
    return value;
}

static inline void ir_resolve_args(IrInst *inst)
{
    for (uint32_t i = 0; i < inst->arg_count; i++)
        inst->args[i] = ir_resolve(inst->args[i]);
}

/* Where an operand is used: a phi uses it at the end of the block that it comes from. */
static inline IrInst *ir_place_of_use(IrInst *user, uint32_t index)
{
    return user->op == IR_PHI ? user->blocks[index]->last : user;
}

/* Moves `inst` and what follows it to a new block with the same handler. The old block is left
 * with no terminator. It costs the length of the moved part, so split a block from its end. */
IrBlock *ir_split_block(IrFunc *func, IrInst *inst);
/* Replaces `inst` and what follows it by `unreachable`. The function must then be pruned. */
void ir_cut_block(IrFunc *func, IrInst *inst);
/* Makes the phis of `block` take from `to` what they took from `from`. */
void ir_rename_predecessor(IrBlock *block, const IrBlock *from, IrBlock *to);
IrInst *ir_phi_input(const IrInst *phi, const IrBlock *from);
void ir_phi_add(IrFunc *func, IrInst *phi, IrInst *value, IrBlock *from);
bool ir_block_may_throw(const IrBlock *block);

/* Resolves all operands, numbers instructions and blocks densely, and frees what was removed. */
void ir_finish_edits(IrFunc *func);
