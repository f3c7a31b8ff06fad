#include "backend/lower/rewrite.h"

#include "backend/llvm/runtime.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>
#include <string.h>

GPtrArray *rewrite_collect(LLVMValueRef function, bool (*wanted)(LLVMValueRef inst))
{
    GPtrArray *found = g_ptr_array_new();
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
             inst = LLVMGetNextInstruction(inst)) {
            if (wanted(inst))
                g_ptr_array_add(found, inst);
        }
    }
    return found;
}

bool rewrite_is_safepoint(LLVMValueRef inst)
{
    return (LLVMIsACallInst(inst) || LLVMIsAInvokeInst(inst)) && !unit_is_leaf(inst);
}

bool rewrite_is_allocation(LLVMValueRef inst)
{
    Marker marker = runtime_marker_called(inst);
    return marker == MARKER_NEW || marker == MARKER_NEW_LARGE;
}

bool rewrite_calls_intrinsic(LLVMValueRef value, const char *name)
{
    return LLVMIsAIntrinsicInst(value) && LLVMGetIntrinsicID(LLVMGetCalledValue(value)) ==
                                              LLVMLookupIntrinsicID(name, strlen(name));
}

bool rewrite_is_managed(LLVMTypeRef type)
{
    if (LLVMGetTypeKind(type) == LLVMVectorTypeKind)
        type = LLVMGetElementType(type);
    return LLVMGetTypeKind(type) == LLVMPointerTypeKind &&
           LLVMGetPointerAddressSpace(type) == MANAGED_ADDRESS_SPACE;
}

LLVMValueRef rewrite_base_of(LLVMValueRef address)
{
    while (LLVMIsAGetElementPtrInst(address) || LLVMIsAAddrSpaceCastInst(address))
        address = LLVMGetOperand(address, 0);
    return address;
}

bool rewrite_constant_step(const Unit *unit, LLVMValueRef address, int64_t *step)
{
    if (!LLVMIsAGetElementPtrInst(address) || LLVMGetNumOperands(address) != 2 ||
        !LLVMIsAConstantInt(LLVMGetOperand(address, 1)))
        return false;
    uint64_t scale = LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->module),
                                       LLVMGetGEPSourceElementType(address));
    *step = (int64_t)((uint64_t)LLVMConstIntGetSExtValue(LLVMGetOperand(address, 1)) * scale);
    return true;
}

void rewrite_build_before(Unit *unit, LLVMValueRef inst)
{
    LLVMPositionBuilderBefore(unit->builder, inst);
    LLVMSetCurrentDebugLocation2(unit->builder, LLVMInstructionGetDebugLoc(inst));
}

void rewrite_replace(LLVMValueRef inst, LLVMValueRef replacement)
{
    LLVMReplaceAllUsesWith(inst, replacement);
    LLVMInstructionEraseFromParent(inst);
}

LLVMBasicBlockRef rewrite_block_before(Unit *unit, LLVMBasicBlockRef next)
{
    return LLVMInsertBasicBlockInContext(unit->context, next, "");
}

LLVMBasicBlockRef rewrite_cold_block(Unit *unit, LLVMBasicBlockRef any)
{
    return LLVMAppendBasicBlockInContext(unit->context, LLVMGetBasicBlockParent(any), "");
}

LLVMValueRef rewrite_call_rarely(Unit *unit, LLVMValueRef entry, LLVMValueRef *args)
{
    LLVMValueRef call = unit_call(unit, entry, args);
    if (unit->word_bytes == 8)
        LLVMSetInstructionCallConv(call, LLVMPreserveMostCallConv);
    return call;
}

/* Unlike LLVM's own replacement, this leaves the phis of the block's successors as they are. */
static void redirect_predecessors(LLVMBasicBlockRef from, LLVMBasicBlockRef to)
{
    for (LLVMUseRef use; (use = LLVMGetFirstUse(LLVMBasicBlockAsValue(from)));) {
        LLVMValueRef branch = LLVMGetUser(use);
        for (unsigned i = LLVMGetNumSuccessors(branch); i-- > 0;) {
            if (LLVMGetSuccessor(branch, i) == from)
                LLVMSetSuccessor(branch, i, to);
        }
    }
}

/* The C API cannot change the block that a phi names, so it is the head that moves. */
void rewrite_split_before(Unit *unit, LLVMValueRef inst)
{
    LLVMBasicBlockRef tail = LLVMGetInstructionParent(inst);
    LLVMBasicBlockRef head = rewrite_block_before(unit, tail);
    redirect_predecessors(tail, head);
    LLVMPositionBuilderAtEnd(unit->builder, head);
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    for (LLVMValueRef moved; (moved = LLVMGetFirstInstruction(tail)) != inst;) {
        LLVMInstructionRemoveFromParent(moved);
        LLVMInsertIntoBuilder(unit->builder, moved);
    }
    LLVMSetCurrentDebugLocation2(unit->builder, LLVMInstructionGetDebugLoc(inst));
}

typedef struct Visit {
    LLVMBasicBlockRef block;
    unsigned unseen_successors;
} Visit;

static void push_visit(BlockOrder *order, GArray *stack, LLVMBasicBlockRef block)
{
    if (!g_hash_table_insert(order->numbers, block, NULL))
        return;
    Visit visit = {block, LLVMGetNumSuccessors(LLVMGetBasicBlockTerminator(block))};
    g_array_append_val(stack, visit);
}

BlockOrder rewrite_order_create(LLVMValueRef function)
{
    BlockOrder order = {g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    g_autoptr(GPtrArray) postorder = g_ptr_array_new();
    g_autoptr(GArray) stack = g_array_new(false, false, sizeof(Visit));
    push_visit(&order, stack, LLVMGetEntryBasicBlock(function));
    while (stack->len > 0) {
        Visit *top = &g_array_index(stack, Visit, stack->len - 1);
        if (top->unseen_successors > 0) {
            LLVMValueRef exit = LLVMGetBasicBlockTerminator(top->block);
            push_visit(&order, stack, LLVMGetSuccessor(exit, --top->unseen_successors));
        } else {
            g_ptr_array_add(postorder, top->block);
            g_array_set_size(stack, stack->len - 1);
        }
    }
    for (uint32_t i = postorder->len; i-- > 0;) {
        g_ptr_array_add(order.blocks, postorder->pdata[i]);
        g_hash_table_insert(order.numbers, postorder->pdata[i],
                            GUINT_TO_POINTER(order.blocks->len));
    }
    return order;
}

void rewrite_order_destroy(BlockOrder *order)
{
    g_ptr_array_unref(order->blocks);
    g_hash_table_destroy(order->numbers);
}

uint32_t rewrite_order_index(const BlockOrder *order, LLVMBasicBlockRef block)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(order->numbers, block)) - 1;
}
