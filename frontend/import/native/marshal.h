/* Marshalling: what C sees for a parameter or a result of a managed type. */
#pragma once

#include "frontend/import/native/forms.h"

typedef enum MarshalKind {
    MARSHAL_REFUSED,
    MARSHAL_AS_IS,
    MARSHAL_BY_VALUE,
    MARSHAL_PINNED, /* a UTF-16 string, an array, a class with a layout, or a byref */
    MARSHAL_COPY,   /* a pointer to the native form of a variable, an object or a Guid */
    MARSHAL_ARRAY_COPY,
    MARSHAL_BY_LIBRARY, /* by an overload of Kiln.Runtime.Marshallers::ToNative */
    MARSHAL_NEW_HANDLE, /* a SafeHandle that is the result, or an out parameter */
} MarshalKind;

typedef struct Marshaller {
    MarshalKind kind;
    Type *managed, *native;
    const NativeForm *form; /* of the value, or of what it refers to */
    bool is_unicode, copies_in, copies_out;
    /* From before the call until after it. */
    IrSlot *pin;
    Place copy;
    Value native_value;
} Marshaller;

/* One for the result, then one for each parameter; and the signature that C sees. */
typedef struct Marshalling {
    Marshaller *marshallers;
    Signature native;
} Marshalling;

/* `declaration`, a P/Invoke, a delegate's Invoke or NULL, has the hints and the character set. What
 * cannot be marshalled leaves a problem. */
Marshalling marshalling_plan(Emitter *e, const Signature *signature, const MethodDef *declaration);
bool marshalling_sets_last_error(Compiler *compiler, const MethodDef *declaration);
/* The library marshals its own types, such as StringBuilder and SafeHandle, with `native int
 * ToNative(T, bool isUnicode)` and `void Finish(T, native int, bool isUnicode)`. NULL for others.
 */
Method *marshal_library_method(Type *type, const char *name);

/* ---- Calling C ---- */

Value marshal_argument(Emitter *e, Marshaller *marshaller, Value value);
/* After the call: copies back, unpins and frees. */
void marshal_finish_argument(Emitter *e, const Marshaller *marshaller, Value original);
Value marshal_result(Emitter *e, Marshaller *marshaller, Value native);

/* ---- Being called by C ---- */

Value unmarshal_argument(Emitter *e, Marshaller *marshaller, Value native);
void unmarshal_finish_argument(Emitter *e, const Marshaller *marshaller);
Value unmarshal_result(Emitter *e, Marshaller *marshaller, Value value);
