#include "system_library.h"

#include "kiln/platform.h"

#include <dlfcn.h>

void *kiln_dotnet_bind(const char *library, const char *name)
{
    void *handle = dlopen(library, RTLD_LAZY);
    void *address = handle ? dlsym(handle, name) : NULL;
    if (!address)
        kiln_platform_panic(dlerror());
    return address;
}

/* For NativeLibrary.GetMainProgramHandle. */
void *SystemNative_GetDefaultSearchOrderPseudoHandle(void)
{
    return dlopen(NULL, RTLD_LAZY);
}
