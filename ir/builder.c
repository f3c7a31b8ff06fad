#include "ir/builder.h"

#include "ir/edit.h"

#include <glib.h>

/* Most instructions have this many operands or fewer, which then lie just after them. */
enum { ATTACHED_ARGS = 2 };

static IrInst *allocate_inst(IrProgram *program, uint32_t arg_count)
{
    IrInst *inst = program->spare_insts;
    if (inst) {
        program->spare_insts = inst->previous;
        *inst = (IrInst){0};
    } else {
        inst = arena_alloc(program->arena, sizeof(IrInst) + (ATTACHED_ARGS * sizeof(IrInst *)));
    }
    inst->arg_count = arg_count;
    inst->args = arg_count <= ATTACHED_ARGS ? (IrInst **)(inst + 1)
                                            : ARENA_ARRAY(program->arena, IrInst *, arg_count);
    return inst;
}

IrInst *ir_emit(IrBuilder *b, IrOp op, IrType type, IrInst *const *args, uint32_t arg_count)
{
    IrInst *inst = allocate_inst(b->func->program, arg_count);
    inst->op = op;
    inst->type = type;
    inst->id = b->func->inst_count++;
    inst->location = b->location;
    for (uint32_t i = 0; i < arg_count; i++)
        inst->args[i] = args ? args[i] : NULL;
    ir_insert(inst, b->block, b->before);
    return inst;
}

IrInst *ir_emit0(IrBuilder *b, IrOp op, IrType type)
{
    return ir_emit(b, op, type, NULL, 0);
}

IrInst *ir_emit1(IrBuilder *b, IrOp op, IrType type, IrInst *arg)
{
    return ir_emit(b, op, type, &arg, 1);
}

IrInst *ir_emit2(IrBuilder *b, IrOp op, IrType type, IrInst *first, IrInst *second)
{
    return ir_emit(b, op, type, (IrInst *[]){first, second}, 2);
}

IrInst *ir_emit3(IrBuilder *b, IrOp op, IrType type, IrInst *first, IrInst *second, IrInst *third)
{
    return ir_emit(b, op, type, (IrInst *[]){first, second, third}, 3);
}

static IrInst *with_imm(IrInst *inst, int64_t imm)
{
    inst->imm = imm;
    return inst;
}

static IrInst *with_blocks(IrBuilder *b, IrInst *inst, IrBlock *const *blocks, uint32_t count)
{
    inst->blocks = ARENA_ARRAY(b->func->program->arena, IrBlock *, count);
    inst->block_count = count;
    for (uint32_t i = 0; blocks && i < count; i++)
        inst->blocks[i] = blocks[i];
    return inst;
}

IrInst *ir_const(IrBuilder *b, IrType type, int64_t value)
{
    return with_imm(ir_emit0(b, IR_CONST, type), ir_wrap(b->func->program, type, value));
}

IrInst *ir_const_float(IrBuilder *b, IrType type, double value)
{
    union {
        double wide;
        int64_t wide_bits;
        float narrow;
        uint32_t narrow_bits;
    } pun = {.wide = value};
    if (type == IR_F64)
        return ir_const(b, type, pun.wide_bits);
    pun.narrow = (float)value;
    return ir_const(b, type, pun.narrow_bits);
}

IrInst *ir_const_word(IrBuilder *b, int64_t value)
{
    return ir_const(b, ir_word_type(b->func->program), value);
}

IrInst *ir_param(IrBuilder *b, uint32_t index)
{
    g_assert(index < b->func->signature->param_count);
    return with_imm(ir_emit0(b, IR_PARAM, b->func->signature->params[index].type), index);
}

IrInst *ir_address(IrBuilder *b, IrType type, IrSymbol *symbol, int64_t offset)
{
    IrInst *inst = with_imm(ir_emit0(b, IR_ADDRESS, type), offset);
    inst->symbol = symbol;
    return inst;
}

IrInst *ir_slot_address(IrBuilder *b, IrSlot *slot)
{
    IrInst *inst = ir_emit0(b, IR_SLOT, IR_PTR);
    inst->slot = slot;
    return inst;
}

IrInst *ir_binary(IrBuilder *b, IrOp op, IrInst *left, IrInst *right)
{
    return ir_emit2(b, op, left->type, left, right);
}

IrInst *ir_cmp(IrBuilder *b, IrPredicate predicate, IrInst *left, IrInst *right)
{
    return with_imm(ir_emit2(b, IR_CMP, IR_BOOL, left, right), predicate);
}

IrInst *ir_resize(IrBuilder *b, IrInst *value, IrType type, bool is_signed)
{
    if (value->type == type)
        return value;
    if (value->type > type)
        return ir_emit1(b, IR_TRUNC, type, value);
    return ir_emit1(b, is_signed ? IR_SEXT : IR_ZEXT, type, value);
}

IrInst *ir_ptr_add(IrBuilder *b, IrInst *address, IrInst *bytes)
{
    return ir_emit2(b, IR_PTR_ADD, address->type == IR_PTR ? IR_PTR : IR_BYREF, address, bytes);
}

IrInst *ir_load(IrBuilder *b, IrType type, IrInst *address, int64_t offset, IrAlias *alias)
{
    IrInst *inst = with_imm(ir_emit1(b, IR_LOAD, type, address), offset);
    inst->alias = alias;
    return inst;
}

IrInst *ir_store(IrBuilder *b, IrInst *address, int64_t offset, IrInst *value, IrAlias *alias)
{
    IrInst *inst = with_imm(ir_emit2(b, IR_STORE, IR_VOID, address, value), offset);
    inst->alias = alias;
    return inst;
}

IrInst *ir_fault_if(IrBuilder *b, IrInst *condition, IrFault fault)
{
    return with_imm(ir_emit1(b, IR_FAULT_IF, IR_VOID, condition), fault);
}

IrInst *ir_call(IrBuilder *b, IrFunc *callee, IrInst *const *args)
{
    const IrSignature *signature = callee->signature;
    IrInst *inst = ir_emit(b, IR_CALL, signature->result, args, signature->param_count);
    inst->symbol = &callee->symbol;
    return inst;
}

IrInst *ir_phi(IrBuilder *b, IrType type, IrInst *const *values, IrBlock *const *from,
               uint32_t count)
{
    return with_blocks(b, ir_emit(b, IR_PHI, type, values, count), from, count);
}

IrInst *ir_jump(IrBuilder *b, IrBlock *target)
{
    return with_blocks(b, ir_emit0(b, IR_JUMP, IR_VOID), &target, 1);
}

IrInst *ir_branch(IrBuilder *b, IrInst *condition, IrBlock *if_true, IrBlock *if_false)
{
    IrInst *inst = ir_emit1(b, IR_BRANCH, IR_VOID, condition);
    return with_blocks(b, inst, (IrBlock *[]){if_true, if_false}, 2);
}

IrInst *ir_switch(IrBuilder *b, IrInst *index, IrBlock *otherwise, IrBlock *const *cases,
                  uint32_t case_count)
{
    IrInst *inst = with_blocks(b, ir_emit1(b, IR_SWITCH, IR_VOID, index), NULL, case_count + 1);
    inst->blocks[0] = otherwise;
    for (uint32_t i = 0; i < case_count; i++)
        inst->blocks[i + 1] = cases[i];
    return inst;
}

IrInst *ir_return(IrBuilder *b, IrInst *value)
{
    return ir_emit(b, IR_RETURN, IR_VOID, &value, value ? 1 : 0);
}

IrInst *ir_clone(IrBuilder *b, const IrInst *original)
{
    IrInst *inst = ir_emit(b, original->op, original->type, original->args, original->arg_count);
    inst->lane = original->lane;
    inst->flags = original->flags;
    inst->frequency = original->frequency;
    inst->imm = original->imm;
    inst->symbol = original->symbol;
    inst->origin = original->origin;
    inst->classes = original->classes;
    if (original->block_count)
        with_blocks(b, inst, original->blocks, original->block_count);
    return inst;
}

IrBuilder ir_before(IrFunc *func, IrInst *inst)
{
    return (IrBuilder){func, inst->block, inst, inst->location};
}

IrBuilder ir_at_start(IrFunc *func, IrBlock *block)
{
    IrInst *inst = block->first;
    while (inst->op == IR_PHI || inst->op == IR_CAUGHT)
        inst = inst->next;
    return ir_before(func, inst);
}
