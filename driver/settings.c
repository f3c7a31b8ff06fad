#include "driver/settings.h"

#include <jansson.h>
#include <string.h>

/* Those that would change what a program does. The rest of the runtime's only tune .NET's own
 * collector and JIT. */
static const struct {
    const char *pattern, *reason;
} IGNORED[] = {
    {"System.Globalization.Invariant=false", "globalization is always invariant"},
    {"System.GC.HeapHardLimit*", "set KILN_HEAP_LIMIT when the program runs"},
    {"System.Resources.UseSystemResourceKeys=true", "exceptions keep their messages"},
    {"System.Diagnostics.Tracing.EventSource.IsSupported=true", "no EventSource is ever enabled"},
    {"STARTUP_HOOKS=*", "no assembly is loaded at run time"},
};

/* As .NET's host does, this gives a value that is no string as JSON spells it. */
static const char *spell_setting(Invocation *invocation, const char *name, const json_t *value)
{
    const char *text =
        json_is_string(value)
            ? json_string_value(value)
            : invocation_keep(invocation, json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT |
                                                                JSON_REAL_PRECISION(15)));
    return arena_printf(invocation->arena, "%s=%s", name, text);
}

static void warn_if_ignored(Invocation *invocation, const SourceFile *file, const char *setting)
{
    for (size_t i = 0; i < G_N_ELEMENTS(IGNORED); i++) {
        if (g_pattern_match_simple(IGNORED[i].pattern, setting))
            diag_warning(invocation->diags, (SourceLoc){.file = file}, "%s has no effect: %s",
                         setting, IGNORED[i].reason);
    }
}

bool settings_read(Invocation *invocation, const char *assembly, Words *settings)
{
    const char *path = arena_printf(invocation->arena, "%.*s.runtimeconfig.json",
                                    (int)(strrchr(assembly, '.') - assembly), assembly);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    WORDS_ADD(invocation, &invocation->files_read, path);
    const SourceFile *file = invocation_read_text(invocation, path);
    if (!file->text)
        return invocation_file_error(invocation, path, "cannot read this file as text");
    json_error_t error;
    json_auto_t *root = json_loads(file->text, 0, &error);
    if (!root)
        return diag_error(invocation->diags,
                          (SourceLoc){.file = file,
                                      .line = (uint32_t)error.line,
                                      .column = (uint32_t)MAX(error.column, 1)},
                          "this is not valid JSON: %s", error.text);
    json_t *properties =
        json_object_get(json_object_get(root, "runtimeOptions"), "configProperties");
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *setting =
            spell_setting(invocation, json_object_iter_key(at), json_object_iter_value(at));
        warn_if_ignored(invocation, file, setting);
        WORDS_ADD(invocation, settings, setting);
    }
    return true;
}
