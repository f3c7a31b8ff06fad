#include "frontend/import/accessors.h"
#include "frontend/import/converted.h"
#include "frontend/import/fixed.h"
#include "frontend/model/attribute.h"
#include "frontend/model/type_name.h"

#include <string.h>

/* UnsafeAccessorKind */
typedef enum AccessorKind { CONSTRUCTOR, METHOD, STATIC_METHOD, FIELD, STATIC_FIELD } AccessorKind;

typedef struct Accessor {
    AccessorKind kind;
    Method *method;
    const Signature *signature;
    Type *owner;
    const char *name;
} Accessor;

static bool method_fits(const Accessor *accessor, Method *candidate)
{
    const Signature *own = accessor->signature, *other = method_signature(candidate);
    uint32_t skipped = accessor->kind != CONSTRUCTOR, count = own->params.count - skipped;
    bool is_static = method_is_static(candidate);
    if (is_static != (accessor->kind == STATIC_METHOD) ||
        other->params.count - !is_static != count ||
        (accessor->kind != CONSTRUCTOR && own->result != other->result))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        if (own->params.items[i + skipped] != other->params.items[i + !is_static])
            return false;
    }
    return true;
}

/* Before instantiation F(T) and F(int32) differ, even if T is to be int32. */
static bool is_declared_alike(TypeSystem *types, const MethodSig *own, const MethodSig *other)
{
    uint32_t skipped = own->param_count - other->param_count;
    for (uint32_t i = 0; i < other->param_count; i++) {
        if (type_resolve(types, own->params[i + skipped], (Generics){0}) !=
            type_resolve(types, other->params[i], (Generics){0}))
            return false;
    }
    return true;
}

static bool access_method(Emitter *e, const Accessor *accessor, Value *args, Value *result)
{
    Method *found = NULL;
    VEC_FOR_EACH(def, accessor->owner->def->methods) {
        if (strcmp(def->name, accessor->name) != 0 ||
            def->generics.count != accessor->method->args.count)
            continue;
        Method *candidate = method_instance(accessor->owner, def, accessor->method->args);
        if (method_fits(accessor, candidate) &&
            (!found || is_declared_alike(e->types, accessor->method->def->sig, def->sig)))
            found = candidate;
    }
    if (found)
        *result = accessor->kind == CONSTRUCTOR ? emit_construct(e, found, args)
                  : accessor->kind == METHOD    ? emit_virtual_call(e, found, args)
                                                : emit_call(e, found, args + 1);
    return found != NULL;
}

static bool access_field(Emitter *e, const Accessor *accessor, const Value *args, Value *result)
{
    Field *field = type_find_field(accessor->owner, accessor->name);
    bool is_static = accessor->kind == STATIC_FIELD;
    if (!field || field->owner != accessor->owner ||
        is_static != ((field->def->flags & FIELD_STATIC) != 0) ||
        accessor->signature->result != type_byref_to(field->type))
        return false;
    if (field_is_converted(e, field) || field_is_forever_fixed(field))
        emit_unsupported(e,
                         "an accessor cannot give the address of %s, which is big-endian, mapped "
                         "or ForeverFixed",
                         field->def->name);
    *result =
        place_address(e, is_static ? place_of_static(e, field) : place_of_field(e, args[0], field));
    return true;
}

/* A type that the accessor cannot spell is declared as `object`, and named by an attribute.
 * Position 0 is the result. */
static Type *meant_type(Emitter *e, Method *method, uint32_t position, Type *declared)
{
    Arena *arena = e->compiler->arena;
    const MethodDef *def = method->def;
    AttributeArguments arguments;
    if (!attribute_lookup(arena, &def->params[position].attributes,
                          "System.Runtime.CompilerServices.UnsafeAccessorTypeAttribute", 1,
                          &arguments))
        return declared;
    const char *name = arguments.fixed.items[0].string;
    const TypeSig *sig = name ? type_name_parse(arena, def->owner->module, def->loc, name) : NULL;
    Type *type = sig ? type_resolve(e->types, sig, method_generics(method)) : NULL;
    if (type && !type->is_open && !type->problem && !type_is_value(type) &&
        type_scalar(type) == type_scalar(declared))
        return type;
    emit_unsupported(e, "the accessor %s names '%s', which kiln cannot find or use for a %s",
                     method_name(method), name ? name : "", type_name(declared));
    return declared;
}

/* Casts the arguments to the types that are meant. */
static Signature meant_signature(Emitter *e, Method *method, Value *args)
{
    Signature signature = *method_signature(method);
    Type **params = ARENA_ARRAY(e->compiler->arena, Type *, signature.params.count);
    for (uint32_t i = 0; i < signature.params.count; i++) {
        params[i] = meant_type(e, method, i + 1, signature.params.items[i]);
        if (params[i] != signature.params.items[i] && type_is_reference(params[i]))
            args[i] = emit_cast(e, params[i], args[i]);
    }
    signature.params.items = params;
    signature.result = meant_type(e, method, 0, signature.result);
    return signature;
}

bool expand_accessor(Emitter *e, Method *method, Value *args, Value *result)
{
    AttributeArguments arguments;
    if (!method_is_static(method) ||
        !attribute_lookup(e->compiler->arena, &method->def->attributes,
                          "System.Runtime.CompilerServices.UnsafeAccessorAttribute", 1, &arguments))
        return false;
    const AttributeValue *name = attribute_named(&arguments, "Name");
    Signature meant = meant_signature(e, method, args);
    const Signature *signature = &meant;
    Accessor accessor = {(AccessorKind)arguments.fixed.items[0].integer, method, signature,
                         signature->result, ".ctor"};
    if (accessor.kind != CONSTRUCTOR) {
        accessor.name = name && name->string ? name->string : method->def->name;
        accessor.owner = signature->params.count ? signature->params.items[0] : NULL;
    }
    if (accessor.owner && accessor.owner->kind == ELEMENT_BYREF)
        accessor.owner = accessor.owner->element;
    bool is_found = accessor.owner && accessor.owner->def &&
                    (accessor.kind >= FIELD ? access_field(e, &accessor, args, result)
                                            : access_method(e, &accessor, args, result));
    if (!is_found) {
        emit_unsupported(e, "the accessor %s matches no member %s", method_name(method),
                         accessor.name);
        *result = value_zero(e, signature->result);
    }
    return true;
}
