/* Two nested loops that sum floats, as a product of matrices does. Chance alone would not write one
 * plain enough for the sums to be made side by side. */
#include "tests/generator/generator.h"

enum { ARRAY_COUNT = 3 };

typedef struct Sums {
    Type type;
    Variable arrays[ARRAY_COUNT];
    Variable row, column, sum;
} Sums;

/* Some of the arrays may be one. */
static void make_arrays(Generator *gen, Sums *sums)
{
    Type type = type_array_of(sums->type);
    for (uint32_t i = 0; i < ARRAY_COUNT; i++) {
        sums->arrays[i] = local_new(gen, type, type_name(type));
        if (i > 0 && chance(gen, 25)) {
            emit_variable(gen, "ld", "", sums->arrays[pick(gen, i)]);
            emit(gen, "call !!0 Generic::Opaque<%s>(!!0)", type_name(type));
        } else {
            emit(gen, "ldc.i4 %u", 14 + pick(gen, 27));
            emit_make(gen, type);
        }
        emit_variable(gen, "st", "", sums->arrays[i]);
    }
}

/* Leaves an array and an index, which in time may pass its end. */
static void emit_place(Generator *gen, const Sums *sums, bool is_inner)
{
    emit_variable(gen, "ld", "", PICK_FROM(gen, sums->arrays));
    emit_variable(gen, "ld", "", is_inner && chance(gen, 30) ? sums->column : sums->row);
    if (chance(gen, 30))
        emit(gen, "ldc.i4 %u %s", 1 + pick(gen, 2), chance(gen, 50) ? "mul" : "add");
    if (is_inner && chance(gen, 70)) {
        emit_variable(gen, "ld", "", sums->column);
        emit(gen, "add");
    }
}

static void emit_term(Generator *gen, const Sums *sums, bool is_inner)
{
    emit_place(gen, sums, is_inner);
    emit(gen, "ldelem.%s", type_suffix(sums->type, false));
}

/* Returns the label of the loop's test. Its exit is the next label. */
static uint32_t open_loop(Generator *gen, const Sums *sums, Variable counter)
{
    uint32_t test = label_new(gen);
    uint32_t exit = label_new(gen);
    emit(gen, "ldc.i4 %u", pick(gen, 2));
    emit_variable(gen, "st", "", counter);
    emit_label(gen, test);
    emit_variable(gen, "ld", "", counter);
    if (chance(gen, 50)) {
        emit(gen, "ldc.i4 %u", 8 + pick(gen, 6));
    } else {
        emit_variable(gen, "ld", "", PICK_FROM(gen, sums->arrays));
        emit(gen, "ldlen conv.i4 ldc.i4.2 shr");
    }
    emit(gen, "bge L%u", exit);
    return test;
}

static void close_loop(Generator *gen, Variable counter, uint32_t test)
{
    emit_variable(gen, "ld", "", counter);
    emit(gen, "ldc.i4.1 add");
    emit_variable(gen, "st", "", counter);
    emit(gen, "br L%u", test);
    emit_label(gen, test + 1);
}

static void emit_nest(Generator *gen, const Sums *sums)
{
    const char *suffix = type_suffix(sums->type, false);
    uint32_t outer = open_loop(gen, sums, sums->row);
    if (chance(gen, 90)) {
        if (chance(gen, 60))
            emit(gen, "ldc.%s 0.1", suffix);
        else
            emit_term(gen, sums, false);
        emit_variable(gen, "st", "", sums->sum);
    }
    uint32_t inner = open_loop(gen, sums, sums->column);
    emit_variable(gen, "ld", "", sums->sum);
    emit_term(gen, sums, true);
    emit_term(gen, sums, true);
    emit(gen, "%s", chance(gen, 50) ? "mul" : "div");
    emit(gen, "%s", chance(gen, 70) ? "add" : "sub");
    emit_variable(gen, "st", "", sums->sum);
    close_loop(gen, sums->column, inner);
    for (uint32_t stores = 1 + chance(gen, 25); stores > 0; stores--) {
        emit_place(gen, sums, false);
        emit_variable(gen, "ld", "", sums->sum);
        emit(gen, "stelem.%s", suffix);
    }
    close_loop(gen, sums->row, outer);
}

/* The loops get a method of their own, with no handler, which takes the arrays. */
static void define_method(Generator *gen, Sums sums, const char *signature)
{
    GString *caller = gen->code;
    gen->code = gen->helpers;
    for (uint32_t i = 0; i < ARRAY_COUNT; i++)
        sums.arrays[i] = (Variable){sums.arrays[i].type, STORAGE_ARGUMENT, .number = i};
    sums.row = (Variable){TYPE_INT32, STORAGE_LOCAL, .number = 0};
    sums.column = (Variable){TYPE_INT32, STORAGE_LOCAL, .number = 1};
    sums.sum = (Variable){sums.type, STORAGE_LOCAL, .number = 2};
    emit(gen, ".method static void %s noinlining {", signature);
    emit(gen, ".locals init (int32 v0, int32 v1, %s v2)", type_name(sums.type));
    emit_nest(gen, &sums);
    emit(gen, "ret }");
    gen->code = caller;
}

void emit_sums(Generator *gen)
{
    Sums sums = {.type = chance(gen, 70) ? TYPE_FLOAT64 : TYPE_FLOAT32};
    const char *array = type_name(type_array_of(sums.type));
    uint32_t end = label_new(gen);
    g_autofree char *signature =
        g_strdup_printf("Sums%u(%s v0, %s v1, %s v2)", end, array, array, array);
    make_arrays(gen, &sums);
    define_method(gen, sums, signature);

    emit(gen, ".try {");
    for (uint32_t i = 0; i < ARRAY_COUNT; i++)
        emit_variable(gen, "ld", "", sums.arrays[i]);
    emit(gen, "call void Case%u::%s", gen->seed, signature);
    emit(gen, "leave L%u } catch [System.Runtime]System.Object {", end);
    emit(gen, "call void Check::Caught(object) leave L%u }", end);
    emit_label(gen, end);
    for (uint32_t i = 0; i < ARRAY_COUNT; i++) {
        emit_variable(gen, "ld", "", sums.arrays[i]);
        emit_observe(gen, sums.arrays[i].type);
    }
}
