#include "frontend/rings/access.h"

#include <string.h>

/* A nested type's visibility, as the access of a member of the type around it. */
static const uint32_t NESTED_ACCESS[] = {
    ACCESS_ASSEMBLY,
    ACCESS_PUBLIC,
    ACCESS_PUBLIC,
    ACCESS_PRIVATE,
    ACCESS_FAMILY,
    ACCESS_ASSEMBLY,
    ACCESS_FAMILY_AND_ASSEMBLY,
    ACCESS_FAMILY_OR_ASSEMBLY,
};

static bool is_friend(const Trust *trust, const Module *module, const Module *owner)
{
    if (module == owner)
        return true;
    /* Anyone can take the name of one of the library's friends. */
    if (module_role(owner) == MODULE_LIBRARY)
        return false;
    VEC_FOR_EACH(attribute, owner->attributes) {
        AttributeArguments arguments;
        if (strcmp(attribute_type_name(&attribute),
                   "System.Runtime.CompilerServices.InternalsVisibleToAttribute") != 0 ||
            !trust_read_attribute(trust, &attribute, 1, &arguments))
            continue;
        const char *name = arguments.fixed.items[0].string;
        size_t length = strlen(module->assembly);
        if (name && strcspn(name, ", ") == length &&
            !g_ascii_strncasecmp(name, module->assembly, length))
            return true;
    }
    return false;
}

static bool inherits(Type *type, const TypeDef *def)
{
    TypeList interfaces = def->flags & TYPE_INTERFACE ? type_interfaces(type) : (TypeList){0};
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interfaces.items[i]->def == def)
            return true;
    }
    return type_ancestor(type, def) != NULL;
}

bool access_allows_member(const Trust *trust, Type *from, const TypeDef *owner, uint32_t flags,
                          Type *receiver)
{
    uint32_t access = flags & ACCESS_MASK;
    if (access == ACCESS_PUBLIC)
        return true;
    const Module *module = from->def->module;
    bool is_inside = false, is_family = false;
    for (TypeDef *def = from->def; def; def = def->enclosing) {
        is_inside |= def == owner;
        is_family |= inherits(type_of_def(trust->types, def), owner) &&
                     (!receiver || inherits(receiver, def));
    }
    if (is_inside || access == ACCESS_PRIVATE_SCOPE)
        return module == owner->module;
    /* A global has no class to be private to. */
    bool is_global = owner == owner->module->types.items[0];
    if (access == ACCESS_PRIVATE || access == ACCESS_FAMILY)
        return is_global ? module == owner->module : access == ACCESS_FAMILY && is_family;
    bool is_near = is_friend(trust, module, owner->module);
    if (access == ACCESS_FAMILY_AND_ASSEMBLY)
        return is_near && is_family;
    return is_near || (access == ACCESS_FAMILY_OR_ASSEMBLY && is_family);
}

static bool allows_type(const Trust *trust, Type *from, const TypeDef *def)
{
    uint32_t access = NESTED_ACCESS[def->flags & TYPE_VISIBILITY_MASK];
    if (def->enclosing)
        return access_allows_member(trust, from, def->enclosing, access, NULL) &&
               allows_type(trust, from, def->enclosing);
    return access == ACCESS_PUBLIC || def == def->module->types.items[0] ||
           is_friend(trust, from->def->module, def->module);
}

const TypeDef *access_find_hidden_type(const Trust *trust, Type *from, const TypeSig *sig)
{
    while (sig && sig->inner)
        sig = sig->inner;
    if (!sig || !sig->name)
        return NULL;
    const TypeDef *hidden = type_name_resolve(trust->types, sig->name);
    if (hidden && allows_type(trust, from, hidden))
        hidden = NULL;
    for (uint32_t i = 0; !hidden && sig->args && i < sig->number; i++)
        hidden = access_find_hidden_type(trust, from, sig->args[i]);
    return hidden;
}

bool access_is_plain_data(const Trust *trust, Type *from, Type *type)
{
    if (type_is_primitive(type_underlying(type)))
        return true;
    /* A struct that holds itself has a problem, so the recursion ends. */
    if (type->kind != ELEMENT_VALUETYPE || type_problem(type))
        return false;
    VEC_FOR_EACH(field, type->def->fields) {
        bool is_open =
            type->def->module == from->def->module || (field->flags & ACCESS_MASK) == ACCESS_PUBLIC;
        if (!(field->flags & FIELD_STATIC) &&
            !(is_open && access_is_plain_data(trust, from, field_instance(type, field)->type)))
            return false;
    }
    return true;
}
