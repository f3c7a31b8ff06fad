/* Which types have their members described, and which of those members can be used. Everything of
 * the program's own assembly can. For the rest, the program's code gives the clues. */
#include "frontend/reflection/state.h"

#include <string.h>

/* A type may mention ever larger instances of itself. */
enum { MAX_DEPTH = 8, MAX_DEPTH_WITHOUT_OBJECTS = 3 };

bool module_is_program(const Reflection *reflection, const Module *module)
{
    const Method *entry_point = reflection->compiler->entry_point;
    return entry_point ? module == entry_point->def->owner->module
                       : module_role(module) == MODULE_INPUT;
}

bool type_is_from_library(const Type *type)
{
    return !type->def || module_role(type->def->module) == MODULE_LIBRARY;
}

bool type_is_from_program(const Reflection *reflection, const Type *type)
{
    return type->def && module_is_program(reflection, type->def->module);
}

bool type_def_is_public(const TypeDef *def)
{
    uint32_t visibility = def->flags & TYPE_VISIBILITY_MASK;
    return visibility == TYPE_PUBLIC ||
           (visibility == TYPE_NESTED_PUBLIC && type_def_is_public(def->enclosing));
}

bool type_def_is_compilers_own(const TypeDef *def)
{
    return def && ((def->name[0] == '<' && !strstr(def->name, "AnonymousType")) ||
                   type_def_is_compilers_own(def->enclosing));
}

bool type_is_collection(Type *type)
{
    return type->kind != ELEMENT_STRING && (type->def || type_is_array(type)) && !type->problem &&
           type_can_cast(type, library_type(type->system, "System.Collections.IEnumerable"));
}

bool property_is_data(const PropertyDef *property)
{
    /* Every record has this one, which is a Type. */
    return property->getter && property->getter->method_sig->has_this &&
           strcmp(property->name, "EqualityContract") != 0;
}

Exposure exposure_of(const Reflection *reflection, const Type *type)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(reflection->exposures, type));
}

void exposure_raise(Reflection *reflection, Type *type, Exposure exposure)
{
    Exposure before = exposure_of(reflection, type);
    if (before >= exposure || type->problem || type->depth > MAX_DEPTH)
        return;
    g_hash_table_insert(reflection->exposures, type, GUINT_TO_POINTER(exposure));
    if (!before)
        VEC_PUSH(reflection->arena, reflection->exposed, type);
    VEC_PUSH(reflection->arena, reflection->unexplored, type);
}

/* A serializer goes on from an object to the values of its fields and properties. */
static void expose_data(Reflection *reflection, Type *type)
{
    bool is_programs = type_is_from_program(reflection, type);
    VEC_FOR_EACH(def, type->def->fields) {
        if (is_programs || (def->flags & (ACCESS_MASK | FIELD_STATIC)) == ACCESS_PUBLIC)
            exposure_raise(reflection, field_instance(type, def)->type, EXPOSURE_USED);
    }
    VEC_FOR_EACH(property, type->def->properties)
        exposure_raise(reflection, type_resolve(type->system, property.type, type_generics(type)),
                       EXPOSURE_USED);
}

/* A serializer looks there for attributes. The dozens that each kind of number has are left out. */
static void expose_interfaces(Reflection *reflection, Type *type)
{
    enum { MAX_LIBRARY_INTERFACES = 16 };
    TypeList interfaces = type_interfaces(type);
    if (type_is_from_library(type) && interfaces.count > MAX_LIBRARY_INTERFACES)
        return;
    for (uint32_t i = 0; i < interfaces.count; i++) {
        exposure_raise(reflection, interfaces.items[i], EXPOSURE_MENTIONED);
        /* A dictionary hands out pairs, and the program need not mention their type. */
        if (type_is(interfaces.items[i], "System.Collections.Generic.IEnumerable`1"))
            exposure_raise(reflection, interfaces.items[i]->args.items[0], EXPOSURE_USED);
    }
}

static void explore(Reflection *reflection, Type *type)
{
    if (g_hash_table_contains(reflection->constructed, type))
        return;
    Exposure exposure = MIN(exposure_of(reflection, type), EXPOSURE_USED);
    Type *typical = type_typical(type);
    if (type_base(typical))
        exposure_raise(reflection, type_base(typical), exposure_of(reflection, type));
    if (type->element)
        exposure_raise(reflection, type->element, exposure);
    for (uint32_t i = 0; i < type->args.count; i++)
        exposure_raise(reflection, type->args.items[i], exposure);
    if (!type_is_from_library(type) && !type_def_is_compilers_own(type->def) &&
        (type->depth <= MAX_DEPTH_WITHOUT_OBJECTS || type_symbols(type)->is_allocated))
        expose_data(reflection, typical);
    if (exposure == EXPOSURE_USED && type->depth <= MAX_DEPTH_WITHOUT_OBJECTS)
        expose_interfaces(reflection, typical);
}

void exposure_spread(Reflection *reflection)
{
    const Reach *reach = reflection->compiler->reach;
    while (reflection->kept_count < reach->kept.count) {
        Type *type = reach->kept.items[reflection->kept_count++];
        if (type_is_from_program(reflection, type) && type->depth <= MAX_DEPTH_WITHOUT_OBJECTS &&
            !(type->is_open && type->args.count))
            exposure_raise(reflection, type, EXPOSURE_USED);
    }
    while (reflection->unexplored.count)
        explore(reflection, reflection->unexplored.items[--reflection->unexplored.count]);
}

/* Values and collections, as opposed to streams, threads and the like, whose every member could
 * bring in much code. */
static bool is_library_data(const Type *type)
{
    return (type_is_value(type) && !type_is_byref_like(type)) || type->kind == ELEMENT_STRING ||
           type->kind == ELEMENT_OBJECT || type_is(type, "System.Version") ||
           g_str_has_prefix(type->def->name, "System.Collections.") ||
           g_str_has_prefix(type->def->name, "System.Tuple`");
}

bool exposure_keeps_objects(const Reflection *reflection, Type *type)
{
    Exposure exposure = exposure_of(reflection, type);
    if (!type->def || !type_can_be_boxed(type) || (type->def->flags & TYPE_ABSTRACT) ||
        type_def_is_compilers_own(type->def) || exposure < EXPOSURE_USED)
        return false;
    return !type_is_from_library(type) || exposure == EXPOSURE_NAMED || is_library_data(type);
}

static bool is_literal(const Reflection *reflection, const char *name)
{
    return name && g_hash_table_contains(reflection->literals, name);
}

static bool is_librarys_own(const Member *member)
{
    uint32_t flags = member->method ? member->method->def->flags : member->field->def->flags;
    return type_is_from_library(member->owner) && (flags & ACCESS_MASK) < ACCESS_FAMILY;
}

bool exposure_spells_out(const Reflection *reflection, const Member *member)
{
    Method *method = member->method;
    if (g_hash_table_contains(reflection->tokens, method ? (void *)method : member->field))
        return true;
    /* By chance, a common word would bring in the library's private methods. */
    Exposure needed = method && is_librarys_own(member) ? EXPOSURE_NAMED : EXPOSURE_USED;
    return exposure_of(reflection, member->owner) >= needed &&
           (is_literal(reflection, method ? method->def->name : member->field->def->name) ||
            is_literal(reflection, member->property));
}

/* A guessed collection is filled and read through its interfaces. */
static bool is_only_guessed(const Reflection *reflection, Type *type)
{
    return g_hash_table_contains(reflection->made, type) && !relevance_of(reflection, type) &&
           type_is_collection(type);
}

static bool keeps_library_code(const Reflection *reflection, const Member *member)
{
    Type *owner = member->owner;
    if (member->field)
        return !is_librarys_own(member) || exposure_of(reflection, owner) == EXPOSURE_NAMED ||
               type_can_cast(owner, library_type(owner->system, "System.Attribute")) ||
               (!(member->field->def->flags & FIELD_STATIC) && is_library_data(owner) &&
                !g_hash_table_contains(reflection->made, owner));
    /* Through an interface, a property would be compiled for every collection there is. */
    return member->property && !method_is_static(member->method) && !is_librarys_own(member) &&
           is_library_data(owner) && !type_is_interface(owner);
}

bool exposure_keeps_code(const Reflection *reflection, const Member *member)
{
    Type *owner = member->owner;
    Method *method = member->method;
    bool is_constructor = method && method->def->name[0] == '.';
    if (g_hash_table_contains(reflection->constructed, owner))
        return is_constructor || g_hash_table_contains(reflection->tokens, method);
    if (exposure_spells_out(reflection, member))
        return true;
    if (type_is_from_program(reflection, owner))
        return !type_def_is_compilers_own(owner->def);
    if (exposure_of(reflection, owner) < EXPOSURE_USED)
        return false;
    if (is_constructor)
        return !is_librarys_own(member) && exposure_keeps_objects(reflection, owner);
    if (type_is_delegate(owner))
        return method != NULL;
    if (is_only_guessed(reflection, owner))
        return false;
    if (type_is_from_library(owner))
        return keeps_library_code(reflection, member);
    /* An attribute may mark a method as a callback. */
    return !method || member->property ||
           (method->def->attributes.count && !method_is_static(method) &&
            method->def->sig->result->kind == ELEMENT_VOID);
}
