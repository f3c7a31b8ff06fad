/* Inlines calls, callees first, and optimises each function once its callees are in it.
 *
 * LLVM inlines too, but only within a module and without knowing what an object's class or a
 * struct's address is worth. What is folded here is also never paid for there. */
#include "ir/analysis/call_graph.h"
#include "ir/analysis/classes.h"
#include "ir/analysis/loops.h"
#include "ir/analysis/size.h"
#include "ir/copy.h"
#include "ir/edit.h"
#include "ir/passes/passes.h"

#include <glib.h>

/* Sizes are in rough machine instructions. */
enum {
    SIZE_ONCE = 12,
    SIZE_HOT = 45,
    SIZE_IN_LOOP = 130,
    SIZE_EAGER = 300,
    SIZE_ONLY_CALL = 500,
    SIZE_RECURSIVE = 70,
    MAX_RECURSIVE_CALLS = 3,
    BONUS_CONSTANT = 10,
    BONUS_STRUCT = 30,
    BONUS_NEW_OBJECT = 80,
    MAX_CALLER_SIZE = 2500,
    MAX_PREDICTED_SIZE = 1200,
    MAX_SLOT_BYTES = 256,
    MAX_ROUNDS = 5,
    MAX_DEPTH = 24,
};

typedef struct Summary {
    uint32_t size;
    bool known;
    bool can_inline;
    bool has_loop;
    bool returns_new_object;
} Summary;

typedef struct Inliner {
    CallGraph graph;
    Summary *summaries; /* by function id */
    uint32_t *depths;   /* by function id: how deeply inlined calls nest in it */
} Inliner;

typedef struct Site {
    IrInst *call;
    IrFunc *callee;
    Heat heat;
    bool in_loop;
    IrInst *way_in;    /* the end of the only block that leads to the call's; or NULL */
    const Heat *heats; /* of the caller's blocks, by id */
} Site;

static bool is_new_object(const IrInst *value)
{
    return value->op == IR_NEW || (value->op == IR_NEW_ARRAY && value->args[0]->op == IR_CONST);
}

static bool may_be_new_object(const IrInst *value)
{
    for (uint32_t i = 0; value->op == IR_PHI && i < value->arg_count; i++) {
        if (is_new_object(value->args[i]))
            return true;
    }
    return is_new_object(value);
}

static Summary summarize(const IrFunc *func)
{
    Summary summary = {.size = size_of_func(func), .known = true};
    summary.can_inline = !func->filter_frame && func->signature->convention == IR_CALL_MANAGED &&
                         !func->never_returns;
    uint64_t slot_bytes = 0;
    VEC_FOR_EACH(slot, func->slots)
        slot_bytes += slot->layout.size_bytes;
    summary.can_inline &= slot_bytes <= MAX_SLOT_BYTES;
    IR_FOR_EACH_BLOCK(block, func) {
        for (uint32_t i = 0; i < block->last->block_count; i++)
            summary.has_loop |= block->last->blocks[i]->id <= block->id;
        IR_FOR_EACH_INST(inst, block) {
            summary.can_inline &= inst->op != IR_STACK_ALLOC && !(inst->flags & IR_TAIL);
            if (inst->op == IR_RETURN && inst->arg_count)
                summary.returns_new_object |= may_be_new_object(inst->args[0]);
        }
    }
    return summary;
}

static const Summary *summary_of(const Inliner *in, const IrFunc *func)
{
    Summary *summary = &in->summaries[func->symbol.id];
    if (!summary->known)
        *summary = summarize(func);
    return summary;
}

static uint32_t argument_bonus(const Site *site, uint32_t index)
{
    const IrInst *arg = site->call->args[index];
    if (arg->op == IR_CONST || arg->op == IR_ADDRESS)
        return BONUS_CONSTANT;
    if (may_be_new_object(arg))
        return site->heats[arg->block->id] == HEAT_HOT ? BONUS_NEW_OBJECT : 0;
    if (arg->op == IR_TO_MANAGED)
        arg = arg->args[0];
    if (arg->op == IR_PTR_ADD)
        arg = arg->args[0];
    return arg->op == IR_SLOT ? BONUS_STRUCT : 0;
}

static uint32_t size_limit(const Inliner *in, const Site *site)
{
    const IrFunc *callee = site->callee;
    const CallNode *node = &in->graph.nodes[callee->symbol.id];
    const Summary *summary = summary_of(in, callee);
    uint32_t limit = size_of_inst(site->call);
    if (site->heat == HEAT_COLD)
        return limit;
    if (site->heat == HEAT_ONCE) {
        limit += SIZE_ONCE;
    } else {
        limit += site->in_loop && !summary->has_loop ? SIZE_IN_LOOP : SIZE_HOT;
        limit += summary->returns_new_object ? BONUS_NEW_OBJECT : 0;
    }
    uint32_t bonus = 0;
    for (uint32_t i = 0; i < site->call->arg_count; i++)
        bonus += argument_bonus(site, i);
    limit += site->heat == HEAT_HOT ? MIN(bonus, 2 * BONUS_NEW_OBJECT) : bonus / 4;
    if (callee->inlining == IR_INLINE_EAGERLY && site->heat == HEAT_HOT)
        limit = MAX(limit, SIZE_EAGER);
    if (node->call_count == 1 && !node->has_other_callers && !node->is_recursive &&
        site->heat == HEAT_HOT &&
        ((site->in_loop && !summary->has_loop) || bonus >= BONUS_STRUCT ||
         summary->returns_new_object))
        limit = MAX(limit, SIZE_ONLY_CALL);
    return limit;
}

typedef VEC(Site) Sites;

static Sites find_sites(const Inliner *in, const IrFunc *func, Arena *arena)
{
    Sites sites = {0};
    Cfg cfg = cfg_build(func, arena);
    Loop **loops = loops_find(func, &cfg, arena);
    const bool *cold = loops_find_cold_blocks(func, &cfg, arena);
    Heat own_heat = in->graph.nodes[func->symbol.id].heat;
    Heat *heats = ARENA_ARRAY(arena, Heat, func->block_count);
    IR_FOR_EACH_BLOCK(block, func) {
        bool in_loop = loops[block->id] && !cold[block->id];
        Heat heat = in_loop && own_heat != HEAT_COLD ? HEAT_HOT : own_heat;
        const CfgNode *node = &cfg.nodes[block->id];
        IrInst *way_in = node->pred_count == 1 ? node->preds[0]->last : NULL;
        heats[block->id] = cold[block->id] ? HEAT_COLD : heat;
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op != IR_CALL || !ir_callee(inst)->entry || ir_callee(inst) == func)
                continue;
            Site site = {inst,    ir_callee(inst), call_heat(inst, heats[block->id]),
                         in_loop, way_in,          heats};
            if (inst->frequency)
                site.in_loop = site.heat == HEAT_HOT;
            VEC_PUSH(arena, sites, site);
        }
    }
    return sites;
}

static void count_calls(Inliner *in, const IrFunc *caller, int32_t change)
{
    IR_FOR_EACH_BLOCK(block, caller) {
        IR_FOR_EACH_INST(inst, block) {
            if (inst->op == IR_CALL)
                in->graph.nodes[inst->symbol->id].call_count += (uint32_t)change;
        }
    }
}

static void drop_if_uncalled(Inliner *in, IrFunc *func)
{
    const CallNode *node = &in->graph.nodes[func->symbol.id];
    if (func->entry && !node->call_count && !node->has_other_callers) {
        count_calls(in, func, -1);
        ir_func_clear_body(func);
    }
}

static bool passes_known_value(const IrInst *call)
{
    for (uint32_t i = 0; i < call->arg_count; i++) {
        if (call->args[i]->op == IR_CONST || classes_exact(call->args[i]))
            return true;
    }
    return false;
}

/* The library keeps rare work out of line, such as the growth of a list. But a call of it would
 * keep all the fields of an object in the frame out of registers. */
static bool frees_receiver(const Site *site)
{
    return site->callee->in_library && site->in_loop && site->call->arg_count &&
           classes_is_frame_object(site->call->args[0]);
}

/* Keeps the sites that are worth it, those in loops first for as long as there is room. */
static void choose_sites(const Inliner *in, Sites *sites, uint32_t caller_size, Arena *arena)
{
    bool *chosen = ARENA_ARRAY(arena, bool, sites->count);
    for (int in_loop = 1; in_loop >= 0; in_loop--) {
        for (uint32_t i = 0; i < sites->count; i++) {
            const Site *site = &sites->items[i];
            const Summary *summary = summary_of(in, site->callee);
            if (site->in_loop != in_loop || !summary->can_inline ||
                (site->callee->inlining == IR_INLINE_NEVER && !frees_receiver(site)) ||
                in->depths[site->callee->symbol.id] >= MAX_DEPTH)
                continue;
            uint32_t limit = size_limit(in, site);
            uint32_t size = summary->size;
            if (size > limit && size <= MAX_PREDICTED_SIZE && site->heat != HEAT_COLD &&
                passes_known_value(site->call))
                size = size_when_inlined(site->call, limit);
            uint32_t growth = size - MIN(size, size_of_inst(site->call));
            chosen[i] =
                size <= limit && (growth <= SIZE_ONCE || caller_size + growth <= MAX_CALLER_SIZE);
            caller_size += chosen[i] ? growth : 0;
        }
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < sites->count; i++) {
        if (chosen[i])
            sites->items[count++] = sites->items[i];
    }
    sites->count = count;
}

/* Out of line, the work was known to be rare. Inlined, it must still not crowd the usual path. */
static void mark_rare(const Site *site)
{
    enum { RARELY_TRUE = 2, RARELY_FALSE = IR_ALWAYS_TAKEN };
    IrInst *branch = site->way_in;
    if (branch && branch->op == IR_BRANCH && !branch->flags && !branch->frequency)
        branch->frequency = branch->blocks[0] == site->call->block ? RARELY_TRUE : RARELY_FALSE;
}

static bool inline_sites(Inliner *in, IrFunc *func, const Sites *sites, uint32_t round,
                         Arena *arena)
{
    bool changed = false;
    uint32_t *depth = &in->depths[func->symbol.id];
    for (uint32_t i = sites->count; i-- > 0;) {
        const IrFunc *callee = sites->items[i].callee;
        /* Later rounds would only unroll a recursion further. */
        if (round > 0 && in->graph.nodes[callee->symbol.id].is_recursive)
            continue;
        if (callee->inlining == IR_INLINE_NEVER)
            mark_rare(&sites->items[i]);
        ir_inline_call(func, sites->items[i].call, callee, arena);
        *depth = MAX(*depth, in->depths[callee->symbol.id] + 1);
        changed = true;
    }
    if (changed)
        pass_clean_cfg(func, arena);
    return changed;
}

/* One level of a small recursion halves its calls, and its last level is most of them. */
static void inline_into_itself(IrFunc *func)
{
    Summary summary = summarize(func);
    if (!summary.can_inline || func->inlining == IR_INLINE_NEVER || summary.has_loop ||
        summary.size > SIZE_RECURSIVE)
        return;
    IrInst *calls[MAX_RECURSIVE_CALLS];
    uint32_t count = 0;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            if (ir_callee(inst) != func)
                continue;
            if (count == MAX_RECURSIVE_CALLS)
                return;
            calls[count++] = inst;
        }
    }
    if (!count)
        return;
    Arena *arena = arena_create();
    IrFunc *copy = ir_copy_func(func, arena);
    while (count)
        ir_inline_call(func, calls[--count], copy, arena);
    ir_func_clear_body(copy);
    pass_clean_cfg(func, arena);
    pass_tidy(func, arena);
    arena_destroy(arena);
}

static bool run_round(Inliner *in, IrFunc *func, uint32_t round, Arena *arena)
{
    Sites sites = find_sites(in, func, arena);
    choose_sites(in, &sites, size_of_func(func), arena);
    count_calls(in, func, -1);
    bool changed = inline_sites(in, func, &sites, round, arena);
    if (changed || round == 0) {
        changed |= pass_tidy(func, arena);
        changed |= pass_thread_jumps(func, arena);
        changed |= pass_fold_endian(func, arena);
    }
    /* An object on the stack no longer counts as new, so all else goes first. */
    if (!func->cold && (!changed || round + 1 == MAX_ROUNDS)) {
        changed = pass_place_on_stack(func, arena);
        if (changed)
            pass_separate_objects(func, arena);
    }
    count_calls(in, func, 1);
    VEC_FOR_EACH(site, sites)
        drop_if_uncalled(in, site.callee);
    return changed;
}

static void optimize(Inliner *in, IrFunc *func)
{
    const CallNode *node = &in->graph.nodes[func->symbol.id];
    func->cold = node->heat == HEAT_COLD;
    bool changed = true;
    for (uint32_t round = 0; changed && round < MAX_ROUNDS && !func_is_huge(func); round++) {
        Arena *arena = arena_create();
        changed = run_round(in, func, round, arena);
        arena_destroy(arena);
    }
    if (!func->cold && node->is_recursive) {
        count_calls(in, func, -1);
        inline_into_itself(func);
        count_calls(in, func, 1);
    }
    in->summaries[func->symbol.id] = summarize(func);
}

void pass_inline(IrProgram *program, Arena *scratch)
{
    Inliner in = {call_graph_build(program, scratch),
                  ARENA_ARRAY(scratch, Summary, program->funcs.count),
                  ARENA_ARRAY(scratch, uint32_t, program->funcs.count)};
    VEC_FOR_EACH(func, in.graph.order) {
        if (func->entry)
            optimize(&in, func);
    }
}
