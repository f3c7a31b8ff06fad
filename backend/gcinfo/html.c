/* ccache:disable, since it does not see a change in an embedded file. */
#include "backend/gcinfo/html.h"

#include "backend/gcinfo/json.h"

#include <stdlib.h>

#pragma clang diagnostic ignored "-Wc23-extensions"
static const char TEMPLATE[] = {
#embed "page.html"
};

GString *html_begin(const Image *image)
{
    g_autofree char *name = g_filename_display_basename(image->file.path);
    g_autofree char *title = g_markup_escape_text(name, -1);
    GString *page = g_string_new_len(TEMPLATE, sizeof TEMPLATE);
    g_string_append_printf(page,
                           "<script id=\"data\" type=\"application/json\" data-file=\"%s\" "
                           "data-pointer-size=\"%u\">\n",
                           title, image->pointer_bytes);
    return page;
}

/* A line to each method, which the page parses when it is shown. Without a '<' no name can end the
 * script. */
void html_add_method(GString *page, const Method *method)
{
    char *json = json_describe_method(method, true);
    for (const char *c = json; *c; c++) {
        if (*c == '<')
            g_string_append(page, "\\u003c");
        else
            g_string_append_c(page, *c);
    }
    g_string_append_c(page, '\n');
    free(json);
}

bool html_finish(GString *page, const char *path, Diags *diags)
{
    g_string_append(page, "</script>\n");
    g_autoptr(GError) error = NULL;
    return g_file_set_contents(path, page->str, (gssize)page->len, &error) ||
           diag_error(diags, (SourceLoc){0}, "%s", error->message);
}
