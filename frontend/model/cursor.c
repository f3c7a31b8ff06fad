#include "frontend/model/cursor.h"

#include <string.h>

Cursor cursor_at(Blob data, uint64_t offset)
{
    Cursor cursor = {.data = data};
    cursor_take(&cursor, offset);
    return cursor;
}

uint32_t cursor_left(const Cursor *cursor)
{
    return cursor->data.size_bytes - cursor->offset;
}

bool cursor_fail(Cursor *cursor)
{
    cursor->failed = true;
    cursor->offset = cursor->data.size_bytes;
    return false;
}

Blob cursor_take(Cursor *cursor, uint64_t size_bytes)
{
    if (size_bytes > cursor_left(cursor))
        cursor_fail(cursor);
    if (cursor->failed || !cursor->data.bytes)
        return (Blob){(const uint8_t *)"", 0};
    Blob taken = {cursor->data.bytes + cursor->offset, (uint32_t)size_bytes};
    cursor->offset += taken.size_bytes;
    return taken;
}

uint64_t cursor_unsigned(Cursor *cursor, uint32_t size_bytes)
{
    Blob taken = cursor_take(cursor, size_bytes);
    uint64_t value = 0;
    for (uint32_t i = taken.size_bytes; i > 0; i--)
        value = value << 8 | taken.bytes[i - 1];
    return value;
}

static int64_t extend_sign(uint64_t value, uint32_t bits)
{
    uint64_t sign = (uint64_t)1 << (bits - 1);
    return (int64_t)((value ^ sign) - sign);
}

int64_t cursor_signed(Cursor *cursor, uint32_t size_bytes)
{
    return size_bytes ? extend_sign(cursor_unsigned(cursor, size_bytes), size_bytes * 8) : 0;
}

uint8_t cursor_u8(Cursor *cursor)
{
    return (uint8_t)cursor_unsigned(cursor, 1);
}

uint16_t cursor_u16(Cursor *cursor)
{
    return (uint16_t)cursor_unsigned(cursor, 2);
}

uint32_t cursor_u32(Cursor *cursor)
{
    return (uint32_t)cursor_unsigned(cursor, 4);
}

bool cursor_accept(Cursor *cursor, uint8_t byte)
{
    if (!cursor_left(cursor) || cursor->data.bytes[cursor->offset] != byte)
        return false;
    cursor->offset++;
    return true;
}

uint32_t cursor_compressed(Cursor *cursor)
{
    uint32_t value = cursor_u8(cursor);
    if (value < 0x80)
        return value;
    if (value >= 0xE0)
        return cursor_fail(cursor);
    int more_bytes = value < 0xC0 ? 1 : 3;
    for (value &= 0x3F; more_bytes > 0; more_bytes--)
        value = value << 8 | cursor_u8(cursor);
    return value;
}

int32_t cursor_compressed_signed(Cursor *cursor)
{
    uint32_t start = cursor->offset;
    uint32_t rotated = cursor_compressed(cursor);
    uint32_t size_bytes = cursor->offset - start;
    uint32_t bits = size_bytes == 4 ? 29 : size_bytes == 2 ? 14 : 7;
    return (int32_t)extend_sign(rotated >> 1 | (rotated & 1) << (bits - 1), bits);
}

Blob cursor_blob(Cursor *cursor)
{
    return cursor_take(cursor, cursor_compressed(cursor));
}

const char *cursor_string(Cursor *cursor)
{
    const char *start = (const char *)cursor_take(cursor, 0).bytes;
    size_t length = strnlen(start, cursor_left(cursor));
    return (const char *)cursor_take(cursor, length + 1).bytes;
}
