/* Finds what the exported symbols need, and lists the collector's roots in what is left. */
#include "ir/passes/passes.h"

typedef struct Marker {
    IrProgram *program;
    Arena *arena;
    VEC(IrSymbol *) reached;
    bool *selector_seen; /* by id */
} Marker;

static void reach(Marker *m, IrSymbol *symbol)
{
    if (symbol && !symbol->live) {
        symbol->live = true;
        VEC_PUSH(m->arena, m->reached, symbol);
    }
}

static void reach_func(Marker *m, IrFunc *func)
{
    reach(m, (IrSymbol *)func);
}

static void reach_targets(Marker *m, const IrSelector *selector)
{
    if (m->selector_seen[selector->id])
        return;
    m->selector_seen[selector->id] = true;
    VEC_FOR_EACH(target, selector->targets)
        reach_func(m, target.func);
}

static void scan_inst(Marker *m, const IrInst *inst)
{
    IrFunc *const *faults = m->program->faults;
    switch (inst->op) {
    case IR_CALL:
    case IR_ADDRESS:
        reach(m, inst->symbol);
        break;
    case IR_CALL_VIRTUAL:
    case IR_VIRTUAL_TARGET:
        reach_targets(m, inst->selector);
        break;
    case IR_NULL_CHECK:
        reach_func(m, faults[IR_FAULT_NULL]);
        break;
    case IR_BOUNDS_CHECK:
        reach_func(m, faults[IR_FAULT_BOUNDS]);
        break;
    case IR_FAULT_IF:
        reach_func(m, faults[inst->imm]);
        break;
    case IR_STORE_CHECK:
        reach_func(m, m->program->store_check);
        break;
    case IR_INIT_CHECK:
        reach(m, &inst->initializer->state->symbol);
        reach_func(m, inst->initializer->run);
        break;
    default:
        break;
    }
}

static void scan_func(Marker *m, const IrFunc *func)
{
    const IrHandler *scanned = NULL;
    IR_FOR_EACH_BLOCK(block, func) {
        for (const IrHandler *h = block->handler; h && h != scanned; h = h->outer)
            reach_func(m, h->filter);
        if (block->handler)
            scanned = block->handler;
        IR_FOR_EACH_INST(inst, block)
            scan_inst(m, inst);
    }
}

static void start_from(Marker *m, IrSymbol *symbol)
{
    symbol->live = false;
    if (symbol->exported)
        reach(m, symbol);
}

void pass_mark_live(IrProgram *program, Arena *scratch)
{
    Marker m = {.program = program, .arena = scratch};
    m.selector_seen = ARENA_ARRAY(scratch, bool, program->selectors.count);
    VEC_FOR_EACH(func, program->funcs)
        start_from(&m, &func->symbol);
    VEC_FOR_EACH(data, program->data)
        start_from(&m, &data->symbol);
    VEC_FOR_EACH(symbol, m.reached) {
        if (symbol->kind == IR_SYMBOL_FUNC) {
            scan_func(&m, (IrFunc *)symbol);
            continue;
        }
        VEC_FOR_EACH(reloc, ((IrData *)symbol)->relocs)
            reach(&m, reloc.symbol);
    }
}

void pass_list_static_roots(IrProgram *program, Arena *scratch)
{
    (void)scratch;
    uint32_t pointer_bytes = program->target.pointer_bytes;
    IrData *roots = ir_data_new(program, "kiln_static_roots", ir_type_layout(program, IR_PTR));
    VEC_FOR_EACH(data, program->data) {
        /* Constant data can refer only to other things in the image. */
        if (!data->symbol.live || data->read_only)
            continue;
        for (uint32_t i = 0; i < data->layout.ref_count; i++) {
            IrReloc reloc = {.offset = roots->relocs.count * pointer_bytes,
                             .symbol = &data->symbol,
                             .addend = (int32_t)data->layout.refs[i].offset};
            VEC_PUSH(program->arena, roots->relocs, reloc);
        }
    }
    roots->layout.size_bytes = (roots->relocs.count + 1) * pointer_bytes;
    roots->read_only = roots->symbol.exported = roots->symbol.live = true;
}
