/* Turns a loop's short branches on loaded data into selects, as in a binary search or a search for
 * the least element. Such a branch is often unpredictable.
 *
 * LLVM does this only where just the two arms meet. Where they go straight back to the head of a
 * loop, it makes a nest of loops of them instead. */
#include "ir/analysis/loops.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

enum {
    MAX_ARM_INSTS = 3,
    MAX_SELECTS = 4,
    MAX_LOAD_DISTANCE = 3,
    BIASED_PART = 16,
    MAX_ROUNDS = 6
};

/* One way from a branch to where it meets the other. */
typedef struct Arm {
    IrBlock *body; /* NULL if the branch goes straight there */
    IrBlock *from, *join;
} Arm;

static bool comes_from_load(IrInst *value, uint32_t distance)
{
    value = ir_resolve(value);
    if (value->op == IR_LOAD)
        return true;
    for (uint32_t i = 0; distance > 0 && value->op != IR_PHI && i < value->arg_count; i++) {
        if (comes_from_load(value->args[i], distance - 1))
            return true;
    }
    return false;
}

static bool may_be_unpredictable(const IrInst *branch)
{
    uint32_t least = IR_ALWAYS_TAKEN / BIASED_PART;
    bool is_biased = branch->frequency &&
                     (branch->frequency < least || branch->frequency > IR_ALWAYS_TAKEN - least);
    return !is_biased && !(branch->flags & IR_UNLIKELY) &&
           comes_from_load(branch->args[0], MAX_LOAD_DISTANCE);
}

/* Whether the block may as well run always, as part of its one predecessor. */
static bool is_cheap(const Cfg *cfg, const IrBlock *block)
{
    uint32_t count = 0;
    for (const IrInst *inst = block->first; inst != block->last; inst = inst->next) {
        if (ir_inst_properties(inst) != OP_PURE || inst->op == IR_PHI || inst->op == IR_INTRINSIC ||
            ir_is_float(inst->type) || ++count > MAX_ARM_INSTS)
            return false;
    }
    return cfg->nodes[block->id].pred_count == 1;
}

static Arm follow(const Cfg *cfg, IrBlock *block, uint32_t side)
{
    IrBlock *next = block->last->blocks[side];
    if (next->last->op == IR_JUMP && is_cheap(cfg, next))
        return (Arm){next, next, next->last->blocks[0]};
    return (Arm){NULL, block, next};
}

/* UINT32_MAX if the arms do not meet, or bring what is costly to select. */
static uint32_t count_selects(Arm taken, Arm other)
{
    if (taken.join != other.join || taken.from == other.from)
        return UINT32_MAX;
    uint32_t count = 0;
    IR_FOR_EACH_PHI(phi, taken.join) {
        if (ir_phi_input(phi, taken.from) == ir_phi_input(phi, other.from))
            continue;
        if (ir_is_float(phi->type) || ir_is_vector(phi->type))
            return UINT32_MAX;
        count++;
    }
    return count;
}

/* What the flags say may have followed from the branch. */
static void hoist(IrBlock *body, IrInst *before)
{
    while (body && body->first != body->last) {
        body->first->flags = 0;
        ir_move(body->first, before->block, before);
    }
}

static void set_input(IrFunc *func, IrInst *phi, IrBlock *from, IrInst *value)
{
    for (uint32_t i = 0; i < phi->arg_count; i++) {
        if (phi->blocks[i] == from) {
            phi->args[i] = value;
            return;
        }
    }
    ir_phi_add(func, phi, value, from);
}

/* Ends the builder's block with a jump to where the arms meet. */
static void select_and_join(IrBuilder *b, IrInst *condition, Arm taken, Arm other)
{
    IR_FOR_EACH_PHI(phi, taken.join) {
        IrInst *if_true = ir_phi_input(phi, taken.from);
        IrInst *if_false = ir_phi_input(phi, other.from);
        set_input(b->func, phi, b->block,
                  if_true == if_false
                      ? if_true
                      : ir_emit3(b, IR_SELECT, phi->type, condition, if_true, if_false));
    }
    ir_jump(b, taken.join);
}

static bool merge_two_ways(IrFunc *func, const Cfg *cfg, IrBlock *block)
{
    IrInst *branch = block->last;
    Arm taken = follow(cfg, block, 0);
    Arm other = follow(cfg, block, 1);
    uint32_t selects = count_selects(taken, other);
    if (selects > MAX_SELECTS || (selects > 0 && !may_be_unpredictable(branch)))
        return false;
    hoist(taken.body, branch);
    hoist(other.body, branch);
    IrBuilder b = {func, block, NULL, branch->location};
    ir_remove(func, branch);
    select_and_join(&b, branch->args[0], taken, other);
    return true;
}

static IrInst *is_side(IrBuilder *b, IrInst *condition, uint32_t side)
{
    return side == 0 ? condition : ir_binary(b, IR_XOR, condition, ir_const(b, IR_BOOL, 1));
}

/* After CompareTo, "less" and "greater" may meet while "equal" leaves, which is tested first. */
static bool merge_three_ways(IrFunc *func, const Cfg *cfg, IrBlock *block, uint32_t side,
                             uint32_t exit_side)
{
    IrInst *branch = block->last;
    IrBlock *second = branch->blocks[side];
    if (second->last->op != IR_BRANCH || !is_cheap(cfg, second) || !may_be_unpredictable(branch))
        return false;
    Arm early = follow(cfg, block, !side);
    Arm late = follow(cfg, second, !exit_side);
    IrBlock *exit = second->last->blocks[exit_side];
    const IrInst *first_test = ir_resolve(branch->args[0]);
    const IrInst *second_test = ir_resolve(second->last->args[0]);
    if (first_test->op != IR_CMP || second_test->op != IR_CMP ||
        first_test->args[0] != second_test->args[0] ||
        first_test->args[1] != second_test->args[1] || ir_is_float(first_test->args[0]->type) ||
        exit == early.join || count_selects(early, late) > MAX_SELECTS)
        return false;
    hoist(second, branch);
    hoist(early.body, branch);
    hoist(late.body, branch);
    IrBuilder b = {func, block, NULL, branch->location};
    ir_remove(func, branch);
    IrInst *goes_on = is_side(&b, branch->args[0], side);
    IrBlock *merged = ir_block_new(func, block->handler);
    ir_branch(&b, ir_binary(&b, IR_AND, goes_on, is_side(&b, second->last->args[0], exit_side)),
              exit, merged);
    ir_rename_predecessor(exit, second, block);
    b.block = merged;
    select_and_join(&b, goes_on, late, early);
    return true;
}

static bool form_selects(IrFunc *func, Arena *scratch)
{
    Cfg cfg = cfg_build(func, scratch);
    Loop **loops = loops_find(func, &cfg, scratch);
    bool changed = false;
    for (uint32_t i = cfg.count; i-- > 0;) {
        IrBlock *block = cfg.order[i];
        if (loops[block->id] && block->last->op == IR_BRANCH)
            changed |= merge_two_ways(func, &cfg, block);
    }
    /* This makes a block that the CFG lacks, so it ends the round. */
    for (uint32_t i = cfg.count; !changed && i-- > 0;) {
        IrBlock *block = cfg.order[i];
        for (uint32_t way = 0; !changed && way < 4; way++) {
            changed = loops[block->id] && block->last->op == IR_BRANCH &&
                      merge_three_ways(func, &cfg, block, way / 2, way % 2);
        }
    }
    return changed;
}

void pass_form_selects(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    rewrite_loops(program, form_selects, MAX_ROUNDS);
}
