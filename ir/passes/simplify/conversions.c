/* Folding of conversions: of constants, and of one another. */
#include "ir/passes/simplify/simplifier.h"

#include <math.h>

uint64_t const_unsigned(const Simplifier *s, const IrInst *constant)
{
    uint32_t unused_bits = 64 - (8 * ir_type_bytes(s->program, constant->type));
    return (uint64_t)constant->imm << unused_bits >> unused_bits;
}

IrInst *fold_resize(Simplifier *s, IrInst *inst)
{
    IrInst *value = inst->args[0];
    if (value->op == IR_CONST) {
        if (inst->op == IR_SEXT)
            return make_const(s, inst->type, value->type == IR_BOOL ? -value->imm : value->imm);
        return make_const(s, inst->type, (int64_t)const_unsigned(s, value));
    }
    bool is_extended = value->op == IR_ZEXT || value->op == IR_SEXT;
    if ((is_extended || value->op == IR_TRUNC) && ir_is_vector(value->args[0]->type))
        return NULL;
    if (inst->op == IR_TRUNC)
        return is_extended || value->op == IR_TRUNC
                   ? make_resize(s, value->args[0], inst->type, value->op == IR_SEXT)
                   : NULL;
    if (value->op == IR_ZEXT || value->op == inst->op)
        return make_unary(s, value->op, inst->type, value->args[0]);
    if (value->op == IR_TRUNC && value->type != IR_BOOL) {
        Range range = facts_range(s, value->args[0]);
        Range limits = range_of_type(s->program, value->type);
        if (inst->op == IR_ZEXT)
            limits = (Range){0, (limits.max * 2) + 1};
        if (range.min >= limits.min && range.max <= limits.max)
            return make_resize(s, value->args[0], inst->type, inst->op == IR_SEXT);
    }
    return NULL;
}

/* Conversions that cancel are left for `fold_endian`, which sees whole webs of them. */
IrInst *fold_bswap(Simplifier *s, IrInst *inst)
{
    const IrInst *value = inst->args[0];
    if (value->op != IR_CONST)
        return NULL;
    uint32_t unused_bits = 64 - (8 * ir_type_bytes(s->program, inst->type));
    uint64_t swapped = __builtin_bswap64((uint64_t)value->imm) >> unused_bits;
    return make_const(s, inst->type, (int64_t)swapped);
}

IrInst *fold_float_conversion(Simplifier *s, IrInst *inst)
{
    IrInst *value = inst->args[0];
    if (value->op == IR_FLOAT_RESIZE && value->args[0]->type == IR_F32 && inst->type == IR_F32)
        return value->args[0];
    if (value->op != IR_CONST)
        return NULL;
    union {
        int64_t bits;
        double wide;
        float narrow;
    } pun = {value->imm};
    double number = value->type == IR_F64 ? pun.wide : pun.narrow;
    if (inst->op == IR_SINT_TO_FLOAT)
        number = inst->type == IR_F64 ? (double)value->imm : (float)value->imm;
    return isnan(number) ? NULL : simplify_new(s, ir_const_float(&s->b, inst->type, number));
}

IrInst *fold_bitcast(Simplifier *s, IrInst *inst)
{
    IrInst *value = inst->args[0];
    if (value->type == inst->type)
        return value;
    if (value->op == IR_CONST)
        return make_const(s, inst->type,
                          inst->type == IR_F32 ? (int64_t)const_unsigned(s, value) : value->imm);
    if (value->op == IR_BITCAST && value->args[0]->type == inst->type)
        return value->args[0];
    return NULL;
}

IrInst *fold_pointer_conversion(Simplifier *s, IrInst *inst)
{
    IrInst *value = inst->args[0];
    if (is_const(value, 0))
        return make_const(s, inst->type, 0);
    /* Any other address may be in an object that has moved since. */
    if (inst->op == IR_TO_NATIVE && value->op == IR_TO_MANAGED &&
        (ir_is_leaf(value->args[0]) && value->args[0]->op != IR_PARAM))
        return value->args[0];
    return NULL;
}
