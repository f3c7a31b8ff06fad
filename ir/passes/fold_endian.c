/* Removes byte swaps that cancel.
 *
 * For each width, a value is "swapped" if its low bytes can be had in the other order with no swap
 * at all: it is a swap, a constant, or is made from such values by resizing, bitwise operations,
 * selects and phis. Swapping such a value, or testing two for equality, then needs no swap. */
#include "ir/edit.h"
#include "ir/passes/passes.h"

/* Each round may undo the optimism about one more nested loop. */
enum { MAX_ROUNDS = 32 };

typedef enum Shape {
    SWAPPED = 1 << 0,
    ZERO_EXTENDED = 1 << 1, /* from the width */
    SIGN_EXTENDED = 1 << 2,
    NO_SWAP_INSIDE = 1 << 3,
    ANY_SHAPE = SWAPPED | ZERO_EXTENDED | SIGN_EXTENDED | NO_SWAP_INSIDE,
} Shape;

typedef struct Folder {
    IrFunc *func;
    IrType width;
    uint32_t inst_count;
    uint8_t *shapes;   /* by id */
    IrInst **reversed; /* by id: the low bytes of a swapped value, in the other order */
} Folder;

static bool is_bitwise(const IrInst *inst)
{
    return inst->op == IR_AND || inst->op == IR_OR || inst->op == IR_XOR;
}

static bool is_conversion(const IrInst *inst)
{
    return inst->op == IR_TRUNC || inst->op == IR_ZEXT || inst->op == IR_SEXT ||
           inst->op == IR_BITCAST;
}

static uint32_t shape_of_constant(const Folder *f, const IrInst *inst)
{
    const IrProgram *program = f->func->program;
    uint32_t unused_bits = 64 - (8 * ir_type_bytes(program, f->width));
    uint64_t low = (uint64_t)inst->imm << unused_bits >> unused_bits;
    return SWAPPED | NO_SWAP_INSIDE | ((uint64_t)inst->imm == low ? ZERO_EXTENDED : 0) |
           (inst->imm == ir_wrap(program, f->width, inst->imm) ? SIGN_EXTENDED : 0);
}

static uint32_t shape_by_operation(const Folder *f, const IrInst *inst)
{
    if (inst->op == IR_CONST)
        return shape_of_constant(f, inst);
    if (inst->op == IR_BSWAP)
        return inst->type == f->width ? SWAPPED : 0;
    if (is_conversion(inst)) {
        uint32_t shape = f->shapes[inst->args[0]->id];
        bool from_width = inst->args[0]->type == f->width;
        if (inst->op == IR_ZEXT)
            return shape & ~(uint32_t)SIGN_EXTENDED;
        return inst->op == IR_SEXT && from_width ? shape & ~(uint32_t)ZERO_EXTENDED : shape;
    }
    if (!is_bitwise(inst) && inst->op != IR_PHI && inst->op != IR_SELECT)
        return 0;
    uint32_t shape = ANY_SHAPE;
    uint32_t either = 0;
    for (uint32_t i = inst->op == IR_SELECT ? 1 : 0; i < inst->arg_count; i++) {
        shape &= f->shapes[inst->args[i]->id];
        either |= f->shapes[inst->args[i]->id];
    }
    return inst->op == IR_AND ? shape | (either & ZERO_EXTENDED) : shape;
}

static uint32_t shape_of(const Folder *f, const IrInst *inst)
{
    const IrProgram *program = f->func->program;
    uint32_t bytes = ir_type_bytes(program, inst->type);
    uint32_t width_bytes = ir_type_bytes(program, f->width);
    if ((!ir_is_integer(inst->type) && !ir_is_float(inst->type)) || bytes < width_bytes)
        return 0;
    uint32_t shape = shape_by_operation(f, inst);
    return bytes == width_bytes ? shape | ZERO_EXTENDED | SIGN_EXTENDED : shape;
}

static bool find_shapes(Folder *f)
{
    for (uint32_t i = 0; i < f->inst_count; i++)
        f->shapes[i] = ANY_SHAPE;
    for (uint32_t round = 0; round < MAX_ROUNDS; round++) {
        bool changed = false;
        IR_FOR_EACH_BLOCK(block, f->func) {
            IR_FOR_EACH_INST(inst, block) {
                uint8_t shape = (uint8_t)shape_of(f, inst);
                changed |= shape != f->shapes[inst->id];
                f->shapes[inst->id] = shape;
            }
        }
        if (!changed)
            return true;
    }
    return false;
}

static bool is_swapped(const Folder *f, const IrInst *inst)
{
    return inst->id < f->inst_count && (f->shapes[inst->id] & SWAPPED);
}

static bool holds_swap(const Folder *f, const IrInst *inst)
{
    return is_swapped(f, inst) && !(f->shapes[inst->id] & NO_SWAP_INSIDE);
}

static IrInst *make_reversed(const Folder *f, IrInst *inst)
{
    IrBuilder b = ir_before(f->func, inst);
    IrInst *const *reversed = f->reversed;
    IrInst *const *args = inst->args;
    if (inst->op == IR_CONST)
        return ir_emit1(&b, IR_BSWAP, f->width, ir_const(&b, f->width, inst->imm));
    if (inst->op == IR_BSWAP)
        return args[0];
    if (inst->op == IR_PHI)
        return ir_phi(&b, f->width, NULL, inst->blocks, inst->arg_count);
    if (inst->op == IR_SELECT)
        return ir_emit3(&b, IR_SELECT, f->width, args[0], reversed[args[1]->id],
                        reversed[args[2]->id]);
    if (is_bitwise(inst))
        return ir_binary(&b, inst->op, reversed[args[0]->id], reversed[args[1]->id]);
    return reversed[args[0]->id];
}

/* Makes the reversed form of every swapped value. Those that go unused are dead code. */
static void reverse_values(Folder *f)
{
    IR_FOR_EACH_BLOCK(block, f->func) {
        IR_FOR_EACH_INST(inst, block) {
            if (is_swapped(f, inst))
                f->reversed[inst->id] = make_reversed(f, inst);
        }
    }
    IR_FOR_EACH_BLOCK(block, f->func) {
        IR_FOR_EACH_PHI(phi, block) {
            for (uint32_t i = 0; is_swapped(f, phi) && i < phi->arg_count; i++)
                f->reversed[phi->id]->args[i] = f->reversed[phi->args[i]->id];
        }
    }
}

/* In swap(swap(a) | b), one swap of b does instead of two. */
static IrInst *fold_mixed(const Folder *f, IrBuilder *b, const IrInst *value)
{
    if (value->op == IR_TRUNC)
        value = value->args[0];
    for (uint32_t i = 0; is_bitwise(value) && i < 2; i++) {
        if (holds_swap(f, value->args[i])) {
            IrInst *other = ir_resize(b, value->args[1 - i], f->width, false);
            return ir_binary(b, value->op, f->reversed[value->args[i]->id],
                             ir_emit1(b, IR_BSWAP, f->width, other));
        }
    }
    return NULL;
}

static IrInst *without_swaps(const Folder *f, IrInst *inst)
{
    IrBuilder b = ir_before(f->func, inst);
    if (inst->op == IR_BSWAP && inst->type == f->width) {
        const IrInst *value = inst->args[0];
        return is_swapped(f, value) ? f->reversed[value->id] : fold_mixed(f, &b, value);
    }
    if (inst->op != IR_CMP || (inst->imm != IR_EQ && inst->imm != IR_NE))
        return NULL;
    const IrInst *left = inst->args[0];
    const IrInst *right = inst->args[1];
    uint32_t shape = f->shapes[left->id] & f->shapes[right->id];
    if (!ir_is_integer(left->type) || !(shape & SWAPPED) || (shape & NO_SWAP_INSIDE) ||
        !(shape & (ZERO_EXTENDED | SIGN_EXTENDED)))
        return NULL;
    return ir_cmp(&b, (IrPredicate)inst->imm, f->reversed[left->id], f->reversed[right->id]);
}

static bool fold_width(IrFunc *func, IrType width, Arena *scratch)
{
    Folder f = {func, width, func->inst_count, ARENA_ARRAY(scratch, uint8_t, func->inst_count),
                ARENA_ARRAY(scratch, IrInst *, func->inst_count)};
    if (!find_shapes(&f))
        return false;
    reverse_values(&f);
    bool changed = false;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            IrInst *simpler = inst->id < f.inst_count ? without_swaps(&f, inst) : NULL;
            if (simpler) {
                ir_replace(func, inst, simpler);
                changed = true;
            }
        }
    }
    pass_remove_dead_code(func, scratch);
    if (changed)
        pass_simplify(func, scratch);
    return changed;
}

bool pass_fold_endian(IrFunc *func, Arena *scratch)
{
    enum { MAX_NESTING = 4 };
    uint32_t widths = 0;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op == IR_BSWAP)
                widths |= 1U << inst->type;
        }
    }
    bool changed = false;
    for (IrType width = IR_I16; width <= IR_I64; width++) {
        for (uint32_t i = 0; (widths >> width & 1) && i < MAX_NESTING; i++) {
            if (!fold_width(func, width, scratch))
                break;
            changed = true;
        }
    }
    return changed;
}
