#pragma once

#include "frontend/program/reach.h"

/* Closes the program: numbers the kept types, decides every cast between them, and writes
 * kiln_types and kiln_program (runtime/include/kiln/abi.h). */
void type_table_close(Reach *reach);
