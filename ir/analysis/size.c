#include "ir/analysis/size.h"

#include "ir/analysis/classes.h"
#include "ir/scalar.h"

enum { CALL_SIZE = 4, ALLOCATION_SIZE = 6, TEST_SIZE = 3, BARRIER_SIZE = 2, PAD_SIZE = 8 };

uint32_t size_of_inst(const IrInst *inst)
{
    if (ir_call_signature(inst))
        return CALL_SIZE + inst->arg_count;
    switch (inst->op) {
    case IR_PHI:
    case IR_JUMP:
    case IR_RETURN:
    case IR_UNREACHABLE:
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_BITCAST:
    case IR_TO_MANAGED:
    case IR_PTR_ADD:
        return 0;
    case IR_NEW:
    case IR_NEW_ARRAY:
        return ALLOCATION_SIZE;
    case IR_INIT_CHECK:
    case IR_IS_INSTANCE:
        return TEST_SIZE;
    case IR_CAUGHT:
        return PAD_SIZE;
    case IR_STORE:
        return 1 + (inst->args[1]->type == IR_REF ? BARRIER_SIZE : 0);
    case IR_SWITCH:
        return 2 + (inst->block_count / 2);
    default:
        return ir_is_leaf(inst) ? 0 : 1;
    }
}

/* The prologue zeroes each. */
static uint32_t count_slot_references(const IrFunc *func)
{
    uint32_t count = 0;
    VEC_FOR_EACH(slot, func->slots)
        count += slot->layout.ref_count;
    return count;
}

uint32_t size_of_func(const IrFunc *func)
{
    uint32_t size = count_slot_references(func);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block)
            size += size_of_inst(inst);
    }
    return size;
}

typedef struct Known {
    bool is_constant;
    int64_t value;
    const IrClass *class;
} Known;

static Known constant(int64_t value)
{
    return (Known){.is_constant = true, .value = value};
}

static Known predict(const IrInst *call, const Known *known, const IrInst *inst)
{
    if (ir_is_leaf(inst)) {
        const IrInst *value = inst->op == IR_PARAM ? call->args[inst->imm] : inst;
        return (Known){value->op == IR_CONST, value->imm, classes_exact(value)};
    }
    if (!inst->arg_count || inst->op == IR_PHI)
        return (Known){0};
    Known left = known[inst->args[0]->id];
    Known right = known[inst->args[inst->arg_count - 1]->id];
    if (left.class && inst->op == IR_TYPE_ID)
        return constant(left.class->id);
    if (left.class && inst->op == IR_IS_INSTANCE)
        return constant(classes_is_instance(left.class, inst->class));
    int64_t value;
    if (left.is_constant && right.is_constant &&
        scalar_evaluate(ir_callee(call)->program, inst, left.value, right.value, &value))
        return constant(value);
    return (Known){0};
}

/* Says whether the terminator would fold. */
static bool enter_successors(const IrBlock *block, const Known *known, bool *entered)
{
    const IrInst *last = block->last;
    if (block->handler)
        entered[block->handler->pad->id] = true;
    if (last->block_count && last->arg_count && known[last->args[0]->id].is_constant) {
        entered[scalar_choose_target(last, known[last->args[0]->id].value)->id] = true;
        return true;
    }
    for (uint32_t i = 0; i < last->block_count; i++)
        entered[last->blocks[i]->id] = true;
    return false;
}

uint32_t size_when_inlined(const IrInst *call, uint32_t limit)
{
    const IrFunc *callee = ir_callee(call);
    Arena *arena = arena_create();
    Known *known = ARENA_ARRAY(arena, Known, callee->inst_count);
    bool *entered = ARENA_ARRAY(arena, bool, callee->block_count);
    entered[callee->entry->id] = true;
    uint32_t size = count_slot_references(callee);
    for (const IrBlock *block = callee->entry; block && size <= limit; block = block->next) {
        if (!entered[block->id])
            continue;
        for (const IrInst *inst = block->first; inst != block->last; inst = inst->next) {
            known[inst->id] = predict(call, known, inst);
            size += known[inst->id].is_constant ? 0 : size_of_inst(inst);
        }
        size += enter_successors(block, known, entered) ? 0 : size_of_inst(block->last);
    }
    arena_destroy(arena);
    return size;
}
