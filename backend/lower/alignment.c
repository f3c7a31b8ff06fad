/* Frames are never realigned, yet the optimiser may turn a slot into a wide vector, and then takes
 * it to be aligned as one. An aligned move would fault. */
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

static bool is_over_aligned(LLVMValueRef inst)
{
    return (LLVMIsAAllocaInst(inst) || LLVMIsALoadInst(inst) || LLVMIsAStoreInst(inst)) &&
           LLVMGetAlignment(inst) > STACK_ALIGNMENT;
}

static void limit_argument_alignments(Unit *unit, LLVMValueRef call)
{
    static const char name[] = "align";
    unsigned kind = LLVMGetEnumAttributeKindForName(name, sizeof name - 1);
    for (unsigned index = 1; index <= LLVMGetNumArgOperands(call); index++) {
        LLVMAttributeRef alignment = LLVMGetCallSiteEnumAttribute(call, index, kind);
        if (alignment && LLVMGetEnumAttributeValue(alignment) > STACK_ALIGNMENT)
            unit_add_attribute(unit, call, index, name, STACK_ALIGNMENT);
    }
}

static bool is_intrinsic_call(LLVMValueRef inst)
{
    return LLVMIsAIntrinsicInst(inst) != NULL;
}

void lower_alignments(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) accesses = rewrite_collect(function, is_over_aligned);
    for (uint32_t i = 0; i < accesses->len; i++)
        LLVMSetAlignment(accesses->pdata[i], STACK_ALIGNMENT);
    g_autoptr(GPtrArray) calls = rewrite_collect(function, is_intrinsic_call);
    for (uint32_t i = 0; i < calls->len; i++)
        limit_argument_alignments(unit, calls->pdata[i]);
}
