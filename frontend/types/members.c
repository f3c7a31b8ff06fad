/* Methods and fields of instantiated types, and their signatures. */
#include "frontend/types/state.h"

#include <string.h>

guint method_hash(gconstpointer key)
{
    const Method *method = key;
    return (g_direct_hash(method->def) * 31 + method->owner->id) * 31 +
           type_list_hash(method->args);
}

gboolean method_equal(gconstpointer first, gconstpointer second)
{
    const Method *a = first, *b = second;
    return a->def == b->def && a->owner == b->owner && type_lists_equal(a->args, b->args);
}

Method *method_instance(Type *owner, MethodDef *def, TypeList args)
{
    TypeSystem *system = owner->system;
    Method key = {.def = def, .owner = owner, .args = args};
    Method *method = g_hash_table_lookup(system->methods, &key);
    if (method)
        return method;
    key.args.items =
        (Type **)arena_copy(system->arena, (const void *)args.items, args.count * sizeof(Type *));
    method = arena_copy(system->arena, &key, sizeof key);
    g_hash_table_add(system->methods, method);
    return method;
}

Method *method_of_def(Type *owner, MethodDef *def)
{
    return method_instance(owner, def, (TypeList){0});
}

Field *field_instance(Type *owner, FieldDef *def)
{
    Arena *arena = owner->system->arena;
    if (!owner->fields)
        owner->fields = ARENA_ARRAY(arena, Field *, owner->def->fields.count);
    Field **field = &owner->fields[def->index];
    if (!*field) {
        *field = ARENA_NEW(arena, Field);
        **field = (Field){.def = def,
                          .owner = owner,
                          .type = type_resolve(owner->system, def->type, type_generics(owner))};
    }
    return *field;
}

/* The tables and chains hold an index plus one, so that 0 ends a chain. */
static void push_on_chain(GHashTable *first, uint32_t *next, const char *name, uint32_t index)
{
    next[index] = GPOINTER_TO_UINT(g_hash_table_lookup(first, name));
    g_hash_table_insert(first, (void *)name, GUINT_TO_POINTER(index + 1));
}

static TypeDefState *indexed_state(TypeSystem *system, TypeDef *def)
{
    TypeDefState *state = type_def_state(system, def);
    if (state->first_method)
        return state;
    state->first_method = g_hash_table_new(NULL, NULL);
    state->first_field = g_hash_table_new(NULL, NULL);
    state->next_method = ARENA_ARRAY(system->arena, uint32_t, def->methods.count);
    state->next_field = ARENA_ARRAY(system->arena, uint32_t, def->fields.count);
    for (uint32_t i = def->methods.count; i-- > 0;)
        push_on_chain(state->first_method, state->next_method, def->methods.items[i]->name, i);
    for (uint32_t i = def->fields.count; i-- > 0;)
        push_on_chain(state->first_field, state->next_field, def->fields.items[i]->name, i);
    return state;
}

MethodDef *type_def_next_method(TypeSystem *system, TypeDef *def, const char *name,
                                const MethodDef *previous)
{
    TypeDefState *state = indexed_state(system, def);
    uint32_t link = previous ? state->next_method[previous->index]
                             : GPOINTER_TO_UINT(g_hash_table_lookup(state->first_method, name));
    return link ? def->methods.items[link - 1] : NULL;
}

FieldDef *type_def_next_field(TypeSystem *system, TypeDef *def, const char *name,
                              const FieldDef *previous)
{
    TypeDefState *state = indexed_state(system, def);
    uint32_t link = previous ? state->next_field[previous->index]
                             : GPOINTER_TO_UINT(g_hash_table_lookup(state->first_field, name));
    return link ? def->fields.items[link - 1] : NULL;
}

Method *type_find_method(Type *type, const char *name, int param_count)
{
    name = intern_name(name);
    for (; type; type = type_base(type)) {
        for (MethodDef *def = NULL;
             type->def && (def = type_def_next_method(type->system, type->def, name, def));) {
            if (param_count < 0 || def->sig->param_count == (uint32_t)param_count)
                return method_of_def(type, def);
        }
    }
    return NULL;
}

Field *type_find_field(Type *type, const char *name)
{
    name = intern_name(name);
    for (; type; type = type_base(type)) {
        FieldDef *def = type->def ? type_def_next_field(type->system, type->def, name, NULL) : NULL;
        if (def)
            return field_instance(type, def);
    }
    return NULL;
}

Method *type_default_constructor(Type *type)
{
    Method *constructor = type_find_method(type, ".ctor", 0);
    return constructor && constructor->owner == type ? constructor : NULL;
}

Method *type_public_constructor(Type *type)
{
    Method *constructor = type_default_constructor(type);
    return constructor && (constructor->def->flags & ACCESS_MASK) == ACCESS_PUBLIC &&
                   !(type->def->flags & TYPE_ABSTRACT)
               ? constructor
               : NULL;
}

Generics method_generics(const Method *method)
{
    return (Generics){method->owner->args, method->args};
}

bool method_is_static(const Method *method)
{
    return !method->def->sig->has_this;
}

bool method_is(const Method *method, const char *owner, const char *name)
{
    return !strcmp(method->def->name, name) && type_is(method->owner, owner);
}

Signature signature_resolve(TypeSystem *system, const MethodSig *sig, Generics generics,
                            Type *this_type)
{
    uint32_t count = 0;
    Type **params = ARENA_ARRAY(system->arena, Type *, sig->param_count + 1);
    if (sig->has_this && !sig->explicit_this)
        params[count++] = this_type;
    for (uint32_t i = 0; i < sig->param_count; i++)
        params[count++] = type_resolve(system, sig->params[i], generics);
    return (Signature){
        type_resolve(system, sig->result, generics), {params, count}, sig->kind == CALL_VARARG};
}

Signature signature_without_first(const Signature *signature)
{
    return (Signature){
        signature->result, {signature->params.items + 1, signature->params.count - 1}, false};
}

const Signature *method_signature(Method *method)
{
    if (!method->signature) {
        Type *owner = method->owner;
        Signature signature =
            signature_resolve(owner->system, method->def->sig, method_generics(method),
                              type_is_value(owner) ? type_byref_to(owner) : owner);
        method->signature = arena_copy(owner->system->arena, &signature, sizeof signature);
    }
    return method->signature;
}

const char *method_name(Method *method)
{
    if (method->name)
        return method->name;
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_printf(out, "%s::%s", type_name(method->owner), method->def->name);
    for (uint32_t i = 0; i < method->args.count; i++)
        g_string_append_printf(out, "%c%s", i ? ',' : '[', type_name(method->args.items[i]));
    if (method->args.count)
        g_string_append_c(out, ']');
    return method->name = arena_copy(method->owner->system->arena, out->str, out->len + 1);
}

const char *field_source_name(Arena *arena, const FieldDef *def)
{
    int length = def->name[0] == '<' ? (int)strcspn(def->name + 1, ">") : 0;
    return length ? arena_printf(arena, "%.*s", length, def->name + 1) : def->name;
}

bool same_parameters(TypeSystem *system, const MethodSig *first, Generics first_generics,
                     const MethodSig *second, Generics second_generics)
{
    if (first->fixed_count != second->fixed_count ||
        first->generic_count != second->generic_count ||
        (first->kind == CALL_VARARG) != (second->kind == CALL_VARARG))
        return false;
    for (uint32_t i = 0; i < first->fixed_count; i++) {
        if (type_resolve(system, first->params[i], first_generics) !=
            type_resolve(system, second->params[i], second_generics))
            return false;
    }
    return true;
}

bool method_sigs_match(TypeSystem *system, const MethodSig *first, Generics first_generics,
                       const MethodSig *second, Generics second_generics)
{
    return same_parameters(system, first, first_generics, second, second_generics) &&
           type_resolve(system, first->result, first_generics) ==
               type_resolve(system, second->result, second_generics);
}

/* Those on the type arguments of a generic type, or in the signature of a function pointer. */
static bool same_nested_modifiers(const TypeSig *first, const TypeSig *second)
{
    if (first->kind != second->kind)
        return true;
    if (first->kind == ELEMENT_FNPTR)
        return same_method_modifiers(first->function, second->function);
    uint32_t count = first->kind == ELEMENT_GENERICINST ? MIN(first->number, second->number) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!same_modifiers(first->args[i], second->args[i]))
            return false;
    }
    return true;
}

bool same_modifiers(const TypeSig *first, const TypeSig *second)
{
    for (; first && second; first = first->inner, second = second->inner) {
        bool first_is_modifier =
            first->kind == ELEMENT_CMOD_REQD || first->kind == ELEMENT_CMOD_OPT;
        bool second_is_modifier =
            second->kind == ELEMENT_CMOD_REQD || second->kind == ELEMENT_CMOD_OPT;
        if ((first_is_modifier || second_is_modifier) &&
            (first->kind != second->kind || first->name->name != second->name->name))
            return false;
        if (!same_nested_modifiers(first, second))
            return false;
    }
    return true;
}

bool same_method_modifiers(const MethodSig *first, const MethodSig *second)
{
    for (uint32_t i = 0; i < MIN(first->fixed_count, second->fixed_count); i++) {
        if (!same_modifiers(first->params[i], second->params[i]))
            return false;
    }
    return same_modifiers(first->result, second->result);
}
