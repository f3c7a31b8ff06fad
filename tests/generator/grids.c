/* Rectangular arrays, and nests of loops over them. */
#include "tests/generator/generator.h"

enum { MAX_RANK = 3 };

typedef struct Grid {
    Type element;
    uint32_t rank;
    const char *type, *indexes; /* in IL */
    Variable array, counters[MAX_RANK];
    int lower_bounds[MAX_RANK], lengths[MAX_RANK];
} Grid;

/* One constructor with lower bounds changes how a whole program is compiled, so three runs of seeds
 * in four have none. */
static void make_grid(Generator *gen, Grid *grid)
{
    g_assert(grid->rank <= MAX_RANK);
    bool has_bounds = gen->seed / SEEDS_IN_RUN % 4 == 1 && chance(gen, 50);
    for (uint32_t i = 0; i < grid->rank; i++) {
        grid->counters[i] = local_new(gen, TYPE_INT32, "int32");
        grid->lengths[i] = chance(gen, 3) ? 0 : 1 + (int)pick(gen, i + 1 < grid->rank ? 3 : 9);
        if (has_bounds) {
            grid->lower_bounds[i] = (int)pick(gen, 7) - 3;
            emit(gen, "ldc.i4 %d", grid->lower_bounds[i]);
        }
        emit(gen, "ldc.i4 %d", grid->lengths[i]);
    }
    emit(gen, "newobj instance void %s::.ctor(%s%s%s)", grid->type, grid->indexes,
         has_bounds ? ", " : "", has_bounds ? grid->indexes : "");
    if (chance(gen, 15))
        emit(gen, "call instance object [System.Runtime]System.Array::Clone() castclass %s",
             grid->type);
    if (chance(gen, 60))
        emit(gen, "call !!0 Generic::Opaque<%s>(!!0)", grid->type);
    emit_variable(gen, "st", "", grid->array);
}

static void emit_dimension(Generator *gen, const Grid *grid, const char *what, uint32_t dimension)
{
    emit_variable(gen, "ld", "", grid->array);
    emit(gen, "ldc.i4 %u callvirt instance int32 [System.Runtime]System.Array::Get%s(int32)",
         dimension, what);
}

/* Leaves one more than the last index, or a number that may be wrong for it. */
static void emit_limit(Generator *gen, const Grid *grid, uint32_t dimension, bool is_exact)
{
    if (is_exact || chance(gen, 30)) {
        emit_dimension(gen, grid, "UpperBound", dimension);
        emit(gen, "ldc.i4.1 add");
    } else if (chance(gen, 60)) {
        emit_dimension(gen, grid, "Length", chance(gen, 90) ? dimension : pick(gen, grid->rank));
    } else {
        emit(gen, "ldc.i4 %d",
             grid->lower_bounds[dimension] + grid->lengths[dimension] + chance(gen, 10));
    }
}

/* Leaves the array and its indexes. */
static void emit_cell(Generator *gen, const Grid *grid, bool is_exact)
{
    emit_variable(gen, "ld", "", grid->array);
    for (uint32_t i = 0; i < grid->rank; i++) {
        bool is_swapped = !is_exact && chance(gen, 4);
        emit_variable(gen, "ld", "", grid->counters[is_swapped ? pick(gen, grid->rank) : i]);
        if (!is_exact && chance(gen, 8))
            emit(gen, "ldc.i4.1 %s", chance(gen, 50) ? "add" : "shr");
    }
}

static void emit_get(Generator *gen, const Grid *grid, bool is_exact)
{
    const char *element = type_name(grid->element);
    emit_cell(gen, grid, is_exact);
    if (chance(gen, 75))
        emit(gen, "call instance %s %s::Get(%s)", element, grid->type, grid->indexes);
    else
        emit(gen, "call instance %s& %s::Address(%s) ldobj %s", element, grid->type, grid->indexes,
             element);
}

static void emit_set(Generator *gen, const Grid *grid)
{
    emit_cell(gen, grid, false);
    emit_value(gen, TYPE_INT32, 0);
    for (uint32_t i = 0; i < grid->rank; i++) {
        emit(gen, "ldc.i4 11 mul");
        emit_variable(gen, "ld", "", grid->counters[i]);
        emit(gen, "add");
    }
    emit_make(gen, grid->element);
    if (type_is_number(grid->element) && chance(gen, 60)) {
        emit_get(gen, grid, false);
        emit(gen, "add");
    }
    emit(gen, "call instance void %s::Set(%s, %s)", grid->type, grid->indexes,
         type_name(grid->element));
}

/* A walk that observes meets each element. One that stores may pass a bound. */
static void emit_walk(Generator *gen, const Grid *grid, uint32_t dimension, bool observes)
{
    if (dimension == grid->rank && observes) {
        emit_get(gen, grid, true);
        emit_observe(gen, grid->element);
    } else if (dimension == grid->rank) {
        emit_set(gen, grid);
    } else {
        if (observes || chance(gen, 40))
            emit_dimension(gen, grid, "LowerBound", dimension);
        else
            emit(gen, "ldc.i4 %d", chance(gen, 70) ? grid->lower_bounds[dimension] : 0);
        uint32_t test = emit_loop_start(gen, grid->counters[dimension]);
        emit_limit(gen, grid, dimension, observes);
        emit(gen, "bge L%u", test + 1);
        emit_walk(gen, grid, dimension + 1, observes);
        emit_loop_end(gen, grid->counters[dimension], test);
    }
}

void emit_grid(Generator *gen)
{
    bool is_cube = chance(gen, 25);
    Type element = chance(gen, 40) ? TYPE_INT32 : pick(gen, ELEMENT_TYPE_COUNT);
    g_autofree char *type =
        g_strdup_printf("%s[0...,0...%s]", type_name(element), is_cube ? ",0..." : "");
    Grid grid = {.element = element,
                 .rank = 2 + is_cube,
                 .type = type,
                 .indexes = is_cube ? "int32, int32, int32" : "int32, int32",
                 .array = local_new(gen, type_array_of(element), type)};
    make_grid(gen, &grid);
    emit(gen, ".try { nop");
    emit_walk(gen, &grid, 0, false);
    emit_catch_all(gen);
    emit_walk(gen, &grid, 0, true);
}
