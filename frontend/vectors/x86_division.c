/* X86Base.DivRem: a dividend twice as wide as its divisor. */
#include "frontend/vectors/lanes.h"

static IrInst *divide_unsigned(Emitter *e, IrInst *lower, IrInst *upper, IrInst *divisor)
{
    static const IrParam PARAMS[] = {{.type = IR_I64}, {.type = IR_I64}, {.type = IR_I64}};
    /* Not pure: it must stay behind its checks. */
    static const IrSignature DIVIDE = {IR_CALL_LEAF, IR_I64, IR_VOID, PARAMS, 3};
    IrBuilder *b = &e->b;
    ir_fault_if(b, ir_cmp(b, IR_UGE, upper, divisor), IR_FAULT_OVERFLOW);
    if (lower->type == IR_I64)
        return emit_c_call(e, "kiln_divide_wide", &DIVIDE, (IrInst *[]){lower, upper, divisor});
    IrInst *high =
        ir_binary(b, IR_SHL, ir_resize(b, upper, IR_I64, false), ir_const(b, IR_I64, 32));
    IrInst *dividend = ir_binary(b, IR_OR, high, ir_resize(b, lower, IR_I64, false));
    return ir_resize(b, ir_binary(b, IR_UDIV, dividend, ir_resize(b, divisor, IR_I64, false)),
                     IR_I32, false);
}

static IrInst *negate_if(IrBuilder *b, IrInst *condition, IrInst *value)
{
    return ir_emit3(b, IR_SELECT, value->type, condition,
                    ir_binary(b, IR_SUB, ir_const(b, value->type, 0), value), value);
}

static IrInst *divide_signed(Emitter *e, IrInst *lower, IrInst *upper, IrInst *divisor)
{
    IrBuilder *b = &e->b;
    IrInst *zero = ir_const(b, lower->type, 0);
    IrInst *is_negative = ir_cmp(b, IR_LT, upper, zero), *flips = ir_cmp(b, IR_LT, divisor, zero);
    IrInst *borrow = ir_resize(b, ir_binary(b, IR_AND, is_negative, ir_cmp(b, IR_NE, lower, zero)),
                               lower->type, false);
    IrInst *magnitude =
        divide_unsigned(e, negate_if(b, is_negative, lower),
                        ir_binary(b, IR_SUB, negate_if(b, is_negative, upper), borrow),
                        negate_if(b, flips, divisor));
    IrInst *gives_negative = ir_binary(b, IR_XOR, is_negative, flips);
    IrInst *limit = ir_binary(
        b, IR_ADD, ir_const(b, lower->type, lower->type == IR_I64 ? INT64_MAX : INT32_MAX),
        ir_resize(b, gives_negative, lower->type, false));
    ir_fault_if(b, ir_cmp(b, IR_UGT, magnitude, limit), IR_FAULT_OVERFLOW);
    return negate_if(b, gives_negative, magnitude);
}

Value x86_divide(VectorCall *call)
{
    Emitter *e = call->e;
    Type *type = call->signature->params.items[2];
    IrInst *lower = vector_argument(call, 0), *upper = vector_argument(call, 1),
           *divisor = vector_argument(call, 2);
    ir_fault_if(call->b, emit_is_null(e, divisor), IR_FAULT_DIVIDE_BY_ZERO);
    IrInst *quotient =
        (type_is_signed(type) ? divide_signed : divide_unsigned)(e, lower, upper, divisor);
    IrInst *remainder =
        ir_binary(call->b, IR_SUB, lower, ir_binary(call->b, IR_MUL, quotient, divisor));
    Value fields[] = {value_from_scalar(e, type, quotient), value_from_scalar(e, type, remainder)};
    return value_struct(e, call->signature->result, fields, 2);
}
