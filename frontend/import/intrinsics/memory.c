/* Intrinsics on pointers, strings, arrays, spans and shared memory. */
#include "frontend/import/arrays.h"
#include "frontend/import/exposure.h"
#include "frontend/import/intrinsics/intrinsics.h"

static uint32_t size_of(Type *type)
{
    return type_layout(type)->memory.size_bytes;
}

/* The library's own puns keep each field's meaning. Other code's may not. */
bool intrinsic_reinterpret(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *result = call->signature->result;
    Value source = call->args[0];
    Value value = value_from_scalar(e, result, value_to_scalar(e, source, result));
    value.in_frame = source.in_frame;
    Type *from = source.kind == VALUE_REF     ? source.type
                 : source.kind == VALUE_BYREF ? call->type_arg
                                              : NULL;
    Type *to = source.kind == VALUE_REF ? result : result->element;
    if (!e->b.func->in_library && type_is_reference(to) && !(from && type_can_cast(from, to)))
        emit_need(e, NEED_PUNNING, NULL);
    else if (from && type_is_reference(from) && !type_is_reference(to))
        emit_exposure(e, from);
    return intrinsic_give(call, value);
}

static bool add_scaled(IntrinsicCall *call, uint32_t scale)
{
    Emitter *e = call->e;
    IrInst *count =
        value_to_word(e, value_coerce(e, call->args[1], call->signature->params.items[1]),
                      call->signature->params.items[1]->kind != ELEMENT_U4);
    IrInst *bytes =
        ir_binary(&e->b, IR_MUL, count, ir_const_word(&e->b, (int64_t)call->detail * scale));
    return intrinsic_give_scalar(call, ir_ptr_add(&e->b, intrinsic_scalar(call, 0), bytes));
}

bool intrinsic_add_elements(IntrinsicCall *call)
{
    return add_scaled(call, size_of(call->type_arg));
}

bool intrinsic_add_bytes(IntrinsicCall *call)
{
    return add_scaled(call, 1);
}

bool intrinsic_byte_offset(IntrinsicCall *call)
{
    IrType word = ir_word_type(call->e->compiler->program);
    IrInst *origin = intrinsic_scalar(call, 0), *target = intrinsic_scalar(call, 1);
    return intrinsic_give_scalar(call, ir_emit2(&call->e->b, IR_PTR_DIFF, word, target, origin));
}

bool intrinsic_compare_byrefs(IntrinsicCall *call)
{
    IrInst *left = intrinsic_scalar(call, 0), *right = intrinsic_scalar(call, 1);
    return intrinsic_give_scalar(call, ir_cmp(&call->e->b, call->detail, left, right));
}

bool intrinsic_is_null_ref(IntrinsicCall *call)
{
    return intrinsic_give_scalar(call, emit_is_null(call->e, intrinsic_scalar(call, 0)));
}

bool intrinsic_zero(IntrinsicCall *call)
{
    return intrinsic_give(call, value_zero(call->e, call->signature->result));
}

bool intrinsic_size_of(IntrinsicCall *call)
{
    return intrinsic_give(call, value_int32(call->e, (int32_t)size_of(call->type_arg)));
}

/* The access may be wider than what the pointer was taken from. */
static Place raw_place(IntrinsicCall *call, uint32_t index)
{
    Value pointer = call->args[index];
    pointer.alias = NULL;
    return place_through(call->e, pointer);
}

bool intrinsic_read(IntrinsicCall *call)
{
    if (!call->e->b.func->in_library && type_is_reference(call->type_arg))
        emit_need(call->e, NEED_PUNNING, NULL);
    return intrinsic_give(call, emit_load(call->e, call->type_arg, raw_place(call, 0)));
}

bool intrinsic_write(IntrinsicCall *call)
{
    emit_store(call->e, call->type_arg, raw_place(call, 0), call->args[1]);
    return true;
}

bool intrinsic_copy(IntrinsicCall *call)
{
    Value value = emit_load(call->e, call->type_arg, raw_place(call, 1));
    emit_store(call->e, call->type_arg, raw_place(call, 0), value);
    return true;
}

bool intrinsic_block_operation(IntrinsicCall *call)
{
    emit_block_operation(call->e, call->args[0], call->args[1], call->args[2], call->detail);
    return true;
}

bool intrinsic_unbox(IntrinsicCall *call)
{
    return intrinsic_give(
        call, place_address(call->e, emit_unbox(call->e, call->type_arg, call->args[0])));
}

bool intrinsic_bit_cast(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *from = call->type_arg, *to = call->signature->result;
    if (size_of(from) == size_of(to) && type_is_value(from) && type_is_value(to))
        return intrinsic_give(call, emit_load(e, to, place_holding(e, from, call->args[0])));
    emit_throw(e, HELPER_THROW_NOT_SUPPORTED, "Specified method is not supported.");
    return intrinsic_zero(call);
}

bool intrinsic_array_data(IntrinsicCall *call)
{
    if (!call->type_arg)
        return false;
    IrInst *array = intrinsic_scalar(call, 0);
    emit_null_check(call->e, array);
    Place data =
        place_at(array, array_data_offset(call->e->compiler, type_vector_of(call->type_arg)));
    return intrinsic_give(call, place_address(call->e, data));
}

bool intrinsic_raw_data(IntrinsicCall *call)
{
    return intrinsic_give(call,
                          place_address(call->e, place_in_box(call->e, intrinsic_scalar(call, 0))));
}

bool intrinsic_length(IntrinsicCall *call)
{
    return intrinsic_give_scalar(call, emit_length(call->e, call->args[0]));
}

/* Read as the element accesses read it, so that a loop's limit settles their checks. */
bool intrinsic_dimension(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Value array = call->args[0], dimension = call->args[1];
    if (array.kind != VALUE_REF || !array.type || array.type->kind != ELEMENT_ARRAY ||
        array.type->number < 2 || dimension.kind != VALUE_I4 || dimension.inst->op != IR_CONST ||
        (uint64_t)dimension.inst->imm >= array.type->number)
        return false;
    uint32_t index = (uint32_t)dimension.inst->imm;
    IrInst *bound = emit_array_bound(e, array, index, call->detail == DIMENSION_LOWER_BOUND);
    if (call->detail == DIMENSION_UPPER_BOUND) {
        IrInst *end = ir_binary(&e->b, IR_ADD, bound, emit_array_bound(e, array, index, true));
        bound = ir_binary(&e->b, IR_SUB, end, ir_const(&e->b, IR_I32, 1));
    }
    return intrinsic_give_scalar(call, bound);
}

bool intrinsic_string_char(IntrinsicCall *call)
{
    Emitter *e = call->e;
    IrInst *index = intrinsic_scalar(call, 1);
    ir_emit2(&e->b, IR_BOUNDS_CHECK, IR_VOID, index, emit_length(e, call->args[0]));
    Place place = place_at(emit_index(e, intrinsic_scalar(call, 0), index, sizeof(uint16_t)),
                           array_data_offset(e->compiler, call->method->owner));
    place.alias = element_alias(e->compiler, call->signature->result);
    return intrinsic_give(call, emit_load(e, call->signature->result, place));
}

bool intrinsic_allocate_string(IntrinsicCall *call)
{
    if (call->signature->params.count != 1)
        return false;
    return intrinsic_give(call,
                          emit_new_string(call->e, value_coerce(call->e, call->args[0],
                                                                call->signature->params.items[0])));
}

bool intrinsic_span_length(IntrinsicCall *call)
{
    call->result = emit_get_field(call->e, call->args[0], call->method->owner, "_length");
    call->result.inst->flags |= IR_NOT_NEGATIVE;
    return true;
}

bool intrinsic_span_item(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *span = call->method->owner;
    IrInst *index = intrinsic_scalar(call, 1);
    intrinsic_span_length(call);
    ir_emit2(&e->b, IR_BOUNDS_CHECK, IR_VOID, index, call->result.inst);
    IrInst *first = emit_get_field(e, call->args[0], span, "_reference").inst;
    return intrinsic_give_scalar(call, emit_index(e, first, index, size_of(span->args.items[0])));
}

bool intrinsic_keep_alive(IntrinsicCall *call)
{
    ir_emit1(&call->e->b, IR_KEEP_ALIVE, IR_VOID, intrinsic_scalar(call, 0));
    return true;
}

static bool is_atomic_type(Type *type)
{
    return type_scalar(type) != IR_VOID && !ir_is_float(type_scalar(type));
}

bool intrinsic_atomic(IntrinsicCall *call)
{
    if (!is_atomic_type(call->signature->result))
        return false;
    IrInst *address = place_through(call->e, call->args[0]).address,
           *value = intrinsic_scalar(call, 1);
    IrInst *old = ir_emit2(&call->e->b, IR_ATOMIC, value->type, address, value);
    old->imm = call->detail;
    return intrinsic_give_scalar(call, old);
}

bool intrinsic_compare_exchange(IntrinsicCall *call)
{
    if (!is_atomic_type(call->signature->result))
        return false;
    IrInst *address = place_through(call->e, call->args[0]).address;
    IrInst *value = intrinsic_scalar(call, 1), *expected = intrinsic_scalar(call, 2);
    return intrinsic_give_scalar(
        call, ir_emit3(&call->e->b, IR_COMPARE_EXCHANGE, value->type, address, expected, value));
}

bool intrinsic_fence(IntrinsicCall *call)
{
    ir_emit0(&call->e->b, IR_FENCE, IR_VOID);
    return true;
}

/* The data of the field that the handle's ldtoken named; NULL after an error. */
static IrInst *handle_data(IntrinsicCall *call, Value handle)
{
    Field *field = handle.named_field;
    if (field && field->def->data.bytes)
        return ir_address(&call->e->b, IR_PTR, &static_field_data(call->e->compiler, field)->symbol,
                          static_field_offset(call->e->compiler, field));
    emit_unsupported(call->e, "%s needs the ldtoken of a field that has data, just before it",
                     call->method->def->name);
    return NULL;
}

bool intrinsic_initialize_array(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *type = call->args[0].type;
    IrInst *data = handle_data(call, call->args[1]);
    if (!data)
        return true;
    if (!type || !type_is_array(type) || type_layout(type->element)->memory.ref_count) {
        emit_unsupported(e, "InitializeArray needs an array that is known to hold no references");
        return true;
    }
    IrInst *array = intrinsic_scalar(call, 0);
    IrInst *length = array->op == IR_NEW_ARRAY ? array->args[0] : emit_length(e, call->args[0]);
    IrInst *size = ir_binary(&e->b, IR_MUL, ir_resize(&e->b, length, IR_I64, false),
                             ir_const(&e->b, IR_I64, size_of(type->element)));
    IrInst *available = ir_const(&e->b, IR_I64, size_of(call->args[1].named_field->type));
    emit_throw_if(e, ir_cmp(&e->b, IR_GT, size, available), HELPER_THROW_TOO_LITTLE_DATA, NULL);
    IrInst *offset = ir_const_word(&e->b, array_data_offset(e->compiler, type));
    if (type->number == 1) /* it may be a vector */
        offset = ir_emit3(
            &e->b, IR_SELECT, offset->type, emit_is_vector(e, array),
            ir_const_word(&e->b, array_data_offset(e->compiler, type_vector_of(type->element))),
            offset);
    ir_emit3(&e->b, IR_COPY_BYTES, IR_VOID, ir_ptr_add(&e->b, array, offset), data,
             ir_resize(&e->b, size, offset->type, false));
    return true;
}

bool intrinsic_create_span(IntrinsicCall *call)
{
    Emitter *e = call->e;
    IrInst *data = handle_data(call, call->args[0]);
    if (!data)
        return intrinsic_zero(call);
    Value fields[] = {value_of(e, data),
                      value_int32(e, (int32_t)(size_of(call->args[0].named_field->type) /
                                               size_of(call->type_arg)))};
    return intrinsic_give(call, value_struct(e, call->signature->result, fields, 2));
}
