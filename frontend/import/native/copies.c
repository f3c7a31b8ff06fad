/* Copying values between their managed and their native form. */
#include "frontend/import/native/forms.h"
#include "frontend/import/native/native.h"

static void apply(Emitter *e, FormAction action, const NativeForm *form, Place native,
                  Place managed)
{
    if (action == FORM_WRITE)
        form_write(e, form, native, managed);
    else if (action == FORM_READ)
        form_read(e, form, native, managed);
    else
        form_release(e, form, native);
}

void form_for_elements(Emitter *e, FormAction action, const NativeForm *element, Place native,
                       Value vector, IrInst *count)
{
    if (action == FORM_RELEASE && !element->owns_memory)
        return;
    CountedLoop loop = emit_loop(e, count);
    uint32_t stride = type_layout(element->native)->memory.size_bytes;
    Place item = place_at(emit_index(e, native.address, loop.index.inst, stride), native.offset);
    apply(e, action, element, item,
          action == FORM_RELEASE ? item
                                 : place_of_element(e, element->managed, vector, loop.index));
    emit_end_loop(e, &loop);
}

/* `fields` is where the first managed field would be. */
static void for_members(Emitter *e, FormAction action, const NativeForm *form, Place native,
                        Place fields)
{
    VEC_FOR_EACH(member, form->members)
        apply(e, action, member.form, place_offset(native, member.native_offset),
              place_offset(fields, member.field->offset));
}

static Value truth(Emitter *e, Value value)
{
    return value_of(e, emit_is_not_zero(e, value.inst));
}

static Value native_address(Emitter *e, Place native)
{
    return value_of(e, value_to_native_pointer(e, place_address(e, native)));
}

/* A null array or object leaves zeroes. */
static void write_referenced(Emitter *e, const NativeForm *form, Place native, Value object)
{
    Choice choice = emit_if(e, emit_is_null(e, object.inst), NULL);
    emit_clear(e, form->native, native);
    emit_else(e, &choice, value_void());
    if (form->kind == FORM_FIELDS) {
        for_members(e, FORM_WRITE, form, native, place_in_box(e, object.inst));
    } else {
        IrInst *count = ir_const(&e->b, IR_I32, form->count);
        emit_throw_if(e, ir_cmp(&e->b, IR_LT, emit_length(e, object), count),
                      HELPER_THROW_EMBEDDED_ARRAY_TOO_SHORT, NULL);
        form_for_elements(e, FORM_WRITE, form->element, native, object, count);
    }
    emit_end_if(e, &choice, value_void());
}

void form_write(Emitter *e, const NativeForm *form, Place native, Place managed)
{
    if (form->kind == FORM_FIELDS && type_is_value(form->managed)) {
        for_members(e, FORM_WRITE, form, native, managed);
        return;
    }
    Value value = emit_load(e, form->managed, managed);
    Value is_unicode = value_int32(e, form->is_unicode);
    switch (form->kind) {
    case FORM_SAME:
        break;
    case FORM_BOOLEAN:
        value = truth(e, value);
        break;
    case FORM_ANSI_CHAR:
        value = emit_helper(e, HELPER_CHAR_TO_NATIVE, &value);
        break;
    case FORM_STRING:
        value = emit_helper(
            e, form->is_unicode ? HELPER_WIDE_STRING_TO_NATIVE : HELPER_STRING_TO_NATIVE, &value);
        break;
    case FORM_DELEGATE:
        value = emit_delegate_pointer(e, form->managed, value);
        break;
    case FORM_INLINE_STRING:
        emit_clear(e, form->native, native);
        emit_helper(e, HELPER_STRING_TO_BUFFER,
                    (Value[]){value, native_address(e, native),
                              value_int32(e, (int32_t)form->count), is_unicode});
        return;
    case FORM_INLINE_ARRAY:
    case FORM_FIELDS:
        write_referenced(e, form, native, value);
        return;
    }
    emit_store(e, form->native, native, value);
}

void form_read_object(Emitter *e, const NativeForm *form, Place native, Value object)
{
    for_members(e, FORM_READ, form, native, place_in_box(e, object.inst));
}

static Value read_value(Emitter *e, const NativeForm *form, Place native)
{
    Value count = value_int32(e, (int32_t)form->count), value;
    switch (form->kind) {
    case FORM_SAME:
        return emit_load(e, form->native, native);
    case FORM_BOOLEAN:
        return truth(e, emit_load(e, form->native, native));
    case FORM_ANSI_CHAR:
        value = emit_load(e, form->native, native);
        return emit_helper(e, HELPER_CHAR_FROM_NATIVE, &value);
    case FORM_STRING:
        value = emit_load(e, form->native, native);
        return emit_helper(
            e, form->is_unicode ? HELPER_WIDE_STRING_FROM_NATIVE : HELPER_STRING_FROM_NATIVE,
            &value);
    case FORM_DELEGATE:
        return emit_native_delegate(e, form->managed, emit_load(e, form->native, native));
    case FORM_INLINE_STRING:
        return emit_helper(
            e, HELPER_STRING_FROM_BUFFER,
            (Value[]){native_address(e, native), count, value_int32(e, form->is_unicode)});
    case FORM_INLINE_ARRAY:
        value = emit_new_vector(e, form->managed->element, count);
        form_for_elements(e, FORM_READ, form->element, native, value, count.inst);
        return value;
    case FORM_FIELDS:
        value = emit_allocate(e, form->managed);
        form_read_object(e, form, native, value);
        return value;
    }
    g_assert_not_reached();
}

void form_read(Emitter *e, const NativeForm *form, Place native, Place managed)
{
    if (form->kind == FORM_FIELDS && type_is_value(form->managed))
        for_members(e, FORM_READ, form, native, managed);
    else
        emit_store(e, form->managed, managed, read_value(e, form, native));
}

void form_release(Emitter *e, const NativeForm *form, Place native)
{
    if (!form->owns_memory)
        return;
    if (form->kind == FORM_FIELDS) {
        for_members(e, FORM_RELEASE, form, native, native);
    } else if (form->kind == FORM_INLINE_ARRAY) {
        form_for_elements(e, FORM_RELEASE, form->element, native, value_void(),
                          ir_const(&e->b, IR_I32, form->count));
    } else {
        Value copy = emit_load(e, form->native, native);
        emit_helper(e, HELPER_FREE_NATIVE, &copy);
    }
}
