/* Functions are dealt out callers first, each with the small functions that it calls, so that
 * LLVM can inline them. A part ends at a name that hashes well: then an edit moves few borders,
 * and the other parts come from the cache. */
#include "backend/plan/plan.h"

#include "ir/analysis/call_graph.h"
#include "ir/analysis/loops.h"

/* Weights count instructions of kiln's IR. */
enum {
    WEIGHT_OF_SMALL_PROGRAM = 3000,
    LIGHTEST_PART = 5000,
    HEAVIEST_PART = 16000,
    NAMES_PER_BORDER = 16,
    /* LLVM's time grows faster than a function does. */
    HEAVIEST_FOR_FULL_EFFORT = 12000,
    HEAVIEST_FOR_ANY_EFFORT = 40000,
    HEAVIEST_BLOCK_FOR_ANY_EFFORT = 16000, /* it is cut up only after the optimiser */
    HEAVIEST_INLINED = 1000,               /* with what is inlined into it */
    HEAVIEST_FUNCTION = 300000,
    BORROWED_WEIGHT = 40,
    BORROWED_WEIGHT_IN_LOOP = 160,
    LARGEST_BORROWED_DATA_BYTES = 256,
};

typedef struct Planner {
    const IrProgram *program;
    const BackendOptions *options;
    Plan *plan;
    Arena *arena;
    CallGraph graph;
    uint32_t *weights;           /* by function id */
    uint32_t *offered_weights;   /* what each may add to its only caller */
    Part *open[EFFORT_FULL + 1]; /* the part that is being filled */
    GHashTable *present[EFFORT_FULL + 1];
} Planner;

typedef void UseVisitor(Planner *p, Part *part, const IrSymbol *used);

static const IrSymbol *symbol_used_by(const IrProgram *program, const IrInst *inst)
{
    switch (inst->op) {
    case IR_CALL:
    case IR_ADDRESS:
        return inst->symbol;
    case IR_NULL_CHECK:
        return &program->faults[IR_FAULT_NULL]->symbol;
    case IR_BOUNDS_CHECK:
        return &program->faults[IR_FAULT_BOUNDS]->symbol;
    case IR_FAULT_IF:
        return &program->faults[inst->imm]->symbol;
    default:
        return NULL;
    }
}

static void visit_uses(Planner *p, Part *part, const IrSymbol *user, UseVisitor *visit)
{
    if (user->kind == IR_SYMBOL_DATA) {
        VEC_FOR_EACH(reloc, ((const IrData *)user)->relocs) {
            if (reloc.symbol)
                visit(p, part, reloc.symbol);
        }
        return;
    }
    IR_FOR_EACH_BLOCK(block, (const IrFunc *)user) {
        for (const IrHandler *handler = block->handler; handler; handler = handler->outer) {
            if (handler->filter)
                visit(p, part, &handler->filter->symbol);
        }
        IR_FOR_EACH_INST(inst, block) {
            const IrSymbol *used = symbol_used_by(p->program, inst);
            if (used)
                visit(p, part, used);
        }
    }
}

static void survey(Planner *p, const IrFunc *func)
{
    Plan *plan = p->plan;
    uint32_t id = func->symbol.id;
    plan->most_params = MAX(plan->most_params, func->signature->param_count);
    plan->funcs[id].recursive = p->graph.nodes[id].is_recursive;
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            p->weights[id] += !ir_is_leaf(inst);
            if (inst->op != IR_CALL && inst->op != IR_CALL_INDIRECT)
                continue;
            plan->most_params = MAX(plan->most_params, inst->arg_count);
            plan->has_tail_calls |= (inst->flags & IR_TAIL) != 0;
        }
    }
}

static bool is_within_limit(const Planner *p, const IrFunc *func)
{
    uint32_t weight = p->weights[func->symbol.id];
    return weight <= HEAVIEST_FUNCTION ||
           diag_error(p->program->diags, (SourceLoc){0},
                      "%s is too large: it has %u operations once optimised, and the limit is %d",
                      func->display_name, weight, HEAVIEST_FUNCTION);
}

/* LLVM inlines any function that has one caller, and then optimises all that it has gathered. */
static void limit_inlining(Planner *p, const IrFunc *func)
{
    uint32_t id = func->symbol.id;
    uint64_t weight = p->weights[id];
    VEC_FOR_EACH(edge, p->graph.nodes[id].edges)
        weight += p->offered_weights[edge.callee->symbol.id];
    p->plan->funcs[id].stays_apart = weight > HEAVIEST_INLINED;
    if (weight <= HEAVIEST_INLINED && p->graph.nodes[id].call_count == 1)
        p->offered_weights[id] = (uint32_t)weight;
}

static bool has_huge_block(const IrFunc *func)
{
    IR_FOR_EACH_BLOCK(block, func) {
        uint32_t weight = 0;
        IR_FOR_EACH_INST(inst, block)
            weight += !ir_is_leaf(inst);
        if (weight > HEAVIEST_BLOCK_FOR_ANY_EFFORT)
            return true;
    }
    return false;
}

static Effort effort_of_level(int level)
{
    static const Effort efforts[] = {EFFORT_NONE, EFFORT_LIGHT, EFFORT_FULL, EFFORT_FULL};
    return efforts[level];
}

static Effort effort_for(const Planner *p, const IrFunc *func)
{
    Effort effort = effort_of_level(p->options->opt_level);
    uint32_t weight = p->weights[func->symbol.id];
    Heat heat = p->graph.nodes[func->symbol.id].heat;
    if (weight > HEAVIEST_FOR_ANY_EFFORT || has_huge_block(func))
        return EFFORT_NONE;
    if (func->cold || (func->in_library && heat != HEAT_HOT && !ir_has_loop(func)))
        return MIN(effort, EFFORT_SIZE);
    return weight > HEAVIEST_FOR_FULL_EFFORT ? MIN(effort, EFFORT_LIGHT) : effort;
}

static Part *add_part(Planner *p, Effort effort)
{
    Part *part = ARENA_NEW(p->arena, Part);
    part->effort = effort;
    VEC_PUSH(p->arena, p->plan->parts, part);
    return part;
}

static bool is_homeless(const Planner *p, const IrSymbol *symbol)
{
    return symbol->live && !symbol->imported && !plan_placement(p->plan, symbol)->home;
}

static void own(Planner *p, Part *part, const IrSymbol *symbol)
{
    plan_placement(p->plan, symbol)->home = part;
    VEC_PUSH(p->arena, part->owned, symbol);
}

/* Lets the optimiser see a definition. False if it does already. */
static bool show(Planner *p, Part *part, const IrSymbol *symbol)
{
    if (symbol->imported || !g_hash_table_add(p->present[part->effort], (void *)symbol))
        return false;
    if (is_homeless(p, symbol))
        own(p, part, symbol);
    else
        VEC_PUSH(p->arena, part->borrowed, symbol);
    return true;
}

static void show_small_constant(Planner *p, Part *part, const IrSymbol *used)
{
    const IrData *data = (const IrData *)used;
    if (used->kind == IR_SYMBOL_DATA && data->read_only &&
        data->layout.size_bytes <= LARGEST_BORROWED_DATA_BYTES)
        show(p, part, used);
}

static void add_func(Planner *p, Part *part, const IrFunc *func, uint32_t depth)
{
    if (!show(p, part, &func->symbol))
        return;
    part->weight += p->weights[func->symbol.id];
    if (part->effort < EFFORT_LIGHT)
        return;
    visit_uses(p, part, &func->symbol, show_small_constant);
    VEC_FOR_EACH(edge, p->graph.nodes[func->symbol.id].edges) {
        const IrFunc *callee = edge.callee;
        uint32_t limit = edge.heat == HEAT_HOT ? BORROWED_WEIGHT_IN_LOOP : BORROWED_WEIGHT;
        if (edge.heat != HEAT_COLD && callee->inlining != IR_INLINE_NEVER && !callee->cold &&
            p->graph.nodes[callee->symbol.id].call_count > 0 &&
            p->weights[callee->symbol.id] < limit >> depth)
            add_func(p, part, callee, depth + 1);
    }
}

static bool ends_before(const Part *part, const IrFunc *func)
{
    return part->weight >= HEAVIEST_PART ||
           (part->weight >= LIGHTEST_PART && g_str_hash(func->symbol.name) % NAMES_PER_BORDER == 0);
}

static void deal(Planner *p, const IrFunc *func)
{
    if (!is_homeless(p, &func->symbol))
        return;
    Effort effort = effort_for(p, func);
    if (!p->open[effort] || ends_before(p->open[effort], func)) {
        p->open[effort] = add_part(p, effort);
        g_hash_table_remove_all(p->present[effort]);
    }
    add_func(p, p->open[effort], func, 0);
}

static void deal_functions(Planner *p)
{
    for (Effort effort = EFFORT_NONE; effort <= EFFORT_FULL; effort++)
        p->present[effort] = g_hash_table_new(NULL, NULL);
    /* The user's code first, so that it stays together. */
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = p->graph.order.count; i-- > 0;) {
            if (pass == 1 || !p->graph.order.items[i]->in_library)
                deal(p, p->graph.order.items[i]);
        }
    }
    for (Effort effort = EFFORT_NONE; effort <= EFFORT_FULL; effort++)
        g_hash_table_destroy(p->present[effort]);
}

static void gather_rest(Planner *p, Part *part)
{
    VEC_FOR_EACH(func, p->program->funcs) {
        if (is_homeless(p, &func->symbol))
            own(p, part, &func->symbol);
    }
    VEC_FOR_EACH(data, p->program->data) {
        if (is_homeless(p, &data->symbol))
            own(p, part, &data->symbol);
    }
}

static void mark_shared(Planner *p, Part *part, const IrSymbol *used)
{
    Placement *placement = plan_placement(p->plan, used);
    placement->shared |= placement->home != part;
}

static void find_shared(Planner *p)
{
    VEC_FOR_EACH(part, p->plan->parts) {
        VEC_FOR_EACH(symbol, part->owned)
            visit_uses(p, part, symbol, mark_shared);
        VEC_FOR_EACH(symbol, part->borrowed) {
            mark_shared(p, part, symbol);
            visit_uses(p, part, symbol, mark_shared);
        }
    }
}

Plan *plan_create(const IrProgram *program, const BackendOptions *options)
{
    Arena *arena = arena_create();
    Plan *plan = ARENA_NEW(arena, Plan);
    plan->arena = arena;
    plan->funcs = ARENA_ARRAY(arena, Placement, program->funcs.count);
    plan->data = ARENA_ARRAY(arena, Placement, program->data.count);
    Planner p = {
        .program = program,
        .options = options,
        .plan = plan,
        .arena = arena,
        .graph = call_graph_build(program, arena),
        .weights = ARENA_ARRAY(arena, uint32_t, program->funcs.count),
        .offered_weights = ARENA_ARRAY(arena, uint32_t, program->funcs.count),
    };
    uint64_t total_weight = 0;
    VEC_FOR_EACH(func, p.graph.order) {
        survey(&p, func);
        limit_inlining(&p, func);
        total_weight += p.weights[func->symbol.id];
        if (!is_within_limit(&p, func)) {
            plan_destroy(plan);
            return NULL;
        }
    }
    if (options->output != BACKEND_OBJECT || total_weight < WEIGHT_OF_SMALL_PROGRAM) {
        gather_rest(&p, add_part(&p, effort_of_level(options->opt_level)));
        return plan;
    }
    deal_functions(&p);
    gather_rest(&p, add_part(&p, EFFORT_NONE));
    find_shared(&p);
    return plan;
}

void plan_destroy(Plan *plan)
{
    arena_destroy(plan->arena);
}
