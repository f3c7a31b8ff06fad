/* The files that the user asked for. Each is written whole or left as it was. */
#pragma once

#include "driver/invocation.h"

/* Fails early if `path` cannot be written, or is a file that the build reads. */
bool output_check(Invocation *invocation, const char *path);

/* "-" is standard output. */
bool output_write(Invocation *invocation, const char *path, GBytes *contents, bool executable);

/* A rule for make or ninja: `target` depends on the files that were read. */
GBytes *output_dependencies(Invocation *invocation, const char *target);
