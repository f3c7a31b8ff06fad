/* Conversions between managed and native pointers, and values that the collector must not see. */
#include "backend/llvm/runtime.h"
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

/* The statepoint rewriter cannot take a cast for a base, and after inttoptr LLVM would recompute a
 * frame address where a landing pad does not see it. */
static LLVMValueRef to_managed(Unit *unit, LLVMValueRef native, LLVMTypeRef type)
{
    if (type == unit->types.ref)
        return unit_assembly(unit, type, "", "=r,0", false, &native, 1);
    LLVMValueRef vector = LLVMConstNull(type);
    for (unsigned i = 0; i < LLVMGetVectorSize(type); i++) {
        LLVMValueRef index = unit_i32(unit, i);
        LLVMValueRef lane = LLVMBuildExtractElement(unit->builder, native, index, "");
        vector = LLVMBuildInsertElement(unit->builder, vector,
                                        to_managed(unit, lane, unit->types.ref), index, "");
    }
    return vector;
}

static LLVMValueRef operand_as_word(Unit *unit, LLVMValueRef call, unsigned index)
{
    return LLVMBuildPtrToInt(unit->builder, LLVMGetOperand(call, index), unit->types.word, "");
}

static LLVMValueRef expand_marker(Unit *unit, LLVMValueRef call, Marker marker)
{
    LLVMBuilderRef builder = unit->builder;
    if (marker == MARKER_TO_NATIVE)
        return LLVMBuildAddrSpaceCast(builder, LLVMGetOperand(call, 0), unit->types.ptr, "");
    if (marker == MARKER_PTR_DIFF) {
        LLVMValueRef left = operand_as_word(unit, call, 0);
        return LLVMBuildSub(builder, left, operand_as_word(unit, call, 1), "");
    }
    g_assert(marker == MARKER_EXCHANGE_IF);
    LLVMValueRef pair = LLVMBuildAtomicCmpXchg(
        builder, LLVMGetOperand(call, 0), LLVMGetOperand(call, 1), LLVMGetOperand(call, 2),
        LLVMAtomicOrderingSequentiallyConsistent, LLVMAtomicOrderingSequentiallyConsistent, false);
    return LLVMBuildExtractValue(builder, pair, 0, "");
}

/* Where LLVM knows that a value is never used, it leaves any bits. The collector would use them. */
static void define_operands(LLVMValueRef inst)
{
    for (int i = LLVMGetNumOperands(inst); i-- > 0;) {
        LLVMValueRef operand = LLVMGetOperand(inst, i);
        if (LLVMIsUndef(operand) && rewrite_is_managed(LLVMTypeOf(operand)))
            LLVMSetOperand(inst, i, LLVMConstNull(LLVMTypeOf(operand)));
    }
}

/* x86 allows any alignment, but LLVM would call a library for one that it has found to be less. */
static void align_atomic(LLVMValueRef inst)
{
    enum { WIDEST_ATOMIC_BYTES = 8 };
    if ((LLVMIsALoadInst(inst) || LLVMIsAStoreInst(inst)) &&
        LLVMGetOrdering(inst) != LLVMAtomicOrderingNotAtomic)
        LLVMSetAlignment(inst, WIDEST_ATOMIC_BYTES);
}

static bool needs_lowering(LLVMValueRef inst)
{
    define_operands(inst);
    align_atomic(inst);
    return runtime_marker_called(inst) != MARKER_NONE ||
           (LLVMIsAAddrSpaceCastInst(inst) && rewrite_is_managed(LLVMTypeOf(inst)));
}

void lower_pointers(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) insts = rewrite_collect(function, needs_lowering);
    for (uint32_t i = 0; i < insts->len; i++) {
        LLVMValueRef inst = insts->pdata[i];
        Marker marker = runtime_marker_called(inst);
        rewrite_build_before(unit, inst);
        rewrite_replace(inst, marker == MARKER_NONE
                                  ? to_managed(unit, LLVMGetOperand(inst, 0), LLVMTypeOf(inst))
                                  : expand_marker(unit, inst, marker));
    }
}
