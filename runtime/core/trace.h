/* Stack traces as text. */
#pragma once

#include <stdint.h>

/* Writes the lines for one return address to the error stream. */
void kiln_trace_print_frame(uintptr_t pc);
void kiln_print_error(const char *text);
void kiln_print_error_number(uintptr_t value, uint32_t radix);
