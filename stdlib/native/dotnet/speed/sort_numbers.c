/* Array.Sort for numbers. Equal ones cannot be told apart, so any algorithm gives .NET's result. */
#include "stdlib/native/dotnet/speed/sort_keys.h"

KEYS_INLINE bool has_negative_zero(Keys numbers, size_t count)
{
    bool found = false;
    for (size_t i = 0; i < count; i++)
        found |= keys_get(numbers, i) == keys_sign_bit(numbers.width_bytes);
    return found;
}

KEYS_INLINE void flip(Keys keys, size_t count, KeyOrder order, bool back)
{
    for (size_t i = 0; order != ORDER_UNSIGNED && i < count; i++) {
        uint64_t bits = keys_get(keys, i);
        bool is_negative = (bits >= keys_sign_bit(keys.width_bytes)) != back;
        keys_set(keys, i, bits ^ keys_flipped_bits(order, keys.width_bytes, is_negative));
    }
}

/* No number is NaN. False, with nothing moved, if one is -0: that equals 0, yet differs. */
#define DEFINE_SORT(bits)                                                             \
    bool kiln_dotnet_sort_##bits(uint##bits##_t *items, size_t count, KeyOrder order) \
    {                                                                                 \
        Keys numbers = {items, sizeof *items};                                        \
        if (order == ORDER_FLOAT && has_negative_zero(numbers, count))                \
            return false;                                                             \
        flip(numbers, count, order, false);                                           \
        kiln_sort_keys_##bits(items, count);                                          \
        flip(numbers, count, order, true);                                            \
        return true;                                                                  \
    }

DEFINE_SORT(8)
DEFINE_SORT(16)
DEFINE_SORT(32)
DEFINE_SORT(64)
