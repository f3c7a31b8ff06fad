/* Sizes of code, in rough machine instructions. */
#pragma once

#include "ir/ir.h"

uint32_t size_of_inst(const IrInst *inst);
uint32_t size_of_func(const IrFunc *func);
/* What would be left of the callee at this call, given the constants and classes that it passes.
 * Stops counting once past `limit`. */
uint32_t size_when_inlined(const IrInst *call, uint32_t limit);
