/* What the compiler knows about .NET's own class library. */
#pragma once

#include "frontend/symbols/symbols.h"

/* Checks the library against what kiln relies on, and fills in compiler->hooks. False after a
 * diagnostic. */
bool dotnet_attach(Compiler *compiler);
void dotnet_detach(Compiler *compiler);
