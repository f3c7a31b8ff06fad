#include "ir/scalar.h"

#include <math.h>

typedef union FloatBits {
    int64_t wide_bits;
    uint32_t narrow_bits;
    double wide;
    float narrow;
} FloatBits;

uint64_t scalar_unsigned(const IrProgram *program, IrType type, int64_t value)
{
    uint32_t unused_bits = 64 - (8 * ir_type_bytes(program, type));
    return (uint64_t)value << unused_bits >> unused_bits;
}

static double to_double(IrType type, int64_t bits)
{
    FloatBits pun = {bits};
    return type == IR_F64 ? pun.wide : pun.narrow;
}

static bool from_double(IrType type, double number, int64_t *result)
{
    FloatBits wide = {.wide = number};
    FloatBits narrow = {.narrow = (float)number};
    *result = type == IR_F64 ? wide.wide_bits : narrow.narrow_bits;
    return !isnan(number);
}

static uint64_t compute_integer(IrOp op, int64_t left, int64_t right, uint64_t a, uint64_t b)
{
    switch (op) {
    case IR_ADD:
        return a + b;
    case IR_SUB:
        return a - b;
    case IR_MUL:
        return a * b;
    case IR_SDIV:
        return (uint64_t)(left / right);
    case IR_UDIV:
        return a / b;
    case IR_SREM:
        return (uint64_t)(left % right);
    case IR_UREM:
        return a % b;
    case IR_AND:
        return a & b;
    case IR_OR:
        return a | b;
    case IR_XOR:
        return a ^ b;
    case IR_SHL:
        return a << (b & 63);
    case IR_SHR:
        return a >> (b & 63);
    default:
        return (uint64_t)(left >> (b & 63));
    }
}

/* Rounding the double result again gives the right float for each of these. */
static double compute_float(IrOp op, double a, double b)
{
    switch (op) {
    case IR_FADD:
        return a + b;
    case IR_FSUB:
        return a - b;
    case IR_FMUL:
        return a * b;
    case IR_FDIV:
        return a / b;
    case IR_FREM:
        return fmod(a, b);
    default:
        return -a;
    }
}

static bool compare(IrPredicate predicate, bool less, bool greater, bool unordered)
{
    bool holds[] = {
        [IR_EQ] = !less && !greater && !unordered,
        [IR_NE] = less || greater || unordered,
        [IR_LT] = less,
        [IR_LE] = !greater && !unordered,
        [IR_GT] = greater,
        [IR_GE] = !less && !unordered,
        [IR_ULT] = less || unordered,
        [IR_ULE] = !greater,
        [IR_UGT] = greater || unordered,
        [IR_UGE] = !less,
    };
    return holds[predicate];
}

static bool compute_cmp(IrPredicate predicate, IrType type, int64_t left, int64_t right)
{
    if (ir_is_float(type)) {
        double a = to_double(type, left);
        double b = to_double(type, right);
        return compare(predicate, a < b, b < a, isunordered(a, b));
    }
    if (predicate >= IR_ULT)
        return compare(predicate, (uint64_t)left < (uint64_t)right,
                       (uint64_t)right < (uint64_t)left, false);
    return compare(predicate, left < right, right < left, false);
}

static bool compute_overflows(const IrProgram *program, const IrInst *inst, int64_t left,
                              int64_t right)
{
    IrType type = inst->args[0]->type;
    bool is_signed = inst->imm == IR_OVERFLOW_SADD || inst->imm == IR_OVERFLOW_SSUB ||
                     inst->imm == IR_OVERFLOW_SMUL;
    __int128 a = is_signed ? (__int128)left : scalar_unsigned(program, type, left);
    __int128 b = is_signed ? (__int128)right : scalar_unsigned(program, type, right);
    __int128 exact = inst->imm <= IR_OVERFLOW_UADD ? a + b : a - b;
    if (inst->imm >= IR_OVERFLOW_SMUL)
        exact = (__int128)((unsigned __int128)a * (unsigned __int128)b);
    if (is_signed)
        return exact != ir_wrap(program, type, (int64_t)exact);
    return exact != scalar_unsigned(program, type, (int64_t)exact);
}

static int64_t saturate(const IrProgram *program, const IrInst *inst, double number)
{
    bool is_signed = inst->op == IR_FLOAT_TO_SINT;
    uint32_t bits = (8 * ir_type_bytes(program, inst->type)) - is_signed;
    uint64_t max = UINT64_MAX >> (64 - bits);
    double limit = ldexp(1, (int)bits);
    if (isnan(number) || (!is_signed && number <= 0))
        return 0;
    if (number >= limit)
        return (int64_t)max;
    if (number <= -limit)
        return (int64_t)~max;
    return is_signed ? (int64_t)number : (int64_t)(uint64_t)number;
}

static bool convert(const IrProgram *program, const IrInst *inst, int64_t value, int64_t *result)
{
    IrType from = inst->args[0]->type;
    uint64_t bits = scalar_unsigned(program, from, value);
    bool is_wide = inst->type == IR_F64;
    switch (inst->op) {
    case IR_SEXT:
        *result = from == IR_BOOL ? -value : value;
        return true;
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_BITCAST:
        *result = (int64_t)bits;
        return true;
    case IR_BSWAP:
        *result = (int64_t)(__builtin_bswap64(bits) >> (64 - (8 * ir_type_bytes(program, from))));
        return true;
    case IR_SINT_TO_FLOAT:
        return from_double(inst->type, is_wide ? (double)value : (float)value, result);
    case IR_UINT_TO_FLOAT:
        return from_double(inst->type, is_wide ? (double)bits : (float)bits, result);
    case IR_FLOAT_RESIZE:
        return from_double(inst->type, to_double(from, value), result);
    case IR_FLOAT_TO_SINT:
    case IR_FLOAT_TO_UINT:
        *result = saturate(program, inst, to_double(from, value));
        return true;
    default:
        return false;
    }
}

bool scalar_evaluate(const IrProgram *program, const IrInst *inst, int64_t left, int64_t right,
                     int64_t *result)
{
    IrOp op = inst->op;
    IrType type = inst->arg_count ? inst->args[0]->type : IR_VOID;
    if (type == IR_VOID || ir_is_vector(type) || ir_is_vector(inst->type))
        return false;
    if (op >= IR_SDIV && op <= IR_UREM && (right == 0 || (right == -1 && left == INT64_MIN)))
        return false;
    if (op >= IR_FADD && op <= IR_FNEG)
        return from_double(type, compute_float(op, to_double(type, left), to_double(type, right)),
                           result);
    if (op >= IR_ADD && op <= IR_SAR)
        *result = (int64_t)compute_integer(op, left, right, scalar_unsigned(program, type, left),
                                           scalar_unsigned(program, type, right));
    else if (op == IR_CMP)
        *result = compute_cmp((IrPredicate)inst->imm, type, left, right);
    else if (op == IR_OVERFLOWS)
        *result = compute_overflows(program, inst, left, right);
    else if (!convert(program, inst, left, result))
        return false;
    *result = ir_wrap(program, inst->type, *result);
    return true;
}

IrBlock *scalar_choose_target(const IrInst *terminator, int64_t value)
{
    if (terminator->op == IR_BRANCH)
        return terminator->blocks[value ? 0 : 1];
    bool is_case = (uint64_t)value < terminator->block_count - 1;
    return terminator->blocks[is_case ? value + 1 : 0];
}
