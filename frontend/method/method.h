/* Giving functions their bodies. */
#pragma once

#include "frontend/import/emit.h"

/* Builds the function from its Recipe, and runs the early passes. Does nothing the second time. */
void func_build(Compiler *compiler, IrFunc *func);
/* Gives the function a body that only throws NotSupportedException. */
void func_build_as_unsupported(Compiler *compiler, IrFunc *func, const char *message);

/* Imports the method's IL into the emitter's function, which is still empty. */
void import_method_body(Emitter *e, Method *method, const MethodBody *body);
