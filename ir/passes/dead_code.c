/* Removes instructions that nothing with an effect depends on, and slots that nothing uses. */
#include "ir/edit.h"
#include "ir/passes/passes.h"

/* Below this length, making an array fails only if memory has run out anyway. */
enum { HARMLESS_ARRAY_LENGTH = 1 << 12 };

static bool has_effect(const IrInst *inst)
{
    if (inst->op == IR_NEW)
        return inst->class->has_finalizer;
    if (inst->op == IR_NEW_ARRAY)
        return inst->args[0]->op != IR_CONST || inst->args[0]->imm > HARMLESS_ARRAY_LENGTH;
    return ir_inst_properties(inst) & (OP_EFFECT | OP_THROWS | OP_TERMINATOR);
}

static bool *find_needed(const IrFunc *func, Arena *scratch)
{
    bool *needed = ARENA_ARRAY(scratch, bool, func->inst_count);
    IrInst **stack = ARENA_ARRAY(scratch, IrInst *, func->inst_count);
    uint32_t depth = 0;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            ir_resolve_args(inst);
            if (has_effect(inst) || (inst->next && inst->next->op == IR_SECOND_RESULT)) {
                needed[inst->id] = true;
                stack[depth++] = inst;
            }
        }
    }
    while (depth) {
        const IrInst *inst = stack[--depth];
        for (uint32_t i = 0; i < inst->arg_count; i++) {
            if (!needed[inst->args[i]->id]) {
                needed[inst->args[i]->id] = true;
                stack[depth++] = inst->args[i];
            }
        }
    }
    return needed;
}

static void keep_slots(IrFunc *func, const bool *used)
{
    uint32_t count = 0;
    VEC_FOR_EACH(slot, func->slots) {
        if (used[slot->id] || slot == func->filter_frame) {
            slot->id = count;
            func->slots.items[count++] = slot;
        }
    }
    func->slots.count = count;
}

bool pass_remove_dead_code(IrFunc *func, Arena *scratch)
{
    const bool *needed = find_needed(func, scratch);
    bool *used_slots = ARENA_ARRAY(scratch, bool, func->slots.count);
    bool changed = false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (!needed[inst->id]) {
                ir_remove(func, inst);
                changed = true;
            } else if (inst->op == IR_SLOT || inst->op == IR_PIN_GET || inst->op == IR_PIN_SET) {
                used_slots[inst->slot->id] = true;
            }
        }
    }
    keep_slots(func, used_slots);
    ir_finish_edits(func);
    return changed;
}
