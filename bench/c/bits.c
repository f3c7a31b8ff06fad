/* language/bits.cs, without checks. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { DATA_BYTES = 1 << 20 };

static int count_primes(int limit)
{
    uint64_t *composite = calloc(limit / 128 + 1, sizeof(uint64_t));
    int count = 1;
    for (int n = 3; n < limit; n += 2) {
        if (composite[n >> 7] >> (n >> 1 & 63) & 1)
            continue;
        count++;
        for (int64_t multiple = (int64_t)n * n; multiple < limit; multiple += 2 * n)
            composite[multiple >> 7] |= UINT64_C(1) << (multiple >> 1 & 63);
    }
    free(composite);
    return count;
}

static uint32_t repeated_crc(int rounds)
{
    static uint8_t data[DATA_BYTES];
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] & 1 ? 0xEDB88320 ^ table[i] >> 1 : table[i] >> 1;
    }
    for (uint32_t i = 0; i < DATA_BYTES; i++)
        data[i] = (uint8_t)(i * i >> 7);
    uint32_t crc = ~0U;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < DATA_BYTES; i++)
            crc = table[(crc ^ data[i]) & 0xFF] ^ crc >> 8;
    }
    return ~crc;
}

static int queens(int board, int columns, int left, int right)
{
    if (columns == board)
        return 1;
    int solutions = 0;
    for (int open = board & ~(columns | left | right); open; open &= open - 1) {
        int bit = open & -open;
        solutions += queens(board, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return solutions;
}

int main(void)
{
    printf("%d\n", count_primes(120000000));
    printf("%u\n", repeated_crc(150));
    printf("%d\n", queens((1 << 14) - 1, 0, 0, 0));
}
