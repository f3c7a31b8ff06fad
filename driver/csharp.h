/* C# files, compiled by calling the SDK's compiler directly. Each result is the path of an
 * assembly in the scratch folder, or NULL after a diagnostic. */
#pragma once

#include "driver/dotnet.h"

/* Without `needs_main`, sources that have no entry point make a library. */
const char *csharp_compile(Session *session, Words sources, Words references, bool needs_main);

/* The declaration of the Kiln namespace, for C# to compile against. */
const char *csharp_kiln_reference(Session *session, const DotnetSdk *sdk);

/* Turns what csc or MSBuild printed into diagnostics. Returns `succeeded`. */
bool csharp_report(Session *session, const char *output, bool succeeded);
