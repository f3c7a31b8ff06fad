/* Folding of conversions of conversions. Byte swaps are left for `fold_endian`. */
#include "ir/passes/simplify/simplifier.h"

IrInst *fold_resize(Simplifier *s, IrInst *inst)
{
    IrInst *value = inst->args[0];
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

IrInst *fold_float_resize(Simplifier *s, IrInst *inst)
{
    (void)s;
    const IrInst *value = inst->args[0];
    if (value->op == IR_FLOAT_RESIZE && value->args[0]->type == IR_F32 && inst->type == IR_F32)
        return value->args[0];
    return NULL;
}

IrInst *fold_bitcast(Simplifier *s, IrInst *inst)
{
    (void)s;
    IrInst *value = inst->args[0];
    if (value->type == inst->type)
        return value;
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
