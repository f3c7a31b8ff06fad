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

GBytes *exports_header(Frontend *frontend)
{
    g_autofree char *declarations = frontend_c_declarations(frontend);
    char *header = g_strconcat(EXPORTS_HEADER_MARK "#pragma once\n\n#include <stdint.h>\n\n",
                               "#ifdef __cplusplus\nextern \"C\" {\n#endif\n", declarations,
                               "\n#ifdef __cplusplus\n}\n#endif\n", NULL);
    return g_bytes_new_take(header, strlen(header));
}
