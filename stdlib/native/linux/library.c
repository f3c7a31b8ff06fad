#include "stdlib/native/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <gnu/lib-names.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

typedef struct Spelling {
    const char *prefix, *suffix;
} Spelling;

enum { SPELLING_COUNT = 4 };

static const Spelling spellings[SPELLING_COUNT] = {
    {"", ".so"}, {"lib", ".so"}, {"", ""}, {"lib", ""}};

static void *open_spelling(const char *folder, Spelling spelling, const char *name)
{
    char path[PATH_MAX];
    int length =
        snprintf(path, sizeof path, "%s%s%s%s", folder, spelling.prefix, name, spelling.suffix);
    return length < PATH_MAX ? dlopen(path, RTLD_LAZY) : NULL;
}

void *kiln_library_open(const char *name)
{
    /* libc.so is a linker script, so .NET too knows this library by heart. */
    if (strcmp(name, "libc") == 0 || strcmp(name, "c") == 0)
        return dlopen(LIBC_SO, RTLD_LAZY);
    /* A name that has the suffix is tried as it stands first. */
    int first = strstr(name, ".so") ? 2 : 0;
    for (int i = 0; i < SPELLING_COUNT; i++) {
        Spelling spelling = spellings[(first + i) % SPELLING_COUNT];
        if (*spelling.prefix && strchr(name, '/'))
            continue;
        /* The dynamic loader expands $ORIGIN to the program's folder. */
        void *library = *name == '/' ? NULL : open_spelling("$ORIGIN/", spelling, name);
        if (!library)
            library = open_spelling("", spelling, name);
        if (library)
            return library;
    }
    /* Once more, so that the error is about the name that the program gave. */
    return dlopen(name, RTLD_LAZY);
}

const char *kiln_library_error(void)
{
    return dlerror();
}

void *kiln_library_find(void *library, const char *name)
{
    return dlsym(library, name);
}

int *kiln_errno(void)
{
    return &errno;
}

const char *kiln_error_message(int error)
{
    return strerror(error);
}
