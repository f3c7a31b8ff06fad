#include "frontend/program/casts.h"

Types *type_list_for(Arena *arena, GHashTable *lists, const void *key)
{
    Types *list = g_hash_table_lookup(lists, key);
    if (!list) {
        list = ARENA_NEW(arena, Types);
        g_hash_table_insert(lists, (void *)key, list);
    }
    return list;
}

CastIndex cast_index_create(const Reach *reach)
{
    CastIndex index = {reach->compiler->arena, g_hash_table_new(NULL, NULL),
                       g_hash_table_new(NULL, NULL)};
    VEC_FOR_EACH(type, reach->kept) {
        Types *family = type_list_for(index.arena, index.instantiations, type->def);
        VEC_PUSH(index.arena, *family, type);
    }
    return index;
}

void cast_index_destroy(CastIndex *index)
{
    g_hash_table_unref(index->instantiations);
    g_hash_table_unref(index->variants);
}

static int compare_ids(const void *first, const void *second)
{
    return (int)type_symbols(*(Type *const *)first)->class->id -
           (int)type_symbols(*(Type *const *)second)->class->id;
}

static void add_castable(CastIndex *index, Types *found, Type *type, const TypeDef *def)
{
    Types candidates = *type_list_for(index->arena, index->instantiations, def);
    VEC_FOR_EACH(candidate, candidates) {
        if (candidate != type && type_can_cast(type, candidate))
            VEC_PUSH(index->arena, *found, candidate);
    }
}

/* The other kept instantiations to which variance lets an interface or a delegate be cast. */
static Types variants_of(CastIndex *index, Type *type)
{
    if (!type_has_variant_reference(type))
        return (Types){0};
    bool is_known = g_hash_table_contains(index->variants, type);
    Types *variants = type_list_for(index->arena, index->variants, type);
    if (!is_known)
        add_castable(index, variants, type, type->def);
    return *variants;
}

static void add_variants(CastIndex *index, Types *found, Type *type)
{
    Types variants = variants_of(index, type);
    VEC_FOR_EACH(variant, variants)
        VEC_PUSH(index->arena, *found, variant);
}

Types cast_index_supertypes(CastIndex *index, Type *type)
{
    Types found = {0};
    TypeList interfaces = type_interfaces(type_typical(type));
    for (uint32_t i = 0; i < interfaces.count; i++) {
        Type *interface = interfaces.items[i];
        if (type_is_array(type) && interface->def) {
            add_castable(index, &found, type, interface->def);
            continue;
        }
        if (type_symbols(interface)->is_kept)
            VEC_PUSH(index->arena, found, interface);
        add_variants(index, &found, interface);
    }
    if (type_is_array(type))
        add_castable(index, &found, type, NULL);
    if (type_is_interface(type) &&
        type_symbols(type_primitive(type->system, ELEMENT_OBJECT))->is_kept)
        VEC_PUSH(index->arena, found, type_primitive(type->system, ELEMENT_OBJECT));
    add_variants(index, &found, type);
    if (!found.count)
        return found;
    qsort((void *)found.items, found.count, sizeof(Type *), compare_ids);
    uint32_t unique = 1;
    for (uint32_t i = 1; i < found.count; i++) {
        if (found.items[i] != found.items[unique - 1])
            found.items[unique++] = found.items[i];
    }
    found.count = unique;
    return found;
}
