/* Finding the method or the field that a reference names, and saying why there is none. */
#include "frontend/types/state.h"

static TypeList resolve_type_args(TypeSystem *system, const MemberRef *ref, Generics generics)
{
    if (!ref->type_arg_count)
        return (TypeList){0};
    Type **args = ARENA_ARRAY(system->arena, Type *, ref->type_arg_count);
    for (uint32_t i = 0; i < ref->type_arg_count; i++)
        args[i] = type_resolve(system, ref->type_args[i], generics);
    return (TypeList){args, ref->type_arg_count};
}

/* A reference spells the signature with the named type's own parameters, so the two are compared
 * as they are before instantiation. `open` is the candidate's type in those terms. */
static bool reference_matches(const MemberRef *ref, const MethodDef *def, Type *open, Type *closed)
{
    TypeSystem *system = open->system;
    if (ref->from_listing) {
        Generics generics = {closed->args, resolve_type_args(system, ref, (Generics){0})};
        MethodSig shown = *def->sig;
        shown.fixed_count -= ref->omits_value && shown.fixed_count;
        return same_parameters(system, ref->method_sig, generics, &shown, generics);
    }
    return ref->method_sig->has_this == def->sig->has_this &&
           method_sigs_match(system, ref->method_sig, (Generics){0}, def->sig, type_generics(open));
}

static MethodDef *find_method(const MemberRef *ref, Type *owner)
{
    bool is_constructor = ref->name[0] == '.';
    for (Type *open = type_definition(owner); open && owner;
         open = type_base(open), owner = type_base(owner)) {
        MethodDef *found = NULL;
        for (MethodDef *def = NULL;
             open->def && (def = type_def_next_method(open->system, open->def, ref->name, def));) {
            if (reference_matches(ref, def, open, owner) &&
                (!found || same_method_modifiers(ref->method_sig, def->sig)))
                found = def;
        }
        if (found || is_constructor)
            return found;
    }
    return NULL;
}

static Problem *missing_member(Type *owner, const char *kind, const char *spelling)
{
    const TypeDef *def = owner->def;
    bool is_global = def && def == def->module->types.items[0];
    Problem *problem =
        problem_new(owner->system, (SourceLoc){0}, "%s has no %s %s",
                    is_global ? "the program" : type_name(type_definition(owner)), kind, spelling);
    problem->library_lacks = !def || module_role(def->module) == MODULE_LIBRARY;
    problem->program_lacks = !problem->library_lacks;
    return problem;
}

static const Problem *missing_method(const MemberRef *ref, Type *owner)
{
    enum { MAX_OVERLOADS_SHOWN = 4 };
    Arena *arena = owner->system->arena;
    Problem *problem =
        missing_member(owner, "method", method_sig_format(arena, ref->name, ref->method_sig));
    g_autoptr(GString) overloads = g_string_new(NULL);
    uint32_t overload_count = 0;
    NearName near = near_name_start(ref->name);
    for (Type *type = owner; type && type->def && !overload_count; type = type_base(type)) {
        VEC_FOR_EACH(def, type->def->methods) {
            near_name_offer(&near, def->name);
            if (def->name == ref->name && overload_count++ < MAX_OVERLOADS_SHOWN)
                g_string_append_printf(overloads, "%s%s", overloads->len ? ", or " : "",
                                       method_sig_format(arena, def->name, def->sig));
        }
    }
    problem->hint = overload_count ? arena_printf(arena, "did you mean %s?", overloads->str)
                                   : near_name_hint(arena, &near);
    return problem;
}

static Type *resolve_owner(TypeSystem *system, const MemberRef *ref, Generics generics)
{
    if (ref->owner)
        return type_resolve(system, ref->owner, generics);
    TypeDef *def = ref->method  ? ref->method->owner
                   : ref->field ? ref->field->owner
                                : ref->module->types.items[0];
    return type_of_def(system, def);
}

/* Several inputs make one program, so they share their globals. */
static Type *find_global_method(TypeSystem *system, MemberRef *ref)
{
    VEC_FOR_EACH(input, system->inputs) {
        Type *globals = type_of_def(system, input->types.items[0]);
        ref->method = find_method(ref, globals);
        if (ref->method)
            return globals;
    }
    return resolve_owner(system, ref, (Generics){0});
}

Method *method_resolve(TypeSystem *system, MemberRef *ref, Generics generics,
                       const Problem **problem)
{
    Type *owner = resolve_owner(system, ref, generics);
    *problem = owner->problem;
    if (*problem)
        return NULL;
    if (!ref->method)
        ref->method = find_method(ref, owner);
    if (!ref->method && !ref->owner)
        owner = find_global_method(system, ref);
    Type *declaring = ref->method ? type_ancestor(owner, ref->method->owner) : NULL;
    if (!declaring) {
        *problem = type_fields_layout(owner)->problem;
        if (!*problem)
            *problem = missing_method(ref, owner);
        return NULL;
    }
    TypeList args = resolve_type_args(system, ref, generics);
    for (uint32_t i = 0; i < args.count && !*problem; i++)
        *problem = args.items[i]->problem;
    if (args.count && args.count != ref->method->sig->generic_count)
        *problem = problem_new(system, (SourceLoc){0}, "%s takes %u type arguments, not %u",
                               ref->name, ref->method->sig->generic_count, args.count);
    return *problem ? NULL : method_instance(declaring, ref->method, args);
}

static FieldDef *find_field(const MemberRef *ref, Type *owner)
{
    TypeSystem *system = owner->system;
    Type *wanted = type_resolve(system, ref->field_sig, (Generics){0});
    for (Type *open = type_definition(owner); open && open->def; open = type_base(open)) {
        FieldDef *found = NULL;
        for (FieldDef *def = NULL;
             (def = type_def_next_field(system, open->def, ref->name, def));) {
            if ((ref->from_listing ||
                 type_resolve(system, def->type, type_generics(open)) == wanted) &&
                (!found || same_modifiers(ref->field_sig, def->type)))
                found = def;
        }
        if (found)
            return found;
    }
    return NULL;
}

static const Problem *missing_field(const MemberRef *ref, Type *owner)
{
    Arena *arena = owner->system->arena;
    Problem *problem = missing_member(
        owner, "field",
        arena_printf(arena, "%s %s", type_sig_format(arena, ref->field_sig), ref->name));
    NearName near = near_name_start(ref->name);
    for (uint32_t i = 0; owner->def && i < owner->def->fields.count; i++)
        near_name_offer(&near, owner->def->fields.items[i]->name);
    const Field *namesake = type_find_field(owner, ref->name);
    problem->hint = namesake ? arena_printf(arena, "did you mean %s %s?",
                                            type_sig_format(arena, namesake->def->type), ref->name)
                             : near_name_hint(arena, &near);
    return problem;
}

Field *field_resolve(TypeSystem *system, MemberRef *ref, Generics generics, const Problem **problem)
{
    Type *owner = resolve_owner(system, ref, generics);
    *problem = owner->problem;
    if (*problem)
        return NULL;
    if (!ref->field)
        ref->field = find_field(ref, owner);
    Type *declaring = ref->field ? type_ancestor(owner, ref->field->owner) : NULL;
    if (declaring)
        return field_instance(declaring, ref->field);
    *problem = missing_field(ref, owner);
    return NULL;
}
