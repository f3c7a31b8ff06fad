/* Copying a function's body into another. */
#pragma once

#include "ir/ir.h"

/* Replaces a direct call by the body of `callee`, which is another function than `func`, with no
 * filter frame and no tail call. The CFG must then be cleaned. */
void ir_inline_call(IrFunc *func, IrInst *call, const IrFunc *callee, Arena *scratch);

/* A new function with the same body, which has no filter frame. It is not live. */
IrFunc *ir_copy_func(const IrFunc *original, Arena *scratch);
