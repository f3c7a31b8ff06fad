#include "frontend/import/marshal.h"
#include "frontend/import/native.h"

/* ECMA-335 II.23.4. */
enum {
    NATIVE_I1 = 0x03,
    NATIVE_U1,
    NATIVE_I2,
    NATIVE_U2,
    NATIVE_LPSTR = 0x14,
    NATIVE_LPWSTR,
    NATIVE_LPTSTR,
    NATIVE_UTF8 = 0x30
};

static bool is_plain(Type *type, bool is_raw)
{
    const Layout *layout = type_layout(type);
    return is_raw ? !layout->memory.ref_count : layout->is_blittable;
}

/* The library marshals its own classes, such as StringBuilder and SafeHandle, with
 * `native int ToNative(T, bool isUnicode)` and `void Finish(T, native int, bool isUnicode)`. */
static Method *library_marshaller(Type *type, const char *name)
{
    TypeDef *def = library_type_def(type->system, "Kiln.Runtime.Marshallers");
    Type *marshallers = def ? type_of_def(type->system, def) : NULL;
    for (uint32_t i = 0; def && i < def->methods.count; i++) {
        Method *method = method_instance(marshallers, def->methods.items[i], (TypeList){0});
        if (!strcmp(method->def->name, name) &&
            type_can_cast(type, method_signature(method)->params.items[0]))
            return method;
    }
    return NULL;
}

static bool can_pin(Type *type, bool is_unicode)
{
    if (type->kind == ELEMENT_BYREF || type_is_array(type))
        return is_plain(type->element, false) ||
               (type->element->kind == ELEMENT_CHAR && is_unicode);
    return type->kind == ELEMENT_CLASS && type->def &&
           (type->def->flags & (TYPE_SEQUENTIAL | TYPE_EXPLICIT)) &&
           type_fields_layout(type)->is_blittable;
}

static void refuse(Emitter *e, Type *type)
{
    Type *inner = type->element ? type->element : type;
    const Layout *layout = type->element ? type_layout(inner) : type_fields_layout(inner);
    if (layout->memory.ref_count || type->kind == ELEMENT_OBJECT || type->kind == ELEMENT_CLASS)
        emit_unsupported(e,
                         "%s cannot be passed to native code: the collector moves the objects that "
                         "it refers to; "
                         "pass a GCHandle instead",
                         type_name(type));
    else
        emit_unsupported(e,
                         "%s cannot be passed to native code: it has a bool or a char that would "
                         "need converting; "
                         "use byte, int or ushort",
                         type_name(type));
}

static Marshaller plan_one(Emitter *e, Type *type, uint8_t hint, bool is_unicode)
{
    bool is_byte = hint == NATIVE_I1 || hint == NATIVE_U1,
         is_short = hint == NATIVE_I2 || hint == NATIVE_U2;
    if (hint)
        is_unicode = hint == NATIVE_LPWSTR || hint == NATIVE_LPTSTR || is_short ||
                     (is_unicode && !is_byte && hint != NATIVE_LPSTR && hint != NATIVE_UTF8);
    Marshaller marshaller = {
        .managed = type, .native = type_primitive(e->types, ELEMENT_I), .is_unicode = is_unicode};
    Type *flag = type_primitive(e->types, is_byte ? ELEMENT_U1 : ELEMENT_I4);
    if (type->kind == ELEMENT_VOID || is_plain(type, false) ||
        (type->kind == ELEMENT_CHAR && is_unicode))
        marshaller.native = type;
    else if (type->kind == ELEMENT_BOOLEAN)
        marshaller = (Marshaller){MARSHAL_BOOLEAN, type, flag, .pin = NULL};
    else if (type->kind == ELEMENT_CHAR)
        marshaller = (Marshaller){MARSHAL_ANSI_CHAR, type, type_primitive(e->types, ELEMENT_U1),
                                  .pin = NULL};
    else if (type->kind == ELEMENT_STRING)
        marshaller.kind = is_unicode ? MARSHAL_PINNED : MARSHAL_UTF8_STRING;
    else if (type->kind == ELEMENT_BYREF && type->element->kind == ELEMENT_BOOLEAN)
        marshaller.kind = is_byte ? MARSHAL_PINNED : MARSHAL_BOOLEAN_BYREF;
    else if (can_pin(type, is_unicode))
        marshaller.kind = MARSHAL_PINNED;
    else if (type_is_delegate(type))
        marshaller.kind = MARSHAL_DELEGATE;
    else if (library_marshaller(type, "ToNative"))
        marshaller.kind = MARSHAL_BY_LIBRARY;
    else
        refuse(e, type);
    return marshaller;
}

static bool marshalling_is_disabled(const MethodDef *context)
{
    return context &&
           attribute_find(&context->owner->module->attributes,
                          "System.Runtime.CompilerServices.DisableRuntimeMarshallingAttribute");
}

Marshalling marshalling_plan(Emitter *e, const Signature *signature, const MethodDef *declaration,
                             bool is_unicode)
{
    uint32_t count = signature->params.count;
    Marshaller *marshallers = ARENA_ARRAY(e->compiler->arena, Marshaller, count + 1);
    Type **native = ARENA_ARRAY(e->compiler->arena, Type *, count + 1);
    bool is_raw = marshalling_is_disabled(declaration ? declaration
                                          : e->method ? e->method->def
                                                      : NULL);
    for (uint32_t i = 0; i <= count; i++) {
        Type *type = i ? signature->params.items[i - 1] : signature->result;
        Blob hint = declaration && i <= declaration->sig->param_count
                        ? declaration->params[i].marshal
                        : (Blob){0};
        marshallers[i] = is_raw && (type->kind == ELEMENT_VOID || is_plain(type, true))
                             ? (Marshaller){MARSHAL_AS_IS, type, type, .pin = NULL}
                             : plan_one(e, type, hint.size_bytes ? hint.bytes[0] : 0, is_unicode);
        native[i] = marshallers[i].native;
    }
    return (Marshalling){marshallers, {native[0], {native + 1, count}, false}};
}

static Value truth(Emitter *e, Value value)
{
    return value_of(e, ir_cmp(&e->b, IR_NE, value.inst, ir_const(&e->b, IR_I32, 0)));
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

static Value convert_to_native(Emitter *e, Marshaller *marshaller, Value value)
{
    Type *type = marshaller->managed;
    switch (marshaller->kind) {
    case MARSHAL_AS_IS:
        return marshaller->native == type ? value : value_word(e, 0);
    case MARSHAL_BOOLEAN:
        return truth(e, value);
    case MARSHAL_ANSI_CHAR:
        return value;
    case MARSHAL_UTF8_STRING:
        return emit_helper(e, HELPER_STRING_TO_NATIVE, &value);
    case MARSHAL_PINNED:
        return pin(e, marshaller, value);
    case MARSHAL_BOOLEAN_BYREF:
        value = truth(e, emit_load(e, type->element, place_through(e, value)));
        return value_of(e, place_holding(e, type_primitive(e->types, ELEMENT_I4), value).address);
    case MARSHAL_DELEGATE:
        return emit_delegate_pointer(e, type, value);
    case MARSHAL_BY_LIBRARY:
        return emit_call(e, library_marshaller(type, "ToNative"),
                         (Value[]){value, value_int32(e, marshaller->is_unicode)});
    }
    g_assert_not_reached();
}

Value marshal_to_native(Emitter *e, Marshaller *marshaller, Value value)
{
    if (marshaller->managed->kind == ELEMENT_VOID)
        return value;
    return marshaller->native_value =
               convert_to_native(e, marshaller, value_coerce(e, value, marshaller->managed));
}

Value marshal_from_native(Emitter *e, const Marshaller *marshaller, Value value)
{
    Type *type = marshaller->managed;
    if (marshaller->kind == MARSHAL_BOOLEAN)
        return truth(e, value);
    if (marshaller->native == type || marshaller->kind == MARSHAL_ANSI_CHAR)
        return value;
    if (marshaller->kind == MARSHAL_UTF8_STRING)
        return emit_helper(e, HELPER_STRING_FROM_NATIVE, &value);
    if (marshaller->kind == MARSHAL_PINNED && type->kind == ELEMENT_BYREF)
        return value_coerce(e, value, type);
    if (marshaller->kind != MARSHAL_AS_IS)
        emit_unsupported(e, "native code cannot hand back a %s; take a pointer instead",
                         type_name(type));
    return value_zero(e, type);
}

void marshal_finish(Emitter *e, const Marshaller *marshaller, Value original)
{
    Value native = marshaller->native_value;
    if (marshaller->kind == MARSHAL_UTF8_STRING) {
        emit_helper(e, HELPER_FREE_NATIVE, &native);
    } else if (marshaller->kind == MARSHAL_PINNED) {
        ir_emit1(&e->b, IR_PIN_SET, IR_VOID, ir_const(&e->b, type_scalar(marshaller->managed), 0))
            ->slot = marshaller->pin;
    } else if (marshaller->kind == MARSHAL_BOOLEAN_BYREF) {
        Value flag = emit_load(e, type_primitive(e->types, ELEMENT_I4), place_at(native.inst, 0));
        emit_store(e, marshaller->managed->element, place_through(e, original), truth(e, flag));
    } else if (marshaller->kind == MARSHAL_DELEGATE) {
        ir_emit1(&e->b, IR_KEEP_ALIVE, IR_VOID, original.inst);
    } else if (marshaller->kind == MARSHAL_BY_LIBRARY) {
        emit_call(e, library_marshaller(marshaller->managed, "Finish"),
                  (Value[]){original, native, value_int32(e, marshaller->is_unicode)});
    }
}
