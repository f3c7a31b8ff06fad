/* Generic code is compiled for each instance, so what MakeGenericType and MakeGenericMethod will be
 * asked for must be guessed. The definitions come from typeof and from names in strings. Each takes
 * the kinds of guess (guesses.c) that suit it. */
#include "frontend/reflection/rows.h"

#include <string.h>

static bool fits(TypeList args, const GenericParams *parameters, Generics generics)
{
    bool is_fit = args.count == parameters->count;
    for (uint32_t i = 0; is_fit && i < args.count; i++)
        is_fit = type_can_be_boxed(args.items[i]) &&
                 type_meets_constraints(args.items[i], &parameters->items[i], generics);
    return is_fit;
}

static bool has_constraints(const GenericParams *parameters)
{
    return parameters->count && parameters->items[0].constraints.count;
}

static bool implements(Type *definition, const TypeDef *interface)
{
    TypeList interfaces = type_interfaces(definition);
    bool is_found = false;
    for (uint32_t i = 0; i < interfaces.count; i++)
        is_found |= interfaces.items[i]->def == interface;
    return is_found;
}

/* Such a class is made when its interface is asked for, as by a container of services. */
static bool is_service(Type *definition)
{
    TypeList interfaces = type_interfaces(definition);
    bool is_found = false;
    for (uint32_t i = 0; i < interfaces.count; i++)
        is_found |= !type_is_from_library(interfaces.items[i]) &&
                    interfaces.items[i]->args.count == definition->def->generics.count;
    return is_found;
}

/* A collection has much code, so it takes the fewest. */
static uint32_t kinds_for_type(const Reflection *reflection, const Definition *definition)
{
    Type *type = definition->type;
    bool is_collection = type_is_collection(type);
    bool is_programs = module_is_program(reflection, definition->namer);
    uint32_t kinds = GUESS_NAMED | GUESS_INTERFACE;
    if (is_collection || !is_service(type))
        kinds |= GUESS_ELEMENTS;
    if (is_programs || !is_collection)
        kinds |= GUESS_NAMED_PAIR;
    if (!g_hash_table_contains(reflection->generic_makers, definition->namer))
        return kinds;
    if (has_constraints(&type->def->generics))
        kinds |= GUESS_CONSTRAINED;
    if (is_programs)
        return kinds | GUESS_SUBJECT | GUESS_CREATED | (is_collection ? 0 : GUESS_MEMBER);
    bool serves_members = type_is_from_library(type) ? type_is_delegate(type) : !is_service(type);
    return kinds | (serves_members && !is_collection ? GUESS_SUBJECT | GUESS_MEMBER : 0);
}

static uint32_t kinds_for_method(const Reflection *reflection, const Method *method)
{
    uint32_t kinds = GUESS_NAMED | GUESS_NAMED_PAIR | GUESS_ELEMENTS;
    if (has_constraints(&method->def->generics) && !type_is_from_library(method->owner))
        kinds |= GUESS_CONSTRAINED;
    if (type_is_from_program(reflection, method->owner))
        kinds |= GUESS_CREATED;
    /* A name in some string is weak evidence, unless the type is the program's choice. */
    if (!type_is_from_program(reflection, method->owner) &&
        exposure_of(reflection, method->owner) != EXPOSURE_NAMED &&
        (type_is_from_library(method->owner) || !g_hash_table_contains(reflection->tokens, method)))
        return kinds;
    /* What serves a member is given that member, or an object that has it. */
    return kinds | GUESS_SUBJECT | (method->def->sig->param_count ? GUESS_MEMBER : 0);
}

void instances_add_definition(Reflection *reflection, Type *type, const Module *namer)
{
    VEC_FOR_EACH(known, reflection->definitions) {
        if (known->type == type && known->namer == namer)
            return;
    }
    Definition definition = {.type = type, .namer = namer};
    VEC_PUSH(reflection->arena, reflection->definitions,
             arena_copy(reflection->arena, &definition, sizeof definition));
}

static bool next_guess(const Reflection *reflection, TriedGuesses *tried, uint32_t kinds,
                       Guess *guess)
{
    if (tried->kinds != kinds)
        *tried = (TriedGuesses){kinds, 0};
    while (tried->count < reflection->guesses.count) {
        *guess = reflection->guesses.items[tried->count++];
        if (guess->kind & kinds)
            return true;
    }
    return false;
}

static void keep_type(Reflection *reflection, Type *definition, TypeList args)
{
    Type *type = type_instance(definition->system, definition->def, args);
    if (!type_can_be_kept(type))
        return;
    reach_keep_type(reflection->compiler->reach, type);
    for (Type *base = type; base && !exposure_of(reflection, base); base = type_base(base))
        g_hash_table_add(reflection->made, base);
    exposure_raise(reflection, type, MAX(exposure_of(reflection, definition), EXPOSURE_USED));
}

static void keep_types(Reflection *reflection, Definition *definition)
{
    Type *type = definition->type;
    uint32_t kinds = kinds_for_type(reflection, definition);
    for (Guess guess; next_guess(reflection, &definition->tried, kinds, &guess);) {
        if ((!guess.interface || implements(type, guess.interface)) &&
            fits(guess.args, &type->def->generics, (Generics){.type_args = guess.args}))
            keep_type(reflection, type, guess.args);
    }
}

static void list_method(Reflection *reflection, Method *instance)
{
    const Member *definition =
        method_row(reflection, method_of_def(instance->owner, instance->def));
    Member *member = definition ? method_row(reflection, instance) : NULL;
    if (member && !(member->listed & 1U << INDEX_GENERIC_METHODS)) {
        member->listed |= 1U << INDEX_GENERIC_METHODS;
        index_add(reflection, INDEX_GENERIC_METHODS, definition->row, member->row);
    }
}

void instances_keep_method(Reflection *reflection, Type *owner, MethodDef *def, TypeList args)
{
    if (!index_is_reached(reflection, INDEX_GENERIC_METHODS) ||
        !fits(args, &def->generics, (Generics){owner->args, args}))
        return;
    Method *instance = method_instance(owner, def, args);
    g_hash_table_add(reflection->tokens, instance);
    g_hash_table_add(reflection->made, instance);
    exposure_raise(reflection, owner, EXPOSURE_MENTIONED);
    list_method(reflection, instance);
}

static void keep_methods(Reflection *reflection, Member *member)
{
    Method *method = member->method;
    if (!method || !method->def->generics.count || method->args.count || method->owner->is_open ||
        !exposure_spells_out(reflection, member))
        return;
    uint32_t kinds = kinds_for_method(reflection, method);
    for (Guess guess; next_guess(reflection, &member->tried, kinds, &guess);)
        instances_keep_method(reflection, method->owner, method->def, guess.args);
}

static void list_compiled_methods(Reflection *reflection)
{
    const Funcs *funcs = &reflection->compiler->reach->funcs;
    while (reflection->progress[INDEX_GENERIC_METHODS] < funcs->count) {
        Method *method =
            func_own_method(funcs->items[reflection->progress[INDEX_GENERIC_METHODS]++]);
        if (method && method->args.count && type_is_from_program(reflection, method->owner))
            list_method(reflection, method);
    }
}

/* A serializer fills an ImmutableList<T>, or its interface, by ImmutableList.CreateRange<T>. */
static void keep_immutable_factory(Reflection *reflection, Type *type)
{
    static const char NAMESPACE[] = "System.Collections.Immutable.";
    if (!type->def || !type->args.count || !g_str_has_prefix(type->def->name, NAMESPACE))
        return;
    const char *name = type->def->name + strlen(NAMESPACE) + type_is_interface(type);
    name = strcmp(name, "ImmutableSet`1") ? name : "ImmutableHashSet`1";
    const char *full_name = arena_printf(reflection->arena, "%s%s", NAMESPACE, name);
    TypeDef *concrete = module_find_type(type->def->module, NULL, intern_name(full_name));
    TypeDef *factory =
        module_find_type(type->def->module, NULL, intern_span(full_name, strcspn(full_name, "`")));
    if (!concrete || !factory)
        return;
    keep_type(reflection, type_of_def(type->system, concrete), type->args);
    Type *owner = type_of_def(type->system, factory);
    VEC_FOR_EACH(def, factory->methods) {
        if (!strcmp(def->name, "CreateRange") && def->sig->param_count == 1)
            instances_keep_method(reflection, owner, def, type->args);
    }
}

static void keep_array(Reflection *reflection, Type *element)
{
    enum { MAX_DEPTH = 3 };
    if (element->depth <= MAX_DEPTH && type_can_be_boxed(element))
        reach_keep_allocated(reflection->compiler->reach, type_vector_of(element));
}

static void keep_arrays(Reflection *reflection)
{
    VEC_FOR_EACH(type, reflection->exposed) {
        if (exposure_of(reflection, type) == EXPOSURE_NAMED)
            keep_array(reflection, type);
    }
    VEC_FOR_EACH(guess, reflection->guesses) {
        if (guess.args.count == 1 && (guess.kind & (GUESS_SUBJECT | GUESS_ELEMENTS)))
            keep_array(reflection, guess.args.items[0]);
    }
    /* A container of services passes an array for each such parameter of a constructor. */
    VEC_FOR_EACH(member, reflection->members) {
        if (!member->method || member->method->def->name[0] != '.' ||
            type_is_from_library(member->owner))
            continue;
        TypeList params = method_signature(member->method)->params;
        for (uint32_t i = 0; i < params.count; i++) {
            if (type_is(params.items[i], "System.Collections.Generic.IEnumerable`1"))
                keep_array(reflection, params.items[i]->args.items[0]);
        }
    }
}

void instances_keep(Reflection *reflection)
{
    bool makes_arrays = plug_is_reached(reflection->compiler, "Kiln.Plugs.ByType", "FindArrayType");
    bool makes_types = index_is_reached(reflection, INDEX_GENERIC_TYPES);
    bool makes_methods = index_is_reached(reflection, INDEX_GENERIC_METHODS);
    if (!makes_arrays && !makes_types && !makes_methods)
        return;
    guesses_update(reflection);
    if (makes_arrays)
        keep_arrays(reflection);
    if (makes_types || makes_methods)
        exposure_spread(reflection);
    for (uint32_t i = 0; makes_types && i < reflection->definitions.count; i++)
        keep_types(reflection, reflection->definitions.items[i]);
    if (!makes_methods)
        return;
    VEC_FOR_EACH(member, reflection->members)
        keep_methods(reflection, member);
    list_compiled_methods(reflection);
    VEC_FOR_EACH(type, reflection->data_types) {
        if (relevance_of(reflection, type) == RELEVANCE_SUBJECT)
            keep_immutable_factory(reflection, type);
    }
    VEC_FOR_EACH(type, reflection->json_types)
        keep_immutable_factory(reflection, type);
}
