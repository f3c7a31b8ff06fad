/* C# files, compiled by calling the SDK's compiler directly. Each result is the path of an
 * assembly in the scratch folder, or NULL after a diagnostic. */
#pragma once

#include "driver/dotnet.h"

/* To C#, a field that is mapped to hardware seems never to be read, or never to be written. */
#define CSHARP_MAPPED_FIELD_WARNINGS "CS0169,CS0414,CS0649"

/* Without `needs_main`, sources that have no entry point make a library. */
const char *csharp_compile(Invocation *invocation, Words sources, Words references,
                           bool needs_main);

/* The declaration of the Kiln namespace, for C# to compile against. */
const char *csharp_kiln_reference(Invocation *invocation, const DotnetSdk *sdk);

/* A library from C# that kiln wrote, with no cache. The compiler's messages are not reported. */
const char *csharp_compile_generated(Invocation *invocation, const DotnetSdk *sdk, const char *name,
                                     const char *source, const char **messages);

/* Turns what csc or MSBuild printed into diagnostics. Returns `succeeded`. */
bool csharp_report(Invocation *invocation, const char *output, bool succeeded);
