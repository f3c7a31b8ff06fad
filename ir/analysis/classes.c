#include "ir/analysis/classes.h"

#include "kiln/abi.h"

#include <stdlib.h>

/* An IrTarget starts with its class, so this compares those too. */
static int compare_ids(const void *left, const void *right)
{
    uint32_t a = (*(const IrClass *const *)left)->id;
    uint32_t b = (*(const IrClass *const *)right)->id;
    return (a > b) - (a < b);
}

void classes_sort_targets(IrSelector *selector)
{
    if (selector->targets.count)
        qsort(selector->targets.items, selector->targets.count, sizeof(IrTarget), compare_ids);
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

static IrClass *made_by(const IrInst *value)
{
    if (value->op == IR_NEW || value->op == IR_NEW_ARRAY)
        return value->class;
    if (value->op == IR_ADDRESS && value->type == IR_REF && value->symbol->kind == IR_SYMBOL_DATA)
        return ((const IrData *)value->symbol)->object_class;
    return NULL;
}

const IrClassSet *classes_of(const IrInst *value, ClassSetStorage *storage)
{
    if (value->classes)
        return value->classes;
    storage->member = (IrTarget){made_by(value), NULL};
    storage->set = (IrClassSet){&storage->member, storage->member.class ? 1 : 0};
    return storage->set.count || (value->op == IR_CONST && !value->imm) ? &storage->set : NULL;
}

IrClass *classes_exact(const IrInst *value)
{
    const IrClassSet *set = value->classes;
    if (!set || !set->count)
        return made_by(value);
    for (uint32_t i = 1; i < set->count; i++) {
        if (set->members[i].class != set->members[0].class)
            return NULL;
    }
    return set->members[0].class;
}

bool classes_is_frame_object(const IrInst *value)
{
    return value->op == IR_TO_MANAGED && classes_exact(value) &&
           ir_address_root(value)->op == IR_SLOT;
}

IrInst *classes_delegate_load(const IrInst *inst)
{
    if ((inst->op != IR_CALL_INDIRECT && inst->op != IR_ONLY_READS) || !inst->candidates)
        return NULL;
    IrInst *pointer = inst->args[0]->op == IR_BITCAST ? inst->args[0]->args[0] : inst->args[0];
    return pointer->op == IR_LOAD ? pointer : NULL;
}

uint64_t classes_storage_bytes(const IrClass *class, uint32_t length)
{
    if (class->element_bytes && !class->elements_offset)
        return 0;
    uint64_t bytes = class->instance_bytes + ((uint64_t)length * class->element_bytes);
    return (bytes + KILN_OBJECT_ALIGNMENT - 1) / KILN_OBJECT_ALIGNMENT * KILN_OBJECT_ALIGNMENT;
}

IrLayout classes_storage_layout(IrProgram *program, const IrClass *class, uint32_t length)
{
    const IrLayout *part = class->element_bytes ? &class->element_layout : &class->layout;
    uint32_t part_count = class->element_bytes ? length : 1;
    uint32_t first = KILN_HEADER_BIAS(program->target.pointer_bytes) + class->elements_offset;
    uint32_t ref_count = part->ref_count * part_count;
    IrRefField *refs = ARENA_ARRAY(program->arena, IrRefField, ref_count);
    for (uint32_t i = 0; i < ref_count; i++) {
        refs[i] = part->refs[i % part->ref_count];
        refs[i].offset += first + (i / part->ref_count * class->element_bytes);
    }
    return (IrLayout){(uint32_t)classes_storage_bytes(class, length), KILN_OBJECT_ALIGNMENT, refs,
                      ref_count};
}
