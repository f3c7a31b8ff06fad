/* UTF-8 and UTF-16. As in .NET, each invalid sequence becomes U+FFFD. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { KILN_UTF8_MAX_BYTES = 4 };

static inline bool kiln_is_high_surrogate(uint32_t unit)
{
    return (unit & ~0x3FFU) == 0xD800;
}

/* The code point at `*position`, which it moves past. A lone surrogate is given as it is. */
uint32_t kiln_utf16_next(const uint16_t *chars, int32_t length, int32_t *position);
/* Returns the number of units stored: 1 or 2. */
int32_t kiln_utf16_put(uint32_t code_point, uint16_t *chars);

/* The code point at `*position`, which it moves past. `*is_cut` tells whether the text ended in the
 * middle of a sequence. */
uint32_t kiln_utf8_next(const uint8_t *bytes, int32_t count, int32_t *position, bool *is_cut);
/* Returns the number of bytes stored. */
int32_t kiln_utf8_put(uint32_t code_point, uint8_t *bytes);

/* Returns the length of the result. If `chars` is NULL it only measures. */
int32_t kiln_utf8_to_utf16(const uint8_t *bytes, int32_t count, uint16_t *chars);
/* The same in the other direction. */
size_t kiln_utf16_to_utf8(const uint16_t *chars, int32_t length, uint8_t *bytes);
/* A copy for free() to release, or NULL if memory has run out. */
uint8_t *kiln_utf16_to_c_string(const uint16_t *chars, int32_t length);
