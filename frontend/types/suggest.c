#include "frontend/types/suggest.h"

#include <glib.h>
#include <string.h>

enum { MAX_NAME_BYTES = 200, MAX_DISTANCE = 2 };

/* Levenshtein's, ignoring case. */
static uint32_t edit_distance(const char *first, const char *second, size_t second_length)
{
    uint32_t row[MAX_NAME_BYTES + 1];
    for (uint32_t j = 0; j <= second_length; j++)
        row[j] = j;
    for (; *first; first++) {
        uint32_t diagonal = row[0]++;
        for (size_t j = 1; j <= second_length; j++) {
            uint32_t replaced = diagonal + (g_ascii_tolower(*first) != g_ascii_tolower(second[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[second_length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    size_t length = strlen(candidate), wanted_length = strlen(suggestion->wanted);
    if (length > MAX_NAME_BYTES || length > wanted_length + MAX_DISTANCE || wanted_length > length + MAX_DISTANCE)
        return;
    uint32_t distance = edit_distance(suggestion->wanted, candidate, length);
    if (distance <= MIN(MAX_DISTANCE, (wanted_length + 1) / 3) && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_hint(Arena *arena, const Suggestion *suggestion)
{
    return suggestion->best ? arena_printf(arena, "did you mean %s?", suggestion->best) : NULL;
}
