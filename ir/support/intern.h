/* One copy of each name, so that equal names are equal pointers. The copies live as long as the
 * process. Any thread may call these. */
#pragma once

#include <glib.h>

/* NULL gives NULL. */
const char *intern_name(const char *text);
const char *intern_span(const char *text, size_t length);

/* These have copies of their own, which would not be equal to ours. */
#pragma GCC poison g_intern_string g_intern_static_string
