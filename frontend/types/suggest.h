/* Finding the name that a misspelt one was probably meant to be. */
#pragma once

#include "ir/support/arena.h"

typedef struct Suggestion {
    const char *wanted;
    const char *best; /* NULL while nothing is close */
    uint32_t distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
/* "did you mean X?", or NULL. */
const char *suggestion_hint(Arena *arena, const Suggestion *suggestion);
