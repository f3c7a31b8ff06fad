/* The common patterns of System.DateTime, in the invariant culture. Like those of numbers.h, each
 * function is `leaf`, and leaves to .NET's own code whatever it declines. */
#pragma once

#include "stdlib/native/dotnet/speed/numbers.h"

/* For a custom pattern. Returns the length of the text, or 0 to decline. */
int32_t kiln_dotnet_format_date(const KilnFormatRequest *request, uint64_t ticks);

/* Both give ticks, or -1 to decline. The first reads the ISO forms that have no time zone. */
int64_t kiln_dotnet_parse_date(const uint16_t *text, int32_t length);
int64_t kiln_dotnet_parse_date_exactly(const uint16_t *text, int32_t length,
                                       const uint16_t *pattern, int32_t pattern_length);
