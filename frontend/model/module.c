#include "frontend/model/build.h"

#include <glib.h>
#include <string.h>

typedef struct ModuleIndex {
    GHashTable *types;    /* a set of TypeDef, by enclosing type and name */
    GHashTable *forwards; /* from a type's name to an assembly's */
} ModuleIndex;

static guint hash_type(gconstpointer key)
{
    const TypeDef *type = key;
    return g_direct_hash(type->name) * 31 + g_direct_hash(type->enclosing);
}

static gboolean same_type_name(gconstpointer left, gconstpointer right)
{
    const TypeDef *a = left, *b = right;
    return a->name == b->name && a->enclosing == b->enclosing;
}

Module *module_create(Arena *arena, const ModuleReader *reader, void *reader_state)
{
    Module *module = ARENA_NEW(arena, Module);
    module->reader = reader;
    module->reader_state = reader_state;
    module->index = ARENA_NEW(arena, ModuleIndex);
    module->index->types = g_hash_table_new(hash_type, same_type_name);
    module->index->forwards = g_hash_table_new(NULL, NULL);
    return module;
}

void module_destroy(Module *module)
{
    if (!module)
        return;
    if (module->reader->destroy)
        module->reader->destroy(module);
    g_hash_table_unref(module->index->types);
    g_hash_table_unref(module->index->forwards);
}

void module_add_type(Arena *arena, Module *module, TypeDef *type)
{
    type->module = module;
    VEC_PUSH(arena, module->types, type);
    if (!g_hash_table_contains(module->index->types, type))
        g_hash_table_add(module->index->types, type);
}

void module_add_forward(Module *module, const char *name, const char *assembly)
{
    g_hash_table_insert(module->index->forwards, (gpointer)name, (gpointer)assembly);
}

const char *module_default_name(const Module *module)
{
    g_autofree char *name = g_path_get_basename(module->file->path);
    const char *extension = strrchr(name, '.');
    return intern_span(name, extension ? (size_t)(extension - name) : strlen(name));
}

TypeDef *module_find_type(const Module *module, const TypeDef *enclosing, const char *name)
{
    TypeDef key = {.name = name, .enclosing = (TypeDef *)enclosing};
    return g_hash_table_lookup(module->index->types, &key);
}

const char *module_find_forward(const Module *module, const char *name)
{
    return g_hash_table_lookup(module->index->forwards, name);
}

void module_offer_type_names(const Module *module, const TypeDef *enclosing, NearName *near)
{
    VEC_FOR_EACH(type, module->types) {
        if (type->enclosing == enclosing)
            near_name_offer(near, type->name);
    }
    if (enclosing)
        return;
    /* Sorted, so that the choice does not depend on addresses. */
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(module->index->forwards), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next)
        near_name_offer(near, name->data);
}

const Token *module_token(Module *module, uint32_t token)
{
    return module->reader->token(module, token);
}

void type_def_load(TypeDef *type)
{
    if (type->loaded)
        return;
    type->loaded = true;
    type->module->reader->load_type(type);
}

const MethodBody *method_def_body(MethodDef *method)
{
    const ModuleReader *reader = method->owner->module->reader;
    if (!method->body && reader->load_body)
        method->body = reader->load_body(method);
    return method->body;
}

SourceLoc method_body_loc(Arena *arena, const MethodDef *method, const MethodBody *body,
                          uint32_t il_offset)
{
    const CodePosition *positions =
        body->positions.count ? body->positions.items : body->source_lines.items;
    uint32_t count = body->positions.count ? body->positions.count : body->source_lines.count;
    for (uint32_t low = 0; low < count;) {
        uint32_t middle = low + ((count - low) / 2);
        if (positions[middle].il_offset > il_offset)
            count = middle;
        else
            low = middle + 1;
    }
    SourceLoc loc = count ? positions[count - 1].loc : method->loc;
    if (loc.member)
        loc.member = arena_printf(arena, "%s+IL_%04x", loc.member, il_offset);
    return loc;
}

const char *attribute_type_name(const Attribute *attribute)
{
    const TypeSig *owner = attribute->constructor->owner;
    bool is_named = owner && (owner->kind == ELEMENT_CLASS || owner->kind == ELEMENT_GENERICINST);
    return is_named ? owner->name->name : "";
}

const Attribute *attribute_find(const Attributes *attributes, const char *name)
{
    for (uint32_t i = 0; i < attributes->count; i++) {
        if (strcmp(attribute_type_name(&attributes->items[i]), name) == 0)
            return &attributes->items[i];
    }
    return NULL;
}

MemberRef *member_ref_of_method(Arena *arena, MethodDef *method)
{
    Module *module = method->owner->module;
    bool is_global = method->owner == module->types.items[0];
    MemberRef *ref = ARENA_NEW(arena, MemberRef);
    *ref = (MemberRef){.owner = is_global ? NULL : type_sig_of_def(arena, method->owner),
                       .module = module,
                       .name = method->name,
                       .method_sig = method->sig,
                       .loc = method->loc,
                       .method = method};
    return ref;
}
