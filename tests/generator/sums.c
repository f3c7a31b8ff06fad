/* Two nested loops that sum floats, as a product of matrices does. Chance alone would not write one
 * plain enough for the sums to be made side by side. */
#include "tests/generator/generator.h"

enum { ARRAY_COUNT = 3, SUM_COUNT = 2 };

typedef struct Sums {
    Type type;
    Variable arrays[ARRAY_COUNT];     /* stores go mostly to the last, and loads to the others */
    Variable read_rows, written_rows; /* arrays of those arrays */
    Variable row, column, sums[SUM_COUNT];
    uint32_t sum_count;
} Sums;

/* Some of the arrays may be one. */
static void make_arrays(Generator *gen, Sums *sums)
{
    Type type = type_array_of(sums->type);
    for (uint32_t i = 0; i < ARRAY_COUNT; i++) {
        sums->arrays[i] = local_new(gen, type, type_name(type));
        if (i > 0 && chance(gen, 20)) {
            emit_variable(gen, "ld", "", sums->arrays[pick(gen, i)]);
            emit(gen, "call !!0 Generic::Opaque<%s>(!!0)", type_name(type));
        } else {
            emit(gen, "ldc.i4 %u", 14 + pick(gen, 27));
            emit_make(gen, type);
        }
        emit_variable(gen, "st", "", sums->arrays[i]);
    }
}

static uint32_t pick_array(Generator *gen, bool is_written)
{
    if (chance(gen, 12))
        return pick(gen, ARRAY_COUNT);
    return is_written ? ARRAY_COUNT - 1 : pick(gen, ARRAY_COUNT - 1);
}

/* Leaves an array of arrays, which may have too few, or a null among them. */
static void emit_rows(Generator *gen, const Sums *sums, bool is_written)
{
    uint32_t count = 10 + pick(gen, 6);
    uint32_t choices = 0;
    for (uint32_t i = 0; i < count; i++)
        choices = (choices << 2) | (chance(gen, 2) ? ARRAY_COUNT : pick_array(gen, is_written));
    for (uint32_t i = 0; i < ARRAY_COUNT; i++)
        emit_variable(gen, "ld", "", sums->arrays[i]);
    emit(gen, "ldc.i4 %u ldc.i4 %u call !!0[] Generic::Rows<%s>(!!0, !!0, !!0, int32, int32)",
         count, choices, type_name(type_array_of(sums->type)));
}

static void emit_counter(Generator *gen, const Sums *sums, bool is_inner)
{
    emit_variable(gen, "ld", "", is_inner && chance(gen, 30) ? sums->column : sums->row);
}

/* Leaves an array and an index, which in time may pass its end. */
static void emit_place(Generator *gen, const Sums *sums, bool is_inner, bool is_written)
{
    if (chance(gen, 30)) {
        emit_variable(gen, "ld", "", is_written ? sums->written_rows : sums->read_rows);
        emit_counter(gen, sums, is_inner);
        emit(gen, "ldelem.ref");
    } else {
        emit_variable(gen, "ld", "", sums->arrays[pick_array(gen, is_written)]);
    }
    emit_counter(gen, sums, is_inner);
    if (chance(gen, 30)) {
        uint32_t operand = 1 + pick(gen, 2);
        emit(gen, "ldc.i4 %u %s", operand, chance(gen, 50) ? "mul" : "add");
    }
    if (is_inner && chance(gen, 70)) {
        emit_variable(gen, "ld", "", sums->column);
        emit(gen, "add");
    }
}

static void emit_term(Generator *gen, const Sums *sums, bool is_inner)
{
    emit_place(gen, sums, is_inner, false);
    emit(gen, "ldelem.%s", type_suffix(sums->type, false));
}

static uint32_t open_loop(Generator *gen, const Sums *sums, Variable counter)
{
    emit(gen, "ldc.i4 %u", pick(gen, 2));
    uint32_t test = emit_loop_start(gen, counter);
    if (chance(gen, 50)) {
        emit(gen, "ldc.i4 %u", 8 + pick(gen, 6));
    } else {
        emit_variable(gen, "ld", "", PICK_FROM(gen, sums->arrays));
        emit(gen, "ldlen conv.i4 ldc.i4.2 shr");
    }
    emit(gen, "bge L%u", test + 1);
    return test;
}

/* Sometimes a sum goes on from the turn before. */
static void emit_sum_start(Generator *gen, const Sums *sums, Variable sum)
{
    if (chance(gen, 7))
        return;
    if (chance(gen, 60))
        emit(gen, "ldc.%s 0.1", type_suffix(sums->type, false));
    else
        emit_term(gen, sums, false);
    emit_variable(gen, "st", "", sum);
}

static void emit_sum_step(Generator *gen, const Sums *sums, Variable sum)
{
    emit_variable(gen, "ld", "", sum);
    emit_term(gen, sums, true);
    if (sums->sum_count == 1 || chance(gen, 30))
        emit_term(gen, sums, true);
    else
        emit_variable(gen, "ld", "", sums->sums[0]);
    emit(gen, "%s", chance(gen, 50) ? "mul" : "div");
    emit(gen, "%s", chance(gen, 70) ? "add" : "sub");
    emit_variable(gen, "st", "", sum);
}

static void emit_nest(Generator *gen, const Sums *sums)
{
    uint32_t outer = open_loop(gen, sums, sums->row);
    for (uint32_t i = 0; i < sums->sum_count; i++)
        emit_sum_start(gen, sums, sums->sums[i]);
    uint32_t inner = open_loop(gen, sums, sums->column);
    for (uint32_t i = 0; i < sums->sum_count; i++)
        emit_sum_step(gen, sums, sums->sums[i]);
    emit_loop_end(gen, sums->column, inner);
    for (uint32_t stores = sums->sum_count + chance(gen, 25); stores > 0; stores--) {
        emit_place(gen, sums, false, true);
        emit_variable(gen, "ld", "", sums->sums[stores < sums->sum_count ? stores : 0]);
        emit(gen, "stelem.%s", type_suffix(sums->type, false));
    }
    emit_loop_end(gen, sums->row, outer);
}

/* The loops get a method of their own, with no handler, which takes the arrays. */
static void define_method(Generator *gen, Sums sums, const char *signature)
{
    GString *caller = gen->code;
    gen->code = gen->helpers;
    for (uint32_t i = 0; i < ARRAY_COUNT; i++)
        sums.arrays[i] = (Variable){sums.arrays[i].type, STORAGE_ARGUMENT, .number = i};
    sums.read_rows = (Variable){.storage = STORAGE_ARGUMENT, .number = ARRAY_COUNT};
    sums.written_rows = (Variable){.storage = STORAGE_ARGUMENT, .number = ARRAY_COUNT + 1};
    sums.row = (Variable){TYPE_INT32, STORAGE_LOCAL, .number = 0};
    sums.column = (Variable){TYPE_INT32, STORAGE_LOCAL, .number = 1};
    for (uint32_t i = 0; i < SUM_COUNT; i++)
        sums.sums[i] = (Variable){sums.type, STORAGE_LOCAL, .number = 2 + i};
    const char *type = type_name(sums.type);
    emit(gen, ".method static void %s noinlining {", signature);
    emit(gen, ".locals init (int32 v0, int32 v1, %s v2, %s v3)", type, type);
    emit_nest(gen, &sums);
    emit(gen, "ret }");
    gen->code = caller;
}

void emit_sums(Generator *gen)
{
    Sums sums = {.type = chance(gen, 70) ? TYPE_FLOAT64 : TYPE_FLOAT32};
    sums.sum_count = 1 + chance(gen, 25);
    const char *array = type_name(type_array_of(sums.type));
    g_autofree char *signature = g_strdup_printf("Sums%u(%s v0, %s v1, %s v2, %s[] v3, %s[] v4)",
                                                 label_new(gen), array, array, array, array, array);
    make_arrays(gen, &sums);
    define_method(gen, sums, signature);

    emit(gen, ".try {");
    for (uint32_t i = 0; i < ARRAY_COUNT; i++)
        emit_variable(gen, "ld", "", sums.arrays[i]);
    emit_rows(gen, &sums, false);
    emit_rows(gen, &sums, true);
    emit(gen, "call void Case%u::%s", gen->seed, signature);
    emit_catch_all(gen);
    for (uint32_t i = 0; i < ARRAY_COUNT; i++) {
        emit_variable(gen, "ld", "", sums.arrays[i]);
        emit_observe(gen, sums.arrays[i].type);
    }
}
