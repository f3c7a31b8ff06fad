/* The write barrier of kiln/fast_paths.h, after each store of a reference that may need it. */
#include "backend/llvm/runtime.h"
#include "backend/lower/lower.h"
#include "backend/lower/rewrite.h"

typedef struct Write {
    LLVMValueRef inst, address, value;
    LLVMValueRef mask; /* the lanes that are written; NULL for all */
    bool value_is_young;
} Write;

static bool read_write(LLVMValueRef inst, Write *write)
{
    *write = (Write){.inst = inst};
    LLVMOpcode opcode = LLVMGetInstructionOpcode(inst);
    if (opcode == LLVMAtomicRMW || runtime_marker_called(inst) == MARKER_EXCHANGE_IF) {
        write->address = LLVMGetOperand(inst, 0);
        write->value = LLVMGetOperand(inst, opcode == LLVMAtomicRMW ? 1 : 2);
    } else if (opcode == LLVMStore || rewrite_calls_intrinsic(inst, "llvm.masked.store") ||
               rewrite_calls_intrinsic(inst, "llvm.masked.scatter")) {
        write->value = LLVMGetOperand(inst, 0);
        write->address = LLVMGetOperand(inst, 1);
        if (opcode != LLVMStore)
            write->mask = LLVMGetOperand(inst, LLVMGetNumArgOperands(inst) - 1);
    }
    return write->value && rewrite_is_managed(LLVMTypeOf(write->value));
}

static bool is_outside_heap(LLVMValueRef address)
{
    LLVMValueRef base = rewrite_base_of(address);
    if (LLVMIsAConstant(address) || LLVMIsAAllocaInst(base))
        return true;
    /* A variable index from null may be any address. */
    return LLVMIsAConstant(base) && !LLVMIsNull(base);
}

/* The object that a safepoint leaves certainly young, or NULL. */
static LLVMValueRef young_result(LLVMValueRef safepoint)
{
    return runtime_marker_called(safepoint) == MARKER_NEW ? safepoint : NULL;
}

/* Another thread that sees the reference must see the object's fields too. */
static void publish(const Unit *unit, const Write *write)
{
    if (unit->program->uses_threads && LLVMIsAStoreInst(write->inst) &&
        LLVMTypeOf(write->value) == unit->types.ref &&
        !LLVMIsAAllocaInst(rewrite_base_of(write->address)))
        LLVMSetOrdering(write->inst, LLVMAtomicOrderingRelease);
}

/* `young` is the object allocated at the last safepoint. Returns that at the block's end. */
static LLVMValueRef scan_block(const Unit *unit, LLVMBasicBlockRef block, LLVMValueRef young,
                               GArray *writes)
{
    for (LLVMValueRef inst = LLVMGetFirstInstruction(block); inst;
         inst = LLVMGetNextInstruction(inst)) {
        Write write;
        if (rewrite_is_safepoint(inst)) {
            young = young_result(inst);
        } else if (read_write(inst, &write) && !is_outside_heap(write.value) &&
                   rewrite_base_of(write.address) != young) {
            publish(unit, &write);
            write.value_is_young = write.value == young;
            if (!is_outside_heap(write.address) &&
                !unit_get_metadata(unit, inst, METADATA_NO_BARRIER))
                g_array_append_val(writes, write);
        }
    }
    return young;
}

/* A predecessor that has not been scanned yet has no entry, and so no young object. */
static LLVMValueRef young_at_start(LLVMBasicBlockRef block, GHashTable *young_at_end)
{
    LLVMValueRef young = NULL;
    for (LLVMUseRef use = LLVMGetFirstUse(LLVMBasicBlockAsValue(block)); use;
         use = LLVMGetNextUse(use)) {
        LLVMValueRef arriving =
            g_hash_table_lookup(young_at_end, LLVMGetInstructionParent(LLVMGetUser(use)));
        if (!arriving || (young && young != arriving))
            return NULL;
        young = arriving;
    }
    return young;
}

static GArray *find_writes(const Unit *unit, LLVMValueRef function)
{
    GArray *writes = g_array_new(false, false, sizeof(Write));
    g_autoptr(GHashTable) young_at_end = g_hash_table_new(NULL, NULL);
    BlockOrder order = rewrite_order_create(function);
    for (uint32_t i = 0; i < order.blocks->len; i++) {
        LLVMBasicBlockRef block = order.blocks->pdata[i];
        LLVMValueRef young = scan_block(unit, block, young_at_start(block, young_at_end), writes);
        if (young)
            g_hash_table_insert(young_at_end, block, young);
    }
    rewrite_order_destroy(&order);
    return writes;
}

static LLVMValueRef is_in_range(Unit *unit, LLVMValueRef address, const char *range_name)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef range = runtime_variable(unit, range_name);
    LLVMValueRef start = LLVMBuildLoad2(builder, unit->types.word, range, "");
    LLVMValueRef distance = LLVMBuildSub(builder, address, start, "");
    LLVMValueRef bytes =
        LLVMBuildLoad2(builder, unit->types.word, unit_field(unit, range, unit->word_bytes), "");
    return LLVMBuildICmp(builder, LLVMIntULT, distance, bytes, "");
}

/* Ends the current block with the barrier. `value` is NULL if it is known to be watched. */
static void build_barrier(Unit *unit, LLVMValueRef slot, LLVMValueRef value, LLVMBasicBlockRef done)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMBasicBlockRef remember = rewrite_cold_block(unit, done);
    LLVMValueRef slot_is_young = is_in_range(unit, slot, "kiln_young");
    if (value) {
        LLVMBasicBlockRef old_slot = rewrite_block_before(unit, done);
        LLVMBuildCondBr(builder, slot_is_young, done, old_slot);
        LLVMPositionBuilderAtEnd(builder, old_slot);
        unit_branch_rarely(unit, is_in_range(unit, value, "kiln_watched"), true, remember, done);
    } else {
        unit_branch_rarely(unit, slot_is_young, false, remember, done);
    }
    LLVMPositionBuilderAtEnd(builder, remember);
    unit_call(unit, runtime_remember(unit), &slot);
    LLVMBuildBr(builder, done);
}

/* For code that should be small, or quick to compile. Moves the builder. */
static LLVMValueRef barrier_function(Unit *unit)
{
    static const char name[] = "kiln.barrier";
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    if (function)
        return function;
    LLVMTypeRef params[] = {unit->types.word, unit->types.word};
    function =
        LLVMAddFunction(unit->module, name, LLVMFunctionType(unit->types.none, params, 2, 0));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    unit_mark_leaf(unit, function);
    unit_add_flag(unit, function, "noredzone");
    LLVMBasicBlockRef done = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    LLVMPositionBuilderAtEnd(unit->builder, done);
    LLVMBuildRetVoid(unit->builder);
    LLVMPositionBuilderAtEnd(unit->builder, rewrite_block_before(unit, done));
    build_barrier(unit, LLVMGetParam(function, 0), LLVMGetParam(function, 1), done);
    return function;
}

static bool is_vector(LLVMValueRef value)
{
    return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMVectorTypeKind;
}

static LLVMValueRef lane_as_word(Unit *unit, LLVMValueRef pointers, unsigned lane)
{
    if (is_vector(pointers))
        pointers = LLVMBuildExtractElement(unit->builder, pointers, unit_i32(unit, lane), "");
    return LLVMBuildPtrToInt(unit->builder, pointers, unit->types.word, "");
}

static void guard_lane(Unit *unit, const Write *write, unsigned lane, LLVMValueRef next)
{
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef shared = unit->part->effort <= EFFORT_SIZE ? barrier_function(unit) : NULL;
    if (shared)
        rewrite_build_before(unit, next);
    else
        rewrite_split_before(unit, next);
    LLVMValueRef slot = lane_as_word(unit, write->address, lane);
    if (lane > 0 && !is_vector(write->address))
        slot = LLVMBuildAdd(builder, slot, unit_word(unit, (int64_t)lane * unit->word_bytes), "");
    LLVMValueRef value = lane_as_word(unit, write->value, lane);
    if (write->mask) {
        LLVMValueRef on = LLVMBuildExtractElement(builder, write->mask, unit_i32(unit, lane), "");
        value = LLVMBuildSelect(builder, on, value, unit_word(unit, 0), "");
    }
    if (shared)
        unit_call(unit, shared, (LLVMValueRef[]){slot, value});
    else
        build_barrier(unit, slot, write->value_is_young ? NULL : value,
                      LLVMGetInstructionParent(next));
}

void lower_barriers(Unit *unit, LLVMValueRef function)
{
    g_autoptr(GArray) writes = find_writes(unit, function);
    for (uint32_t i = 0; i < writes->len; i++) {
        const Write *write = &g_array_index(writes, Write, i);
        LLVMValueRef next = LLVMGetNextInstruction(write->inst);
        unsigned lanes = is_vector(write->value) ? LLVMGetVectorSize(LLVMTypeOf(write->value)) : 1;
        for (unsigned lane = 0; lane < lanes; lane++)
            guard_lane(unit, write, lane, next);
    }
}
