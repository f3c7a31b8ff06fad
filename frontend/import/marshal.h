/* Marshalling: what C sees for a parameter or a result of a managed type. */
#pragma once

#include "frontend/import/emit.h"

typedef enum MarshalKind {
    MARSHAL_AS_IS,
    MARSHAL_BOOLEAN,
    MARSHAL_ANSI_CHAR,
    MARSHAL_UTF8_STRING,
    MARSHAL_PINNED, /* a UTF-16 string, an array, a class with a layout, or a byref */
    MARSHAL_BOOLEAN_BYREF,
    MARSHAL_DELEGATE,
    MARSHAL_BY_LIBRARY, /* by an overload of Kiln.Runtime.Marshallers::ToNative */
} MarshalKind;

typedef struct Marshaller {
    MarshalKind kind;
    Type *managed, *native;
    bool is_unicode;
    IrSlot *pin;
    Value native_value;
} Marshaller;

/* One for the result, then one for each parameter; and the signature that C sees. */
typedef struct Marshalling {
    Marshaller *marshallers;
    Signature native;
} Marshalling;

/* `declaration`, which may be NULL, has the MarshalAs hints. What cannot be marshalled leaves a
 * problem. */
Marshalling marshalling_plan(Emitter *e, const Signature *signature, const MethodDef *declaration,
                             bool is_unicode);
Value marshal_to_native(Emitter *e, Marshaller *marshaller, Value value);
Value marshal_from_native(Emitter *e, const Marshaller *marshaller, Value value);
/* After the call: copies back, unpins and frees. */
void marshal_finish(Emitter *e, const Marshaller *marshaller, Value original);
