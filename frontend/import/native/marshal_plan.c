/* Choosing how each parameter travels to C. */
#include "frontend/import/native/marshal.h"
#include "frontend/model/attribute.h"

#include <string.h>

static const char SAFE_HANDLE[] = "System.Runtime.InteropServices.SafeHandle";

static bool is_layout_class(const Type *type)
{
    return type->kind == ELEMENT_CLASS && type_declares_layout(type);
}

static MarshalKind refuse(Emitter *e, Type *type, const char *reason)
{
    emit_unsupported(e, "%s cannot be passed to native code: %s", type_name(type), reason);
    return MARSHAL_REFUSED;
}

/* For a byref, an array or a class with a layout. */
static MarshalKind plan_by_address(Emitter *e, Marshaller *marshaller, Hint hint)
{
    Type *type = marshaller->managed;
    bool is_array = type_is_array(type);
    const NativeForm *form = marshaller->form =
        native_form(type->element ? type->element : type, is_array ? hint_of_elements(hint) : hint);
    if (form->refusal)
        return refuse(e, type, form->refusal);
    if (type->element ? form->kind == FORM_SAME : type_fields_layout(type)->is_blittable)
        return MARSHAL_PINNED;
    if (form->has_unmarked_references || (type->element && is_layout_class(type->element)))
        return refuse(e, type,
                      "the collector moves the objects that it refers to; pass a GCHandle instead, "
                      "or give each such field a MarshalAs to have it copied");
    if (type->kind == ELEMENT_ARRAY)
        return refuse(e, type, "kiln converts the elements of vectors only");
    return is_array ? MARSHAL_ARRAY_COPY : MARSHAL_COPY;
}

static MarshalKind plan_kind(Emitter *e, Marshaller *marshaller, Hint hint, bool is_result)
{
    Type *type = marshaller->managed;
    bool is_byref = type->kind == ELEMENT_BYREF;
    if (type_library_ancestor(is_byref ? type->element : type, SAFE_HANDLE) &&
        (is_result || is_byref))
        return is_result || !marshaller->copies_in
                   ? MARSHAL_NEW_HANDLE
                   : refuse(e, type, "kiln takes a SafeHandle by value or as `out`");
    if (hint.kind != NATIVE_CUSTOM && marshal_library_method(type, "ToNative"))
        return MARSHAL_BY_LIBRARY;
    if (hint.kind != NATIVE_CUSTOM && (is_byref || type_is_array(type) || is_layout_class(type)))
        return plan_by_address(e, marshaller, hint);
    const NativeForm *form = marshaller->form = native_form(type, hint);
    if (form->refusal)
        return refuse(e, type, form->refusal);
    if (hint.kind == NATIVE_LPSTRUCT)
        return MARSHAL_COPY;
    if (form->kind == FORM_STRING && form->is_unicode)
        return MARSHAL_PINNED;
    marshaller->native = form->native;
    return form->kind == FORM_SAME ? MARSHAL_AS_IS : MARSHAL_BY_VALUE;
}

/* With neither In nor Out, a byref goes both ways and anything else only in. */
static Marshaller plan_one(Emitter *e, Type *type, const ParamDef *param, bool is_unicode,
                           bool is_result)
{
    Hint hint = hint_read(param->marshal, is_unicode);
    uint16_t direction = param->flags & (PARAM_IN | PARAM_OUT);
    Marshaller marshaller = {
        .managed = type,
        .native = type_primitive(e->types, ELEMENT_I),
        .is_unicode = hint.is_unicode,
        .copies_in = direction != PARAM_OUT,
        .copies_out = direction ? (direction & PARAM_OUT) != 0 : type->kind == ELEMENT_BYREF,
    };
    marshaller.kind = plan_kind(e, &marshaller, hint, is_result);
    return marshaller;
}

static int64_t delegate_option(Compiler *compiler, const MethodDef *invoke, const char *name)
{
    AttributeArguments arguments;
    attribute_lookup(compiler->arena, &invoke->owner->attributes,
                     "System.Runtime.InteropServices.UnmanagedFunctionPointerAttribute", 0,
                     &arguments);
    const AttributeValue *value = attribute_named(&arguments, name);
    return value ? value->integer : 0;
}

static bool uses_unicode(Compiler *compiler, const MethodDef *declaration)
{
    enum { CHARSET_UNICODE = 3 };
    return declaration->pinvoke
               ? (declaration->pinvoke->flags & PINVOKE_CHARSET_MASK) == PINVOKE_UNICODE
               : delegate_option(compiler, declaration, "CharSet") == CHARSET_UNICODE;
}

bool marshalling_sets_last_error(Compiler *compiler, const MethodDef *declaration)
{
    return declaration &&
           (declaration->pinvoke ? declaration->pinvoke->flags & PINVOKE_LAST_ERROR
                                 : delegate_option(compiler, declaration, "SetLastError"));
}

static bool marshalling_is_disabled(const Emitter *e, const MethodDef *declaration)
{
    const MethodDef *context = declaration || !e->method ? declaration : e->method->def;
    return context &&
           attribute_find(&context->owner->module->attributes,
                          "System.Runtime.CompilerServices.DisableRuntimeMarshallingAttribute");
}

Marshalling marshalling_plan(Emitter *e, const Signature *signature, const MethodDef *declaration)
{
    static const ParamDef PLAIN = {0};
    uint32_t count = signature->params.count;
    Marshaller *marshallers = ARENA_ARRAY(e->compiler->arena, Marshaller, count + 1);
    Type **native = ARENA_ARRAY(e->compiler->arena, Type *, count + 1);
    bool is_raw = marshalling_is_disabled(e, declaration);
    bool is_unicode = declaration && uses_unicode(e->compiler, declaration);
    for (uint32_t i = 0; i <= count; i++) {
        Type *type = i ? signature->params.items[i - 1] : signature->result;
        bool is_declared = declaration && i <= declaration->sig->param_count;
        marshallers[i] = is_raw && !type_layout(type)->memory.ref_count
                             ? (Marshaller){MARSHAL_AS_IS, type, type, .form = NULL}
                             : plan_one(e, type, is_declared ? &declaration->params[i] : &PLAIN,
                                        is_unicode, i == 0);
        native[i] = marshallers[i].native;
    }
    return (Marshalling){marshallers, {native[0], {native + 1, count}, false}};
}

Method *marshal_library_method(Type *type, const char *name)
{
    Type *marshallers = library_type(type->system, "Kiln.Runtime.Marshallers");
    VEC_FOR_EACH(def, marshallers->def->methods) {
        Method *method = strcmp(def->name, name) ? NULL : method_of_def(marshallers, def);
        if (method && type_can_cast(type, method_signature(method)->params.items[0]))
            return method;
    }
    return NULL;
}
