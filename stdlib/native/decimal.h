/* Exact conversions between binary numbers and decimal digits. They use no C library, so that they
 * work on bare metal too. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The midpoint between two doubles has at most 769 significant digits. */
enum { KILN_DECIMAL_DIGITS = 792 };

/* The value is 0.DIGITS times ten to the power of `scale`. The first and last digits are not '0',
 * so zero has none, and a scale of 0. */
typedef struct KilnDecimal {
    char digits[KILN_DECIMAL_DIGITS];
    int32_t count, scale;
    bool is_negative;
} KilnDecimal;

/* An IEEE 754 format. The functions below take and give bits without the sign. */
typedef struct KilnFloatFormat {
    int32_t fraction_bits;
    int32_t min_exponent; /* of the least bit of a subnormal number */
    uint64_t infinity, sign;
} KilnFloatFormat;

const KilnFloatFormat *kiln_float_format(int32_t size_bytes);

/* '0' before the first digit and after the last. */
static inline char kiln_decimal_digit(const KilnDecimal *decimal, int32_t index)
{
    return (char)(index >= 0 && index < decimal->count ? decimal->digits[index] : '0');
}

/* None of these reads or changes `is_negative`. */
void kiln_decimal_from_integer(KilnDecimal *decimal, uint64_t magnitude);
void kiln_decimal_from_float(KilnDecimal *decimal, uint64_t bits, const KilnFloatFormat *format);
/* The fewest digits that read back as the same number, and of those the nearest. */
void kiln_decimal_shortest(KilnDecimal *decimal, uint64_t bits, const KilnFloatFormat *format);
/* The nearest number, or of two the even one. */
uint64_t kiln_decimal_to_float(const KilnDecimal *decimal, const KilnFloatFormat *format);

typedef enum KilnTies { KILN_TIES_AWAY, KILN_TIES_TO_EVEN } KilnTies;

/* Keeps `count` digits, which may be none or fewer. */
void kiln_decimal_round(KilnDecimal *decimal, int32_t count, KilnTies ties);
/* Drops the zeros at the end. */
void kiln_decimal_trim(KilnDecimal *decimal);
