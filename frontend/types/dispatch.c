/* Which method a virtual call reaches (ECMA-335 II.10.3 and II.12.2).
 *
 * Overriding is decided on definitions, before instantiation, where F(T) and F(int32) differ even
 * if T is to be int32. The vtables built here exist only in the compiler. */
#include "frontend/types/state.h"

#include <string.h>

static bool is_virtual(const MethodDef *def)
{
    return (def->flags & METHOD_VIRTUAL) && !(def->flags & METHOD_STATIC);
}

/* The built-in library does not spell every modifier that .NET's has. */
static bool modifiers_allow_override(const MethodDef *first, const MethodDef *second)
{
    return module_role(first->owner->module) == MODULE_LIBRARY ||
           module_role(second->owner->module) == MODULE_LIBRARY ||
           same_method_modifiers(first->sig, second->sig);
}

/* `wanted` and `in` are both in terms of one definition's parameters. */
static MethodDef *find_virtual(Type *in, const MethodDef *wanted, Type *wanted_owner,
                               bool only_public)
{
    MethodDef *found = NULL;
    for (MethodDef *def = NULL;
         in->def && (def = type_def_next_method(in->system, in->def, wanted->name, def));) {
        if (is_virtual(def) && (!only_public || (def->flags & ACCESS_MASK) == ACCESS_PUBLIC) &&
            method_sigs_match(in->system, def->sig, type_generics(in), wanted->sig,
                              type_generics(wanted_owner)) &&
            modifiers_allow_override(def, wanted))
            found = def;
    }
    return found;
}

static bool may_override(const MethodDef *inherited, const TypeDef *by)
{
    uint16_t access = inherited->flags & ACCESS_MASK;
    return !(inherited->flags & METHOD_STRICT) || access > ACCESS_PRIVATE ||
           by->enclosing == inherited->owner;
}

static MethodDef *find_overridden(Type *open, const MethodDef *def)
{
    if (def->flags & METHOD_NEW_SLOT)
        return NULL;
    for (Type *base = type_base(open); base; base = type_base(base)) {
        MethodDef *inherited = find_virtual(base, def, open, false);
        if (inherited)
            return may_override(inherited, def->owner) ? inherited : NULL;
    }
    return NULL;
}

static uint32_t slot_of(const MethodDef *def)
{
    return def->owner->state->vtable->slot_of[def->index];
}

static Method *resolve_quietly(Type *context, MemberRef *ref)
{
    const Problem *ignored;
    return method_resolve(context->system, ref, type_generics(context), &ignored);
}

static void apply_explicit_overrides(Type *open, Vtable *vtable)
{
    VEC_FOR_EACH(override, open->def->overrides) {
        const TypeSig *owner = override.declaration->owner;
        TypeDef *declaring =
            owner && owner->name ? type_name_resolve(open->system, owner->name) : NULL;
        if (declaring && (declaring->flags & TYPE_INTERFACE))
            continue;
        Method *declared = resolve_quietly(open, override.declaration);
        Method *body = resolve_quietly(open, override.body);
        if (declared && body && is_virtual(declared->def) && is_virtual(body->def) &&
            type_ancestor(open, declared->def->owner) && type_ancestor(open, body->def->owner))
            vtable->slots.items[slot_of(declared->def)] = body->def;
    }
}

static const Vtable *vtable_of(Type *type)
{
    while (!type->def)
        type = type_base(type) ? type->base : type_primitive(type->system, ELEMENT_OBJECT);
    if (type->def->state->vtable)
        return type->def->state->vtable;
    Arena *arena = type->system->arena;
    Type *open = type_definition(type);
    Vtable *vtable = ARENA_NEW(arena, Vtable);
    if (type_base(open)) {
        const Vtable *inherited = vtable_of(open->base);
        VEC_FOR_EACH(def, inherited->slots)
            VEC_PUSH(arena, vtable->slots, def);
    }
    type->def->state->vtable = vtable;
    vtable->slot_of = ARENA_ARRAY(arena, uint32_t, type->def->methods.count);
    VEC_FOR_EACH(def, type->def->methods) {
        if (!is_virtual(def))
            continue;
        MethodDef *overridden = find_overridden(open, def);
        vtable->slot_of[def->index] = overridden ? slot_of(overridden) : vtable->slots.count;
        if (overridden)
            vtable->slots.items[slot_of(overridden)] = def;
        else
            VEC_PUSH(arena, vtable->slots, def);
    }
    apply_explicit_overrides(open, vtable);
    return vtable;
}

/* A slot that .override gave to another method follows that method's own overrides, which is also
 * how covariant returns work. */
static Method *through_vtable(Type *type, MethodDef *def, TypeList args)
{
    if (is_virtual(def) && !(def->owner->flags & TYPE_INTERFACE)) {
        const Vtable *vtable = vtable_of(type);
        for (uint32_t hop = 0; hop < vtable->slots.count; hop++) {
            MethodDef *next = vtable->slots.items[slot_of(def)];
            if (next == def)
                break;
            def = next;
        }
    }
    return method_instance(type_ancestor(type, def->owner), def, args);
}

/* One search for an interface method's implementation. */
typedef struct Search {
    Method *declared;
    bool variant; /* an interface that can be cast to the wanted one will do */
} Search;

static bool interface_fits(const Search *search, Type *interface)
{
    Type *wanted = search->declared->owner;
    return interface == wanted ||
           (search->variant && interface->def == wanted->def && type_can_cast(interface, wanted));
}

static MethodDef *find_explicit(const Search *search, Type *in)
{
    VEC_FOR_EACH(override, in->def->overrides) {
        if (override.declaration->name != search->declared->def->name)
            continue;
        Method *declared = resolve_quietly(in, override.declaration);
        if (!declared || declared->def != search->declared->def ||
            !interface_fits(search, declared->owner))
            continue;
        Method *body = resolve_quietly(in, override.body);
        if (body && type_ancestor(in, body->def->owner))
            return body->def;
    }
    return NULL;
}

static bool declares(Type *open, Type *interface)
{
    VEC_FOR_EACH(sig, open->def->interfaces) {
        Type *declared = type_resolve(open->system, sig, (Generics){0});
        if (declared == interface || type_list_contains(type_interfaces(declared), interface))
            return true;
    }
    return false;
}

/* By name and signature. Inherited methods count only where the interface first appears. */
static MethodDef *find_implicit(const Search *search, Type *in, Type *open_interface, bool anywhere)
{
    Type *open = type_definition(in);
    if (!anywhere && !declares(open, open_interface))
        return NULL;
    bool is_first =
        !type_base(open) || !type_list_contains(type_interfaces(open->base), open_interface);
    for (Type *type = open; type; type = is_first || anywhere ? type_base(type) : NULL) {
        MethodDef *def = find_virtual(type, search->declared->def, open_interface, true);
        if (def)
            return def;
    }
    return NULL;
}

static MethodDef *find_in_class(const Search *search, Type *in, bool anywhere)
{
    if (!in->def)
        return NULL;
    TypeList interfaces = type_interfaces(type_definition(in));
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interfaces.items[i]->def != search->declared->owner->def)
            continue;
        Type *interface = type_substitute(interfaces.items[i], type_generics(in));
        if (!interface_fits(search, interface))
            continue;
        /* Two interfaces may become one when instantiated. The first keeps its own methods. */
        Search exact = {method_of_def(interfaces.items[i], search->declared->def), false};
        MethodDef *def = find_explicit(&exact, type_definition(in));
        if (!def && is_virtual(search->declared->def))
            def = find_implicit(search, in, interfaces.items[i], anywhere);
        if (def)
            return def;
    }
    return NULL;
}

/* The most specific default implementation. */
static Method *find_default(const Search *search, Type *type, DispatchFailure *failure)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    TypeList interfaces = type_interfaces(type);
    for (uint32_t i = 0; i < interfaces.count + type_is_interface(type); i++) {
        Type *interface = i < interfaces.count ? interfaces.items[i] : type;
        MethodDef *def = interface_fits(search, interface) ? search->declared->def
                         : interface->def                  ? find_explicit(search, interface)
                                                           : NULL;
        if (def)
            g_ptr_array_add(found, method_instance(interface, def, search->declared->args));
    }
    Method *best = NULL;
    for (guint i = 0; i < found->len; i++) {
        Method *candidate = found->pdata[i];
        bool is_hidden = false;
        for (guint j = 0; j < found->len && !is_hidden; j++)
            is_hidden = type_list_contains(type_interfaces(((Method *)found->pdata[j])->owner),
                                           candidate->owner);
        if (is_hidden)
            continue;
        if (best && !search->variant) {
            *failure = DISPATCH_AMBIGUOUS;
            return NULL;
        }
        best = best ? best : candidate;
    }
    return best && !(best->def->flags & METHOD_ABSTRACT) ? best : NULL;
}

/* T[] implements the generic collection interfaces with methods of SZArrayHelper. */
static Method *dispatch_on_vector(Type *vector, Method *declared)
{
    Type *helper = library_type(vector->system, "System.SZArrayHelper");
    Method *generic =
        type_find_method(helper, declared->def->name, (int)declared->def->sig->param_count);
    return generic ? method_instance(helper, generic->def, declared->owner->args) : NULL;
}

static Method *dispatch_interface(Type *type, Method *declared, DispatchFailure *failure)
{
    if (type->kind == ELEMENT_SZARRAY && declared->owner->args.count)
        return dispatch_on_vector(type, declared);
    Search exact = {declared, false}, variant = {declared, true};
    for (Type *in = type; in && !type_is_interface(in); in = type_base(in)) {
        MethodDef *def = find_in_class(&exact, in, false);
        if (!def && declared->owner->args.count)
            def = find_in_class(&variant, in, false);
        if (def)
            return through_vtable(type, def, declared->args);
    }
    Method *fallback = find_default(&exact, type, failure);
    if (!fallback && *failure != DISPATCH_AMBIGUOUS)
        fallback = find_default(&variant, type, failure);
    if (fallback || *failure == DISPATCH_AMBIGUOUS)
        return fallback;
    /* An abstract base may leave the method to a class that does not name the interface again. */
    MethodDef *def = find_in_class(&variant, type, true);
    return def && (declared->def->flags & METHOD_ABSTRACT)
               ? through_vtable(type, def, declared->args)
               : NULL;
}

Method *method_dispatch(Type *type, Method *declared, DispatchFailure *failure)
{
    *failure = DISPATCH_NO_BODY;
    if (!(declared->def->flags & METHOD_VIRTUAL))
        return declared;
    Method *target = NULL;
    if (type_is_interface(declared->owner))
        target = dispatch_interface(type, declared, failure);
    else if (type_ancestor(type, declared->def->owner))
        target = through_vtable(type, declared->def, declared->args);
    if (target && target->def->owner == type->system->value_type &&
        strcmp(target->def->name, "ToString") != 0 && type_is_inline_array(type)) {
        *failure = DISPATCH_INLINE_ARRAY;
        return NULL;
    }
    return target && !(target->def->flags & METHOD_ABSTRACT) ? target : NULL;
}

/* Whether another of the type's interfaces says anything about the method. */
static bool is_overridden_by_interface(Type *type, Method *declared)
{
    Search search = {declared, false};
    TypeList interfaces = type_interfaces(type);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interfaces.items[i]->def && find_explicit(&search, interfaces.items[i]))
            return true;
    }
    return false;
}

static void check_interface_methods(Type *open, Type *interface)
{
    for (uint32_t i = 0; interface->def && i < interface->def->methods.count; i++) {
        MethodDef *def = interface->def->methods.items[i];
        Method *declared = method_of_def(interface, def);
        DispatchFailure failure;
        /* A final abstract method takes away a default, and fails only when it is called. */
        if ((def->flags & (METHOD_ABSTRACT | METHOD_FINAL)) == METHOD_ABSTRACT &&
            !method_dispatch(open, declared, &failure) && failure == DISPATCH_NO_BODY &&
            !is_overridden_by_interface(open, declared))
            diag_error(open->system->diags, open->def->loc, "%s does not implement %s",
                       open->def->name, method_name(declared));
    }
}

static void check_explicit_overrides(Type *open)
{
    VEC_FOR_EACH(override, open->def->overrides) {
        MemberRef *const refs[] = {override.declaration, override.body};
        for (size_t i = 0; i < G_N_ELEMENTS(refs); i++) {
            const Problem *problem;
            if (!method_resolve(open->system, refs[i], (Generics){0}, &problem) &&
                !problem->library_lacks)
                diag_error(open->system->diags, refs[i]->loc, "%s", problem->message);
        }
    }
}

/* .NET refuses two bodies for one method, and a body that its own class overrides in turn. */
static void check_override_conflicts(Type *open)
{
    g_autoptr(GHashTable) overridden = g_hash_table_new(NULL, NULL);
    VEC_FOR_EACH(override, open->def->overrides) {
        Method *declared = resolve_quietly(open, override.declaration);
        Method *body = resolve_quietly(open, override.body);
        Method *earlier = g_hash_table_lookup(overridden, declared);
        if (!declared || !body || declared->def == body->def)
            continue;
        if (earlier && earlier != body)
            diag_error(open->system->diags, override.declaration->loc, "%s overrides %s twice",
                       open->def->name, method_name(declared));
        g_hash_table_insert(overridden, declared, body);
    }
    VEC_FOR_EACH(override, open->def->overrides) {
        Method *declared = resolve_quietly(open, override.declaration);
        Method *body = resolve_quietly(open, override.body);
        if (declared && body && declared->def != body->def && !type_is_interface(declared->owner) &&
            g_hash_table_contains(overridden, body))
            diag_error(open->system->diags, body->def->loc,
                       "%s overrides %s, so its own class cannot override it in turn",
                       method_name(body), method_name(declared));
    }
}

void type_check_overrides(Type *type)
{
    Type *open = type_definition(type);
    Diags *diags = type->system->diags;
    check_explicit_overrides(open);
    check_override_conflicts(open);
    if (type_is_interface(open))
        return;
    const Vtable *vtable = vtable_of(open);
    VEC_FOR_EACH(def, open->def->methods) {
        MethodDef *overridden = is_virtual(def) ? find_overridden(open, def) : NULL;
        if (overridden && (overridden->flags & METHOD_FINAL))
            diag_error(diags, def->loc, "%s overrides a final method of %s", def->name,
                       overridden->owner->name);
    }
    if (open->def->flags & TYPE_ABSTRACT)
        return;
    VEC_FOR_EACH(def, vtable->slots) {
        if (through_vtable(open, def, (TypeList){0})->def->flags & METHOD_ABSTRACT)
            diag_error(diags, open->def->loc, "%s is not abstract, but does not implement %s::%s",
                       open->def->name, def->owner->name, def->name);
    }
    TypeList interfaces = type_interfaces(open);
    for (uint32_t i = 0; i < interfaces.count; i++)
        check_interface_methods(open, interfaces.items[i]);
}
