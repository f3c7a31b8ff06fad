/* Replaces an instruction by a chain of "if, else if, else".
 *
 *     Choice choice = choice_begin(func, inst);
 *     IrBuilder arm = choice_if(&choice, condition made with choice.b, 0);
 *     choice_yield(&choice, &arm, value made with arm);
 *     choice_end(&choice, value made with choice.b);
 */
#pragma once

#include "ir/builder.h"

typedef struct Choice {
    IrBuilder b; /* where no condition so far has held */
    IrInst *replaced;
    IrBlock *join;
    IrInst *phi;
} Choice;

Choice choice_begin(IrFunc *func, IrInst *inst);
IrBuilder choice_if(Choice *choice, IrInst *condition, uint32_t branch_flags);
/* `value` is ignored if the instruction has no result. */
void choice_yield(Choice *choice, IrBuilder *arm, IrInst *value);
void choice_end(Choice *choice, IrInst *value);
