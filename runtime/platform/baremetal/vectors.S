/* The entries for exceptions and interrupts. Each saves all state as a TrapFrame and calls
 * kiln_handle_trap. */
#include "runtime/platform/baremetal/layout.h"

/* The vectors for which the processor pushes an error code. */
#define HAS_ERROR_CODE 0x60227D00
#define XSAVE_BYTES 2752 /* up to AVX-512 */
#define XSAVE_HEADER 512

#ifdef __x86_64__
#define WORD 8
#define SP %rsp
#define FRAME %rbx
#define SAVED rax, rcx, rdx, rbx, rsi, rdi, r8, r9, r10, r11, rbp
#define RESTORED rbp, r11, r10, r9, r8, rdi, rsi, rbx, rdx, rcx, rax
#define RETURN iretq
#else
#define WORD 4
#define SP %esp
#define FRAME %ebx
#define SAVED eax, ecx, edx, ebx, ebp
#define RESTORED ebp, ebx, edx, ecx, eax
#define RETURN iretl
#endif

.macro vector_state extended, legacy
    mov kiln_xsave_mask, %eax
    xor %edx, %edx
    test %eax, %eax
    jz 1f
    \extended 64(SP)
    jmp 2f
1:  \legacy 64(SP)
2:
.endm

    .section .text.kiln_vectors, "ax"
    .balign VECTOR_STUB_BYTES
    .globl kiln_vectors
kiln_vectors:
    .set vector, 0
    .rept VECTOR_COUNT
    .balign VECTOR_STUB_BYTES
    .if ((HAS_ERROR_CODE >> vector) & 1) == 0
    push $0
    .endif
    push $vector
    jmp save_state
    .set vector, vector + 1
    .endr

save_state:
    .irp register, SAVED
    push %\register
    .endr
    mov SP, FRAME
    cld
    sub $XSAVE_BYTES + 64, SP
    and $-64, SP
    .irp offset, 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60
    movl $0, 64 + XSAVE_HEADER + \offset(SP)
    .endr
    vector_state xsave, fxsave
    fninit /* the interrupted code may have values on the x87 stack */
#ifdef __x86_64__
    mov FRAME, %rdi
#else
    mov FRAME, (SP)
#endif
    call kiln_handle_trap
    vector_state xrstor, fxrstor
    mov FRAME, SP
    .irp register, RESTORED
    pop %\register
    .endr
    add $2 * WORD, SP
    RETURN

    .section .note.GNU-stack, "", @progbits
