/* What the files of the Linux platform share. */
#pragma once

#include "kiln/platform.h"

#include <time.h>

enum { NS_PER_SECOND = 1000000000 };

extern int kiln_linux_argument_count;
extern char **kiln_linux_arguments;

struct timespec kiln_linux_duration(uint64_t ns);

/* Gives the calling thread a stack for fault handlers, if faults are being handled. Returns what
 * to pass to kiln_linux_drop_fault_stack before the thread ends. */
void *kiln_linux_add_fault_stack(void);
void kiln_linux_drop_fault_stack(void *stack);
