/* The steps of a call, for instructions and thunks that need more than emit_call. */
#pragma once

#include "frontend/import/emit.h"

/* Exactly one of `func`, `selector` and `target` is set. */
typedef struct Callee {
    const Signature *signature;
    IrFunc *func;
    IrSelector *selector;
    IrInst *target;
    IrCandidates *candidates;
    IrInst *varargs; /* the PTR to a vararg method's list */
} Callee;

/* Emits a call that needs no function: a plug's, an intrinsic's, or one of the runtime's C. */
bool expand_call(Emitter *e, Method *method, Value *args, Value *result);
/* Does callvirt's null check, and gives the method that the call reaches, if that is known. Then it
 * also adjusts `receiver` to suit it. */
Method *devirtualize(Emitter *e, Method *method, Value *receiver);
/* These may replace args[0]. */
Callee callee_direct(Emitter *e, Method *method, Value *args);
Callee callee_virtual(Emitter *e, Method *method, Value *args);
Value emit_callee(Emitter *e, Callee callee, const Value *args);
/* Makes the call in place of the current function, whose result type is given, and ends the block.
 * False, with nothing emitted, if the results differ too much for that. */
bool emit_tail_call(Emitter *e, Callee callee, const Value *args, Type *result);

/* The list for a vararg callee: a count, then a TypedReference to each argument from `first` on. */
IrInst *emit_vararg_list(Emitter *e, const Signature *site, uint32_t first, const Value *args);
/* The list that the current function was given. */
IrInst *emit_own_varargs(Emitter *e);

/* What a call that `method_dispatch` could not resolve does. */
void emit_dispatch_failure(Emitter *e, Method *method, Type *type, DispatchFailure failure);
/* The function that a selector reaches for objects of the type. */
IrFunc *dispatch_target(Compiler *compiler, const Dispatch *dispatch, Type *type);
/* A value type's instance method, taking the box as `this`. */
IrFunc *unboxing_entry(Compiler *compiler, Method *method);
/* Runs the static constructors that a constructor of the object's class would. It is not null. */
void emit_construction_checks(Emitter *e, Value object);
/* As ldvirtftn. */
Value value_virtual_function(Emitter *e, Method *method, Value receiver);
