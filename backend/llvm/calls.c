/* Calls, checks and exceptions.
 *
 * A landing pad's clauses are its chain of handlers: a filter function's address, or a type id
 * plus one. LLVM's inliner appends the caller's clauses, so they stay the frame's whole chain. */
#include "backend/llvm/globals.h"
#include "backend/llvm/runtime.h"
#include "backend/llvm/translate.h"

/* Checks share a block if they would throw the same exception, with one trace, to one handler. */
typedef struct FaultKey {
    IrFault fault;
    const IrHandler *handler;
    LLVMMetadataRef location;
} FaultKey;

static guint hash_fault(const void *pointer)
{
    const FaultKey *key = pointer;
    return key->fault + (g_direct_hash(key->handler) * 31) + (g_direct_hash(key->location) * 7);
}

static gboolean equal_faults(const void *left, const void *right)
{
    const FaultKey *a = left;
    const FaultKey *b = right;
    return a->fault == b->fault && a->handler == b->handler && a->location == b->location;
}

GHashTable *translate_fault_table(void)
{
    return g_hash_table_new(hash_fault, equal_faults);
}

static LLVMBasicBlockRef start_cold_block(Translator *t)
{
    LLVMBasicBlockRef block = translate_new_block(t);
    VEC_PUSH(t->arena, t->cold, block);
    LLVMPositionBuilderAtEnd(t->builder, block);
    return block;
}

static LLVMValueRef jump_to_pad(Translator *t, const IrBlock *pad, LLVMValueRef exception)
{
    LLVMBasicBlockRef from = LLVMGetInsertBlock(t->builder);
    LLVMBasicBlockRef start = translate_target(t, pad);
    LLVMValueRef jump = LLVMBuildBr(t->builder, start);
    BlockState *state = &t->blocks[pad->id];
    if (!state->exception) {
        LLVMPositionBuilderAtEnd(t->builder, start);
        state->exception = LLVMBuildPhi(t->builder, t->unit->types.ref, "exception");
        LLVMPositionBuilderAtEnd(t->builder, from);
    }
    LLVMAddIncoming(state->exception, &exception, &from, 1);
    return jump;
}

static LLVMValueRef clause_of(Unit *unit, const IrHandler *handler)
{
    if (handler->kind == IR_HANDLER_FILTER)
        return globals_get(unit, &handler->filter->symbol);
    uint32_t type_id = handler->class ? handler->class->id : 0;
    return LLVMConstIntToPtr(unit_word(unit, type_id + 1), unit->types.ptr);
}

static LLVMBasicBlockRef landing_for(Translator *t, const IrHandler *handler)
{
    LLVMBasicBlockRef landing = g_hash_table_lookup(t->landings, handler);
    if (landing)
        return landing;
    Unit *unit = t->unit;
    LLVMBasicBlockRef interrupted = LLVMGetInsertBlock(t->builder);
    landing = start_cold_block(t);
    /* LLVM insists on a personality. It is never called: the object's editor removes it. */
    LLVMValueRef pad = LLVMBuildLandingPad(t->builder, LLVMTokenTypeInContext(unit->context),
                                           runtime_entry(unit, ENTRY_RESUME), 0, "");
    LLVMSetCleanup(pad, true);
    const IrBlock *destination = handler->pad;
    for (const IrHandler *clause = handler; clause; clause = clause->outer) {
        if (clause->kind != IR_HANDLER_CLEANUP)
            LLVMAddClause(pad, clause_of(unit, clause));
    }
    LLVMValueRef exception = LLVMBuildLoad2(t->builder, unit->types.ref,
                                            runtime_thread_variable(unit, "kiln_caught"), "");
    LLVMSetVolatile(exception, true);
    jump_to_pad(t, destination, exception);
    LLVMPositionBuilderAtEnd(t->builder, interrupted);
    g_hash_table_insert(t->landings, (void *)handler, landing);
    return landing;
}

static LLVMValueRef build_call(Translator *t, LLVMTypeRef type, LLVMValueRef callee,
                               LLVMValueRef *args, bool may_throw)
{
    unsigned count = LLVMCountParamTypes(type);
    if (!may_throw || !t->block->handler)
        return LLVMBuildCall2(t->builder, type, callee, args, count, "");
    LLVMBasicBlockRef landing = landing_for(t, t->block->handler);
    LLVMBasicBlockRef next = translate_new_block(t);
    LLVMValueRef call = LLVMBuildInvoke2(t->builder, type, callee, args, count, next, landing, "");
    translate_continue_in(t, next);
    return call;
}

LLVMValueRef translate_throwing_call(Translator *t, LLVMValueRef function, LLVMValueRef *args)
{
    LLVMValueRef call = build_call(t, LLVMGlobalGetValueType(function), function, args, true);
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(function));
    return call;
}

static bool is_tail_call(const Translator *t, const IrInst *inst)
{
    const IrSignature *own = t->func->signature;
    const IrSignature *called = ir_call_signature(inst);
    return (inst->flags & IR_TAIL) && !t->block->handler && inst->next->op == IR_RETURN &&
           own->convention == IR_CALL_MANAGED && called->convention == IR_CALL_MANAGED &&
           unit_type(t->unit, own->result) == unit_type(t->unit, called->result) &&
           (own->result == IR_VOID || inst->next->args[0] == inst);
}

/* The array has room for one more. */
static LLVMValueRef *pass_arguments(Translator *t, const IrInst *inst)
{
    const IrSignature *signature = ir_call_signature(inst);
    uint32_t first = inst->op == IR_CALL_INDIRECT;
    uint32_t direct = globals_direct_params(t->unit, signature);
    LLVMValueRef *args = ARENA_ARRAY(t->arena, LLVMValueRef, signature->param_count + 1);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        args[i] = translate_operand(t, inst, first + i);
        if (i < direct)
            continue;
        LLVMValueRef store =
            LLVMBuildStore(t->builder, args[i], globals_overflow_param(t->unit, i));
        LLVMSetVolatile(store, true);
        LLVMSetAlignment(store, 1);
    }
    return args;
}

static void describe_call(Translator *t, const IrInst *inst, LLVMValueRef call)
{
    Unit *unit = t->unit;
    const IrSignature *signature = ir_call_signature(inst);
    LLVMSetInstructionCallConv(call, globals_convention(unit, signature));
    globals_apply_signature(unit, call, signature);
    if (signature->convention == IR_CALL_PURE) {
        unit_add_attribute(unit, call, LLVMAttributeFunctionIndex, "memory", MEMORY_NONE);
        unit_add_flag(unit, call, "willreturn");
    }
    if ((inst->flags & IR_NOT_NULL) && LLVMGetTypeKind(LLVMTypeOf(call)) == LLVMPointerTypeKind)
        unit_add_attribute(unit, call, LLVMAttributeReturnIndex, "nonnull", 0);
    if (t->func->unmanaged)
        unit_add_flag(unit, call, "noinline");
    if (is_tail_call(t, inst))
        LLVMSetTailCallKind(call, LLVMTailCallKindMustTail);
}

LLVMValueRef translate_call(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    const IrSignature *signature = ir_call_signature(inst);
    IrConvention convention = signature->convention;
    bool leaf = convention == IR_CALL_PURE || convention == IR_CALL_LEAF;
    bool transition =
        !t->func->unmanaged && (convention == IR_CALL_RUNTIME || convention == IR_CALL_NATIVE);
    LLVMValueRef callee =
        inst->op == IR_CALL ? globals_get(unit, inst->symbol) : translate_operand(t, inst, 0);
    LLVMValueRef *args = pass_arguments(t, inst);
    if (transition) {
        args[signature->param_count] = callee;
        callee = runtime_entry(unit, convention == IR_CALL_RUNTIME ? ENTRY_CALL_RUNTIME
                                                                   : ENTRY_CALL_NATIVE);
    }
    /* LLVM 22 miscompiles a statepoint whose result is on the x87 stack, so it is not told. */
    bool on_x87 = transition && unit->word_bytes == 4 && ir_is_float(signature->result);
    IrSignature declared = *signature;
    if (on_x87)
        declared.result = IR_VOID;
    LLVMValueRef call =
        build_call(t, globals_function_type(unit, &declared, transition), callee, args, !leaf);
    if (transition)
        unit_add_attribute(unit, call, signature->param_count + 1, "nest", 0);
    if (leaf)
        unit_mark_leaf(unit, call);
    describe_call(t, inst, call);
    if (on_x87)
        return unit_assembly(unit, unit_type(unit, signature->result), "", "={st}", true, NULL, 0);
    if (signature->second_result != IR_VOID)
        return LLVMBuildExtractValue(t->builder, call, 0, "");
    return call;
}

LLVMValueRef translate_second_result(Translator *t, const IrInst *inst)
{
    const IrInst *call = inst->arg_count ? inst->args[0] : inst->previous;
    LLVMValueRef first = t->values[call->id];
    if (LLVMIsABitCastInst(first))
        first = LLVMGetOperand(first, 0);
    return LLVMBuildExtractValue(t->builder, LLVMGetOperand(first, 0), 1, "");
}

LLVMValueRef translate_return(Translator *t, const IrInst *inst)
{
    if (inst->arg_count == 0)
        return LLVMBuildRetVoid(t->builder);
    if (inst->arg_count == 1)
        return LLVMBuildRet(t->builder, translate_operand(t, inst, 0));
    LLVMValueRef pair[] = {translate_operand(t, inst, 0), translate_operand(t, inst, 1)};
    return LLVMBuildAggregateRet(t->builder, pair, G_N_ELEMENTS(pair));
}

static LLVMBasicBlockRef fault_block(Translator *t, IrFault fault)
{
    FaultKey key = {fault, t->block->handler, LLVMGetCurrentDebugLocation2(t->builder)};
    LLVMBasicBlockRef block = g_hash_table_lookup(t->faults, &key);
    if (block)
        return block;
    Unit *unit = t->unit;
    LLVMBasicBlockRef interrupted = LLVMGetInsertBlock(t->builder);
    block = start_cold_block(t);
    LLVMValueRef call =
        translate_throwing_call(t, globals_get(unit, &unit->program->faults[fault]->symbol), NULL);
    unit_add_flag(unit, call, "noinline");
    unit_add_flag(unit, call, "noreturn");
    unit_add_flag(unit, call, "cold");
    if (fault == IR_FAULT_NULL)
        unit_add_setting(unit, call, SETTING_NULL_FAULT, "");
    LLVMBuildUnreachable(t->builder);
    LLVMPositionBuilderAtEnd(t->builder, interrupted);
    g_hash_table_insert(t->faults, arena_copy(t->arena, &key, sizeof key), block);
    return block;
}

/* An address in the first page was made from null. Optimised code learns that from the fault. */
static LLVMValueRef is_null_address(Translator *t, const IrInst *check)
{
    Unit *unit = t->unit;
    LLVMValueRef address = translate_operand(t, check, 0);
    if (unit->part->effort != EFFORT_NONE || check->args[0]->type == IR_REF)
        return LLVMBuildIsNull(t->builder, address, "");
    return LLVMBuildICmp(t->builder, LLVMIntULT,
                         LLVMBuildPtrToInt(t->builder, address, unit->types.word, ""),
                         unit_word(unit, IR_FIRST_PAGE_BYTES), "");
}

LLVMValueRef translate_check(Translator *t, const IrInst *inst)
{
    LLVMValueRef condition = translate_operand(t, inst, 0);
    IrFault fault = (IrFault)inst->imm;
    if (inst->op == IR_NULL_CHECK) {
        fault = IR_FAULT_NULL;
        condition = is_null_address(t, inst);
    } else if (inst->op == IR_BOUNDS_CHECK) {
        fault = IR_FAULT_BOUNDS;
        condition =
            LLVMBuildICmp(t->builder, LLVMIntULT, condition, translate_operand(t, inst, 1), "");
    }
    LLVMBasicBlockRef failed = fault_block(t, fault);
    LLVMBasicBlockRef passed = translate_new_block(t);
    unit_branch_rarely(t->unit, condition, inst->op != IR_BOUNDS_CHECK, failed, passed);
    translate_continue_in(t, passed);
    return NULL;
}

LLVMValueRef translate_throw(Translator *t, const IrInst *inst)
{
    LLVMValueRef exception = translate_operand(t, inst, 0);
    if (inst->op == IR_RESUME && t->block->handler)
        return jump_to_pad(t, t->block->handler->pad, exception);
    EntryPoint entry = inst->imm ? ENTRY_RETHROW : ENTRY_THROW;
    translate_throwing_call(t, runtime_entry(t->unit, inst->op == IR_RESUME ? ENTRY_RESUME : entry),
                            &exception);
    return LLVMBuildUnreachable(t->builder);
}
