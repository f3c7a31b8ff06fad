/* GC info as text, in the words of .NET's JIT dump. */
#pragma once

#include "backend/gcinfo/method.h"

void text_print_method(const Method *method, bool disassemble, FILE *out);
