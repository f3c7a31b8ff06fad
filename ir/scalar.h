/* What operations give for constant operands. Values are as a `const` holds them. */
#pragma once

#include "ir/ir.h"

uint64_t scalar_unsigned(const IrProgram *program, IrType type, int64_t value);

/* Computes an arithmetic operation, a comparison or a conversion of numbers. `right` is ignored if
 * there is one operand. False for any other instruction, a division that would fault, or a NaN,
 * whose bits are the machine's to choose. */
bool scalar_evaluate(const IrProgram *program, const IrInst *inst, int64_t left, int64_t right,
                     int64_t *result);

/* Where a jump, or a branch or switch on this value, goes. */
IrBlock *scalar_choose_target(const IrInst *terminator, int64_t value);
