/* How stack traces show a method. */
#pragma once

#include "frontend/symbols/symbols.h"

/* Sets the function's display name and parameters, and whether traces leave it out. */
void func_describe_for_traces(Compiler *compiler, IrFunc *func, Method *method);
