/* LLVM's code generator takes quadratic time on a block. It joins blocks that simply follow one
 * another, so the pieces of a long one are parted by a detour that is never taken. It must lead
 * back, or all the work would sink past it. */
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

enum { LONGEST_BLOCK = 1500 };

static void cut_before(Unit *unit, LLVMValueRef inst)
{
    LLVMBasicBlockRef rest = LLVMGetInstructionParent(inst);
    LLVMBasicBlockRef never = rewrite_cold_block(unit, rest);
    rewrite_split_before(unit, inst);
    LLVMValueRef zero = unit_i32(unit, 0);
    zero = unit_assembly(unit, unit->types.i32, "", "=r,0", true, &zero, 1);
    unit_branch_rarely(unit, LLVMBuildIsNotNull(unit->builder, zero, ""), true, never, rest);
    LLVMPositionBuilderAtEnd(unit->builder, never);
    unit_assembly(unit, unit->types.none, "", "", true, NULL, 0);
    LLVMBuildBr(unit->builder, rest);
}

void lower_long_blocks(Unit *unit, LLVMValueRef function)
{
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        uint32_t length = 0;
        for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
             inst = LLVMGetNextInstruction(inst)) {
            /* Nothing needs arithmetic to be beside it. */
            if (++length > LONGEST_BLOCK && LLVMIsABinaryOperator(inst)) {
                cut_before(unit, inst);
                length = 0;
            }
        }
    }
}
