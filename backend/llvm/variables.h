/* Arguments, locals and their types in DWARF. */
#pragma once

#include "backend/llvm/unit.h"

/* Tells a debugger that `storage`, in the builder's block, holds the slot's variable. */
void variables_declare(Unit *unit, const IrFunc *func, const IrSlot *slot, LLVMValueRef storage);
