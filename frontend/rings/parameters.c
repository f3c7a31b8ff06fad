/* What a signature promises about managed pointers, in the attributes that C# writes. */
#include "frontend/rings/verifier.h"

#include <string.h>

#define SERVICES "System.Runtime.CompilerServices."

static bool is_unscoped(const Attributes *attributes)
{
    return attribute_find(attributes, "System.Diagnostics.CodeAnalysis.UnscopedRefAttribute");
}

static bool is_marked_readonly(const Attributes *attributes)
{
    return attribute_find(attributes, SERVICES "IsReadOnlyAttribute") ||
           attribute_find(attributes, SERVICES "RequiresLocationAttribute");
}

static bool has_in_modifier(const TypeSig *sig)
{
    for (; sig->kind == ELEMENT_CMOD_REQD || sig->kind == ELEMENT_CMOD_OPT; sig = sig->inner) {
        if (strcmp(sig->name->name, "System.Runtime.InteropServices.InAttribute") == 0)
            return true;
    }
    return false;
}

/* C# puts a property's attribute on the property, not on its getter. */
static bool this_is_unscoped(const MethodDef *method)
{
    VEC_FOR_EACH(property, method->owner->properties) {
        if (property.getter && property.getter->name == method->name &&
            is_unscoped(&property.attributes))
            return true;
    }
    return is_unscoped(&method->attributes);
}

Holder parameter_promise(Method *method, uint32_t index)
{
    const MethodDef *def = method->def;
    Holder promise = {.type = method_signature(method)->params.items[index],
                      .address = ESCAPE_NOWHERE};
    bool is_byref = promise.type->kind == ELEMENT_BYREF;
    uint32_t first = def->sig->has_this && !def->sig->explicit_this;
    if (index < first) {
        promise.address = is_byref && this_is_unscoped(def) ? ESCAPE_BY_RETURN : ESCAPE_NOWHERE;
        promise.takes_returned = strcmp(def->name, ".ctor") == 0;
        return promise;
    }

    const ParamDef *param = &def->params[index - first + 1];
    bool is_scoped = attribute_find(&param->attributes, SERVICES "ScopedRefAttribute");
    if (!is_byref) {
        promise.contents =
            is_scoped && type_is_byref_like(promise.type) ? ESCAPE_NOWHERE : ESCAPE_ANYWHERE;
        return promise;
    }
    uint32_t direction = param->flags & (PARAM_IN | PARAM_OUT);
    promise.takes_returned = direction == PARAM_OUT;
    promise.is_readonly = direction == PARAM_IN || is_marked_readonly(&param->attributes) ||
                          has_in_modifier(def->sig->params[index - first]);
    is_scoped |= promise.takes_returned && !is_unscoped(&param->attributes);
    promise.address = is_scoped ? ESCAPE_NOWHERE : ESCAPE_BY_RETURN;
    return promise;
}

bool result_is_readonly(const Method *method)
{
    return has_in_modifier(method->def->sig->result) ||
           is_marked_readonly(&method->def->params[0].attributes);
}
