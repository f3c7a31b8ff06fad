/* Allocation, boxes and casts. */
#include "frontend/import/emit.h"
#include "kiln/abi.h"

Value emit_allocate(Emitter *e, Type *type)
{
    emit_require_type(e, type);
    IrInst *object = ir_emit0(&e->b, IR_NEW, IR_REF);
    object->class = type_class(e->compiler, type);
    return (Value){.kind = VALUE_REF, .inst = object, .type = type};
}

Place place_in_box(Emitter *e, IrInst *box)
{
    return place_at(box, KILN_FIELDS_OFFSET(e->types->pointer_bytes));
}

IrInst *emit_has_value(Emitter *e, Value nullable)
{
    IrInst *has_value = emit_get_field(e, nullable, nullable.type, "hasValue").inst;
    return emit_is_not_zero(e, has_value);
}

Value emit_box(Emitter *e, Type *type, Value value)
{
    value = value_coerce(e, value, type);
    if (type_is_reference(type))
        return value;
    Type *inner = type_nullable_value(type);
    if (inner) {
        Type *object = type_primitive(e->types, ELEMENT_OBJECT);
        Choice choice = emit_if(e, emit_has_value(e, value), object);
        emit_else(e, &choice, emit_box(e, inner, emit_get_field(e, value, type, "value")));
        return emit_end_if(e, &choice, value_zero(e, object));
    }
    if (!type_is_value(type) || type_is_byref_like(type)) {
        emit_unsupported(e, "%s cannot be boxed: %s", type_name(type),
                         type->kind == ELEMENT_PTR ? "it is a pointer"
                                                   : "a managed pointer would outlive its frame");
        return value_zero(e, type_primitive(e->types, ELEMENT_OBJECT));
    }
    Value box = emit_allocate(e, type);
    emit_store(e, type, place_in_box(e, box.inst), value);
    return box;
}

IrInst *emit_type_by_id(Emitter *e, IrInst *id)
{
    IrInst *table = emit_address(e, &e->compiler->type_table->symbol);
    return emit_index(e, table, id, KILN_TYPE_BYTES(e->types->pointer_bytes));
}

IrInst *emit_type_of(Emitter *e, IrInst *object)
{
    return emit_type_by_id(e, ir_emit1(&e->b, IR_TYPE_ID, IR_I32, object));
}

static IrInst *as_object(Emitter *e, Value value)
{
    return value_to_scalar(e, value, type_primitive(e->types, ELEMENT_OBJECT));
}

/* A boxed Nullable<T> is a boxed T. */
static IrInst *test_not_null_object(Emitter *e, Type *type, IrInst *object)
{
    Type *inner = type_nullable_value(type);
    emit_require_type(e, type);
    IrInst *test = ir_emit1(&e->b, IR_IS_INSTANCE, IR_BOOL, object);
    test->class = type_class(e->compiler, inner ? inner : type);
    return test;
}

static IrInst *negate(Emitter *e, IrInst *condition)
{
    return ir_binary(&e->b, IR_XOR, condition, ir_const(&e->b, IR_BOOL, 1));
}

static void throw_invalid_cast_if(Emitter *e, IrInst *condition, IrInst *object, Type *type)
{
    Value args[] = {value_of(e, object), value_type_descriptor(e, type)};
    emit_throw_if(e, condition, HELPER_THROW_INVALID_CAST, args);
}

IrInst *emit_is_instance(Emitter *e, Type *type, Value value)
{
    IrInst *object = as_object(e, value);
    if (type->kind == ELEMENT_OBJECT)
        return negate(e, emit_is_null(e, object));
    IrBlock *from[] = {e->b.block, emit_new_block(e)}, *end = emit_new_block(e);
    IrInst *answers[] = {ir_const(&e->b, IR_BOOL, 0), NULL};
    ir_branch(&e->b, emit_is_null(e, object), end, from[1]);
    e->b.block = from[1];
    answers[1] = test_not_null_object(e, type, object);
    ir_jump(&e->b, end);
    e->b.block = end;
    return ir_phi(&e->b, IR_BOOL, answers, from, 2);
}

Value emit_cast(Emitter *e, Type *type, Value value)
{
    IrInst *object = as_object(e, value);
    if (type->kind == ELEMENT_OBJECT)
        return value;
    Choice choice = emit_if(e, negate(e, emit_is_null(e, object)), NULL);
    throw_invalid_cast_if(e, negate(e, test_not_null_object(e, type, object)), object, type);
    emit_end_if(e, &choice, value_void());
    return (Value){
        .kind = VALUE_REF, .inst = object, .type = type_nullable_value(type) ? NULL : type};
}

/* An enum and its underlying type unbox as each other. */
static void check_box(Emitter *e, Type *type, IrInst *object)
{
    IrInst *differs = negate(e, test_not_null_object(e, type, object));
    Type *underlying = type_underlying(type);
    if (!type_is_primitive(underlying)) {
        throw_invalid_cast_if(e, differs, object, type);
        return;
    }
    IrBlock *test = e->b.block;
    Choice choice = emit_if(e, differs, NULL);
    test->last->flags |= IR_UNLIKELY;
    IrInst *kind =
        ir_load(&e->b, IR_I8, emit_type_of(e, object), offsetof(KilnType, element_type), NULL);
    throw_invalid_cast_if(e, ir_cmp(&e->b, IR_NE, kind, ir_const(&e->b, IR_I8, underlying->kind)),
                          object, type);
    emit_end_if(e, &choice, value_void());
}

static Value unbox_nullable(Emitter *e, Type *type, IrInst *object)
{
    Type *inner = type_nullable_value(type);
    Choice choice = emit_if(e, emit_is_null(e, object), type);
    emit_else(e, &choice, value_zero(e, type));
    throw_invalid_cast_if(e, negate(e, test_not_null_object(e, inner, object)), object, type);
    Value fields[] = {value_int32(e, 1), emit_load(e, inner, place_in_box(e, object))};
    return emit_end_if(e, &choice, value_struct(e, type, fields, 2));
}

Place emit_unbox(Emitter *e, Type *type, Value value)
{
    IrInst *object = as_object(e, value);
    if (type_nullable_value(type))
        return place_holding(e, type, unbox_nullable(e, type, object));
    if (!type_is_value(type))
        emit_invalid(e, "unbox needs a value type, and %s is not one", type_name(type));
    emit_null_check(e, object);
    check_box(e, type, object);
    return place_in_box(e, object);
}

Value emit_unbox_any(Emitter *e, Type *type, Value object)
{
    return type_is_reference(type) ? emit_cast(e, type, object)
                                   : emit_load(e, type, emit_unbox(e, type, object));
}
