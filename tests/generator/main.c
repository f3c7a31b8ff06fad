/* generate FIRST COUNT [STATEMENT...]
 *
 * Prints COUNT cases from seed FIRST on, without the statements of those numbers. prelude.il and
 * this make a program. */
#include "tests/generator/generator.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATIC_COUNT = 3 };

static void add_variable(Generator *gen, Variable variable)
{
    g_array_append_val(gen->variables, variable);
}

static void emit_initial_value(Generator *gen, Variable variable)
{
    if (type_is_number(variable.type)) {
        emit_constant(gen, variable.type);
    } else {
        emit_constant(gen, TYPE_INT32);
        emit_make(gen, variable.type);
    }
    emit_variable(gen, "st", "", variable);
}

static void add_locals(Generator *gen)
{
    for (uint32_t count = 3 + pick(gen, 7); count > 0; count--) {
        Type type = pick_type(gen);
        Variable local = local_new(gen, type, type_name(type));
        emit_initial_value(gen, local);
        add_variable(gen, local);
        if (chance(gen, 20)) {
            g_autofree char *declared = g_strdup_printf("%s&", type_name(type));
            Variable byref = local_new(gen, type, declared);
            byref.is_byref = true;
            if (type_is_number(type) && chance(gen, 25))
                emit(gen, "call int32 Check::VaryingSize() localloc");
            else
                emit_variable(gen, "ld", "a", local);
            emit_variable(gen, "st", "", byref);
            add_variable(gen, byref);
        }
    }
}

static void observe_variables(Generator *gen, guint first)
{
    for (guint i = first; i < gen->variables->len; i++) {
        Variable variable = g_array_index(gen->variables, Variable, i);
        /* One that is not looked at may be optimised in other ways. */
        if (variable.storage != STORAGE_STATIC && chance(gen, 25))
            continue;
        emit_variable(gen, "ld", "", variable);
        if (variable.is_byref)
            emit(gen, "ldobj %s", type_name(variable.type));
        emit_observe(gen, variable.type);
    }
}

/* One tail call changes how a whole program is compiled, so three runs of seeds in four have none.
 */
static bool try_tail_call(Generator *gen, const Function *function)
{
    if (gen->seed / SEEDS_IN_RUN % 4 != 3 || gen->function_count == 0)
        return false;
    const Function *callee = &gen->functions[gen->function_count - 1];
    bool fits = callee->result == function->result;
    for (uint32_t i = 0; i < callee->param_count; i++)
        fits &= !callee->params[i].is_byref;
    if (fits)
        emit_call(gen, "tail. call", gen->function_count - 1, 0);
    return fits;
}

static void emit_body(Generator *gen, const Function *function, bool is_outermost)
{
    add_locals(gen);
    gen->scope.return_label = label_new(gen);
    emit(gen, "call bool Check::HasFuel() brfalse L%u", gen->scope.return_label);
    for (uint32_t count = 1 + pick(gen, is_outermost ? 6 : 3); count > 0; count--) {
        bool is_guarded = is_outermost || chance(gen, 25);
        (is_guarded ? emit_guarded_statements : emit_statements)(gen, 1 + pick(gen, 3));
    }
    emit_label(gen, gen->scope.return_label);
    if (is_outermost)
        emit_numbered(gen, emit_pattern, 1);
    observe_variables(gen, STATIC_COUNT);
    if (!try_tail_call(gen, function))
        emit_value(gen, function->result, 0);
    emit(gen, "ret }");
}

static void emit_function(Generator *gen, bool is_outermost)
{
    Function *function = &gen->functions[gen->function_count];
    function->result =
        gen->function_count > 0 && chance(gen, 30) ? function[-1].result : pick_type(gen);
    function->param_count = is_outermost ? 0 : pick(gen, chance(gen, 20) ? MAX_PARAMS + 1 : 4);
    for (uint32_t i = 0; i < function->param_count; i++) {
        Variable *param = &function->params[i];
        *param = (Variable){.storage = STORAGE_ARGUMENT, .number = gen->variable_count++};
        param->type = pick_type(gen);
        param->is_byref = chance(gen, 25);
        add_variable(gen, *param);
    }
    emit_signature(gen, ".method static", "", gen->function_count);
    emit(gen, "%s{ .maxstack 200", chance(gen, 40) ? "noinlining " : "");
    gsize locals_at = gen->code->len;
    g_string_truncate(gen->locals, 0);
    emit_body(gen, function, is_outermost);
    g_autofree char *locals = g_strdup_printf("    .locals init (%s)\n", gen->locals->str);
    g_string_insert(gen->code, (gssize)locals_at, locals);
    g_array_set_size(gen->variables, STATIC_COUNT);
    gen->function_count++;
}

static void emit_case(GString *code, uint32_t seed, GHashTable *dropped)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) locals = g_string_new("");
    g_autoptr(GString) helpers = g_string_new("");
    g_autoptr(GArray) variables = g_array_new(false, false, sizeof(Variable));
    Generator gen = {.random = random,
                     .seed = seed,
                     .code = code,
                     .locals = locals,
                     .helpers = helpers,
                     .variables = variables,
                     .dropped = dropped};
    g_string_append_printf(code, ".class Case%u extends [System.Runtime]System.Object {\n", seed);
    for (uint32_t i = 0; i < STATIC_COUNT; i++) {
        Variable field = {pick_type(&gen), STORAGE_STATIC, .number = gen.variable_count++};
        emit(&gen, ".field static %s v%u", type_name(field.type), field.number);
        add_variable(&gen, field);
    }
    for (uint32_t left = 1 + pick(&gen, MAX_FUNCTIONS); left > 0; left--)
        emit_function(&gen, left == 1);

    const char *run = ".method public static void Run() noinlining {";
    bool has_constructor = chance(&gen, 50);
    emit(&gen, "%s",
         has_constructor ? ".method static specialname rtspecialname void .cctor() {" : run);
    for (uint32_t i = 0; i < STATIC_COUNT; i++)
        emit_initial_value(&gen, g_array_index(variables, Variable, i));
    if (has_constructor)
        emit(&gen, "ret } %s", run);
    emit(&gen, ".try {");
    emit_call(&gen, "call", gen.function_count - 1, 0);
    emit_observe(&gen, gen.functions[gen.function_count - 1].result);
    emit(&gen, "leave done } catch [System.Runtime]System.Object {");
    emit(&gen, "call void Check::Caught(object) leave done } done:");
    observe_variables(&gen, 0);
    emit(&gen, "ldc.i4 %u call void Check::Report(int32) ret }", seed);
    g_string_append_printf(code, "%s}\n", helpers->str);
}

static uint32_t parse_number(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: generate FIRST COUNT [STATEMENT...]\n", stderr);
        return 2;
    }
    uint32_t first = parse_number(argv[1]);
    uint32_t end = first + parse_number(argv[2]);
    g_autoptr(GHashTable) dropped = g_hash_table_new(NULL, NULL);
    for (int i = 3; i < argc; i++)
        g_hash_table_add(dropped, GUINT_TO_POINTER(parse_number(argv[i])));

    g_autoptr(GString) code = g_string_new("");
    emit_type_helpers(&(Generator){.code = code});
    for (uint32_t seed = first; seed < end; seed++)
        emit_case(code, seed, dropped);
    g_string_append(code, ".method static void Main() {\n    .entrypoint\n");
    for (uint32_t seed = first; seed < end; seed++)
        g_string_append_printf(code, "    call void Case%u::Run()\n", seed);
    g_string_append(code, "    ret\n}\n");
    return fputs(code->str, stdout) == EOF;
}
