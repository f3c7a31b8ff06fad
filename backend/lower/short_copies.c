/* Copies of a few characters, without the call. Four overlapping moves serve every length from one
 * to four times their width, where memmove would take a branch that the lengths of words defeat. */
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

enum { MOVE_COUNT = 4, NARROW_BYTES = 4, WIDE_BYTES = 16, MOST_STEPS = 4 };

/* A guess, which only chooses where the moves are worth their room. */
static bool is_doubled(LLVMValueRef count, int depth)
{
    if (!LLVMIsAInstruction(count) || depth == 0)
        return false;
    LLVMOpcode opcode = LLVMGetInstructionOpcode(count);
    if (opcode == LLVMPHI)
        return is_doubled(LLVMGetOperand(count, 0), depth - 1) ||
               is_doubled(LLVMGetOperand(count, LLVMCountIncoming(count) - 1), depth - 1);
    if (opcode == LLVMZExt || opcode == LLVMSExt || opcode == LLVMAnd)
        return is_doubled(LLVMGetOperand(count, 0), depth - 1);
    LLVMValueRef places = opcode == LLVMShl ? LLVMIsAConstantInt(LLVMGetOperand(count, 1)) : NULL;
    return places && LLVMConstIntGetZExtValue(places) == 1;
}

static bool copies_text(LLVMValueRef inst)
{
    return (rewrite_calls_intrinsic(inst, "llvm.memmove") ||
            rewrite_calls_intrinsic(inst, "llvm.memcpy")) &&
           is_doubled(LLVMGetOperand(inst, 2), MOST_STEPS);
}

static LLVMValueRef byte_at(Unit *unit, LLVMValueRef base, LLVMValueRef offset)
{
    return LLVMBuildGEP2(unit->builder, unit->types.i8, base, &offset, 1, "");
}

/* All loads come first, since the ranges may overlap. */
static void build_moves(Unit *unit, LLVMValueRef copy, unsigned width_bytes)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef count = LLVMGetOperand(copy, 2);
    LLVMValueRef width = LLVMConstInt(LLVMTypeOf(count), width_bytes, false);
    LLVMValueRef last = LLVMBuildSub(builder, count, width, "");
    LLVMValueRef half =
        LLVMBuildLShr(builder, count, LLVMConstInt(LLVMTypeOf(count), 1, false), "");
    LLVMValueRef second = LLVMBuildAnd(builder, half, LLVMConstNeg(width), "");
    LLVMValueRef offsets[MOVE_COUNT] = {LLVMConstNull(LLVMTypeOf(count)), second,
                                        LLVMBuildSub(builder, last, second, ""), last};
    LLVMTypeRef type = width_bytes == NARROW_BYTES
                           ? unit->types.i32
                           : LLVMVectorType(unit->types.i32, width_bytes / NARROW_BYTES);
    LLVMValueRef values[MOVE_COUNT];
    for (int i = 0; i < MOVE_COUNT; i++) {
        values[i] =
            LLVMBuildLoad2(builder, type, byte_at(unit, LLVMGetOperand(copy, 1), offsets[i]), "");
        LLVMSetAlignment(values[i], 1);
    }
    for (int i = 0; i < MOVE_COUNT; i++)
        LLVMSetAlignment(
            LLVMBuildStore(builder, values[i], byte_at(unit, LLVMGetOperand(copy, 0), offsets[i])),
            1);
}

/* Leaves the copy for the lengths that moves of this width do not serve. */
static void try_width(Unit *unit, LLVMValueRef copy, unsigned width_bytes, LLVMBasicBlockRef done)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef otherwise = LLVMGetInstructionParent(copy);
    rewrite_split_before(unit, copy);
    LLVMBasicBlockRef fits = rewrite_block_before(unit, otherwise);
    LLVMValueRef count = LLVMGetOperand(copy, 2);
    LLVMValueRef excess =
        LLVMBuildSub(builder, count, LLVMConstInt(LLVMTypeOf(count), width_bytes, false), "");
    LLVMValueRef most =
        LLVMConstInt(LLVMTypeOf(count), (uint64_t)width_bytes * (MOVE_COUNT - 1), false);
    unit_weigh_branch(unit,
                      LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntULE, excess, most, ""),
                                      fits, otherwise),
                      3, 1);
    LLVMPositionBuilderAtEnd(builder, fits);
    build_moves(unit, copy, width_bytes);
    LLVMBuildBr(builder, done);
}

void lower_short_copies(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) copies = rewrite_collect(function, copies_text);
    for (uint32_t i = 0; i < copies->len; i++) {
        LLVMValueRef copy = copies->pdata[i];
        LLVMBasicBlockRef done = LLVMGetInstructionParent(copy);
        rewrite_split_before(unit, LLVMGetNextInstruction(copy));
        LLVMBuildBr(unit->builder, done);
        try_width(unit, copy, NARROW_BYTES, done);
        try_width(unit, copy, WIDE_BYTES, done);
    }
}
