#include "ir/choice.h"

#include "ir/edit.h"

Choice choice_begin(IrFunc *func, IrInst *inst)
{
    Choice choice = {.b = {func, inst->block, NULL, inst->location}, .replaced = inst};
    choice.join = ir_split_block(func, inst);
    if (inst->type != IR_VOID) {
        IrBuilder b = ir_before(func, inst);
        choice.phi = ir_phi(&b, inst->type, NULL, NULL, 0);
        choice.phi->flags = inst->flags & (IR_NOT_NULL | IR_NOT_NEGATIVE);
        choice.phi->classes = inst->classes;
    }
    return choice;
}

IrBuilder choice_if(Choice *choice, IrInst *condition, uint32_t branch_flags)
{
    IrBuilder arm = choice->b;
    arm.block = ir_block_new(arm.func, choice->join->handler);
    IrBlock *otherwise = ir_block_new(arm.func, choice->join->handler);
    ir_branch(&choice->b, condition, arm.block, otherwise)->flags = branch_flags;
    choice->b.block = otherwise;
    return arm;
}

void choice_yield(Choice *choice, IrBuilder *arm, IrInst *value)
{
    ir_jump(arm, choice->join);
    if (choice->phi)
        ir_phi_add(arm->func, choice->phi, value, arm->block);
}

void choice_end(Choice *choice, IrInst *value)
{
    choice_yield(choice, &choice->b, value);
    if (choice->phi)
        ir_replace(choice->b.func, choice->replaced, choice->phi);
    else
        ir_remove(choice->b.func, choice->replaced);
}
