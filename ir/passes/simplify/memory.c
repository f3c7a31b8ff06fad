/* Folding of addresses, and of loads whose value an earlier load or store has.
 *
 * Blocks are visited after all that lead to them, loops apart. So memory is unchanged since a
 * dominating access if no write and no loop head has been visited since. */
#include "ir/image.h"
#include "ir/passes/simplify/simplifier.h"

#include <glib.h>

enum { LARGEST_SCALAR_BYTES = 8 };

static bool is_small(int64_t offset)
{
    return offset == (int32_t)offset;
}

/* Whether a PTR is into a frame or the image, so that nothing is lost by using it directly. */
static bool is_outside_heap(const IrInst *pointer)
{
    if (pointer->op == IR_PTR_ADD)
        pointer = pointer->args[0];
    return pointer->op == IR_SLOT || pointer->op == IR_ADDRESS || pointer->op == IR_STACK_ALLOC;
}

IrInst *fold_ptr_add(Simplifier *s, IrInst *inst)
{
    IrInst *base = inst->args[0];
    IrInst *bytes = inst->args[1];
    if (bytes->op != IR_CONST)
        return NULL;
    if (bytes->imm == 0 && base->type == inst->type)
        return base;
    if (base->op == IR_ADDRESS && base->type == IR_PTR && is_small(bytes->imm) &&
        is_small(base->imm + bytes->imm))
        return simplify_new(s, ir_address(&s->b, IR_PTR, base->symbol, base->imm + bytes->imm));
    if (base->op == IR_TO_MANAGED && is_outside_heap(base->args[0]))
        return make_unary(s, IR_TO_MANAGED, IR_BYREF,
                          make_binary(s, IR_PTR_ADD, base->args[0], bytes));
    if (base->op == IR_PTR_ADD && base->args[1]->op == IR_CONST) {
        inst->flags &= base->flags;
        set_arg(s, inst, 0, base->args[0]);
        set_arg(s, inst, 1, make_binary(s, IR_ADD, base->args[1], bytes));
    }
    return NULL;
}

static IrInst *without_conversion(IrInst *address)
{
    if ((address->op == IR_TO_MANAGED && is_outside_heap(address->args[0])) ||
        (address->op == IR_BITCAST && address->type == IR_BYREF))
        return address->args[0];
    return address;
}

static void fold_address(Simplifier *s, IrInst *access)
{
    IrInst *address = without_conversion(access->args[0]);
    if (address->op == IR_PTR_ADD && address->args[1]->op == IR_CONST &&
        is_small(address->args[1]->imm) && is_small(access->imm + address->args[1]->imm)) {
        access->imm += address->args[1]->imm;
        address = without_conversion(address->args[0]);
    }
    set_arg(s, access, 0, address);
}

void memory_forget(Simplifier *s)
{
    s->clock.anything = ++s->clock.now;
}

static void note_write(Simplifier *s, const IrAlias *alias)
{
    MemoryClock *clock = &s->clock;
    /* Until the program is closed, any alias may yet turn out to be punned or addressable. */
    if (!s->program->closed || s->program->puns_objects) {
        memory_forget(s);
    } else if (!alias) {
        clock->through_pointer = ++clock->now;
    } else {
        clock->aliases[alias->id % ALIAS_BUCKETS] = ++clock->now;
        if (alias->addressable)
            clock->addressable = clock->now;
    }
}

static uint32_t last_write(const MemoryClock *clock, const IrAlias *alias)
{
    uint32_t direct = alias ? clock->aliases[alias->id % ALIAS_BUCKETS] : clock->addressable;
    uint32_t indirect = !alias || alias->addressable ? clock->through_pointer : 0;
    return MAX(clock->anything, MAX(direct, indirect));
}

static void remember_access(Simplifier *s, IrInst *access)
{
    *values_entry(s, access) = access;
    facts_of(s, access)->accessed_at = s->clock.now;
}

static IrInst *load_from_constant(Simplifier *s, const IrInst *load)
{
    const IrInst *address = load->args[0];
    const IrData *data = image_data_at(address);
    if (!s->program->closed || !data || ir_is_vector(load->type) ||
        !(data->read_only || (data->object_class && load->alias && load->alias->set_only_when_new)))
        return NULL;
    ImageValue value;
    if (!image_read(s->program, data, address->imm + load->imm,
                    ir_type_bytes(s->program, load->type), &value))
        return NULL;
    if (!value.symbol)
        return ir_is_managed(load->type) && value.bits ? NULL
                                                       : make_const(s, load->type, value.bits);
    if (load->type == IR_BYREF || ir_is_float(load->type))
        return NULL;
    IrType type = load->type == IR_REF ? IR_REF : IR_PTR;
    IrInst *pointer = simplify_new(s, ir_address(&s->b, type, value.symbol, value.bits));
    return type == load->type ? pointer : make_unary(s, IR_BITCAST, load->type, pointer);
}

IrInst *fold_load(Simplifier *s, IrInst *inst)
{
    fold_address(s, inst);
    if (inst->flags & (IR_VOLATILE | IR_DEVICE))
        return NULL;
    if (s->program->closed && inst->alias && inst->alias->is_always_zero)
        return make_const(s, inst->type, 0);
    IrInst *constant = load_from_constant(s, inst);
    if (constant)
        return constant;
    IrInst *earlier = *values_entry(s, inst);
    if (values_is_available(s, earlier) &&
        facts_of(s, earlier)->accessed_at >= last_write(&s->clock, inst->alias)) {
        IrInst *value = earlier->op == IR_STORE ? earlier->args[1] : earlier;
        if (value->type == inst->type)
            return value;
    }
    remember_access(s, inst);
    return NULL;
}

IrInst *fold_store(Simplifier *s, IrInst *inst)
{
    fold_address(s, inst);
    if (inst->args[0]->op == IR_SLOT && ir_is_managed(inst->args[1]->type))
        inst->flags |= IR_NO_BARRIER;
    if (inst->flags & (IR_VOLATILE | IR_DEVICE)) {
        memory_forget(s);
    } else {
        note_write(s, inst->alias);
        remember_access(s, inst);
    }
    return NULL;
}

/* With one thread and no interrupts, nothing else can get at a field or a static meanwhile. The
 * accesses are volatile all the same, because a finalizer may run at any allocation. */
IrInst *fold_atomic(Simplifier *s, IrInst *inst)
{
    static const IrOp OPS[] = {
        [IR_ATOMIC_ADD] = IR_ADD, [IR_ATOMIC_AND] = IR_AND, [IR_ATOMIC_OR] = IR_OR};
    const IrProgram *program = s->program;
    IrInst *address = inst->args[0];
    const IrInst *root = without_conversion(address);
    if (root->op == IR_PTR_ADD && root->args[1]->op == IR_CONST)
        root = root->args[0];
    if (!program->closed || program->uses_threads || program->target.bare_metal ||
        (root->type != IR_REF && root->op != IR_SLOT && !image_data_at(root)))
        return NULL;
    uint32_t flags = root->op == IR_SLOT ? 0 : IR_VOLATILE;
    IrInst *load = ir_load(&s->b, inst->type, address, 0, NULL);
    load->flags |= flags;
    IrInst *old = simplify_new(s, load);
    IrInst *value = inst->args[1];
    if (inst->op == IR_COMPARE_EXCHANGE) {
        IrInst *matches = make_cmp(s, IR_EQ, old, value);
        value =
            simplify_new(s, ir_emit3(&s->b, IR_SELECT, inst->type, matches, inst->args[2], old));
    } else if (inst->imm != IR_ATOMIC_EXCHANGE) {
        value = make_binary(s, OPS[inst->imm], old, value);
    }
    IrInst *store = ir_store(&s->b, address, 0, value, NULL);
    store->flags |= flags;
    simplify_new(s, store);
    return old;
}

IrInst *fold_bytes(Simplifier *s, IrInst *inst)
{
    set_arg(s, inst, 0, without_conversion(inst->args[0]));
    if (inst->op == IR_COPY_BYTES)
        set_arg(s, inst, 1, without_conversion(inst->args[1]));
    const IrInst *count = inst->args[2];
    if (count->op != IR_CONST || inst->flags || (uint64_t)count->imm > LARGEST_SCALAR_BYTES)
        return NULL;
    static const IrType TYPES[] = {[1] = IR_I8, [2] = IR_I16, [4] = IR_I32, [8] = IR_I64};
    IrType type = TYPES[count->imm];
    if (inst->op == IR_COPY_BYTES && type != IR_VOID) {
        IrInst *value = simplify_new(s, ir_load(&s->b, type, inst->args[1], 0, NULL));
        simplify_new(s, ir_store(&s->b, inst->args[0], 0, value, NULL));
        drop_inst(s, inst);
    } else if (count->imm == 0) {
        drop_inst(s, inst);
    }
    return NULL;
}
