#include "ir/edit.h"

#include <glib.h>

void ir_insert(IrInst *inst, IrBlock *block, IrInst *before)
{
    inst->block = block;
    inst->next = before;
    inst->previous = before ? before->previous : block->last;
    *(inst->previous ? &inst->previous->next : &block->first) = inst;
    *(before ? &before->previous : &block->last) = inst;
}

static void unlink_inst(IrInst *inst)
{
    *(inst->previous ? &inst->previous->next : &inst->block->first) = inst->next;
    *(inst->next ? &inst->next->previous : &inst->block->last) = inst->previous;
}

void ir_move(IrInst *inst, IrBlock *block, IrInst *before)
{
    unlink_inst(inst);
    ir_insert(inst, block, before);
}

void ir_remove(IrFunc *func, IrInst *inst)
{
    unlink_inst(inst);
    inst->block = NULL;
    inst->previous = func->removed;
    func->removed = inst;
}

void ir_replace(IrFunc *func, IrInst *inst, IrInst *replacement)
{
    g_assert(inst != replacement && inst->type == replacement->type);
    inst->replacement = replacement;
    ir_remove(func, inst);
}

void ir_rename_predecessor(IrBlock *block, const IrBlock *from, IrBlock *to)
{
    IR_FOR_EACH_PHI(phi, block) {
        for (uint32_t i = 0; i < phi->block_count; i++) {
            if (phi->blocks[i] == from)
                phi->blocks[i] = to;
        }
    }
}

IrBlock *ir_split_block(IrFunc *func, IrInst *inst)
{
    IrBlock *head = inst->block;
    IrBlock *tail = ir_block_new(func, head->handler);
    for (IrInst *next; inst; inst = next) {
        next = inst->next;
        ir_move(inst, tail, NULL);
    }
    for (uint32_t i = 0; i < tail->last->block_count; i++)
        ir_rename_predecessor(tail->last->blocks[i], head, tail);
    return tail;
}

void ir_cut_block(IrFunc *func, IrInst *inst)
{
    IrBuilder b = ir_before(func, inst);
    ir_emit0(&b, IR_UNREACHABLE, IR_VOID);
    for (; inst; inst = inst->next)
        ir_remove(func, inst);
}

IrInst *ir_phi_input(const IrInst *phi, const IrBlock *from)
{
    for (uint32_t i = 0; i < phi->block_count; i++) {
        if (phi->blocks[i] == from)
            return ir_resolve(phi->args[i]);
    }
    g_assert_not_reached();
}

void ir_phi_add(IrFunc *func, IrInst *phi, IrInst *value, IrBlock *from)
{
    uint32_t count = phi->arg_count;
    IrInst **args = ARENA_ARRAY(func->program->arena, IrInst *, count + 1);
    IrBlock **blocks = ARENA_ARRAY(func->program->arena, IrBlock *, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        args[i] = phi->args[i];
        blocks[i] = phi->blocks[i];
    }
    args[count] = value;
    blocks[count] = from;
    phi->args = args;
    phi->blocks = blocks;
    phi->arg_count = phi->block_count = count + 1;
}

bool ir_block_may_throw(const IrBlock *block)
{
    IR_FOR_EACH_INST(inst, block) {
        if (ir_inst_properties(inst) & OP_THROWS)
            return true;
    }
    return false;
}

void ir_finish_edits(IrFunc *func)
{
    func->inst_count = func->block_count = 0;
    IR_FOR_EACH_BLOCK(block, func) {
        block->id = func->block_count++;
        IR_FOR_EACH_INST(inst, block) {
            inst->id = func->inst_count++;
            if (func->removed)
                ir_resolve_args(inst);
        }
    }
    while (func->removed) {
        IrInst *inst = func->removed;
        func->removed = inst->previous;
        inst->previous = func->program->spare_insts;
        func->program->spare_insts = inst;
    }
}

void ir_func_clear_body(IrFunc *func)
{
    IR_FOR_EACH_BLOCK(block, func) {
        while (block->first)
            ir_remove(func, block->first);
    }
    func->entry = func->last_block = NULL;
    func->slots.count = 0;
    func->filter_frame = NULL;
    func->never_returns = false;
    ir_finish_edits(func);
}
