#include "frontend/header/c_header.h"

#include "frontend/header/c_types.h"

#include <string.h>

/* Octal escapes are the only ones that end by themselves. */
static void append_literal(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (g_ascii_isalnum(*text) || strchr("_.:<>, ", *text))
            g_string_append_c(out, *text);
        else
            g_string_append_printf(out, "\\%03o", (unsigned char)*text);
    }
    g_string_append_c(out, '"');
}

/* The result's spelling and then the parameters', ending with NULL. NULL if one has none. */
static const char **spell_signature(Arena *arena, CTypes *types, const Signature *signature)
{
    const char **spellings = ARENA_ARRAY(arena, const char *, signature->params.count + 2);
    for (uint32_t i = 0; i <= signature->params.count; i++) {
        spellings[i] = c_types_spell(types, i ? signature->params.items[i - 1] : signature->result);
        if (!spellings[i])
            return NULL;
    }
    return spellings;
}

static void declare(Arena *arena, CTypes *types, GString *out, Method *method, const char *symbol)
{
    const char **spellings = spell_signature(arena, types, method_signature(method));
    g_string_append(out, "\n/* ");
    append_literal(out, method_name(method));
    if (!spellings) {
        g_string_append(out, " passes a struct that has no equal in C: pass a pointer to it. */\n");
        return;
    }
    bool is_c_name = strcmp(symbol, c_identifier(arena, symbol)) == 0;
    g_autofree char *params = g_strjoinv(", ", (char **)spellings + 1);
    g_string_append_printf(out, " */\n%s %s(%s)", spellings[0],
                           is_c_name ? symbol
                                     : c_identifier(arena, arena_printf(arena, "kiln_%s", symbol)),
                           *params ? params : "void");
    if (!is_c_name) {
        g_string_append(out, " __asm__(");
        append_literal(out, symbol);
        g_string_append_c(out, ')');
    }
    g_string_append(out, ";\n");
}

static void declare_exports(Compiler *compiler, CTypes *types, GString *out, TypeDef *type)
{
    VEC_FOR_EACH(def, type->methods) {
        if (!def->attributes.count || def->generics.count)
            continue;
        Method *method = method_of_def(type_of_def(compiler->types, type), def);
        const IrFunc *entry = method_symbols(method)->native_entry;
        if (entry && entry->symbol.exported)
            declare(compiler->arena, types, out, method, entry->symbol.name);
    }
}

char *c_header_declarations(Compiler *compiler)
{
    GString *out = g_string_new(NULL);
    CTypes *types = c_types_create(compiler, out);
    VEC_FOR_EACH(module, compiler->types->inputs) {
        VEC_FOR_EACH(type, module->types)
            declare_exports(compiler, types, out, type);
    }
    c_types_destroy(types);
    return g_string_free(out, FALSE);
}
