/* What is known of values at the simplifier's place: from how they were made, and from the
 * branches and checks on the way here. */
#include "ir/passes/simplify/simplifier.h"

#include "kiln/abi.h"

#include <glib.h>

/* These keep each question cheap. */
enum { MAX_RELATIONS_READ = 12, MAX_RANGE_DEPTH = 3, MAX_ADDRESS_STEPS = 8 };

/* The ways in which two integers can be ordered, as signed and as unsigned. */
typedef enum Order {
    ORDER_EQUAL = 1 << 0,
    ORDER_LESS_BELOW = 1 << 1,
    ORDER_LESS_ABOVE = 1 << 2,
    ORDER_GREATER_BELOW = 1 << 3,
    ORDER_GREATER_ABOVE = 1 << 4,
    ORDER_LESS = ORDER_LESS_BELOW | ORDER_LESS_ABOVE,
    ORDER_GREATER = ORDER_GREATER_BELOW | ORDER_GREATER_ABOVE,
    ORDER_BELOW = ORDER_LESS_BELOW | ORDER_GREATER_BELOW,
    ORDER_ABOVE = ORDER_LESS_ABOVE | ORDER_GREATER_ABOVE,
    ORDER_ANY = ORDER_EQUAL | ORDER_LESS | ORDER_GREATER,
} Order;

static const struct {
    uint32_t orders;
    IrPredicate swapped, negated, negated_float;
} PREDICATES[] = {
    [IR_EQ] = {ORDER_EQUAL, IR_EQ, IR_NE, IR_NE},
    [IR_NE] = {ORDER_LESS | ORDER_GREATER, IR_NE, IR_EQ, IR_EQ},
    [IR_LT] = {ORDER_LESS, IR_GT, IR_GE, IR_UGE},
    [IR_LE] = {ORDER_LESS | ORDER_EQUAL, IR_GE, IR_GT, IR_UGT},
    [IR_GT] = {ORDER_GREATER, IR_LT, IR_LE, IR_ULE},
    [IR_GE] = {ORDER_GREATER | ORDER_EQUAL, IR_LE, IR_LT, IR_ULT},
    [IR_ULT] = {ORDER_BELOW, IR_UGT, IR_UGE, IR_GE},
    [IR_ULE] = {ORDER_BELOW | ORDER_EQUAL, IR_UGE, IR_UGT, IR_GT},
    [IR_UGT] = {ORDER_ABOVE, IR_ULT, IR_ULE, IR_LE},
    [IR_UGE] = {ORDER_ABOVE | ORDER_EQUAL, IR_ULE, IR_ULT, IR_LT},
};

struct Relation {
    IrPredicate predicate;
    const IrInst *other;
    const IrBlock *block;
    Relation *previous;
};

IrPredicate predicate_swapped(IrPredicate predicate)
{
    return PREDICATES[predicate].swapped;
}

IrPredicate predicate_negated(IrPredicate predicate, IrType operand_type)
{
    return ir_is_float(operand_type) ? PREDICATES[predicate].negated_float
                                     : PREDICATES[predicate].negated;
}

Facts *facts_of(Simplifier *s, const IrInst *value)
{
    if (value->id >= s->facts.count) {
        uint32_t count = s->func->inst_count + (s->func->inst_count / 4) + 8;
        Facts *grown = ARENA_ARRAY(s->arena, Facts, count);
        for (uint32_t i = 0; i < s->facts.count; i++)
            grown[i] = s->facts.items[i];
        s->facts.items = grown;
        s->facts.count = count;
    }
    return &s->facts.items[value->id];
}

static bool holds_here(const Simplifier *s, const IrBlock *learnt_in)
{
    return learnt_in && cfg_dominates(&s->cfg, learnt_in, s->b.block);
}

/* Blocks are visited in preorder, so a relation that does not hold here never will again. */
static Relation *relations_of(Simplifier *s, const IrInst *value)
{
    Facts *facts = facts_of(s, value);
    while (facts->relations && !holds_here(s, facts->relations->block))
        facts->relations = facts->relations->previous;
    return facts->relations;
}

static void add_relation(Simplifier *s, IrPredicate predicate, const IrInst *value,
                         const IrInst *other)
{
    if (value->op == IR_CONST)
        return;
    Relation *relation = ARENA_NEW(s->arena, Relation);
    *relation = (Relation){predicate, other, s->b.block, relations_of(s, value)};
    facts_of(s, value)->relations = relation;
}

static void learn_constant(Simplifier *s, const IrInst *value, IrInst *constant)
{
    Facts *facts = facts_of(s, value);
    if (value->op != IR_CONST && !holds_here(s, facts->constant_in)) {
        facts->constant_in = s->b.block;
        facts->constant = constant;
    }
}

void facts_learn_not_null(Simplifier *s, const IrInst *value)
{
    Facts *facts = facts_of(s, value);
    if (!holds_here(s, facts->not_null_in))
        facts->not_null_in = s->b.block;
}

void facts_learn_relation(Simplifier *s, IrPredicate predicate, IrInst *left, IrInst *right)
{
    if (predicate == IR_EQ && right->op == IR_CONST) {
        learn_constant(s, left, right);
    } else if (predicate == IR_NE && ir_is_address(left->type) && is_const(right, 0)) {
        facts_learn_not_null(s, left);
    } else if (left->type != IR_BYREF && left->type != IR_REF) {
        add_relation(s, predicate, left, right);
        add_relation(s, predicate_swapped(predicate), right, left);
    }
}

static void learn_simple_condition(Simplifier *s, IrInst *condition, bool holds)
{
    learn_constant(s, condition, make_const(s, IR_BOOL, holds));
    if (condition->op != IR_CMP || ir_is_float(condition->args[0]->type))
        return;
    IrPredicate predicate = (IrPredicate)condition->imm;
    facts_learn_relation(s, holds ? predicate : PREDICATES[predicate].negated, condition->args[0],
                         condition->args[1]);
}

void facts_learn_condition(Simplifier *s, IrInst *condition, bool holds)
{
    learn_simple_condition(s, condition, holds);
    if (condition->op == (holds ? IR_AND : IR_OR)) {
        learn_simple_condition(s, condition->args[0], holds);
        learn_simple_condition(s, condition->args[1], holds);
    }
}

IrInst *facts_substitute(Simplifier *s, IrInst *value)
{
    const Facts *facts = facts_of(s, value);
    return holds_here(s, facts->constant_in) ? facts->constant : value;
}

bool facts_not_null(Simplifier *s, const IrInst *value)
{
    for (uint32_t step = 0; step < MAX_ADDRESS_STEPS; step++) {
        if (value->op == IR_SLOT || value->op == IR_ADDRESS || value->op == IR_NEW ||
            value->op == IR_NEW_ARRAY || value->op == IR_STACK_ALLOC || value->op == IR_CAUGHT ||
            value->op == IR_THREAD_STATICS || (value->flags & IR_NOT_NULL) ||
            holds_here(s, facts_of(s, value)->not_null_in))
            return true;
        bool keeps_address = value->op == IR_TO_MANAGED || value->op == IR_TO_NATIVE ||
                             (value->op == IR_BITCAST && ir_is_managed(value->type));
        bool stays_inside = value->op == IR_PTR_ADD &&
                            (value->args[0]->type == IR_REF || (value->flags & IR_NO_WRAP));
        if (!keeps_address && !stays_inside)
            break;
        value = ir_resolve(value->args[0]);
    }
    return false;
}

Range range_of_type(const IrProgram *program, IrType type)
{
    if (type == IR_BOOL)
        return (Range){0, 1};
    int64_t max = INT64_MAX >> (64 - (8 * ir_type_bytes(program, type)));
    return (Range){-max - 1, max};
}

bool range_apply(const IrProgram *program, IrType type, IrOp op, Range left, Range right,
                 Range *result)
{
    Range limits = range_of_type(program, type);
    Range hull = {limits.max, limits.min};
    for (uint32_t corner = 0; corner < 4; corner++) {
        __int128 a = corner & 1 ? left.min : left.max;
        __int128 b = corner & 2 ? right.min : right.max;
        __int128 sum = op == IR_ADD ? a + b : a - b;
        __int128 value = op == IR_MUL ? a * b : sum;
        if (value < limits.min || value > limits.max)
            return false;
        hull = (Range){MIN(hull.min, (int64_t)value), MAX(hull.max, (int64_t)value)};
    }
    *result = hull;
    return true;
}

static Range range_at_depth(Simplifier *s, const IrInst *value, uint32_t depth);

static Range range_of_binary(Simplifier *s, const IrInst *value, Range whole, uint32_t depth)
{
    Range left = range_at_depth(s, value->args[0], depth);
    Range right = range_at_depth(s, value->args[1], depth);
    bool shifts_by_constant = right.min == right.max && right.min > 0 && right.min < 64;
    switch (value->op) {
    case IR_AND:
        if (left.min >= 0 || right.min >= 0)
            return (Range){0, MIN(left.min >= 0 ? left.max : whole.max,
                                  right.min >= 0 ? right.max : whole.max)};
        return whole;
    case IR_SHR:
        return shifts_by_constant ? (Range){0, left.min >= 0 ? left.max >> right.min
                                                             : whole.max >> (right.min - 1)}
                                  : whole;
    case IR_SAR:
        return shifts_by_constant ? (Range){left.min >> right.min, left.max >> right.min} : whole;
    case IR_UREM:
        return right.min >= 0 && right.max > 0 ? (Range){0, right.max - 1} : whole;
    case IR_UDIV:
        return left.min >= 0 ? (Range){0, left.max} : whole;
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
        range_apply(s->program, value->type, value->op, left, right, &whole);
        return whole;
    default:
        return whole;
    }
}

static Range range_by_making(Simplifier *s, const IrInst *value, uint32_t depth)
{
    Range whole = range_of_type(s->program, value->type);
    if (value->op == IR_LENGTH)
        return (Range){0, KILN_MAX_ARRAY_LENGTH};
    if (value->flags & IR_NOT_NEGATIVE)
        whole.min = 0;
    if (depth == 0 || value->type == IR_BOOL)
        return whole;
    if (value->op >= IR_ADD && value->op <= IR_SAR)
        return range_of_binary(s, value, whole, depth - 1);
    if (value->op != IR_ZEXT && value->op != IR_SEXT && value->op != IR_TRUNC)
        return whole;
    const IrInst *source = value->args[0];
    if (ir_is_vector(source->type) || (source->type == IR_BOOL && value->op == IR_SEXT))
        return whole;
    Range range = range_at_depth(s, source, depth - 1);
    if (value->op == IR_ZEXT && range.min < 0)
        return (Range){0, (range_of_type(s->program, source->type).max * 2) + 1};
    return range.min >= whole.min && range.max <= whole.max ? range : whole;
}

static Range narrow_range(Range range, IrPredicate predicate, Range other)
{
    uint32_t orders = PREDICATES[predicate].orders;
    int64_t gap = orders & ORDER_EQUAL ? 0 : 1;
    if (other.min >= 0 && !(orders & ORDER_ABOVE))
        return (Range){MAX(range.min, 0), MIN(range.max, other.max - gap)};
    if (other.min >= 0 && range.min >= 0 && !(orders & ORDER_BELOW))
        orders &= ~(uint32_t)ORDER_LESS;
    if (!(orders & ORDER_GREATER) && other.max > INT64_MIN)
        range.max = MIN(range.max, other.max - gap);
    if (!(orders & ORDER_LESS) && other.min < INT64_MAX)
        range.min = MAX(range.min, other.min + gap);
    if (predicate == IR_NE && other.min == other.max && other.min == range.min &&
        range.min < range.max)
        range.min++;
    return range;
}

static Range range_at_depth(Simplifier *s, const IrInst *value, uint32_t depth)
{
    if (value->op == IR_CONST)
        return (Range){value->imm, value->imm};
    Range made = range_by_making(s, value, depth);
    Range range = made;
    const Relation *relation = relations_of(s, value);
    for (uint32_t i = 0; relation && i < MAX_RELATIONS_READ; i++, relation = relation->previous) {
        const IrInst *other = relation->other;
        range = narrow_range(range, relation->predicate,
                             other->op == IR_CONST ? (Range){other->imm, other->imm}
                                                   : range_by_making(s, other, 0));
    }
    /* Facts contradict one another in code that cannot run. */
    return range.min <= range.max ? range : made;
}

Range facts_range(Simplifier *s, const IrInst *value)
{
    return range_at_depth(s, value, MAX_RANGE_DEPTH);
}

bool facts_may_equal(Simplifier *s, const IrInst *value, int64_t constant)
{
    const Relation *relation = relations_of(s, value);
    for (uint32_t i = 0; relation && i < MAX_RELATIONS_READ; i++, relation = relation->previous) {
        if (relation->predicate == IR_NE && is_const(relation->other, constant))
            return false;
    }
    Range range = facts_range(s, value);
    return range.min <= constant && constant <= range.max;
}

static uint32_t orders_of_ranges(Range left, Range right)
{
    uint32_t orders = 0;
    if (left.min <= right.max && right.min <= left.max)
        orders |= ORDER_EQUAL;
    if ((left.min < MIN(right.max, -1) && right.min < 0) ||
        (left.max >= 0 && MAX(left.min, 0) < right.max))
        orders |= ORDER_LESS_BELOW;
    if ((right.min < MIN(left.max, -1) && left.min < 0) ||
        (right.max >= 0 && MAX(right.min, 0) < left.max))
        orders |= ORDER_GREATER_ABOVE;
    if (left.min < 0 && right.max >= 0)
        orders |= ORDER_LESS_ABOVE;
    if (left.max >= 0 && right.min < 0)
        orders |= ORDER_GREATER_BELOW;
    return orders;
}

Answer facts_compare(Simplifier *s, IrPredicate predicate, const IrInst *left, const IrInst *right)
{
    uint32_t possible = left == right ? ORDER_EQUAL : ORDER_ANY;
    const Relation *relation = relations_of(s, left);
    for (uint32_t i = 0; relation && i < MAX_RELATIONS_READ; i++, relation = relation->previous) {
        if (relation->other == right)
            possible &= PREDICATES[relation->predicate].orders;
    }
    if (ir_is_integer(left->type))
        possible &= orders_of_ranges(facts_range(s, left), facts_range(s, right));
    else if (is_const(right, 0))
        possible &= facts_not_null(s, left) ? ORDER_ABOVE : ORDER_ABOVE | ORDER_EQUAL;
    if (!(possible & PREDICATES[predicate].orders))
        return ANSWER_NO;
    return possible & ~PREDICATES[predicate].orders ? ANSWER_UNKNOWN : ANSWER_YES;
}
