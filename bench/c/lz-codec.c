/* mixed/lz-codec.cs, with pointers for spans. */
#include "common.h"

#include <stdio.h>

enum { TEXT_BYTES = 1 << 20, COMPARED_BYTES = 200 };

static int min(int a, int b)
{
    return a < b ? a : b;
}

static uint8_t *write_number(uint8_t *output, int value)
{
    for (; value >= 128; value >>= 7)
        *output++ = (uint8_t)(value | 128);
    *output++ = (uint8_t)value;
    return output;
}

static uint8_t *write_literals(uint8_t *output, const uint8_t *bytes, int count)
{
    output = write_number(output, count);
    memcpy(output, bytes, count);
    return output + count;
}

static int compress(const uint8_t *input, int size, uint8_t *output)
{
    int table[4096] = {0};
    uint8_t *end = output;
    int anchor = 0, at = 1;
    while (at + 4 <= size) {
        uint32_t word;
        memcpy(&word, input + at, sizeof word);
        int *slot = &table[word * 2654435761U >> 20];
        int candidate = *slot, length = 0;
        *slot = at;
        while (at + length < size && input[candidate + length] == input[at + length])
            length++;
        if (length < 4) {
            at++;
            continue;
        }
        end = write_literals(end, input + anchor, at - anchor);
        end = write_number(write_number(end, length), at - candidate);
        anchor = at += length;
    }
    return (int)(write_number(write_literals(end, input + anchor, size - anchor), 0) - output);
}

static int read_number(const uint8_t **input)
{
    for (int value = 0, shift = 0;; shift += 7) {
        uint8_t next = *(*input)++;
        value |= (next & 127) << shift;
        if (next < 128)
            return value;
    }
}

static int expand(const uint8_t *input, uint8_t *output)
{
    for (int at = 0;;) {
        int literals = read_number(&input);
        memcpy(output + at, input, literals);
        input += literals;
        at += literals;
        int length = read_number(&input);
        if (length == 0)
            return at;
        for (int back = read_number(&input); length > 0; length--, at++)
            output[at] = output[at - back];
    }
}

static int edit_distance(const uint8_t *a, int a_length, const uint8_t *b, int b_length)
{
    int row[b_length + 1];
    for (int j = 0; j <= b_length; j++)
        row[j] = j;
    for (int i = 0; i < a_length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_length; j++) {
            int above = row[j];
            row[j] = min(min(above, row[j - 1]) + 1, diagonal + (a[i] != b[j - 1]));
            diagonal = above;
        }
    }
    return row[b_length];
}

static void make_text(uint8_t *text)
{
    Random random = random_seeded(11);
    for (int at = 0; at < TEXT_BYTES;) {
        int length = min(random_between(&random, 3, 24), TEXT_BYTES - at);
        if (at > 4096 && random_below(&random, 3) > 0) {
            memmove(text + at, text + at - random_between(&random, 32, 4096), length);
        } else {
            for (int i = 0; i < length; i++)
                text[at + i] = (uint8_t)('a' + random_below(&random, 20));
        }
        at += length;
    }
}

int main(void)
{
    static uint8_t text[TEXT_BYTES], buffer[2 * TEXT_BYTES], restored[TEXT_BYTES];
    make_text(text);
    long packed = 0, distance = 0;
    for (int round = 0; round < 40; round++) {
        int size = compress(text + round, TEXT_BYTES - round, buffer);
        int length = expand(buffer, restored);
        packed +=
            length == TEXT_BYTES - round && memcmp(restored, text + round, length) == 0 ? size : -1;
        for (int i = 0; i < 60; i++)
            distance += edit_distance(text + round * 5000 + i, COMPARED_BYTES, restored + i * 300,
                                      COMPARED_BYTES);
    }
    printf("%ld %ld\n", packed, distance);
}
