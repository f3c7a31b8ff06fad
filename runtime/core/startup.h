/* The start and end of the runtime. */
#pragma once

#include "kiln/abi.h"

/* A root. */
extern KilnObject *kiln_out_of_memory;

/* Attaches a thread that the runtime did not start, and leaves it away. The first starts the
 * runtime, so that a library needs no initialisation. */
void kiln_adopt_thread(void);
