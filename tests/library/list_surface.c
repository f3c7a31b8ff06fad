/* Prints the public types of a module, and their members that other assemblies may use, one a line.
 * Usage: list_surface FILE.dll | FILE.il... */
#include "frontend/binary/binary.h"
#include "frontend/text/text.h"

#include <glib.h>

static bool is_visible(uint32_t flags)
{
    return (flags & ACCESS_MASK) >= ACCESS_FAMILY;
}

static void print_type(Arena *arena, TypeDef *type)
{
    type_def_load(type);
    printf("%s: flags %x, extends %s\n", type->name,
           type->flags & (TYPE_INTERFACE | TYPE_ABSTRACT | TYPE_SEALED),
           type->base ? type_sig_format(arena, type->base) : "nothing");
    VEC_FOR_EACH(field, type->fields) {
        if (!is_visible(field->flags))
            continue;
        printf("%s: %s %s =", type->name, type_sig_format(arena, field->type), field->name);
        for (uint32_t i = 0; i < field->constant.value.size_bytes; i++)
            printf(" %02x", field->constant.value.bytes[i]);
        printf("\n");
    }
    VEC_FOR_EACH(method, type->methods) {
        const int compared =
            ACCESS_MASK | METHOD_STATIC | METHOD_FINAL | METHOD_VIRTUAL | METHOD_ABSTRACT;
        if (is_visible(method->flags))
            printf("%s: flags %x, %s\n", type->name, method->flags & compared,
                   method_sig_format(arena, method->name, method->sig));
    }
}

int main(int argc, const char **argv)
{
    if (argc < 2)
        return 2;
    Arena *arena = arena_create();
    Diags *diags = diags_create();
    Module *module = g_str_has_suffix(argv[1], ".dll")
                         ? binary_read_module(arena, diags, argv[1], false)
                         : text_read_module(arena, diags, argv + 1, (uint32_t)argc - 1);
    if (module) {
        VEC_FOR_EACH(type, module->types) {
            if ((type->flags & TYPE_VISIBILITY_MASK) == TYPE_PUBLIC)
                print_type(arena, type);
        }
        module_destroy(module);
    }
    diags_print(diags, stderr, false);
    int status = diags_error_count(diags) > 0;
    diags_destroy(diags);
    arena_destroy(arena);
    return status;
}
