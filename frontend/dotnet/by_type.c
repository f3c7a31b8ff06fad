/* The library can make an object of a type that it is given at run time, as Array.GetValue and
 * Enum.Parse do. Its virtual methods must have been compiled, so every type that could be given is
 * treated as allocated, but only in a program that reaches such a method of Kiln.Plugs.ByType. */
#include "frontend/dotnet/expansion.h"
#include "frontend/program/reach.h"

static const char BY_TYPE[] = "Kiln.Plugs.ByType";

/* The library never hands out arrays of its private structs, such as a Dictionary's entries. */
static bool can_reach_program(const Type *type)
{
    const TypeDef *def = type->def;
    uint32_t visibility = def->flags & TYPE_VISIBILITY_MASK;
    return module_role(def->module) != MODULE_LIBRARY || visibility == TYPE_PUBLIC ||
           visibility == TYPE_NESTED_PUBLIC;
}

static void keep_boxed_element(Reach *reach, Type *type)
{
    if (!type_is_array(type) || !type_is_value(type->element))
        return;
    Type *boxed = type_nullable_value(type->element);
    boxed = boxed ? boxed : type->element;
    if (boxed->def && can_reach_program(boxed))
        reach_keep_allocated(reach, boxed);
}

static bool is_closed_enum(Type *type)
{
    return !type->is_open && type_is_enum(type);
}

static void keep_boxed_enum(Reach *reach, Type *type)
{
    if (is_closed_enum(type))
        reach_keep_allocated(reach, type);
}

/* Enum.GetValues(Type) makes an array that the program need not mention. */
static void keep_array(Reach *reach, Type *type)
{
    if (is_closed_enum(type) && can_reach_program(type))
        reach_keep_allocated(reach, type_vector_of(type));
    else if (type_is_array(type) && !type->is_open)
        reach_keep_allocated(reach, type);
}

void dotnet_keep_types_made_at_run_time(Compiler *compiler, Dotnet *dotnet)
{
    Reach *reach = compiler->reach;
    if (plug_is_reached(compiler, BY_TYPE, "BoxElement"))
        while (dotnet->boxed_element_count < reach->allocated.count)
            keep_boxed_element(reach, reach->allocated.items[dotnet->boxed_element_count++]);
    if (plug_is_reached(compiler, BY_TYPE, "BoxEnum"))
        while (dotnet->boxed_enum_count < reach->kept.count)
            keep_boxed_enum(reach, reach->kept.items[dotnet->boxed_enum_count++]);
    if (plug_is_reached(compiler, BY_TYPE, "FindArrayType"))
        while (dotnet->array_count < reach->kept.count)
            keep_array(reach, reach->kept.items[dotnet->array_count++]);
}
