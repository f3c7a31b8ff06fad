#include "ir/support/intern.h"

#include <string.h>

/* GLib's quarks would do too, but they abandon their table each time that it grows by 2048, so a
 * million names would cost 2 GB. */
const char *intern_name(const char *text)
{
    return text ? g_ref_string_new_intern(text) : NULL;
}

const char *intern_span(const char *text, size_t length)
{
    char small[256];
    if (length >= sizeof small) {
        g_autofree char *large = g_strndup(text, length);
        return intern_name(large);
    }
    memcpy(small, text, length);
    small[length] = '\0';
    return intern_name(small);
}
