/* Formatted output for the runtime's messages, since bare metal has no printf. */
#pragma once

#include "kiln/platform.h"

/* Writes `format`, with %s replaced by a string, %u by a uint64_t in decimal and %p by an address
 * in hexadecimal. */
void kiln_print(KilnStream stream, const char *format, ...);

/* Ends a panic whose message has been printed, with a trace from the given place. */
_Noreturn void kiln_end_panic(uintptr_t pc, uintptr_t frame_pointer);
/* Panics with a description of the fault. */
_Noreturn void kiln_panic_at_fault(const KilnFault *fault);
