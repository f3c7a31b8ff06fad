/* The bump allocator of kiln/fast_paths.h, in place of the calls that stood for it. */
#include "backend/llvm/runtime.h"
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"
#include "kiln/abi.h"

typedef struct Request {
    LLVMValueRef type_id, length, bytes;
} Request;

/* Removes the stores that showed the header to the optimiser. */
static void erase_header_stores(const Unit *unit, LLVMValueRef address, bool through_fields)
{
    for (LLVMUseRef use = LLVMGetFirstUse(address), next; use; use = next) {
        next = LLVMGetNextUse(use);
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAStoreInst(user) && unit_get_metadata(unit, user, METADATA_HEADER))
            LLVMInstructionEraseFromParent(user);
        else if (through_fields && LLVMIsAGetElementPtrInst(user))
            erase_header_stores(unit, user, false);
    }
}

/* Ends the current block with a branch to `slow`, or on to `done` with the object. */
static LLVMValueRef build_bump(Unit *unit, const Request *request, LLVMBasicBlockRef slow,
                               LLVMBasicBlockRef done)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef word = unit->types.word;
    LLVMValueRef allocator = runtime_thread_variable(unit, "kiln_allocator");
    LLVMValueRef start = LLVMBuildLoad2(builder, word, allocator, "");
    LLVMValueRef limit =
        LLVMBuildLoad2(builder, word, unit_field(unit, allocator, unit->word_bytes), "");
    /* In 64 bits the sum cannot wrap. */
    LLVMValueRef end = LLVMBuildAdd(builder, LLVMBuildZExt(builder, start, unit->types.i64, ""),
                                    request->bytes, "");
    LLVMValueRef full = LLVMBuildICmp(builder, LLVMIntUGT, end,
                                      LLVMBuildZExt(builder, limit, unit->types.i64, ""), "");
    LLVMBasicBlockRef fits = rewrite_block_before(unit, done);
    unit_branch_rarely(unit, full, true, slow, fits);

    LLVMPositionBuilderAtEnd(builder, fits);
    LLVMBuildStore(builder, LLVMBuildTrunc(builder, end, word, ""), allocator);
    if (KILN_HEADER_BIAS(unit->word_bytes) != 0)
        start =
            LLVMBuildAdd(builder, start, unit_word(unit, KILN_HEADER_BIAS(unit->word_bytes)), "");
    LLVMValueRef object = LLVMBuildIntToPtr(builder, start, unit->types.ref, "");
    LLVMBuildStore(builder, request->type_id, object);
    if (!LLVMIsNull(request->length))
        LLVMBuildStore(builder, request->length,
                       unit_field(unit, object, KILN_LENGTH_OFFSET(unit->word_bytes)));
    LLVMBuildBr(builder, done);
    return object;
}

/* Makes a block between the invoke and its successor. The invoke's own block is left empty. */
static LLVMBasicBlockRef detach_invoke(Unit *unit, LLVMValueRef invoke, LLVMValueRef *result)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef block = LLVMGetInstructionParent(invoke);
    LLVMBasicBlockRef normal = LLVMGetNormalDest(invoke);
    LLVMBasicBlockRef join = rewrite_block_before(unit, block);
    LLVMPositionBuilderAtEnd(builder, join);
    *result = LLVMBuildPhi(builder, unit->types.ref, "");
    LLVMBuildBr(builder, normal);
    rewrite_replace(invoke, *result);
    /* Replacing a block, which nothing names yet, renames it in the phis of its successors. */
    LLVMPositionBuilderAtEnd(builder, block);
    LLVMValueRef edge = LLVMBuildBr(builder, normal);
    LLVMReplaceAllUsesWith(LLVMBasicBlockAsValue(block), LLVMBasicBlockAsValue(join));
    LLVMInstructionEraseFromParent(edge);
    return join;
}

static void expand(Unit *unit, LLVMValueRef call)
{
    LLVMBuilderRef builder = unit->builder;
    Request request = {LLVMGetOperand(call, 0), LLVMGetOperand(call, 1), LLVMGetOperand(call, 2)};
    LLVMValueRef args[] = {request.type_id, request.length};
    LLVMValueRef entry = runtime_entry(unit, ENTRY_NEW);
    LLVMBasicBlockRef slow = LLVMGetInstructionParent(call);
    LLVMBasicBlockRef done = slow;
    LLVMValueRef result = NULL;
    LLVMValueRef objects[2];
    erase_header_stores(unit, call, true);
    rewrite_split_before(unit, call);
    LLVMBasicBlockRef head = LLVMGetInsertBlock(builder);
    if (LLVMIsAInvokeInst(call)) {
        LLVMBasicBlockRef pad = LLVMGetUnwindDest(call);
        done = detach_invoke(unit, call, &result);
        objects[0] =
            LLVMBuildInvoke2(builder, LLVMGlobalGetValueType(entry), entry, args, 2, done, pad, "");
    } else {
        slow = rewrite_cold_block(unit, done);
        LLVMPositionBuilderAtEnd(builder, slow);
        objects[0] = rewrite_call_rarely(unit, entry, args);
        LLVMBuildBr(builder, done);
        LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, call);
        result = LLVMBuildPhi(builder, unit->types.ref, "");
        rewrite_replace(call, result);
    }
    LLVMPositionBuilderAtEnd(builder, head);
    objects[1] = build_bump(unit, &request, slow, done);
    LLVMAddIncoming(result, objects, (LLVMBasicBlockRef[]){slow, LLVMGetInsertBlock(builder)}, 2);
}

void lower_allocations(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GPtrArray) calls = rewrite_collect(function, rewrite_is_allocation);
    for (uint32_t i = 0; i < calls->len; i++)
        expand(unit, calls->pdata[i]);
}
