/* The collector takes a slot's references for roots until the function returns. So when an object
 * in the frame has had its last use, they are cleared, or it would keep all that it refers to. */
#pragma once

#include "ir/analysis/cfg.h"

typedef VEC(IrInst *) Uses;

/* `birth` is the block that first writes the slot. The uses are all that may read it, in the order
 * of the code but for terminators. */
void release_slot(IrFunc *func, const Cfg *cfg, IrSlot *slot, const IrBlock *birth,
                  const Uses *uses);
