#include "ir/passes/loops/jamming/nest.h"

#include "ir/edit.h"
#include "ir/passes/loops/effects.h"

enum { MAX_INNER_INSTS = 90, MAX_OUTER_INSTS = 250, MAX_STORES = 4, FEWEST_CONSTANT_TURNS = 8 };

/* The one block that goes back to the head; NULL if there are more. */
static IrBlock *latch_of(const Nest *nest, const Loop *loop)
{
    const CfgNode *node = &nest->cfg->nodes[loop->head->id];
    return node->pred_count == 2 ? node->preds[0] : NULL;
}

/* Adds the dominators of `last`, from `first` on. False unless `first` is one. */
static bool add_dominators(Nest *nest, Blocks *blocks, const IrBlock *first, IrBlock *last)
{
    if (!last || !cfg_dominates(nest->cfg, first, last))
        return false;
    if (last != first)
        add_dominators(nest, blocks, first, nest->cfg->nodes[last->id].dominator);
    VEC_PUSH(nest->arena, *blocks, last);
    return true;
}

/* Each block goes on to the next, or throws. Only the first may also leave, to another place. */
static bool is_straight(const Blocks *blocks, const IrBlock *then)
{
    for (uint32_t i = 0; i < blocks->count; i++) {
        const IrInst *end = blocks->items[i]->last;
        const IrBlock *next = i + 1 < blocks->count ? blocks->items[i + 1] : then;
        if (end->op != IR_JUMP && end->op != IR_BRANCH)
            return false;
        bool goes_on = end->blocks[0] == next || end->blocks[end->block_count - 1] == next;
        const IrBlock *other = end->op == IR_BRANCH ? end->blocks[end->blocks[0] == next] : NULL;
        if (!goes_on || other == next || (other && i > 0 && !block_only_throws(other)))
            return false;
    }
    return true;
}

/* Where the test at the head of a loop leaves it; NULL if it does not. */
static IrBlock *exit_of(const Nest *nest, const Loop *loop)
{
    const IrInst *test = loop->head->last;
    for (uint32_t i = 0; test->op == IR_BRANCH && i < 2; i++) {
        if (!loop_contains(loop, nest->loop_of[test->blocks[i]->id]))
            return test->blocks[i];
    }
    return NULL;
}

static bool has_shape(Nest *nest)
{
    IrBlock *head = nest->inner->head;
    IrBlock *exit = exit_of(nest, nest->inner);
    return exit && exit_of(nest, nest->outer) && nest->cfg->nodes[exit->id].pred_count == 1 &&
           add_dominators(nest, &nest->within, head, latch_of(nest, nest->inner)) &&
           add_dominators(nest, &nest->before, nest->outer->head,
                          nest->cfg->nodes[head->id].preds[1]) &&
           add_dominators(nest, &nest->after, exit, latch_of(nest, nest->outer)) &&
           is_straight(&nest->before, head) && is_straight(&nest->within, head);
}

static bool changes_in_inner_loop(const Nest *nest, const IrInst *value, uint32_t depth)
{
    if (!nest_is_inner(nest, value->block) || depth == 0)
        return false;
    bool changes = value->op == IR_PHI;
    for (uint32_t i = 0; !changes && i < value->arg_count; i++)
        changes = changes_in_inner_loop(nest, value->args[i], depth - 1);
    return changes;
}

/* The copy runs what follows the inner loop first. So that code must not rely on what the loop's
 * end says of other values, as it would after `while (rows == null)`. */
static bool find_counter(Nest *nest)
{
    enum { MAX_DEPTH = 6 };
    const IrInst *test = nest->inner->head->last->args[0];
    for (uint32_t i = 0; test->op == IR_CMP && i < 2; i++) {
        nest->counter = test->args[i];
        nest->limit = test->args[!i];
        if (nest->counter->op != IR_LENGTH && changes_in_inner_loop(nest, nest->counter, MAX_DEPTH))
            return true;
    }
    return false;
}

/* Whether all that the outer loop does is compute, check, and store numbers after the inner one. */
static bool note_effect(Nest *nest, IrInst *inst)
{
    if (inst->flags & (IR_VOLATILE | IR_DEVICE))
        return false;
    if (inst->op != IR_STORE) {
        const IrSignature *called = ir_call_signature(inst);
        return called ? called->convention == IR_CALL_PURE
                      : ir_is_check(inst) || !(ir_inst_properties(inst) & (OP_EFFECT | OP_THROWS));
    }
    VEC_PUSH(nest->arena, nest->stores, inst);
    return inst->alias && !ir_is_address(inst->args[1]->type) &&
           nest_object_of(inst)->type == IR_REF &&
           cfg_dominates(nest->cfg, nest->after.items[0], inst->block);
}

static bool is_small(const Nest *nest, const Blocks *blocks)
{
    uint32_t inner_count = 0;
    uint32_t outer_count = 0;
    VEC_FOR_EACH(block, *blocks) {
        const Loop *loop = nest->loop_of[block->id];
        if ((loop != nest->outer && loop != nest->inner) || cfg_is_pad(block) ||
            block->handler != nest->outer->head->handler)
            return false;
        IR_FOR_EACH_INST(inst, block) {
            inner_count += loop == nest->inner;
            if (inner_count > MAX_INNER_INSTS || ++outer_count > MAX_OUTER_INSTS)
                return false;
        }
    }
    return true;
}

static bool has_only_plain_effects(Nest *nest, const Blocks *blocks)
{
    VEC_FOR_EACH(block, *blocks) {
        IR_FOR_EACH_INST(inst, block) {
            if (!note_effect(nest, inst))
                return false;
        }
    }
    return nest->stores.count <= MAX_STORES;
}

/* Before the stores, a load that they could change needs an object to compare with theirs. */
static bool can_load_ahead(const Nest *nest, const IrInst *load, bool is_after)
{
    VEC_FOR_EACH(store, nest->stores) {
        if (accesses_may_overlap(load, store) &&
            (is_after || !load->alias || nest_object_of(load)->type != IR_REF))
            return false;
    }
    return true;
}

static void assume_foreseeable(Nest *nest, const Blocks *blocks)
{
    bool is_after = blocks == &nest->after;
    VEC_FOR_EACH(block, *blocks) {
        bool is_head = block == nest->outer->head || block == nest->inner->head;
        IR_FOR_EACH_INST(inst, block) {
            NestValue *value = &nest->values[inst->id];
            value->is_foreseeable = inst->op == IR_LOAD ? can_load_ahead(nest, inst, is_after)
                                    : inst->op == IR_PHI
                                        ? is_head
                                        : inst->op != IR_STORE && !ir_call_signature(inst);
            value->varies = inst->op == IR_PHI && block == nest->outer->head;
        }
    }
}

static bool propagate(Nest *nest, const Blocks *blocks)
{
    bool changed = false;
    VEC_FOR_EACH(block, *blocks) {
        IR_FOR_EACH_INST(inst, block) {
            NestValue *value = &nest->values[inst->id];
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                const IrInst *arg = inst->args[i];
                if (!nest_has(nest, arg->block))
                    continue;
                bool is_known = nest->values[arg->id].is_foreseeable &&
                                (nest_is_inner(nest, block) || !nest_is_inner(nest, arg->block));
                changed |= (value->is_foreseeable && !is_known) ||
                           (!value->varies && nest->values[arg->id].varies);
                value->is_foreseeable &= is_known;
                value->varies |= nest->values[arg->id].varies;
            }
        }
    }
    return changed;
}

static bool leaves_outer_loop(const Nest *nest, const IrInst *end)
{
    for (uint32_t i = 0; i < end->block_count; i++) {
        if (!nest_has(nest, end->blocks[i]))
            return true;
    }
    return false;
}

/* A way out that the copy left out could be what makes a later load safe. That goes for one that
 * only some turns come to, as the test of a cast is passed by for null. */
static bool foresees_exits(const Nest *nest, const Blocks *blocks)
{
    VEC_FOR_EACH(block, *blocks) {
        const IrInst *end = block->last;
        if (leaves_outer_loop(nest, end) &&
            (end->op != IR_BRANCH || !nest->values[end->id].is_foreseeable))
            return false;
    }
    return true;
}

/* The copy needs all of the inner loop, and the checks that every turn makes. */
static bool foresees_enough(const Nest *nest, const Blocks *blocks)
{
    VEC_FOR_EACH(block, *blocks) {
        IR_FOR_EACH_INST(inst, block) {
            bool is_needed = blocks == &nest->within || ir_is_check(inst);
            if (is_needed && !nest->values[inst->id].is_foreseeable)
                return false;
        }
    }
    return true;
}

static bool foresees_stored_objects(const Nest *nest)
{
    VEC_FOR_EACH(store, nest->stores) {
        const IrInst *object = nest_object_of(store);
        if (nest_has(nest, object->block) &&
            (!nest->values[object->id].is_foreseeable || nest_is_inner(nest, object->block)))
            return false;
    }
    return true;
}

static bool gains(const Nest *nest)
{
    const IrBlock *head = nest->inner->head;
    const IrInst *test = head->last->args[0];
    for (uint32_t i = 0; i < test->arg_count; i++) {
        if (test->args[i]->op == IR_CONST && test->args[i]->imm > 0 &&
            test->args[i]->imm < FEWEST_CONSTANT_TURNS)
            return false;
    }
    bool sums = false;
    IR_FOR_EACH_PHI(phi, head) {
        IrOp step = ir_phi_input(phi, nest->within.items[nest->within.count - 1])->op;
        sums |= nest->values[phi->id].varies && (step == IR_FADD || step == IR_FSUB);
    }
    return sums && !nest->values[head->last->id].varies;
}

static bool note_use(Nest *nest, const IrInst *value, const IrBlock *place)
{
    if (!nest_is_inner(nest, value->block) || nest_is_inner(nest, place))
        return true;
    if (!cfg_dominates(nest->cfg, nest->after.items[0], place))
        return block_only_throws(place) && nest->cfg->nodes[place->id].pred_count == 1;
    nest->values[value->id].is_result = true;
    return value->op == IR_PHI && (ir_is_float(value->type) || ir_is_integer(value->type));
}

static bool find_results(Nest *nest)
{
    IR_FOR_EACH_BLOCK(block, nest->func) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t i = 0; i < inst->arg_count; i++) {
                if (!note_use(nest, inst->args[i], ir_place_of_use(inst, i)->block))
                    return false;
            }
        }
    }
    return true;
}

static bool sums_floats(const Loop *loop)
{
    IR_FOR_EACH_PHI(phi, loop->head) {
        if (ir_is_float(phi->type))
            return true;
    }
    return false;
}

bool nest_analyze(Nest *nest)
{
    if (!sums_floats(nest->inner))
        return false;
    Blocks blocks = {0};
    IR_FOR_EACH_BLOCK(block, nest->func) {
        if (nest_has(nest, block))
            VEC_PUSH(nest->arena, blocks, block);
    }
    if (!is_small(nest, &blocks) || !has_shape(nest) || !find_counter(nest) ||
        !has_only_plain_effects(nest, &blocks))
        return false;
    nest->values = ARENA_ARRAY(nest->arena, NestValue, nest->func->inst_count);
    assume_foreseeable(nest, &nest->before);
    assume_foreseeable(nest, &nest->within);
    assume_foreseeable(nest, &nest->after);
    while (propagate(nest, &blocks))
        ;
    return foresees_enough(nest, &nest->before) && foresees_enough(nest, &nest->within) &&
           foresees_enough(nest, &nest->after) && foresees_exits(nest, &blocks) &&
           foresees_stored_objects(nest) && gains(nest) && find_results(nest);
}
