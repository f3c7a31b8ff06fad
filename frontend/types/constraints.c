/* Whether type arguments suit their generic parameters (ECMA-335 II.9.11). */
#include "frontend/types/types.h"

/* What the parameter's flags ask for and the argument is not, or NULL. */
static const char *unmet_special_demand(const GenericParam *param, Type *arg)
{
    if (!type_is_value(arg) && !type_is_reference(arg))
        return "a class or a value type";
    if (param->flags & GENERIC_CLASS && !type_is_reference(arg))
        return "a reference type";
    if (param->flags & GENERIC_STRUCT && (!type_is_value(arg) || type_nullable_value(arg)))
        return "a value type that is not nullable";
    if (param->flags & GENERIC_NEW && !type_is_value(arg) && !type_public_constructor(arg))
        return "a type with a public constructor that takes nothing";
    return NULL;
}

bool type_meets_constraints(Type *arg, const GenericParam *param, Generics generics)
{
    bool meets = !unmet_special_demand(param, arg);
    for (uint32_t i = 0; meets && i < param->constraints.count; i++)
        meets =
            type_can_cast(arg, type_resolve(arg->system, param->constraints.items[i], generics));
    return meets;
}

/* A constraint that is missing or still open demands nothing. */
static const char *unmet_demand(const GenericParam *param, Type *arg, Generics generics)
{
    const char *special = unmet_special_demand(param, arg);
    if (special)
        return special;
    VEC_FOR_EACH(sig, param->constraints) {
        Type *constraint = type_resolve(arg->system, sig, generics);
        if (!constraint->problem && !constraint->is_open && !type_can_cast(arg, constraint))
            return arena_printf(arg->system->arena, "a %s", type_name(constraint));
    }
    return NULL;
}

static const Problem *arguments_violation(const char *owner, GenericParams params, TypeList args,
                                          Generics generics)
{
    for (uint32_t i = 0; i < MIN(params.count, args.count); i++) {
        Type *arg = args.items[i];
        const char *demand =
            arg->problem || arg->is_open ? NULL : unmet_demand(&params.items[i], arg, generics);
        if (!demand)
            continue;
        Problem *problem =
            problem_new(arg->system, (SourceLoc){0}, "%s needs its %s to be %s, and %s is not one",
                        owner, params.items[i].name, demand, type_name(arg));
        /* The built-in library's types have fewer interfaces than .NET's. */
        problem->library_lacks = !arg->system->dotnet_folder && params.items[i].constraints.count &&
                                 (!arg->def || module_role(arg->def->module) == MODULE_LIBRARY);
        return problem;
    }
    return NULL;
}

static const Problem *list_violation(TypeList types);

/* In the type's own arguments, and in theirs. */
static const Problem *spelled_violation(Type *type)
{
    while (type->element)
        type = type->element;
    const Problem *problem = type->def ? arguments_violation(type->def->name, type->def->generics,
                                                             type->args, type_generics(type))
                                       : NULL;
    return problem ? problem : list_violation(type->args);
}

static const Problem *list_violation(TypeList types)
{
    const Problem *problem = NULL;
    for (uint32_t i = 0; !problem && i < types.count; i++)
        problem = spelled_violation(types.items[i]);
    return problem;
}

/* The library's types are trusted to ask of their arguments all that their supertypes do. */
static const Problem *find_violation(Type *type)
{
    const Problem *problem = spelled_violation(type);
    for (; !problem && type && type->def && module_role(type->def->module) != MODULE_LIBRARY;
         type = type_base(type)) {
        problem = type_base(type) ? spelled_violation(type->base) : NULL;
        for (uint32_t i = 0; !problem && i < type->def->interfaces.count; i++)
            problem = spelled_violation(
                type_resolve(type->system, type->def->interfaces.items[i], type_generics(type)));
    }
    return problem;
}

const Problem *type_constraint_violation(Type *type)
{
    if (!type->has_violation)
        type->violation = find_violation(type);
    type->has_violation = true;
    return type->violation;
}

const Problem *method_constraint_violation(const Method *method)
{
    const Problem *problem = type_constraint_violation(method->owner);
    if (!problem)
        problem = arguments_violation(method->def->name, method->def->generics, method->args,
                                      method_generics(method));
    return problem ? problem : list_violation(method->args);
}
