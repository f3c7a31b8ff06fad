#include "ir/analysis/call_graph.h"

#include "ir/analysis/loops.h"

#include <glib.h>

/* A selector with more targets gets no edges, as the product of calls and targets may be vast. */
enum { MAX_LISTED_TARGETS = 16 };

typedef struct WideCall {
    const IrSelector *selector;
    Heat heat;
} WideCall;

typedef struct Builder {
    const IrProgram *program;
    Arena *arena;
    CallGraph graph;
    VEC(WideCall) * wide_calls; /* by the caller's id */
    bool *selector_seen;        /* by id */
    Heat *selector_heat;        /* by id */
    VEC(IrFunc *) warmed;       /* those whose heat is yet to be passed on */
} Builder;

Heat call_heat(const IrInst *call, Heat guess)
{
    enum { HOT_CALL_COUNT = 5000 };
    if (!call->frequency || !ir_call_signature(call))
        return guess;
    /* Another input may take the paths that the profile's did not, so they are not made cold. */
    return call->frequency > HOT_CALL_COUNT ? HEAT_HOT : MIN(guess, HEAT_ONCE);
}

static void add_edge(Builder *b, const IrFunc *caller, IrFunc *callee, Heat heat)
{
    if (callee && callee->entry)
        VEC_PUSH(b->arena, b->graph.nodes[caller->symbol.id].edges, (CallEdge){callee, heat});
}

static void add_indirect_edge(Builder *b, const IrFunc *caller, IrFunc *callee, Heat heat)
{
    if (callee) {
        add_edge(b, caller, callee, heat);
        b->graph.nodes[callee->symbol.id].has_other_callers = true;
    }
}

static void add_selector(Builder *b, const IrFunc *caller, const IrSelector *selector, Heat heat)
{
    if (selector->targets.count <= MAX_LISTED_TARGETS) {
        VEC_FOR_EACH(target, selector->targets)
            add_indirect_edge(b, caller, target.func, heat);
        return;
    }
    VEC_PUSH(b->arena, b->wide_calls[caller->symbol.id], (WideCall){selector, heat});
    for (uint32_t i = 0; !b->selector_seen[selector->id] && i < selector->targets.count; i++)
        b->graph.nodes[selector->targets.items[i].func->symbol.id].has_other_callers = true;
    b->selector_seen[selector->id] = true;
}

static void add_outside_caller(Builder *b, const IrSymbol *symbol, Heat heat)
{
    if (symbol && symbol->kind == IR_SYMBOL_FUNC) {
        CallNode *node = &b->graph.nodes[symbol->id];
        node->has_other_callers = true;
        node->heat = ((const IrFunc *)symbol)->cold ? node->heat : MAX(node->heat, heat);
    }
}

static void add_inst(Builder *b, const IrFunc *func, const IrInst *inst, Heat heat)
{
    if (inst->op == IR_CALL) {
        add_edge(b, func, ir_callee(inst), heat);
        b->graph.nodes[inst->symbol->id].call_count++;
    } else if (inst->op == IR_ADDRESS && inst->symbol->kind == IR_SYMBOL_FUNC) {
        add_indirect_edge(b, func, (IrFunc *)inst->symbol, HEAT_HOT);
        /* A delegate that a static constructor makes may well be busy later. */
        if (((IrFunc *)inst->symbol)->signature->param_count)
            add_outside_caller(b, inst->symbol, HEAT_ONCE);
    } else if (inst->op == IR_CALL_VIRTUAL || inst->op == IR_VIRTUAL_TARGET) {
        add_selector(b, func, inst->selector, inst->op == IR_CALL_VIRTUAL ? heat : HEAT_HOT);
    } else if (inst->op == IR_INIT_CHECK) {
        add_indirect_edge(b, func, inst->initializer->run, HEAT_COLD);
    }
}

static void add_func(Builder *b, const IrFunc *func)
{
    Arena *arena = arena_create();
    Cfg cfg = cfg_build(func, arena);
    Loop **loops = loops_find(func, &cfg, arena);
    const bool *cold = loops_find_cold_blocks(func, &cfg, arena);
    IR_FOR_EACH_BLOCK(block, func) {
        Heat heat = loops[block->id] ? HEAT_HOT : HEAT_ONCE;
        /* A program's real work may well be followed by a call that never returns. */
        if (cold[block->id] && (func->in_library || block->last->op == IR_THROW))
            heat = HEAT_COLD;
        IR_FOR_EACH_INST(inst, block)
            add_inst(b, func, inst, call_heat(inst, heat));
    }
    arena_destroy(arena);
}

static void add_outside_callers(Builder *b)
{
    const IrProgram *program = b->program;
    for (uint32_t i = 0; i < IR_FAULT_COUNT; i++)
        add_outside_caller(b, (IrSymbol *)program->faults[i], HEAT_COLD);
    add_outside_caller(b, (IrSymbol *)program->store_check, HEAT_HOT);
    VEC_FOR_EACH(data, program->data) {
        for (uint32_t i = 0; data->symbol.live && i < data->relocs.count; i++)
            add_outside_caller(b, data->relocs.items[i].symbol, HEAT_HOT);
    }
    VEC_FOR_EACH(func, program->funcs) {
        if (func->symbol.exported || func->signature->convention != IR_CALL_MANAGED)
            add_outside_caller(b, &func->symbol, HEAT_ONCE);
        else if (!func->in_library)
            b->graph.nodes[func->symbol.id].heat =
                MAX(b->graph.nodes[func->symbol.id].heat, HEAT_ONCE);
    }
}

typedef enum VisitState { UNVISITED, ON_PATH, FINISHED } VisitState;

typedef struct Visit {
    IrFunc *func;
    uint32_t next_edge;
} Visit;

static void order_from(Builder *b, IrFunc *root, uint8_t *states, Visit *path)
{
    uint32_t depth = 0;
    path[depth++] = (Visit){root, 0};
    states[root->symbol.id] = ON_PATH;
    while (depth) {
        Visit *top = &path[depth - 1];
        const CallNode *node = &b->graph.nodes[top->func->symbol.id];
        if (top->next_edge == node->edges.count) {
            states[top->func->symbol.id] = FINISHED;
            VEC_PUSH(b->arena, b->graph.order, top->func);
            depth--;
            continue;
        }
        CallEdge edge = node->edges.items[top->next_edge++];
        uint32_t id = edge.callee->symbol.id;
        /* Error paths tie most of a library into one cycle, which would spoil the order. */
        if (edge.heat == HEAT_COLD && edge.callee->never_returns)
            continue;
        if (states[id] == UNVISITED) {
            states[id] = ON_PATH;
            path[depth++] = (Visit){edge.callee, 0};
        } else if (states[id] == ON_PATH && edge.heat != HEAT_COLD) {
            b->graph.nodes[id].is_recursive = true;
        }
    }
}

static void warm(Builder *b, IrFunc *func, Heat heat)
{
    if (heat > b->graph.nodes[func->symbol.id].heat) {
        b->graph.nodes[func->symbol.id].heat = heat;
        VEC_PUSH(b->arena, b->warmed, func);
    }
}

static void warm_callees(Builder *b, const IrFunc *func, const CallNode *node)
{
    VEC_FOR_EACH(edge, node->edges) {
        if (edge.heat != HEAT_COLD)
            warm(b, edge.callee, MAX(edge.heat, node->heat));
    }
    VEC_FOR_EACH(call, b->wide_calls[func->symbol.id]) {
        Heat heat = MAX(call.heat, node->heat);
        if (call.heat == HEAT_COLD || heat <= b->selector_heat[call.selector->id])
            continue;
        b->selector_heat[call.selector->id] = heat;
        VEC_FOR_EACH(target, call.selector->targets)
            warm(b, target.func, heat);
    }
}

static void spread_heat(Builder *b)
{
    VEC_FOR_EACH(func, b->graph.order)
        VEC_PUSH(b->arena, b->warmed, func);
    while (b->warmed.count) {
        const IrFunc *func = b->warmed.items[--b->warmed.count];
        CallNode *node = &b->graph.nodes[func->symbol.id];
        if (node->heat == HEAT_COLD)
            continue;
        if (node->is_recursive)
            node->heat = HEAT_HOT;
        warm_callees(b, func, node);
    }
}

CallGraph call_graph_build(const IrProgram *program, Arena *arena)
{
    Builder b = {.program = program, .arena = arena};
    b.graph.nodes = ARENA_ARRAY(arena, CallNode, program->funcs.count);
    b.wide_calls = ARENA_ARRAY(arena, __typeof__(*b.wide_calls), program->funcs.count);
    b.selector_seen = ARENA_ARRAY(arena, bool, program->selectors.count);
    b.selector_heat = ARENA_ARRAY(arena, Heat, program->selectors.count);
    VEC_FOR_EACH(func, program->funcs) {
        if (ir_is_compiled(func))
            add_func(&b, func);
    }
    add_outside_callers(&b);
    uint8_t *states = ARENA_ARRAY(arena, uint8_t, program->funcs.count);
    Visit *path = ARENA_ARRAY(arena, Visit, program->funcs.count);
    VEC_FOR_EACH(func, program->funcs) {
        if (ir_is_compiled(func) && states[func->symbol.id] == UNVISITED)
            order_from(&b, func, states, path);
    }
    spread_heat(&b);
    return b.graph;
}
