/* The rows of assemblies, their resources and their lists of types. */
#include "frontend/reflection/rows.h"

#include <string.h>

/* The last eight bytes of the key's SHA-1, backwards (ECMA-335 II.6.3). */
static const char *public_key_token(Arena *arena, Blob key)
{
    enum { DIGEST_BYTES = 20, TOKEN_BYTES = 8 };
    if (!key.size_bytes)
        return "null";
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA1, key.bytes, key.size_bytes);
    char *token = arena_alloc(arena, (2 * TOKEN_BYTES) + 1);
    for (size_t i = 0; i < TOKEN_BYTES; i++)
        memcpy(token + (2 * i), digest + (2 * (DIGEST_BYTES - 1 - i)), 2);
    return token;
}

Pointer assembly_row(Reflection *reflection, Module *module)
{
    int32_t offset = GPOINTER_TO_INT(g_hash_table_lookup(reflection->assembly_rows, module));
    if (offset)
        return (Pointer){&reflection->rows.data->symbol, offset};
    const uint16_t *version = module->version;
    const char *full_name =
        arena_printf(reflection->arena, "%s, Version=%u.%u.%u.%u, Culture=%s, PublicKeyToken=%s",
                     module->assembly, version[0], version[1], version[2], version[3],
                     module->culture ? module->culture : "neutral",
                     public_key_token(reflection->arena, module->public_key));
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_name(reflection, module->assembly));
    row_pointer(reflection, pointer_to_name(reflection, full_name));
    row_integer(reflection, module_role(module) == MODULE_LIBRARY, sizeof(bool));
    g_hash_table_insert(reflection->assembly_rows, module, GINT_TO_POINTER(row.offset));
    VEC_PUSH(reflection->arena, reflection->assemblies, module);
    return row;
}

static Pointer resource_row(Reflection *reflection, const Resource *resource)
{
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_name(reflection, resource->name));
    row_pointer(reflection, pointer_to_bytes(reflection, resource->data));
    row_integer(reflection, resource->data.size_bytes, sizeof(uint32_t));
    return row;
}

/* The library's messages are compiled into its code, and its XML is for the trimmer. */
static bool is_kept(const Module *module, const Resource *resource)
{
    return module_role(module) != MODULE_LIBRARY ||
           !(g_str_has_suffix(resource->name, ".resources") ||
             g_str_has_suffix(resource->name, ".xml"));
}

static void index_resources(Reflection *reflection, Module *module)
{
    VEC_FOR_EACH(resource, module->resources) {
        if (is_kept(module, &resource))
            index_add(reflection, INDEX_RESOURCES, assembly_row(reflection, module),
                      resource_row(reflection, &resource));
    }
}

/* Whatever lists types goes on to make objects of them. */
static void index_types(Reflection *reflection, Module *module)
{
    bool is_searched =
        reflection->lists_types && g_hash_table_contains(reflection->searched_modules, module);
    if (!(is_searched || module_is_program(reflection, module)) ||
        !g_hash_table_add(reflection->listed_modules, module))
        return;
    /* The first is <Module>. */
    for (uint32_t i = 1; i < module->types.count; i++) {
        Type *type = defined_type(reflection, module->types.items[i]);
        if (!type)
            continue;
        index_add(reflection, INDEX_ASSEMBLY_TYPES, assembly_row(reflection, module),
                  pointer_to_type(reflection, type));
        exposure_raise(reflection, type, EXPOSURE_USED);
    }
}

static bool has_more(const Reflection *reflection, Index index)
{
    return index_is_reached(reflection, index) &&
           reflection->progress[index] < reflection->assemblies.count;
}

static Module *take_next(Reflection *reflection, Index index)
{
    return reflection->assemblies.items[reflection->progress[index]++];
}

void assemblies_keep(Reflection *reflection)
{
    VEC_FOR_EACH(module, reflection->compiler->types->modules) {
        if (module_role(module) == MODULE_LIBRARY)
            continue;
        if (index_is_reached(reflection, INDEX_ASSEMBLIES))
            assembly_row(reflection, module);
        if (index_is_reached(reflection, INDEX_ASSEMBLY_TYPES))
            index_types(reflection, module);
    }
    while (has_more(reflection, INDEX_ASSEMBLIES))
        index_add(reflection, INDEX_ASSEMBLIES, (Pointer){0},
                  assembly_row(reflection, take_next(reflection, INDEX_ASSEMBLIES)));
    while (has_more(reflection, INDEX_RESOURCES))
        index_resources(reflection, take_next(reflection, INDEX_RESOURCES));
}
