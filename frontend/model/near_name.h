/* Finds the name that a misspelt one was most likely meant to be. */
#pragma once

#include <stdint.h>

typedef struct NearName {
    const char *wanted;
    const char *best; /* NULL until a candidate is near enough */
    uint32_t distance;
} NearName;

NearName near_name_start(const char *wanted);
/* Of equally near candidates the first is kept. Case is ignored. */
void near_name_offer(NearName *near, const char *candidate);
