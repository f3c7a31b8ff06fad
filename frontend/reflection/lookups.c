/* Searches that one method spells out, such as typeof(Uri).GetMethod("Equals"). Wherever a method
 * searches, its types are paired with its strings, and the members that match are kept. This is how
 * the library's own reflection is found too. */
#include "frontend/reflection/state.h"
#include "ir/edit.h"

#include <string.h>

typedef enum Search {
    SEARCH_MEMBER = 1 << 0,
    SEARCH_CONSTRUCTOR = 1 << 1,
    SEARCH_TYPE = 1 << 2,
    SEARCH_ASSEMBLY = 1 << 3,
} Search;

static Search search_of(const Method *callee)
{
    static const struct {
        const char *prefix;
        Search search;
    } CALLS[] = {
        {"GetConstructor", SEARCH_CONSTRUCTOR},
        {"CreateInstance", SEARCH_CONSTRUCTOR},
        {"GetMe", SEARCH_MEMBER},
        {"GetPropert", SEARCH_MEMBER},
        {"GetField", SEARCH_MEMBER},
        {"GetEvent", SEARCH_MEMBER},
        {"GetRuntime", SEARCH_MEMBER},
        {"GetDeclared", SEARCH_MEMBER},
        {"get_Assembly", SEARCH_ASSEMBLY},
        {"GetAssembly", SEARCH_ASSEMBLY},
    };
    if (!callee || !method_reflects(callee))
        return 0;
    if (!strcmp(callee->def->name, "GetType"))
        return SEARCH_TYPE;
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        if (g_str_has_prefix(callee->def->name, CALLS[i].prefix))
            return CALLS[i].search;
    }
    return 0;
}

/* A property or an event is found by its own name, and used through its accessors. */
static bool is_wanted(GHashTable *names, const MethodDef *def)
{
    const char *underscore = strchr(def->name, '_');
    return g_hash_table_contains(names, def->name) ||
           (underscore && g_hash_table_contains(names, intern_name(underscore + 1)));
}

static void keep_members(Reflection *reflection, Type *searched, GHashTable *names)
{
    bool is_found = false;
    for (Type *type = searched; type; type = type_base(type)) {
        VEC_FOR_EACH(def, type->def->methods) {
            if (is_wanted(names, def)) {
                g_hash_table_add(reflection->tokens, method_of_def(type, def));
                is_found = true;
            }
        }
        VEC_FOR_EACH(def, type->def->fields) {
            if (g_hash_table_contains(names, def->name)) {
                g_hash_table_add(reflection->tokens, field_instance(type, def));
                is_found = true;
            }
        }
    }
    if (is_found)
        exposure_raise(reflection, searched, EXPOSURE_MENTIONED);
}

static void keep_constructors(Reflection *reflection, Type *type)
{
    /* These are the types of the parameters. */
    if (type_is_primitive(type) || type->kind == ELEMENT_STRING)
        return;
    exposure_raise(reflection, type, EXPOSURE_MENTIONED);
    VEC_FOR_EACH(def, type->def->methods) {
        if (!strcmp(def->name, ".ctor") && (def->flags & ACCESS_MASK) == ACCESS_PUBLIC)
            g_hash_table_add(reflection->tokens, method_of_def(type, def));
    }
}

static void keep_found(Reflection *reflection, IrFunc *func, Search searches)
{
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    Types types = {0};
    IR_FOR_EACH_BLOCK(block, func) {
        IR_FOR_EACH_INST(inst, block) {
            const char *name = instruction_literal(reflection->compiler, inst);
            Type *type = name && (searches & SEARCH_TYPE) ? names_keep_type(reflection, name)
                                                          : instruction_typeof(inst);
            if (name)
                g_hash_table_add(names, (void *)name);
            if (type && type->def && type_can_be_kept(type))
                VEC_PUSH(reflection->arena, types, type);
        }
    }
    VEC_FOR_EACH(type, types) {
        if (searches & SEARCH_MEMBER)
            keep_members(reflection, type, names);
        if (searches & SEARCH_CONSTRUCTOR)
            keep_constructors(reflection, type);
        if ((searches & SEARCH_ASSEMBLY) && !type_is_from_library(type))
            g_hash_table_add(reflection->searched_modules, type->def->module);
    }
}

void lookups_scan_code(Reflection *reflection)
{
    const Reach *reach = reflection->compiler->reach;
    while (reflection->lookup_count < reach->compiled_count) {
        IrFunc *func = reach->funcs.items[reflection->lookup_count++];
        const Method *method = func_own_method(func);
        if (!method || method_reflects(method))
            continue;
        Search searches = 0;
        IR_FOR_EACH_BLOCK(block, func) {
            IR_FOR_EACH_INST(inst, block)
                searches |= search_of(instruction_callee(inst));
        }
        if (searches)
            keep_found(reflection, func, searches);
    }
}
