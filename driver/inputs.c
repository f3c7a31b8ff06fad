#include "driver/inputs.h"

#include "driver/csharp.h"
#include "driver/msbuild.h"
#include "driver/native.h"
#include "driver/settings.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct SortedInputs {
    Words il_text, assemblies, sources, projects, native;
} SortedInputs;

static Words *list_for(SortedInputs *sorted, const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".il"))
        return &sorted->il_text;
    if (g_str_has_suffix(name, ".dll") || g_str_has_suffix(name, ".exe"))
        return &sorted->assemblies;
    if (g_str_has_suffix(name, ".cs"))
        return &sorted->sources;
    if (g_str_has_suffix(name, ".csproj"))
        return &sorted->projects;
    if (g_regex_match_simple("\\.(o|a|so(\\.[0-9]+)*)$", name, G_REGEX_RAW, 0))
        return &sorted->native;
    return NULL;
}

static bool sort_input(Invocation *invocation, SortedInputs *sorted, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return invocation_file_error(invocation, path, "cannot read this file: %s",
                                     g_strerror(errno));
    if (S_ISDIR(status.st_mode))
        return invocation_file_error(invocation, path, "this is a folder; name the files in it");
    Words *list = list_for(sorted, path);
    if (!list)
        return invocation_file_error(invocation, path,
                                     "unknown kind of input; kiln takes .il, .dll, .exe, .cs, "
                                     ".csproj, .o, .a and .so files");
    VEC_PUSH(invocation->arena, *list, path);
    return true;
}

bool inputs_need_entry_point(const Options *options)
{
    return options->command != COMMAND_CHECK && !emit_is_library(options->emit) &&
           !emit_is_text(options->emit);
}

static bool add_assembly(Invocation *invocation, Words *assemblies, const char *path)
{
    VEC_PUSH(invocation->arena, *assemblies, path);
    return path != NULL;
}

static bool compile_csharp(Invocation *invocation, SortedInputs *sorted, Inputs *inputs)
{
    VEC_FOR_EACH(project, sorted->projects) {
        if (!add_assembly(invocation, &sorted->assemblies, msbuild_compile(invocation, project)))
            return false;
    }
    if (sorted->sources.count == 0)
        return true;
    const char *first = sorted->sources.items[0];
    VEC_FOR_EACH(source, sorted->sources) {
        if (!msbuild_is_needed(invocation, source))
            continue;
        if (sorted->sources.count > 1)
            return invocation_file_error(
                invocation, source,
                "a file with #: lines must be the only C# file; for several, write a .csproj");
        return add_assembly(invocation, &sorted->assemblies, msbuild_compile(invocation, source));
    }
    bool needs_main = inputs_need_entry_point(invocation->options) && sorted->il_text.count == 0 &&
                      sorted->assemblies.count == 0;
    const char *assembly =
        csharp_compile(invocation, sorted->sources, sorted->assemblies, needs_main);
    inputs->csharp_assembly = assembly;
    inputs->csharp_source = first;
    return add_assembly(invocation, &sorted->assemblies, assembly);
}

static bool read_settings(Invocation *invocation, Words assemblies, Words *settings)
{
    VEC_FOR_EACH(assembly, assemblies) {
        if (!settings_read(invocation, assembly, settings))
            return false;
    }
    if (settings->count)
        WORDS_ADD(invocation, settings, NULL);
    return true;
}

bool inputs_prepare(Invocation *invocation, Inputs *inputs)
{
    SortedInputs sorted = {0};
    bool readable = true;
    VEC_FOR_EACH(path, invocation->options->inputs)
        readable &= sort_input(invocation, &sorted, path);
    if (!readable || !native_find_libraries(invocation, &sorted.native) ||
        !compile_csharp(invocation, &sorted, inputs) ||
        !read_settings(invocation, sorted.assemblies, &inputs->settings))
        return false;
    if (sorted.sources.count || sorted.projects.count)
        invocation_end_stage(invocation, "C#");
    inputs->only_il_text = sorted.assemblies.count == 0;
    inputs->native = sorted.native;
    inputs->managed = sorted.il_text;
    words_add(invocation, &inputs->managed, sorted.assemblies.items, sorted.assemblies.count);
    return inputs->managed.count || INVOCATION_ERROR(invocation, "no input holds IL or C#");
}
