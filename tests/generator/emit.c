/* Random choices, lines of IL, and variables. */
#include "tests/generator/generator.h"

uint32_t pick(Generator *gen, uint32_t count)
{
    return g_rand_int(gen->random) % count;
}

bool chance(Generator *gen, uint32_t percent)
{
    return pick(gen, 100) < percent;
}

void emit(Generator *gen, const char *format, ...)
{
    g_string_append_printf(gen->code, "%*s", 4 + (2 * (int)gen->scope.depth), "");
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(gen->code, format, args);
    va_end(args);
    g_string_append_c(gen->code, '\n');
}

uint32_t label_new(Generator *gen)
{
    return ++gen->label_count;
}

/* The nop keeps a jump from landing on the first instruction of a try block, or past a handler. */
void emit_label(Generator *gen, uint32_t label)
{
    emit(gen, "L%u: nop", label);
}

Variable local_new(Generator *gen, Type type, const char *declared)
{
    Variable local = {.type = type, .storage = STORAGE_LOCAL, .number = gen->variable_count++};
    g_string_append_printf(gen->locals, "%s%s v%u", gen->locals->len > 0 ? ",\n      " : "",
                           declared, local.number);
    return local;
}

void emit_variable(Generator *gen, const char *action, const char *suffix, Variable variable)
{
    if (variable.storage == STORAGE_STATIC) {
        emit(gen, "%ssfld%s %s Case%u::v%u", action, suffix, type_name(variable.type), gen->seed,
             variable.number);
    } else {
        emit(gen, "%s%s%s v%u", action, variable.storage == STORAGE_LOCAL ? "loc" : "arg", suffix,
             variable.number);
    }
}

bool pick_variable(Generator *gen, Type type, Variable *variable)
{
    uint32_t seen = 0;
    for (guint i = 0; i < gen->variables->len; i++) {
        Variable candidate = g_array_index(gen->variables, Variable, i);
        if (candidate.type == type && pick(gen, ++seen) == 0)
            *variable = candidate;
    }
    return seen > 0;
}

void emit_signature(Generator *gen, const char *before, const char *owner, uint32_t index)
{
    const Function *function = &gen->functions[index];
    g_autoptr(GString) params = g_string_new("");
    for (uint32_t i = 0; i < function->param_count; i++) {
        const Variable *param = &function->params[i];
        g_string_append_printf(params, "%s%s%s v%u", i > 0 ? ", " : "", type_name(param->type),
                               param->is_byref ? "&" : "", param->number);
    }
    emit(gen, "%s %s %sF%u(%s)", before, type_name(function->result), owner, index, params->str);
}

/* A statement that is left out still makes its choices, so the rest of the case stays the same. */
void emit_numbered(Generator *gen, void (*emit_one)(Generator *), uint32_t count)
{
    for (; count > 0; count--) {
        uint32_t number = ++gen->statement_count;
        gsize start = gen->code->len;
        gsize helpers_start = gen->helpers->len;
        emit(gen, "// statement %u", number);
        emit_one(gen);
        if (g_hash_table_contains(gen->dropped, GUINT_TO_POINTER(number))) {
            g_string_truncate(gen->code, start);
            g_string_truncate(gen->helpers, helpers_start);
        }
    }
}

void emit_catch_all(Generator *gen)
{
    uint32_t end = label_new(gen);
    emit(gen, "leave L%u } catch [System.Runtime]System.Object {", end);
    emit(gen, "call void Check::Caught(object) leave L%u }", end);
    emit_label(gen, end);
}

uint32_t emit_loop_start(Generator *gen, Variable counter)
{
    uint32_t test = label_new(gen);
    label_new(gen);
    emit_variable(gen, "st", "", counter);
    emit_label(gen, test);
    emit_variable(gen, "ld", "", counter);
    return test;
}

void emit_loop_end(Generator *gen, Variable counter, uint32_t test)
{
    emit_variable(gen, "ld", "", counter);
    emit(gen, "ldc.i4.1 add");
    emit_variable(gen, "st", "", counter);
    emit(gen, "br L%u", test);
    emit_label(gen, test + 1);
}
