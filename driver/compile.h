/* The compiler's stages in order, and the choice of class library. */
#pragma once

#include "driver/inputs.h"

typedef struct Compilation {
    Inputs inputs;
    Diags *diags; /* of this attempt; the invocation prints them if it is the last */
    IrProgram *program;
    Frontend *frontend;
} Compilation;

/* Reads the inputs and runs the front end, afresh each time. Call compilation_clear whatever the
 * result. */
bool compile_read(Invocation *invocation, Compilation *compilation);

/* Optimises and generates code. Returns GBytes: objects, or the one text that --emit asks for. */
GPtrArray *compile_generate(Invocation *invocation, Compilation *compilation);

void compilation_clear(Compilation *compilation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compilation, compilation_clear)
