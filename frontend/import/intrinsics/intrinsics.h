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

/* The details that tell apart the methods of one expander. */
typedef enum Dimension { DIMENSION_LENGTH, DIMENSION_LOWER_BOUND, DIMENSION_UPPER_BOUND } Dimension;
typedef enum BitCount { COUNT_ONES, COUNT_LEADING_ZEROS, COUNT_TRAILING_ZEROS } BitCount;
typedef enum TypeProperty { IS_VALUE_TYPE, IS_ENUM, IS_PRIMITIVE } TypeProperty;
typedef enum MachineOp { MACHINE_HALT, MACHINE_MASK_INTERRUPTS, MACHINE_TAKE_INTERRUPTS } MachineOp;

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
