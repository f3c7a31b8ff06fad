/* The C declarations of the methods with [UnmanagedCallersOnly(EntryPoint = ...)]. */
#pragma once

#include "frontend/symbols/symbols.h"

/* With the structs that they pass by value; they need <stdint.h>. The caller frees the text. */
char *c_header_declarations(Compiler *compiler);
