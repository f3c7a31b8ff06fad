/* GC info as JSON, which the HTML page reads too. docs/gc-info.md lists the keys. */
#pragma once

#include "backend/gcinfo/method.h"

/* One line, to be freed with free(). */
char *json_describe_method(const Method *method, bool disassemble);
