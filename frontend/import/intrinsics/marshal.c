/* Marshal's conversions of structs and delegates. CoreCLR generates code for each type at run time,
 * so here the type must be known at the call. */
#include "frontend/import/intrinsics/intrinsics.h"
#include "frontend/import/native/forms.h"
#include "frontend/import/native/native.h"

/* The method's type argument, or the typeof that is its argument `index`, or that argument's own
 * type if no other can stand for it. */
static Type *subject_of(const IntrinsicCall *call, uint32_t index)
{
    if (call->type_arg)
        return call->type_arg;
    Value value = call->args[index];
    if (value.named_type)
        return value.named_type;
    return value.type && type_is_exact(value.type) ? value.type : NULL;
}

static bool refuse(IntrinsicCall *call, const char *reason)
{
    emit_unsupported(call->e, "Marshal.%s %s", call->method->def->name, reason);
    return intrinsic_zero(call);
}

/* NULL after a refusal. */
static const NativeForm *subject_form(IntrinsicCall *call, uint32_t index)
{
    Type *type = subject_of(call, index);
    const NativeForm *form = type ? native_form(type, (Hint){0}) : NULL;
    if (!form || (type_is_reference(type) && !form->refusal && form->kind != FORM_FIELDS))
        refuse(call, "needs a struct, or a class with a layout, that is known at compile time");
    else if (form->refusal)
        refuse(call, arena_printf(call->e->compiler->arena, "cannot convert %s: %s",
                                  type_name(type), form->refusal));
    else
        return form;
    return NULL;
}

static Place required_place(IntrinsicCall *call, uint32_t index)
{
    IrInst *address = value_to_native_pointer(call->e, call->args[index]);
    emit_throw_if(call->e, emit_is_null(call->e, address), HELPER_THROW_NULL_POINTER_ARGUMENT,
                  NULL);
    return place_at(address, 0);
}

bool intrinsic_native_size(IntrinsicCall *call)
{
    const NativeForm *form = subject_form(call, 0);
    return !form ||
           intrinsic_give(
               call, value_int32(call->e, (int32_t)type_layout(form->native)->memory.size_bytes));
}

bool intrinsic_native_offset(IntrinsicCall *call)
{
    const NativeForm *form = subject_form(call, 0);
    if (!form)
        return true;
    const Utf16 *literal = call->args[call->method->def->sig->param_count - 1].literal;
    g_autofree char *name =
        literal ? g_utf16_to_utf8(literal->units, literal->length, NULL, NULL, NULL) : NULL;
    Field *field = name ? type_find_field(form->managed, name) : NULL;
    if (!field || (field->def->flags & FIELD_STATIC))
        return refuse(call, "needs the name of a field, as a literal");
    uint32_t offset = field->offset;
    VEC_FOR_EACH(member, form->members)
        offset = member.field == field ? member.native_offset : offset;
    return intrinsic_give(call, value_word(call->e, offset));
}

static Value read_new(Emitter *e, const NativeForm *form, Place native)
{
    Type *type = form->managed;
    Method *constructor = type_is_reference(type) ? type_default_constructor(type) : NULL;
    if (constructor) {
        Value object = emit_construct(e, constructor, NULL);
        form_read_object(e, form, native, object);
        return object;
    }
    Place managed = place_holding(e, type, value_zero(e, type));
    form_read(e, form, native, managed);
    return emit_load(e, type, managed);
}

bool intrinsic_read_structure(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *result = call->signature->result;
    const NativeForm *form = subject_form(call, 1);
    if (!form)
        return true;
    if (result->kind == ELEMENT_VOID) {
        if (!type_is_reference(form->managed))
            return refuse(call, "cannot fill a struct; use the overload that returns one");
        Place native = required_place(call, 0);
        emit_null_check(e, intrinsic_scalar(call, 1));
        form_read_object(e, form, native, call->args[1]);
        return true;
    }
    if (!type_is_reference(result))
        return intrinsic_give(call, read_new(e, form, place_through(e, call->args[0])));
    IrInst *address = value_to_native_pointer(e, call->args[0]);
    Choice choice = emit_if(e, emit_is_null(e, address), result);
    emit_else(e, &choice, value_zero(e, result));
    return intrinsic_give(
        call, emit_end_if(e, &choice,
                          emit_box(e, form->managed, read_new(e, form, place_at(address, 0)))));
}

bool intrinsic_write_structure(IntrinsicCall *call)
{
    Emitter *e = call->e;
    const NativeForm *form = subject_form(call, 0);
    if (!form)
        return true;
    Place native = required_place(call, 1);
    Choice choice = emit_if(e, emit_is_not_zero(e, intrinsic_scalar(call, 2)), NULL);
    form_release(e, form, native);
    emit_end_if(e, &choice, value_void());
    Value value = call->type_arg ? call->args[0] : emit_unbox_any(e, form->managed, call->args[0]);
    form_write(e, form, native, place_holding(e, form->managed, value));
    return true;
}

bool intrinsic_destroy_structure(IntrinsicCall *call)
{
    const NativeForm *form = subject_form(call, 1);
    if (form)
        form_release(call->e, form, required_place(call, 0));
    return true;
}

static const char NEEDS_DELEGATE[] = "needs a delegate type that is known at compile time";

bool intrinsic_delegate_to_pointer(IntrinsicCall *call)
{
    Type *type = subject_of(call, 0);
    if (!type || native_form(type, (Hint){0})->kind != FORM_DELEGATE)
        return refuse(call, NEEDS_DELEGATE);
    return intrinsic_give(call, emit_delegate_pointer(call->e, type, call->args[0]));
}

bool intrinsic_pointer_to_delegate(IntrinsicCall *call)
{
    Type *type = subject_of(call, 1);
    if (!type || native_form(type, (Hint){0})->kind != FORM_DELEGATE)
        return refuse(call, NEEDS_DELEGATE);
    Value function = value_of(call->e, required_place(call, 0).address);
    return intrinsic_give(call, emit_native_delegate(call->e, type, function));
}
