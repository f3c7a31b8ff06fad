/* Which parts of a function's slots are plain variables: their address goes nowhere, and every
 * access has the same offset and width. */
#pragma once

#include "ir/analysis/cfg.h"

typedef struct SlotVariable {
    IrSlot *slot;
    uint32_t offset;
    IrType type;
    VEC(IrInst *) accesses; /* its loads and stores, in the CFG's order */
} SlotVariable;

typedef VEC(SlotVariable) SlotVariables;

/* Also turns the zeroing of a whole struct into a store to each of its variables. */
SlotVariables slots_find_variables(IrFunc *func, const Cfg *cfg, Arena *arena);
