#include "driver/exports.h"

#include <string.h>

static bool is_export(const IrFunc *func)
{
    return func->unmanaged && func->symbol.exported;
}

bool exports_exist(const IrProgram *program)
{
    VEC_FOR_EACH(func, program->funcs) {
        if (is_export(func))
            return true;
    }
    return false;
}

static bool is_c_name(const char *name)
{
    return g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*\\z", name, G_REGEX_RAW, 0);
}

char *exports_version_script(const IrProgram *program)
{
    GString *script = g_string_new("{\n");
    VEC_FOR_EACH(func, program->funcs) {
        if (!is_export(func))
            continue;
        /* A script has no escapes, but ? matches any one byte. */
        g_autofree char *pattern = g_strdup(func->symbol.name);
        g_strcanon(pattern, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_", '?');
        g_string_append_printf(script, "  global: %s;\n", pattern);
    }
    return g_string_free(g_string_append(script, "  local: *;\n};\n"), FALSE);
}

/* NULL for what C has no word for. */
static const char *c_type(IrType type)
{
    static const char *const NAMES[IR_V256 + 1] = {
        [IR_VOID] = "void",   [IR_I8] = "int8_t", [IR_I16] = "int16_t", [IR_I32] = "int32_t",
        [IR_I64] = "int64_t", [IR_F32] = "float", [IR_F64] = "double",  [IR_PTR] = "void *",
    };
    return NAMES[type];
}

static bool has_plain_signature(const IrSignature *signature)
{
    bool plain = signature->second_result == IR_VOID && c_type(signature->result);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        plain &= !param->by_value_bytes && !param->is_result && c_type(param->type);
    }
    return plain;
}

/* Octal escapes are the only ones that end by themselves. */
static void append_literal(GString *header, const char *text)
{
    g_string_append_c(header, '"');
    for (; *text; text++) {
        if (g_ascii_isalnum(*text) || strchr("_.:<>, ", *text))
            g_string_append_c(header, *text);
        else
            g_string_append_printf(header, "\\%03o", (unsigned char)*text);
    }
    g_string_append_c(header, '"');
}

static void append_declaration(GString *header, const IrFunc *func)
{
    const IrSignature *signature = func->signature;
    const char *name = func->symbol.name;
    g_string_append(header, "\n/* ");
    append_literal(header, func->display_name ? func->display_name : name);
    if (!has_plain_signature(signature)) {
        g_string_append(header, " passes a struct by value: declare it by hand. */\n");
        return;
    }
    g_autofree char *c_name = g_strconcat(is_c_name(name) ? "" : "kiln_", name, NULL);
    g_strcanon(c_name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_string_append_printf(header, " */\n%s %s(", c_type(signature->result), c_name);
    for (uint32_t i = 0; i < signature->param_count; i++)
        g_string_append_printf(header, "%s%s", i ? ", " : "", c_type(signature->params[i].type));
    g_string_append(header, signature->param_count ? ")" : "void)");
    if (!is_c_name(name)) {
        g_string_append(header, " __asm__(");
        append_literal(header, name);
        g_string_append_c(header, ')');
    }
    g_string_append(header, ";\n");
}

GBytes *exports_header(const IrProgram *program)
{
    GString *header =
        g_string_new(EXPORTS_HEADER_MARK "#pragma once\n\n#include <stdint.h>\n\n"
                                         "#ifdef __cplusplus\nextern \"C\" {\n#endif\n");
    VEC_FOR_EACH(func, program->funcs) {
        if (is_export(func))
            append_declaration(header, func);
    }
    return g_string_free_to_bytes(g_string_append(header, "\n#ifdef __cplusplus\n}\n#endif\n"));
}
