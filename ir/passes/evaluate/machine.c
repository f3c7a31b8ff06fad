/* The interpreter's instructions. */
#include "ir/passes/evaluate/machine.h"

#include "ir/analysis/classes.h"
#include "ir/edit.h"
#include "ir/scalar.h"

enum { MAX_CALL_DEPTH = 64 };

typedef struct Frame {
    const Value *args;
    Value *values;  /* by instruction id */
    Value *staged;  /* room for a call's arguments, or for the inputs of a block's phis */
    Region **slots; /* by id */
} Frame;

static Value number(int64_t bits)
{
    return (Value){NULL, bits};
}

static Value operand(const Frame *frame, const IrInst *inst, uint32_t index)
{
    return index < inst->arg_count ? frame->values[inst->args[index]->id] : number(0);
}

/* Where a region will be is not known, so only differences within one mean anything. */
static bool compute_with_address(const Machine *m, const IrInst *inst, Value a, Value b,
                                 Value *result)
{
    bool is_equality = inst->op == IR_CMP && (inst->imm == IR_EQ || inst->imm == IR_NE);
    if (inst->op == IR_ADD || inst->op == IR_PTR_ADD) {
        *result = (Value){a.region ? a.region : b.region, (int64_t)((uint64_t)a.bits + b.bits)};
        return !a.region || !b.region;
    }
    if (inst->op == IR_SUB || inst->op == IR_PTR_DIFF) {
        *result = (Value){b.region ? NULL : a.region, (int64_t)((uint64_t)a.bits - b.bits)};
        return !b.region || a.region == b.region;
    }
    if (inst->op == IR_CMP && a.region == b.region)
        return a.bits >= 0 && b.bits >= 0 &&
               scalar_evaluate(m->program, inst, a.bits, b.bits, &result->bits);
    *result = number(inst->imm == IR_NE);
    return is_equality && (a.region || !a.bits) && (b.region || !b.bits);
}

static bool run_call(Machine *m, Frame *frame, const IrInst *inst, Value *result)
{
    Value first = operand(frame, inst, 0);
    const IrFunc *callee = ir_callee(inst);
    uint32_t skipped = inst->op == IR_CALL_INDIRECT ? 1 : 0;
    if (inst->op == IR_CALL_VIRTUAL && machine_class_of(first))
        callee = classes_find_target(inst->selector, machine_class_of(first));
    if (skipped && first.region && first.region->symbol && !first.bits &&
        first.region->symbol->kind == IR_SYMBOL_FUNC)
        callee = (const IrFunc *)first.region->symbol;
    if (!callee || !ir_same_signature(callee->signature, ir_call_signature(inst)))
        return false;
    for (uint32_t i = skipped; i < inst->arg_count; i++)
        frame->staged[i - skipped] = operand(frame, inst, i);
    return machine_call(m, callee, frame->staged, result);
}

static bool run_object_op(Machine *m, const IrInst *inst, Value object, Value other, Value *result)
{
    const IrClass *class = machine_class_of(object);
    if (!class)
        return false;
    if (inst->op == IR_STORE_CHECK)
        return !other.region || (machine_class_of(other) && class->element &&
                                 (class == inst->class ||
                                  classes_is_instance(machine_class_of(other), class->element)));
    if (inst->op == IR_VIRTUAL_TARGET) {
        IrFunc *target = classes_find_target(inst->selector, class);
        *result = (Value){target ? machine_symbol(m, &target->symbol) : NULL, 0};
        return target;
    }
    *result = number(inst->op == IR_TYPE_ID ? class->id : classes_is_instance(class, inst->class));
    return true;
}

static bool run_compare_exchange(Machine *m, const IrInst *inst, const Value *args, Value *old)
{
    if (!machine_load(m, args[0], inst->type, old))
        return false;
    bool matches =
        old->region == args[1].region && ir_wrap(m->program, inst->type, old->bits) == args[1].bits;
    return !matches || machine_store(m, args[0], inst->type, args[2], NULL);
}

static bool run_memory_op(Machine *m, const IrInst *inst, const Value *args, Value *result)
{
    Value address = {args[0].region, (int64_t)((uint64_t)args[0].bits + inst->imm)};
    switch (inst->op) {
    case IR_LOAD:
        return machine_load(m, address, inst->type, result);
    case IR_STORE:
        return machine_store(m, address, inst->args[1]->type, args[1], inst->alias);
    case IR_COPY_BYTES:
        return !args[2].region && machine_copy(m, args[0], args[1], (uint64_t)args[2].bits);
    case IR_SET_BYTES:
        return !args[2].region &&
               machine_fill(m, args[0], (uint8_t)args[1].bits, (uint64_t)args[2].bits);
    case IR_COMPARE_EXCHANGE:
        return run_compare_exchange(m, inst, args, result);
    case IR_STACK_ALLOC:
        result->region = machine_allocate(m, (uint32_t)args[0].bits);
        return result->region && args[0].bits == (uint32_t)args[0].bits;
    default:
        return inst->op == IR_FENCE || inst->op == IR_KEEP_ALIVE;
    }
}

static bool run_leaf(Machine *m, Frame *frame, const IrInst *inst, Value *result)
{
    if (inst->op == IR_SLOT) {
        Region **slot = &frame->slots[inst->slot->id];
        *slot = *slot ? *slot : machine_allocate(m, inst->slot->layout.size_bytes);
        result->region = *slot;
        return *slot;
    }
    if (inst->op == IR_PARAM)
        *result = frame->args[inst->imm];
    else
        *result =
            (Value){inst->op == IR_ADDRESS ? machine_symbol(m, inst->symbol) : NULL, inst->imm};
    return true;
}

static bool run_inst(Machine *m, Frame *frame, const IrInst *inst, Value *result)
{
    if (ir_is_leaf(inst))
        return run_leaf(m, frame, inst, result);
    if (ir_call_signature(inst))
        return run_call(m, frame, inst, result);
    Value args[] = {operand(frame, inst, 0), operand(frame, inst, 1), operand(frame, inst, 2)};
    if (inst->op >= IR_LOAD && inst->op <= IR_KEEP_ALIVE)
        return run_memory_op(m, inst, args, result);
    switch (inst->op) {
    case IR_SELECT:
        *result = args[args[0].bits ? 1 : 2];
        return true;
    case IR_TO_MANAGED:
    case IR_TO_NATIVE:
        *result = args[0];
        return true;
    case IR_NULL_CHECK:
        return args[0].region;
    case IR_BOUNDS_CHECK:
        return !args[0].region && !args[1].region &&
               (uint64_t)args[0].bits < (uint64_t)args[1].bits;
    case IR_FAULT_IF:
        return !args[0].bits;
    case IR_NEW:
    case IR_NEW_ARRAY:
        return machine_new(m, inst->class, (uint32_t)args[0].bits, result);
    case IR_LENGTH:
        return machine_length(m, args[0], result);
    case IR_TYPE_ID:
    case IR_IS_INSTANCE:
    case IR_STORE_CHECK:
    case IR_VIRTUAL_TARGET:
        return run_object_op(m, inst, args[0], args[1], result);
    case IR_INIT_CHECK:
        return inst->initializer == m->initializer || m->require(m->context, inst->initializer);
    default:
        break;
    }
    if (inst->op == IR_BITCAST && args[0].region) {
        *result = args[0];
        return !ir_is_float(inst->type);
    }
    if (args[0].region || args[1].region || inst->op == IR_PTR_ADD || inst->op == IR_PTR_DIFF)
        return compute_with_address(m, inst, args[0], args[1], result);
    return scalar_evaluate(m->program, inst, args[0].bits, args[1].bits, &result->bits);
}

static const IrInst *enter_block(Frame *frame, const IrBlock *block, const IrBlock *from)
{
    uint32_t count = 0;
    IR_FOR_EACH_PHI(phi, block)
        frame->staged[count++] = frame->values[ir_phi_input(phi, from)->id];
    const IrInst *inst = block->first;
    for (uint32_t i = 0; i < count; i++, inst = inst->next)
        frame->values[inst->id] = frame->staged[i];
    return inst;
}

static bool run_body(Machine *m, Frame *frame, const IrInst *inst, Value *result)
{
    while (m->steps_left) {
        m->steps_left--;
        if (inst->op == IR_RETURN) {
            *result = operand(frame, inst, 0);
            return true;
        }
        if (!inst->next) {
            if (!inst->block_count)
                return false;
            inst = enter_block(frame, scalar_choose_target(inst, operand(frame, inst, 0).bits),
                               inst->block);
            continue;
        }
        Value value = {0};
        if (ir_is_vector(inst->type) || (inst->flags & IR_DEVICE) ||
            !run_inst(m, frame, inst, &value))
            return false;
        value.bits = ir_wrap(m->program, inst->type == IR_BYREF ? IR_PTR : inst->type, value.bits);
        frame->values[inst->id] = value;
        inst = inst->next;
    }
    return false;
}

static uint32_t staging_room(const IrFunc *func)
{
    uint32_t room = func->inst_count;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block)
            room = MAX(room, inst->arg_count);
    }
    return room;
}

bool machine_call(Machine *m, const IrFunc *func, const Value *args, Value *result)
{
    uint32_t entry_steps = func->inst_count / 8;
    if (!func->entry || m->depth == MAX_CALL_DEPTH || entry_steps > m->steps_left)
        return false;
    m->steps_left -= entry_steps;
    Value *values = g_new(Value, func->inst_count + staging_room(func));
    Region **slots = g_new0(Region *, func->slots.count);
    Frame frame = {args, values, values + func->inst_count, slots};
    m->depth++;
    bool returned = run_body(m, &frame, func->entry->first, result);
    m->depth--;
    g_free(values);
    g_free((void *)slots);
    return returned;
}
