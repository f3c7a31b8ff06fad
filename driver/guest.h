/* Running a bare-metal program under qemu-system.
 *
 * COM1 is the guest's standard input and output, and the debug port its standard error. COM2
 * carries what a serial line cannot say: from the guest, its exit code as one byte; to the guest,
 * once standard input has ended, how many bytes it had, as eight bytes with the lowest first. */
#pragma once

#include "driver/invocation.h"

/* The result is as if the guest were a process. False after a diagnostic. */
bool guest_run(Invocation *invocation, const char *path, const Target *target, ChildResult *result);
