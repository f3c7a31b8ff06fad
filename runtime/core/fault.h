/* Faults of the processor. */
#pragma once

#include "kiln/platform.h"

/* Sends an implicit null check to the code that throws. Other faults end the program. */
bool kiln_handle_fault(KilnFault *fault);
