#include "driver/dotnet.h"

#include <stdlib.h>

static const char *find_root(Invocation *invocation)
{
    const char *root = g_getenv("DOTNET_ROOT");
    if (root && *root)
        return invocation_keep(invocation, g_canonicalize_filename(root, NULL));
    g_autofree char *on_path = g_find_program_in_path("dotnet");
    g_autofree char *host = on_path ? realpath(on_path, NULL) : NULL;
    return host ? invocation_keep(invocation, g_path_get_dirname(host)) : NULL;
}

/* The newest 10.x folder of a part of .NET. */
static const char *find_part(Invocation *invocation, const char *part, const char *title,
                             const char **problem)
{
    const char *root = find_root(invocation);
    if (!root) {
        *problem = arena_printf(invocation->arena,
                                "install the .NET 10 %s, and put dotnet on PATH or set DOTNET_ROOT",
                                title);
        return NULL;
    }
    Words versions =
        invocation_list(invocation, arena_printf(invocation->arena, "%s/%s", root, part), "");
    const char *newest = NULL;
    const char *other = "none";
    VEC_FOR_EACH(path, versions) {
        const char *version = invocation_keep(invocation, g_path_get_basename(path));
        if (g_str_has_prefix(version, "10."))
            newest = path;
        else
            other = version;
    }
    *problem = arena_printf(invocation->arena,
                            "install the .NET 10 %s, or set DOTNET_ROOT to where it is; %s has %s",
                            title, root, other);
    return newest;
}

const char *dotnet_find_library(Invocation *invocation, const char **problem)
{
    return find_part(invocation, "shared/Microsoft.NETCore.App", "runtime", problem);
}

const char *dotnet_try_find_sdk(Invocation *invocation, DotnetSdk *sdk)
{
    const char *problem = NULL;
    sdk->folder = find_part(invocation, "sdk", "SDK", &problem);
    sdk->reference_pack =
        sdk->folder ? find_part(invocation, "packs/Microsoft.NETCore.App.Ref", "SDK", &problem)
                    : NULL;
    if (!sdk->reference_pack)
        return problem;
    sdk->host = (Tool){arena_printf(invocation->arena, "%s/dotnet", find_root(invocation)), NULL};
    return NULL;
}

bool dotnet_find_sdk(Invocation *invocation, DotnetSdk *sdk)
{
    const char *problem = dotnet_try_find_sdk(invocation, sdk);
    return !problem || INVOCATION_ERROR(invocation, "C# needs .NET's compiler: %s", problem);
}
