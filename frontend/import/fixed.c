#include "frontend/import/fixed.h"

#include "frontend/import/arrays.h"

#include <string.h>

static const char FOREVER_FIXED[] = "Kiln.ForeverFixedAttribute";

void allocation_make_fixed(Emitter *e, IrInst *allocation)
{
    Emitter before = *e;
    before.b = ir_before(e->b.func, allocation);
    Type *type = allocation->class->origin;
    emit_need(&before, NEED_ALLOCATED, type);
    Method *allocate =
        type_find_method(library_type(e->types, "Kiln.Runtime.Collector"), "AllocateFixed", 2);
    Value args[] = {value_type_descriptor(&before, type),
                    allocation->op == IR_NEW ? value_int32(&before, 0)
                                             : value_of(&before, allocation->args[0])};
    /* Changed in place, since the stack and the code after it refer to the instruction. */
    IrInst *operands[] = {ir_const(&before.b, IR_BOOL, 1), emit_call(&before, allocate, args).inst,
                          NULL};
    operands[2] = operands[1];
    allocation->op = IR_SELECT;
    allocation->class = NULL;
    allocation->args = (IrInst **)arena_copy(e->compiler->arena, (void *)operands, sizeof operands);
    allocation->arg_count = G_N_ELEMENTS(operands);
}

/* An error if the early passes show that the object can move. */
static void emit_need_fixed(Emitter *e, Value object, const char *place_name)
{
    Problem *problem = problem_new(e->types, emit_source_loc(e),
                                   "%s is ForeverFixed, but this object can move", place_name);
    problem->hint = "make it with Fixed.New or Fixed.NewArray, or assign the `new` directly";
    IrInst *mark = ir_emit1(&e->b, IR_NEED, IR_VOID, object.inst);
    mark->imm = NEED_FIXED;
    mark->text = problem->message;
    mark->origin = problem;
}

static void check_at_run_time(Emitter *e, Value object)
{
    emit_call(e, type_find_method(library_type(e->types, "Kiln.Fixed"), "Check", 1), &object);
}

void emit_fixed_assignment(Emitter *e, const char *name, const Attributes *attributes, Value value)
{
    if (value.kind != VALUE_REF || value.inst->op == IR_CONST || !attributes->count)
        return;
    bool must_be_fixed = attribute_find(attributes, FOREVER_FIXED);
    if (!must_be_fixed && !attribute_find(attributes, "Kiln.LockableAttribute"))
        return;
    if (value.inst->op == IR_NEW || value.inst->op == IR_NEW_ARRAY) {
        allocation_make_fixed(e, value.inst);
    } else if (!rectangular_array_make_fixed(e->compiler, value) && must_be_fixed) {
        emit_need_fixed(e, value, name);
        check_at_run_time(e, value);
    }
}

void emit_fixed_parameter(Emitter *e, const ParamDef *param, Value value)
{
    if (value.kind == VALUE_REF && attribute_find(&param->attributes, FOREVER_FIXED))
        check_at_run_time(e, value);
}

const Attributes *field_placement_attributes(const Field *field)
{
    const FieldDef *def = field->def;
    const char *end = def->name[0] == '<' ? strstr(def->name, ">k__BackingField") : NULL;
    for (uint32_t i = 0; end && i < def->owner->properties.count; i++) {
        const PropertyDef *property = &def->owner->properties.items[i];
        size_t length = (size_t)(end - def->name) - 1;
        if (!strncmp(property->name, def->name + 1, length) && !property->name[length] &&
            attribute_find(&property->attributes, FOREVER_FIXED))
            return &property->attributes;
    }
    return &def->attributes;
}

bool field_is_forever_fixed(const Field *field)
{
    return type_is_reference(field->type) &&
           attribute_find(field_placement_attributes(field), FOREVER_FIXED);
}
