/* .NET's formatting and parsing of numbers, in the invariant culture. Text is UTF-16. */
#pragma once

#include <stdint.h>

/* The kind of a number is its size in bytes, and at most one of these flags. Its bits are an
 * integer's value, extended to 64 bits, or a float's representation. */
enum { KILN_NUMBER_SIZE_MASK = 15, KILN_NUMBER_SIGNED = 16, KILN_NUMBER_FLOAT = 32 };

enum { KILN_CURRENCY_SIGN = 0xA4 };

/* `format` is a standard or custom format string, and ends with NUL. Returns the length of the
 * whole text, of which only the first `capacity` units are stored; or -1 for a bad format. */
int32_t kiln_number_format(uint64_t bits, int32_t kind, const uint16_t *format, uint16_t *text,
                           int32_t capacity);

typedef enum KilnParseStatus { KILN_PARSED, KILN_MALFORMED, KILN_TOO_LARGE } KilnParseStatus;

/* `style` is a valid System.Globalization.NumberStyles. `*bits` is 0 after a failure. */
KilnParseStatus kiln_number_parse(const uint16_t *text, int32_t length, int32_t style, int32_t kind,
                                  uint64_t *bits);
