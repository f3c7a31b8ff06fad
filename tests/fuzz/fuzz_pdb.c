/* A libFuzzer target that reads its input as the PDB of the seed grammar.dll. */
#include "frontend/binary/binary.h"
#include "tests/fuzz/read.h"

#include <glib.h>

/* A PDB is only read beside the assembly that it belongs to. */
static const char *assembly_path(void)
{
    static const char *path;
    g_autofree char *bytes = NULL;
    gsize size_bytes = 0;
    if (!path && g_file_get_contents(SEEDS "/grammar.dll", &bytes, &size_bytes, NULL))
        path = scratch_write("input.dll", bytes, size_bytes);
    return path;
}

/* A message shows the place's path, and its line of the source if that is there. */
static void use_lines(Diags *diags, MethodDef *method)
{
    const MethodBody *body = method_def_body(method);
    for (uint32_t i = 0; body && i < body->source_lines.count; i++)
        diag_warning(diags, body->source_lines.items[i].loc, "a line");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    scratch_write("input.pdb", bytes, size_bytes);
    Arena *arena = arena_create();
    Diags *diags = diags_create();
    Module *module = binary_read_module(arena, diags, assembly_path(), true);
    VEC_FOR_EACH(type, module->types) {
        type_def_load(type);
        VEC_FOR_EACH(method, type->methods)
            use_lines(diags, method);
    }
    g_assert(diags_error_count(diags) == 0);
    module_destroy(module);
    diags_destroy(diags);
    arena_destroy(arena);
    return 0;
}
