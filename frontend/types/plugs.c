/* Plugs: classes whose public static methods replace the bodies of another type's methods. */
#include "frontend/model/attribute.h"
#include "frontend/model/type_name.h"
#include "frontend/types/state.h"

#include <string.h>

static const char PLUG_ATTRIBUTE[] = "Kiln.PlugAttribute";

static TypeDef *plug_target(TypeSystem *system, TypeDef *plug)
{
    AttributeArguments arguments;
    const char *name =
        attribute_lookup(system->arena, &plug->attributes, PLUG_ATTRIBUTE, 1, &arguments)
            ? arguments.fixed.items[0].string
            : NULL;
    const TypeSig *sig =
        name ? type_name_parse(system->arena, plug->module, plug->loc, name) : NULL;
    TypeDef *target = sig && sig->name ? type_name_resolve(system, sig->name) : NULL;
    if (!target) {
        diag_error(system->diags, plug->loc, "the plug %s names the type %s, which does not exist",
                   plug->name, name ? name : "null");
        return NULL;
    }
    type_def_state(system, target);
    if (target->generics.count == plug->generics.count)
        return target;
    diag_error(system->diags, plug->loc, "the plug %s needs %u type parameters, as %s has",
               plug->name, target->generics.count, target->name);
    return NULL;
}

static bool is_this_of(const Type *param, TypeDef *owner)
{
    if (type_is_reference(type_of_def(param->system, owner)))
        return param->def == owner || param->kind == ELEMENT_OBJECT;
    return param->kind == ELEMENT_BYREF && param->element->def == owner;
}

static bool plug_matches(TypeSystem *system, const MethodDef *plug, const MethodDef *target)
{
    MethodSig rest = *plug->sig;
    if (target->sig->has_this) {
        if (!rest.param_count ||
            !is_this_of(type_resolve(system, rest.params[0], (Generics){0}), target->owner))
            return false;
        rest.params++;
        rest.param_count--;
        rest.fixed_count--;
    }
    return method_sigs_match(system, &rest, (Generics){0}, target->sig, (Generics){0});
}

static MethodDef *find_by_name(TypeSystem *system, const MethodDef *plug, TypeDef *target,
                               const char *name)
{
    MethodDef *def = NULL;
    do
        def = type_def_next_method(system, target, name, def);
    while (def && !plug_matches(system, plug, def));
    return def;
}

static MethodDef *find_replaced(TypeSystem *system, const MethodDef *plug, TypeDef *target)
{
    const char *constructor = !strcmp(plug->name, "Ctor")    ? intern_name(".ctor")
                              : !strcmp(plug->name, "Cctor") ? intern_name(".cctor")
                                                             : NULL;
    MethodDef *def = find_by_name(system, plug, target, plug->name);
    return def || !constructor ? def : find_by_name(system, plug, target, constructor);
}

static bool is_users(const MethodDef *def)
{
    return def && module_role(def->owner->module) != MODULE_LIBRARY;
}

/* The user's plugs come last, and so replace the library's. */
static void attach(TypeSystem *system, MethodDef *plug, TypeDef *target)
{
    MethodDef *def = find_replaced(system, plug, target);
    if (!def) {
        diag_error(system->diags, plug->loc, "the plug %s matches no method of %s",
                   method_sig_format(system->arena, plug->name, plug->sig), target->name);
        return;
    }
    if (!target->state->plugs)
        target->state->plugs = ARENA_ARRAY(system->arena, MethodDef *, target->methods.count);
    const MethodDef *earlier = target->state->plugs[def->index];
    if (def->flags & METHOD_ABSTRACT)
        diag_error(system->diags, plug->loc,
                   "%s::%s is abstract, so it has no body for a plug to replace", target->name,
                   def->name);
    else if (is_users(earlier))
        diag_error(system->diags, plug->loc, "%s::%s has two plugs, in %s and in %s", target->name,
                   def->name, earlier->owner->name, plug->owner->name);
    else if (is_users(def) && attribute_find(&target->attributes, PLUG_ATTRIBUTE))
        diag_error(system->diags, plug->loc, "%s is a plug itself, so it cannot have one",
                   target->name);
    else
        target->state->plugs[def->index] = plug;
}

static void load_plug(TypeSystem *system, TypeDef *plug, TypeDef *target)
{
    bool has_methods = false, replaces_any = false;
    VEC_FOR_EACH(method, plug->methods) {
        has_methods |= method->name[0] != '.';
        if (!(method->flags & METHOD_STATIC) || method->name[0] == '.')
            continue;
        bool is_public = (method->flags & ACCESS_MASK) == ACCESS_PUBLIC;
        replaces_any |= is_public;
        if (is_public)
            attach(system, method, target);
        else if (is_users(method) && find_replaced(system, method, target))
            diag_warning(system->diags, method->loc,
                         "%s::%s is not public, so it does not replace the method of %s",
                         plug->name, method->name, target->name);
    }
    if (has_methods && !replaces_any)
        diag_error(system->diags, plug->loc,
                   "the plug %s matches nothing: it has no public static method", plug->name);
}

void plugs_load(TypeSystem *system, Module *module)
{
    VEC_FOR_EACH(plug, module->types) {
        type_def_load(plug);
        TypeDef *target =
            attribute_find(&plug->attributes, PLUG_ATTRIBUTE) ? plug_target(system, plug) : NULL;
        if (target)
            load_plug(system, plug, target);
    }
}

Method *method_plug(Method *method)
{
    MethodDef **plugs = method->def->owner->state->plugs;
    MethodDef *plug = plugs ? plugs[method->def->index] : NULL;
    if (!plug)
        return NULL;
    return method_instance(type_instance(method->owner->system, plug->owner, method->owner->args),
                           plug, method->args);
}
