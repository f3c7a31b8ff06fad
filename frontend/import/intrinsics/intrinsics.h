/* Library methods that the compiler expands in place. */
#pragma once

#include "frontend/import/emit.h"

/* False, with nothing emitted, if the method is no intrinsic. */
bool expand_intrinsic(Emitter *e, Method *method, Value *args, Value *result);
/* The same for static fields, such as String.Empty, that no constructor sets. */
bool expand_constant_field(Emitter *e, Field *field, Value *result);

/* The body of a method that gives a constant of the target. Its calls are left to the
 * `inline_constants` pass. */
bool expand_constant_method(Emitter *e, const Method *method, Value *result);

/* One call that is being expanded. */
typedef struct IntrinsicCall {
    Emitter *e;
    Method *method;
    const Signature *signature;
    Value *args;
    Type *type_arg; /* the method's first, or NULL */
    int detail;     /* from intrinsics.def */
    Value result;
} IntrinsicCall;

/* Returns false, with nothing emitted, to leave this overload to its own body. */
typedef bool IntrinsicExpander(IntrinsicCall *call);

#define INTRINSIC(owner, name, expander, detail) IntrinsicExpander intrinsic_##expander;
#include "frontend/import/intrinsics/intrinsics.def"
#undef INTRINSIC

/* Argument `index`, converted to the type of its parameter. */
IrInst *intrinsic_scalar(IntrinsicCall *call, uint32_t index);
/* These set the result, and return true. */
bool intrinsic_give(IntrinsicCall *call, Value result);
bool intrinsic_give_scalar(IntrinsicCall *call, IrInst *result);
