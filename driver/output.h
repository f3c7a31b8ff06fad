/* The files that the user asked for. Each is written whole or left as it was. */
#pragma once

#include "driver/session.h"

/* Fails early if `path` cannot be written, or is a file that the build reads. */
bool output_check(Session *session, const char *path);

/* "-" is standard output. */
bool output_write(Session *session, const char *path, GBytes *contents, bool executable);

/* A rule for make or ninja: `target` depends on the files that were read. */
GBytes *output_dependencies(Session *session, const char *target);
