/* Integer division by a variable, done with doubles. The integer divider takes one division at a
 * time and has no vector form; the floating-point one overlaps them. Its result comes later, so it
 * is used only in short loops whose next division does not wait for this one.
 *
 * The truncated quotient is exact while both operands are below 2^52. */
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

enum { EXACT_BITS = 52, MOST_FOLLOWED_USES = 200, INSTS_PER_DIVISION = 50 };

static bool is_division_by_variable(LLVMValueRef inst)
{
    LLVMOpcode opcode = LLVMGetInstructionOpcode(inst);
    if (opcode != LLVMSDiv && opcode != LLVMUDiv && opcode != LLVMSRem && opcode != LLVMURem)
        return false;
    LLVMTypeRef type = LLVMTypeOf(inst);
    return LLVMGetTypeKind(type) == LLVMIntegerTypeKind &&
           !LLVMIsConstant(LLVMGetOperand(inst, 1)) &&
           (LLVMGetIntTypeWidth(type) == 32 || LLVMGetIntTypeWidth(type) == 64);
}

/* Also true if that cannot be told quickly. A result that is stored may be loaded again. */
static bool may_feed_itself(LLVMValueRef division)
{
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    g_ptr_array_add(reached, division);
    for (uint32_t i = 0; i < reached->len; i++) {
        for (LLVMUseRef use = LLVMGetFirstUse(reached->pdata[i]); use; use = LLVMGetNextUse(use)) {
            LLVMValueRef user = LLVMGetUser(use);
            if (user == division || reached->len == MOST_FOLLOWED_USES ||
                (LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) == division))
                return true;
            if (!g_ptr_array_find(reached, user, NULL))
                g_ptr_array_add(reached, user);
        }
    }
    return false;
}

static LLVMValueRef build_with_doubles(Unit *unit, LLVMValueRef division, bool is_signed)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef real = LLVMDoubleTypeInContext(unit->context);
    LLVMValueRef dividend = LLVMGetOperand(division, 0);
    LLVMValueRef divisor = LLVMGetOperand(division, 1);
    LLVMOpcode to_real = is_signed ? LLVMSIToFP : LLVMUIToFP;
    LLVMValueRef exact = LLVMBuildFDiv(builder, LLVMBuildCast(builder, to_real, dividend, real, ""),
                                       LLVMBuildCast(builder, to_real, divisor, real, ""), "");
    LLVMValueRef quotient = LLVMBuildCast(builder, is_signed ? LLVMFPToSI : LLVMFPToUI, exact,
                                          LLVMTypeOf(division), "");
    LLVMOpcode opcode = LLVMGetInstructionOpcode(division);
    if (opcode == LLVMSDiv || opcode == LLVMUDiv)
        return quotient;
    return LLVMBuildSub(builder, dividend, LLVMBuildMul(builder, quotient, divisor, ""), "");
}

static void replace_narrow(Unit *unit, LLVMValueRef division)
{
    LLVMOpcode opcode = LLVMGetInstructionOpcode(division);
    rewrite_build_before(unit, division);
    rewrite_replace(division,
                    build_with_doubles(unit, division, opcode == LLVMSDiv || opcode == LLVMSRem));
}

/* Operands that are negative or large keep the integer division. */
static void replace_wide(Unit *unit, LLVMValueRef division)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef done = LLVMGetInstructionParent(division);
    LLVMBasicBlockRef from[] = {rewrite_block_before(unit, done), rewrite_block_before(unit, done)};
    rewrite_split_before(unit, division);
    LLVMValueRef operands[] = {LLVMGetOperand(division, 0), LLVMGetOperand(division, 1)};
    LLVMValueRef is_small =
        LLVMBuildICmp(builder, LLVMIntULT, LLVMBuildOr(builder, operands[0], operands[1], ""),
                      LLVMConstInt(unit->types.i64, UINT64_C(1) << EXACT_BITS, false), "");
    LLVMBuildCondBr(builder, is_small, from[0], from[1]);
    LLVMValueRef results[2];
    LLVMPositionBuilderAtEnd(builder, from[0]);
    results[0] = build_with_doubles(unit, division, true);
    LLVMBuildBr(builder, done);
    LLVMPositionBuilderAtEnd(builder, from[1]);
    results[1] =
        LLVMBuildBinOp(builder, LLVMGetInstructionOpcode(division), operands[0], operands[1], "");
    LLVMBuildBr(builder, done);
    LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, division);
    LLVMValueRef result = LLVMBuildPhi(builder, unit->types.i64, "");
    LLVMAddIncoming(result, results, from, 2);
    rewrite_replace(division, result);
}

typedef struct Work {
    uint32_t insts, divisions;
} Work;

/* The work in the blocks before each, and then in all. */
static Work *sum_work(const BlockOrder *order)
{
    Work *sums = g_new0(Work, order->blocks->len + 1);
    for (uint32_t i = 0; i < order->blocks->len; i++) {
        sums[i + 1] = sums[i];
        for (LLVMValueRef inst = LLVMGetFirstInstruction(order->blocks->pdata[i]); inst;
             inst = LLVMGetNextInstruction(inst)) {
            sums[i + 1].insts++;
            sums[i + 1].divisions += is_division_by_variable(inst);
        }
    }
    return sums;
}

/* The blocks of the loops that do little but divide. In reverse postorder, a loop lies between its
 * header and its latch. */
static GHashTable *find_dividing_loops(LLVMValueRef function)
{
    GHashTable *blocks = g_hash_table_new(NULL, NULL);
    BlockOrder order = rewrite_order_create(function);
    g_autofree Work *sums = sum_work(&order);
    uint32_t first_header = UINT32_MAX;
    for (uint32_t i = order.blocks->len; i-- > 0;) {
        LLVMValueRef exit = LLVMGetBasicBlockTerminator(order.blocks->pdata[i]);
        for (unsigned edge = LLVMGetNumSuccessors(exit); edge-- > 0;) {
            uint32_t header = rewrite_order_index(&order, LLVMGetSuccessor(exit, edge));
            if (header <= i &&
                sums[i + 1].insts - sums[header].insts <=
                    INSTS_PER_DIVISION * (sums[i + 1].divisions - sums[header].divisions))
                first_header = MIN(first_header, header);
        }
        if (first_header <= i)
            g_hash_table_add(blocks, order.blocks->pdata[i]);
    }
    rewrite_order_destroy(&order);
    return blocks;
}

static void replace_in(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) divisions = rewrite_collect(function, is_division_by_variable);
    if (divisions->len == 0)
        return;
    g_autoptr(GHashTable) in_loops = find_dividing_loops(function);
    for (uint32_t i = 0; i < divisions->len; i++) {
        LLVMValueRef division = divisions->pdata[i];
        if (!g_hash_table_contains(in_loops, LLVMGetInstructionParent(division)) ||
            may_feed_itself(division))
            continue;
        if (LLVMTypeOf(division) == unit->types.i32)
            replace_narrow(unit, division);
        else
            replace_wide(unit, division);
    }
}

void lower_divisions(Unit *unit)
{
    if (unit->word_bytes < sizeof(uint64_t))
        return;
    for (LLVMValueRef function = LLVMGetFirstFunction(unit->module); function;
         function = LLVMGetNextFunction(function)) {
        if (!LLVMIsDeclaration(function))
            replace_in(unit, function);
    }
}
