/* Duplicating blocks within a function.
 *
 * A value that is then defined twice reaches its users through a slot, and promoting that slot
 * repairs the SSA form. So: ir_isolate_regions, any number of ir_duplicate_region, and then
 * pass_clean_cfg and pass_promote_slots. */
#pragma once

#include "ir/ir.h"

/* Stores the value at the end of the block, in a new slot if `slot` is NULL. Returns the slot. */
IrSlot *ir_spill(IrFunc *func, IrSlot *slot, IrInst *value, IrBlock *block);
IrInst *ir_reload(IrFunc *func, IrSlot *slot, IrType type, IrInst *before);

/* `regions` has, by block id, the first block of the region that each is in, or NULL. */
void ir_isolate_regions(IrFunc *func, IrBlock *const *regions, Arena *scratch);

/* Copies a region whose only entry is its first block, in which dominators come first, and which
 * has no pad. Its edges to that block lead to the original. Returns the copy of that block. */
IrBlock *ir_duplicate_region(IrFunc *func, IrBlock *const *blocks, uint32_t count);

/* Moves the edges from `pred` to `old` over to `copy`. */
void ir_redirect_edges(const IrBlock *pred, const IrBlock *old, IrBlock *copy);
