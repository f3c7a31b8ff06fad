/* The user's native code: objects, archives and shared libraries. */
#pragma once

#include "driver/invocation.h"

/* The C library of a Linux target. */
typedef struct Glibc {
    const char *folder, *loader, *package;
} Glibc;

/* NULL on bare metal. */
const Glibc *native_glibc(const Target *target);

/* Adds the file that each -l names. */
bool native_find_libraries(Invocation *invocation, Words *files);

/* The symbols that the files define, NULL-terminated. */
const char *const *native_symbols(Invocation *invocation, Words files);
