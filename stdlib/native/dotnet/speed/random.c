/* The seeded Random: Knuth's subtractive generator, a whole round of its table at a time. */
#include <stdint.h>

enum { TABLE_LENGTH = 55, LAG = 21 };

static int32_t difference(int32_t left, int32_t right)
{
    int32_t value = (int32_t)((uint32_t)left - (uint32_t)right);
    value -= value == INT32_MAX;
    return value < 0 ? value + INT32_MAX : value;
}

void kiln_dotnet_random_round(int32_t *table)
{
    for (int i = 0; i < TABLE_LENGTH - LAG; i++)
        table[i] = difference(table[i], table[i + LAG]);
    for (int i = TABLE_LENGTH - LAG; i < TABLE_LENGTH; i++)
        table[i] = difference(table[i], table[i + LAG - TABLE_LENGTH]);
}
