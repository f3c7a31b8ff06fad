#include "driver/regexes.h"

#include "driver/cache.h"
#include "driver/csharp.h"

#include <string.h>

enum { FIRST_PATTERN_LINE = 2 };

static const char ASSEMBLY[] = "Kiln.Regexes";

/* Nothing but letters and digits is written as it is, so a pattern cannot become code. */
static void append_literal(GString *source, const RegexUse *use)
{
    g_string_append_c(source, '"');
    for (uint32_t i = 0; i < use->length; i++) {
        uint16_t unit = use->pattern[i];
        if (unit < 128 && g_ascii_isalnum(unit))
            g_string_append_c(source, (char)unit);
        else
            g_string_append_printf(source, "\\u%04X", unit);
    }
    g_string_append_c(source, '"');
}

/* Each pattern has a line of its own. Any timeout but -1 makes the generator emit checks, which
 * then use the timeout of the Regex at hand. */
static const char *write_source(Invocation *invocation, const RegexUse *uses, uint32_t count,
                                const bool *is_refused)
{
    GString *source = g_string_new(
        "using System.Text.RegularExpressions; "
        "[Kiln.Plug(\"Kiln.Runtime.PrecompiledRegexes, Kiln\")] partial class Patterns {");
    g_autoptr(GString) lookup = g_string_new(NULL);
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_c(source, '\n');
        if (is_refused[i])
            continue;
        g_string_append_printf(source, "const string Text%u = ", i);
        append_literal(source, &uses[i]);
        g_string_append_printf(source,
                               "; [GeneratedRegex(Text%u, (RegexOptions)%d, %d)] "
                               "private static partial Regex Pattern%u();",
                               i, uses[i].options, uses[i].has_timeout ? 1 : -1, i);
        g_string_append_printf(lookup,
                               "(options | Compiled) == (%d | Compiled) && options >= %d && "
                               "%spattern == Text%u ? Pattern%u() :\n",
                               uses[i].options, uses[i].options,
                               uses[i].has_timeout ? "" : "!hasTimeout && ", i, i);
    }
    g_string_append_printf(
        source,
        "\nconst int Compiled = (int)RegexOptions.Compiled;"
        "\npublic static object Find(string pattern, int options, bool hasTimeout) =>\n%s"
        "null;\n}\n",
        lookup->str);
    return invocation_keep(invocation, g_string_free(source, false));
}

/* Marks the patterns that the messages object to. False if there are none. */
static bool note_refusals(const char *messages, uint32_t count, bool *is_refused)
{
    g_autoptr(GRegex) place =
        g_regex_new("/patterns\\.cs\\((\\d+),\\d+\\): \\w+ SYSLIB104\\d", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    bool found = false;
    for (g_regex_match(place, messages, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *line = g_match_info_fetch(match, 1);
        uint64_t index = g_ascii_strtoull(line, NULL, 10) - FIRST_PATTERN_LINE;
        if (index < count && !is_refused[index])
            found = is_refused[index] = true;
    }
    return found;
}

/* A pattern that is invalid, or that the generator cannot compile, is left to the interpreter. */
static const char *generate(Invocation *invocation, const DotnetSdk *sdk, const RegexUse *uses,
                            uint32_t count, bool *is_refused)
{
    const char *path = NULL;
    const char *messages = NULL;
    do {
        const char *source = invocation_scratch_text(
            invocation, "regexes/patterns.cs", write_source(invocation, uses, count, is_refused));
        if (!source)
            return NULL;
        path = csharp_compile_generated(invocation, sdk, ASSEMBLY, source, &messages);
    } while (messages && note_refusals(messages, count, is_refused));
    if (!path && messages)
        diag_warning(invocation->diags, (SourceLoc){0},
                     "regular expressions will be interpreted, since the SDK's generator failed: "
                     "%.*s",
                     (int)strcspn(messages, "\n"), messages);
    return path;
}

const char *regexes_compile(void *context, const RegexUse *uses, uint32_t count)
{
    Invocation *invocation = context;
    DotnetSdk sdk;
    if (dotnet_try_find_sdk(invocation, &sdk))
        return NULL;
    bool *is_refused = ARENA_ARRAY(invocation->arena, bool, count);
    g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
    cache_key_add(key, sdk.folder);
    cache_key_add(key, sdk.reference_pack);
    cache_key_add(key, write_source(invocation, uses, count, is_refused));
    const char *entry = arena_printf(invocation->arena, "%s.dll", g_checksum_get_string(key));
    g_autoptr(GBytes) code = cache_load(invocation, entry);
    if (!code) {
        const char *path = generate(invocation, &sdk, uses, count, is_refused);
        code = path ? invocation_read(invocation, path) : NULL;
        if (!code)
            return NULL;
        cache_store(invocation, entry, code);
    }
    return invocation_scratch_bytes(
        invocation, arena_printf(invocation->arena, "regexes/%s.dll", ASSEMBLY), code);
}
