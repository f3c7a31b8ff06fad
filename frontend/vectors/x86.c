/* The methods of System.Runtime.Intrinsics.X86 that are written with LLVM's general operations. */
#include "frontend/vectors/lanes.h"

#include <string.h>

/* pmuldq and pmuludq take the even lanes. */
static Expansion multiply(VectorCall *call)
{
    if (call->shape.is_float)
        return vector_arithmetic(call);
    IrInst *factors[2], *half = lanes_constant(call, call->result, 32);
    for (uint32_t i = 0; i < 2; i++) {
        IrInst *raised = lanes_binary(call, call->result, IR_SHL, vector_argument(call, i), half);
        factors[i] =
            lanes_binary(call, call->result, call->shape.is_signed ? IR_SAR : IR_SHR, raised, half);
    }
    return expanded(lanes_binary(call, call->result, IR_MUL, factors[0], factors[1]));
}

static Expansion ordered(VectorCall *call)
{
    IrInst *masks[2];
    for (uint32_t i = 0; i < 2; i++) {
        IrInst *value = vector_argument(call, i);
        masks[i] = lanes_compare(call, call->shape, call->detail, value, value);
    }
    return expanded(lanes_binary(call, call->shape, call->detail == IR_EQ ? IR_AND : IR_OR,
                                 masks[0], masks[1]));
}

enum { NEGATES_PRODUCT = 1, NEGATES_ADDEND = 2, ALTERNATES = 4 };

static Expansion fused(VectorCall *call)
{
    Shape shape = call->shape;
    IrInst *args[3];
    for (uint32_t i = 0; i < 3; i++)
        args[i] = vector_argument(call, i);
    if (call->detail & NEGATES_PRODUCT)
        args[0] = lanes_unary(call, shape, IR_FNEG, args[0]);
    uint8_t sources[MAX_LANES];
    for (uint32_t i = 0; i < shape.count; i++)
        sources[i] = (uint8_t)(i + ((call->detail & NEGATES_ADDEND) ||
                                    ((call->detail & ALTERNATES) && i % 2)) *
                                       shape.count);
    args[2] =
        lanes_shuffle(call, shape, args[2], lanes_unary(call, shape, IR_FNEG, args[2]), sources);
    return expanded(lanes_llvm_generic(call, shape, shape.type, "fma", args, 3));
}

static IrInst *address_argument(VectorCall *call, uint32_t index)
{
    return place_through(call->e, call->args[index]).address;
}

/* From a vector's first lanes, or from as many elements in memory. */
static Expansion convert_lanes(VectorCall *call)
{
    Shape from = call->shape, to = call->result;
    IrInst *value;
    if (is_vector_argument(call, 0)) {
        value = vector_argument(call, 0);
    } else {
        Type *element = call->signature->params.items[0]->element;
        from =
            shape_with_lane(call->e, (Shape){.type = IR_V128, .is_signed = type_is_signed(element)},
                            type_scalar(element));
        value = lanes_zero(call, from);
        for (uint32_t i = 0; i < to.count; i++)
            value = lanes_set(call, value, i,
                              ir_load(call->b, from.lane, address_argument(call, 0),
                                      (int64_t)i * from.lane_bytes, NULL));
    }
    if (from.is_float == to.is_float)
        return expanded(lanes_widen(call, from, to, value, 0));
    if (from.lane_bytes == to.lane_bytes)
        return expanded(lanes_unary(call, to, IR_SINT_TO_FLOAT, value));
    value = lanes_unary(call, shape_with_lane(call->e, (Shape){.type = IR_V256}, IR_F64),
                        IR_SINT_TO_FLOAT, value);
    return expanded(lanes_stride(call, to, value, value, 0, 1));
}

static Expansion convert_scalar(VectorCall *call)
{
    if (call->count == 1)
        return vector_create_scalar(call);
    IrInst *value = vector_argument(call, 1);
    if (is_vector_argument(call, 1))
        value = lanes_get(call, shape_of(call->e, call->signature->params.items[1]), value, 0);
    value = ir_emit1(call->b, ir_is_float(value->type) ? IR_FLOAT_RESIZE : IR_SINT_TO_FLOAT,
                     call->result.lane, value);
    return expanded(lanes_set(call, vector_argument(call, 0), 0, value));
}

static Expansion move_scalar(VectorCall *call)
{
    IrInst *upper = call->count == 2 ? vector_argument(call, 0) : lanes_zero(call, call->shape);
    return expanded(lanes_set(
        call, upper, 0, lanes_get(call, call->shape, vector_argument(call, call->count - 1), 0)));
}

static Expansion access_lane(VectorCall *call)
{
    IrInst *index = ir_resize(call->b, vector_argument(call, call->count - 1), IR_I32, false);
    index = ir_binary(call->b, IR_AND, index, ir_const(call->b, IR_I32, call->shape.count - 1));
    IrInst *vector = vector_argument(call, 0);
    return expanded(call->count == 2
                        ? ir_emit2(call->b, IR_GET_LANE, call->shape.lane, vector, index)
                        : ir_emit3(call->b, IR_SET_LANE, vector->type, vector, index,
                                   vector_argument(call, 1)));
}

/* The detail is which 64 bits. */
static Expansion load_half(VectorCall *call)
{
    return expanded(lanes_set(call, vector_argument(call, 0), (uint32_t)call->detail,
                              ir_load(call->b, IR_I64, address_argument(call, 1), 0, NULL)));
}

/* The detail is which 64 bits, or -1 for the first lane. */
static Expansion store_part(VectorCall *call)
{
    Shape shape = call->detail < 0 ? call->shape : shape_with_lane(call->e, call->shape, IR_I64);
    ir_store(call->b, address_argument(call, 0), 0,
             lanes_get(call, shape, vector_argument(call, 1), (uint32_t)MAX(call->detail, 0)),
             NULL);
    return expanded(NULL);
}

static Expansion broadcast_half(VectorCall *call)
{
    IrInst *half = ir_load(call->b, IR_V128, address_argument(call, 0), 0, NULL);
    return expanded(lanes_stride(call, call->result, half, half, 0, 1));
}

/* Lane by lane. The details give each argument's position, or NONE. */
typedef struct Scatter {
    int address, mask, indexes, vector;
} Scatter;

enum { NONE = -1 };
static const Scatter SCATTERS[] = {
    {0, 1, NONE, NONE}, {0, 1, NONE, 2}, {2, 1, NONE, 0}, {0, NONE, 1, NONE}, {1, 3, 2, 0}};
enum { MASK_LOAD, MASK_STORE, MASK_MOVE, GATHER, GATHER_MASKED };

static IrInst *lane_address(VectorCall *call, Scatter scatter, Shape shape, uint32_t lane)
{
    IrInst *offset = ir_const_word(call->b, (int64_t)lane * shape.lane_bytes);
    if (scatter.indexes != NONE) {
        Shape indexes = shape_of(call->e, call->signature->params.items[scatter.indexes]);
        IrInst *index = ir_resize(
            call->b,
            lanes_get(call, indexes, vector_argument(call, (uint32_t)scatter.indexes), lane),
            IR_I64, true);
        offset =
            ir_binary(call->b, IR_MUL, index,
                      ir_resize(call->b, vector_argument(call, call->count - 1), IR_I64, false));
    }
    return ir_ptr_add(call->b, vector_argument(call, (uint32_t)scatter.address), offset);
}

static Expansion scattered_access(VectorCall *call)
{
    Emitter *e = call->e;
    Scatter scatter = SCATTERS[call->detail];
    Shape shape = call->result.type ? call->result : call->shape;
    uint32_t count =
        scatter.indexes == NONE
            ? shape.count
            : MIN(shape.count, shape_of(e, call->signature->params.items[scatter.indexes]).count);
    IrInst *given = scatter.vector == NONE ? lanes_zero(call, shape)
                                           : vector_argument(call, (uint32_t)scatter.vector);
    IrInst *bits =
        scatter.mask == NONE
            ? ir_const(call->b, IR_I32, -1)
            : lanes_sign_bits(call, shape, vector_argument(call, (uint32_t)scatter.mask));
    IrInst *result = lanes_zero(call, shape);
    for (uint32_t i = 0; i < count; i++) {
        IrInst *cell =
            ir_slot_address(call->b, ir_slot_new(call->b->func, NULL,
                                                 ir_type_layout(e->compiler->program, shape.lane)));
        IrInst *own = lanes_get(call, shape, given, i);
        ir_store(call->b, cell, 0, own, NULL);
        IrInst *bit = ir_binary(call->b, IR_AND, bits, ir_const(call->b, IR_I32, 1LL << i));
        Choice choice = emit_if(e, ir_cmp(call->b, IR_NE, bit, ir_const(call->b, IR_I32, 0)), NULL);
        IrInst *address = lane_address(call, scatter, shape, i);
        if (call->result.type)
            ir_store(call->b, cell, 0, ir_load(call->b, shape.lane, address, 0, NULL), NULL);
        else
            ir_store(call->b, address, 0, own, NULL);
        emit_end_if(e, &choice, value_void());
        result = lanes_set(call, result, i, ir_load(call->b, shape.lane, cell, 0, NULL));
    }
    return expanded(call->result.type ? result : NULL);
}

/* A prefetch is only a hint. */
static Expansion hint(VectorCall *call)
{
    if (call->detail)
        ir_emit0(call->b, IR_MACHINE, IR_VOID)->text = "pause";
    return expanded(NULL);
}

static Expansion fence(VectorCall *call)
{
    ir_emit0(call->b, IR_FENCE, IR_VOID);
    return expanded(NULL);
}

/* The intrinsic's name ends with the width of its last number. */
static IrInst *scalar_llvm(VectorCall *call, const char *stem, IrInst *const *args, uint32_t count)
{
    IrType last = args[count - 1]->type == IR_BOOL ? args[0]->type : args[count - 1]->type;
    g_autofree char *name =
        g_strdup_printf("%s%u", stem, 8 * ir_type_bytes(call->e->compiler->program, last));
    return lanes_llvm(call, args[0]->type, name, args, count);
}

enum { POPULATION, LEADING, TRAILING, HIGHEST };

static Expansion count_bits(VectorCall *call)
{
    static const char *const STEMS[] = {"ctpop.i", "ctlz.i", "cttz.i", "ctlz.i"};
    IrInst *args[] = {vector_argument(call, 0), ir_const(call->b, IR_BOOL, 0)};
    IrInst *count =
        scalar_llvm(call, STEMS[call->detail], args, call->detail == POPULATION ? 1 : 2);
    return expanded(call->detail == HIGHEST
                        ? ir_binary(call->b, IR_XOR, count,
                                    ir_const(call->b, count->type, count->type == IR_I64 ? 63 : 31))
                        : count);
}

/* x & -x, x ^ (x - 1) and x & (x - 1). */
static Expansion lowest_bit(VectorCall *call)
{
    IrInst *value = vector_argument(call, 0);
    IrInst *other = call->detail == IR_SUB
                        ? ir_binary(call->b, IR_SUB, ir_const(call->b, value->type, 0), value)
                        : ir_binary(call->b, IR_SUB, value, ir_const(call->b, value->type, 1));
    return expanded(ir_binary(call->b, call->detail == IR_XOR ? IR_XOR : IR_AND, value, other));
}

enum { DEPOSIT, EXTRACT, ZERO_HIGH, EXTRACT_FIELD };

static Expansion bit_instruction(VectorCall *call)
{
    static const char *const STEMS[] = {"x86.bmi.pdep.", "x86.bmi.pext.", "x86.bmi.bzhi.",
                                        "x86.bmi.bextr."};
    IrInst *value = vector_argument(call, 0),
           *args[] = {value, ir_resize(call->b, vector_argument(call, 1), value->type, false)};
    if (call->count == 3) {
        IrInst *length = ir_resize(call->b, vector_argument(call, 2), value->type, false);
        args[1] = ir_binary(call->b, IR_OR, args[1],
                            ir_binary(call->b, IR_SHL, length, ir_const(call->b, value->type, 8)));
    }
    return expanded(scalar_llvm(call, STEMS[call->detail], args, 2));
}

static Expansion crc32(VectorCall *call)
{
    IrInst *args[] = {vector_argument(call, 0), vector_argument(call, 1)};
    return expanded(scalar_llvm(
        call, args[0]->type == IR_I64 ? "x86.sse42.crc32.64." : "x86.sse42.crc32.32.", args, 2));
}

/* By halves, in the form that LLVM turns back into one multiplication. */
static IrInst *multiply_high(IrBuilder *b, IrInst *left, IrInst *right)
{
    bool is_long = left->type == IR_I64;
    IrInst *half = ir_const(b, left->type, is_long ? 32 : 16),
           *mask = ir_const(b, left->type, is_long ? UINT32_MAX : UINT16_MAX);
    IrInst *left_low = ir_binary(b, IR_AND, left, mask),
           *left_high = ir_binary(b, IR_SHR, left, half);
    IrInst *right_low = ir_binary(b, IR_AND, right, mask),
           *right_high = ir_binary(b, IR_SHR, right, half);
    IrInst *carry = ir_binary(b, IR_SHR, ir_binary(b, IR_MUL, left_low, right_low), half);
    IrInst *first = ir_binary(b, IR_ADD, ir_binary(b, IR_MUL, left_high, right_low), carry);
    IrInst *second = ir_binary(b, IR_ADD, ir_binary(b, IR_MUL, left_low, right_high),
                               ir_binary(b, IR_AND, first, mask));
    IrInst *high = ir_binary(b, IR_ADD, ir_binary(b, IR_MUL, left_high, right_high),
                             ir_binary(b, IR_SHR, first, half));
    return ir_binary(b, IR_ADD, high, ir_binary(b, IR_SHR, second, half));
}

/* The high half of the product; the low half goes to any third argument. */
static Expansion multiply_wide(VectorCall *call)
{
    IrInst *left = vector_argument(call, 0), *right = vector_argument(call, 1);
    if (call->count == 3)
        ir_store(call->b, address_argument(call, 2), 0, ir_binary(call->b, IR_MUL, left, right),
                 NULL);
    return expanded(multiply_high(call->b, left, right));
}

static const VectorMethod METHODS[] = {
    {"Add", vector_arithmetic, IR_ADD},
    {"Subtract", vector_arithmetic, IR_SUB},
    {"Multiply", multiply, IR_MUL},
    {"MultiplyLow", vector_arithmetic, IR_MUL},
    {"Divide", vector_arithmetic, IR_FDIV},
    {"And", vector_arithmetic, IR_AND},
    {"Or", vector_arithmetic, IR_OR},
    {"Xor", vector_arithmetic, IR_XOR},
    {"AndNot", vector_and_not, 0},
    {"AddSaturate", vector_saturating, IR_ADD},
    {"SubtractSaturate", vector_saturating, IR_SUB},
    {"Min", vector_native_extreme, IR_LT},
    {"Max", vector_native_extreme, IR_GT},
    {"Abs", vector_abs, 0},
    {"CompareEqual", vector_comparison, IR_EQ},
    {"CompareNotEqual", vector_comparison, IR_NE},
    {"CompareLessThan", vector_comparison, IR_LT},
    {"CompareLessThanOrEqual", vector_comparison, IR_LE},
    {"CompareGreaterThan", vector_comparison, IR_GT},
    {"CompareGreaterThanOrEqual", vector_comparison, IR_GE},
    {"CompareNotLessThan", vector_comparison, IR_UGE},
    {"CompareNotLessThanOrEqual", vector_comparison, IR_UGT},
    {"CompareNotGreaterThan", vector_comparison, IR_ULE},
    {"CompareNotGreaterThanOrEqual", vector_comparison, IR_ULT},
    {"CompareOrdered", ordered, IR_EQ},
    {"CompareUnordered", ordered, IR_NE},
    {"Sqrt", vector_float_function, FLOAT_SQRT},
    {"Floor", vector_float_function, FLOAT_FLOOR},
    {"Ceiling", vector_float_function, FLOAT_CEILING},
    {"RoundToZero", vector_float_function, FLOAT_TRUNCATE},
    {"RoundToNegativeInfinity", vector_float_function, FLOAT_FLOOR},
    {"RoundToPositiveInfinity", vector_float_function, FLOAT_CEILING},
    {"RoundToNearestInteger", vector_float_function, FLOAT_ROUND},
    {"RoundCurrentDirection", vector_float_function, FLOAT_ROUND},
    {"MultiplyAdd", fused, 0},
    {"MultiplyAddNegated", fused, NEGATES_PRODUCT},
    {"MultiplySubtract", fused, NEGATES_ADDEND},
    {"MultiplySubtractNegated", fused, NEGATES_PRODUCT | NEGATES_ADDEND},
    {"MultiplySubtractAdd", fused, ALTERNATES},
    {"MoveMask", vector_sign_bits, 0},
    {"MoveScalar", move_scalar, 0},
    {"Extract", access_lane, 0},
    {"Insert", access_lane, 0},
    {"ConvertToInt32", vector_to_scalar, 0},
    {"ConvertToUInt32", vector_to_scalar, 0},
    {"ConvertToInt64", vector_to_scalar, 0},
    {"ConvertToUInt64", vector_to_scalar, 0},
    {"ConvertToVector*", convert_lanes, 0},
    {"ConvertScalarToVector128*", convert_scalar, 0},
    {"LoadScalarVector128", vector_create_scalar, 0},
    {"LoadLow", load_half, 0},
    {"LoadHigh", load_half, 1},
    {"LoadAndDuplicateToVector128", vector_broadcast, 0},
    {"BroadcastScalarToVector*", vector_broadcast, 0},
    {"BroadcastVector128ToVector256", broadcast_half, 0},
    {"LoadFence", fence, 0},
    {"StoreFence", fence, 0},
    {"MemoryFence", fence, 0},
    {"Load*", vector_load, 0},
    {"StoreScalar", store_part, -1},
    {"StoreLow", store_part, 0},
    {"StoreHigh", store_part, 1},
    {"Store*", vector_store, 0},
    {"MaskLoad", scattered_access, MASK_LOAD},
    {"MaskStore", scattered_access, MASK_STORE},
    {"MaskMove", scattered_access, MASK_MOVE},
    {"GatherVector*", scattered_access, GATHER},
    {"GatherMaskVector*", scattered_access, GATHER_MASKED},
    {"Prefetch*", hint, false},
    {"Pause", hint, true},
    {"PopCount", count_bits, POPULATION},
    {"LeadingZeroCount", count_bits, LEADING},
    {"TrailingZeroCount", count_bits, TRAILING},
    {"BitScanForward", count_bits, TRAILING},
    {"BitScanReverse", count_bits, HIGHEST},
    {"ExtractLowestSetBit", lowest_bit, IR_SUB},
    {"GetMaskUpToLowestSetBit", lowest_bit, IR_XOR},
    {"ResetLowestSetBit", lowest_bit, IR_AND},
    {"ParallelBitDeposit", bit_instruction, DEPOSIT},
    {"ParallelBitExtract", bit_instruction, EXTRACT},
    {"ZeroHighBits", bit_instruction, ZERO_HIGH},
    {"BitFieldExtract", bit_instruction, EXTRACT_FIELD},
    {"Crc32", crc32, 0},
    {"MultiplyNoFlags", multiply_wide, 0},
};

static Expansion expand_by_name(VectorCall *call, const char *name)
{
    Expansion expansion = x86_expand_instruction(call, name);
    if (expansion.declined)
        expansion = x86_expand_shuffle(call, name);
    return expansion.declined ? expand_listed(call, name, METHODS, G_N_ELEMENTS(METHODS))
                              : expansion;
}

/* AddScalar is Add in the first lane, with the other lanes of the first operand. */
static Expansion expand_scalar_form(VectorCall *call, const char *name)
{
    g_autoptr(GString) whole = g_string_new(name);
    g_string_replace(whole, "Scalar", "", 1);
    VectorCall inner = *call;
    Signature signature = *call->signature;
    inner.signature = &signature;
    if (!call->result.type) {
        g_string_replace(whole, strstr(name, "Unordered") ? "Unordered" : "Ordered", "", 1);
        inner.result = call->shape;
    }
    bool is_unary = g_str_has_prefix(name, "Sqrt") || g_str_has_prefix(name, "Reciprocal") ||
                    g_str_has_prefix(name, "Round") || g_str_has_prefix(name, "Floor") ||
                    g_str_has_prefix(name, "Ceiling");
    if (is_unary && call->count == 2) {
        inner.args++;
        inner.count--;
        signature.params = (TypeList){signature.params.items + 1, 1};
    }
    Expansion expansion = expand_by_name(&inner, whole->str);
    if (expansion.declined)
        return expansion;
    if (!call->result.type)
        return expanded(ir_binary(call->b, IR_AND,
                                  lanes_sign_bits(call, call->shape, expansion.value),
                                  ir_const(call->b, IR_I32, 1)));
    return expanded(lanes_set(call, vector_argument(call, 0), 0,
                              lanes_get(call, call->shape, expansion.value, 0)));
}

Expansion x86_expand(VectorCall *call, const char *name)
{
    Expansion expansion = expand_by_name(call, name);
    return expansion.declined && strstr(name, "Scalar") ? expand_scalar_form(call, name)
                                                        : expansion;
}
