#include "backend/gcinfo/tool.h"

#include "backend/gcinfo/html.h"
#include "backend/gcinfo/json.h"
#include "backend/gcinfo/text.h"
#include "backend/gcinfo/verify.h"

#include <stdlib.h>
#include <string.h>

typedef struct Report {
    const GcinfoOptions *options;
    FILE *out;
    bool is_text;
    GString *page; /* NULL if none is wanted */
    uint32_t method_count, site_count;
} Report;

/* By name, so that a report changes little when the program does. */
static int compare_methods(const void *left, const void *right)
{
    const ImageMethod *a = *(const ImageMethod *const *)left;
    const ImageMethod *b = *(const ImageMethod *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->params, b->params);
}

static GPtrArray *select_methods(const Image *image, const char *text)
{
    GPtrArray *methods = g_ptr_array_new();
    for (uint32_t i = 0; i < image->methods.count; i++) {
        if (!text || strstr(image->methods.items[i].name, text))
            g_ptr_array_add(methods, &image->methods.items[i]);
    }
    g_ptr_array_sort(methods, compare_methods);
    return methods;
}

static bool report_method(Report *report, const Method *method)
{
    const GcinfoOptions *options = report->options;
    if (options->json) {
        char *json = json_describe_method(method, options->disassemble);
        fprintf(report->out, "%s\n  %s", report->method_count > 0 ? "," : "", json);
        free(json);
    } else if (report->is_text) {
        fputs(report->method_count > 0 ? "\n" : "", report->out);
        text_print_method(method, options->disassemble, report->out);
    }
    if (report->page)
        html_add_method(report->page, method);
    report->method_count++;
    report->site_count += method->sites.count;
    return !options->verify || verify_gc_info(method);
}

static bool report_image(const Image *image, const GcinfoOptions *options, GString *page, FILE *out)
{
    g_autoptr(GPtrArray) methods = select_methods(image, options->method);
    if (methods->len == 0 && options->method && !options->json)
        return image_error(image, "no method's name contains '%s'; it may have been inlined",
                           options->method);
    Report report = {.options = options, .out = out, .page = page};
    report.is_text = !options->json && (options->disassemble || !(options->verify || page));
    if (options->json) {
        fprintf(out, "{\"version\": %d, \"pointer_size\": %u, \"methods\": [", KILN_GC_VERSION,
                image->pointer_bytes);
    }
    bool ok = true;
    for (guint i = 0; i < methods->len; i++) {
        Method *method = method_create(image, methods->pdata[i]);
        if (!method)
            return false;
        ok &= report_method(&report, method);
        method_destroy(method);
    }
    if (options->json)
        fputs("\n]}\n", out);
    else if (options->verify && ok)
        fprintf(out, "Verified %u methods and %u call sites.\n", report.method_count,
                report.site_count);
    return ok;
}

bool gcinfo_report(const GcinfoOptions *options, void *bytes, size_t size_bytes, FILE *out,
                   Diags *diags)
{
    Image *image = image_create(options->path, bytes, size_bytes, diags);
    if (!image)
        return false;
    g_autoptr(GString) page = options->html_path ? html_begin(image) : NULL;
    bool ok = report_image(image, options, page, out) &&
              (!page || html_finish(page, options->html_path, diags));
    image_destroy(image);
    return ok;
}

bool gcinfo_run(const GcinfoOptions *options, FILE *out, Diags *diags)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = NULL;
    if (g_file_test(options->path, G_FILE_TEST_IS_DIR))
        return diag_error(diags, (SourceLoc){0}, "'%s' is a folder", options->path);
    file = g_mapped_file_new(options->path, false, &error);
    if (!file)
        return diag_error(diags, (SourceLoc){0}, "%s", error->message);
    return gcinfo_report(options, g_mapped_file_get_contents(file), g_mapped_file_get_length(file),
                         out, diags);
}
