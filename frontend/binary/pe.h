/* The PE file around an assembly (ECMA-335 II.25). */
#pragma once

#include "frontend/model/cursor.h"

typedef struct PeImage {
    Blob file, sections;
    Blob metadata, resources, debug_entries;
    uint32_t entry_point; /* a token, or 0 */
} PeImage;

/* Returns NULL, or else why the file is not an assembly. */
const char *pe_open(PeImage *image, Blob file);
/* A cursor from the address to the end of its section; a failed one if no section holds it. */
Cursor pe_at(const PeImage *image, uint32_t rva);

enum { DEBUG_CODE_VIEW = 2, DEBUG_EMBEDDED_PDB = 17 };

/* The data of the first debug entry of this type; empty if there is none. */
Blob pe_debug_data(const PeImage *image, uint32_t type);
