/* `kiln gcinfo`: shows and checks the GC info of a linked program. */
#pragma once

#include "ir/support/diag.h"

typedef struct GcinfoOptions {
    const char *path;
    const char *method;    /* keep the methods whose name contains this; NULL for all */
    const char *html_path; /* NULL for no page */
    bool disassemble, json, verify;
} GcinfoOptions;

/* Writes the report to `out`. False after a diagnostic. */
bool gcinfo_run(const GcinfoOptions *options, FILE *out, Diags *diags);
/* The same for a file in memory, aligned to 8. */
bool gcinfo_report(const GcinfoOptions *options, void *bytes, size_t size_bytes, FILE *out,
                   Diags *diags);
