/* What kind of type a type is, what it is called, and what it inherits. */
#include "frontend/types/state.h"

#include <string.h>

static void append_def_name(GString *out, const TypeDef *def)
{
    if (def->enclosing) {
        append_def_name(out, def->enclosing);
        g_string_append_c(out, '+');
    }
    g_string_append(out, def->name);
}

static void append_list(GString *out, TypeList list, uint32_t first, const char *separator)
{
    for (uint32_t i = first; i < list.count; i++)
        g_string_append_printf(out, "%s%s", i > first ? separator : "", type_name(list.items[i]));
}

static void append_named(GString *out, const Type *type)
{
    append_def_name(out, type->def);
    if (!type->def->generics.count)
        return;
    g_string_append_c(out, '[');
    append_list(out, type->args, 0, ",");
    for (uint32_t i = 0; !type->args.count && i < type->def->generics.count; i++)
        g_string_append_printf(out, "%s%s", i ? "," : "", type->def->generics.items[i].name);
    g_string_append_c(out, ']');
}

const char *type_name(Type *type)
{
    if (type->name)
        return type->name;
    g_autoptr(GString) out = g_string_new(type->element ? type_name(type->element) : "");
    if (type->def) {
        append_named(out, type);
    } else if (type_is_array(type)) {
        g_string_append(out, type->number == 1 ? "[*" : "[");
        for (uint32_t i = 1; i < type->number; i++)
            g_string_append_c(out, ',');
        g_string_append_c(out, ']');
    } else if (type->element) {
        g_string_append_c(out, type->kind == ELEMENT_PTR ? '*' : '&');
    } else if (type->kind == ELEMENT_FNPTR) {
        g_string_append_printf(out, "%s(", type_name(type->args.items[0]));
        append_list(out, type->args, 1, ", ");
        g_string_append_c(out, ')');
    } else if (type->parameter_name) {
        g_string_append(out, type->parameter_name);
    } else {
        g_string_append_printf(out, "%s%u", type->kind == ELEMENT_VAR ? "!" : "!!", type->number);
    }
    return type->name = arena_copy(type->system->arena, out->str, out->len + 1);
}

Type *type_base(Type *type)
{
    if (type->has_base)
        return type->base;
    type->has_base = true;
    if (type_is_array(type))
        type->base = library_type(type->system, "System.Array");
    else if (type->def && type->def->state->problem)
        type->base = type_primitive(type->system, ELEMENT_OBJECT);
    else if (type->def && type->def->base && !type_is_interface(type))
        type->base = type_resolve(type->system, type->def->base, type_generics(type));
    return type->base;
}

Type *type_ancestor(Type *type, const TypeDef *def)
{
    while (type && type->def != def)
        type = type_base(type);
    return type;
}

typedef struct InterfaceSet {
    VEC(Type *) list;
    GHashTable *members;
} InterfaceSet;

static void add_one(InterfaceSet *set, Type *interface)
{
    if (g_hash_table_add(set->members, interface))
        VEC_PUSH(interface->system->arena, set->list, interface);
}

static void add_inherited(InterfaceSet *set, Type *from)
{
    TypeList inherited = type_interfaces(from);
    for (uint32_t i = 0; i < inherited.count; i++)
        add_one(set, inherited.items[i]);
}

static void add_vector_interfaces(InterfaceSet *set, Type *element)
{
    static const char *const NAMES[] = {
        "System.Collections.Generic.IList`1",
        "System.Collections.Generic.ICollection`1",
        "System.Collections.Generic.IEnumerable`1",
        "System.Collections.Generic.IReadOnlyList`1",
        "System.Collections.Generic.IReadOnlyCollection`1",
    };
    if (element->kind == ELEMENT_PTR || element->kind == ELEMENT_FNPTR)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (library_type_def(element->system, NAMES[i]))
            add_one(set, library_generic(element->system, NAMES[i], element));
    }
}

TypeList type_interfaces(Type *type)
{
    if (type->has_interfaces)
        return type->interfaces;
    /* Set first, so that an interface that inherits from itself ends the recursion. */
    type->has_interfaces = true;
    InterfaceSet set = {.members = g_hash_table_new(NULL, NULL)};
    if (type_base(type))
        add_inherited(&set, type->base);
    if (type->kind == ELEMENT_SZARRAY)
        add_vector_interfaces(&set, type->element);
    for (uint32_t i = 0; type->def && i < type->def->interfaces.count; i++) {
        Type *declared =
            type_resolve(type->system, type->def->interfaces.items[i], type_generics(type));
        add_one(&set, declared);
        add_inherited(&set, declared);
    }
    g_hash_table_unref(set.members);
    return type->interfaces = (TypeList){set.list.items, set.list.count};
}

bool type_is(const Type *type, const char *name)
{
    return type->def && module_role(type->def->module) == MODULE_LIBRARY &&
           !strcmp(type->def->name, name);
}

Type *type_library_ancestor(Type *type, const char *name)
{
    while (type && !type_is(type, name))
        type = type_base(type);
    return type;
}

bool type_is_reference(const Type *type)
{
    return type->kind == ELEMENT_CLASS || type->kind == ELEMENT_OBJECT ||
           type->kind == ELEMENT_STRING || type_is_array(type);
}

bool type_is_primitive(const Type *type)
{
    return (type->kind >= ELEMENT_BOOLEAN && type->kind <= ELEMENT_R8) || type->kind == ELEMENT_I ||
           type->kind == ELEMENT_U;
}

bool type_is_value(const Type *type)
{
    return type->kind == ELEMENT_VALUETYPE || type_is_primitive(type);
}

bool type_is_signed(Type *type)
{
    ElementType kind = type_underlying(type)->kind;
    return kind == ELEMENT_I1 || kind == ELEMENT_I2 || kind == ELEMENT_I4 || kind == ELEMENT_I8 ||
           kind == ELEMENT_I;
}

bool type_is_interface(const Type *type)
{
    return type->def && (type->def->flags & TYPE_INTERFACE);
}

bool type_is_array(const Type *type)
{
    return type->kind == ELEMENT_SZARRAY || type->kind == ELEMENT_ARRAY;
}

bool type_is_enum(Type *type)
{
    return type->kind == ELEMENT_VALUETYPE && type_base(type)->def == type->system->enum_type;
}

bool type_is_delegate(Type *type)
{
    return type->kind == ELEMENT_CLASS && type_base(type) && type->base->def &&
           type->base->def == type->system->multicast_delegate;
}

bool type_is_byref_like(const Type *type)
{
    return type->def && type->def->state->is_byref_like;
}

bool type_is_inline_array(const Type *type)
{
    return type->kind == ELEMENT_VALUETYPE &&
           attribute_find(&type->def->attributes, INLINE_ARRAY_ATTRIBUTE);
}

bool type_declares_layout(const Type *type)
{
    return type && type->def && (type->def->flags & (TYPE_SEQUENTIAL | TYPE_EXPLICIT));
}

bool type_is_exact(Type *type)
{
    if (type_is_array(type)) /* an int[] may be a uint[] or an array of an enum */
        return type_is_exact(type->element) && !type_is_primitive(type_underlying(type->element));
    if (!type_is_reference(type))
        return true;
    if (!type->def || !(type->def->flags & TYPE_SEALED) || type_is_interface(type))
        return false;
    VEC_FOR_EACH(param, type->def->generics) {
        if (param.flags & (GENERIC_COVARIANT | GENERIC_CONTRAVARIANT))
            return false;
    }
    return true;
}

Type *type_underlying(Type *type)
{
    if (!type_is_enum(type))
        return type;
    VEC_FOR_EACH(field, type->def->fields) {
        if (field->flags & FIELD_STATIC)
            continue;
        Type *underlying = field_instance(type, field)->type;
        return type_is_primitive(underlying) ? underlying : type;
    }
    return type;
}

Type *type_nullable_value(const Type *type)
{
    return type->def && type->def == type->system->nullable && type->args.count
               ? type->args.items[0]
               : NULL;
}
