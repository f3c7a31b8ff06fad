/* Lowers the remaining virtual calls to a load from one table, indexed by type id.
 *
 * Each selector has a row with an entry for each class that has the method. The rows are slid
 * into one another's gaps (row displacement: Driesen and Hölzle, 1995). */
#include "ir/edit.h"
#include "ir/image.h"
#include "ir/passes/passes.h"

#include <glib.h>
#include <stdlib.h>

typedef struct Row {
    const IrSelector *selector;
    bool *called;   /* by position in the selector's targets */
    int64_t origin; /* the entry that id 0 would have */
} Row;

typedef struct Table {
    IrProgram *program;
    Arena *arena;
    Row **row_of; /* by selector id */
    bool *seen;   /* by selector id */
    VEC(Row *) rows;
    VEC(bool) taken;
    IrData *data;
} Table;

static const IrSelector *whole_selector(const IrSelector *selector)
{
    return selector->whole ? selector->whole : selector;
}

static void note_selector(Table *t, const IrSelector *selector)
{
    const IrSelector *whole = whole_selector(selector);
    if (!t->row_of[whole->id]) {
        Row *row = t->row_of[whole->id] = ARENA_NEW(t->arena, Row);
        *row = (Row){whole, ARENA_ARRAY(t->arena, bool, whole->targets.count), 0};
        VEC_PUSH(t->arena, t->rows, row);
    }
    uint32_t position = 0;
    VEC_FOR_EACH(target, selector->targets) {
        while (whole->targets.items[position].class != target.class)
            position++;
        t->row_of[whole->id]->called[position] = true;
    }
}

static bool dispatches(const IrInst *inst)
{
    return inst->op == IR_CALL_VIRTUAL || inst->op == IR_VIRTUAL_TARGET;
}

static bool note_inst(void *context, IrFunc *func, IrInst *inst)
{
    (void)func;
    Table *t = context;
    if (dispatches(inst) && !t->seen[inst->selector->id]) {
        t->seen[inst->selector->id] = true;
        note_selector(t, inst->selector);
    }
    return false;
}

static int compare_rows(const void *left, const void *right)
{
    const IrSelector *a = (*(Row *const *)left)->selector;
    const IrSelector *b = (*(Row *const *)right)->selector;
    if (a->targets.count != b->targets.count)
        return a->targets.count > b->targets.count ? -1 : 1;
    return a->id < b->id ? -1 : 1;
}

static bool row_fits(const Table *t, const Row *row)
{
    for (uint32_t i = 0; i < row->selector->targets.count; i++) {
        int64_t entry = row->origin + row->selector->targets.items[i].class->id;
        if (row->called[i] && entry < t->taken.count && t->taken.items[entry])
            return false;
    }
    return true;
}

static void fill_row(Table *t, const Row *row)
{
    for (uint32_t i = 0; i < row->selector->targets.count; i++) {
        if (!row->called[i])
            continue;
        IrTarget target = row->selector->targets.items[i];
        uint32_t entry = (uint32_t)(row->origin + target.class->id);
        while (t->taken.count <= entry)
            VEC_PUSH(t->arena, t->taken, false);
        t->taken.items[entry] = true;
        IrReloc reloc = {.offset = entry * t->program->target.pointer_bytes,
                         .symbol = &target.func->symbol};
        VEC_PUSH(t->program->arena, t->data->relocs, reloc);
    }
}

/* Rows go in largest first. The search starts over only when they have halved in size, which
 * keeps it close to linear. */
static void pack_rows(Table *t)
{
    qsort((void *)t->rows.items, t->rows.count, sizeof(Row *), compare_rows);
    uint32_t start = 0;
    uint32_t size_at_start = 0;
    VEC_FOR_EACH(row, t->rows) {
        uint32_t size = row->selector->targets.count;
        if (!size)
            continue;
        if (!size_at_start || size * 2 <= size_at_start) {
            start = 0;
            size_at_start = size;
        }
        int64_t first_id = row->selector->targets.items[0].class->id;
        for (row->origin = start - first_id; !row_fits(t, row); row->origin++)
            start++;
        fill_row(t, row);
    }
    image_sort_relocs(t->data);
    t->data->layout.size_bytes = MAX(t->taken.count, 1) * t->program->target.pointer_bytes;
}

static IrInst *load_target(const Table *t, IrBuilder *b, const IrInst *inst)
{
    const Row *row = t->row_of[whole_selector(inst->selector)->id];
    uint32_t pointer_bytes = t->program->target.pointer_bytes;
    IrInst *id = ir_emit1(b, IR_TYPE_ID, IR_I32, inst->args[0]);
    IrInst *bytes = ir_binary(b, IR_MUL, ir_resize(b, id, ir_word_type(t->program), false),
                              ir_const_word(b, pointer_bytes));
    IrInst *entry = ir_ptr_add(b, ir_address(b, IR_PTR, &t->data->symbol, 0), bytes);
    return ir_load(b, IR_PTR, entry, row->origin * pointer_bytes, t->program->constant_alias);
}

static bool lower_inst(void *context, IrFunc *func, IrInst *inst)
{
    if (!dispatches(inst))
        return false;
    IrBuilder b = ir_before(func, inst);
    IrInst *result = load_target(context, &b, inst);
    if (inst->op == IR_CALL_VIRTUAL) {
        IrInst *target = result;
        result = ir_emit(&b, IR_CALL_INDIRECT, inst->type, NULL, inst->arg_count + 1);
        result->args[0] = target;
        for (uint32_t i = 0; i < inst->arg_count; i++)
            result->args[i + 1] = inst->args[i];
        result->signature = inst->selector->signature;
        result->flags = inst->flags;
        result->frequency = inst->frequency;
    }
    ir_replace(func, inst, result);
    return true;
}

void pass_lower_dispatch(IrProgram *program, Arena *scratch)
{
    Table t = {
        .program = program,
        .arena = scratch,
        .row_of = ARENA_ARRAY(scratch, Row *, program->selectors.count),
        .seen = ARENA_ARRAY(scratch, bool, program->selectors.count),
    };
    rewrite_program(program, note_inst, &t);
    if (!t.rows.count)
        return;
    t.data = ir_data_new(program, "kiln.dispatch", ir_type_layout(program, IR_PTR));
    t.data->read_only = true;
    pack_rows(&t);
    rewrite_program(program, lower_inst, &t);
}
