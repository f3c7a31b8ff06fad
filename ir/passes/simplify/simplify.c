/* The walk of the `simplify` pass, and the folding of control flow. */
#include "ir/passes/passes.h"
#include "ir/passes/simplify/simplifier.h"
#include "ir/scalar.h"

/* A round sees what earlier blocks became, but not later ones, so loops need another. */
enum { MAX_ROUNDS = 4, MAX_TIDY_ROUNDS = 6 };

IrInst *make_const(Simplifier *s, IrType type, int64_t value)
{
    IrInst key = {.op = IR_CONST, .type = type, .imm = ir_wrap(s->program, type, value)};
    IrInst *known = *values_entry(s, &key);
    return known ? known : simplify_new(s, ir_const(&s->b, type, value));
}

IrInst *make_unary(Simplifier *s, IrOp op, IrType type, IrInst *value)
{
    return simplify_new(s, ir_emit1(&s->b, op, type, value));
}

IrInst *make_binary(Simplifier *s, IrOp op, IrInst *left, IrInst *right)
{
    return simplify_new(s, op == IR_PTR_ADD ? ir_ptr_add(&s->b, left, right)
                                            : ir_binary(&s->b, op, left, right));
}

IrInst *make_cmp(Simplifier *s, IrPredicate predicate, IrInst *left, IrInst *right)
{
    return simplify_new(s, ir_cmp(&s->b, predicate, left, right));
}

IrInst *make_resize(Simplifier *s, IrInst *value, IrType type, bool is_signed)
{
    return value->type == type ? value : simplify_new(s, ir_resize(&s->b, value, type, is_signed));
}

void set_arg(Simplifier *s, IrInst *inst, uint32_t index, IrInst *value)
{
    s->changed |= inst->args[index] != value;
    inst->args[index] = value;
}

void drop_inst(Simplifier *s, IrInst *inst)
{
    ir_remove(s->func, inst);
    s->changed = true;
}

void cut_after(Simplifier *s, const IrInst *inst)
{
    if (inst->next->op != IR_UNREACHABLE) {
        ir_cut_block(s->func, inst->next);
        s->changed = s->worth_repeating = true;
    }
}

static bool may_arrive(const Simplifier *s, const IrBlock *from, const IrBlock *to)
{
    const CfgNode *node = &s->cfg.nodes[from->id];
    if (!node->reachable)
        return false;
    if (node->index >= s->cfg.nodes[to->id].index)
        return true;
    return s->entered[from->id] && from->last->block_count &&
           (from->last->op != IR_JUMP || from->last->blocks[0] == to);
}

/* A counter that starts at zero or above, and only rises. */
static bool stays_not_negative(const IrInst *phi, const IrInst *input)
{
    if (input->op == IR_CONST)
        return input->imm >= 0;
    if (input->op == IR_ADD && (input->flags & (IR_NO_WRAP | IR_NO_SIGNED_WRAP)) &&
        ir_resolve(input->args[0]) == phi && ir_resolve(input->args[1])->op == IR_CONST)
        return ir_resolve(input->args[1])->imm >= 0;
    return input == phi || (input->flags & IR_NOT_NEGATIVE);
}

static IrInst *fold_phi(Simplifier *s, IrInst *phi)
{
    IrInst *only = NULL;
    bool differs = false;
    bool not_negative = ir_is_integer(phi->type);
    bool not_null = ir_is_address(phi->type);
    for (uint32_t i = 0; i < phi->arg_count; i++) {
        IrInst *input = phi->args[i];
        if (input == phi || !may_arrive(s, phi->blocks[i], phi->block))
            continue;
        differs |= only && input != only;
        only = input;
        not_negative = not_negative && stays_not_negative(phi, input);
        not_null = not_null && facts_not_null(s, input);
    }
    phi->flags |= (not_negative ? IR_NOT_NEGATIVE : 0) | (not_null ? IR_NOT_NULL : 0);
    if (differs && phi->type == IR_REF && s->program->closed)
        merge_classes(s, phi);
    return differs ? NULL : only;
}

static IrInst *fold_branch(Simplifier *s, IrInst *inst)
{
    const IrInst *condition = inst->args[0];
    if (condition->op == IR_CONST) {
        ir_jump(&s->b, scalar_choose_target(inst, condition->imm));
        drop_inst(s, inst);
        s->worth_repeating = true;
    } else if (inst->op == IR_BRANCH && condition->op == IR_XOR &&
               is_const(condition->args[1], 1) && !inst->flags) {
        IrInst *opposite = ir_branch(&s->b, condition->args[0], inst->blocks[1], inst->blocks[0]);
        opposite->frequency = inst->frequency ? IR_ALWAYS_TAKEN + 2 - inst->frequency : 0;
        drop_inst(s, inst);
    }
    return NULL;
}

typedef IrInst *Folder(Simplifier *s, IrInst *inst);

static Folder *const FOLDERS[IR_UNREACHABLE + 1] = {
    [IR_PHI] = fold_phi,
    [IR_SELECT] = fold_select,
    [IR_ADD] = fold_integer,
    [IR_SUB] = fold_integer,
    [IR_MUL] = fold_integer,
    [IR_SDIV] = fold_integer,
    [IR_UDIV] = fold_integer,
    [IR_SREM] = fold_integer,
    [IR_UREM] = fold_integer,
    [IR_AND] = fold_integer,
    [IR_OR] = fold_integer,
    [IR_XOR] = fold_integer,
    [IR_SHL] = fold_integer,
    [IR_SHR] = fold_integer,
    [IR_SAR] = fold_integer,
    [IR_OVERFLOWS] = fold_overflows,
    [IR_CMP] = fold_cmp,
    [IR_TRUNC] = fold_resize,
    [IR_ZEXT] = fold_resize,
    [IR_SEXT] = fold_resize,
    [IR_FLOAT_RESIZE] = fold_float_resize,
    [IR_BITCAST] = fold_bitcast,
    [IR_TO_MANAGED] = fold_pointer_conversion,
    [IR_TO_NATIVE] = fold_pointer_conversion,
    [IR_PTR_ADD] = fold_ptr_add,
    [IR_LOAD] = fold_load,
    [IR_STORE] = fold_store,
    [IR_ATOMIC] = fold_atomic,
    [IR_COMPARE_EXCHANGE] = fold_atomic,
    [IR_COPY_BYTES] = fold_bytes,
    [IR_SET_BYTES] = fold_bytes,
    [IR_NULL_CHECK] = fold_null_check,
    [IR_BOUNDS_CHECK] = fold_bounds_check,
    [IR_FAULT_IF] = fold_fault_if,
    [IR_TYPE_ID] = fold_object_query,
    [IR_LENGTH] = fold_object_query,
    [IR_IS_INSTANCE] = fold_object_query,
    [IR_VIRTUAL_TARGET] = fold_object_query,
    [IR_STORE_CHECK] = fold_store_check,
    [IR_INIT_CHECK] = fold_init_check,
    [IR_CALL] = fold_call,
    [IR_CALL_INDIRECT] = fold_call,
    [IR_CALL_VIRTUAL] = fold_call,
    [IR_BRANCH] = fold_branch,
    [IR_SWITCH] = fold_branch,
};

/* Whether doing it again with the same operands gives the same result and has no new effect. */
static bool is_repeatable(const IrInst *inst)
{
    switch (inst->op) {
    case IR_PHI:
    case IR_LOAD:
    case IR_TO_NATIVE:
    case IR_SECOND_RESULT:
        return false;
    case IR_CALL:
        return ir_callee(inst)->signature->convention == IR_CALL_PURE &&
               ir_callee(inst)->signature->second_result == IR_VOID;
    case IR_STORE_CHECK:
    case IR_INIT_CHECK:
        return true;
    default:
        return !(ir_op_properties(inst->op) & (OP_EFFECT | OP_THROWS | OP_TERMINATOR));
    }
}

static bool may_write_memory(const IrInst *inst)
{
    switch (inst->op) {
    case IR_STORE: /* sees to itself */
    case IR_NULL_CHECK:
    case IR_BOUNDS_CHECK:
    case IR_FAULT_IF:
    case IR_STORE_CHECK:
    case IR_NEW:
    case IR_NEW_ARRAY:
        return false;
    default:
        return ir_inst_properties(inst) & (OP_EFFECT | OP_THROWS);
    }
}

static IrInst *number_value(Simplifier *s, IrInst *inst)
{
    IrInst **entry = values_entry(s, inst);
    if (values_is_available(s, *entry))
        return *entry;
    *entry = inst;
    if (ir_is_leaf(inst) && inst->block != s->func->entry)
        ir_move(inst, s->func->entry, s->func->entry->first);
    return NULL;
}

static bool is_lane_wise(const IrInst *inst)
{
    return inst->op >= IR_ADD && inst->op <= IR_BITCAST &&
           (ir_is_vector(inst->type) || (inst->arg_count && ir_is_vector(inst->args[0]->type)));
}

static IrInst *fold(Simplifier *s, IrInst *inst)
{
    if (is_lane_wise(inst))
        return NULL;
    if (inst->op >= IR_ADD && inst->op <= IR_BITCAST && inst->arg_count) {
        const IrInst *left = inst->args[0];
        const IrInst *right = inst->args[inst->arg_count - 1];
        int64_t value;
        if (left->op == IR_CONST && right->op == IR_CONST)
            return scalar_evaluate(s->program, inst, left->imm, right->imm, &value)
                       ? make_const(s, inst->type, value)
                       : NULL;
    }
    return FOLDERS[inst->op] ? FOLDERS[inst->op](s, inst) : NULL;
}

IrInst *simplify_new(Simplifier *s, IrInst *inst)
{
    IrBuilder outer = s->b;
    s->b = ir_before(s->func, inst);
    ir_resolve_args(inst);
    for (uint32_t i = 0; inst->op != IR_PHI && i < inst->arg_count; i++)
        set_arg(s, inst, i, facts_substitute(s, inst->args[i]));
    IrInst *simpler = fold(s, inst);
    if (!simpler && inst->block && is_repeatable(inst))
        simpler = number_value(s, inst);
    if (simpler) {
        ir_replace(s->func, inst, simpler);
        s->changed = true;
    } else if (inst->block && may_write_memory(inst)) {
        memory_forget(s);
    }
    s->b = outer;
    return simpler ? simpler : inst;
}

static void learn_from_edge(Simplifier *s, IrBlock *block)
{
    const CfgNode *node = &s->cfg.nodes[block->id];
    if (node->pred_count != 1 || cfg_is_pad(block))
        return;
    const IrInst *branch = node->preds[0]->last;
    if (branch->op == IR_BRANCH && branch->blocks[0] != branch->blocks[1]) {
        s->b = ir_at_start(s->func, block);
        facts_learn_condition(s, branch->args[0], branch->blocks[0] == block);
    }
}

/* A loop's back edge is not yet seen when its head is, so it counts unless the head is the only
 * way to it. */
static bool is_entered(Simplifier *s, const IrBlock *block)
{
    const CfgNode *node = &s->cfg.nodes[block->id];
    for (uint32_t i = 0; i < node->pred_count; i++) {
        if (s->cfg.nodes[node->preds[i]->id].index >= node->index) {
            memory_forget(s);
            s->worth_repeating = true;
            s->entered[block->id] |=
                !cfg_dominates(&s->cfg, block, node->preds[i]) && s->entered[node->dominator->id];
        }
    }
    return s->entered[block->id];
}

static void simplify_block(Simplifier *s, IrBlock *block)
{
    /* What a block writes on its way out of the function is seen by no other. */
    bool is_exit = cfg_successor_count(block) == 0;
    MemoryClock clock;
    if (is_exit)
        clock = s->clock;
    learn_from_edge(s, block);
    IR_FOR_EACH_INST_SAFE(inst, block) {
        if (!inst->block)
            break;
        simplify_new(s, inst);
    }
    for (uint32_t i = 0; i < cfg_successor_count(block); i++)
        s->entered[cfg_successor(block, i)->id] = true;
    if (is_exit) {
        clock.now = s->clock.now;
        s->clock = clock;
    }
}

static bool returns(const IrFunc *func)
{
    IR_FOR_EACH_BLOCK(block, func) {
        if (block->last->op == IR_RETURN)
            return true;
    }
    return false;
}

bool pass_simplify(IrFunc *func, Arena *scratch)
{
    (void)scratch;
    bool changed = false;
    bool repeat = true;
    for (uint32_t round = 0; repeat && round < MAX_ROUNDS; round++) {
        Arena *arena = arena_create();
        Simplifier s = {.func = func, .program = func->program, .arena = arena};
        s.cfg = cfg_build(func, arena);
        s.entered = ARENA_ARRAY(arena, bool, func->block_count);
        s.entered[func->entry->id] = true;
        for (uint32_t i = 0; i < s.cfg.count; i++) {
            if (is_entered(&s, s.cfg.order[i]))
                simplify_block(&s, s.cfg.order[i]);
        }
        s.changed |= pass_clean_cfg(func, arena);
        s.changed |= pass_remove_dead_code(func, arena);
        repeat = s.changed && s.worth_repeating && !func_is_huge(func);
        changed |= s.changed;
        arena_destroy(arena);
    }
    func->never_returns |= !returns(func);
    return changed;
}

bool pass_tidy(IrFunc *func, Arena *scratch)
{
    bool changed = pass_simplify(func, scratch);
    for (uint32_t round = 0; round < MAX_TIDY_ROUNDS && pass_promote_slots(func, scratch);
         round++) {
        pass_simplify(func, scratch);
        changed = true;
    }
    return changed;
}
