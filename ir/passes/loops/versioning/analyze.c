/* Finds what a loop's guard can do. It looks only at the blocks that every iteration runs, up to
 * the first early exit: a check elsewhere may well fail for iterations that never make it. */
#include "ir/analysis/classes.h"
#include "ir/edit.h"
#include "ir/passes/loops/effects.h"
#include "ir/passes/loops/versioning/versioning.h"
#include "ir/passes/simplify/simplifier.h"

#include <glib.h>

enum { MAX_LOOP_SIZE = 300, MAX_CONSTANT_OFFSET = 1 << 20 };

typedef struct Analysis {
    CountedLoop *l;
    const bool *cold;
    VEC(const IrInst *) stores;
    bool writes_anything;
    bool past_kept_check;  /* which may be what makes a later access safe */
    bool past_kept_branch; /* likewise, and it may be a test of an object's class */
} Analysis;

static Variation variation_of(const CountedLoop *l, const IrInst *value)
{
    return counted_loop_has(l, value->block) ? l->values[value->id].variation : INVARIANT;
}

static bool is_invariant(const CountedLoop *l, const IrInst *value)
{
    return variation_of(l, value) == INVARIANT;
}

/* A loop that calls or allocates gains too little for its size. */
static bool survey_inst(Analysis *a, const IrInst *inst)
{
    uint32_t properties = ir_inst_properties(inst);
    bool is_check = ir_is_check(inst);
    if (inst->op == IR_STORE && !a->l->func->program->puns_objects)
        VEC_PUSH(a->l->arena, a->stores, inst);
    else if (!is_check && (properties & (OP_EFFECT | OP_THROWS)))
        a->writes_anything = true;
    a->writes_anything |= (inst->flags & (IR_VOLATILE | IR_DEVICE)) != 0;
    return inst->op != IR_CAUGHT &&
           (is_check || !(properties & OP_THROWS) || a->cold[inst->block->id]);
}

static bool survey(Analysis *a)
{
    CountedLoop *l = a->l;
    const CfgNode *head = &l->cfg->nodes[l->loop->head->id];
    if (head->pred_count != 2 || a->cold[l->loop->head->id])
        return false;
    bool latch_is_first = counted_loop_has(l, head->preds[0]);
    l->latch = head->preds[!latch_is_first];
    l->entry = head->preds[latch_is_first];
    uint32_t size = 0;
    VEC_FOR_EACH(block, l->blocks) {
        IR_FOR_EACH_INST(inst, block) {
            if (++size > MAX_LOOP_SIZE || !survey_inst(a, inst))
                return false;
        }
    }
    return true;
}

IrInst *counted_loop_step(const CountedLoop *l, const IrInst *phi, bool *negated)
{
    const IrInst *next = ir_phi_input(phi, l->latch);
    if (phi->type != IR_I32 || (next->op != IR_ADD && next->op != IR_SUB))
        return NULL;
    *negated = next->op == IR_SUB;
    bool swapped = next->op == IR_ADD && next->args[1] == phi;
    IrInst *step = next->args[!swapped];
    return next->args[swapped] == phi && !counted_loop_has(l, step->block) ? step : NULL;
}

IrInst *counted_loop_index_root(const CountedLoop *l, IrInst *index, int64_t *offset)
{
    *offset = 0;
    while (index->op == IR_ADD && counted_loop_has(l, index->block) &&
           index->args[1]->op == IR_CONST &&
           ABS(*offset + index->args[1]->imm) < MAX_CONSTANT_OFFSET) {
        *offset += index->args[1]->imm;
        index = index->args[0];
    }
    return index;
}

/* The phi from which a linear value differs by an invariant, or NULL. */
static IrInst *displaced_phi(const CountedLoop *l, IrInst *value)
{
    while (value->op == IR_ADD || value->op == IR_SUB) {
        bool swapped = value->op == IR_ADD && is_invariant(l, value->args[0]);
        if (!is_invariant(l, value->args[!swapped]))
            return NULL;
        value = value->args[swapped];
    }
    return value->op == IR_PHI ? value : NULL;
}

/* An element lies beyond the offset that its access adds, whichever array it is in. */
static bool is_before_elements(const CountedLoop *l, const IrInst *load, const IrInst *store)
{
    const IrInst *element = store->args[0];
    return load->args[0]->type == IR_REF && element->op == IR_PTR_ADD &&
           (element->flags & IR_NO_WRAP) && element->args[0]->type == IR_REF &&
           (element->args[1]->op == IR_ZEXT || (element->args[1]->flags & IR_NO_WRAP)) &&
           load->imm + ir_type_bytes(l->func->program, load->type) <= store->imm;
}

/* Whether the guard makes the bounds check of the element at this address. */
static bool is_checked_element(const CountedLoop *l, const IrInst *address)
{
    const IrInst *index = address->args[1];
    while (index->op == IR_ZEXT || index->op == IR_MUL || index->op == IR_SHL) {
        index = index->args[0];
        VEC_FOR_EACH(step, l->steps) {
            if (step->op == IR_BOUNDS_CHECK && step->args[0] == index &&
                step->args[1]->op == IR_LENGTH && step->args[1]->args[0] == address->args[0])
                return true;
        }
    }
    return false;
}

static bool can_load_early(const Analysis *a, const IrInst *load)
{
    const IrInst *address = load->args[0];
    if (a->past_kept_branch)
        return false;
    if (load->op != IR_LOAD)
        return true;
    if (a->writes_anything)
        return false;
    VEC_FOR_EACH(store, a->stores) {
        if (accesses_may_overlap(load, store) && !is_before_elements(a->l, load, store))
            return false;
    }
    if (!a->past_kept_check || address->op == IR_ADDRESS || address->op == IR_SLOT)
        return true;
    if (address->op == IR_PTR_ADD)
        return is_checked_element(a->l, address);
    return address->type == IR_REF && !a->l->values[address->id].is_array;
}

static bool is_harmless_division(const IrInst *inst)
{
    return inst->op >= IR_SDIV && inst->op <= IR_UREM && inst->args[1]->op == IR_CONST &&
           inst->args[1]->imm > 0;
}

static Variation classify(Analysis *a, IrInst *inst)
{
    CountedLoop *l = a->l;
    bool negated = false;
    if (inst->op == IR_PHI)
        return inst->block == l->loop->head && counted_loop_step(l, inst, &negated) ? LINEAR
                                                                                    : VARIES;
    /* Its address is invariant, but it has no header until the loop has made it. */
    if (classes_is_frame_object(inst))
        return VARIES;
    uint32_t linear_count = 0;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        if (variation_of(l, inst->args[i]) == VARIES)
            return VARIES;
        linear_count += variation_of(l, inst->args[i]) == LINEAR;
    }
    if (linear_count > 0) {
        bool is_linear = inst->op == IR_ADD || inst->op == IR_SUB ||
                         (inst->op == IR_MUL && linear_count == 1) ||
                         (inst->op == IR_SHL && is_invariant(l, inst->args[1]));
        return is_linear ? LINEAR : VARIES;
    }
    if (ir_op_properties(inst->op) == OP_PURE || is_harmless_division(inst))
        return INVARIANT;
    bool is_load = inst->op == IR_LOAD || inst->op == IR_LENGTH || inst->op == IR_TYPE_ID;
    if (!is_load || !can_load_early(a, inst))
        return VARIES;
    VEC_PUSH(l->arena, l->steps, inst);
    return INVARIANT;
}

/* The comparison that holds on a branch's side, with its linear operand first. */
static bool read_comparison(const CountedLoop *l, const IrInst *branch, const IrBlock *side,
                            IrPredicate *predicate, IrInst **linear, IrInst **invariant)
{
    const IrInst *compare = branch->args[0];
    if (compare->op != IR_CMP)
        return false;
    bool swapped = is_invariant(l, compare->args[0]);
    *linear = compare->args[swapped];
    *invariant = compare->args[!swapped];
    *predicate = swapped ? predicate_swapped((IrPredicate)compare->imm) : (IrPredicate)compare->imm;
    if (branch->blocks[0] != side)
        *predicate = predicate_negated(*predicate, IR_I32);
    return variation_of(l, *linear) == LINEAR && is_invariant(l, *invariant);
}

static bool read_counter(CountedLoop *l, IrInst *branch, const IrBlock *inside)
{
    Counter counter = {.test = branch};
    IrPredicate predicate = IR_EQ;
    if (!read_comparison(l, branch, inside, &predicate, &counter.value, &counter.limit))
        return false;
    counter.phi = displaced_phi(l, counter.value);
    if (!counter.phi)
        return false;
    bool negated = false;
    const IrInst *step = counted_loop_step(l, counter.phi, &negated);
    if (step->op == IR_CONST)
        counter.step = negated ? -step->imm : step->imm;
    counter.is_unsigned = predicate >= IR_ULT;
    if (counter.is_unsigned)
        predicate = (IrPredicate)(predicate - IR_ULT + IR_LT);
    counter.inclusive = predicate == IR_LE || predicate == IR_GE;
    bool rises = step->op == IR_CONST ? counter.step > 0 && counter.step <= INT32_MAX : !negated;
    bool falls = counter.step < 0 && counter.step > INT32_MIN && !counter.is_unsigned;
    if (predicate == IR_NE ? ABS(counter.step) != 1
                           : !((predicate == IR_LT || predicate == IR_LE) && rises) &&
                                 !((predicate == IR_GT || predicate == IR_GE) && falls))
        return false;
    l->counter = counter;
    VEC_PUSH(l->arena, l->steps, branch);
    return true;
}

static bool read_check(const CountedLoop *l, Check *check)
{
    IrInst *inst = check->inst;
    if (inst->op == IR_BOUNDS_CHECK && variation_of(l, inst->args[0]) == LINEAR) {
        check->index = inst->args[0];
        check->length = inst->args[1];
        return is_invariant(l, check->length);
    }
    if (is_invariant(l, inst->args[0]))
        return inst->op != IR_BOUNDS_CHECK || is_invariant(l, inst->args[1]);
    IrPredicate predicate = IR_EQ;
    return inst->op == IR_BRANCH &&
           read_comparison(l, inst, check->passed, &predicate, &check->index, &check->length) &&
           predicate == IR_ULT;
}

/* If so, it cannot be what shows that an invariant is not null, or what class it has. */
static bool tests_only_what_varies(const CountedLoop *l, const IrInst *condition)
{
    if (!counted_loop_has(l, condition->block))
        return false;
    if (condition->op != IR_AND && condition->op != IR_OR)
        return l->values[condition->id].from_phi;
    return condition->args[0]->op == IR_CMP && tests_only_what_varies(l, condition->args[0]) &&
           condition->args[1]->op == IR_CMP && tests_only_what_varies(l, condition->args[1]);
}

static void consider_check(Analysis *a, IrInst *inst, IrBlock *passed)
{
    CountedLoop *l = a->l;
    Check check = {.inst = inst, .passed = passed, .before_test = !l->counter.test};
    if (read_check(l, &check)) {
        l->values[inst->id].check = arena_copy(l->arena, &check, sizeof check);
        VEC_PUSH(l->arena, l->steps, inst);
        return;
    }
    a->past_kept_check = true;
    a->past_kept_branch |= passed && !tests_only_what_varies(l, inst->args[0]);
}

static uint32_t count_exits(const CountedLoop *l, const IrInst *terminator)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < terminator->block_count; i++)
        count += !counted_loop_has(l, terminator->blocks[i]);
    return count;
}

/* False at an early exit. */
static bool scan_block(Analysis *a, const IrBlock *block)
{
    CountedLoop *l = a->l;
    IR_FOR_EACH_INST(inst, block) {
        ValueState *state = &l->values[inst->id];
        state->from_phi = inst->op == IR_PHI && block == l->loop->head;
        for (uint32_t i = 0; i < inst->arg_count; i++)
            state->from_phi |=
                counted_loop_has(l, inst->args[i]->block) && l->values[inst->args[i]->id].from_phi;
        if (ir_is_check(inst))
            consider_check(a, inst, NULL);
        else if (inst->type != IR_VOID)
            state->variation = classify(a, inst);
    }
    IrInst *exit = block->last;
    if (count_exits(l, exit) == 0)
        return true;
    if (exit->op != IR_BRANCH)
        return false;
    bool stays_if_false = counted_loop_has(l, exit->blocks[1]);
    const IrBlock *outside = exit->blocks[!stays_if_false];
    if (a->cold[outside->id] && block_only_throws(outside)) {
        consider_check(a, exit, exit->blocks[stays_if_false]);
        return true;
    }
    return !l->counter.test && read_counter(l, exit, exit->blocks[stays_if_false]);
}

static void scan(Analysis *a)
{
    CountedLoop *l = a->l;
    /* The blocks that dominate the latch, last first. */
    VEC(IrBlock *) spine = {0};
    for (IrBlock *block = l->latch; counted_loop_has(l, block);
         block = l->cfg->nodes[block->id].dominator)
        VEC_PUSH(l->arena, spine, block);
    while (spine.count > 0) {
        const IrBlock *block = spine.items[--spine.count];
        if (!scan_block(a, block))
            return;
        VEC_FOR_EACH(side, l->blocks) {
            bool is_between = spine.count > 0 && side != block &&
                              cfg_dominates(l->cfg, block, side) &&
                              !cfg_dominates(l->cfg, spine.items[spine.count - 1], side);
            a->past_kept_check |= is_between;
            a->past_kept_branch |= is_between && count_exits(l, side->last) > 0;
        }
    }
}

bool counted_loop_analyze(CountedLoop *l, const bool *cold)
{
    Analysis a = {.l = l, .cold = cold};
    if (!survey(&a))
        return false;
    scan(&a);
    bool gains = false;
    VEC_FOR_EACH(step, l->steps) {
        const Check *check = l->values[step->id].check;
        if (!check || !check->index)
            continue;
        /* Short of dividing, the guard knows how far the counter goes, not in how many steps. */
        if (!l->counter.test ||
            (l->counter.step == 0 && displaced_phi(l, check->index) != l->counter.phi))
            return false;
        gains = true;
    }
    return gains;
}
