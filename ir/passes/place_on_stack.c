/* Escape analysis: an object that cannot outlive its frame gets a slot instead of heap storage.
 * If only its fields are used, promoting the slot then removes it altogether.
 *
 * Values that may point into the same object are put in one group. A group escapes if any of them
 * is stored, returned or passed to a function that may keep it. An object that only another such
 * object refers to is found once that one has been promoted. */
#include "ir/analysis/cfg.h"
#include "ir/analysis/classes.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"
#include "ir/passes/release_slot.h"

#include "kiln/abi.h"

enum { MAX_OBJECT_BYTES = 512, MAX_FRAME_BYTES = 2048, MAX_PHIS = 64, MAX_TARGETS = 256 };

typedef struct Group {
    struct Group *parent; /* union-find */
    bool escapes;
    VEC(const IrInst *) phis;
    Uses uses; /* a phi's is the end of the block that its operand comes from */
} Group;

static Group *group_of(Group *groups, const IrInst *value)
{
    Group *group = &groups[value->id];
    while (group->parent) {
        if (group->parent->parent)
            group->parent = group->parent->parent;
        group = group->parent;
    }
    return group;
}

static bool passes_address_on(const IrInst *inst)
{
    return ir_is_address(inst->type) && (inst->op == IR_PHI || inst->op == IR_SELECT ||
                                         inst->op == IR_PTR_ADD || inst->op == IR_BITCAST);
}

static bool is_confined(const IrFunc *callee, uint32_t index)
{
    return index < 64 && (callee->confined_params >> index & 1);
}

static bool is_confined_in_targets(const IrSelector *selector, uint32_t index)
{
    if (selector->targets.count > MAX_TARGETS)
        return false;
    VEC_FOR_EACH(target, selector->targets) {
        if (!is_confined(target.func, index))
            return false;
    }
    return true;
}

static bool lets_escape(const IrInst *user, uint32_t index)
{
    switch (user->op) {
    case IR_STORE:
    case IR_ATOMIC:
    case IR_COMPARE_EXCHANGE:
        return index != 0;
    case IR_CALL:
        return (user->flags & IR_TAIL) || !is_confined(ir_callee(user), index);
    case IR_CALL_VIRTUAL:
        return (user->flags & IR_TAIL) || !is_confined_in_targets(user->selector, index);
    case IR_LOAD:
    case IR_CMP:
    case IR_PTR_DIFF:
    case IR_COPY_BYTES:
    case IR_SET_BYTES:
    case IR_NULL_CHECK:
    case IR_TYPE_ID:
    case IR_LENGTH:
    case IR_IS_INSTANCE:
    case IR_STORE_CHECK:
    case IR_VIRTUAL_TARGET:
        return false;
    default:
        return !passes_address_on(user);
    }
}

static Group *find_groups(const IrFunc *func, Arena *scratch)
{
    Group *groups = ARENA_ARRAY(scratch, Group, func->inst_count);
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                const IrInst *arg = inst->args[i];
                if (!ir_is_managed(arg->type) || arg->op == IR_CONST || arg->op == IR_ADDRESS)
                    continue;
                Group *group = group_of(groups, arg);
                Group *own = group_of(groups, inst);
                group->escapes |= lets_escape(inst, i);
                if (passes_address_on(inst) && own != group) {
                    own->parent = group;
                    group->escapes |= own->escapes;
                }
            }
        }
    }
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_PHI(phi, block) {
            Group *group = group_of(groups, phi);
            group->escapes |= group->phis.count == MAX_PHIS;
            if (!group->escapes && ir_is_managed(phi->type))
                VEC_PUSH(scratch, group->phis, phi);
        }
    }
    return groups;
}

static void find_uses(const IrFunc *func, Group *groups, Arena *scratch)
{
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                Group *group = group_of(groups, inst->args[i]);
                if (ir_is_managed(inst->args[i]->type) && !group->escapes)
                    VEC_PUSH(scratch, group->uses, ir_place_of_use(inst, i));
            }
        }
    }
}

/* In a loop, the slot is used again. Only a phi above the allocation can still hold the object
 * from the time before. */
static bool may_overlap_itself(const Cfg *cfg, const Group *group, const IrInst *allocation)
{
    VEC_FOR_EACH(phi, group->phis) {
        if (cfg_dominates(cfg, phi->block, allocation->block))
            return true;
    }
    return false;
}

/* The nearest block above the allocation and every phi that may hold its object. */
static IrBlock *start_of_life(const Cfg *cfg, const Group *group, IrBlock *block)
{
    VEC_FOR_EACH(phi, group->phis) {
        while (!cfg_dominates(cfg, block, phi->block))
            block = cfg->nodes[block->id].dominator;
    }
    return block;
}

static IrInst *clear_slot(IrBuilder *b, IrSlot *slot)
{
    IrInst *storage = ir_slot_address(b, slot);
    ir_emit3(b, IR_SET_BYTES, IR_VOID, storage, ir_const(b, IR_I8, 0),
             ir_const_word(b, slot->layout.size_bytes));
    return storage;
}

static uint32_t constant_length(const IrInst *allocation)
{
    return allocation->op == IR_NEW_ARRAY ? (uint32_t)allocation->args[0]->imm : 0;
}

/* 0 if it is no allocation that a slot could stand for. */
static uint32_t bytes_needed(const IrInst *inst)
{
    if ((inst->op != IR_NEW && (inst->op != IR_NEW_ARRAY || inst->args[0]->op != IR_CONST)) ||
        inst->class->has_finalizer)
        return 0;
    uint64_t bytes = classes_storage_bytes(inst->class, constant_length(inst));
    return bytes <= MAX_OBJECT_BYTES ? (uint32_t)bytes : 0;
}

static IrSlot *move_to_slot(IrFunc *func, IrInst *inst)
{
    IrProgram *program = func->program;
    uint32_t pointer_bytes = program->target.pointer_bytes;
    IrLayout layout = classes_storage_layout(program, inst->class, constant_length(inst));
    IrBuilder b = ir_before(func, inst);
    IrSlot *slot = ir_slot_new(func, NULL, layout);
    IrInst *storage = clear_slot(&b, slot);
    IrInst *address = ir_ptr_add(&b, storage, ir_const_word(&b, KILN_HEADER_BIAS(pointer_bytes)));
    ir_store(&b, address, 0, ir_const(&b, IR_I32, inst->class->id), NULL);
    if (inst->op == IR_NEW_ARRAY)
        ir_store(&b, address, KILN_LENGTH_OFFSET(pointer_bytes), inst->args[0], NULL);
    IrInst *object = ir_emit1(&b, IR_TO_MANAGED, IR_REF, address);
    IrTarget member = {inst->class, NULL};
    IrClassSet set = {arena_copy(program->arena, &member, sizeof member), 1};
    object->classes = inst->classes ? inst->classes : arena_copy(program->arena, &set, sizeof set);
    object->flags = IR_NOT_NULL;
    ir_replace(func, inst, object);
    return slot;
}

/* Where the allocation may be passed by, the slot would seem to hold the object from the time
 * before. So it is cleared above. */
static void place_in_frame(IrFunc *func, const Cfg *cfg, const Group *group, IrInst *allocation)
{
    IrBlock *birth = allocation->block;
    IrBlock *start = start_of_life(cfg, group, birth);
    IrSlot *slot = move_to_slot(func, allocation);
    if (start != birth) {
        IrBuilder b = ir_before(func, start->last);
        clear_slot(&b, slot);
    }
    release_slot(func, cfg, slot, start, &group->uses);
}

static void note_confined_params(IrFunc *func, Group *groups)
{
    func->confined_params = UINT64_MAX;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op == IR_PARAM && inst->imm < 64 && group_of(groups, inst)->escapes)
                func->confined_params &= ~((uint64_t)1 << inst->imm);
        }
    }
}

bool pass_place_on_stack(IrFunc *func, Arena *scratch)
{
    Group *groups = find_groups(func, scratch);
    note_confined_params(func, groups);
    uint64_t frame_bytes = 0;
    VEC_FOR_EACH(slot, func->slots)
        frame_bytes += slot->layout.size_bytes;
    Cfg cfg = {0};
    bool changed = false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            uint32_t bytes = bytes_needed(inst);
            if (!bytes || frame_bytes + bytes > MAX_FRAME_BYTES || group_of(groups, inst)->escapes)
                continue;
            if (!cfg.nodes) {
                cfg = cfg_build(func, scratch);
                find_uses(func, groups, scratch);
            }
            const Group *group = group_of(groups, inst);
            if (!may_overlap_itself(&cfg, group, inst)) {
                place_in_frame(func, &cfg, group, inst);
                frame_bytes += bytes;
                changed = true;
            }
        }
    }
    if (changed) {
        ir_finish_edits(func);
        pass_tidy(func, scratch);
    }
    return changed;
}
