#include "driver/csharp.h"

#include "driver/cache.h"

#include <string.h>

static const char SYMBOLS[] =
    "-define:KILN;TRACE;RELEASE;NET;NET10_0;NETCOREAPP;NET5_0_OR_GREATER;NET6_0_OR_GREATER;"
    "NET7_0_OR_GREATER;NET8_0_OR_GREATER;NET9_0_OR_GREATER;NET10_0_OR_GREATER;"
    "NETCOREAPP1_0_OR_GREATER;NETCOREAPP1_1_OR_GREATER;NETCOREAPP2_0_OR_GREATER;"
    "NETCOREAPP2_1_OR_GREATER;NETCOREAPP2_2_OR_GREATER;NETCOREAPP3_0_OR_GREATER;"
    "NETCOREAPP3_1_OR_GREATER";
static const char *const GENERATORS[] = {
    "Microsoft.Interop.LibraryImportGenerator",
    "Microsoft.Interop.SourceGeneration",
    "System.Text.Json.SourceGeneration",
    "System.Text.RegularExpressions.Generator",
};
static const char NO_ENTRY_POINT[] = "error CS5001:";

typedef struct Assembly {
    const char *name;
    Words sources, references;
    Words flags; /* with no path of the scratch folder, since they go into the cache's key */
    bool may_be_library;
} Assembly;

/* ---- Messages ---- */

static const SourceFile *load_source(Invocation *invocation, const char *path)
{
    g_autofree char *here = g_get_current_dir();
    if (g_str_has_prefix(path, here) && path[strlen(here)] == '/')
        path += strlen(here) + 1;
    return invocation_read_text(invocation, path);
}

static const char *fetch(Invocation *invocation, const GMatchInfo *match, const char *group)
{
    const char *text = invocation_keep(invocation, g_match_info_fetch_named(match, group));
    return text ? text : "";
}

static bool report_message(Invocation *invocation, const GMatchInfo *match)
{
    SourceLoc loc = {
        .line = (uint32_t)g_ascii_strtoull(fetch(invocation, match, "line"), NULL, 10),
        .column = (uint32_t)g_ascii_strtoull(fetch(invocation, match, "column"), NULL, 10),
    };
    const char *path = fetch(invocation, match, "path");
    if (loc.line || g_file_test(path, G_FILE_TEST_IS_REGULAR))
        loc.file = load_source(invocation, path);
    const char *text = fetch(invocation, match, "text");
    const char *code = fetch(invocation, match, "code");
    bool is_error = strcmp(fetch(invocation, match, "kind"), "error") == 0;
    if (is_error)
        diag_error(invocation->diags, loc, "%s [%s]", text, code);
    else
        diag_warning(invocation->diags, loc, "%s [%s]", text, code);
    return is_error;
}

bool csharp_report(Invocation *invocation, const char *output, bool succeeded)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^ *(?:(?<path>.*?)(?:\\((?<line>\\d+)(?:,(?<column>\\d+))?[\\d,]*\\))? ?: )?"
                    "(?<kind>error|warning) (?<code>[A-Z]+\\d+): (?<text>.*?)(?: \\[/.*proj\\])?$",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    bool explained = false;
    for (g_regex_match(pattern, output, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        explained |= report_message(invocation, match);
    if (!succeeded && !explained)
        invocation_tool_error(invocation, "compiling C#", output);
    return succeeded;
}

/* ---- The compiler's command ---- */

/* csc splits a file name at commas and semicolons, unless it is in quotes. */
static void add_file(Invocation *invocation, Words *args, const char *flag, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    WORDS_ADD(invocation, args, arena_printf(invocation->arena, "%s\"%s\"", flag, absolute));
}

static void add_framework(Invocation *invocation, const DotnetSdk *sdk, Words *flags)
{
    WORDS_ADD(invocation, flags, "-nostdlib", "-unsafe", "-deterministic", "-fullpaths",
              "-nullable:annotations", "-nowarn:CS1701,CS1702", "-preferreduilang:en-US",
              "-utf8output", "-features:FileBasedProgram", "-skipanalyzers", SYMBOLS);
    const char *pack = sdk->reference_pack;
    Words libraries = invocation_list(
        invocation, arena_printf(invocation->arena, "%s/ref/net10.0", pack), ".dll");
    VEC_FOR_EACH(library, libraries)
        add_file(invocation, flags, "-reference:", library);
    for (size_t i = 0; i < G_N_ELEMENTS(GENERATORS); i++)
        add_file(
            invocation, flags, "-analyzer:",
            arena_printf(invocation->arena, "%s/analyzers/dotnet/cs/%s.dll", pack, GENERATORS[i]));
}

/* Reports only that the compiler cannot start, and then the messages are NULL. */
static bool run_compiler(Invocation *invocation, const DotnetSdk *sdk, const Assembly *assembly,
                         const char *path, const char **messages)
{
    Words args = {0};
    WORDS_ADD(invocation, &args,
              arena_printf(invocation->arena, "%s/Roslyn/bincore/csc.dll", sdk->folder), "-shared",
              "-nologo", "-noconfig", "-optimize");
    words_add(invocation, &args, assembly->flags.items, assembly->flags.count);
    add_file(invocation, &args, "-out:", path);
    VEC_FOR_EACH(reference, assembly->references)
        add_file(invocation, &args, "-reference:", reference);
    VEC_FOR_EACH(source, assembly->sources)
        add_file(invocation, &args, "", source);
    bool succeeded = false;
    *messages = invocation_run_tool(invocation, sdk->host, args, &succeeded);
    if (*messages && assembly->may_be_library && strstr(*messages, NO_ENTRY_POINT)) {
        WORDS_ADD(invocation, &args, "-target:library");
        *messages = invocation_run_tool(invocation, sdk->host, args, &succeeded);
    }
    return *messages && succeeded;
}

/* ---- The cache ---- */

/* NULL if a file cannot be read. */
static const char *cache_key(Invocation *invocation, const DotnetSdk *sdk, const Assembly *assembly)
{
    g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
    cache_key_add(key, sdk->folder);
    cache_key_add(key, assembly->name);
    cache_key_add(key, assembly->may_be_library ? "any" : "exe");
    VEC_FOR_EACH(flag, assembly->flags)
        cache_key_add(key, flag);
    bool readable = true;
    VEC_FOR_EACH(source, assembly->sources) {
        cache_key_add(key, invocation_keep(invocation, g_canonicalize_filename(source, NULL)));
        readable &= cache_key_add_file(invocation, key, source);
    }
    VEC_FOR_EACH(reference, assembly->references)
        readable &= cache_key_add_file(invocation, key, reference);
    return readable ? arena_printf(invocation->arena, "%s", g_checksum_get_string(key)) : NULL;
}

static const char *with_extension(Invocation *invocation, const char *stem, const char *extension)
{
    return arena_printf(invocation->arena, "%s.%s", stem, extension);
}

/* Repeats the warnings too, so that what the user sees does not depend on the cache. */
static bool restore(Invocation *invocation, const char *key, const char *scratch_name)
{
    g_autoptr(GBytes) log = cache_load(invocation, with_extension(invocation, key, "log"));
    g_autoptr(GBytes) code = cache_load(invocation, with_extension(invocation, key, "dll"));
    return log && code && invocation_scratch_bytes(invocation, scratch_name, code) &&
           csharp_report(invocation, g_bytes_get_data(log, NULL), true);
}

static bool save(Invocation *invocation, const char *key, const char *path, const char *messages)
{
    g_autoptr(GBytes) log = g_bytes_new_static(messages, strlen(messages) + 1);
    g_autoptr(GBytes) code = invocation_read(invocation, path);
    if (!code)
        return false;
    cache_store(invocation, with_extension(invocation, key, "log"), log);
    cache_store(invocation, with_extension(invocation, key, "dll"), code);
    return true;
}

/* Each assembly has a folder to itself, since the front end looks beside one for others. */
static const char *build_assembly(Invocation *invocation, const DotnetSdk *sdk, const char *folder,
                                  Assembly *assembly)
{
    add_framework(invocation, sdk, &assembly->flags);
    const char *name = arena_printf(invocation->arena, "%s/%s.dll", folder, assembly->name);
    const char *path = invocation_scratch_path(invocation, name);
    const char *key = path ? cache_key(invocation, sdk, assembly) : NULL;
    if (!key)
        return NULL;
    if (restore(invocation, key, name))
        return path;
    const char *messages = NULL;
    bool succeeded = run_compiler(invocation, sdk, assembly, path, &messages);
    if (!messages || !csharp_report(invocation, messages, succeeded))
        return NULL;
    /* A source that was edited meanwhile may not be what the compiler read. */
    bool unchanged = g_strcmp0(key, cache_key(invocation, sdk, assembly)) == 0;
    return !unchanged || save(invocation, key, path, messages) ? path : NULL;
}

const char *csharp_kiln_reference(Invocation *invocation, const DotnetSdk *sdk)
{
    Assembly assembly = {.name = "Kiln"};
    assembly.sources = invocation_list(
        invocation, arena_printf(invocation->arena, "%s/stdlib/kiln", invocation->home), ".cs");
    WORDS_ADD(invocation, &assembly.flags, "-target:library", "-refonly", "-warn:0");
    return build_assembly(invocation, sdk, "reference", &assembly);
}

const char *csharp_compile_generated(Invocation *invocation, const DotnetSdk *sdk, const char *name,
                                     const char *source, const char **messages)
{
    *messages = NULL;
    const char *kiln = csharp_kiln_reference(invocation, sdk);
    const char *path = invocation_scratch_path(
        invocation, arena_printf(invocation->arena, "generated/%s.dll", name));
    if (!kiln || !path)
        return NULL;
    Assembly assembly = {.name = name};
    WORDS_ADD(invocation, &assembly.sources, source);
    WORDS_ADD(invocation, &assembly.references, kiln);
    WORDS_ADD(invocation, &assembly.flags, "-target:library");
    add_framework(invocation, sdk, &assembly.flags);
    return run_compiler(invocation, sdk, &assembly, path, messages) ? path : NULL;
}

/* Messages need lines even without -g. Paths are relative, so that a build does not depend on its
 * folder. */
static void add_debug_flags(Invocation *invocation, Words *flags)
{
    g_autoptr(GString) here = g_string_new(invocation_keep(invocation, g_get_current_dir()));
    g_string_replace(here, ",", ",,", 0);
    g_string_replace(here, "=", "==", 0);
    WORDS_ADD(invocation, flags, "-debug:embedded",
              arena_printf(invocation->arena, "-pathmap:\"%s\"=.", here->str));
    if (invocation->options->debug_info && invocation->options->passes.opt_level == 0)
        WORDS_ADD(invocation, flags, "-optimize-");
}

/* csc would put U+FFFD for each such byte of a string, in silence. */
static void check_encoding(Invocation *invocation, const char *path)
{
    g_autofree char *text = NULL;
    gsize size_bytes = 0;
    const char *end = NULL;
    if (!g_file_get_contents(path, &text, &size_bytes, NULL) ||
        g_utf8_validate_len(text, size_bytes, &end) || g_str_has_prefix(text, "\xFF\xFE") ||
        g_str_has_prefix(text, "\xFE\xFF"))
        return;
    SourceLoc loc = {.file = load_source(invocation, path), .line = 1, .column = 1};
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        loc.line += *at == '\n';
        loc.column = *at == '\n' ? 1 : loc.column + 1;
    }
    diag_warning(
        invocation->diags, loc,
        "this text is not UTF-8; save the file as UTF-8, or as UTF-16 with a byte order mark");
}

/* csc drops quotation marks from a path, and would then read another file. */
static bool check_paths(Invocation *invocation, Words paths)
{
    VEC_FOR_EACH(path, paths) {
        g_autofree char *absolute = g_canonicalize_filename(path, NULL);
        if (strchr(absolute, '"'))
            return invocation_file_error(
                invocation, absolute, "the C# compiler cannot take a path with a quotation mark");
    }
    return true;
}

/* The program must not take the name of an assembly that it may refer to. */
static const char *program_name(Invocation *invocation, const DotnetSdk *sdk, const char *source)
{
    const char *stem = invocation_stem(invocation, source);
    g_autofree char *namesake = g_strdup_printf("%s/ref/net10.0/%s.dll", sdk->reference_pack, stem);
    return g_ascii_strcasecmp(stem, "Kiln") == 0 || g_file_test(namesake, G_FILE_TEST_EXISTS)
               ? arena_printf(invocation->arena, "%sProgram", stem)
               : stem;
}

const char *csharp_compile(Invocation *invocation, Words sources, Words references, bool needs_main)
{
    DotnetSdk sdk;
    const char *kiln =
        dotnet_find_sdk(invocation, &sdk) ? csharp_kiln_reference(invocation, &sdk) : NULL;
    if (!kiln || !check_paths(invocation, sources) || !check_paths(invocation, references))
        return NULL;
    Assembly assembly = {
        .name = program_name(invocation, &sdk, sources.items[0]),
        .may_be_library = !needs_main,
    };
    VEC_FOR_EACH(source, sources)
        check_encoding(invocation, source);
    words_add(invocation, &assembly.sources, sources.items, sources.count);
    WORDS_ADD(invocation, &assembly.sources,
              arena_printf(invocation->arena, "%s/usings.cs", invocation->home));
    WORDS_ADD(invocation, &assembly.references, kiln);
    words_add(invocation, &assembly.references, references.items, references.count);
    VEC_FOR_EACH(symbol, invocation->options->defines)
        WORDS_ADD(invocation, &assembly.flags,
                  arena_printf(invocation->arena, "-define:%s", symbol));
    if (invocation->options->target.bare_metal)
        WORDS_ADD(invocation, &assembly.flags, "-nowarn:" CSHARP_MAPPED_FIELD_WARNINGS);
    add_debug_flags(invocation, &assembly.flags);
    return build_assembly(invocation, &sdk, "csharp", &assembly);
}
