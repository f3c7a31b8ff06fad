/* How values travel to and from C: the System V ABIs for x86-64 and i386. */
#pragma once

#include "frontend/import/emit.h"

/* Takes blittable types, and references and byrefs for the runtime's own functions. */
const IrSignature *c_signature(Compiler *compiler, const Signature *signature,
                               IrConvention convention);
/* Calls the named function, or `target` if there is no name. */
Value emit_c_abi_call(Emitter *e, const char *name, IrInst *target, const Signature *signature,
                      IrConvention convention, const Value *args);
/* For a function that C calls. */
Value *emit_c_parameters(Emitter *e, const Signature *signature);
void emit_c_return(Emitter *e, const Signature *signature, Value value);
