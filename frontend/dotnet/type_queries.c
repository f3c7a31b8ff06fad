/* Questions about a type that is known at the call, as in typeof(T).IsGenericType. Generic code
 * chooses its path by them, and the paths that it does not take are never compiled. */
#include "frontend/dotnet/expansion.h"

/* NULL unless the argument is typeof of a closed type. */
static Type *known_type(const Call *call, uint32_t index)
{
    Type *type = call->args[index].named_type;
    return type && !type->is_open && !type->problem ? type : NULL;
}

static bool give_truth(Call *call, bool truth)
{
    call->result = value_int32(call->emitter, truth);
    return true;
}

static bool give_type(Call *call, Type *type)
{
    call->result = type ? value_type_object(call->emitter, type)
                        : value_zero(call->emitter, method_signature(call->method)->result);
    return true;
}

bool expand_enum_underlying_type(Call *call)
{
    Type *type = known_type(call, 0);
    return type && type_is_enum(type) && give_type(call, type_underlying(type));
}

bool expand_nullable_underlying_type(Call *call)
{
    Type *type = known_type(call, 0);
    return type && give_type(call, type_nullable_value(type));
}

bool expand_type_is_assignable_to(Call *call)
{
    Type *from = known_type(call, 0), *to = known_type(call, 1);
    return from && to &&
           give_truth(call, type_nullable_value(to) == from || type_can_cast(from, to));
}

bool expand_type_is_byref_like(Call *call)
{
    Type *type = known_type(call, 0);
    return type && give_truth(call, type_is_byref_like(type));
}

bool expand_type_is_enum(Call *call)
{
    Type *type = known_type(call, 0);
    return type && give_truth(call, type_is_enum(type));
}

bool expand_type_is_generic(Call *call)
{
    Type *type = known_type(call, 0);
    return type && give_truth(call, type->def && type->args.count > 0);
}

bool expand_type_handle(Call *call)
{
    Type *type = known_type(call, 0);
    if (!type)
        return false;
    call->result =
        value_struct(call->emitter, method_signature(call->method)->result, call->args, 1);
    call->result.named_type = type;
    return true;
}

bool expand_run_class_constructor(Call *call)
{
    Type *type = known_type(call, 0);
    if (type)
        emit_init_check(call->emitter, type);
    return type != NULL;
}

bool expand_type_handle_of(Call *call)
{
    Value descriptor = value_type_descriptor(call->emitter, call->method->args.items[0]);
    call->result = value_struct(call->emitter, call->method->owner, &descriptor, 1);
    return true;
}
