/* Generic code is compiled for each instance, so what MakeGenericType and MakeGenericMethod will be
 * asked for must be guessed. The definitions come from typeof and from names in strings, and the
 * arguments from the types that the program names and from those of its collections. */
#include "frontend/reflection/rows.h"

#include <string.h>

enum { MAX_ARGUMENT_DEPTH = 3, MAX_NAMED_TYPES = 64, MAX_PAIRED_TYPES = 8 };

typedef VEC(TypeList) TypeLists;

static bool has_default_constructor(Type *type)
{
    const Method *constructor = type->def ? type_find_method(type, ".ctor", 0) : NULL;
    return constructor && constructor->owner == type &&
           (constructor->def->flags & ACCESS_MASK) == ACCESS_PUBLIC &&
           !(type->def->flags & TYPE_ABSTRACT);
}

static bool satisfies(Type *type, const GenericParam *parameter, Generics generics)
{
    bool is_value = type_is_value(type);
    if (!type_can_be_boxed(type) || ((parameter->flags & GENERIC_CLASS) && is_value) ||
        ((parameter->flags & GENERIC_STRUCT) && (!is_value || type_nullable_value(type))) ||
        ((parameter->flags & GENERIC_NEW) && !is_value && !has_default_constructor(type)))
        return false;
    VEC_FOR_EACH(sig, parameter->constraints) {
        Type *constraint = type_resolve(type->system, sig, generics);
        if (constraint->problem || !type_can_cast(type, constraint))
            return false;
    }
    return true;
}

static bool fits(TypeList args, const GenericParams *parameters, Generics generics)
{
    bool is_fit = args.count == parameters->count;
    for (uint32_t i = 0; is_fit && i < args.count; i++)
        is_fit = satisfies(args.items[i], &parameters->items[i], generics);
    return is_fit;
}

static void add_list(Reflection *reflection, TypeLists *lists, Type *const *items, uint32_t count)
{
    VEC_FOR_EACH(known, *lists) {
        if (known.count == count &&
            !memcmp((const void *)known.items, (const void *)items, count * sizeof(Type *)))
            return;
    }
    VEC_PUSH(reflection->arena, *lists,
             (TypeList){(Type **)arena_copy(reflection->arena, (const void *)items,
                                            count * sizeof(Type *)),
                        count});
}

static bool is_collection(Type *type)
{
    return type_can_cast(type, library_type(type->system, "System.Collections.IEnumerable"));
}

/* Guesses do not feed further guesses, or there would be no end. */
static TypeLists likely_arguments(Reflection *reflection)
{
    TypeLists lists = {0};
    const Types *named = &reflection->named_types;
    uint32_t single_count = 0;
    VEC_FOR_EACH(first, *named) {
        if (first->depth > MAX_ARGUMENT_DEPTH || single_count++ >= MAX_NAMED_TYPES)
            continue;
        add_list(reflection, &lists, &first, 1);
        for (uint32_t i = 0; named->count <= MAX_PAIRED_TYPES && i < named->count; i++)
            add_list(reflection, &lists, (Type *[]){first, named->items[i]}, 2);
    }
    VEC_FOR_EACH(type, reflection->exposed) {
        if (type->is_open || type->depth > MAX_ARGUMENT_DEPTH ||
            exposure_of(reflection, type) < EXPOSURE_USED ||
            g_hash_table_contains(reflection->made, type))
            continue;
        if (type_is_array(type))
            add_list(reflection, &lists, &type->element, 1);
        else if (type->args.count && is_collection(type))
            add_list(reflection, &lists, type->args.items, type->args.count);
    }
    return lists;
}

static void mark_as_made(Reflection *reflection, Type *type)
{
    for (; type && !exposure_of(reflection, type); type = type_base(type))
        g_hash_table_add(reflection->made, type);
}

static void keep_types(Reflection *reflection, const TypeLists *lists)
{
    VEC_FOR_EACH(definition, reflection->named_definitions) {
        VEC_FOR_EACH(args, *lists) {
            if (!fits(args, &definition->def->generics, (Generics){.type_args = args}))
                continue;
            Type *type = type_instance(definition->system, definition->def, args);
            if (!type_can_be_kept(type))
                continue;
            reach_keep_type(reflection->compiler->reach, type);
            mark_as_made(reflection, type);
            exposure_raise(reflection, type,
                           MAX(exposure_of(reflection, definition), EXPOSURE_USED));
        }
    }
}

static void keep_method(Reflection *reflection, const Member *definition, Method *instance)
{
    Member *member = method_row(reflection, instance);
    if (member && !(member->listed & 1U << INDEX_GENERIC_METHODS)) {
        member->listed |= 1U << INDEX_GENERIC_METHODS;
        index_add(reflection, INDEX_GENERIC_METHODS, definition->row, member->row);
    }
}

static void keep_methods(Reflection *reflection, const TypeLists *lists)
{
    VEC_FOR_EACH(member, reflection->members) {
        Method *method = member->method;
        if (!method || !method->def->generics.count || method->args.count ||
            method->owner->is_open || exposure_of(reflection, method->owner) < EXPOSURE_USED ||
            !g_hash_table_contains(reflection->literals, method->def->name))
            continue;
        VEC_FOR_EACH(args, *lists) {
            if (fits(args, &method->def->generics, (Generics){method->owner->args, args}))
                keep_method(reflection, member, method_instance(method->owner, method->def, args));
        }
    }
    /* And the instances that are compiled anyway. */
    const Reach *reach = reflection->compiler->reach;
    while (reflection->progress[INDEX_GENERIC_METHODS] < reach->funcs.count) {
        const Recipe *recipe =
            reach->funcs.items[reflection->progress[INDEX_GENERIC_METHODS]++]->symbol.origin;
        Method *method = recipe && !recipe->build ? recipe->method : NULL;
        if (!method || !method->args.count ||
            !module_is_program(reflection, method->def->owner->module))
            continue;
        const Member *definition =
            method_row(reflection, method_instance(method->owner, method->def, (TypeList){0}));
        if (definition)
            keep_method(reflection, definition, method);
    }
}

static void keep_arrays(Reflection *reflection)
{
    Compiler *compiler = reflection->compiler;
    Method *finder =
        type_find_method(library_type(compiler->types, "Kiln.Plugs.ByType"), "FindArrayType", -1);
    if (!finder || !method_func(compiler, finder)->symbol.live)
        return;
    VEC_FOR_EACH(type, reflection->exposed) {
        if (exposure_of(reflection, type) == EXPOSURE_NAMED && type->depth <= MAX_ARGUMENT_DEPTH &&
            type_can_be_boxed(type))
            reach_keep_allocated(compiler->reach, type_vector_of(type));
    }
}

void instances_keep(Reflection *reflection)
{
    keep_arrays(reflection);
    bool makes_types = index_is_reached(reflection, INDEX_GENERIC_TYPES);
    bool makes_methods = index_is_reached(reflection, INDEX_GENERIC_METHODS);
    if (!makes_types && !makes_methods)
        return;
    exposure_spread(reflection);
    TypeLists lists = likely_arguments(reflection);
    if (makes_types)
        keep_types(reflection, &lists);
    if (makes_methods)
        keep_methods(reflection, &lists);
}
