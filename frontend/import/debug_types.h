#pragma once

#include "frontend/symbols/symbols.h"
#include "ir/debug_type.h"

/* How a debugger should show a variable of the type. NULL for void. */
const IrDebugType *debug_type_of(Compiler *compiler, Type *type);
