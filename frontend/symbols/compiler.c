/* The state that the front end shares while it compiles one program. */
#include "frontend/symbols/symbols.h"

#include <string.h>

Compiler *compiler_create(IrProgram *program, TypeSystem *types, const PassOptions *passes)
{
    Compiler *compiler = ARENA_NEW(types->arena, Compiler);
    *compiler = (Compiler){
        .arena = types->arena,
        .diags = program->diags,
        .program = program,
        .types = types,
        .passes = passes,
        .symbol_names = g_hash_table_new(g_str_hash, g_str_equal),
        .literals =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .imports = g_hash_table_new(g_str_hash, g_str_equal),
        .field_aliases = g_hash_table_new(NULL, NULL),
        .field_data = g_hash_table_new(NULL, NULL),
        .intrinsics = g_hash_table_new(NULL, NULL),
        .debug_types = g_hash_table_new(NULL, NULL),
        .trace_params = g_hash_table_new(NULL, NULL),
    };
    compiler->type_table = ir_data_new(program, "kiln_types", (IrLayout){0, 64, NULL, 0});
    return compiler;
}

void compiler_destroy(Compiler *compiler)
{
    g_hash_table_unref(compiler->symbol_names);
    g_hash_table_unref(compiler->literals);
    g_hash_table_unref(compiler->imports);
    g_hash_table_unref(compiler->field_aliases);
    g_hash_table_unref(compiler->field_data);
    g_hash_table_unref(compiler->intrinsics);
    g_hash_table_unref(compiler->debug_types);
    g_hash_table_unref(compiler->trace_params);
}

bool compiler_switch(const Compiler *compiler, const char *name, bool if_unset)
{
    const char *value = g_environ_getenv((char **)compiler->settings, name);
    return value && !g_ascii_strcasecmp(value, if_unset ? "false" : "true") ? !if_unset : if_unset;
}

TypeSymbols *type_symbols(Type *type)
{
    if (!type->symbols)
        type->symbols = ARENA_NEW(type->system->arena, TypeSymbols);
    return type->symbols;
}

MethodSymbols *method_symbols(Method *method)
{
    if (!method->symbols)
        method->symbols = ARENA_NEW(method->owner->system->arena, MethodSymbols);
    return method->symbols;
}

FieldSymbols *field_symbols(Field *field)
{
    if (!field->symbols)
        field->symbols = ARENA_NEW(field->owner->system->arena, FieldSymbols);
    return field->symbols;
}

const char *symbol_name(Compiler *compiler, const char *name)
{
    enum { MAX_SYMBOL_BYTES = 500 };
    /* To a linker, `@` starts a version. */
    char *stem =
        g_strdelimit(arena_printf(compiler->arena, "%.*s", MAX_SYMBOL_BYTES, name), "@#", '_');
    guint uses = GPOINTER_TO_UINT(g_hash_table_lookup(compiler->symbol_names, stem));
    g_hash_table_insert(compiler->symbol_names, stem, GUINT_TO_POINTER(uses + 1));
    return uses ? arena_printf(compiler->arena, "%s#%u", stem, uses + 1) : stem;
}
