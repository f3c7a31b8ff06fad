#include "driver/msbuild.h"

#include "driver/csharp.h"

#include <string.h>

/* Only comments and other directives may come before them. */
bool msbuild_is_needed(Invocation *invocation, const char *source)
{
    const char *text = invocation_read_text(invocation, source)->text;
    return text && g_regex_match_simple("\\A(?:\\s++|//.*+|/\\*(?s:.*?)\\*/|#(?!:).*+)*+#:", text,
                                        G_REGEX_RAW, 0);
}

/* MSBuild gives meaning to most punctuation, and undoes this escape. */
static const char *property(Invocation *invocation, const char *name, const char *value)
{
    g_autofree char *escaped = g_uri_escape_string(value, "/", TRUE);
    return arena_printf(invocation->arena, "-p:%s=%s", name, escaped);
}

static bool add_files_read(Invocation *invocation, const char *list_path)
{
    g_autoptr(GBytes) list = invocation_read(invocation, list_path);
    if (!list)
        return false;
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(list, NULL), "\n", 0);
    for (char **line = lines; *line; line++) {
        if (g_file_test(*line, G_FILE_TEST_IS_REGULAR))
            WORDS_ADD(invocation, &invocation->files_read,
                      invocation_keep(invocation, g_strdup(*line)));
    }
    return true;
}

static const char *read_assembly_path(Invocation *invocation, const char *project,
                                      const char *result)
{
    g_autofree char *path = NULL;
    if (g_file_get_contents(result, &path, NULL, NULL) && *g_strchomp(path))
        return invocation_keep(invocation, g_steal_pointer(&path));
    invocation_file_error(
        invocation, project,
        "the project gives no assembly; with several frameworks, one must be net10.0");
    return NULL;
}

const char *msbuild_compile(Invocation *invocation, const char *project)
{
    DotnetSdk sdk;
    const char *kiln =
        dotnet_find_sdk(invocation, &sdk) ? csharp_kiln_reference(invocation, &sdk) : NULL;
    const char *result = kiln ? invocation_scratch_text(invocation, "msbuild/assembly", "") : NULL;
    const char *sources =
        result ? invocation_scratch_text(invocation, "msbuild/sources", "") : NULL;
    if (!sources)
        return NULL;
    const char *targets = arena_printf(invocation->arena, "%s/kiln.targets", invocation->home);
    Words args = {0};
    WORDS_ADD(invocation, &args, "build", invocation_plain_path(invocation, project),
              "--configuration", "Release", "--nologo", "--verbosity", "quiet", "--tl:off",
              "-p:UseAppHost=false", "-p:PublishAot=false", "-p:CopyLocalLockFileAssemblies=true",
              property(invocation, "CustomAfterMicrosoftCommonTargets", targets),
              property(invocation, "KilnReference", kiln),
              property(invocation, "KilnAssemblyFile", result),
              property(invocation, "KilnSourcesFile", sources));
    /* With an option of MSBuild's own, the SDK would take a C# file for a project. */
    if (g_regex_match_simple("proj$", project, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        WORDS_ADD(invocation, &args, "-nodeReuse:false");
    g_autoptr(GString) symbols = g_string_new("KILN");
    VEC_FOR_EACH(symbol, invocation->options->defines)
        g_string_append_printf(symbols, ";%s", symbol);
    WORDS_ADD(invocation, &args, property(invocation, "KilnSymbols", symbols->str));
    if (invocation->options->target.bare_metal)
        WORDS_ADD(invocation, &args,
                  property(invocation, "KilnNoWarn", CSHARP_MAPPED_FIELD_WARNINGS));
    bool succeeded = false;
    const char *output = invocation_run_tool(invocation, sdk.host, args, &succeeded);
    if (!output || !csharp_report(invocation, output, succeeded) ||
        !add_files_read(invocation, sources))
        return NULL;
    return read_assembly_path(invocation, project, result);
}
