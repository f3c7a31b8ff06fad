/* Interning types, and what follows from their definitions alone. */
#include "frontend/model/build.h"
#include "frontend/types/state.h"

#include <string.h>

/* Past these, a type is a problem: its name alone could fill memory. */
enum { MAX_TYPE_DEPTH = 200, MAX_TYPE_WEIGHT = 20000 };

Problem *problem_new(TypeSystem *system, SourceLoc loc, const char *format, ...)
{
    Problem *problem = ARENA_NEW(system->arena, Problem);
    va_list args;
    va_start(args, format);
    problem->message = arena_vprintf(system->arena, format, args);
    va_end(args);
    problem->loc = loc;
    return problem;
}

const char *near_name_hint(Arena *arena, const NearName *near)
{
    return near->best ? arena_printf(arena, "did you mean %s?", near->best) : NULL;
}

static TypeDef *base_def(TypeSystem *system, TypeDef *def)
{
    type_def_load(def);
    return def->base && def->base->name ? type_name_resolve(system, def->base->name) : NULL;
}

static const Problem *find_inheritance_cycle(TypeSystem *system, TypeDef *def)
{
    uint32_t depth = 0;
    TypeDef *base = base_def(system, def);
    for (; base && base != def && depth < MAX_INHERITANCE_DEPTH; depth++)
        base = base_def(system, base);
    if (!base)
        return NULL;
    if (base != def)
        return problem_new(system, def->loc,
                           "the bases of %s form a cycle, or are more than %d deep", def->name,
                           MAX_INHERITANCE_DEPTH);
    g_autoptr(GString) through = g_string_new(NULL);
    base = base_def(system, def);
    for (uint32_t i = 0; i < depth; i++, base = base_def(system, base))
        g_string_append_printf(through, "%s%s",
                               i == 0           ? " through "
                               : i == depth - 1 ? " and "
                                                : ", ",
                               base->name);
    return problem_new(system, def->loc, "inheritance cycle: %s inherits from itself%s", def->name,
                       through->str);
}

static ElementType classify(TypeSystem *system, TypeDef *def)
{
    ElementType kind =
        def->module == system->core && !def->enclosing ? element_type_named(def->name) : 0;
    if (kind && kind != ELEMENT_TYPEDBYREF)
        return kind;
    TypeDef *base = base_def(system, def);
    bool is_value = base && (base == system->value_type || base == system->enum_type);
    return is_value && def != system->enum_type ? ELEMENT_VALUETYPE : ELEMENT_CLASS;
}

TypeDefState *type_def_state(TypeSystem *system, TypeDef *def)
{
    if (def->state)
        return def->state;
    type_def_load(def);
    TypeDefState *state = def->state = ARENA_NEW(system->arena, TypeDefState);
    state->kind = classify(system, def);
    state->problem = find_inheritance_cycle(system, def);
    state->is_byref_like =
        state->kind == ELEMENT_VALUETYPE &&
        attribute_find(&def->attributes, "System.Runtime.CompilerServices.IsByRefLikeAttribute");
    return state;
}

guint type_list_hash(TypeList list)
{
    guint hash = list.count;
    for (uint32_t i = 0; i < list.count; i++)
        hash = hash * 1000003 + list.items[i]->id;
    return hash;
}

bool type_lists_equal(TypeList first, TypeList second)
{
    return first.count == second.count &&
           (!first.count || !memcmp((const void *)first.items, (const void *)second.items,
                                    first.count * sizeof(Type *)));
}

bool type_list_contains(TypeList list, const Type *type)
{
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i] == type)
            return true;
    }
    return false;
}

guint type_hash(gconstpointer key)
{
    const Type *type = key;
    return (g_direct_hash(type->def) * 31 + g_direct_hash(type->element)) * 31 +
           type_list_hash(type->args) + g_direct_hash(type->parameter_name) + type->number * 64 +
           type->kind;
}

gboolean type_equal(gconstpointer first, gconstpointer second)
{
    const Type *a = first, *b = second;
    return a->kind == b->kind && a->def == b->def && a->element == b->element &&
           a->number == b->number && a->parameter_name == b->parameter_name &&
           type_lists_equal(a->args, b->args);
}

static void absorb_part(Type *type, const Type *part)
{
    type->depth = MAX(type->depth, part->depth + 1);
    type->weight += part->weight;
    type->is_open |= part->is_open;
    if (!type->problem)
        type->problem = part->problem;
}

static Type *problem_type(TypeSystem *system, const Problem *problem)
{
    Type *type = g_hash_table_lookup(system->missing_types, problem->message);
    if (type)
        return type;
    type = ARENA_NEW(system->arena, Type);
    *type = (Type){.kind = ELEMENT_CLASS,
                   .system = system,
                   .id = ++system->type_count,
                   .weight = 1,
                   .problem = problem,
                   .name = "?"};
    g_hash_table_insert(system->missing_types, (void *)problem->message, type);
    return type;
}

static Type *intern(TypeSystem *system, Type key)
{
    Type *type = g_hash_table_lookup(system->types, &key);
    if (type)
        return type;
    key.system = system;
    key.weight = 1;
    key.is_open = key.kind == ELEMENT_VAR || key.kind == ELEMENT_MVAR ||
                  (key.def && key.def->generics.count && !key.args.count);
    key.problem = key.def ? key.def->state->problem : NULL;
    if (key.element)
        absorb_part(&key, key.element);
    for (uint32_t i = 0; i < key.args.count; i++)
        absorb_part(&key, key.args.items[i]);
    if (key.depth > MAX_TYPE_DEPTH || key.weight > MAX_TYPE_WEIGHT)
        return problem_type(system, problem_new(system, (SourceLoc){0},
                                                "a type is nested more than %d deep, or has more "
                                                "than %d parts",
                                                MAX_TYPE_DEPTH, MAX_TYPE_WEIGHT));
    key.id = ++system->type_count;
    key.args.items = (Type **)arena_copy(system->arena, (const void *)key.args.items,
                                         key.args.count * sizeof(Type *));
    type = arena_copy(system->arena, &key, sizeof key);
    g_hash_table_add(system->types, type);
    return type;
}

Type *type_missing(TypeSystem *system, const TypeName *name)
{
    /* Working out the suggestion is slow, so it is done once for a name. */
    const char *key = arena_printf(system->arena, "[%s]%s/%s", name->assembly ? name->assembly : "",
                                   name->enclosing ? name->enclosing->name : "", name->name);
    Type *type = g_hash_table_lookup(system->missing_types, key);
    if (!type) {
        type = problem_type(system, type_name_problem(system, name));
        type->name = name->name;
        g_hash_table_insert(system->missing_types, (void *)key, type);
    }
    return type;
}

Type *type_instance(TypeSystem *system, TypeDef *def, TypeList args)
{
    TypeDefState *state = type_def_state(system, def);
    if (!args.count && state->plain)
        return state->plain;
    if (args.count && args.count != def->generics.count)
        return problem_type(system, problem_new(system, (SourceLoc){0},
                                                "%s takes %u type arguments, not %u", def->name,
                                                def->generics.count, args.count));
    Type *type = intern(system, (Type){.kind = state->kind, .def = def, .args = args});
    if (!args.count)
        state->plain = type;
    return type;
}

Type *type_of_def(TypeSystem *system, TypeDef *def)
{
    return type_instance(system, def, (TypeList){0});
}

Type *type_definition(Type *type)
{
    return type->def ? type_of_def(type->system, type->def) : type;
}

Type *library_type(TypeSystem *system, const char *name)
{
    return library_generic(system, name, NULL);
}

Type *library_generic(TypeSystem *system, const char *name, Type *arg)
{
    TypeDef *def = library_type_def(system, name);
    if (def)
        return type_instance(system, def, (TypeList){&arg, arg != NULL});
    TypeName missing = {.module = system->core, .assembly = "System", .name = intern_name(name)};
    return type_missing(system, &missing);
}

Type *type_primitive(TypeSystem *system, ElementType kind)
{
    if (!system->primitives[kind])
        system->primitives[kind] = library_type(system, element_type_name(kind));
    return system->primitives[kind];
}

Type *type_vector_of(Type *element)
{
    return intern(element->system, (Type){.kind = ELEMENT_SZARRAY, .element = element});
}

Type *type_array_of(Type *element, uint32_t rank)
{
    return intern(element->system,
                  (Type){.kind = ELEMENT_ARRAY, .element = element, .number = rank});
}

Type *type_pointer_to(Type *element)
{
    return intern(element->system, (Type){.kind = ELEMENT_PTR, .element = element});
}

Type *type_byref_to(Type *element)
{
    return intern(element->system, (Type){.kind = ELEMENT_BYREF, .element = element});
}

static Type *variable(TypeSystem *system, ElementType kind, uint32_t index, Generics generics)
{
    TypeList list = kind == ELEMENT_VAR ? generics.type_args : generics.method_args;
    return index < list.count ? list.items[index]
                              : intern(system, (Type){.kind = kind, .number = index});
}

static Type *resolve_named(TypeSystem *system, const TypeSig *sig, Generics generics)
{
    TypeDef *def = type_name_resolve(system, sig->name);
    if (!def)
        return type_missing(system, sig->name);
    if (sig->kind == ELEMENT_CLASS)
        return type_of_def(system, def);
    g_autofree Type **args = g_new(Type *, sig->number);
    for (uint32_t i = 0; i < sig->number; i++)
        args[i] = type_resolve(system, sig->args[i], generics);
    return type_instance(system, def, (TypeList){args, sig->number});
}

static Type *resolve_function_pointer(TypeSystem *system, const MethodSig *sig, Generics generics)
{
    g_autofree Type **parts = g_new(Type *, sig->param_count + 1);
    parts[0] = type_resolve(system, sig->result, generics);
    for (uint32_t i = 0; i < sig->param_count; i++)
        parts[i + 1] = type_resolve(system, sig->params[i], generics);
    return intern(
        system,
        (Type){.kind = ELEMENT_FNPTR, .number = sig->kind, .args = {parts, sig->param_count + 1}});
}

Type *type_resolve(TypeSystem *system, const TypeSig *sig, Generics generics)
{
    switch (sig->kind) {
    case ELEMENT_CLASS:
    case ELEMENT_GENERICINST:
        return resolve_named(system, sig, generics);
    case ELEMENT_VAR:
    case ELEMENT_MVAR:
        return variable(system, sig->kind, sig->number, generics);
    case ELEMENT_PTR:
    case ELEMENT_BYREF:
    case ELEMENT_SZARRAY:
    case ELEMENT_ARRAY:
        return intern(system, (Type){.kind = sig->kind,
                                     .element = type_resolve(system, sig->inner, generics),
                                     .number = sig->kind == ELEMENT_ARRAY ? sig->number : 0});
    case ELEMENT_FNPTR:
        return resolve_function_pointer(system, sig->function, generics);
    case ELEMENT_CMOD_REQD:
    case ELEMENT_CMOD_OPT:
    case ELEMENT_PINNED:
        return type_resolve(system, sig->inner, generics);
    default:
        return type_primitive(system, sig->kind);
    }
}

Type *type_substitute(Type *type, Generics generics)
{
    if (!type->is_open)
        return type;
    if (type->kind == ELEMENT_VAR || type->kind == ELEMENT_MVAR)
        return type->parameter_name ? type
                                    : variable(type->system, type->kind, type->number, generics);
    g_autofree Type **args = g_new(Type *, type->args.count);
    for (uint32_t i = 0; i < type->args.count; i++)
        args[i] = type_substitute(type->args.items[i], generics);
    return intern(
        type->system,
        (Type){.kind = type->kind,
               .def = type->def,
               .number = type->number,
               .args = {args, type->args.count},
               .element = type->element ? type_substitute(type->element, generics) : NULL});
}

TypeList type_named_parameters(TypeSystem *system, ElementType kind, const GenericParams *params)
{
    Type **types = ARENA_ARRAY(system->arena, Type *, params->count);
    for (uint32_t i = 0; i < params->count; i++)
        types[i] = intern(
            system, (Type){.kind = kind, .number = i, .parameter_name = params->items[i].name});
    return (TypeList){types, params->count};
}

Type *type_typical(Type *type)
{
    if (!type->def || !type->def->generics.count || type->args.count)
        return type;
    return type_instance(type->system, type->def,
                         type_named_parameters(type->system, ELEMENT_VAR, &type->def->generics));
}

Generics type_generics(const Type *type)
{
    return (Generics){.type_args = type->args};
}
