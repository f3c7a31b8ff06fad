/* Text files, as the lexer wants them: UTF-8 with plain line feeds. */
#pragma once

#include "frontend/model/model.h"

typedef struct Source {
    SourceFile file;
    bool has_replacements; /* bytes that were not UTF-8 became U+FFFD */
} Source;

/* NULL after a diagnostic at `loc`. */
const Source *source_read(Arena *arena, Diags *diags, const char *path, SourceLoc loc);
/* The path of a file that `from` names. */
const char *source_path_beside(Arena *arena, const SourceFile *from, const char *name);
/* Bytes that are not UTF-8 become U+FFFD, as in ilasm. */
Utf16 source_to_utf16(Arena *arena, Blob utf8);
