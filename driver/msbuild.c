#include "driver/msbuild.h"

#include "driver/csharp.h"

#include <string.h>

bool msbuild_is_needed(const char *source)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(source, &text, NULL, NULL) &&
           g_regex_match_simple("^(\uFEFF)?[ \t]*#:", text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* MSBuild gives meaning to most punctuation, and undoes this escape. */
static const char *property(Session *session, const char *name, const char *value)
{
    g_autofree char *escaped = g_uri_escape_string(value, "/", TRUE);
    return arena_printf(session->arena, "-p:%s=%s", name, escaped);
}

static bool add_files_read(Session *session, const char *list_path)
{
    g_autoptr(GBytes) list = session_read(session, list_path);
    if (!list)
        return false;
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(list, NULL), "\n", 0);
    for (char **line = lines; *line; line++) {
        if (g_file_test(*line, G_FILE_TEST_IS_REGULAR))
            WORDS_ADD(session, &session->files_read, session_keep(session, g_strdup(*line)));
    }
    return true;
}

static const char *read_assembly_path(Session *session, const char *project, const char *result)
{
    g_autofree char *path = NULL;
    if (g_file_get_contents(result, &path, NULL, NULL) && *g_strchomp(path))
        return session_keep(session, g_steal_pointer(&path));
    session_file_error(
        session, project,
        "the project gives no assembly; with several frameworks, one must be net10.0");
    return NULL;
}

const char *msbuild_compile(Session *session, const char *project)
{
    DotnetSdk sdk;
    const char *kiln = dotnet_find_sdk(session, &sdk) ? csharp_kiln_reference(session, &sdk) : NULL;
    const char *result = kiln ? session_scratch_text(session, "msbuild/assembly", "") : NULL;
    const char *sources = result ? session_scratch_text(session, "msbuild/sources", "") : NULL;
    if (!sources)
        return NULL;
    const char *targets = arena_printf(session->arena, "%s/kiln.targets", session->home);
    Words args = {0};
    WORDS_ADD(session, &args, "build", session_plain_path(session, project), "--configuration",
              "Release", "--nologo", "--verbosity", "quiet", "--tl:off", "-nodeReuse:false",
              "-p:UseAppHost=false", "-p:PublishAot=false", "-p:CopyLocalLockFileAssemblies=true",
              property(session, "CustomAfterMicrosoftCommonTargets", targets),
              property(session, "KilnReference", kiln),
              property(session, "KilnAssemblyFile", result),
              property(session, "KilnSourcesFile", sources));
    if (session->options->target.bare_metal)
        WORDS_ADD(session, &args, property(session, "KilnNoWarn", CSHARP_MAPPED_FIELD_WARNINGS));
    bool succeeded = false;
    const char *output = session_run_tool(session, sdk.host, args, &succeeded);
    if (!output || !csharp_report(session, output, succeeded) || !add_files_read(session, sources))
        return NULL;
    return read_assembly_path(session, project, result);
}
