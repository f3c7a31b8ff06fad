/* Folding of integer arithmetic and comparisons. A constant operand goes on the right. */
#include "ir/passes/simplify/simplifier.h"
#include "ir/scalar.h"

static bool is_commutative(IrOp op)
{
    return op == IR_ADD || op == IR_MUL || op == IR_AND || op == IR_OR || op == IR_XOR;
}

static void swap_operands(IrInst *inst)
{
    IrInst *first = inst->args[0];
    inst->args[0] = inst->args[1];
    inst->args[1] = first;
}

static IrInst *fold_identity(Simplifier *s, const IrInst *inst)
{
    IrOp op = inst->op;
    IrInst *left = inst->args[0];
    IrInst *right = inst->args[1];
    if (left == right && (op == IR_AND || op == IR_OR))
        return left;
    if (left == right && (op == IR_SUB || op == IR_XOR))
        return make_const(s, inst->type, 0);
    if (is_const(right, 0) && (op == IR_MUL || op == IR_AND))
        return right;
    if (is_const(right, 0) && (op < IR_SDIV || op > IR_UREM))
        return left;
    if (is_const(right, 1) && (op == IR_MUL || op == IR_SDIV || op == IR_UDIV))
        return left;
    if (is_const(right, ir_wrap(s->program, inst->type, -1)) && (op == IR_AND || op == IR_OR))
        return op == IR_AND ? left : right;
    if (op == IR_SUB && left->op == IR_ADD && left->args[0] == right)
        return left->args[1];
    return NULL;
}

/* The condition whose value as 0 or 1 this is, or NULL. */
static IrInst *as_condition(Simplifier *s, const IrInst *value)
{
    if (is_const(value, 0) || is_const(value, 1))
        return make_const(s, IR_BOOL, value->imm);
    return value->op == IR_ZEXT && value->args[0]->type == IR_BOOL ? value->args[0] : NULL;
}

static IrInst *fold_logic(Simplifier *s, const IrInst *inst)
{
    IrInst *left = inst->args[0];
    const IrInst *right = inst->args[1];
    if (inst->type == IR_BOOL) {
        if (inst->op != IR_XOR || left->op != IR_CMP || !is_const(right, 1))
            return NULL;
        return make_cmp(s, predicate_negated((IrPredicate)left->imm, left->args[0]->type),
                        left->args[0], left->args[1]);
    }
    IrInst *first = as_condition(s, left);
    IrInst *second = first ? as_condition(s, right) : NULL;
    if (second)
        return make_resize(s, make_binary(s, inst->op, first, second), inst->type, false);
    if (inst->op == IR_AND && right->op == IR_CONST && right->imm > 0 &&
        (right->imm & (int64_t)((uint64_t)right->imm + 1)) == 0) {
        Range range = facts_range(s, left);
        if (range.min >= 0 && range.max <= right->imm)
            return left;
    }
    return NULL;
}

static void note_no_wrap(Simplifier *s, IrInst *inst)
{
    if (inst->flags & IR_NO_WRAP)
        return;
    Range left = facts_range(s, inst->args[0]);
    Range right = facts_range(s, inst->args[1]);
    Range result;
    if (!range_apply(s->program, inst->type, inst->op, left, right, &result))
        return;
    uint32_t flag =
        left.min >= 0 && right.min >= 0 && result.min >= 0 ? IR_NO_WRAP : IR_NO_SIGNED_WRAP;
    /* The next round may then find that a loop's counter is never negative. */
    s->changed |= !(inst->flags & flag) && inst->args[0]->op == IR_PHI;
    inst->flags = (inst->flags & ~(uint32_t)IR_NO_SIGNED_WRAP) | flag;
}

IrInst *fold_integer(Simplifier *s, IrInst *inst)
{
    IrOp op = inst->op;
    if (is_commutative(op) && inst->args[0]->op == IR_CONST)
        swap_operands(inst);
    IrInst *left = inst->args[0];
    IrInst *right = inst->args[1];
    IrInst *simpler = fold_identity(s, inst);
    if (simpler)
        return simpler;
    if (right->op == IR_CONST && is_commutative(op) && left->op == op &&
        left->args[1]->op == IR_CONST)
        return make_binary(s, op, left->args[0], make_binary(s, op, left->args[1], right));
    if (op == IR_AND || op == IR_OR || op == IR_XOR)
        return fold_logic(s, inst);
    if ((op == IR_SDIV || op == IR_SREM) && facts_range(s, left).min >= 0 &&
        facts_range(s, right).min >= 0)
        return make_binary(s, op == IR_SDIV ? IR_UDIV : IR_UREM, left, right);
    if ((op == IR_ADD || op == IR_SUB) && inst->type != IR_BOOL)
        note_no_wrap(s, inst);
    return NULL;
}

IrInst *fold_overflows(Simplifier *s, IrInst *inst)
{
    static const struct {
        IrOp op;
        bool is_signed;
    } KINDS[] = {
        [IR_OVERFLOW_SADD] = {IR_ADD, true}, [IR_OVERFLOW_UADD] = {IR_ADD, false},
        [IR_OVERFLOW_SSUB] = {IR_SUB, true}, [IR_OVERFLOW_USUB] = {IR_SUB, false},
        [IR_OVERFLOW_SMUL] = {IR_MUL, true}, [IR_OVERFLOW_UMUL] = {IR_MUL, false},
    };
    Range left = facts_range(s, inst->args[0]);
    Range right = facts_range(s, inst->args[1]);
    Range result;
    if (range_apply(s->program, inst->args[0]->type, KINDS[inst->imm].op, left, right, &result) &&
        (KINDS[inst->imm].is_signed || (left.min >= 0 && right.min >= 0 && result.min >= 0)))
        return make_const(s, IR_BOOL, false);
    return NULL;
}

/* Distinct objects have distinct addresses. Two imported symbols may be one, and an offset from
 * data may reach its neighbour. */
static Answer addresses_are_equal(const IrInst *left, const IrInst *right)
{
    if (left->op == IR_ADDRESS && right->op == IR_ADDRESS) {
        if (left->symbol == right->symbol)
            return left->imm == right->imm ? ANSWER_YES : ANSWER_NO;
        return left->type == IR_REF ? ANSWER_NO : ANSWER_UNKNOWN;
    }
    bool left_is_new = left->op == IR_NEW || left->op == IR_NEW_ARRAY;
    bool right_is_new = right->op == IR_NEW || right->op == IR_NEW_ARRAY;
    if (left != right && ((left_is_new && (right_is_new || ir_is_leaf(right))) ||
                          (right_is_new && ir_is_leaf(left))))
        return ANSWER_NO;
    return ANSWER_UNKNOWN;
}

static IrInst *fold_equality(Simplifier *s, const IrInst *inst)
{
    IrPredicate predicate = (IrPredicate)inst->imm;
    IrInst *left = inst->args[0];
    IrInst *right = inst->args[1];
    Answer equal = addresses_are_equal(left, right);
    if (equal != ANSWER_UNKNOWN)
        return make_const(s, IR_BOOL, (equal == ANSWER_YES) == (predicate == IR_EQ));
    if (left->type == IR_BOOL) {
        IrInst *differ = make_binary(s, IR_XOR, left, right);
        return make_binary(s, IR_XOR, differ, make_const(s, IR_BOOL, predicate == IR_EQ));
    }
    if (left->op == IR_BITCAST && !ir_is_float(left->args[0]->type) &&
        !ir_is_vector(left->args[0]->type)) {
        IrInst *source = left->args[0];
        if (is_const(right, 0))
            return make_cmp(s, predicate, source, make_const(s, source->type, 0));
        if (right->op == IR_BITCAST && right->args[0]->type == source->type)
            return make_cmp(s, predicate, source, right->args[0]);
    }
    if ((left->op != IR_ZEXT && left->op != IR_SEXT) || ir_is_vector(left->args[0]->type))
        return NULL;
    IrInst *narrow = left->args[0];
    if (right->op == left->op && right->args[0]->type == narrow->type)
        return make_cmp(s, predicate, narrow, right->args[0]);
    if (right->op != IR_CONST)
        return NULL;
    IrInst *constant = make_const(s, narrow->type, right->imm);
    if (make_resize(s, constant, left->type, left->op == IR_SEXT)->imm != right->imm)
        return make_const(s, IR_BOOL, predicate == IR_NE);
    return make_cmp(s, predicate, narrow, constant);
}

/* Lists all that an integer can be. Returns how many; 0 if that is not known. */
static uint32_t list_values(const Simplifier *s, const IrInst *value, uint32_t depth,
                            int64_t *values, uint32_t room)
{
    if (value->op == IR_CONST && room) {
        values[0] = value->imm;
        return 1;
    }
    if (value->op == IR_TYPE_ID && s->program->closed)
        return list_type_ids(value, values, room);
    uint32_t count = 0;
    for (uint32_t i = 0; value->op == IR_PHI && depth > 0 && i < value->arg_count; i++) {
        uint32_t more =
            list_values(s, ir_resolve(value->args[i]), depth - 1, values + count, room - count);
        if (!more)
            return 0;
        count += more;
    }
    return count;
}

static Answer compare_each_value(Simplifier *s, const IrInst *test)
{
    enum { MAX_VALUES = 24, MAX_PHI_DEPTH = 3 };
    const IrInst *left = test->args[0];
    int64_t values[MAX_VALUES];
    uint32_t count =
        ir_is_integer(left->type) ? list_values(s, left, MAX_PHI_DEPTH, values, MAX_VALUES) : 0;
    bool may_give[2] = {false, false};
    for (uint32_t i = 0; i < count; i++) {
        int64_t result = 0;
        if (facts_may_equal(s, left, values[i]) &&
            scalar_evaluate(s->program, test, values[i], test->args[1]->imm, &result))
            may_give[result != 0] = true;
    }
    if (may_give[true] == may_give[false])
        return ANSWER_UNKNOWN;
    return may_give[true] ? ANSWER_YES : ANSWER_NO;
}

IrInst *fold_cmp(Simplifier *s, IrInst *inst)
{
    if (inst->args[0]->op == IR_CONST && inst->args[1]->op != IR_CONST) {
        swap_operands(inst);
        inst->imm = predicate_swapped((IrPredicate)inst->imm);
    }
    if (ir_is_float(inst->args[0]->type))
        return NULL;
    if (is_const(inst->args[1], 0) && (inst->imm == IR_UGT || inst->imm == IR_ULE))
        inst->imm = inst->imm == IR_UGT ? IR_NE : IR_EQ;
    Answer answer = facts_compare(s, (IrPredicate)inst->imm, inst->args[0], inst->args[1]);
    if (answer == ANSWER_UNKNOWN && inst->args[1]->op == IR_CONST)
        answer = compare_each_value(s, inst);
    if (answer != ANSWER_UNKNOWN)
        return make_const(s, IR_BOOL, answer == ANSWER_YES);
    return inst->imm == IR_EQ || inst->imm == IR_NE ? fold_equality(s, inst) : NULL;
}

IrInst *fold_select(Simplifier *s, IrInst *inst)
{
    IrInst *condition = inst->args[0];
    if (condition->op == IR_CONST)
        return inst->args[condition->imm ? 1 : 2];
    if (inst->args[1] == inst->args[2])
        return inst->args[1];
    if (ir_is_integer(inst->type) && is_const(inst->args[1], 1) && is_const(inst->args[2], 0))
        return make_resize(s, condition, inst->type, false);
    return NULL;
}
