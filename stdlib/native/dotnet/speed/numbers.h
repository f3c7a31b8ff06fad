/* The common cases of .NET's numbers, in the invariant culture. Each function is `leaf`, and
 * declines whatever it does not handle, errors included: .NET's own code then takes over. The plugs
 * are in stdlib/plugs/speed. */
#pragma once

#include "stdlib/native/dotnet/speed/digits.h"

/* A format string, and the room for its result, whose units have `width` bytes. */
typedef struct KilnFormatRequest {
    const uint16_t *format;
    uint8_t *text;
    int32_t format_length, capacity, width;
} KilnFormatRequest;

/* These return the length of the text, or 0 to decline, and then write nothing.
 * `bits` is what the hexadecimal formats show. */
int32_t kiln_dotnet_format_integer(const KilnFormatRequest *request, uint64_t magnitude,
                                   bool is_negative, uint64_t bits);
int32_t kiln_dotnet_format_float(const KilnFormatRequest *request, uint64_t bits, bool is_single);
int32_t kiln_dotnet_format_decimal(const KilnFormatRequest *request, const Decimal *number);

/* The whole text must be the number. `style` is a System.Globalization.NumberStyles. */
bool kiln_dotnet_parse_float(const uint8_t *text, int32_t length, int32_t width, int32_t style,
                             bool is_single, void *result);
bool kiln_dotnet_parse_decimal(const uint8_t *text, int32_t length, int32_t width, int32_t style,
                               Decimal *result);

/* For an optional minus sign and at most 16 digits. INT64_MIN declines. */
int64_t kiln_dotnet_parse_integer(const uint8_t *text, int32_t length, int32_t width);

/* The result replaces `left`. */
bool kiln_dotnet_decimal_add(Decimal *left, const Decimal *right, bool subtracts);
bool kiln_dotnet_decimal_multiply(Decimal *left, const Decimal *right);
bool kiln_dotnet_decimal_divide(Decimal *left, const Decimal *right);
