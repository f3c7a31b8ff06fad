/* What the standard and the custom formats share. */
#pragma once

#include "stdlib/native/decimal.h"

/* Counts all that is written, and stores what fits. */
typedef struct KilnWriter {
    uint16_t *text;
    int32_t length, capacity;
} KilnWriter;

static inline void kiln_write_char(KilnWriter *out, int unit)
{
    if (out->length < out->capacity)
        out->text[out->length] = (uint16_t)unit;
    out->length++;
}

/* The digit that stands for ten to the power of `place`, and the comma that may follow it. */
static inline void kiln_write_place(KilnWriter *out, const KilnDecimal *number, int32_t place,
                                    bool groups)
{
    kiln_write_char(out, kiln_decimal_digit(number, number->scale - 1 - place));
    if (groups && place > 0 && place % 3 == 0)
        kiln_write_char(out, ',');
}

void kiln_write_exponent(KilnWriter *out, int letter, int32_t exponent, bool shows_plus,
                         int32_t min_digits);

/* A format such as "#,##0.00;(#,##0.00)". Only a float has a negative zero. */
void kiln_write_custom(KilnWriter *out, KilnDecimal *number, const uint16_t *format, bool is_float);
