#include "ir/analysis/slots.h"

#include "ir/edit.h"

#include <glib.h>
#include <stdlib.h>

typedef struct Place {
    IrSlot *slot;
    int64_t offset;
} Place;

typedef struct Access {
    IrInst *inst;
    uint32_t slot_id, start, end;
    uint32_t position; /* in the CFG's order */
    IrType type;       /* IR_VOID for bytes */
} Access;

typedef struct SlotUse {
    bool escapes;
    bool read_as_memory; /* some part is no variable */
    VEC(Access) clears;
} SlotUse;

typedef struct Finder {
    IrFunc *func;
    Arena *arena;
    Place *places; /* by instruction id */
    SlotUse *uses; /* by slot id */
    VEC(Access) accesses;
    uint32_t position;
    SlotVariables variables;
} Finder;

static Place place_of(const Finder *f, const IrInst *inst)
{
    if (inst->op == IR_SLOT)
        return (Place){inst->slot, 0};
    if (inst->op == IR_TO_MANAGED || inst->op == IR_TO_NATIVE ||
        (inst->op == IR_BITCAST && ir_is_managed(inst->type)))
        return f->places[inst->args[0]->id];
    if (inst->op == IR_PTR_ADD && inst->args[1]->op == IR_CONST &&
        inst->args[1]->imm == (int32_t)inst->args[1]->imm) {
        Place base = f->places[inst->args[0]->id];
        return (Place){base.slot, base.offset + inst->args[1]->imm};
    }
    return (Place){0};
}

static bool is_zero(const IrInst *value)
{
    return value->op == IR_CONST && value->imm == 0;
}

static bool add_access(Finder *f, IrInst *inst, Place place, int64_t size_bytes, IrType type)
{
    if (place.offset < 0 || size_bytes <= 0 ||
        size_bytes > (int64_t)place.slot->layout.size_bytes - place.offset)
        return false;
    Access access = {inst,
                     place.slot->id,
                     (uint32_t)place.offset,
                     (uint32_t)(place.offset + size_bytes),
                     f->position,
                     type};
    if (inst->op == IR_SET_BYTES && is_zero(inst->args[1]))
        VEC_PUSH(f->arena, f->uses[place.slot->id].clears, access);
    else
        VEC_PUSH(f->arena, f->accesses, access);
    return true;
}

/* False if the address escapes by this use. */
static bool note_use(Finder *f, IrInst *inst, uint32_t arg_index, Place place)
{
    if (f->places[inst->id].slot || inst->op == IR_NULL_CHECK)
        return true;
    if ((inst->op == IR_LOAD || inst->op == IR_STORE) && arg_index == 0) {
        IrType type = inst->op == IR_LOAD ? inst->type : inst->args[1]->type;
        place.offset += inst->imm;
        return !(inst->flags & (IR_VOLATILE | IR_DEVICE)) &&
               add_access(f, inst, place, ir_type_bytes(f->func->program, type), type);
    }
    if (inst->op == IR_SET_BYTES || inst->op == IR_COPY_BYTES)
        return inst->args[2]->op == IR_CONST &&
               add_access(f, inst, place, inst->args[2]->imm, IR_VOID);
    return false;
}

static void note_uses(Finder *f, const Cfg *cfg)
{
    for (uint32_t i = 0; i < cfg->count; i++) {
        IR_FOR_EACH_INST(inst, cfg->order[i])
            f->places[inst->id] = place_of(f, inst);
    }
    for (uint32_t i = 0; i < cfg->count; i++) {
        IR_FOR_EACH_INST(inst, cfg->order[i]) {
            f->position++;
            for (uint32_t arg = 0; arg < inst->arg_count; arg++) {
                Place place = f->places[inst->args[arg]->id];
                if (place.slot && !note_use(f, inst, arg, place))
                    f->uses[place.slot->id].escapes = true;
            }
        }
    }
}

static int compare_accesses(const void *left, const void *right)
{
    const Access *a = left;
    const Access *b = right;
    if (a->slot_id != b->slot_id)
        return a->slot_id < b->slot_id ? -1 : 1;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

/* The type that can hold what overlapping accesses move, or IR_VOID if there is none. */
static IrType variable_type(const Access *accesses, uint32_t count)
{
    uint32_t types = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Access *access = &accesses[i];
        if (access->start != accesses->start || access->end != accesses->end || !access->type)
            return IR_VOID;
        if (access->inst->op == IR_LOAD || !is_zero(access->inst->args[1]))
            types |= 1U << access->type;
    }
    const uint32_t managed = (1U << IR_REF) | (1U << IR_BYREF);
    const uint32_t floats = (1U << IR_F32) | (1U << IR_F64);
    if (((types & managed) && (types & ~managed)) || ((types & floats) && (types & (1U << IR_PTR))))
        return IR_VOID;
    return types ? (IrType)g_bit_nth_msf(types, -1) : accesses->type;
}

static bool is_partly_cleared(const SlotUse *use, const Access *access)
{
    VEC_FOR_EACH(clear, use->clears) {
        if (clear.start < access->end && access->start < clear.end &&
            (clear.start > access->start || clear.end < access->end))
            return true;
    }
    return false;
}

static IrInst *store_zero(const Finder *f, const SlotVariable *variable, IrInst *before)
{
    IrBuilder b = ir_before(f->func, before);
    IrInst *address = ir_slot_address(&b, variable->slot);
    return ir_store(&b, address, variable->offset, ir_const(&b, variable->type, 0), NULL);
}

static void add_variable(Finder *f, const Access *accesses, uint32_t count)
{
    SlotUse *use = &f->uses[accesses->slot_id];
    IrType type = use->escapes ? IR_VOID : variable_type(accesses, count);
    if (type == IR_VOID || is_partly_cleared(use, accesses)) {
        use->read_as_memory = true;
        return;
    }
    SlotVariable variable = {
        .slot = f->func->slots.items[accesses->slot_id], .offset = accesses->start, .type = type};
    uint32_t next = 0;
    VEC_FOR_EACH(clear, use->clears) {
        if (clear.start > accesses->start || clear.end < accesses->end)
            continue;
        while (next < count && accesses[next].position < clear.position)
            VEC_PUSH(f->arena, variable.accesses, accesses[next++].inst);
        VEC_PUSH(f->arena, variable.accesses, store_zero(f, &variable, clear.inst));
    }
    while (next < count)
        VEC_PUSH(f->arena, variable.accesses, accesses[next++].inst);
    VEC_PUSH(f->arena, f->variables, variable);
}

static void group_accesses(Finder *f)
{
    const Access *accesses = f->accesses.items;
    uint32_t count = f->accesses.count;
    if (count)
        qsort(f->accesses.items, count, sizeof(Access), compare_accesses);
    for (uint32_t first = 0, next; first < count; first = next) {
        uint32_t end = accesses[first].end;
        for (next = first + 1; next < count && accesses[next].slot_id == accesses[first].slot_id &&
                               accesses[next].start < end;
             next++)
            end = MAX(end, accesses[next].end);
        add_variable(f, &accesses[first], next - first);
    }
}

SlotVariables slots_find_variables(IrFunc *func, const Cfg *cfg, Arena *arena)
{
    Finder f = {
        .func = func,
        .arena = arena,
        .places = ARENA_ARRAY(arena, Place, func->inst_count),
        .uses = ARENA_ARRAY(arena, SlotUse, func->slots.count),
    };
    VEC_FOR_EACH(slot, func->slots)
        f.uses[slot->id].escapes = slot->pinned || slot == func->filter_frame;
    note_uses(&f, cfg);
    group_accesses(&f);
    VEC_FOR_EACH(slot, func->slots) {
        const SlotUse *use = &f.uses[slot->id];
        if (use->escapes || use->read_as_memory || slot->debug_type)
            continue;
        VEC_FOR_EACH(clear, use->clears)
            ir_remove(func, clear.inst);
    }
    return f.variables;
}
