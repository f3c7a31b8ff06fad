/* C# projects, and files with #:package lines, which the SDK restores and builds. */
#pragma once

#include "driver/invocation.h"

/* Whether a C# file has lines that only the SDK's own build understands. */
bool msbuild_is_needed(Invocation *invocation, const char *source);

/* Returns the project's assembly, which has those of its references beside it. */
const char *msbuild_compile(Invocation *invocation, const char *project);
