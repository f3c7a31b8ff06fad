/* Builds the copy that makes several turns' sums at once, and its way past the inner loop. */
#include "ir/duplicate.h"
#include "ir/edit.h"
#include "ir/passes/loops/jamming/nest.h"
#include "ir/passes/passes.h"
#include "ir/passes/simplify/simplifier.h"

enum { MAX_NESTS_IN_FUNC = 12 };

typedef struct Jammer {
    Nest *nest;
    IrBuilder b;
    IrBlock *give_up;  /* leads to the original inner loop */
    IrSlot *next_turn; /* which of the sums in hand is next; 0 if none is left */
} Jammer;

static IrBlock *new_block(const Jammer *j)
{
    return ir_block_new(j->nest->func, j->nest->outer->head->handler);
}

static IrInst *copy_of(const Nest *nest, IrInst *value, uint32_t turn)
{
    return nest_has(nest, value->block) ? nest->values[value->id].copies[turn] : value;
}

static void give_up_if(Jammer *j, IrInst *condition, bool truth)
{
    if (!truth)
        condition = ir_binary(&j->b, IR_XOR, condition, ir_const(&j->b, IR_BOOL, 1));
    IrBlock *rest = new_block(j);
    ir_branch(&j->b, condition, j->give_up, rest)->flags |= IR_UNLIKELY;
    j->b.block = rest;
}

static void copy_check(Jammer *j, const IrInst *check, uint32_t turn)
{
    IrBuilder *b = &j->b;
    IrInst *operand = copy_of(j->nest, check->args[0], turn);
    if (check->op == IR_NULL_CHECK)
        operand = ir_cmp(b, IR_EQ, operand, ir_const(b, operand->type, 0));
    else if (check->op == IR_BOUNDS_CHECK)
        operand = ir_cmp(b, IR_UGE, operand, copy_of(j->nest, check->args[1], turn));
    give_up_if(j, operand, true);
}

static void copy_inst(Jammer *j, const IrInst *inst, uint32_t turn)
{
    Nest *nest = j->nest;
    if (!nest->values[inst->id].is_foreseeable || inst->op == IR_PHI || inst->op == IR_JUMP)
        return;
    if (ir_is_check(inst)) {
        copy_check(j, inst, turn);
    } else if (inst->block_count == 0) {
        IrInst *copy = nest->values[inst->id].copies[turn] = ir_clone(&j->b, inst);
        for (uint32_t i = 0; i < inst->arg_count; i++)
            copy->args[i] = copy_of(nest, inst->args[i], turn);
    } else if (inst->op == IR_BRANCH &&
               nest_has(nest, inst->blocks[0]) != nest_has(nest, inst->blocks[1])) {
        give_up_if(j, copy_of(nest, inst->args[0], turn), nest_has(nest, inst->blocks[1]));
    }
}

static void copy_blocks(Jammer *j, const Blocks *blocks, uint32_t turn)
{
    VEC_FOR_EACH(block, *blocks) {
        IR_FOR_EACH_INST(inst, block)
            copy_inst(j, inst, turn);
    }
}

/* The code after the inner loop may take it that the counter has got to the limit, as after
 * `k != n`, where `n` then cannot be negative. A limit inside the counter's range is always safe.
 */
static void check_limit(Jammer *j)
{
    const Nest *nest = j->nest;
    IrInst *limit = nest->limit;
    if (!ir_is_integer(limit->type) || limit->op == IR_CONST || nest_is_inner(nest, limit->block))
        return;
    IrBuilder *b = &j->b;
    Range range = range_of_type(nest->func->program, limit->type);
    if (nest->counter->flags & IR_NOT_NEGATIVE)
        range.min = 0;
    give_up_if(j, ir_cmp(b, IR_LE, limit, ir_const(b, limit->type, range.min)), true);
    give_up_if(j, ir_cmp(b, IR_EQ, limit, ir_const(b, limit->type, range.max)), true);
}

/* The checks before the inner loop's first test may be what makes the code after it safe. */
static void copy_rest_of_turn(Jammer *j, uint32_t turn)
{
    Nest *nest = j->nest;
    const IrBlock *entry = nest->before.items[nest->before.count - 1];
    const IrBlock *head = nest->inner->head;
    for (const IrInst *inst = head->first; inst != head->last; inst = inst->next) {
        if (inst->op == IR_PHI)
            nest->values[inst->id].copies[turn] = copy_of(nest, ir_phi_input(inst, entry), turn);
        else
            copy_inst(j, inst, turn);
    }
    copy_blocks(j, &nest->after, turn);
}

/* Computes, for each turn, what the inner loop needs and which objects the stores go to. */
static void copy_turns(Jammer *j)
{
    Nest *nest = j->nest;
    const IrBlock *latch = nest->after.items[nest->after.count - 1];
    VEC_FOR_EACH(block, nest->before) {
        IR_FOR_EACH_INST(inst, block)
            nest->values[inst->id].copies[0] = inst;
    }
    copy_rest_of_turn(j, 0);
    for (uint32_t turn = 1; turn < JAMMED_TURNS; turn++) {
        IR_FOR_EACH_PHI(phi, nest->outer->head) {
            if (nest->values[phi->id].is_foreseeable)
                nest->values[phi->id].copies[turn] =
                    copy_of(nest, ir_phi_input(phi, latch), turn - 1);
        }
        copy_blocks(j, &nest->before, turn);
        copy_rest_of_turn(j, turn);
    }
}

static void avoid_stored_objects(Jammer *j, const IrInst *load, uint32_t turn)
{
    const Nest *nest = j->nest;
    if (load->op != IR_LOAD || !nest->values[load->id].is_foreseeable)
        return;
    VEC_FOR_EACH(store, nest->stores) {
        IrInst *stored = nest_object_of(store);
        bool varies = nest_has(nest, stored->block) && nest->values[stored->id].varies;
        for (uint32_t other = 0; store->alias == load->alias && other < (varies ? JAMMED_TURNS : 1);
             other++) {
            IrInst *loaded = copy_of(nest, nest_object_of(load), turn);
            give_up_if(j, ir_cmp(&j->b, IR_EQ, loaded, copy_of(nest, stored, other)), true);
        }
    }
}

/* What is the same in every turn is done once. */
static void copy_for_all_turns(Jammer *j, const IrInst *inst)
{
    NestValue *value = &j->nest->values[inst->id];
    uint32_t turns = value->varies ? JAMMED_TURNS : 1;
    for (uint32_t turn = 0; turn < turns; turn++)
        avoid_stored_objects(j, inst, turn);
    for (uint32_t turn = 0; turn < turns; turn++)
        copy_inst(j, inst, turn);
    for (uint32_t turn = turns; turn < JAMMED_TURNS; turn++)
        value->copies[turn] = value->copies[0];
}

static void add_phi_inputs(Jammer *j, const IrBlock *original_from)
{
    Nest *nest = j->nest;
    IR_FOR_EACH_PHI(phi, nest->inner->head) {
        const NestValue *value = &nest->values[phi->id];
        for (uint32_t turn = 0; turn < (value->varies ? JAMMED_TURNS : 1); turn++)
            ir_phi_add(nest->func, value->copies[turn],
                       copy_of(nest, ir_phi_input(phi, original_from), turn), j->b.block);
    }
}

/* Leaves the builder after the loop. */
static void copy_inner_loop(Jammer *j)
{
    Nest *nest = j->nest;
    IrBuilder head = {nest->func, new_block(j), NULL, j->b.location};
    IrBlock *done = new_block(j);
    IR_FOR_EACH_PHI(phi, nest->inner->head) {
        NestValue *value = &nest->values[phi->id];
        for (uint32_t turn = 0; turn < JAMMED_TURNS; turn++)
            value->copies[turn] = turn == 0 || value->varies
                                      ? ir_phi(&head, phi->type, NULL, NULL, 0)
                                      : value->copies[0];
    }
    add_phi_inputs(j, nest->before.items[nest->before.count - 1]);
    ir_jump(&j->b, head.block);
    j->b.block = head.block;
    const IrInst *test = nest->inner->head->last;
    VEC_FOR_EACH(block, nest->within) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst != test) {
                copy_for_all_turns(j, inst);
                continue;
            }
            IrBlock *body = new_block(j);
            bool stays = nest_is_inner(nest, test->blocks[0]);
            ir_branch(&j->b, copy_of(nest, test->args[0], 0), stays ? body : done,
                      stays ? done : body);
            j->b.block = body;
        }
    }
    add_phi_inputs(j, nest->within.items[nest->within.count - 1]);
    ir_jump(&j->b, head.block);
    j->b.block = done;
}

static void set_next_turn(const Jammer *j, IrBuilder *b, IrInst *turn)
{
    ir_store(b, ir_slot_address(b, j->next_turn), 0, turn, NULL);
}

/* A result reaches the code after the loop through a slot, with room for that of each turn. */
static IrInst *pass_result(Jammer *j, IrInst *phi, IrBuilder *single, IrBuilder *join, IrInst *turn)
{
    IrFunc *func = j->nest->func;
    uint32_t bytes = ir_type_bytes(func->program, phi->type);
    IrSlot *slot = ir_slot_new(
        func, NULL, (IrLayout){.size_bytes = bytes * JAMMED_TURNS, .align_bytes = bytes});
    ir_store(single, ir_slot_address(single, slot), 0, phi, NULL);
    for (uint32_t i = 0; i < JAMMED_TURNS; i++)
        ir_store(&j->b, ir_slot_address(&j->b, slot), (int64_t)i * bytes, copy_of(j->nest, phi, i),
                 NULL);
    IrInst *offset = ir_binary(join, IR_MUL, turn, ir_const_word(join, bytes));
    return ir_load(join, phi->type, ir_ptr_add(join, ir_slot_address(join, slot), offset), 0, NULL);
}

static void use_after_loop(const Nest *nest, const IrInst *phi, IrInst *result)
{
    const CfgNode *exit = &nest->cfg->nodes[nest->after.items[0]->id];
    for (uint32_t i = 0; i < nest->cfg->count; i++) {
        IR_FOR_EACH_INST(user, nest->cfg->order[i]) {
            for (uint32_t arg = 0; arg < user->arg_count; arg++) {
                if (user->args[arg] != phi)
                    continue;
                uint32_t place = nest->cfg->nodes[ir_place_of_use(user, arg)->block->id].index;
                if (place >= exit->index && place <= exit->last_dominated)
                    user->args[arg] = result;
            }
        }
    }
}

/* The three ways past the inner loop meet: with a sum in hand, from the copy, from the original. */
static void join_ways(Jammer *j, IrBuilder *in_hand, IrInst *next)
{
    Nest *nest = j->nest;
    IrBlock *exit = nest->after.items[0];
    IrBuilder single = {nest->func, new_block(j), NULL, j->b.location};
    IrBuilder join = {nest->func, new_block(j), NULL, j->b.location};
    IrInst *zero = ir_const_word(&j->b, 0);
    IrInst *following = ir_binary(in_hand, IR_ADD, next, ir_const_word(in_hand, 1));
    set_next_turn(j, in_hand,
                  ir_binary(in_hand, IR_AND, following, ir_const_word(in_hand, JAMMED_TURNS - 1)));
    set_next_turn(j, &j->b, ir_const_word(&j->b, 1));
    IrInst *turn = ir_phi(&join, next->type, (IrInst *[]){next, zero, ir_const_word(&single, 0)},
                          (IrBlock *[]){in_hand->block, j->b.block, single.block}, 3);
    IR_FOR_EACH_PHI(phi, nest->inner->head) {
        if (nest->values[phi->id].is_result)
            use_after_loop(nest, phi, pass_result(j, phi, &single, &join, turn));
    }
    ir_jump(in_hand, join.block);
    ir_jump(&j->b, join.block);
    ir_jump(&single, join.block);
    ir_jump(&join, exit);
    ir_redirect_edges(nest->inner->head, exit, single.block);
}

static void jam(Nest *nest)
{
    IrFunc *func = nest->func;
    IrType word = ir_word_type(func->program);
    IrBlock *head = nest->inner->head;
    IrBlock *entry = nest->before.items[nest->before.count - 1];
    Jammer j = {nest, .next_turn = ir_slot_new(func, NULL, ir_type_layout(func->program, word))};
    IrBuilder start = ir_before(func, nest->cfg->nodes[nest->outer->head->id].preds[1]->last);
    set_next_turn(&j, &start, ir_const_word(&start, 0));

    IrBuilder choice = {func, new_block(&j), NULL, head->last->location};
    IrBuilder in_hand = {func, new_block(&j), NULL, choice.location};
    IrBuilder give_up = {func, j.give_up = new_block(&j), NULL, choice.location};
    j.b = (IrBuilder){func, new_block(&j), NULL, choice.location};
    IrInst *next = ir_load(&choice, word, ir_slot_address(&choice, j.next_turn), 0, NULL);
    ir_branch(&choice, ir_cmp(&choice, IR_NE, next, ir_const_word(&choice, 0)), in_hand.block,
              j.b.block);
    ir_jump(&give_up, head);

    check_limit(&j);
    copy_turns(&j);
    VEC_FOR_EACH(block, nest->before) {
        IR_FOR_EACH_INST(inst, block) {
            for (uint32_t turn = 1; turn < JAMMED_TURNS; turn++)
                avoid_stored_objects(&j, inst, turn);
        }
    }
    copy_inner_loop(&j);
    join_ways(&j, &in_hand, next);
    ir_redirect_edges(entry, head, choice.block);
    ir_rename_predecessor(head, entry, j.give_up);
}

static bool jam_a_nest(IrFunc *func, Arena *arena)
{
    Cfg cfg = cfg_build(func, arena);
    Loop **loop_of = loops_find(func, &cfg, arena);
    IR_FOR_EACH_BLOCK(block, func) {
        const Loop *loop = loop_of[block->id];
        if (!loop || loop->head != block || loop->has_inner || !loop->outer)
            continue;
        Nest nest = {func, arena, &cfg, loop_of, .outer = loop->outer, .inner = loop};
        if (nest_analyze(&nest)) {
            jam(&nest);
            return true;
        }
    }
    return false;
}

void pass_jam_loops(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    if (!program->puns_objects)
        rewrite_loops(program, jam_a_nest, MAX_NESTS_IN_FUNC);
}
