#include "driver/compile.h"

#include "driver/cache.h"
#include "driver/dotnet.h"
#include "driver/native.h"
#include "driver/regexes.h"

#include <unistd.h>

void compilation_clear(Compilation *compilation)
{
    g_clear_pointer(&compilation->frontend, frontend_destroy);
    g_clear_pointer(&compilation->program, ir_program_destroy);
    g_clear_pointer(&compilation->diags, diags_destroy);
}

/* Returns whether there is no error so far. */
static bool print_messages(Invocation *invocation, const Compilation *compilation)
{
    invocation_print_messages(invocation);
    g_autofree char *text = NULL;
    size_t size_bytes = 0;
    FILE *stream = open_memstream(&text, &size_bytes);
    diags_print(compilation->diags, stream, invocation->options->colour);
    (void)fclose(stream);
    g_autoptr(GString) messages = g_string_new(text);
    const Inputs *inputs = &compilation->inputs;
    if (inputs->csharp_assembly)
        g_string_replace(messages, inputs->csharp_assembly, inputs->csharp_source, 0);
    fputs(messages->str, stderr);
    return diags_error_count(compilation->diags) == 0;
}

/* With no `dotnet_folder`, on the built-in library. */
static FrontendResult attempt(Invocation *invocation, Compilation *compilation,
                              const char *dotnet_folder)
{
    const Options *options = invocation->options;
    compilation_clear(compilation);
    FrontendOptions *frontend_options = ARENA_NEW(invocation->arena, FrontendOptions);
    *frontend_options = (FrontendOptions){
        .inputs = compilation->inputs.managed.items,
        .input_count = compilation->inputs.managed.count,
        .library = dotnet_folder ? LIBRARY_DOTNET : LIBRARY_CORE,
        .stdlib_folder = arena_printf(invocation->arena, "%s/stdlib", invocation->home),
        .dotnet_folder = dotnet_folder,
        .linked_symbols = native_symbols(invocation, compilation->inputs.native),
        .settings = compilation->inputs.settings.items,
        .needs_entry_point = inputs_need_entry_point(options),
        .check_all = options->command == COMMAND_CHECK,
        .passes = invocation->passes,
        .compile_regexes = options->command != COMMAND_CHECK && options->passes.opt_level > 0
                               ? regexes_compile
                               : NULL,
        .context = invocation,
    };
    compilation->diags = diags_create();
    compilation->program = ir_program_create(&options->target, compilation->diags);
    compilation->program->debug_info = options->debug_info;
    compilation->frontend = frontend_create(compilation->program, frontend_options);
    FrontendResult result = frontend_compile(compilation->frontend);
    invocation_end_stage(invocation, dotnet_folder ? "front end, on dotnet" : "front end, on core");
    return result;
}

static bool run_frontend(Invocation *invocation, Compilation *compilation)
{
    const Options *options = invocation->options;
    bool may_take_dotnet = options->library_given ? options->library == LIBRARY_DOTNET
                                                  : options->target.pointer_bytes == 8;
    bool tries_core =
        !may_take_dotnet || (!options->library_given && compilation->inputs.only_il_text);
    if (tries_core) {
        FrontendResult result = attempt(invocation, compilation, NULL);
        if (result != FRONTEND_NEEDS_LIBRARY || !may_take_dotnet)
            return print_messages(invocation, compilation) && result == FRONTEND_OK;
    }
    const char *problem = NULL;
    const char *dotnet_folder = dotnet_find_library(invocation, &problem);
    if (!dotnet_folder) {
        if (tries_core)
            print_messages(invocation, compilation);
        return INVOCATION_ERROR(invocation, "%s: %s",
                                tries_core ? "for more than the built-in library has"
                                           : "this build needs .NET's class library",
                                problem);
    }
    FrontendResult result = attempt(invocation, compilation, dotnet_folder);
    return print_messages(invocation, compilation) && result == FRONTEND_OK;
}

static void note_files_read(Invocation *invocation, const Compilation *compilation)
{
    for (const char *const *path = frontend_files_read(compilation->frontend); *path; path++) {
        if (!workspace_holds(invocation->workspace, *path))
            WORDS_ADD(invocation, &invocation->files_read,
                      invocation_keep(invocation, g_strdup(*path)));
    }
}

bool compile_read(Invocation *invocation, Compilation *compilation)
{
    cache_trim(invocation);
    bool is_prepared = compilation->inputs.managed.count > 0;
    if (!(is_prepared || inputs_prepare(invocation, &compilation->inputs)) ||
        !run_frontend(invocation, compilation))
        return false;
    note_files_read(invocation, compilation);
    return true;
}

typedef struct Progress {
    gint64 visible_from_us;
    bool shown;
} Progress;

static void show_progress(void *context, uint32_t done, uint32_t total)
{
    Progress *progress = context;
    if (g_get_monotonic_time() < progress->visible_from_us)
        return;
    progress->shown = true;
    fprintf(stderr, "\rkiln: generating code, %u of %u\033[K", done, total);
}

static GPtrArray *run_backend(Invocation *invocation, const IrProgram *program)
{
    const Options *options = invocation->options;
    Progress progress = {.visible_from_us = g_get_monotonic_time() + G_USEC_PER_SEC / 2};
    BackendOptions backend_options = {
        .output = options->emit == EMIT_ASM    ? BACKEND_ASSEMBLY
                  : options->emit == EMIT_LLVM ? BACKEND_LLVM
                                               : BACKEND_OBJECT,
        .opt_level = options->passes.opt_level,
        .position_independent = emit_is_library(options->emit) && !options->target.bare_metal,
        .jobs = options->jobs,
        .cache = cache_for_backend(invocation),
        .progress = isatty(STDERR_FILENO) ? show_progress : NULL,
        .progress_context = &progress,
    };
    GPtrArray *pieces = backend_compile(program, &backend_options);
    if (progress.shown)
        fputs("\r\033[K", stderr);
    invocation_end_stage(invocation, "back end");
    return pieces;
}

static GPtrArray *print_program(const IrProgram *program)
{
    char *text = NULL;
    size_t size_bytes = 0;
    FILE *stream = open_memstream(&text, &size_bytes);
    ir_print_program(program, stream);
    (void)fclose(stream);
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(pieces, g_bytes_new_take(text, size_bytes));
    return pieces;
}

GPtrArray *compile_generate(Invocation *invocation, Compilation *compilation)
{
    passes_run_closed(compilation->program, &invocation->passes);
    invocation_end_stage(invocation, "passes");
    if (!print_messages(invocation, compilation))
        return NULL;
    g_autoptr(GPtrArray) pieces = invocation->options->emit == EMIT_IR
                                      ? print_program(compilation->program)
                                      : run_backend(invocation, compilation->program);
    return print_messages(invocation, compilation) ? g_steal_pointer(&pieces) : NULL;
}
