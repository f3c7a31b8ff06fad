/* The form that a managed value has in C (ECMA-335 II.15.5.4), and copying between the two. */
#pragma once

#include "frontend/import/emit.h"

/* What MarshalAs and the character set say about one parameter or field (ECMA-335 II.23.4). */
typedef struct Hint {
    uint8_t kind, element_kind; /* NATIVE_*; 0 if not given */
    uint32_t count;             /* of a string or an array that a struct holds inline */
    bool is_unicode;
} Hint;

enum {
    NATIVE_BOOLEAN = 0x02,
    NATIVE_I1,
    NATIVE_U1,
    NATIVE_I2,
    NATIVE_U2,
    NATIVE_CURRENCY = 0x0F,
    NATIVE_LPSTR = 0x14,
    NATIVE_LPWSTR,
    NATIVE_LPTSTR,
    NATIVE_INLINE_STRING,
    NATIVE_INLINE_ARRAY = 0x1E,
    NATIVE_FUNCTION = 0x26,
    NATIVE_ARRAY = 0x2A,
    NATIVE_LPSTRUCT,
    NATIVE_CUSTOM,
    NATIVE_UTF8 = 0x30,
    NATIVE_UNSTATED = 0x50,
};

typedef enum FormKind {
    FORM_SAME,
    FORM_BOOLEAN,
    FORM_ANSI_CHAR,
    FORM_STRING,
    FORM_INLINE_STRING,
    FORM_INLINE_ARRAY,
    FORM_DELEGATE,
    FORM_FIELDS, /* of a struct, or of a class with a layout */
} FormKind;

typedef struct FormMember {
    Field *field;
    uint32_t native_offset;
    const struct NativeForm *form;
} FormMember;

typedef struct NativeForm {
    FormKind kind;
    Type *managed, *native;
    bool is_unicode;
    bool owns_memory;             /* it holds the copy of a string */
    bool has_unmarked_references; /* in a field that has no MarshalAs */
    uint32_t count;               /* of inline elements */
    uint32_t part_count;          /* its members, and theirs */
    const struct NativeForm *element;
    VEC(FormMember) members;
    const char *refusal; /* why there is no such form; nothing else is valid then */
} NativeForm;

/* ---- forms.c ---- */

Hint hint_read(Blob marshal, bool is_unicode);
/* For the elements of an array. */
Hint hint_of_elements(Hint array);
const NativeForm *native_form(Type *type, Hint hint);

/* ---- copies.c ---- */

/* These two take the places of variables of the form's two types. */
void form_write(Emitter *e, const NativeForm *form, Place native, Place managed);
void form_read(Emitter *e, const NativeForm *form, Place native, Place managed);
/* The same for an object of a class with a layout, which exists and is not null. */
void form_read_object(Emitter *e, const NativeForm *form, Place native, Value object);
/* Frees what a native value owns. */
void form_release(Emitter *e, const NativeForm *form, Place native);

typedef enum FormAction { FORM_WRITE, FORM_READ, FORM_RELEASE } FormAction;

/* For the first `count` elements, an I32, of a vector. */
void form_for_elements(Emitter *e, FormAction action, const NativeForm *element, Place native,
                       Value vector, IrInst *count);
