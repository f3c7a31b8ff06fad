/* The conv instructions. As in .NET 9 and later, a float that does not fit saturates. */
#include "frontend/import/exposure.h"
#include "frontend/method/importer.h"

#include <math.h>

typedef struct Conversion {
    ElementType to;
    bool is_checked, from_unsigned;
} Conversion;

#define CONVERSIONS(type)                                 \
    [IL_CONV_##type] = {ELEMENT_##type, false, false},    \
    [IL_CONV_OVF_##type] = {ELEMENT_##type, true, false}, \
    [IL_CONV_OVF_##type##_UN] = {ELEMENT_##type, true, true}

static const Conversion BY_OPCODE[] = {
    CONVERSIONS(I1),
    CONVERSIONS(U1),
    CONVERSIONS(I2),
    CONVERSIONS(U2),
    CONVERSIONS(I4),
    CONVERSIONS(U4),
    CONVERSIONS(I8),
    CONVERSIONS(U8),
    CONVERSIONS(I),
    CONVERSIONS(U),
    [IL_CONV_R4] = {ELEMENT_R4, false, false},
    [IL_CONV_R8] = {ELEMENT_R8, false, false},
    [IL_CONV_R_UN] = {ELEMENT_R8, false, true},
};

static bool to_signed(const Emitter *e, Conversion conversion)
{
    return type_is_signed(type_primitive(e->types, conversion.to));
}

static int bits_of(const Emitter *e, IrType type)
{
    return 8 * (int)ir_type_bytes(e->compiler->program, type);
}

static void check_integer_range(Emitter *e, IrInst *value, IrType to, Conversion conversion)
{
    bool is_signed = to_signed(e, conversion);
    int from_bits = bits_of(e, value->type), value_bits = bits_of(e, to) - is_signed;
    IrInst *outside = NULL;
    if (is_signed && !conversion.from_unsigned) {
        if (value_bits + 1 < from_bits)
            outside =
                ir_cmp(&e->b, IR_NE, value,
                       ir_resize(&e->b, ir_resize(&e->b, value, to, true), value->type, true));
    } else {
        value_bits = MIN(value_bits, from_bits - !conversion.from_unsigned);
        if (value_bits < from_bits)
            outside = ir_cmp(&e->b, IR_UGT, value,
                             ir_const(&e->b, value->type, (int64_t)((1ULL << value_bits) - 1)));
    }
    if (outside)
        ir_fault_if(&e->b, outside, IR_FAULT_OVERFLOW);
}

static void check_float_range(Emitter *e, IrInst *value, int bits, bool is_signed)
{
    if (value->type != IR_F64)
        value = ir_emit1(&e->b, IR_FLOAT_RESIZE, IR_F64, value);
    double above = ldexp(1, bits - is_signed);
    /* The greatest double that truncates to less than the least integer. */
    double below = !is_signed ? -1 : bits < 64 ? -above - 1 : nextafter(-above, -INFINITY);
    IrInst *is_low = ir_cmp(&e->b, IR_ULE, value, ir_const_float(&e->b, IR_F64, below));
    IrInst *is_high = ir_cmp(&e->b, IR_GE, value, ir_const_float(&e->b, IR_F64, above));
    ir_fault_if(&e->b, ir_binary(&e->b, IR_OR, is_low, is_high), IR_FAULT_OVERFLOW);
}

static IrInst *float_to_integer(Emitter *e, IrInst *value, IrType to, Conversion conversion)
{
    bool is_signed = to_signed(e, conversion);
    if (conversion.is_checked)
        check_float_range(e, value, bits_of(e, to), is_signed);
    if (bits_of(e, to) < 32) /* .NET saturates to int32, and then truncates */
        return ir_resize(&e->b, ir_emit1(&e->b, IR_FLOAT_TO_SINT, IR_I32, value), to, true);
    return ir_emit1(&e->b, is_signed ? IR_FLOAT_TO_SINT : IR_FLOAT_TO_UINT, to, value);
}

static IrInst *convert(Emitter *e, IrInst *value, IrType to, Conversion conversion)
{
    if (ir_is_float(to)) {
        if (ir_is_float(value->type))
            return value->type == to ? value : ir_emit1(&e->b, IR_FLOAT_RESIZE, to, value);
        return ir_emit1(&e->b, conversion.from_unsigned ? IR_UINT_TO_FLOAT : IR_SINT_TO_FLOAT, to,
                        value);
    }
    if (ir_is_float(value->type))
        return float_to_integer(e, value, to, conversion);
    if (conversion.is_checked)
        check_integer_range(e, value, to, conversion);
    bool extends_sign =
        conversion.is_checked ? !conversion.from_unsigned : to_signed(e, conversion);
    if (value->op == IR_CONST && (extends_sign || value->imm >= 0))
        return ir_const(&e->b, to, value->imm);
    return ir_resize(&e->b, value, to, extends_sign);
}

bool import_conversion(Importer *imp)
{
    Emitter *e = &imp->e;
    IlOpcode opcode = imp->instruction->opcode;
    if (opcode >= G_N_ELEMENTS(BY_OPCODE) || !BY_OPCODE[opcode].to)
        return false;
    Conversion conversion = BY_OPCODE[opcode];
    /* .NET rounds an unsigned integer to float32 once, not by way of float64. */
    if (opcode == IL_CONV_R_UN && importer_peek(imp, 1) &&
        importer_peek(imp, 1)->opcode == IL_CONV_R4)
        conversion.to = ELEMENT_R4;
    Type *type = type_primitive(e->types, conversion.to);
    IrType to = type_scalar(type);
    Value value = stack_pop(imp);
    if (value.kind == VALUE_STRUCT || (value.kind == VALUE_REF && ir_is_float(to))) {
        emit_invalid(e, "%s cannot convert %s", importer_mnemonic(imp), value_describe(value));
        return true;
    }
    if (value.kind == VALUE_BYREF && ir_is_float(to))
        emit_tolerated(e, "%s converts a managed pointer", importer_mnemonic(imp));
    if (value.kind == VALUE_REF && value.inst->op != IR_CONST)
        emit_exposure(e, value.type);
    bool is_address = ir_is_address(value.inst->type);
    if (is_address && value_kind_of(type) == VALUE_NATIVE && !conversion.is_checked)
        stack_push(imp, value_of(e, value_to_native_pointer(e, value)));
    else
        stack_push(imp, value_from_scalar(
                            e, type,
                            convert(e, is_address ? value_to_word(e, value, false) : value.inst, to,
                                    conversion)));
    return true;
}
