/* A linked program, as far as `kiln gcinfo` needs it. It reads only what `strip` leaves. */
#pragma once

#include "ir/support/arena.h"
#include "ir/support/diag.h"
#include "kiln/gc_info.h"

#include <glib.h>

typedef struct ImageRange {
    uint64_t address, size_bytes;
    const uint8_t *bytes;
} ImageRange;

typedef struct ImageMethod {
    const char *name, *params; /* valid UTF-8 */
    ImageRange code;
    const KilnGcChunk *chunk;
    uint64_t chunk_address;
    KilnGcMethod record;
} ImageMethod;

typedef struct Image {
    Arena *arena;
    Diags *diags;
    SourceFile file;
    struct Elf *elf;
    uint32_t pointer_bytes;
    VEC(ImageRange) code;
    VEC(ImageRange) import_tables; /* the GOT */
    ImageRange entry_points;
    VEC(ImageMethod) methods; /* by address */
    GHashTable *names;        /* of code and data, by a pointer to the address */
} Image;

/* Borrows the bytes, which must be aligned to 8. NULL after a diagnostic. */
Image *image_create(const char *path, void *bytes, size_t size_bytes, Diags *diags);
void image_destroy(Image *image);

/* Returns false. */
__attribute__((format(printf, 2, 3))) bool image_error(const Image *image, const char *format, ...);

static inline bool image_range_holds(ImageRange range, uint64_t address)
{
    return address - range.address < range.size_bytes;
}

/* These two take the address at which a thing starts, and return NULL for any other. */
const ImageMethod *image_method_at(const Image *image, uint64_t address);
const char *image_name_at(const Image *image, uint64_t address);

/* A string of the chunk as valid UTF-8, or NULL if the reference is bad. */
const char *image_string(Arena *arena, const KilnGcChunk *chunk, uint32_t reference);
/* "Type::Member", likewise. */
const char *image_position_name(Arena *arena, const KilnGcChunk *chunk,
                                const KilnGcPosition *position);
