/* Sorting unsigned integers by their value, in linear time and with little extra memory. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An array of integers of 1, 2, 4 or 8 bytes. Where the width is a constant, the accessors fold. */
typedef struct Keys {
    void *items;
    size_t width_bytes;
} Keys;

#define KEYS_INLINE static inline __attribute__((always_inline))

KEYS_INLINE uint64_t keys_get(Keys keys, size_t index)
{
    switch (keys.width_bytes) {
    case sizeof(uint8_t):
        return ((const uint8_t *)keys.items)[index];
    case sizeof(uint16_t):
        return ((const uint16_t *)keys.items)[index];
    case sizeof(uint32_t):
        return ((const uint32_t *)keys.items)[index];
    default:
        return ((const uint64_t *)keys.items)[index];
    }
}

KEYS_INLINE void keys_set(Keys keys, size_t index, uint64_t key)
{
    __builtin_memcpy((char *)keys.items + (index * keys.width_bytes), &key, keys.width_bytes);
}

static inline unsigned bit_length(uint64_t value)
{
    return value ? 64 - (unsigned)__builtin_clzll(value) : 0;
}

/* How the bits of a number are ordered. stdlib/plugs/speed/Sorting.il has the same values. */
typedef enum KeyOrder { ORDER_UNSIGNED, ORDER_SIGNED, ORDER_FLOAT, ORDER_TEXT } KeyOrder;

KEYS_INLINE uint64_t keys_sign_bit(size_t width_bytes)
{
    return (uint64_t)1 << ((8 * width_bytes) - 1);
}

/* Xor with this turns a number into an unsigned key of the same order, and back. */
KEYS_INLINE uint64_t keys_flipped_bits(KeyOrder order, size_t width_bytes, bool is_negative)
{
    uint64_t sign = keys_sign_bit(width_bytes);
    if (order == ORDER_FLOAT)
        return sign | (-(uint64_t)is_negative & (sign - 1));
    return order == ORDER_SIGNED ? sign : 0;
}

void kiln_sort_keys_8(uint8_t *keys, size_t count);
void kiln_sort_keys_16(uint16_t *keys, size_t count);
void kiln_sort_keys_32(uint32_t *keys, size_t count);
void kiln_sort_keys_64(uint64_t *keys, size_t count);
