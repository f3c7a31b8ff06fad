/* Machine code, through Zydis. */
#pragma once

#include "backend/gcinfo/method.h"

/* Fills in the method's instructions. A byte that starts none is one that is not valid. */
void disassemble_method(Method *method);

/* Intel syntax, with names and offsets in the method for addresses, so that it does not change when
 * other code does. Lives in the method's arena. */
const char *disassemble_text(const Method *method, const Instruction *instruction);
