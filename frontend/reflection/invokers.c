/* The functions through which reflection calls methods and uses fields. Each is ordinary compiled
 * code, so the optimiser knows of all that reflection can do. */
#include "frontend/import/calls.h"
#include "frontend/import/converted.h"
#include "frontend/import/delegates.h"
#include "frontend/import/native/native.h"
#include "frontend/reflection/state.h"

#include <string.h>

typedef struct NamedMembers {
    const Member *items;
    uint32_t count;
} NamedMembers;

/* The two parameters of an invoker. */
typedef struct Invocation {
    Value target, arguments;
} Invocation;

static Type *object_type(const Emitter *e)
{
    return type_primitive(e->types, ELEMENT_OBJECT);
}

static Signature invoker_signature(Compiler *compiler)
{
    Type *object = type_primitive(compiler->types, ELEMENT_OBJECT);
    Type *params[] = {object, type_vector_of(object)};
    return (Signature){object,
                       {(Type **)arena_copy(compiler->arena, (const void *)params, sizeof params),
                        G_N_ELEMENTS(params)},
                       false};
}

static Invocation begin_invoker(Emitter *e)
{
    Signature signature = invoker_signature(e->compiler);
    const Value *parameters = emit_parameters(e, &signature);
    return (Invocation){parameters[0], parameters[1]};
}

static Place argument_place(Emitter *e, Invocation invocation, uint32_t index)
{
    return place_of_element(e, object_type(e), invocation.arguments,
                            value_int32(e, (int32_t)index));
}

/* Null stands for a type's default value. */
static Value unpack(Emitter *e, Invocation invocation, uint32_t index, Type *type)
{
    Value item = emit_load(e, object_type(e), argument_place(e, invocation, index));
    if (type_is_reference(type))
        return emit_cast(e, type, item);
    Choice choice = emit_if(e, emit_is_null(e, item.inst), type);
    emit_else(e, &choice, value_zero(e, type));
    return emit_end_if(e, &choice, emit_unbox_any(e, type, item));
}

static Value pack(Emitter *e, Type *type, Value value)
{
    if (type->kind == ELEMENT_VOID)
        return value_zero(e, object_type(e));
    if (type->kind == ELEMENT_BYREF)
        return pack(e, type->element, emit_load(e, type->element, place_through(e, value)));
    return type_is_reference(type) ? value : emit_box(e, type, value);
}

/* A struct is used in its box, so that changes to it stay. */
static Value receiver(Emitter *e, Type *owner, Value target)
{
    return type_is_value(owner) ? place_address(e, emit_unbox(e, owner, target))
                                : emit_cast(e, owner, target);
}

/* The result has room for `this`, if the method has one. */
static Value *unpack_arguments(Emitter *e, Invocation invocation, Method *method)
{
    TypeList params = method_signature(method)->params;
    Value *args = ARENA_ARRAY(e->compiler->arena, Value, params.count + 1);
    for (uint32_t first = !method_is_static(method), i = first; i < params.count; i++) {
        Type *type = params.items[i];
        args[i] =
            type->kind == ELEMENT_BYREF
                ? place_address(e, place_holding(e, type->element,
                                                 unpack(e, invocation, i - first, type->element)))
                : unpack(e, invocation, i - first, type);
    }
    return args;
}

static void copy_back(Emitter *e, Invocation invocation, Method *method, const Value *args)
{
    TypeList params = method_signature(method)->params;
    for (uint32_t first = !method_is_static(method), i = first; i < params.count; i++) {
        if (params.items[i]->kind != ELEMENT_BYREF)
            continue;
        Value item = pack(e, params.items[i], args[i]);
        emit_store(e, object_type(e), argument_place(e, invocation, i - first), item);
    }
}

static Value call(Emitter *e, Method *method, const Value *args)
{
    /* A call may change its array of arguments. */
    Value *copy =
        arena_copy(e->compiler->arena, args, method_signature(method)->params.count * sizeof *args);
    return method_is_static(method) ? emit_call(e, method, copy)
                                    : emit_virtual_call(e, method, copy);
}

static void build_method_invoker(Emitter *e, const Recipe *recipe)
{
    Method *method = recipe->method;
    Invocation invocation = begin_invoker(e);
    Value *args = unpack_arguments(e, invocation, method);
    Value result;
    if (method->def->name[0] == '.') {
        result = pack(e, method->owner, emit_construct(e, method, args + 1));
    } else {
        if (!method_is_static(method))
            args[0] = receiver(e, method->owner, invocation.target);
        result = pack(e, method_signature(method)->result, call(e, method, args));
    }
    copy_back(e, invocation, method, args);
    emit_return(e, object_type(e), result);
}

static Place field_place(Emitter *e, Field *field, Value target)
{
    return field->def->flags & FIELD_STATIC
               ? place_of_static(e, field)
               : place_of_field(e, receiver(e, field->owner, target), field);
}

static void build_field_invoker(Emitter *e, const Recipe *recipe)
{
    Field *field = (Field *)recipe->detail;
    Invocation invocation = begin_invoker(e);
    Choice choice = emit_if(e, emit_is_null(e, invocation.arguments.inst), object_type(e));
    bool is_converted = field_is_converted(e, field);
    Place place = field_place(e, field, invocation.target);
    emit_else(e, &choice,
              pack(e, field->type,
                   is_converted ? emit_converted_load(e, field, place)
                                : emit_load(e, field->type, place)));
    /* The library refuses to set these, and the optimiser relies on that. */
    const uint32_t constant = FIELD_STATIC | FIELD_INIT_ONLY;
    if ((field->def->flags & constant) != constant) {
        Value value = unpack(e, invocation, 0, field->type);
        place = field_place(e, field, invocation.target);
        if (is_converted)
            emit_converted_store(e, field, place, value);
        else
            emit_store(e, field->type, place, value);
    }
    emit_return(e, object_type(e), emit_end_if(e, &choice, value_zero(e, object_type(e))));
}

static void build_attribute_maker(Emitter *e, const Recipe *recipe)
{
    const NamedMembers *named = recipe->detail;
    Invocation invocation = begin_invoker(e);
    Value attribute =
        emit_construct(e, recipe->method, unpack_arguments(e, invocation, recipe->method) + 1);
    for (uint32_t i = 0; i < named->count; i++) {
        Field *field = named->items[i].field;
        Method *setter = named->items[i].method;
        Type *type = field ? field->type : method_signature(setter)->params.items[1];
        Value args[] = {attribute,
                        unpack(e, invocation, recipe->method->def->sig->param_count + i, type)};
        if (field)
            emit_store(e, type, place_of_field(e, attribute, field), args[1]);
        else
            emit_virtual_call(e, setter, args);
    }
    emit_return(e, object_type(e), attribute);
}

static IrFunc *new_invoker(Reflection *reflection, const char *name, Recipe recipe)
{
    Compiler *compiler = reflection->compiler;
    Signature signature = invoker_signature(compiler);
    return generated_func(compiler, arena_printf(compiler->arena, "%s (by reflection)", name),
                          signature_lower(compiler, &signature), recipe);
}

static bool can_pass(Type *type)
{
    return type_can_be_boxed(type->kind == ELEMENT_BYREF ? type->element : type);
}

static bool can_be_called(Method *method)
{
    const MethodDef *def = method->def;
    if (method->owner->is_open || def->generics.count != method->args.count ||
        def->sig->kind == CALL_VARARG || method_is_native_entry(method))
        return false;
    if ((def->impl_flags & IMPL_CODE_TYPE_MASK) == IMPL_RUNTIME)
        return method_is_delegate_invoke(method);
    if (def->name[0] == '.')
        return !method_is_static(method) && !(def->owner->flags & TYPE_ABSTRACT);
    return !method_is_static(method) || !(def->flags & METHOD_ABSTRACT);
}

static bool can_be_invoked(Method *method)
{
    const Signature *signature = method_signature(method);
    bool is_possible = can_be_called(method) &&
                       (signature->result->kind == ELEMENT_VOID || can_pass(signature->result));
    for (uint32_t i = 0; is_possible && i < signature->params.count; i++)
        is_possible = can_pass(signature->params.items[i]);
    return is_possible;
}

static bool can_be_used(Field *field)
{
    return !field->owner->is_open && !(field->def->flags & FIELD_LITERAL) &&
           type_can_be_boxed(field->type) && !type_is_byref_like(field->owner);
}

IrFunc *member_invoker(Reflection *reflection, Member *member)
{
    Field *field = member->field;
    if (!member->invoker && field && can_be_used(field))
        member->invoker = new_invoker(
            reflection,
            arena_printf(reflection->arena, "%s::%s", type_name(field->owner), field->def->name),
            (Recipe){build_field_invoker, .detail = field});
    if (!member->invoker && member->method && can_be_invoked(member->method))
        member->invoker = new_invoker(reflection, method_name(member->method),
                                      (Recipe){build_method_invoker, .method = member->method});
    return member->invoker;
}

IrFunc *attribute_maker(Reflection *reflection, Method *constructor, const Member *named,
                        uint32_t named_count)
{
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%u %u", constructor->owner->id, constructor->def->index);
    for (uint32_t i = 0; i < named_count; i++)
        g_string_append_printf(
            key, " %s", named[i].field ? named[i].field->def->name : named[i].method->def->name);
    IrFunc *maker = g_hash_table_lookup(reflection->attribute_makers, intern_name(key->str));
    if (!maker) {
        const NamedMembers *members = arena_copy(
            reflection->arena, &(NamedMembers){named, named_count}, sizeof(NamedMembers));
        maker =
            new_invoker(reflection, method_name(constructor),
                        (Recipe){build_attribute_maker, .method = constructor, .detail = members});
        g_hash_table_insert(reflection->attribute_makers, (void *)intern_name(key->str), maker);
    }
    return maker;
}

static Type *handler_type(TypeSystem *types)
{
    Type *object = type_primitive(types, ELEMENT_OBJECT);
    Type *args[] = {type_vector_of(object), object};
    return type_instance(types, library_type_def(types, "System.Func`2"),
                         (TypeList){args, G_N_ELEMENTS(args)});
}

static void build_interpreter_entry(Emitter *e, const Recipe *recipe)
{
    const Signature *signature = method_signature(recipe->method);
    Value *args = emit_parameters(e, signature);
    uint32_t count = signature->params.count - 1;
    Invocation invocation = {args[0],
                             emit_new_vector(e, object_type(e), value_int32(e, (int32_t)count))};
    for (uint32_t i = 0; i < count; i++) {
        Value item = pack(e, signature->params.items[i + 1], args[i + 1]);
        emit_store(e, object_type(e), argument_place(e, invocation, i), item);
    }
    Type *handler = handler_type(e->types);
    invocation.target.type = handler;
    Value result = emit_call(e, type_find_method(handler, "Invoke", 1),
                             (Value[]){invocation.target, invocation.arguments});
    for (uint32_t i = 0; i < count; i++) {
        Type *type = signature->params.items[i + 1];
        if (type->kind != ELEMENT_BYREF)
            continue;
        Value item = unpack(e, invocation, i, type->element);
        emit_store(e, type->element, place_through(e, args[i + 1]), item);
    }
    emit_return(e, signature->result,
                signature->result->kind == ELEMENT_VOID
                    ? value_void()
                    : emit_unbox_any(e, signature->result, result));
}

IrFunc *interpreter_entry(Reflection *reflection, Type *delegate)
{
    Compiler *compiler = reflection->compiler;
    Method *invoke = type_find_method(delegate, "Invoke", -1);
    if (!invoke || !can_be_invoked(invoke) ||
        method_signature(invoke)->result->kind == ELEMENT_BYREF)
        return NULL;
    return generated_func(
        compiler, arena_printf(compiler->arena, "%s (interpreted)", method_name(invoke)),
        method_ir_signature(compiler, invoke), (Recipe){build_interpreter_entry, .method = invoke});
}

static void build_dispatching_entry(Emitter *e, const Recipe *recipe)
{
    const Signature *signature = method_signature(recipe->method);
    emit_return(e, signature->result, call(e, recipe->method, emit_parameters(e, signature)));
}

static IrFunc *dispatching_entry(Compiler *compiler, Method *method)
{
    return generated_func(compiler,
                          arena_printf(compiler->arena, "%s (for a delegate)", method_name(method)),
                          signature_lower(compiler, method_signature(method)),
                          (Recipe){build_dispatching_entry, .method = method});
}

bool delegate_entries(Reflection *reflection, Method *method, IrFunc **closed, IrFunc **open)
{
    Compiler *compiler = reflection->compiler;
    if (!can_be_called(method) || method->def->name[0] == '.')
        return false;
    *open = open_entry(compiler, method);
    /* Where it can, this is the function that `ldftn` gives, so that the delegates are equal. */
    if (!method_is_static(method) && type_is_value(method->owner))
        *closed = type_is_byref_like(method->owner) ? NULL : unboxing_entry(compiler, method);
    else if (method->def->flags & METHOD_VIRTUAL)
        *closed = dispatching_entry(compiler, method);
    else
        *closed = method_func(compiler, method);
    return true;
}
