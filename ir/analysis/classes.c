#include "ir/analysis/classes.h"

#include <stdlib.h>

/* An IrTarget starts with its class, so this compares those too. */
static int compare_ids(const void *left, const void *right)
{
    uint32_t a = (*(const IrClass *const *)left)->id;
    uint32_t b = (*(const IrClass *const *)right)->id;
    return (a > b) - (a < b);
}

void classes_sort_targets(IrProgram *program)
{
    VEC_FOR_EACH(selector, program->selectors) {
        if (selector->targets.count)
            qsort(selector->targets.items, selector->targets.count, sizeof(IrTarget), compare_ids);
    }
}

bool classes_is_instance(const IrClass *exact, const IrClass *tested)
{
    return exact == tested || (tested->instances.count &&
                               bsearch((const void *)&exact, (const void *)tested->instances.items,
                                       tested->instances.count, sizeof(IrClass *), compare_ids));
}

IrFunc *classes_find_target(const IrSelector *selector, const IrClass *exact)
{
    if (!selector->targets.count)
        return NULL;
    const IrTarget *target = bsearch((const void *)&exact, selector->targets.items,
                                     selector->targets.count, sizeof(IrTarget), compare_ids);
    return target ? target->func : NULL;
}

IrClass *classes_made_by(const IrInst *value)
{
    if (value->op == IR_NEW || value->op == IR_NEW_ARRAY)
        return value->class;
    if (value->op == IR_ADDRESS && value->type == IR_REF && value->symbol->kind == IR_SYMBOL_DATA)
        return ((const IrData *)value->symbol)->object_class;
    return NULL;
}
