/* Making the parts of a program, and the facts about operations and types. */
#include "ir/ir.h"

#include <glib.h>

static const struct {
    const char *name;
    uint32_t properties;
} OPS[] = {
#define IR_OP(id, mnemonic, properties) {mnemonic, properties},
#include "ir/ops.def"
#undef IR_OP
};

IrProgram *ir_program_create(const Target *target, Diags *diags)
{
    Arena *arena = arena_create();
    IrProgram *program = ARENA_NEW(arena, IrProgram);
    program->arena = arena;
    program->diags = diags;
    program->target = *target;
    return program;
}

void ir_program_destroy(IrProgram *program)
{
    if (program)
        arena_destroy(program->arena);
}

IrFunc *ir_func_new(IrProgram *program, const char *name, const IrSignature *signature)
{
    IrFunc *func = ARENA_NEW(program->arena, IrFunc);
    func->symbol = (IrSymbol){.kind = IR_SYMBOL_FUNC, .id = program->funcs.count, .name = name};
    func->program = program;
    func->display_name = name;
    func->display_params = "";
    func->signature = signature;
    VEC_PUSH(program->arena, program->funcs, func);
    return func;
}

IrData *ir_data_new(IrProgram *program, const char *name, IrLayout layout)
{
    IrData *data = ARENA_NEW(program->arena, IrData);
    data->symbol = (IrSymbol){.kind = IR_SYMBOL_DATA, .id = program->data.count, .name = name};
    data->layout = layout;
    VEC_PUSH(program->arena, program->data, data);
    return data;
}

IrSelector *ir_selector_new(IrProgram *program, const char *name, const IrSignature *signature)
{
    IrSelector *selector = ARENA_NEW(program->arena, IrSelector);
    *selector = (IrSelector){.id = program->selectors.count, .name = name, .signature = signature};
    VEC_PUSH(program->arena, program->selectors, selector);
    return selector;
}

IrAlias *ir_alias_new(IrProgram *program, const char *name, bool addressable)
{
    IrAlias *alias = ARENA_NEW(program->arena, IrAlias);
    *alias = (IrAlias){.id = program->aliases.count, .name = name, .addressable = addressable};
    VEC_PUSH(program->arena, program->aliases, alias);
    return alias;
}

IrSlot *ir_slot_new(IrFunc *func, const char *name, IrLayout layout)
{
    IrSlot *slot = ARENA_NEW(func->program->arena, IrSlot);
    *slot = (IrSlot){.id = func->slots.count, .name = name, .layout = layout};
    VEC_PUSH(func->program->arena, func->slots, slot);
    return slot;
}

IrBlock *ir_block_new(IrFunc *func, IrHandler *handler)
{
    IrBlock *block = ARENA_NEW(func->program->arena, IrBlock);
    block->id = func->block_count++;
    block->handler = handler;
    *(func->entry ? &func->last_block->next : &func->entry) = block;
    func->last_block = block;
    return block;
}

uint32_t ir_op_properties(IrOp op)
{
    return OPS[op].properties;
}

const char *ir_op_name(IrOp op)
{
    return OPS[op].name;
}

IrFunc *ir_callee(const IrInst *inst)
{
    return inst->op == IR_CALL ? (IrFunc *)inst->symbol : NULL;
}

const IrSignature *ir_call_signature(const IrInst *inst)
{
    if (inst->op == IR_CALL)
        return ir_callee(inst)->signature;
    if (inst->op == IR_CALL_VIRTUAL)
        return inst->selector->signature;
    return inst->op == IR_CALL_INDIRECT ? inst->signature : NULL;
}

const IrInst *ir_address_root(const IrInst *address)
{
    while (address->op == IR_PTR_ADD || address->op == IR_TO_MANAGED ||
           (address->op == IR_BITCAST && address->type != IR_PTR))
        address = address->args[0];
    return address;
}

bool ir_same_signature(const IrSignature *a, const IrSignature *b)
{
    if (a->convention != b->convention || a->result != b->result ||
        a->second_result != b->second_result || a->param_count != b->param_count)
        return false;
    for (uint32_t i = 0; i < a->param_count; i++) {
        if (a->params[i].type != b->params[i].type ||
            a->params[i].by_value_bytes != b->params[i].by_value_bytes ||
            a->params[i].is_result != b->params[i].is_result)
            return false;
    }
    return true;
}

uint32_t ir_inst_properties(const IrInst *inst)
{
    if (inst->op == IR_LOAD && (inst->flags & (IR_VOLATILE | IR_DEVICE)))
        return OP_EFFECT;
    if (inst->op == IR_CALL) {
        IrConvention convention = ir_callee(inst)->signature->convention;
        if (convention == IR_CALL_PURE)
            return OP_READS;
        if (convention == IR_CALL_LEAF)
            return OP_EFFECT;
    }
    return OPS[inst->op].properties;
}

IrType ir_word_type(const IrProgram *program)
{
    return program->target.pointer_bytes == 8 ? IR_I64 : IR_I32;
}

uint32_t ir_type_bytes(const IrProgram *program, IrType type)
{
    static const uint8_t BYTES[] = {
        [IR_BOOL] = 1, [IR_I8] = 1,  [IR_I16] = 2,   [IR_I32] = 4,   [IR_I64] = 8,
        [IR_F32] = 4,  [IR_F64] = 8, [IR_V128] = 16, [IR_V256] = 32,
    };
    return ir_is_address(type) ? program->target.pointer_bytes : BYTES[type];
}

IrLayout ir_type_layout(IrProgram *program, IrType type)
{
    static const IrRefField REF = {0, IR_REF};
    static const IrRefField BYREF = {0, IR_BYREF};
    uint32_t bytes = ir_type_bytes(program, type);
    /* Frames are never realigned, so nothing may ask for more than the ABI's 16 bytes. */
    IrLayout layout = {.size_bytes = bytes, .align_bytes = CLAMP(bytes, 1, 16)};
    if (ir_is_managed(type)) {
        layout.refs = type == IR_REF ? &REF : &BYREF;
        layout.ref_count = 1;
    }
    return layout;
}

int64_t ir_wrap(const IrProgram *program, IrType type, int64_t value)
{
    if (type == IR_BOOL)
        return value & 1;
    if (!ir_is_integer(type) && type != IR_PTR)
        return value;
    uint32_t unused_bits = 64 - (8 * ir_type_bytes(program, type));
    return (int64_t)((uint64_t)value << unused_bits) >> unused_bits;
}
