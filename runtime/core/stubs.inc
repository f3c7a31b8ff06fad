/* What the stubs of both processors share. */
#include "runtime/core/transition.h"

#define SAVED(number) ((number) * WORD_BYTES)

/* The name before the code is for `kiln gcinfo --disasm` on a stripped file. */
.macro begin name
    .asciz "\name"
    .globl \name
    .hidden \name
    .type \name, @function
    .p2align 4
\name:
    .cfi_startproc
.endm

.macro finish name
    .cfi_endproc
    .size \name, . - \name
.endm
