/* The parts of the C library that every platform has. Bare metal has no headers for them. */
#pragma once

#include <stddef.h>

void *calloc(size_t count, size_t size_bytes);
void free(void *memory);
