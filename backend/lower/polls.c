/* Safepoint polls, so that no thread keeps a collection waiting: on the edges that close loops,
 * and at the entry of a function that may recurse. Any earlier, they would stop the vectoriser. */
#include "backend/llvm/locations.h"
#include "backend/llvm/runtime.h"
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

enum { LONGEST_STEP_CHAIN = 8, LONGEST_ADDRESS_CHAIN = 5 };

typedef struct Loop {
    LLVMBasicBlockRef header, latch;
    GHashTable *spine;
} Loop;

/* The phi of the loop's header to which the value adds constants, or NULL. */
static LLVMValueRef stepped_phi(const Loop *loop, LLVMValueRef value)
{
    for (int i = 0; i < LONGEST_STEP_CHAIN && LLVMIsAInstruction(value); i++) {
        LLVMOpcode opcode = LLVMGetInstructionOpcode(value);
        if (opcode == LLVMPHI)
            return LLVMGetInstructionParent(value) == loop->header ? value : NULL;
        bool steps = (opcode == LLVMAdd || opcode == LLVMGetElementPtr) &&
                     LLVMIsAConstantInt(LLVMGetOperand(value, 1));
        if (!steps && opcode != LLVMTrunc)
            return NULL;
        value = LLVMGetOperand(value, 0);
    }
    return NULL;
}

/* The blocks of an innermost loop that no turn can pass by. */
static GHashTable *find_spine(const BlockOrder *order, uint32_t header, uint32_t latch)
{
    /* For each block that leads to the latch, the farthest such block that it goes on to. */
    uint32_t *reach = g_new0(uint32_t, latch - header + 1);
    reach[latch - header] = latch + 1;
    for (uint32_t i = latch; i-- > header;) {
        LLVMValueRef exit = LLVMGetBasicBlockTerminator(order->blocks->pdata[i]);
        for (unsigned edge = LLVMGetNumSuccessors(exit); edge-- > 0;) {
            uint32_t target = rewrite_order_index(order, LLVMGetSuccessor(exit, edge));
            if (target > i && target <= latch && reach[target - header])
                reach[i - header] = MAX(reach[i - header], target);
        }
    }
    GHashTable *spine = g_hash_table_new(NULL, NULL);
    for (uint32_t i = header, farthest = header; i <= latch; i++) {
        if (i == farthest)
            g_hash_table_add(spine, order->blocks->pdata[i]);
        farthest = MAX(farthest, reach[i - header]);
    }
    g_free(reach);
    return spine;
}

/* An index that reaches memory in every turn cannot go on stepping for long. */
static bool indexes_memory(const Loop *loop, LLVMValueRef value, int depth)
{
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMOpcode opcode = LLVMGetInstructionOpcode(user);
        bool accesses =
            opcode == LLVMLoad || (opcode == LLVMStore && LLVMGetOperand(user, 1) == value);
        if (accesses && g_hash_table_contains(loop->spine, LLVMGetInstructionParent(user)))
            return true;
        bool scales = opcode == LLVMShl || opcode == LLVMMul || opcode == LLVMAdd ||
                      opcode == LLVMZExt || opcode == LLVMSExt || opcode == LLVMGetElementPtr;
        if (scales && depth > 0 && indexes_memory(loop, user, depth - 1))
            return true;
    }
    return false;
}

static bool is_counter(const Loop *loop, LLVMValueRef value)
{
    LLVMValueRef phi = stepped_phi(loop, value);
    if (!phi || !indexes_memory(loop, phi, LONGEST_ADDRESS_CHAIN))
        return false;
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        LLVMValueRef next = LLVMGetIncomingValue(phi, i);
        if (LLVMGetIncomingBlock(phi, i) == loop->latch)
            return next != phi && stepped_phi(loop, next) == phi;
    }
    return false;
}

static bool counts_through_memory(const BlockOrder *order, uint32_t header, uint32_t latch)
{
    LLVMValueRef exit = LLVMGetBasicBlockTerminator(order->blocks->pdata[latch]);
    if (!LLVMIsABranchInst(exit) || !LLVMIsConditional(exit))
        return false;
    LLVMValueRef test = LLVMIsAICmpInst(LLVMGetCondition(exit));
    if (!test)
        return false;
    g_autoptr(GHashTable) spine = find_spine(order, header, latch);
    Loop loop = {order->blocks->pdata[header], order->blocks->pdata[latch], spine};
    return is_counter(&loop, LLVMGetOperand(test, 0)) || is_counter(&loop, LLVMGetOperand(test, 1));
}

/* The allocator polls whenever its chunk runs out. */
static bool allocates(LLVMBasicBlockRef block)
{
    for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
         inst = LLVMGetNextInstruction(inst)) {
        if (rewrite_is_allocation(inst))
            return true;
    }
    return false;
}

/* In reverse postorder, a loop lies between its header and its latch. */
static GPtrArray *find_latches(LLVMValueRef function)
{
    GPtrArray *latches = g_ptr_array_new();
    BlockOrder order = rewrite_order_create(function);
    uint32_t after_last_latch = 0;
    for (uint32_t i = 0; i < order.blocks->len; i++) {
        LLVMValueRef exit = LLVMGetBasicBlockTerminator(order.blocks->pdata[i]);
        bool needs_poll = false;
        for (unsigned edge = LLVMGetNumSuccessors(exit); edge-- > 0;) {
            LLVMBasicBlockRef header = LLVMGetSuccessor(exit, edge);
            uint32_t start = rewrite_order_index(&order, header);
            if (start > i)
                continue;
            bool innermost = after_last_latch <= start;
            after_last_latch = i + 1;
            needs_poll |=
                !(innermost && counts_through_memory(&order, start, i)) && !allocates(header);
        }
        if (needs_poll)
            g_ptr_array_add(latches, order.blocks->pdata[i]);
    }
    rewrite_order_destroy(&order);
    return latches;
}

static void insert_poll(Unit *unit, LLVMValueRef before)
{
    LLVMBasicBlockRef rest = LLVMGetInstructionParent(before);
    LLVMBasicBlockRef stop = rewrite_cold_block(unit, rest);
    rewrite_split_before(unit, before);
    LLVMValueRef requested = LLVMBuildLoad2(unit->builder, unit->types.i32,
                                            runtime_variable(unit, "kiln_stop_requested"), "");
    LLVMSetVolatile(requested, true);
    unit_branch_rarely(unit, LLVMBuildIsNotNull(unit->builder, requested, ""), true, stop, rest);
    LLVMPositionBuilderAtEnd(unit->builder, stop);
    rewrite_call_rarely(unit, runtime_entry(unit, ENTRY_SAFEPOINT), NULL);
    LLVMBuildBr(unit->builder, rest);
}

/* Before the test that ends the block, which then stays with its branch. */
static LLVMValueRef place_at_end(LLVMBasicBlockRef block)
{
    LLVMValueRef exit = LLVMGetBasicBlockTerminator(block);
    LLVMValueRef previous = LLVMGetPreviousInstruction(exit);
    return previous && LLVMIsACmpInst(previous) ? previous : exit;
}

/* Also before the stores of overflowing parameters, which wait in variables that are not roots. */
static LLVMValueRef place_before_calls(LLVMBasicBlockRef block)
{
    for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
         inst = LLVMGetNextInstruction(inst)) {
        if (rewrite_is_safepoint(inst) || (LLVMIsAStoreInst(inst) && LLVMGetVolatile(inst)))
            return inst;
    }
    return place_at_end(block);
}

static bool is_landing_pad(LLVMBasicBlockRef block)
{
    LLVMValueRef first = LLVMGetFirstInstruction(block);
    while (LLVMIsAPHINode(first))
        first = LLVMGetNextInstruction(first);
    return LLVMIsALandingPadInst(first) != NULL;
}

/* A caught exception waits in a variable that is not a root. The throw has stood for the poll. */
static void poll_in_latch(Unit *unit, LLVMBasicBlockRef latch)
{
    if (is_landing_pad(latch))
        return;
    bool ends_with_call = LLVMIsAInvokeInst(LLVMGetBasicBlockTerminator(latch)) != NULL;
    insert_poll(unit, ends_with_call ? place_before_calls(latch) : place_at_end(latch));
}

/* The call graph cannot tell where an indirect call leads. It marks one function of a cycle, which
 * LLVM may then inline into another, and a cycle of tail calls can go on for ever. */
static bool may_close_cycle(LLVMValueRef call, LLVMValueRef function)
{
    LLVMValueRef callee = LLVMGetCalledValue(call);
    return !LLVMIsAConstant(callee) || callee == function ||
           (LLVMIsACallInst(call) && LLVMGetTailCallKind(call) == LLVMTailCallKindMustTail);
}

static bool may_recurse(LLVMValueRef function)
{
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
             inst = LLVMGetNextInstruction(inst)) {
            if (rewrite_is_safepoint(inst) && may_close_cycle(inst, function))
                return true;
        }
    }
    return false;
}

void lower_polls(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) latches = find_latches(function);
    for (uint32_t i = 0; i < latches->len; i++)
        poll_in_latch(unit, latches->pdata[i]);
    const IrFunc *func = locations_func_of(unit->locations, function);
    if (plan_placement(unit->plan, &func->symbol)->recursive || may_recurse(function))
        insert_poll(unit, place_before_calls(LLVMGetEntryBasicBlock(function)));
}
