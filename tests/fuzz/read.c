#include "tests/fuzz/read.h"

#include "frontend/binary/binary.h"
#include "frontend/text/text.h"
#include "tests/fuzz/describe.h"

#include <glib.h>
#include <glib/gstdio.h>

Reading reading_create(const char *path)
{
    Arena *arena = arena_create();
    Diags *diags = diags_create();
    Module *module = g_str_has_suffix(path, ".il") ? text_read_module(arena, diags, &path, 1)
                                                   : binary_read_module(arena, diags, path, true);
    g_assert(module || diags_error_count(diags));
    Reading reading = {.description = module ? describe_module(module) : NULL};

    size_t size_bytes = 0;
    FILE *stream = open_memstream(&reading.messages, &size_bytes);
    diags_print(diags, stream, false);
    fclose(stream);
    module_destroy(module);
    diags_destroy(diags);
    arena_destroy(arena);
    return reading;
}

void reading_destroy(Reading reading)
{
    g_free(reading.description);
    free(reading.messages);
}

static char *scratch_folder;

static void remove_scratch(void)
{
    g_autoptr(GDir) folder = g_dir_open(scratch_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(scratch_folder);
}

const char *scratch_write(const char *name, const void *bytes, size_t size_bytes)
{
    if (!scratch_folder) {
        scratch_folder = g_dir_make_tmp("kiln-readers-XXXXXX", NULL);
        atexit(remove_scratch);
    }
    g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
    /* Writing in place does not shorten a file. */
    g_remove(path);
    if (!g_file_set_contents_full(path, bytes, (gssize)size_bytes, G_FILE_SET_CONTENTS_NONE, 0600,
                                  NULL))
        g_error("cannot write %s", path);
    return intern_name(path);
}
