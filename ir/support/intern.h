/* One copy of each name, so that equal names are equal pointers. The copies live as long as the
 * process. Any thread may call these. */
#pragma once

#include <glib.h>

/* NULL gives NULL. */
const char *intern_name(const char *text);
const char *intern_span(const char *text, size_t length);

#define g_intern_string intern_name
#define g_intern_static_string intern_name
