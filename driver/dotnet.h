/* The installed .NET 10, found through DOTNET_ROOT or PATH. */
#pragma once

#include "driver/invocation.h"

typedef struct DotnetSdk {
    Tool host;
    const char *folder;         /* sdk/10.x */
    const char *reference_pack; /* packs/Microsoft.NETCore.App.Ref/10.x */
} DotnetSdk;

/* The folder of the class library. If there is none, returns NULL and says in `problem` what to
 * install. */
const char *dotnet_find_library(Invocation *invocation, const char **problem);

bool dotnet_find_sdk(Invocation *invocation, DotnetSdk *sdk);
/* Reports nothing: returns what to install, or NULL if the SDK is there. */
const char *dotnet_try_find_sdk(Invocation *invocation, DotnetSdk *sdk);
