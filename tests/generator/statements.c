/* Statements start and end with an empty stack, so any of them can be left out. */
#include "tests/generator/generator.h"

enum { MAX_DEPTH = 4, MAX_LOOP_DEPTH = 2, EXPRESSION_DEPTH = 3 };

static const char *const EXCEPTIONS[] = {
    "Fault",
    "Fault",
    "WorseFault",
    "[System.Runtime]System.Exception",
    "[System.Runtime]System.Object",
    "[System.Runtime]System.ArithmeticException",
    "[System.Runtime]System.IndexOutOfRangeException",
    "[System.Runtime]System.NullReferenceException",
};

/* Writes one to three statements in a scope of their own. */
static void emit_block(Generator *gen, Scope scope)
{
    Scope outer = gen->scope;
    gen->scope = scope;
    gen->scope.depth++;
    emit_statements(gen, 1 + pick(gen, 3));
    gen->scope = outer;
}

static void emit_store(Generator *gen, Type type)
{
    emit_value(gen, type, pick(gen, EXPRESSION_DEPTH + 1));
    if (type_is_number(type))
        emit(gen, "stind.%s", type_suffix(type, true));
    else
        emit(gen, "stobj %s", type_name(type));
}

static void emit_element_store(Generator *gen, Type type)
{
    emit_element(gen, type, 1);
    emit_value(gen, type, 2);
    emit(gen, "stelem %s", type_name(type));
}

static void emit_assignment(Generator *gen)
{
    Variable variable = g_array_index(gen->variables, Variable, pick(gen, gen->variables->len));
    if (!variable.is_byref) {
        emit_value(gen, variable.type, EXPRESSION_DEPTH);
        emit_variable(gen, "st", "", variable);
    } else if (chance(gen, 50)) {
        emit_address(gen, variable.type, 2);
        emit_variable(gen, "st", "", variable);
    } else {
        emit_variable(gen, "ld", "", variable);
        emit_store(gen, variable.type);
    }
}

static void emit_memory_store(Generator *gen)
{
    Type type = pick_type(gen);
    const Field *field = pick_field(gen, type);
    uint32_t choice = pick(gen, 20);
    if (gen->scope.has_pointer && chance(gen, 50)) {
        emit_variable(gen, "ld", "", gen->scope.pointer);
        emit_store(gen, gen->scope.pointer.type);
    } else if (choice < 8 && field) {
        emit_owner(gen, field, 2);
        emit_value(gen, type, 2);
        emit(gen, "stfld %s", field->reference);
    } else if (choice < 13 && !type_is_array(type)) {
        emit_element_store(gen, type);
    } else if (choice < 17) {
        emit_address(gen, type, 2);
        emit_store(gen, type);
    } else if (choice == 17 && (type_is_number(type) || chance(gen, 30))) {
        emit_address(gen, type, 2);
        emit(gen, "initobj %s", type_name(type));
    } else {
        emit_address(gen, type, 1);
        emit_address(gen, type, 1);
        emit(gen, chance(gen, 50) ? "cpobj %s" : "call void Generic::Swap<%s>(!!0&, !!0&)",
             type_name(type));
    }
}

static void emit_observation(Generator *gen)
{
    Type type = pick_type(gen);
    if (gen->function_count > 0 && chance(gen, 50)) {
        uint32_t index = pick(gen, gen->function_count);
        type = gen->functions[index].result;
        emit_call(gen, "call", index, EXPRESSION_DEPTH);
    } else {
        emit_value(gen, type, EXPRESSION_DEPTH);
    }
    emit_observe(gen, type);
}

/* Sometimes throws, or leaves a loop or the function. */
static void emit_exit(Generator *gen)
{
    const Scope *scope = &gen->scope;
    uint32_t targets[] = {scope->break_label, scope->continue_label, scope->return_label};
    uint32_t target = PICK_FROM(gen, targets);
    uint32_t skip = label_new(gen);
    emit_branch(gen, skip, 1);
    if (scope->in_catch && chance(gen, 40)) {
        emit(gen, "rethrow");
    } else if (target != NO_LABEL && (target != scope->return_label || chance(gen, 30))) {
        emit(gen, "leave L%u", target);
    } else {
        emit_value(gen, TYPE_NODE, 1);
        emit(gen, "newobj instance void %s::.ctor(class Node) throw",
             chance(gen, 60) ? "Fault" : "WorseFault");
    }
    emit_label(gen, skip);
}

static void emit_if(Generator *gen)
{
    uint32_t other = label_new(gen);
    uint32_t end = label_new(gen);
    emit_branch(gen, other, 2);
    emit_block(gen, gen->scope);
    emit(gen, "br L%u", end);
    emit_label(gen, other);
    if (chance(gen, 50))
        emit_block(gen, gen->scope);
    emit_label(gen, end);
}

static void emit_switch(Generator *gen)
{
    uint32_t first = label_new(gen);
    uint32_t second = label_new(gen);
    uint32_t end = label_new(gen);
    emit_value(gen, TYPE_INT32, 2);
    emit(gen, "ldc.i4.5 rem switch (L%u, L%u, L%u, L%u)", first, second, end, first);
    emit_block(gen, gen->scope);
    emit_label(gen, first);
    emit_block(gen, gen->scope);
    emit(gen, "br L%u", end);
    emit_label(gen, second);
    emit_block(gen, gen->scope);
    emit_label(gen, end);
}

/* Leaves a small number, or one at or near the array's length. */
static void emit_bound(Generator *gen, const Scope *loop)
{
    if (type_is_array(loop->array.type) && chance(gen, 80)) {
        emit_variable(gen, "ld", "", loop->array);
        emit(gen, "ldlen conv.i4");
        if (chance(gen, 25))
            emit(gen, "ldc.i4 %d add", (int)pick(gen, 4) - 2);
    } else if (chance(gen, 50)) {
        emit_value(gen, TYPE_INT32, 0);
        emit(gen, "ldc.i4 %d rem", loop->loop_depth > 1 ? 4 : 20);
    } else {
        emit(gen, "ldc.i4 %u", pick(gen, 5));
    }
}

static void choose_array(Generator *gen, Scope *scope)
{
    Type array = type_array_of(chance(gen, 40) ? TYPE_INT32 : pick(gen, ELEMENT_TYPE_COUNT));
    if (pick_variable(gen, array, &scope->array) && !scope->array.is_byref)
        return;
    scope->array = local_new(gen, array, type_name(array));
    emit_value(gen, array, 2);
    emit_variable(gen, "st", "", scope->array);
}

/* A body of plain arithmetic on elements is what gets vectorised and loses its checks. */
static void emit_loop_body(Generator *gen, Scope loop)
{
    if (!type_is_array(loop.array.type) || chance(gen, 50)) {
        emit_block(gen, loop);
        return;
    }
    Scope outer = gen->scope;
    gen->scope = loop;
    emit_element_store(gen, type_element(loop.array.type));
    if (chance(gen, 40))
        emit_assignment(gen);
    gen->scope = outer;
}

/* Counts up or down, to a constant or over an array, which the body may replace. */
static void emit_loop(Generator *gen)
{
    Scope loop = gen->scope;
    loop.has_counter = true;
    loop.counter = local_new(gen, TYPE_INT32, "int32");
    loop.break_label = label_new(gen);
    loop.continue_label = label_new(gen);
    loop.array = (Variable){.type = TYPE_INT32};
    if (loop.loop_depth++ == 0 && chance(gen, 70))
        choose_array(gen, &loop);
    uint32_t test = label_new(gen);
    bool counts_down = chance(gen, 25);
    if (counts_down) {
        emit_bound(gen, &loop);
        emit(gen, "ldc.i4.1 sub");
    } else {
        emit(gen, "ldc.i4 %d", chance(gen, 25) ? (int)pick(gen, 4) - 1 : 0);
    }
    emit_variable(gen, "st", "", loop.counter);
    emit_label(gen, test);
    emit_variable(gen, "ld", "", loop.counter);
    if (counts_down)
        emit(gen, "ldc.i4.0");
    else
        emit_bound(gen, &loop);
    static const char *const EXITS[2][2] = {{"bge", "bgt"}, {"blt", "ble"}};
    emit(gen, "%s L%u", EXITS[counts_down][chance(gen, 20)], loop.break_label);
    emit_loop_body(gen, loop);
    emit_label(gen, loop.continue_label);
    emit_variable(gen, "ld", "", loop.counter);
    emit(gen, "ldc.i4 %d %s", chance(gen, 85) ? 1 : 3, counts_down ? "sub" : "add");
    emit_variable(gen, "st", "", loop.counter);
    emit(gen, "br L%u", test);
    emit_label(gen, loop.break_label);
}

/* Tests an index against an array, rightly or nearly so, and then uses it. */
static void emit_range_test(Generator *gen)
{
    static const char *const ABOVE[] = {"bge", "bge", "bge.un", "bge.un", "bgt", "bgt.un", "beq"};
    Scope inside = gen->scope;
    uint32_t end = label_new(gen);
    choose_array(gen, &inside);
    inside.has_counter = true;
    inside.counter = local_new(gen, TYPE_INT32, "int32");
    emit_value(gen, TYPE_INT32, 2);
    if (chance(gen, 60))
        emit(gen, "ldc.i4 %u rem", 2 + pick(gen, 12));
    emit_variable(gen, "st", "", inside.counter);
    if (chance(gen, 50)) {
        emit_variable(gen, "ld", "", inside.counter);
        emit(gen, "ldc.i4 %d blt L%u", (int)pick(gen, 3) - 1, end);
    }
    emit_variable(gen, "ld", "", inside.counter);
    if (chance(gen, 30))
        emit(gen, "ldc.i4 %d add", (int)pick(gen, 4) - 1);
    emit_bound(gen, &inside);
    emit(gen, "%s L%u", PICK_FROM(gen, ABOVE), end);
    emit_loop_body(gen, inside);
    emit_label(gen, end);
}

static void emit_catch(Generator *gen, uint32_t end)
{
    if (chance(gen, 35)) {
        emit(gen, "filter { call void Check::Caught(object)");
        emit_value(gen, TYPE_INT32, 2);
        emit(gen, "ldc.i4.3 and ldc.i4.0 cgt.un endfilter } {");
    } else {
        emit(gen, "catch %s {", PICK_FROM(gen, EXCEPTIONS));
    }
    emit(gen, "call void Check::Caught(object)");
    Scope handler = gen->scope;
    handler.in_catch = true;
    emit_block(gen, handler);
    emit(gen, "leave L%u }", end);
}

static void emit_try(Generator *gen)
{
    uint32_t end = label_new(gen);
    Scope inside = gen->scope;
    inside.in_catch = false;
    emit(gen, ".try { nop");
    emit_block(gen, inside);
    if (chance(gen, 60)) {
        bool in_catch = gen->scope.in_catch;
        gen->scope.in_catch = false;
        emit_exit(gen);
        gen->scope.in_catch = in_catch;
    }
    emit(gen, "leave L%u }", end);
    if (chance(gen, 60)) {
        for (uint32_t count = 1 + pick(gen, 2); count > 0; count--)
            emit_catch(gen, end);
    } else {
        inside.break_label = inside.continue_label = inside.return_label = NO_LABEL;
        emit(gen, "%s {", chance(gen, 75) ? "finally" : "fault");
        emit_block(gen, inside);
        emit(gen, "endfinally }");
    }
    emit_label(gen, end);
}

static void emit_pin(Generator *gen)
{
    Type type = pick(gen, TYPE_NODE);
    g_autofree char *declared = g_strdup_printf("%s& pinned", type_name(type));
    Variable pin = local_new(gen, type, declared);
    Scope inside = gen->scope;
    inside.has_pointer = true;
    inside.pointer = local_new(gen, type, "native int");
    emit_address(gen, type, 2);
    emit_variable(gen, "st", "", pin);
    emit_variable(gen, "ld", "", pin);
    emit(gen, "conv.u");
    emit_variable(gen, "st", "", inside.pointer);
    emit_block(gen, inside);
    emit(gen, "call void Check::Churn()");
    emit_variable(gen, "ld", "", inside.pointer);
    emit(gen, "ldobj %s", type_name(type));
    emit_observe(gen, type);
    emit(gen, "ldc.i4.0 conv.u");
    emit_variable(gen, "st", "", pin);
}

void emit_pattern(Generator *gen)
{
    static void (*const PATTERNS[])(Generator *) = {emit_shapes, emit_shapes, emit_sums, emit_grid};
    PICK_FROM(gen, PATTERNS)(gen);
}

static void emit_statement(Generator *gen)
{
    static void (*const SIMPLE[])(Generator *) = {
        emit_assignment,   emit_assignment,   emit_assignment,  emit_assignment, emit_memory_store,
        emit_memory_store, emit_memory_store, emit_observation, emit_observation};
    static void (*const NESTED[])(Generator *) = {emit_if,  emit_if,         emit_switch,
                                                  emit_try, emit_try,        emit_try,
                                                  emit_pin, emit_range_test, emit_range_test};
    const Scope *scope = &gen->scope;
    if (scope->depth < MAX_DEPTH && chance(gen, 45 - (10 * scope->depth))) {
        bool loops = scope->loop_depth < MAX_LOOP_DEPTH && chance(gen, 33);
        (loops ? emit_loop : PICK_FROM(gen, NESTED))(gen);
    } else if (scope->loop_depth == 0 && chance(gen, 2)) {
        emit_pattern(gen);
    } else if (scope->depth > 1 && chance(gen, 8)) {
        emit_exit(gen);
    } else {
        PICK_FROM(gen, SIMPLE)(gen);
    }
}

void emit_statements(Generator *gen, uint32_t count)
{
    emit_numbered(gen, emit_statement, count);
}

void emit_guarded_statements(Generator *gen, uint32_t count)
{
    emit(gen, ".try { nop");
    gen->scope.depth++;
    emit_statements(gen, count);
    gen->scope.depth--;
    emit_catch_all(gen);
}
