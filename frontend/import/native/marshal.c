/* The code around a call to C, or from it, that converts the arguments and the result. */
#include "frontend/import/native/marshal.h"

static Place place_cleared(Emitter *e, Type *type)
{
    Place place = place_temporary(e, type);
    emit_clear(e, type, place);
    return place;
}

/* An empty array's data is its last, spare byte, so the pointer is never into a neighbour. */
static Value pin(Emitter *e, Marshaller *marshaller, Value value)
{
    Type *type = marshaller->managed;
    marshaller->pin = ir_slot_new(e->b.func, "argument", type_layout(type)->memory);
    ir_emit1(&e->b, IR_PIN_SET, IR_VOID, value.inst)->slot = marshaller->pin;
    IrInst *pinned = ir_emit0(&e->b, IR_PIN_GET, value.inst->type);
    pinned->slot = marshaller->pin;
    IrInst *address = value_to_native_pointer(e, value_of(e, pinned));
    if (type->kind == ELEMENT_BYREF)
        return value_of(e, address);
    uint32_t offset = type->kind == ELEMENT_CLASS ? e->types->pointer_bytes
                                                  : array_data_offset(e->compiler, type);
    return value_of(e, ir_emit3(&e->b, IR_SELECT, IR_PTR, emit_is_null(e, address), address,
                                ir_ptr_add(&e->b, address, ir_const_word(&e->b, offset))));
}

static Value to_native_value(Emitter *e, Marshaller *marshaller, Value value)
{
    const NativeForm *form = marshaller->form;
    marshaller->copy = place_cleared(e, form->native);
    form_write(e, form, marshaller->copy, place_holding(e, form->managed, value));
    return emit_load(e, form->native, marshaller->copy);
}

static Value from_native_place(Emitter *e, const NativeForm *form, Place native)
{
    Place managed = place_cleared(e, form->managed);
    form_read(e, form, native, managed);
    return emit_load(e, form->managed, managed);
}

/* Null stays null. */
static Value copy_to_frame(Emitter *e, Marshaller *marshaller, Value value)
{
    const NativeForm *form = marshaller->form;
    Type *word = marshaller->native;
    marshaller->copy = place_cleared(e, form->native);
    Choice choice = emit_if(e,
                            value.kind == VALUE_BYREF || value.kind == VALUE_REF
                                ? emit_is_not_zero(e, value.inst)
                                : ir_const(&e->b, IR_BOOL, 1),
                            word);
    if (marshaller->copies_in)
        form_write(e, form, marshaller->copy,
                   value.kind == VALUE_BYREF ? place_through(e, value)
                                             : place_holding(e, form->managed, value));
    emit_else(e, &choice, value_of(e, marshaller->copy.address));
    return emit_end_if(e, &choice, value_word(e, 0));
}

/* The copy ends with a zeroed element, as C's lists of strings do. */
static Value copy_array(Emitter *e, const Marshaller *marshaller, Value array)
{
    const NativeForm *form = marshaller->form;
    Choice choice = emit_if(e, emit_is_not_zero(e, array.inst), marshaller->native);
    IrInst *count = emit_length(e, array);
    Value sizes[] = {value_of(e, count),
                     value_int32(e, (int32_t)type_layout(form->native)->memory.size_bytes)};
    Value memory = emit_helper(e, HELPER_ALLOCATE_NATIVE_ARRAY, sizes);
    if (marshaller->copies_in)
        form_for_elements(e, FORM_WRITE, form, place_at(value_to_address(e, memory), 0), array,
                          count);
    emit_else(e, &choice, memory);
    return emit_end_if(e, &choice, value_word(e, 0));
}

static Value new_handle(Emitter *e, Type *type)
{
    Method *constructor = type_default_constructor(type);
    if (constructor)
        return emit_construct(e, constructor, NULL);
    emit_unsupported(
        e, "native code cannot hand back a %s, which has no constructor without parameters",
        type_name(type));
    return value_zero(e, type);
}

static Value convert_argument(Emitter *e, Marshaller *marshaller, Value value)
{
    switch (marshaller->kind) {
    case MARSHAL_REFUSED:
        return value_word(e, 0);
    case MARSHAL_AS_IS:
        return value;
    case MARSHAL_BY_VALUE:
        return to_native_value(e, marshaller, value);
    case MARSHAL_PINNED:
        return pin(e, marshaller, value);
    case MARSHAL_COPY:
        return copy_to_frame(e, marshaller, value);
    case MARSHAL_ARRAY_COPY:
        return copy_array(e, marshaller, value);
    case MARSHAL_BY_LIBRARY:
        return emit_call(e, marshal_library_method(marshaller->managed, "ToNative"),
                         (Value[]){value, value_int32(e, marshaller->is_unicode)});
    case MARSHAL_NEW_HANDLE:
        break;
    }
    /* If C leaves the handle as it is, it stays the one that its class calls invalid. */
    Value handle = new_handle(e, marshaller->managed->element);
    emit_store(e, marshaller->managed->element, place_through(e, value), handle);
    marshaller->copy =
        place_holding(e, marshaller->native, emit_get_field(e, handle, handle.type, "handle"));
    return value_of(e, marshaller->copy.address);
}

Value marshal_argument(Emitter *e, Marshaller *marshaller, Value value)
{
    return marshaller->native_value =
               convert_argument(e, marshaller, value_coerce(e, value, marshaller->managed));
}

static void finish_copy(Emitter *e, const Marshaller *marshaller, Value original)
{
    const NativeForm *form = marshaller->form;
    Value pointer = marshaller->native_value;
    Choice choice = emit_if(e, emit_is_not_zero(e, pointer.inst), NULL);
    if (marshaller->kind == MARSHAL_ARRAY_COPY) {
        Place copy = place_at(value_to_address(e, pointer), 0);
        if (marshaller->copies_out)
            form_for_elements(e, FORM_READ, form, copy, original, emit_length(e, original));
        form_for_elements(e, FORM_RELEASE, form, copy, original, emit_length(e, original));
        emit_helper(e, HELPER_FREE_NATIVE, &pointer);
    } else {
        if (marshaller->copies_out && original.kind == VALUE_REF)
            form_read_object(e, form, marshaller->copy, original);
        else if (marshaller->copies_out && original.kind == VALUE_BYREF)
            form_read(e, form, marshaller->copy, place_through(e, original));
        form_release(e, form, marshaller->copy);
    }
    emit_end_if(e, &choice, value_void());
}

/* What C may call back through must outlive the call. */
static void keep_alive(Emitter *e, Type *type, Value value)
{
    const IrLayout *memory = &type_layout(type)->memory;
    Place place = place_holding(e, type, value);
    for (uint32_t i = 0; i < memory->ref_count; i++)
        ir_emit1(&e->b, IR_KEEP_ALIVE, IR_VOID,
                 ir_load(&e->b, memory->refs[i].type, place.address, memory->refs[i].offset, NULL));
}

void marshal_finish_argument(Emitter *e, const Marshaller *marshaller, Value original)
{
    Type *type = marshaller->managed;
    original = value_coerce(e, original, type);
    switch (marshaller->kind) {
    case MARSHAL_REFUSED:
    case MARSHAL_AS_IS:
        break;
    case MARSHAL_BY_VALUE:
        form_release(e, marshaller->form, marshaller->copy);
        keep_alive(e, type, original);
        break;
    case MARSHAL_PINNED:
        ir_emit1(&e->b, IR_PIN_SET, IR_VOID, ir_const(&e->b, type_scalar(type), 0))->slot =
            marshaller->pin;
        break;
    case MARSHAL_COPY:
    case MARSHAL_ARRAY_COPY:
        finish_copy(e, marshaller, original);
        if (original.kind == VALUE_REF)
            keep_alive(e, type, original);
        break;
    case MARSHAL_BY_LIBRARY:
        emit_call(
            e, marshal_library_method(type, "Finish"),
            (Value[]){original, marshaller->native_value, value_int32(e, marshaller->is_unicode)});
        break;
    case MARSHAL_NEW_HANDLE:
        emit_set_field(e, emit_load(e, type->element, place_through(e, original)), type->element,
                       "handle", emit_load(e, marshaller->native, marshaller->copy));
        break;
    }
}

static bool is_wide_string(const Marshaller *marshaller)
{
    return marshaller->kind == MARSHAL_PINNED && marshaller->managed->kind == ELEMENT_STRING;
}

static Value refuse_from_native(Emitter *e, const Marshaller *marshaller)
{
    if (marshaller->kind != MARSHAL_REFUSED)
        emit_unsupported(e, "native code cannot hand back a %s; take a pointer instead",
                         type_name(marshaller->managed));
    return value_zero(e, marshaller->managed);
}

/* A value that C made. A copy that a byref stands for is left in the marshaller. */
Value unmarshal_argument(Emitter *e, Marshaller *marshaller, Value native)
{
    Type *type = marshaller->managed;
    const NativeForm *form = marshaller->form;
    marshaller->native_value = native;
    if (marshaller->kind == MARSHAL_AS_IS)
        return native;
    if (marshaller->kind == MARSHAL_BY_VALUE || is_wide_string(marshaller)) {
        marshaller->copy = place_holding(e, marshaller->native, native);
        return from_native_place(e, form, marshaller->copy);
    }
    if (marshaller->kind == MARSHAL_PINNED && type->kind == ELEMENT_BYREF)
        return value_coerce(e, native, type);
    if (marshaller->kind == MARSHAL_COPY && type->kind == ELEMENT_BYREF) {
        marshaller->copy = place_cleared(e, form->managed);
        Choice choice = emit_if(e, emit_is_not_zero(e, native.inst), NULL);
        if (marshaller->copies_in)
            form_read(e, form, place_through(e, native), marshaller->copy);
        emit_end_if(e, &choice, value_void());
        return place_address(e, marshaller->copy);
    }
    return refuse_from_native(e, marshaller);
}

void unmarshal_finish_argument(Emitter *e, const Marshaller *marshaller)
{
    if (marshaller->kind != MARSHAL_COPY || marshaller->managed->kind != ELEMENT_BYREF ||
        !marshaller->copies_out)
        return;
    Choice choice = emit_if(e, emit_is_not_zero(e, marshaller->native_value.inst), NULL);
    Place native = place_through(e, marshaller->native_value);
    if (marshaller->copies_in)
        form_release(e, marshaller->form, native);
    form_write(e, marshaller->form, native, marshaller->copy);
    emit_end_if(e, &choice, value_void());
}

Value marshal_result(Emitter *e, Marshaller *marshaller, Value native)
{
    Type *type = marshaller->managed;
    if (marshaller->kind == MARSHAL_NEW_HANDLE && type->kind != ELEMENT_BYREF) {
        Value handle = new_handle(e, type);
        emit_set_field(e, handle, type, "handle", native);
        return handle;
    }
    if (marshaller->kind == MARSHAL_COPY)
        return refuse_from_native(e, marshaller);
    Value result = unmarshal_argument(e, marshaller, native);
    if (marshaller->copy.address)
        form_release(e, marshaller->form, marshaller->copy);
    return result;
}

Value unmarshal_result(Emitter *e, Marshaller *marshaller, Value value)
{
    if (marshaller->kind == MARSHAL_AS_IS)
        return value;
    if (marshaller->kind == MARSHAL_BY_VALUE || is_wide_string(marshaller))
        return to_native_value(e, marshaller, value);
    if (marshaller->kind != MARSHAL_REFUSED)
        emit_unsupported(e, "a callback cannot give native code a %s; give a pointer instead",
                         type_name(marshaller->managed));
    return value_word(e, 0);
}
