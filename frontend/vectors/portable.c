/* The methods and operators of Vector128, Vector256 and Vector<T>. */
#include "frontend/vectors/lanes.h"

enum { ALL = 0x100, ANY = 0x200, PREDICATE_MASK = 0xFF };

static IrInst *argument_or_splat(VectorCall *call, uint32_t index)
{
    IrInst *value = vector_argument(call, index);
    return ir_is_vector(value->type) ? value : lanes_splat(call, call->shape, value);
}

Expansion vector_arithmetic(VectorCall *call)
{
    IrOp op = call->detail;
    if (call->count != 2 || (op == IR_FDIV && !call->shape.is_float))
        return declined();
    if (call->shape.is_float)
        op = op == IR_ADD ? IR_FADD : op == IR_SUB ? IR_FSUB : op == IR_MUL ? IR_FMUL : op;
    IrInst *left = argument_or_splat(call, 0);
    return expanded(lanes_binary(call, call->shape, op, left, argument_or_splat(call, 1)));
}

static Expansion negate(VectorCall *call)
{
    IrInst *value = vector_argument(call, 0);
    return expanded(call->shape.is_float ? lanes_unary(call, call->shape, IR_FNEG, value)
                                         : lanes_binary(call, call->shape, IR_SUB,
                                                        lanes_zero(call, call->shape), value));
}

static Expansion complement(VectorCall *call)
{
    return expanded(lanes_not(call, call->shape, vector_argument(call, 0)));
}

/* The detail is the argument that is complemented. */
Expansion vector_and_not(VectorCall *call)
{
    IrInst *kept = vector_argument(call, !call->detail),
           *other = vector_argument(call, (uint32_t)call->detail);
    if (!call->shape.type)
        return expanded(
            ir_binary(call->b, IR_AND, kept,
                      ir_binary(call->b, IR_XOR, other, ir_const(call->b, other->type, -1))));
    return expanded(
        lanes_binary(call, call->shape, IR_AND, kept, lanes_not(call, call->shape, other)));
}

static Expansion shift(VectorCall *call)
{
    if (is_vector_argument(call, 1))
        return declined();
    Shape shape = shape_with_lane(call->e, call->shape, integer_lane(call->shape.lane_bytes));
    IrOp op = call->detail == IR_SAR && !shape.is_signed && !call->shape.is_float
                  ? IR_SHR
                  : (IrOp)call->detail;
    IrInst *count = ir_binary(call->b, IR_AND, vector_argument(call, 1),
                              ir_const(call->b, IR_I32, 8 * shape.lane_bytes - 1));
    return expanded(
        lanes_binary(call, shape, op, vector_argument(call, 0),
                     lanes_splat(call, shape, ir_resize(call->b, count, shape.lane, false))));
}

Expansion vector_comparison(VectorCall *call)
{
    Shape shape = call->shape;
    IrPredicate predicate = call->detail & PREDICATE_MASK;
    if (!call->result.type && !(call->detail & (ALL | ANY)))
        return declined();
    if (!shape.is_float && !shape.is_signed && predicate >= IR_LT && predicate <= IR_GE)
        predicate += IR_ULT - IR_LT;
    IrInst *left = vector_argument(call, 0),
           *mask = lanes_compare(call, shape, predicate, left, vector_argument(call, 1));
    if (call->result.type)
        return expanded(mask);
    Shape bytes = shape_with_lane(call->e, shape, IR_I8);
    IrInst *bits = lanes_sign_bits(call, bytes, mask);
    return expanded(
        call->detail & ANY
            ? ir_cmp(call->b, IR_NE, bits, ir_const(call->b, IR_I32, 0))
            : ir_cmp(call->b, IR_EQ, bits, ir_const(call->b, IR_I32, (1LL << bytes.count) - 1)));
}

static Expansion conditional_select(VectorCall *call)
{
    IrInst *mask = vector_argument(call, 0), *if_set = vector_argument(call, 1);
    return expanded(lanes_select(call, call->result, mask, if_set, vector_argument(call, 2)));
}

static Expansion generic_function(VectorCall *call, const char *name)
{
    IrInst *args[3];
    for (uint32_t i = 0; i < call->count; i++)
        args[i] = vector_argument(call, i);
    return expanded(
        lanes_llvm_generic(call, call->shape, call->shape.type, name, args, call->count));
}

Expansion vector_float_function(VectorCall *call)
{
    static const char *const NAMES[] = {"sqrt", "floor", "ceil", "trunc", "nearbyint", "fma"};
    bool fits = call->shape.is_float && call->count == (call->detail == FLOAT_FMA ? 3 : 1);
    return fits ? generic_function(call, NAMES[call->detail]) : declined();
}

/* As .NET's JIT does, it is fused where the processor can. */
static Expansion multiply_add_estimate(VectorCall *call)
{
    if (!call->shape.is_float)
        return declined();
    if (call->e->compiler->program->target.cpu_features & CPU_AVX2)
        return generic_function(call, "fma");
    IrInst *left = vector_argument(call, 0),
           *product = lanes_binary(call, call->shape, IR_FMUL, left, vector_argument(call, 1));
    return expanded(lanes_binary(call, call->shape, IR_FADD, product, vector_argument(call, 2)));
}

Expansion vector_saturating(VectorCall *call)
{
    static const char *const NAMES[2][2] = {{"uadd.sat", "sadd.sat"}, {"usub.sat", "ssub.sat"}};
    return call->shape.is_float
               ? declined()
               : generic_function(call, NAMES[call->detail == IR_SUB][call->shape.is_signed]);
}

/* x86's own minimum and maximum: for NaN or two zeroes, the second operand. */
Expansion vector_native_extreme(VectorCall *call)
{
    static const char *const NAMES[2][2] = {{"umin", "smin"}, {"umax", "smax"}};
    if (!call->shape.is_float)
        return generic_function(call, NAMES[call->detail == IR_GT][call->shape.is_signed]);
    IrInst *left = vector_argument(call, 0), *right = vector_argument(call, 1);
    return expanded(lanes_select(call, call->shape,
                                 lanes_compare(call, call->shape, call->detail, left, right), left,
                                 right));
}

static Expansion extreme(VectorCall *call)
{
    return call->shape.is_float
               ? generic_function(call, call->detail == IR_GT ? "maximum" : "minimum")
               : vector_native_extreme(call);
}

Expansion vector_abs(VectorCall *call)
{
    if (call->shape.is_float)
        return generic_function(call, "fabs");
    IrInst *args[] = {vector_argument(call, 0), ir_const(call->b, IR_BOOL, 0)};
    return expanded(call->shape.is_signed
                        ? lanes_llvm_generic(call, call->shape, call->shape.type, "abs", args, 2)
                        : args[0]);
}

/* Floats are added in neighbouring pairs, as on .NET, since the order changes the result. */
static IrInst *add_lanes(VectorCall *call, IrInst *vector)
{
    Shape shape = call->shape;
    if (!shape.is_float)
        return lanes_llvm_generic(call, shape, shape.lane, "vector.reduce.add", &vector, 1);
    for (uint32_t distance = 1; distance < shape.count; distance *= 2) {
        uint8_t sources[MAX_LANES];
        for (uint32_t i = 0; i < shape.count; i++)
            sources[i] = (uint8_t)(i ^ distance);
        vector = lanes_binary(call, shape, IR_FADD, vector,
                              lanes_shuffle(call, shape, vector, vector, sources));
    }
    return lanes_get(call, shape, vector, 0);
}

static Expansion sum(VectorCall *call)
{
    return expanded(add_lanes(call, call->count == 1 ? vector_argument(call, 0)
                                                     : vector_arithmetic(call).value));
}

/* Argument `index` is the address, and any argument after it counts elements. */
static Place memory_operand(VectorCall *call, uint32_t index)
{
    Value pointer = call->args[index];
    pointer.alias = NULL;
    Place place = place_through(call->e, pointer);
    if (call->shape.type && index + 1 < call->count && !is_vector_argument(call, index + 1)) {
        IrInst *bytes = ir_binary(call->b, IR_MUL, vector_argument(call, index + 1),
                                  ir_const_word(call->b, call->shape.lane_bytes));
        place.address = ir_ptr_add(call->b, place.address, bytes);
    }
    return place;
}

Expansion vector_load(VectorCall *call)
{
    return expanded(ir_load(call->b, call->result.type, memory_operand(call, 0).address, 0, NULL));
}

Expansion vector_store(VectorCall *call)
{
    uint32_t address = is_vector_argument(call, 0);
    IrInst *value = vector_argument(call, !address);
    ir_store(call->b, memory_operand(call, address).address, 0, value, NULL);
    return expanded(NULL);
}

Expansion vector_sign_bits(VectorCall *call)
{
    return expanded(lanes_sign_bits(call, call->shape, vector_argument(call, 0)));
}

/* Of a scalar, of what a pointer points at, or of a vector's first lane. */
static IrInst *first_scalar(VectorCall *call)
{
    if (call->signature->params.items[0]->kind == ELEMENT_PTR)
        return ir_load(call->b, call->result.lane, memory_operand(call, 0).address, 0, NULL);
    return is_vector_argument(call, 0) ? lanes_get(call, call->shape, vector_argument(call, 0), 0)
                                       : vector_argument(call, 0);
}

Expansion vector_create_scalar(VectorCall *call)
{
    return expanded(lanes_set(call, lanes_zero(call, call->result), 0, first_scalar(call)));
}

Expansion vector_to_scalar(VectorCall *call)
{
    return expanded(first_scalar(call));
}

Expansion vector_broadcast(VectorCall *call)
{
    return expanded(lanes_splat(call, call->result, first_scalar(call)));
}

static Expansion create(VectorCall *call)
{
    if (is_vector_argument(call, 0)) {
        IrInst *lower = vector_argument(call, 0);
        return expanded(
            lanes_stride(call, call->result, lower, vector_argument(call, call->count - 1), 0, 1));
    }
    if (call->count == 1)
        return vector_broadcast(call);
    IrInst *vector = lanes_zero(call, call->result);
    for (uint32_t i = 0; i < call->count; i++)
        vector = lanes_set(call, vector, i, vector_argument(call, i));
    return expanded(vector);
}

static Expansion construct(VectorCall *call)
{
    if (call->count != 2 || is_vector_argument(call, 1))
        return declined();
    ir_store(call->b, place_through(call->e, call->args[0]).address, 0, argument_or_splat(call, 1),
             NULL);
    return expanded(NULL);
}

static Expansion filled(VectorCall *call)
{
    if (call->detail == 1 && call->shape.is_float)
        return expanded(
            lanes_splat(call, call->shape, ir_const_float(call->b, call->shape.lane, 1)));
    return expanded(call->detail ? lanes_constant(call, call->shape, call->detail)
                                 : lanes_zero(call, call->shape));
}

/* The detail is the half to take. A wider result has zeroes above. */
static Expansion reinterpret(VectorCall *call)
{
    if (!call->result.type || !is_vector_argument(call, 0))
        return declined();
    IrInst *value = vector_argument(call, 0);
    if (value->type == call->result.type)
        return expanded(value);
    return expanded(lanes_stride(call, call->result, value, lanes_zero(call, call->shape),
                                 call->detail * call->result.count, 1));
}

/* A checked access with an index that is not a constant in range keeps its software body. */
static Expansion element(VectorCall *call)
{
    IrInst *index = call->args[1].inst;
    if (call->detail && (index->op != IR_CONST || (uint64_t)index->imm >= call->shape.count))
        return declined();
    IrInst *vector = vector_argument(call, 0);
    if (call->count == 2)
        return expanded(
            ir_emit2(call->b, IR_GET_LANE, call->shape.lane, vector, vector_argument(call, 1)));
    return expanded(
        ir_emit3(call->b, IR_SET_LANE, vector->type, vector, index, vector_argument(call, 2)));
}

static Expansion widen(VectorCall *call)
{
    return expanded(lanes_widen(call, call->shape, call->result, vector_argument(call, 0),
                                call->detail * call->result.count));
}

static Expansion narrow(VectorCall *call)
{
    if (call->shape.is_float)
        return declined();
    IrInst *lower = vector_argument(call, 0);
    return expanded(lanes_stride(call, call->result, lower, vector_argument(call, 1), 0, 2));
}

static Expansion convert(VectorCall *call)
{
    IrOp op = call->result.is_float
                  ? (call->shape.is_signed ? IR_SINT_TO_FLOAT : IR_UINT_TO_FLOAT)
                  : (call->result.is_signed ? IR_FLOAT_TO_SINT : IR_FLOAT_TO_UINT);
    return expanded(lanes_unary(call, call->result, op, vector_argument(call, 0)));
}

/* x86's own conversion gives the least integer for NaN and for all that is out of range. */
static Expansion convert_natively(VectorCall *call)
{
    Shape from = call->shape, to = call->result;
    uint64_t least = UINT64_C(1) << (8 * to.lane_bytes - 1);
    IrInst *limit = lanes_splat(call, from, ir_const_float(call->b, from.lane, (double)least));
    IrInst *is_too_high = lanes_compare(call, from, IR_UGE, vector_argument(call, 0), limit);
    IrInst *saturated = convert(call).value;
    return expanded(
        lanes_select(call, to, is_too_high, lanes_constant(call, to, (int64_t)least), saturated));
}

/* By pshufb, on the indexes of the lanes' bytes. An index that is out of range gives zero. */
static Expansion shuffle(VectorCall *call)
{
    static const int64_t BYTE_ONES[] = {
        [1] = 1, [2] = 0x0101, [4] = 0x01010101, [8] = 0x0101010101010101};
    Shape shape = shape_with_lane(call->e, call->shape, integer_lane(call->shape.lane_bytes));
    if (!(call->e->compiler->program->target.cpu_features & CPU_SSE42))
        return declined();
    IrInst *vector = vector_argument(call, 0), *indexes = vector_argument(call, 1);
    IrInst *bytes =
        lanes_binary(call, shape, IR_MUL, indexes,
                     lanes_constant(call, shape, BYTE_ONES[shape.lane_bytes] * shape.lane_bytes));
    bytes =
        lanes_binary(call, shape, IR_ADD, bytes, lanes_constant(call, shape, 0x0706050403020100));
    bytes = lanes_binary(
        call, shape, IR_OR, bytes,
        lanes_compare(call, shape, IR_UGE, indexes, lanes_constant(call, shape, shape.count)));
    if (shape.type == IR_V128)
        return expanded(
            lanes_llvm(call, IR_V128, "x86.ssse3.pshuf.b.128", (IrInst *[]){vector, bytes}, 2));
    IrInst *halves[2];
    for (uint32_t half = 0; half < 2; half++) {
        const uint8_t twice[] = {2 * half, 2 * half + 1, 2 * half, 2 * half + 1};
        IrInst *source =
            lanes_shuffle(call, shape_with_lane(call->e, shape, IR_I64), vector, vector, twice);
        halves[half] =
            lanes_llvm(call, IR_V256, "x86.avx2.pshuf.b", (IrInst *[]){source, bytes}, 2);
    }
    IrInst *is_upper =
        lanes_compare(call, shape, IR_UGE, indexes, lanes_constant(call, shape, shape.count / 2));
    return expanded(lanes_select(call, shape, is_upper, halves[1], halves[0]));
}

static const VectorMethod METHODS[] = {
#define COMPARISONS(name, predicate)                                                          \
    {name, vector_comparison, predicate}, {name "All", vector_comparison, (predicate) | ALL}, \
    {                                                                                         \
        name "Any", vector_comparison, (predicate) | ANY                                      \
    }
    {"op_Addition", vector_arithmetic, IR_ADD},
    {"Add", vector_arithmetic, IR_ADD},
    {"op_Subtraction", vector_arithmetic, IR_SUB},
    {"Subtract", vector_arithmetic, IR_SUB},
    {"op_Multiply", vector_arithmetic, IR_MUL},
    {"Multiply", vector_arithmetic, IR_MUL},
    {"op_Division", vector_arithmetic, IR_FDIV},
    {"Divide", vector_arithmetic, IR_FDIV},
    {"op_BitwiseAnd", vector_arithmetic, IR_AND},
    {"op_BitwiseOr", vector_arithmetic, IR_OR},
    {"op_ExclusiveOr", vector_arithmetic, IR_XOR},
    {"op_UnaryNegation", negate, 0},
    {"op_OnesComplement", complement, 0},
    {"AndNot", vector_and_not, 1},
    {"op_LeftShift", shift, IR_SHL},
    {"ShiftLeft", shift, IR_SHL},
    {"op_RightShift", shift, IR_SAR},
    {"ShiftRightArithmetic", shift, IR_SAR},
    {"op_UnsignedRightShift", shift, IR_SHR},
    {"ShiftRightLogical", shift, IR_SHR},
    {"op_Equality", vector_comparison, IR_EQ | ALL},
    {"op_Inequality", vector_comparison, IR_NE | ANY},
    COMPARISONS("Equals", IR_EQ),
    COMPARISONS("LessThan", IR_LT),
    COMPARISONS("LessThanOrEqual", IR_LE),
    COMPARISONS("GreaterThan", IR_GT),
    COMPARISONS("GreaterThanOrEqual", IR_GE),
    {"ConditionalSelect", conditional_select, 0},
    {"Sqrt", vector_float_function, FLOAT_SQRT},
    {"SquareRoot", vector_float_function, FLOAT_SQRT},
    {"Floor", vector_float_function, FLOAT_FLOOR},
    {"Ceiling", vector_float_function, FLOAT_CEILING},
    {"Truncate", vector_float_function, FLOAT_TRUNCATE},
    {"Round", vector_float_function, FLOAT_ROUND},
    {"FusedMultiplyAdd", vector_float_function, FLOAT_FMA},
    {"MultiplyAddEstimate", multiply_add_estimate, 0},
    {"AddSaturate", vector_saturating, IR_ADD},
    {"SubtractSaturate", vector_saturating, IR_SUB},
    {"Min", extreme, IR_LT},
    {"Max", extreme, IR_GT},
    {"MinNative", vector_native_extreme, IR_LT},
    {"MaxNative", vector_native_extreme, IR_GT},
    {"Abs", vector_abs, 0},
    {"Sum", sum, 0},
    {"Dot", sum, IR_MUL},
    {"Load", vector_load, 0},
    {"LoadUnsafe", vector_load, 0},
    {"Store", vector_store, 0},
    {"StoreUnsafe", vector_store, 0},
    {"ExtractMostSignificantBits", vector_sign_bits, 0},
    {"Create", create, 0},
    {".ctor", construct, 0},
    {"CreateScalar", vector_create_scalar, 0},
    {"CreateScalarUnsafe", vector_create_scalar, 0},
    {"ToScalar", vector_to_scalar, 0},
    {"get_Zero", filled, 0},
    {"get_One", filled, 1},
    {"get_AllBitsSet", filled, -1},
    {"As*", reinterpret, 0},
    {"op_Explicit", reinterpret, 0},
    {"GetLower", reinterpret, 0},
    {"GetUpper", reinterpret, 1},
    {"ToVector256", reinterpret, 0},
    {"ToVector256Unsafe", reinterpret, 0},
    {"GetElement", element, true},
    {"get_Item", element, true},
    {"WithElement", element, true},
    {"GetElementUnsafe", element, false},
    {"WidenLower", widen, 0},
    {"WidenUpper", widen, 1},
    {"Narrow", narrow, 0},
    {"ConvertToSingle", convert, 0},
    {"ConvertToDouble", convert, 0},
    {"ConvertToInt32", convert, 0},
    {"ConvertToUInt32", convert, 0},
    {"ConvertToInt64", convert, 0},
    {"ConvertToUInt64", convert, 0},
    {"ConvertToInt32Native", convert_natively, 0},
    {"ConvertToInt64Native", convert_natively, 0},
    {"Shuffle", shuffle, 0},
#undef COMPARISONS
};

Expansion portable_expand(VectorCall *call, const char *name)
{
    return expand_listed(call, name, METHODS, G_N_ELEMENTS(METHODS));
}
