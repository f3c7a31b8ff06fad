/* Finds data that is never written, whose loads then fold, and data that is never read, whose
 * stores then go. Data whose address goes nowhere gets an alias of its own. Also finds the fields
 * that are set only in new objects. */
#include "ir/edit.h"
#include "ir/image.h"
#include "ir/passes/passes.h"

typedef enum Use {
    USE_READ = 1 << 0,
    USE_WRITE = 1 << 1,
    USE_ADDRESS = 1 << 2,
    USE_ANY = USE_READ | USE_WRITE | USE_ADDRESS
} Use;

static void note_store(const IrInst *store)
{
    const IrInst *base = store->args[0];
    bool is_new = base->op == IR_NEW || base->op == IR_SLOT;
    if (store->alias && !is_new)
        store->alias->set_only_when_new = false;
}

static bool note_uses(void *context, IrFunc *func, IrInst *inst)
{
    (void)func;
    uint8_t *uses = context;
    for (uint32_t i = 0; i < inst->arg_count; i++) {
        const IrData *data = image_data_at(inst->args[i]);
        if (!data)
            continue;
        Use use = USE_ANY;
        if (i == 0 && (inst->op == IR_LOAD || inst->op == IR_STORE) && !(inst->flags & IR_DEVICE))
            use = inst->op == IR_LOAD ? USE_READ : USE_WRITE;
        uses[data->symbol.id] |= use;
    }
    if (inst->op == IR_STORE)
        note_store(inst);
    else if (inst->op == IR_INIT_CHECK)
        uses[inst->initializer->state->symbol.id] = USE_ANY;
    return false;
}

static bool fold_access(void *context, IrFunc *func, IrInst *inst)
{
    const uint8_t *uses = context;
    if (inst->op != IR_LOAD && inst->op != IR_STORE)
        return false;
    const IrData *data = image_data_at(inst->args[0]);
    if (!data)
        return false;
    if (data->alias)
        inst->alias = data->alias;
    if (inst->op == IR_LOAD) {
        if (data->read_only && !(inst->flags & IR_DEVICE))
            inst->flags &= ~(uint32_t)IR_VOLATILE;
        return data->read_only || data->object_class;
    }
    /* A static that is never read still keeps its object alive, which a program can observe. */
    if (uses[data->symbol.id] != USE_WRITE || data->layout.ref_count)
        return false;
    ir_remove(func, inst);
    return true;
}

static void give_alias(IrProgram *program, IrData *data)
{
    data->alias = ir_alias_new(program, data->symbol.name, false);
    for (uint32_t i = 0; i < data->relocs.count; i++)
        data->relocs.items[i].alias = data->alias;
}

void pass_fold_statics(IrProgram *program, Arena *scratch)
{
    uint8_t *uses = ARENA_ARRAY(scratch, uint8_t, program->data.count);
    VEC_FOR_EACH(alias, program->aliases)
        alias->set_only_when_new = !alias->addressable && !program->puns_objects;
    VEC_FOR_EACH(data, program->data) {
        if (data->symbol.exported || data->object_class)
            uses[data->symbol.id] = USE_ANY;
        for (uint32_t i = 0; data->symbol.live && i < data->relocs.count; i++) {
            const IrSymbol *symbol = data->relocs.items[i].symbol;
            if (symbol && symbol->kind == IR_SYMBOL_DATA)
                uses[symbol->id] = USE_ANY;
        }
    }
    rewrite_program(program, note_uses, uses);
    VEC_FOR_EACH(data, program->data) {
        data->read_only |= uses[data->symbol.id] == USE_READ;
        if (uses[data->symbol.id] == (USE_READ | USE_WRITE) && !data->alias)
            give_alias(program, data);
    }
    rewrite_program(program, fold_access, uses);
}
