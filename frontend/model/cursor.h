/* The one way in which untrusted bytes are read. A read past the end gives zero and marks the
 * cursor as failed for good, so a caller may read a whole structure and test once. */
#pragma once

#include "frontend/model/model.h"

typedef struct Cursor {
    Blob data;
    uint32_t offset;
    bool failed;
} Cursor;

Cursor cursor_at(Blob data, uint64_t offset);
uint32_t cursor_left(const Cursor *cursor);
/* Marks the cursor as failed and returns false. */
bool cursor_fail(Cursor *cursor);

/* Empty on failure. */
Blob cursor_take(Cursor *cursor, uint64_t size_bytes);
/* Little-endian integers of up to 8 bytes. */
uint64_t cursor_unsigned(Cursor *cursor, uint32_t size_bytes);
int64_t cursor_signed(Cursor *cursor, uint32_t size_bytes);
uint8_t cursor_u8(Cursor *cursor);
uint16_t cursor_u16(Cursor *cursor);
uint32_t cursor_u32(Cursor *cursor);
/* Reads the next byte only if it has this value. */
bool cursor_accept(Cursor *cursor, uint8_t byte);

/* Compressed integers (ECMA-335 II.23.2). */
uint32_t cursor_compressed(Cursor *cursor);
int32_t cursor_compressed_signed(Cursor *cursor);
/* Bytes after their compressed length. */
Blob cursor_blob(Cursor *cursor);
/* A NUL-terminated string inside the data; "" on failure. */
const char *cursor_string(Cursor *cursor);
