/* Better x86 for two forms that the optimiser likes. Neither changes what the code does. */
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

static bool is_saturation(LLVMValueRef inst)
{
    return rewrite_calls_intrinsic(inst, "llvm.fptosi.sat") &&
           LLVMGetTypeKind(LLVMTypeOf(inst)) == LLVMIntegerTypeKind;
}

/* The processor's conversion gives the least integer for all that is out of range. A branch on that
 * is quicker than clamping first. */
static void branch_to_saturation(Unit *unit, LLVMValueRef call)
{
    static const char *const conversions[2][2] = {
        {"llvm.x86.sse.cvttss2si", "llvm.x86.sse.cvttss2si64"},
        {"llvm.x86.sse2.cvttsd2si", "llvm.x86.sse2.cvttsd2si64"},
    };
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = LLVMTypeOf(call);
    if (type != unit->types.i32 && type != unit->types.word)
        return;
    LLVMValueRef real = LLVMGetOperand(call, 0);
    bool is_double = LLVMGetTypeKind(LLVMTypeOf(real)) == LLVMDoubleTypeKind;
    LLVMValueRef convert =
        unit_intrinsic(unit, conversions[is_double][type != unit->types.i32], NULL, 0);
    LLVMBasicBlockRef done = LLVMGetInstructionParent(call);
    rewrite_split_before(unit, call);
    LLVMBasicBlockRef from[] = {LLVMGetInsertBlock(builder), rewrite_cold_block(unit, done)};
    LLVMValueRef vector = LLVMBuildInsertElement(
        builder, LLVMGetPoison(LLVMTypeOf(LLVMGetParam(convert, 0))), real, unit_i32(unit, 0), "");
    LLVMValueRef results[2] = {unit_call(unit, convert, &vector)};
    LLVMValueRef least = LLVMConstInt(type, UINT64_C(1) << (LLVMGetIntTypeWidth(type) - 1), false);
    unit_branch_rarely(unit, LLVMBuildICmp(builder, LLVMIntEQ, results[0], least, ""), true,
                       from[1], done);
    LLVMPositionBuilderAtEnd(builder, from[1]);
    results[1] = unit_call(unit, LLVMGetCalledValue(call), &real);
    LLVMBuildBr(builder, done);
    LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, call);
    LLVMValueRef result = LLVMBuildPhi(builder, type, "");
    LLVMAddIncoming(result, results, from, 2);
    rewrite_replace(call, result);
}

static bool only_throws(LLVMBasicBlockRef block)
{
    LLVMValueRef first = LLVMGetFirstInstruction(block);
    return rewrite_is_safepoint(first) && unit_has_flag(first, "noreturn");
}

static bool is_check(LLVMValueRef inst)
{
    return LLVMIsABranchInst(inst) && LLVMIsConditional(inst) &&
           only_throws(LLVMGetSuccessor(inst, 0)) != only_throws(LLVMGetSuccessor(inst, 1));
}

static LLVMValueRef thawed(LLVMValueRef value)
{
    return LLVMIsAFreezeInst(value) ? LLVMGetOperand(value, 0) : value;
}

/* Whether the condition has the value `decisive` as soon as either of two others has it. */
static bool read_either(LLVMValueRef condition, bool decisive, LLVMValueRef *parts)
{
    if (!LLVMIsAInstruction(condition))
        return false;
    LLVMOpcode opcode = LLVMGetInstructionOpcode(condition);
    if (opcode != LLVMSelect && opcode != (decisive ? LLVMOr : LLVMAnd))
        return false;
    parts[0] = LLVMGetOperand(condition, 0);
    parts[1] = LLVMGetOperand(condition, opcode == LLVMSelect && decisive ? 2 : 1);
    if (opcode != LLVMSelect)
        return true;
    LLVMValueRef early = LLVMIsAConstantInt(LLVMGetOperand(condition, decisive ? 1 : 2));
    return early && LLVMConstIntGetZExtValue(early) == decisive;
}

/* Checks that share a block get merged into one condition. As branches they cost less, and a null
 * check perhaps nothing. */
static void separate_checks(Unit *unit, LLVMValueRef branch)
{
    bool fails_if = only_throws(LLVMGetSuccessor(branch, 0));
    LLVMValueRef parts[2];
    while (read_either(thawed(LLVMGetCondition(branch)), fails_if, parts)) {
        rewrite_split_before(unit, branch);
        LLVMValueRef earlier = unit_branch_rarely(unit, thawed(parts[0]), fails_if,
                                                  LLVMGetSuccessor(branch, !fails_if),
                                                  LLVMGetInstructionParent(branch));
        LLVMSetCondition(branch, thawed(parts[1]));
        separate_checks(unit, earlier);
    }
}

void lower_tuning(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) saturations = rewrite_collect(function, is_saturation);
    for (uint32_t i = 0; i < saturations->len; i++)
        branch_to_saturation(unit, saturations->pdata[i]);
    g_autoptr(GPtrArray) checks = rewrite_collect(function, is_check);
    for (uint32_t i = 0; i < checks->len; i++)
        separate_checks(unit, checks->pdata[i]);
}
