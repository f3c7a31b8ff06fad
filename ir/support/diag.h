/* Messages about the user's program. They are collected, not printed: the driver decides whether
 * an attempt's messages are shown. Safe to call from several threads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct SourceFile {
    const char *path;
    const char *text; /* UTF-8, NUL-terminated; NULL for a binary file */
} SourceFile;

/* A place in text has a line and a column, both from 1. A place in an assembly has line 0 and may
 * name a member. With no file, the message is about the build as a whole. */
typedef struct SourceLoc {
    const SourceFile *file;
    uint32_t line, column;
    const char *member; /* such as "Shop.Cart::Total+IL_001c" */
} SourceLoc;

typedef struct Diags Diags;

Diags *diags_create(void);
void diags_destroy(Diags *diags);
uint32_t diags_error_count(const Diags *diags);
/* Writes the messages collected so far, and forgets them. The error count stays. */
void diags_print(Diags *diags, FILE *stream, bool colour);

/* Returns false, so that a failing function can return its result. A repeat is dropped. */
__attribute__((format(printf, 3, 4))) bool diag_error(Diags *diags, SourceLoc loc,
                                                      const char *format, ...);
__attribute__((format(printf, 3, 4))) void diag_warning(Diags *diags, SourceLoc loc,
                                                        const char *format, ...);
/* Adds a line to the message before it. */
__attribute__((format(printf, 2, 3))) void diag_note(Diags *diags, const char *format, ...);
