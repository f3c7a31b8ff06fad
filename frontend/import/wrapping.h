/* Thrown objects that are no Exception. As on .NET they always travel inside a
 * RuntimeWrappedException, which is taken off for the handlers of an assembly that does not ask for
 * it with RuntimeCompatibilityAttribute. */
#pragma once

#include "frontend/import/emit.h"

bool module_unwraps_exceptions(Compiler *compiler, const Module *module);
/* What to throw for an object that is not null. */
IrInst *emit_wrapped(Emitter *e, Value thrown);
/* What the handlers of an assembly that unwraps see of an exception. */
IrInst *emit_unwrapped(Emitter *e, IrInst *exception);
/* Whether the runtime's test of the exception's class would be wrong for a catch of this type. */
bool catch_needs_filter(Type *caught, bool unwraps);
/* The filter that stands for such a catch, and its test of the unwrapped object. */
IrFunc *catch_filter(Compiler *compiler, Type *caught);
IrInst *emit_catch_test(Emitter *e, Type *caught, IrInst *thrown);
/* I32 (REF exception, PTR filter_frame) */
const IrSignature *filter_signature(void);
