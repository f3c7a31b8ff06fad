/* What .NET lays down for the text of numbers. Two sets of routines follow it: those beside this
 * file take any number and format, in little code, and those in dotnet/speed take the common ones
 * in machine words. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* System.Globalization.NumberStyles. */
enum {
    STYLE_LEADING_WHITE = 1,
    STYLE_TRAILING_WHITE = 2,
    STYLE_LEADING_SIGN = 4,
    STYLE_TRAILING_SIGN = 8,
    STYLE_PARENTHESES = 16,
    STYLE_DECIMAL_POINT = 32,
    STYLE_THOUSANDS = 64,
    STYLE_EXPONENT = 128,
    STYLE_CURRENCY = 256,
    STYLE_HEXADECIMAL = 512,
    STYLE_BINARY = 1024,
};

enum { LOWER_CASE = 0x20, NO_PRECISION = -1 };

enum {
    /* For a format with no precision. */
    FIXED_DECIMALS = 2,      /* C, F, N and P */
    SCIENTIFIC_DECIMALS = 6, /* E */
    /* The fewest digits of an exponent. */
    SCIENTIFIC_EXPONENT_DIGITS = 3,
    GENERAL_EXPONENT_DIGITS = 2,
};

/* As many digits as any float of the type needs to read back. */
static inline int32_t round_trip_digits(bool is_single)
{
    return is_single ? 9 : 17;
}

/* A custom format rounds twice: first to these digits, which the type always holds. */
static inline int32_t reliable_digits(bool is_single)
{
    return is_single ? 7 : 15;
}

/* G has no exponent from 0.0001 up to `max_digits` digits before the point. Below 0.1,
 * `whole_digits` is minus the count of zeros after the point. */
static inline bool general_has_exponent(int32_t whole_digits, int32_t max_digits)
{
    return whole_digits > max_digits || whole_digits < -3;
}
