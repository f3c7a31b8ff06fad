#include "driver/build.h"

#include "driver/exports.h"
#include "driver/iso.h"
#include "driver/link.h"
#include "driver/output.h"
#include "driver/training.h"

#include <string.h>

const char *build_default_output(Invocation *invocation)
{
    const char *stem = invocation_stem(invocation, invocation->options->inputs.items[0]);
    switch (invocation->options->emit) {
    case EMIT_EXE:
        return invocation_plain_path(invocation, stem);
    case EMIT_OBJ:
        return arena_printf(invocation->arena, "%s.o", stem);
    case EMIT_SHARED:
        return arena_printf(invocation->arena, "lib%s.so", stem);
    case EMIT_ISO:
        return arena_printf(invocation->arena, "%s.iso", stem);
    case EMIT_ASM:
    case EMIT_LLVM:
    case EMIT_IR:
        return "-";
    }
    g_assert_not_reached();
}

/* NULL for no header. One that the user did not name never replaces a file of their own. */
static const char *header_path(Invocation *invocation, const IrProgram *program)
{
    const Options *options = invocation->options;
    if (options->header || !emit_is_library(options->emit) || !exports_exist(program) ||
        !g_file_test(options->output, G_FILE_TEST_IS_REGULAR))
        return options->header;
    g_autofree char *folder = g_path_get_dirname(options->output);
    const char *path = arena_printf(invocation->arena, "%s/%s.h", folder,
                                    invocation_stem(invocation, options->output));
    g_autofree char *existing = NULL;
    if (!g_file_get_contents(path, &existing, NULL, NULL) ||
        g_str_has_prefix(existing, EXPORTS_HEADER_MARK))
        return path;
    diag_warning(invocation->diags, (SourceLoc){0},
                 "%s is not kiln's, so it stays; name the header with --header", path);
    return NULL;
}

static bool check_outputs(Invocation *invocation)
{
    const Options *options = invocation->options;
    const char *paths[] = {options->output, options->header, options->depfile};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (!paths[i])
            continue;
        if (!output_check(invocation, paths[i]))
            return false;
        if (!g_hash_table_add(seen, g_canonicalize_filename(paths[i], NULL)))
            return invocation_file_error(invocation, paths[i], "two outputs have this name");
    }
    return true;
}

static GBytes *produce(Invocation *invocation, Compilation *compilation)
{
    Emit emit = invocation->options->emit;
    if (emit_is_text(emit)) {
        g_autoptr(GPtrArray) pieces = compile_generate(invocation, compilation);
        return pieces ? g_bytes_ref(pieces->pdata[0]) : NULL;
    }
    const char *path = link_program(invocation, compilation);
    if (path && emit == EMIT_ISO)
        path = iso_create(invocation, path);
    return path ? invocation_read(invocation, path) : NULL;
}

static bool write_side_file(Invocation *invocation, const char *path, GBytes *contents)
{
    bool written = output_write(invocation, path, contents, false);
    g_bytes_unref(contents);
    return written;
}

bool build_command(Invocation *invocation)
{
    const Options *options = invocation->options;
    g_auto(Compilation) compilation = {0};
    if (!check_outputs(invocation) || (options->pgo && !training_run(invocation, &compilation)) ||
        !compile_read(invocation, &compilation))
        return false;
    g_autoptr(GBytes) result = produce(invocation, &compilation);
    bool executable = options->emit == EMIT_EXE || options->emit == EMIT_SHARED;
    /* Again, now that all the files that the build reads are known. */
    if (!result || !check_outputs(invocation) ||
        !output_write(invocation, options->output, result, executable))
        return false;
    const char *header = header_path(invocation, compilation.program);
    if (header && !write_side_file(invocation, header, exports_header(compilation.frontend)))
        return false;
    return !options->depfile || write_side_file(invocation, options->depfile,
                                                output_dependencies(invocation, options->output));
}
