/* Values and addresses of any type. `depth` bounds how deeply an expression nests. */
#include "tests/generator/generator.h"

static void emit_fresh(Generator *gen, Type type, uint32_t depth)
{
    if (depth == 0 && type_is_number(type)) {
        emit_constant(gen, type);
    } else if ((type == TYPE_NODE || type_is_array(type)) && chance(gen, 2)) {
        emit(gen, "ldnull castclass %s", type_name(type));
    } else if (type == TYPE_NODE && chance(gen, 50)) {
        emit_value(gen, TYPE_INT32, depth / 2);
        emit(gen, "newobj instance void %s::.ctor(int32)", chance(gen, 50) ? "Leaf" : "Branch");
        emit(gen, "castclass Node");
    } else if (type == type_array_of(TYPE_NODE) && chance(gen, 8)) {
        emit(gen, "call class Node[] Leaf::MakeArray()");
    } else if (type_is_array(type) && type_is_number(type_element(type)) && chance(gen, 30)) {
        emit(gen, "ldc.i4 %u newarr %s", 1 + pick(gen, 8), type_name(type_element(type)));
    } else {
        emit_value(gen, TYPE_INT32, depth / 2);
        emit_make(gen, type);
    }
}

static void emit_load(Generator *gen, Type type)
{
    if (type_is_number(type))
        emit(gen, "ldind.%s", type_suffix(type, false));
    else
        emit(gen, "ldobj %s", type_name(type));
}

static void emit_leaf(Generator *gen, Type type)
{
    const Scope *scope = &gen->scope;
    Variable variable;
    if (type == TYPE_INT32 && scope->has_counter && chance(gen, 25)) {
        emit_variable(gen, "ld", "", scope->counter);
    } else if (scope->has_pointer && scope->pointer.type == type && chance(gen, 50)) {
        emit_variable(gen, "ld", "", scope->pointer);
        emit_load(gen, type);
    } else if (chance(gen, type_is_number(type) ? 70 : 90) && pick_variable(gen, type, &variable)) {
        emit_variable(gen, "ld", "", variable);
        if (variable.is_byref)
            emit_load(gen, type);
    } else {
        emit_fresh(gen, type, 0);
    }
}

/* The counter, or one of the forms of it from which a compiler reasons about bounds. */
static void emit_counter_index(Generator *gen)
{
    static const char *const STEPS[] = {"add", "add", "sub", "mul", "shr", "shr.un", "shl", "and"};
    const Scope *scope = &gen->scope;
    uint32_t choice = pick(gen, 14);
    emit_variable(gen, "ld", "", scope->counter);
    if (choice < 3) {
        uint32_t operand = pick(gen, 4);
        emit(gen, "ldc.i4 %u %s", operand, PICK_FROM(gen, STEPS));
    } else if (choice == 3) {
        emit_value(gen, TYPE_INT32, 0);
        emit(gen, "add");
    } else if (choice < 6 && type_is_array(scope->array.type)) {
        emit_variable(gen, "ld", "", scope->array);
        emit(gen, "ldlen conv.i4 %s", choice == 4 ? "rem" : "sub not");
    }
}

void emit_element(Generator *gen, Type element, uint32_t depth)
{
    const Scope *scope = &gen->scope;
    bool is_walked = scope->has_counter && scope->array.type == type_array_of(element);
    if (is_walked && chance(gen, 80)) {
        emit_variable(gen, "ld", "", scope->array);
        emit_counter_index(gen);
        return;
    }
    emit_value(gen, type_array_of(element), depth);
    if (scope->has_counter && chance(gen, 20)) {
        emit_counter_index(gen);
    } else if (chance(gen, 30)) {
        emit(gen, "ldc.i4 %u", chance(gen, 80) ? 0 : pick(gen, 4));
    } else {
        emit(gen, "dup ldlen conv.i4");
        emit_value(gen, TYPE_INT32, depth);
        emit(gen, "call int32 Check::Wrap(int32, int32)");
    }
}

void emit_owner(Generator *gen, const Field *field, uint32_t depth)
{
    if (field->owner == TYPE_NODE)
        emit_value(gen, TYPE_NODE, depth);
    else
        emit_address(gen, field->owner, depth);
}

/* Either of two things, with whatever is on the stack staying there across the join. */
static void emit_choice(Generator *gen, void (*emit_arm)(Generator *, Type, uint32_t), Type type,
                        uint32_t depth)
{
    uint32_t other = label_new(gen);
    uint32_t join = label_new(gen);
    emit_branch(gen, other, depth / 2);
    emit_arm(gen, type, depth);
    emit(gen, "br L%u", join);
    emit_label(gen, other);
    emit_arm(gen, type, depth);
    emit_label(gen, join);
}

/* The object is reachable through this address alone. */
static void emit_cell_address(Generator *gen, Type type, uint32_t depth)
{
    emit_value(gen, type, depth);
    emit(gen, "newobj instance void class Cell`1<%s>::.ctor(!0)", type_name(type));
    emit(gen, "ldflda !0 class Cell`1<%s>::item", type_name(type));
}

/* The grid is 4 by 7, so its last column is sometimes passed. */
static void emit_grid_address(Generator *gen, uint32_t depth)
{
    emit(gen, "call int32[0...,0...] Check::Grid()");
    emit_value(gen, TYPE_INT32, depth);
    emit(gen, "ldc.i4.3 and");
    emit_value(gen, TYPE_INT32, depth);
    emit(gen, "ldc.i4.7 and call instance int32& int32[0...,0...]::Address(int32, int32)");
}

void emit_address(Generator *gen, Type type, uint32_t depth)
{
    uint32_t choice = depth > 0 ? pick(gen, 10) : UINT32_MAX;
    const Field *field = pick_field(gen, type);
    Variable variable;
    if (choice < 3 && field && !field->big_endian) {
        emit_owner(gen, field, depth - 1);
        emit(gen, "ldflda %s", field->reference);
    } else if (choice < 5 && !type_is_array(type)) {
        emit_element(gen, type, depth - 1);
        emit(gen, chance(gen, 70) ? "ldelema %s" : "call !!0& Generic::InSpan<%s>(!!0[], int32)",
             type_name(type));
    } else if (choice == 7 && type == TYPE_INT32) {
        emit_grid_address(gen, depth - 1);
    } else if (choice == 5) {
        emit_choice(gen, emit_address, type, depth - 1);
    } else if (choice == 6) {
        emit_address(gen, type, depth - 1);
        emit_address(gen, type, depth - 1);
        emit_value(gen, TYPE_INT32, 0);
        emit(gen, "call !!0& Generic::Either<%s>(!!0&, !!0&, int32)", type_name(type));
    } else if (pick_variable(gen, type, &variable)) {
        emit_variable(gen, "ld", variable.is_byref ? "" : "a", variable);
    } else {
        emit_cell_address(gen, type, depth / 2);
    }
}

void emit_call(Generator *gen, const char *opcode, uint32_t index, uint32_t depth)
{
    const Function *function = &gen->functions[index];
    for (uint32_t i = 0; i < function->param_count; i++) {
        const Variable *param = &function->params[i];
        (param->is_byref ? emit_address : emit_value)(gen, param->type, depth / 2);
    }
    g_autofree char *owner = g_strdup_printf("Case%u::", gen->seed);
    emit_signature(gen, opcode, owner, index);
}

/* The same value, after a trip through generic code or a box. */
static void emit_detour(Generator *gen, Type type, uint32_t depth)
{
    const char *name = type_name(type);
    uint32_t choice = pick(gen, 5);
    if (choice == 0)
        emit_value(gen, TYPE_NODE, 0);
    emit_value(gen, type, depth);
    if (choice == 0)
        emit(gen, "callvirt instance !!0 Node::Pass<%s>(!!0)", name);
    else if (choice == 1)
        emit(gen, "call !!0 Generic::Opaque<%s>(!!0)", name);
    else if (choice == 2)
        emit(gen, "call !!0 Generic::ThroughCell<%s>(!!0)", name);
    else if (type_is_number(type))
        emit(gen, "conv.%s box %s unbox.any %s", type_suffix(type, false), name, name);
    else
        emit(gen, "box %s unbox.any %s", name, name);
}

/* These return false, with nothing written, if the function has nothing that fits. */

static bool try_field(Generator *gen, Type type, uint32_t depth)
{
    const Field *field = pick_field(gen, type);
    if (!field)
        return false;
    if (chance(gen, 30))
        emit_value(gen, field->owner, depth);
    else
        emit_owner(gen, field, depth);
    emit(gen, "ldfld %s", field->reference);
    return true;
}

static bool try_element(Generator *gen, Type type, uint32_t depth)
{
    if (type_is_array(type))
        return false;
    emit_element(gen, type, depth);
    if (chance(gen, 20))
        emit(gen, "conv.i");
    if (type_is_number(type))
        emit(gen, "ldelem.%s", type_suffix(type, false));
    else
        emit(gen, "ldelem %s", type_name(type));
    return true;
}

static bool try_call(Generator *gen, Type type, uint32_t depth)
{
    for (uint32_t i = gen->function_count; i-- > 0;) {
        if (gen->functions[i].result == type) {
            emit_call(gen, "call", i, depth);
            return true;
        }
    }
    return false;
}

/* Changes a variable whose old value may be waiting on the stack. */
static bool try_assignment(Generator *gen, Type type, uint32_t depth)
{
    Variable variable;
    if (!pick_variable(gen, type, &variable) || variable.is_byref)
        return false;
    emit_value(gen, type, depth);
    emit(gen, "dup");
    emit_variable(gen, "st", "", variable);
    return true;
}

static bool try_compound(Generator *gen, Type type, uint32_t depth)
{
    switch (pick(gen, type_is_number(type) ? 28 : 14)) {
    case 0:
    case 1:
    case 2:
        return try_field(gen, type, depth);
    case 3:
    case 4:
        return try_element(gen, type, depth);
    case 5:
        return try_call(gen, type, depth);
    case 6:
        return try_assignment(gen, type, depth);
    case 7:
        emit_address(gen, type, depth);
        emit_load(gen, type);
        return true;
    case 8:
        emit_choice(gen, emit_value, type, depth);
        return true;
    case 9:
        emit_detour(gen, type, depth);
        return true;
    case 10:
    case 11:
        return false;
    default:
        (type_is_number(type) ? emit_number : emit_fresh)(gen, type, depth);
        return true;
    }
}

void emit_value(Generator *gen, Type type, uint32_t depth)
{
    if (depth == 0 || !try_compound(gen, type, depth - 1))
        emit_leaf(gen, type);
}
