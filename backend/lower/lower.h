/* What happens to a module between the optimiser and LLVM's statepoint rewriter: all that the
 * collector needs and that the optimiser would break or be hindered by. */
#pragma once

#include "backend/llvm/unit.h"
#include "backend/object/frames.h"

/* The result is in the unit's arena. */
Frames lower_unit(Unit *unit);

/* The one step that comes earlier: once constants are known, and before the vectoriser. */
void lower_divisions(Unit *unit);

/* The steps for one function, in order. */
void lower_alignments(Unit *unit, LLVMValueRef function);
void lower_frame(Unit *unit, LLVMValueRef function, Frames *frames);
void lower_tuning(Unit *unit, LLVMValueRef function);
void lower_short_copies(Unit *unit, LLVMValueRef function);
void lower_polls(Unit *unit, LLVMValueRef function);
void lower_barriers(Unit *unit, LLVMValueRef function);
void lower_allocations(Unit *unit, LLVMValueRef function);
void lower_pointers(Unit *unit, LLVMValueRef function);
void lower_long_blocks(Unit *unit, LLVMValueRef function);
void lower_sites(Unit *unit, LLVMValueRef function, Frames *frames);
