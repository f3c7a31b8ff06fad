/* The default comparers and sort helpers, which the library would make by reflection. They have no
 * state, so each is one object in the image, and calls on it need no dispatch. */
#include "frontend/dotnet/expansion.h"

#define GENERIC "System.Collections.Generic."

static bool give_singleton(Call *call, Type *type)
{
    IrData *object = g_hash_table_lookup(call->dotnet->singletons, type);
    if (!object) {
        object = static_object(call->emitter->compiler, type, 0, type_name(type));
        g_hash_table_insert(call->dotnet->singletons, type, object);
    }
    call->result = value_static_object(call->emitter, object);
    return true;
}

/* Whether T is an I<T>. */
static bool implements_for_itself(Type *type, const char *interface)
{
    return type_can_cast(type, library_generic(type->system, interface, type));
}

/* The classes for comparers of one kind are named Generic`kind`, Nullable`kind` and so on. */
static Type *choose_comparer(Type *compared, const char *interface, const char *kind)
{
    const char *family = "Object";
    if (type_nullable_value(compared)) {
        family = "Nullable";
        compared = type_nullable_value(compared);
    } else if (implements_for_itself(compared, interface)) {
        family = "Generic";
    } else if (type_is_enum(compared)) {
        family = "Enum";
    }
    TypeSystem *types = compared->system;
    return library_generic(types, arena_printf(types->arena, GENERIC "%s%s`1", family, kind),
                           compared);
}

bool expand_default_comparer(Call *call)
{
    Type *compared = call->method->owner->args.items[0];
    return give_singleton(call, choose_comparer(compared, "System.IComparable`1", "Comparer"));
}

bool expand_default_equality_comparer(Call *call)
{
    Type *compared = call->method->owner->args.items[0];
    if (compared->kind == ELEMENT_STRING)
        return give_singleton(call,
                              library_type(compared->system, GENERIC "StringEqualityComparer"));
    return give_singleton(call,
                          choose_comparer(compared, "System.IEquatable`1", "EqualityComparer"));
}

bool expand_default_sort_helper(Call *call)
{
    Type *helper = call->method->owner;
    if (!implements_for_itself(helper->args.items[0], "System.IComparable`1"))
        return give_singleton(call, helper);
    TypeDef *direct = library_type_def(helper->system, helper->args.count == 1
                                                           ? GENERIC "GenericArraySortHelper`1"
                                                           : GENERIC "GenericArraySortHelper`2");
    return direct && give_singleton(call, type_instance(helper->system, direct, helper->args));
}
