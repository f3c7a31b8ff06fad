/* Folding of null, bounds and other checks. */
#include "ir/passes/simplify/simplifier.h"

enum { MAX_ROOT_STEPS = 48 };

static IrInst *strip_offsets(IrInst *address, uint32_t *budget)
{
    address = ir_resolve(address);
    for (; *budget; --*budget) {
        if (address->op != IR_PTR_ADD && address->op != IR_TO_MANAGED &&
            (address->op != IR_BITCAST || !ir_is_managed(address->type)))
            break;
        address = ir_resolve(address->args[0]);
    }
    return address;
}

typedef struct RootSearch {
    IrInst *root;
    const IrInst *phis[MAX_ROOT_STEPS];
    uint32_t phi_count, budget;
} RootSearch;

static bool was_searched(const RootSearch *search, const IrInst *phi)
{
    for (uint32_t i = 0; i < search->phi_count; i++) {
        if (search->phis[i] == phi)
            return true;
    }
    return false;
}

/* Whether all that flows into `phi` is made from one value that is defined above `top`. */
static bool has_one_root(const Simplifier *s, RootSearch *search, const IrInst *phi,
                         const IrBlock *top)
{
    search->phis[search->phi_count++] = phi;
    for (uint32_t i = 0; i < phi->arg_count; i++) {
        IrInst *input = strip_offsets(phi->args[i], &search->budget);
        if (!search->budget || !input->block || !s->cfg.nodes[input->block->id].reachable)
            return false;
        search->budget--;
        if (input->block != top && cfg_dominates(&s->cfg, input->block, top)) {
            if (search->root && search->root != input)
                return false;
            search->root = input;
        } else if (input->op != IR_PHI ||
                   (!was_searched(search, input) && !has_one_root(s, search, input, top))) {
            return false;
        }
    }
    return true;
}

/* The value from which an address was made by adding offsets, also around loops. */
static IrInst *find_root(const Simplifier *s, IrInst *address)
{
    RootSearch search;
    search.budget = MAX_ROOT_STEPS - 1;
    for (;;) {
        address = strip_offsets(address, &search.budget);
        search.root = NULL;
        search.phi_count = 0;
        if (address->op != IR_PHI || !has_one_root(s, &search, address, address->block) ||
            !search.root)
            return address;
        address = search.root;
    }
}

static void check_first_page(Simplifier *s, IrInst *inst)
{
    IrInst *address = inst->args[0];
    if (address->op == IR_TO_MANAGED)
        address = address->args[0];
    if (address->type != IR_PTR)
        address = make_unary(s, IR_TO_NATIVE, IR_PTR, address);
    IrType word = ir_word_type(s->program);
    IrInst *is_low = make_cmp(s, IR_ULT, make_unary(s, IR_BITCAST, word, address),
                              make_const(s, word, IR_FIRST_PAGE_BYTES));
    IrInst *check = ir_fault_if(&s->b, is_low, IR_FAULT_NULL);
    drop_inst(s, inst);
    simplify_new(s, check);
}

IrInst *fold_null_check(Simplifier *s, IrInst *inst)
{
    IrInst *address = inst->args[0];
    IrInst *root = facts_substitute(s, find_root(s, address));
    if (facts_not_null(s, address) || facts_not_null(s, root)) {
        drop_inst(s, inst);
    } else if (is_const(root, 0) && (root == address || root->type == IR_REF)) {
        set_arg(s, inst, 0, root);
        cut_after(s, inst);
    } else if (root->op == IR_CONST || root->op == IR_BITCAST) {
        check_first_page(s, inst);
    } else {
        set_arg(s, inst, 0, root);
        facts_learn_not_null(s, root);
    }
    return NULL;
}

IrInst *fold_bounds_check(Simplifier *s, IrInst *inst)
{
    if (facts_compare(s, IR_ULT, inst->args[0], inst->args[1]) == ANSWER_YES)
        drop_inst(s, inst);
    else
        facts_learn_relation(s, IR_ULT, inst->args[0], inst->args[1]);
    return NULL;
}

IrInst *fold_fault_if(Simplifier *s, IrInst *inst)
{
    if (is_const(inst->args[0], 0))
        drop_inst(s, inst);
    else if (is_const(inst->args[0], 1))
        cut_after(s, inst);
    else
        facts_learn_condition(s, inst->args[0], false);
    return NULL;
}
