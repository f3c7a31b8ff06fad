/* A function's attributes, blocks and phis. A block is translated after one of its predecessors,
 * and so after every block that dominates it; what cannot be reached is left out. */
#include "backend/llvm/globals.h"
#include "backend/llvm/locations.h"
#include "backend/llvm/translate.h"
#include "ir/analysis/loops.h"

#include <llvm-c/DebugInfo.h>

enum { LONGEST_BLOCK = 1000 };

/* Some values belong to no place: they may be used where their instruction does not dominate. */
static LLVMValueRef value_of(Translator *t, const IrInst *inst)
{
    if (inst->op == IR_CONST)
        return translate_constant(t, inst);
    if (inst->op == IR_PARAM)
        return t->params[inst->imm];
    if (inst->op == IR_ADDRESS)
        return translate_address(t, inst);
    LLVMValueRef value =
        inst->op == IR_SLOT ? g_hash_table_lookup(t->slots, inst->slot) : t->values[inst->id];
    if (!value)
        g_error("%s uses value %u before it is defined", t->func->symbol.name, inst->id);
    return value;
}

LLVMValueRef translate_operand(Translator *t, const IrInst *inst, uint32_t index)
{
    return value_of(t, inst->args[index]);
}

LLVMBasicBlockRef translate_new_block(Translator *t)
{
    return LLVMAppendBasicBlockInContext(t->unit->context, t->function, "");
}

void translate_continue_in(Translator *t, LLVMBasicBlockRef block)
{
    LLVMMoveBasicBlockAfter(block, LLVMGetLastBasicBlock(t->function));
    LLVMPositionBuilderAtEnd(t->builder, block);
}

LLVMBasicBlockRef translate_target(Translator *t, const IrBlock *block)
{
    BlockState *state = &t->blocks[block->id];
    if (!state->start) {
        state->start = translate_new_block(t);
        VEC_PUSH(t->arena, t->pending, block);
    }
    return state->start;
}

static LLVMValueRef translate_branch(Translator *t, const IrInst *inst)
{
    LLVMValueRef condition = translate_operand(t, inst, 0);
    LLVMBasicBlockRef if_false = translate_target(t, inst->blocks[1]);
    LLVMBasicBlockRef if_true = translate_target(t, inst->blocks[0]);
    if (inst->frequency)
        return unit_weigh_branch(t->unit, LLVMBuildCondBr(t->builder, condition, if_true, if_false),
                                 inst->frequency, IR_ALWAYS_TAKEN + 2 - inst->frequency);
    if (inst->flags & IR_UNLIKELY)
        return unit_branch_rarely(t->unit, condition, true, if_true, if_false);
    return LLVMBuildCondBr(t->builder, condition, if_true, if_false);
}

static LLVMValueRef translate_switch(Translator *t, const IrInst *inst)
{
    LLVMValueRef result = LLVMBuildSwitch(t->builder, translate_operand(t, inst, 0),
                                          translate_target(t, inst->blocks[0]), inst->block_count);
    for (uint32_t i = 1; i < inst->block_count; i++) {
        if (inst->blocks[i] != inst->blocks[0])
            LLVMAddCase(result, unit_i32(t->unit, i - 1), translate_target(t, inst->blocks[i]));
    }
    return result;
}

/* NOLINTNEXTLINE(readability-function-size): one row for each operation */
static LLVMValueRef translate_inst(Translator *t, const IrInst *inst)
{
    /* clang-format off */
    switch (inst->op) {
    case IR_CONST: case IR_PARAM: case IR_ADDRESS: case IR_SLOT: return NULL;
    case IR_PHI: return LLVMBuildPhi(t->builder, unit_type(t->unit, inst->type), "");
    case IR_SELECT: return translate_select(t, inst);
    case IR_ADD: return translate_binary(t, inst, LLVMAdd);
    case IR_SUB: return translate_binary(t, inst, LLVMSub);
    case IR_MUL: return translate_binary(t, inst, LLVMMul);
    case IR_SDIV: return translate_binary(t, inst, LLVMSDiv);
    case IR_UDIV: return translate_binary(t, inst, LLVMUDiv);
    case IR_SREM: return translate_binary(t, inst, LLVMSRem);
    case IR_UREM: return translate_binary(t, inst, LLVMURem);
    case IR_AND: return translate_binary(t, inst, LLVMAnd);
    case IR_OR: return translate_binary(t, inst, LLVMOr);
    case IR_XOR: return translate_binary(t, inst, LLVMXor);
    case IR_SHL: return translate_binary(t, inst, LLVMShl);
    case IR_SHR: return translate_binary(t, inst, LLVMLShr);
    case IR_SAR: return translate_binary(t, inst, LLVMAShr);
    case IR_FADD: return translate_binary(t, inst, LLVMFAdd);
    case IR_FSUB: return translate_binary(t, inst, LLVMFSub);
    case IR_FMUL: return translate_binary(t, inst, LLVMFMul);
    case IR_FDIV: return translate_binary(t, inst, LLVMFDiv);
    case IR_FREM: return translate_binary(t, inst, LLVMFRem);
    case IR_FNEG: return translate_negate(t, inst);
    case IR_BSWAP: return translate_byte_swap(t, inst);
    case IR_OVERFLOWS: return translate_overflows(t, inst);
    case IR_CMP: return translate_compare(t, inst);
    case IR_SHUFFLE: return translate_shuffle(t, inst);
    case IR_GET_LANE: case IR_SET_LANE: return translate_lane_access(t, inst);
    case IR_INTRINSIC: return translate_intrinsic(t, inst);
    case IR_TRUNC: return translate_conversion(t, inst, LLVMTrunc);
    case IR_ZEXT: return translate_conversion(t, inst, LLVMZExt);
    case IR_SEXT: return translate_conversion(t, inst, LLVMSExt);
    case IR_SINT_TO_FLOAT: return translate_conversion(t, inst, LLVMSIToFP);
    case IR_UINT_TO_FLOAT: return translate_conversion(t, inst, LLVMUIToFP);
    case IR_FLOAT_RESIZE: return translate_conversion(t, inst, LLVMFPExt);
    case IR_TO_MANAGED: return translate_to_managed(t, inst);
    case IR_FLOAT_TO_SINT: return translate_saturation(t, inst, "llvm.fptosi.sat");
    case IR_FLOAT_TO_UINT: return translate_saturation(t, inst, "llvm.fptoui.sat");
    case IR_BITCAST: return translate_bitcast(t, inst);
    case IR_TO_NATIVE: return translate_to_native(t, inst);
    case IR_PTR_ADD: return translate_ptr_add(t, inst);
    case IR_PTR_DIFF: return translate_ptr_diff(t, inst);
    case IR_LOAD: return translate_load(t, inst);
    case IR_STORE: return translate_store(t, inst);
    case IR_COPY_BYTES: case IR_SET_BYTES: return translate_bytes(t, inst);
    case IR_ATOMIC: return translate_atomic(t, inst);
    case IR_COMPARE_EXCHANGE: return translate_compare_exchange(t, inst);
    case IR_FENCE: return LLVMBuildFence(t->builder, LLVMAtomicOrderingSequentiallyConsistent, false, "");
    case IR_STACK_ALLOC: return translate_stack_alloc(t, inst);
    case IR_THREAD_STATICS: return translate_thread_statics(t);
    case IR_PORT_IN: case IR_PORT_OUT: case IR_MACHINE: case IR_KEEP_ALIVE: return translate_machine(t, inst);
    case IR_NULL_CHECK: case IR_BOUNDS_CHECK: case IR_FAULT_IF: return translate_check(t, inst);
    case IR_NEW: case IR_NEW_ARRAY: return translate_new(t, inst);
    case IR_TYPE_ID: case IR_LENGTH: return translate_header_load(t, inst);
    case IR_CALL: case IR_CALL_INDIRECT: return translate_call(t, inst);
    case IR_SECOND_RESULT: return translate_second_result(t, inst);
    case IR_CAUGHT: return t->blocks[t->block->id].exception;
    case IR_JUMP: return LLVMBuildBr(t->builder, translate_target(t, inst->blocks[0]));
    case IR_BRANCH: return translate_branch(t, inst);
    case IR_SWITCH: return translate_switch(t, inst);
    case IR_RETURN: return translate_return(t, inst);
    case IR_THROW: case IR_RESUME: return translate_throw(t, inst);
    case IR_UNREACHABLE: return LLVMBuildUnreachable(t->builder);
    default: g_error("%s still has operation %d", t->func->symbol.name, inst->op);
    }
    /* clang-format on */
}

/* Operations on vectors choose their own lanes, and values hold them in the common form. */
static LLVMValueRef in_common_form(Translator *t, const IrInst *inst, LLVMValueRef value)
{
    if (!value || !ir_is_vector(inst->type))
        return value;
    return LLVMBuildBitCast(t->builder, value, unit_type(t->unit, inst->type), "");
}

static void translate_block(Translator *t, const IrBlock *block)
{
    t->block = block;
    translate_continue_in(t, t->blocks[block->id].start);
    uint32_t length = 0;
    IR_FOR_EACH_INST(inst, block) {
        /* For unoptimised code, which lower_long_blocks does not see: the code generator's time
         * grows with the square of a block's length. */
        if (++length % LONGEST_BLOCK == 0 && inst->op != IR_PHI && inst->op != IR_RETURN) {
            LLVMBasicBlockRef rest = translate_new_block(t);
            LLVMBuildBr(t->builder, rest);
            translate_continue_in(t, rest);
        }
        bool located = (ir_op_properties(inst->op) & OP_THROWS) || t->unit->program->debug_info;
        LLVMSetCurrentDebugLocation2(
            t->builder,
            located ? locations_translate(t->unit->locations, t->func, inst->location) : NULL);
        translate_ordering(t, inst);
        t->values[inst->id] = in_common_form(t, inst, translate_inst(t, inst));
    }
    t->blocks[block->id].end = LLVMGetInsertBlock(t->builder);
}

/* LLVM's phis have an entry for each edge, even if several come from one block. */
static void complete_phi(Translator *t, const IrInst *phi, const IrInst **visitors)
{
    LLVMBasicBlockRef start = t->blocks[phi->block->id].start;
    for (uint32_t i = 0; i < phi->arg_count; i++) {
        uint32_t id = phi->blocks[i]->id;
        LLVMBasicBlockRef from = t->blocks[id].end;
        if (!from || visitors[id] == phi)
            continue;
        visitors[id] = phi;
        LLVMValueRef value = translate_operand(t, phi, i);
        LLVMValueRef exit = LLVMGetBasicBlockTerminator(from);
        for (unsigned edge = LLVMGetNumSuccessors(exit); edge-- > 0;) {
            if (LLVMGetSuccessor(exit, edge) == start)
                LLVMAddIncoming(t->values[phi->id], &value, &from, 1);
        }
    }
}

static void complete_phis(Translator *t)
{
    const IrInst **visitors = ARENA_ARRAY(t->arena, const IrInst *, t->func->block_count);
    IR_FOR_EACH_BLOCK(block, t->func) {
        if (!t->blocks[block->id].end)
            continue;
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op == IR_PHI)
                complete_phi(t, inst, visitors);
        }
    }
}

static void translate_params(Translator *t)
{
    const IrSignature *signature = t->func->signature;
    uint32_t direct = globals_direct_params(t->unit, signature);
    for (uint32_t i = 0; i < direct; i++)
        t->params[i] = LLVMGetParam(t->function, i);
    for (uint32_t i = direct; i < signature->param_count; i++) {
        t->params[i] = LLVMBuildLoad2(t->builder, unit_type(t->unit, signature->params[i].type),
                                      globals_overflow_param(t->unit, i), "");
        LLVMSetVolatile(t->params[i], true);
        LLVMSetAlignment(t->params[i], 1);
    }
}

/* Returns how often the function calls itself. */
static uint32_t survey_body(Translator *t)
{
    uint32_t self_calls = 0;
    uint32_t direct = LLVMCountParams(t->function);
    IR_FOR_EACH_BLOCK(block, t->func) {
        IR_FOR_EACH_INST(inst, block) {
            self_calls += inst->op == IR_CALL && inst->symbol == &t->func->symbol;
            if (inst->op == IR_PARAM && (inst->flags & IR_NOT_NULL) && inst->imm < direct &&
                LLVMGetTypeKind(unit_type(t->unit, inst->type)) == LLVMPointerTypeKind)
                unit_add_attribute(t->unit, t->function, inst->imm + 1, "nonnull", 0);
        }
    }
    return self_calls;
}

static void add_attributes(Translator *t)
{
    enum { UNWIND_TABLE_ASYNCHRONOUS = 2, LARGEST_INLINED_LOOP = 150 };
    Unit *unit = t->unit;
    const IrFunc *func = t->func;
    LLVMValueRef function = t->function;
    if (!func->unmanaged)
        LLVMSetGC(function, "statepoint-example");
    unit_add_attribute(unit, function, LLVMAttributeFunctionIndex, "uwtable",
                       UNWIND_TABLE_ASYNCHRONOUS);
    unit_add_setting(unit, function, "no-realign-stack", "");
    unit_add_setting(unit, function, "probe-stack", "inline-asm");
    if (unit->plan->has_tail_calls || unit->part->effort == EFFORT_NONE)
        unit_add_setting(unit, function, "frame-pointer", "all");
    /* Endless recursion must overflow the stack. With two calls, one always stays a call. */
    if (survey_body(t) < 2 || unit->plan->has_tail_calls)
        unit_add_setting(unit, function, "disable-tail-calls", "true");
    if (unit->program->target.bare_metal)
        unit_add_flag(unit, function, "noredzone");
    bool hurried = unit->part->effort == EFFORT_NONE && unit->options->opt_level > 0;
    if (hurried)
        unit_add_flag(unit, function, "optnone");
    /* LLVM would inline any function with one caller, and its loops would then lack registers. */
    bool needs_registers = func->inst_count > LARGEST_INLINED_LOOP && ir_has_loop(func);
    bool stays_apart = plan_placement(unit->plan, &func->symbol)->stays_apart;
    if (hurried || needs_registers || stays_apart || func->inlining == IR_INLINE_NEVER ||
        func->filter_frame || func->unmanaged)
        unit_add_flag(unit, function, "noinline");
    else if (func->inlining == IR_INLINE_EAGERLY)
        unit_add_flag(unit, function, "inlinehint");
    if (!hurried && (unit->part->effort == EFFORT_SIZE || func->cold))
        unit_add_flag(unit, function, "optsize");
}

void translate_function(Unit *unit, const IrFunc *func, bool borrowed)
{
    if (!func->entry)
        g_error("%s is live but has no body", func->symbol.name);
    Arena *arena = arena_create();
    Translator t = {
        .unit = unit,
        .builder = unit->builder,
        .func = func,
        .function = globals_define(unit, &func->symbol, borrowed),
        .arena = arena,
        .values = ARENA_ARRAY(arena, LLVMValueRef, func->inst_count),
        .params = ARENA_ARRAY(arena, LLVMValueRef, func->signature->param_count),
        .slots = g_hash_table_new(NULL, NULL),
        .blocks = ARENA_ARRAY(arena, BlockState, func->block_count),
        .landings = g_hash_table_new(NULL, NULL),
        .faults = translate_fault_table(),
    };
    add_attributes(&t);
    LLVMSetSubprogram(t.function, locations_subprogram(unit->locations, func));
    LLVMSetCurrentDebugLocation2(t.builder, NULL);
    LLVMPositionBuilderAtEnd(t.builder, translate_target(&t, func->entry));
    translate_params(&t);
    translate_slots(&t);
    while (t.pending.count > 0)
        translate_block(&t, t.pending.items[--t.pending.count]);
    complete_phis(&t);
    VEC_FOR_EACH(block, t.cold)
        translate_continue_in(&t, block);
    LLVMSetCurrentDebugLocation2(t.builder, NULL);
    g_hash_table_destroy(t.slots);
    g_hash_table_destroy(t.landings);
    g_hash_table_destroy(t.faults);
    arena_destroy(arena);
}
