/* A libFuzzer target for `kiln gcinfo`. */
#include "backend/gcinfo/tool.h"

#include <glib.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) /* NOLINT: libFuzzer's name */
{
    g_autofree void *copy = g_memdup2(data, size);
    for (int json = 0; json < 2; json++) {
        char *text;
        size_t text_bytes;
        FILE *out = open_memstream(&text, &text_bytes);
        Diags *diags = diags_create();
        GcinfoOptions options = {
            .path = "input", .disassemble = true, .json = json, .verify = true};
        gcinfo_report(&options, copy, size, out, diags);
        diags_destroy(diags);
        fclose(out);
        free(text);
    }
    return 0;
}
