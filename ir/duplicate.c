#include "ir/duplicate.h"

#include "ir/edit.h"

static IrType spilled_type(IrType type)
{
    return type == IR_BOOL ? IR_I8 : type;
}

IrSlot *ir_spill(IrFunc *func, IrSlot *slot, IrInst *value, IrBlock *block)
{
    IrType type = spilled_type(value->type);
    if (!slot)
        slot = ir_slot_new(func, NULL, ir_type_layout(func->program, type));
    IrBuilder b = ir_before(func, block->last);
    ir_store(&b, ir_slot_address(&b, slot), 0, ir_resize(&b, value, type, false), NULL);
    return slot;
}

IrInst *ir_reload(IrFunc *func, IrSlot *slot, IrType type, IrInst *before)
{
    IrBuilder b = ir_before(func, before);
    IrInst *load = ir_load(&b, spilled_type(type), ir_slot_address(&b, slot), 0, NULL);
    return type == IR_BOOL ? ir_cmp(&b, IR_NE, load, ir_const(&b, IR_I8, 0)) : load;
}

void ir_isolate_regions(IrFunc *func, IrBlock *const *regions, Arena *scratch)
{
    IrSlot **slots = ARENA_ARRAY(scratch, IrSlot *, func->inst_count);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                IrInst *value = inst->args[i];
                IrInst *user = ir_place_of_use(inst, i);
                const IrBlock *region = regions[value->block->id];
                if (!region || region == regions[user->block->id])
                    continue;
                if (!slots[value->id])
                    slots[value->id] = ir_spill(func, NULL, value, value->block);
                inst->args[i] = ir_reload(func, slots[value->id], value->type, user);
            }
        }
    }
}

/* While a region is copied, each of its instructions has its copy as its replacement. */
static IrBlock *copy_of(IrBlock *block)
{
    return block->last->replacement ? block->last->replacement->block : block;
}

static void copy_block(IrFunc *func, const IrBlock *block)
{
    IrBuilder b = {.func = func, .block = ir_block_new(func, block->handler)};
    IR_FOR_EACH_INST(inst, block) {
        b.location = inst->location;
        IrInst *copy = ir_clone(&b, inst);
        ir_resolve_args(copy);
        for (uint32_t i = 0; inst->op == IR_PHI && i < copy->block_count; i++)
            copy->blocks[i] = copy_of(copy->blocks[i]);
        inst->replacement = copy;
    }
}

static void connect_copy(IrFunc *func, IrBlock *block, const IrBlock *first)
{
    IrBlock *copy = copy_of(block);
    for (uint32_t i = 0; i < copy->last->block_count; i++) {
        IrBlock *target = copy->last->blocks[i];
        if (target != first && copy_of(target) != target) {
            copy->last->blocks[i] = copy_of(target);
            continue;
        }
        IR_FOR_EACH_PHI(phi, target) {
            if (phi->blocks[phi->block_count - 1] != copy)
                ir_phi_add(func, phi, ir_phi_input(phi, block), copy);
        }
    }
}

IrBlock *ir_duplicate_region(IrFunc *func, IrBlock *const *blocks, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        copy_block(func, blocks[i]);
    for (uint32_t i = 0; i < count; i++)
        connect_copy(func, blocks[i], blocks[0]);
    IrBlock *first = copy_of(blocks[0]);
    for (uint32_t i = 0; i < count; i++) {
        IR_FOR_EACH_INST(inst, blocks[i])
            inst->replacement = NULL;
    }
    return first;
}

void ir_redirect_edges(const IrBlock *pred, const IrBlock *old, IrBlock *copy)
{
    for (uint32_t i = 0; i < pred->last->block_count; i++) {
        if (pred->last->blocks[i] == old)
            pred->last->blocks[i] = copy;
    }
}
