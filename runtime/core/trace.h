/* Stack traces as text. */
#pragma once

#include <stdint.h>

/* Writes the lines for one return address to the error stream. */
void kiln_trace_print_frame(uintptr_t pc);
