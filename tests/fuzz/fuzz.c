/* A libFuzzer target that reads its input as a file named FUZZED_FILE. */
#include "tests/fuzz/read.h"

#include <glib.h>
#include <stdint.h>

/* GLib abandons its old tables of interned strings on purpose, which would count as leaks. */
const char *__asan_default_options(void)
{
    return "detect_leaks=0";
}

/* A PDB is only read beside the assembly that it belongs to. */
static const char *assembly_for_pdb(void)
{
    static const char *path;
    g_autofree char *bytes = NULL;
    gsize size_bytes = 0;
    if (!path && g_file_get_contents(SEEDS "/grammar.dll", &bytes, &size_bytes, NULL))
        path = scratch_write("input.dll", bytes, size_bytes);
    return path;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    const char *path = scratch_write(FUZZED_FILE, bytes, size_bytes);
    reading_destroy(reading_create(g_str_has_suffix(path, ".pdb") ? assembly_for_pdb() : path));
    return 0;
}
