/* Calls to native code (pinvoke.c), and from it (callbacks.c). */
#pragma once

#include "frontend/import/emit.h"

/* A library's `pinvokeimpl("kiln:KIND")`: a call of the runtime's C, with no marshalling. */
bool expand_runtime_call(Emitter *e, Method *method, Value *args, Value *result);
/* `signature` is the method's own, or a vararg call site's. */
Value emit_pinvoke(Emitter *e, Method *method, const Signature *signature, const Value *args);
/* `declaration` has the hints, and with no target names the function. A calli has none. */
Value emit_marshalled_call(Emitter *e, const MethodDef *declaration, IrInst *target,
                           const Signature *signature, const Value *args);
/* A delegate that calls a C function; null for null. */
Value emit_native_delegate(Emitter *e, Type *type, Value function);

/* [UnmanagedCallersOnly] */
bool method_is_native_entry(const Method *method);
/* The function that C calls to reach such a method. It is exported if it has an EntryPoint. */
IrFunc *native_entry(Compiler *compiler, Method *method);
/* A C function pointer that invokes the delegate for as long as the delegate lives. */
Value emit_delegate_pointer(Emitter *e, Type *type, Value delegate);
