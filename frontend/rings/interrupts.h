/* An interrupt may come at any instruction, even of the collector, and the collector never sees its
 * handler's frames. So a handler, and all that it calls, must keep away from the heap. */
#pragma once

#include "frontend/rings/trust.h"
#include "frontend/symbols/symbols.h"

void interrupts_check(const Trust *trust, Compiler *compiler);
