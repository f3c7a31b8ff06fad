/* Without an operating system, native code can only be linked into the program. */
#include "stdlib/native/library.h"

#include <stddef.h>

void *kiln_library_open(const char *name)
{
    (void)name;
    return NULL;
}

const char *kiln_library_error(void)
{
    return "bare metal has no shared libraries";
}

void *kiln_library_find(void *library, const char *name)
{
    (void)library;
    (void)name;
    return NULL;
}

int *kiln_errno(void)
{
    static int error;
    return &error;
}

const char *kiln_error_message(int error)
{
    (void)error;
    return "Input/output error";
}
