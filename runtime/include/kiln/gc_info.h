/* The GC-info format (docs/gc-info.md) and its one decoder, for the runtime and for `kiln gcinfo`.
 * No read leaves its chunk, whatever the bytes are. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    KILN_GC_MAGIC = 0x4943474B, /* "KGCI" */
    KILN_GC_VERSION = 1,
};

/* Followed by the KilnGcRow of each method, then a relative address for each filter. */
typedef struct KilnGcChunk {
    uint32_t magic;
    uint16_t version, pointer_bytes;
    uint32_t size_bytes;
    uint32_t method_count, filter_count;
    uint32_t lists_offset, names_offset; /* of the two pools */
} KilnGcChunk;

typedef struct KilnGcRow {
    int32_t code; /* relative to this field */
    uint32_t record_offset;
} KilnGcRow;

enum { KILN_GC_HAS_FRAME_POINTER = 1, KILN_GC_HAS_FILTER_FRAME = 2 };

/* A location is a base in its two low bits, under a zigzag count of words or a register. */
typedef enum KilnGcBase { KILN_GC_SP, KILN_GC_FP, KILN_GC_REGISTER } KilnGcBase;
/* An untracked slot is a location above these two bits. */
enum { KILN_GC_PINNED = 1, KILN_GC_INTERIOR = 2, KILN_GC_SLOT_FLAG_BITS = 2 };

static inline KilnGcBase kiln_gc_location_base(uint32_t location)
{
    return (KilnGcBase)(location & 3);
}

static inline int32_t kiln_gc_location_index(uint32_t location)
{
    return (int32_t)(location >> 3) ^ -(int32_t)((location >> 2) & 1);
}

/* ---- Cursors ---- */

/* After a bad read `at` is NULL, and every read gives 0. */
typedef struct KilnGcCursor {
    const uint8_t *at, *end;
} KilnGcCursor;

static inline KilnGcCursor kiln_gc_cursor(const KilnGcChunk *chunk, uint64_t offset)
{
    if (offset > chunk->size_bytes)
        return (KilnGcCursor){NULL, NULL};
    const uint8_t *start = (const uint8_t *)chunk;
    return (KilnGcCursor){start + offset, start + chunk->size_bytes};
}

/* Reference 0 is an empty list, and is none of the things in the pool of names. */
static inline KilnGcCursor kiln_gc_list(const KilnGcChunk *chunk, uint32_t reference)
{
    return kiln_gc_cursor(chunk, (uint64_t)chunk->lists_offset + reference);
}

static inline KilnGcCursor kiln_gc_name(const KilnGcChunk *chunk, uint32_t reference)
{
    return kiln_gc_cursor(chunk, (uint64_t)chunk->names_offset + reference);
}

/* Unsigned LEB128. */
static inline uint32_t kiln_gc_read(KilnGcCursor *cursor)
{
    if (__builtin_expect(cursor->at != cursor->end && *cursor->at < 0x80, 1))
        return *cursor->at++;
    uint32_t value = 0;
#pragma nounroll
    for (unsigned shift = 0; shift < 32 && cursor->at != cursor->end; shift += 7) {
        uint8_t byte = *cursor->at++;
        value |= (uint32_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    *cursor = (KilnGcCursor){NULL, NULL};
    return 0;
}

/* A count of items that each take a byte or more, so never more than the bytes that are left. */
static inline uint32_t kiln_gc_read_count(KilnGcCursor *cursor)
{
    uint32_t count = kiln_gc_read(cursor);
    if (count <= (uintptr_t)cursor->end - (uintptr_t)cursor->at)
        return count;
    *cursor = (KilnGcCursor){NULL, NULL};
    return 0;
}

/* ---- Records ---- */

static inline const KilnGcRow *kiln_gc_rows(const KilnGcChunk *chunk)
{
    return (const KilnGcRow *)(chunk + 1);
}

static inline const int32_t *kiln_gc_filters(const KilnGcChunk *chunk)
{
    return (const int32_t *)(kiln_gc_rows(chunk) + chunk->method_count);
}

typedef struct KilnGcMethod {
    uint32_t code_bytes, flags, frame_words;
    uint32_t filter_frame; /* a location */
    uint32_t position;     /* names the method */
    uint32_t saved;        /* a list of registers, each with its distance in words below the CFA */
    uint32_t untracked;    /* a list of slots */
    uint32_t locals;       /* a list of their names */
    uint32_t faults;       /* a list of offsets, each with its handler's */
    uint32_t site_count;
    KilnGcCursor sites;
} KilnGcMethod;

static inline KilnGcMethod kiln_gc_read_method(const KilnGcChunk *chunk, const KilnGcRow *row)
{
    KilnGcCursor cursor = kiln_gc_cursor(chunk, row->record_offset);
    KilnGcMethod method = {.code_bytes = kiln_gc_read(&cursor)};
    uint32_t *const fields[] = {&method.flags, &method.frame_words, &method.position,
                                &method.saved, &method.untracked,   &method.locals,
                                &method.faults};
#pragma nounroll
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *fields[i] = kiln_gc_read(&cursor);
    if (method.flags & KILN_GC_HAS_FILTER_FRAME)
        method.filter_frame = kiln_gc_read(&cursor);
    method.site_count = kiln_gc_read_count(&cursor);
    method.sites = cursor;
    return method;
}

typedef struct KilnGcSite {
    uint32_t return_offset;
    uint32_t pad_offset; /* 0 for none */
    /* A list of type id * 2 for a catch, or filter index * 2 + 1. */
    uint32_t handlers;
    /* 0, or a list of roots and then one of derived pointers, each with its base. */
    uint32_t live;
    uint32_t position; /* 0 for the method's own */
} KilnGcSite;

/* `site` holds the one before, or zeroes. */
static inline void kiln_gc_read_site(KilnGcCursor *cursor, KilnGcSite *site)
{
    uint32_t step = kiln_gc_read(cursor);
    site->return_offset += step >> 1;
    site->pad_offset = (step & 1) ? kiln_gc_read(cursor) : 0;
    site->handlers = (step & 1) ? kiln_gc_read(cursor) : 0;
    site->live = kiln_gc_read(cursor);
    site->position = kiln_gc_read(cursor);
}

/* A method's name starts with a reference above these two bits. */
enum { KILN_GC_HIDDEN = 1, KILN_GC_HAS_LISTING = 2, KILN_GC_NAME_FLAG_BITS = 2 };

/* A line of a trace. The strings are references, and `outer` is the position it was inlined at. */
typedef struct KilnGcPosition {
    uint32_t type, member, params, listing;
    uint32_t path, line, il_offset, outer;
    bool hidden, valid;
} KilnGcPosition;

static inline KilnGcPosition kiln_gc_read_position(const KilnGcChunk *chunk, uint32_t reference)
{
    enum { HAS_LINE = 1 };
    KilnGcCursor cursor = kiln_gc_name(chunk, reference);
    uint32_t first = kiln_gc_read(&cursor);
    KilnGcPosition position = {.outer = kiln_gc_read(&cursor)};
    if (first & HAS_LINE) {
        position.path = kiln_gc_read(&cursor);
        position.line = kiln_gc_read(&cursor);
    }
    KilnGcCursor name = kiln_gc_name(chunk, first >> 1);
    uint32_t type = kiln_gc_read(&name);
    position.hidden = type & KILN_GC_HIDDEN;
    position.type = type >> KILN_GC_NAME_FLAG_BITS;
    position.member = kiln_gc_read(&name);
    position.params = kiln_gc_read(&name);
    if (type & KILN_GC_HAS_LISTING) {
        position.listing = kiln_gc_read(&name);
        position.il_offset = kiln_gc_read(&cursor);
    }
    /* Chains run backwards through the pool, so they end. */
    position.valid = cursor.at && name.at && position.outer < reference;
    return position;
}

/* A chunk ends with a zero byte, so its strings do. NULL if the reference is outside it. */
static inline const char *kiln_gc_string(const KilnGcChunk *chunk, uint32_t reference)
{
    KilnGcCursor cursor = kiln_gc_name(chunk, reference);
    return cursor.at == cursor.end ? NULL : (const char *)cursor.at;
}
