#include "frontend/model/near_name.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_NAME_BYTES = 200, MAX_DISTANCE = 2, BYTES_PER_EDIT = 3 };

NearName near_name_start(const char *wanted)
{
    return (NearName){wanted, NULL, MIN(MAX_DISTANCE, strlen(wanted) / BYTES_PER_EDIT) + 1};
}

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Counts insertions, deletions, replacements and swaps of neighbours. */
static uint32_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint32_t rows[3][MAX_NAME_BYTES + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = row[j - 1] + 1;
            if (i)
                row[j] =
                    MIN(row[j], MIN(above[j] + 1, above[j - 1] + !same_letter(a[i - 1], b[j - 1])));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void near_name_offer(NearName *near, const char *candidate)
{
    size_t wanted_length = strlen(near->wanted), length = strlen(candidate);
    size_t longer = MAX(wanted_length, length), shorter = MIN(wanted_length, length);
    if (longer > MAX_NAME_BYTES || longer - shorter >= near->distance)
        return;
    uint32_t distance = edit_distance(near->wanted, wanted_length, candidate, length);
    if (distance < near->distance) {
        near->distance = distance;
        near->best = candidate;
    }
}
