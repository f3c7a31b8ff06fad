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

static bool attach_by_name(TypeSystem *system, MethodDef *plug, TypeDef *target, const char *name)
{
    for (MethodDef *def = NULL; (def = type_def_next_method(system, target, name, def));) {
        if (!plug_matches(system, plug, def))
            continue;
        if (!target->state->plugs)
            target->state->plugs = ARENA_ARRAY(system->arena, MethodDef *, target->methods.count);
        target->state->plugs[def->index] = plug;
        return true;
    }
    return false;
}

static void attach(TypeSystem *system, MethodDef *plug, TypeDef *target)
{
    const char *constructor = !strcmp(plug->name, "Ctor")    ? intern_name(".ctor")
                              : !strcmp(plug->name, "Cctor") ? intern_name(".cctor")
                                                             : NULL;
    if (!attach_by_name(system, plug, target, plug->name) &&
        !(constructor && attach_by_name(system, plug, target, constructor)))
        diag_error(system->diags, plug->loc, "the plug %s matches no method of %s",
                   method_sig_format(system->arena, plug->name, plug->sig), target->name);
}

void plugs_load(TypeSystem *system, Module *module)
{
    VEC_FOR_EACH(plug, module->types) {
        type_def_load(plug);
        TypeDef *target =
            attribute_find(&plug->attributes, PLUG_ATTRIBUTE) ? plug_target(system, plug) : NULL;
        for (uint32_t i = 0; target && i < plug->methods.count; i++) {
            MethodDef *method = plug->methods.items[i];
            if ((method->flags & ACCESS_MASK) == ACCESS_PUBLIC && (method->flags & METHOD_STATIC) &&
                method->name[0] != '.')
                attach(system, method, target);
        }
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
