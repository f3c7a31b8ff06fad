/* What the expanders of vector methods are written with. */
#pragma once

#include "frontend/import/emit.h"

enum { MAX_LANES = 32 };

typedef struct Shape {
    IrType type, lane; /* `type` is IR_VOID for what is no vector of numbers */
    uint32_t count, lane_bytes;
    bool is_signed, is_float;
} Shape;

/* One call that is being expanded. */
typedef struct VectorCall {
    Emitter *e;
    IrBuilder *b;
    const Signature *signature;
    Value *args;
    uint32_t count; /* of arguments */
    Shape shape;    /* of the first vector argument, or else of the result */
    Shape result;
    int detail;
    uint32_t immediate; /* the last argument, for an instruction that encodes it */
} VectorCall;

/* Gives the result, or a VALUE_VOID's NULL. An expander that does not suit the overload emits
 * nothing that has an effect, and sets `declined`. */
typedef struct Expansion {
    IrInst *value;
    bool declined;
} Expansion;

typedef Expansion VectorExpander(VectorCall *call);

typedef struct VectorMethod {
    const char *name; /* a final `*` stands for any ending */
    VectorExpander *expand;
    int detail;
} VectorMethod;

Shape shape_of(Emitter *e, Type *type);
/* The shape's vector, cut into other lanes. */
Shape shape_with_lane(Emitter *e, Shape shape, IrType lane);
IrType integer_lane(uint32_t bytes);

Expansion expanded(IrInst *value);
Expansion declined(void);
/* Runs the first of the methods that has this name. */
Expansion expand_listed(VectorCall *call, const char *name, const VectorMethod *methods,
                        size_t count);
/* A vector, also from behind a byref; any other argument as its parameter's scalar. */
IrInst *vector_argument(VectorCall *call, uint32_t index);
bool is_vector_argument(const VectorCall *call, uint32_t index);

IrInst *lanes_binary(VectorCall *call, Shape shape, IrOp op, IrInst *left, IrInst *right);
IrInst *lanes_unary(VectorCall *call, Shape result, IrOp op, IrInst *value);
IrInst *lanes_compare(VectorCall *call, Shape shape, IrPredicate predicate, IrInst *left,
                      IrInst *right);
IrInst *lanes_not(VectorCall *call, Shape shape, IrInst *value);
/* Bit by bit. */
IrInst *lanes_select(VectorCall *call, Shape shape, IrInst *mask, IrInst *if_set, IrInst *if_clear);
IrInst *lanes_zero(VectorCall *call, Shape shape);
IrInst *lanes_splat(VectorCall *call, Shape shape, IrInst *scalar);
IrInst *lanes_constant(VectorCall *call, Shape shape, int64_t value);
IrInst *lanes_get(VectorCall *call, Shape shape, IrInst *vector, uint32_t index);
IrInst *lanes_set(VectorCall *call, IrInst *vector, uint32_t index, IrInst *scalar);
IrInst *lanes_shuffle(VectorCall *call, Shape result, IrInst *first, IrInst *second,
                      const uint8_t *sources);
/* Lane i of the result is lane `start + i * step` of the two vectors together. */
IrInst *lanes_stride(VectorCall *call, Shape result, IrInst *first, IrInst *second, uint32_t start,
                     uint32_t step);
/* An I32 with each lane's top bit. */
IrInst *lanes_sign_bits(VectorCall *call, Shape shape, IrInst *vector);
/* The lanes from `start` on, extended to the result's wider lanes. */
IrInst *lanes_widen(VectorCall *call, Shape from, Shape to, IrInst *vector, uint32_t start);
/* `name` is what follows "llvm.". */
IrInst *lanes_llvm(VectorCall *call, IrType type, const char *name, IrInst *const *args,
                   uint32_t count);
/* The same, overloaded on the shape. */
IrInst *lanes_llvm_generic(VectorCall *call, Shape shape, IrType type, const char *name,
                           IrInst *const *args, uint32_t count);

/* The expanders that serve both kinds of method (portable.c). */
VectorExpander vector_arithmetic, vector_comparison, vector_and_not, vector_float_function,
    vector_saturating, vector_native_extreme, vector_abs, vector_load, vector_store,
    vector_sign_bits, vector_create_scalar, vector_to_scalar, vector_broadcast;

/* The details of vector_float_function. */
enum { FLOAT_SQRT, FLOAT_FLOOR, FLOAT_CEILING, FLOAT_TRUNCATE, FLOAT_ROUND, FLOAT_FMA };

/* These find the method's expander and run it. */
Expansion portable_expand(VectorCall *call, const char *name);
Expansion x86_expand(VectorCall *call, const char *name);
/* The rows of x86_instructions.def: methods that are one LLVM intrinsic of x86's own. */
Expansion x86_expand_instruction(VectorCall *call, const char *name);
/* Methods that only move lanes. */
Expansion x86_expand_shuffle(VectorCall *call, const char *name);
/* X86Base.DivRem, which gives a tuple. */
Value x86_divide(VectorCall *call);
/* Runs an expander that needs `immediate`; if the argument is no constant, once for each value. */
Expansion with_immediate(VectorCall *call, VectorExpander *expand);
