/* Which casts succeed (ECMA-335 I.8.7). Every cast is decided here, when a program is built. */
#include "frontend/types/types.h"

/* Arrays ignore the sign of their elements, and whether those are enums (I.8.7.1). */
static ElementType reduced_kind(Type *type)
{
    ElementType kind = type_underlying(type)->kind;
    bool is_unsigned = kind == ELEMENT_U1 || kind == ELEMENT_U2 || kind == ELEMENT_U4 ||
                       kind == ELEMENT_U8 || kind == ELEMENT_U;
    return is_unsigned ? kind - 1 : kind;
}

/* Contravariance can make the question ask itself again, with ever larger types. */
enum { MAX_CAST_DEPTH = 32 };

static bool can_cast(Type *from, Type *to, int depth);

static bool reference_can_cast(Type *from, Type *to, int depth)
{
    return from == to || (type_is_reference(from) && can_cast(from, to, depth + 1));
}

static bool elements_compatible(Type *from, Type *to, int depth)
{
    if (type_is_primitive(type_underlying(from)))
        return reduced_kind(from) == reduced_kind(to);
    return reference_can_cast(from, to, depth);
}

static bool variant_of(Type *from, Type *to, int depth)
{
    if (from == to)
        return true;
    if (from->def != to->def || !to->args.count || from->args.count != to->args.count)
        return false;
    for (uint32_t i = 0; i < to->args.count; i++) {
        Type *source = from->args.items[i], *target = to->args.items[i];
        uint16_t flags = to->def->generics.items[i].flags;
        bool fits = flags & GENERIC_COVARIANT       ? reference_can_cast(source, target, depth)
                    : flags & GENERIC_CONTRAVARIANT ? reference_can_cast(target, source, depth)
                                                    : source == target;
        if (!fits)
            return false;
    }
    return true;
}

static bool implements(Type *from, Type *to, int depth)
{
    TypeList interfaces = type_interfaces(from);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        Type *interface = interfaces.items[i];
        if (interface->def != to->def)
            continue;
        if (from->kind == ELEMENT_SZARRAY && to->args.count == 1
                ? elements_compatible(from->element, to->args.items[0], depth)
                : variant_of(interface, to, depth))
            return true;
    }
    return variant_of(from, to, depth);
}

static bool can_cast(Type *from, Type *to, int depth)
{
    if (from == to)
        return true;
    if (depth > MAX_CAST_DEPTH)
        return false;
    if (to->kind == ELEMENT_OBJECT)
        return type_is_reference(from) || type_is_value(from);
    if (type_is_array(to))
        return (from->kind == to->kind ? from->number == to->number
                                       : from->kind == ELEMENT_SZARRAY && to->number == 1) &&
               elements_compatible(from->element, to->element, depth);
    if (type_is_interface(to))
        return implements(from, to, depth);
    Type *ancestor = to->def ? type_ancestor(from, to->def) : NULL;
    return ancestor && variant_of(ancestor, to, depth);
}

bool type_can_cast(Type *from, Type *to)
{
    return can_cast(from, to, 0);
}

bool type_has_variant_reference(const Type *type)
{
    for (uint32_t i = 0; type->def && i < type->args.count; i++) {
        if ((type->def->generics.items[i].flags & (GENERIC_COVARIANT | GENERIC_CONTRAVARIANT)) &&
            type_is_reference(type->args.items[i]))
            return true;
    }
    return false;
}
