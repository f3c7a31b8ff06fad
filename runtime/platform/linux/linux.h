/* What the files of the Linux platform share. */
#pragma once

#include "kiln/platform.h"

enum { NS_PER_SECOND = 1000000000 };

extern int kiln_linux_argument_count;
extern char **kiln_linux_arguments;

/* Gives the calling thread a stack for fault handlers until it ends, if faults are being handled
 * and it has none. */
void kiln_linux_add_fault_stack(void);

/* The two numbers that start a file of the container's limits; 0 for each that is not there. */
typedef struct KilnLimit {
    uint64_t amount, period;
} KilnLimit;

KilnLimit kiln_linux_read_limit(const char *path);
