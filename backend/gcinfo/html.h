/* One self-contained page: page.html, with the methods in it as JSON. */
#pragma once

#include "backend/gcinfo/method.h"

GString *html_begin(const Image *image);
void html_add_method(GString *page, const Method *method);
/* Replaces the file, or leaves it as it was and returns false after a diagnostic. */
bool html_finish(GString *page, const char *path, Diags *diags);
