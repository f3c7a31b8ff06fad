/* A pinned local becomes a stack slot that the method's GC info lists as pinned. Its accesses are
 * volatile, because the collector reads the slot when no code does. */
#include "ir/edit.h"
#include "ir/passes/passes.h"

static void lower_access(IrFunc *func, IrInst *inst)
{
    IrBuilder b = ir_before(func, inst);
    IrInst *address = ir_slot_address(&b, inst->slot);
    IrInst *access = inst->op == IR_PIN_GET ? ir_load(&b, inst->type, address, 0, NULL)
                                            : ir_store(&b, address, 0, inst->args[0], NULL);
    access->flags |= IR_VOLATILE;
    inst->slot->pinned = true;
    ir_replace(func, inst, access);
}

bool pass_lower_pinned(IrFunc *func, Arena *scratch)
{
    (void)scratch;
    bool changed = false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op == IR_PIN_GET || inst->op == IR_PIN_SET) {
                lower_access(func, inst);
                changed = true;
            }
        }
    }
    if (changed)
        ir_finish_edits(func);
    return changed;
}
