/* The tests before a loop that stand for its checks. They run in the loop's own order, so each
 * load comes after whatever makes it safe. Ranges are computed in 64 bits, where nothing wraps. */
#include "ir/edit.h"
#include "ir/passes/loops/versioning/versioning.h"

typedef struct Guard {
    CountedLoop *l;
    IrBuilder b;
    IrBlock *failed;
    /* For the last iteration that passes the test: its number, or how far the counter has gone if
     * its step is not a constant. */
    IrInst *progress;
} Guard;

static IrInst *first_of(Guard *g, IrInst *value)
{
    CountedLoop *l = g->l;
    if (!counted_loop_has(l, value->block))
        return value;
    ValueState *state = &l->values[value->id];
    if (state->first)
        return state->first;
    if (value->op == IR_PHI)
        return state->first = ir_phi_input(value, l->entry);
    for (uint32_t i = 0; i < value->arg_count; i++)
        first_of(g, value->args[i]);
    state->first = ir_clone(&g->b, value);
    for (uint32_t i = 0; i < value->arg_count; i++)
        state->first->args[i] = first_of(g, value->args[i]);
    /* These may have been learnt from a check that stays in the loop. */
    if (ir_is_integer(value->type))
        state->first->flags &= ~(uint32_t)(IR_NO_WRAP | IR_NO_SIGNED_WRAP);
    return state->first;
}

static bool is_linear(const CountedLoop *l, const IrInst *value)
{
    return counted_loop_has(l, value->block) && l->values[value->id].variation == LINEAR;
}

static IrInst *stride_of(Guard *g, IrInst *value)
{
    IrBuilder *b = &g->b;
    if (!is_linear(g->l, value))
        return ir_const(b, IR_I32, 0);
    ValueState *state = &g->l->values[value->id];
    if (state->stride)
        return state->stride;
    if (value->op == IR_PHI) {
        bool negated = false;
        IrInst *step = counted_loop_step(g->l, value, &negated);
        return state->stride = negated ? ir_binary(b, IR_SUB, ir_const(b, IR_I32, 0), step) : step;
    }
    bool scales = value->op == IR_MUL || value->op == IR_SHL;
    IrInst *operands[2];
    for (uint32_t i = 0; i < 2; i++) {
        IrInst *operand = value->args[i];
        operands[i] =
            scales && !is_linear(g->l, operand) ? first_of(g, operand) : stride_of(g, operand);
    }
    return state->stride = ir_binary(b, value->op, operands[0], operands[1]);
}

static void require(Guard *g, IrInst *condition, bool holds)
{
    IrBuilder *b = &g->b;
    IrInst *fails = holds ? ir_binary(b, IR_XOR, condition, ir_const(b, IR_BOOL, 1)) : condition;
    IrBlock *next = ir_block_new(b->func, NULL);
    ir_branch(b, fails, g->failed, next)->flags |= IR_UNLIKELY;
    b->block = next;
}

static void require_that(Guard *g, IrInst *left, IrPredicate predicate, IrInst *right)
{
    require(g, ir_cmp(&g->b, predicate, left, right), true);
}

static IrInst *widen(Guard *g, IrInst *value)
{
    return ir_resize(&g->b, value, IR_I64, true);
}

static IrInst *plus(Guard *g, IrInst *wide, int64_t constant)
{
    return ir_binary(&g->b, IR_ADD, wide, ir_const(&g->b, IR_I64, constant));
}

/* The first test must pass, and the counter must not wrap before the one that fails. */
static void guard_counter(Guard *g)
{
    IrBuilder *b = &g->b;
    const Counter *counter = &g->l->counter;
    bool falls = counter->step < 0;
    IrInst *zero = ir_const(b, IR_I64, 0);
    IrInst *step = widen(g, stride_of(g, counter->phi));
    /* In `while (++i < n)`, not even the step before the first test may wrap. */
    IrInst *start = counter->value == ir_phi_input(counter->phi, g->l->latch)
                        ? ir_binary(b, IR_ADD, widen(g, first_of(g, counter->phi)), step)
                        : widen(g, first_of(g, counter->value));
    IrInst *farthest = widen(g, first_of(g, counter->limit));
    if (!counter->inclusive)
        farthest = plus(g, farthest, falls ? 1 : -1);
    if (counter->is_unsigned)
        require_that(g, start, IR_GE, zero);
    if (counter->step == 0)
        require_that(g, step, IR_GT, zero);
    require_that(g, start, falls ? IR_GE : IR_LE, farthest);
    require_that(g, ir_binary(b, IR_ADD, farthest, step), falls ? IR_GE : IR_LE,
                 ir_const(b, IR_I64, falls ? INT32_MIN : INT32_MAX));
    g->progress = ir_binary(b, IR_SUB, falls ? start : farthest, falls ? farthest : start);
    if (counter->step != 0)
        g->progress = ir_binary(b, IR_UDIV, g->progress,
                                ir_const(b, IR_I64, falls ? -counter->step : counter->step));
}

static IrInst *first_index(Guard *g, const Check *check)
{
    int64_t offset = 0;
    IrInst *root = counted_loop_index_root(g->l, check->index, &offset);
    stride_of(g, root);
    return plus(g, widen(g, first_of(g, root)), offset);
}

static void require_in_bounds(Guard *g, const Check *check, IrInst *index)
{
    require_that(g, index, IR_ULT, ir_resize(&g->b, first_of(g, check->length), IR_I64, false));
}

static void guard_last_index(Guard *g, const Check *check)
{
    IrBuilder *b = &g->b;
    IrInst *stride = widen(g, stride_of(g, check->index));
    IrInst *travel =
        g->l->counter.step == 0 ? g->progress : ir_binary(b, IR_MUL, g->progress, stride);
    if (check->before_test)
        travel = ir_binary(b, IR_ADD, travel, stride);
    require_in_bounds(g, check, ir_binary(b, IR_ADD, first_index(g, check), travel));
}

static void guard_check(Guard *g, const Check *check)
{
    IrInst *inst = check->inst;
    if (check->index) {
        require_in_bounds(g, check, first_index(g, check));
        return;
    }
    IrInst *operand = first_of(g, inst->args[0]);
    if (inst->op == IR_NULL_CHECK)
        require_that(g, operand, IR_NE, ir_const(&g->b, operand->type, 0));
    else if (inst->op == IR_BOUNDS_CHECK)
        require_that(g, operand, IR_ULT, first_of(g, inst->args[1]));
    else
        require(g, operand, inst->op == IR_BRANCH && check->passed == inst->blocks[0]);
}

IrBlock *guard_build(CountedLoop *l)
{
    IrBlock *head = l->loop->head;
    IrBlock *start = ir_block_new(l->func, NULL);
    Guard g = {l, {l->func, start, NULL, head->last->location}, ir_block_new(l->func, NULL), NULL};
    VEC_FOR_EACH(step, l->steps) {
        if (l->values[step->id].check)
            guard_check(&g, l->values[step->id].check);
        else if (step == l->counter.test)
            guard_counter(&g);
        else
            first_of(&g, step);
    }
    VEC_FOR_EACH(step, l->steps) {
        const Check *check = l->values[step->id].check;
        if (check && check->index)
            guard_last_index(&g, check);
    }
    IrInst *way_in = l->entry->last;
    for (uint32_t i = 0; i < way_in->block_count; i++) {
        if (way_in->blocks[i] == head)
            way_in->blocks[i] = start;
    }
    ir_jump(&(IrBuilder){l->func, g.failed, NULL, g.b.location}, head);
    ir_rename_predecessor(head, l->entry, g.failed);
    l->entry = g.failed;
    return g.b.block;
}
