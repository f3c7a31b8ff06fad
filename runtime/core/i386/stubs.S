/* The entry points of entry_points.def for i386. They work as those for x86-64 do; a stub may use
 * eax and edx before its call, and ecx after it. */
#include "runtime/core/stubs.inc"

#define DWARF_RETURN_ADDRESS 8

.macro for_callee_saved action
    \action %ebx, 3
    \action %ebp, 5
    \action %esi, 6
    \action %edi, 7
.endm

.macro save register, number
    mov \register, SAVED(\number)(%eax)
.endm

.macro load register, number
    mov SAVED(\number)(%ecx), \register
.endm

/* DW_CFA_expression: the register is kept at esi + offset. */
.macro cfi_in_transition number, offset
    .cfi_escape 0x10, \number, 2, 0x76, \offset
.endm

/* Leaves the transition in esi. A call through the PLT needs ebx as the caller left it. */
.macro leave_managed
#ifdef __PIC__
    call 0f
    .cfi_adjust_cfa_offset WORD_BYTES
0:  pop %eax
    .cfi_adjust_cfa_offset -WORD_BYTES
9:  add $_GLOBAL_OFFSET_TABLE_ + (9b - 0b), %eax
    mov kiln_thread@gotntpoff(%eax), %eax
    mov %gs:(%eax), %eax
#else
    mov %gs:kiln_thread@ntpoff, %eax
#endif
    mov THREAD_TRANSITION(%eax), %eax
    for_callee_saved save
    mov %eax, %esi
    cfi_in_transition 6, SAVED(6)
    popl TRANSITION_PC(%esi)
    .cfi_def_cfa_offset 0
    cfi_in_transition DWARF_RETURN_ADDRESS, TRANSITION_PC
    save %esp, REGISTER_SP
.endm

.macro return_to_managed
    mov %esi, %ecx
    pushl TRANSITION_PC(%ecx)
    .cfi_def_cfa_offset WORD_BYTES
    .cfi_offset DWARF_RETURN_ADDRESS, -WORD_BYTES
    for_callee_saved load
    .cfi_restore 6
    ret
.endm

.macro stub name, target
    begin \name
    leave_managed
    call \target
    return_to_managed
    finish \name
.endm

    .section kiln_entries, "ax", @progbits

    stub kiln_throw, kiln_raise
    stub kiln_rethrow, kiln_raise_again
    stub kiln_resume, kiln_unwind
    stub kiln_new, kiln_new_slow
    stub kiln_safepoint, kiln_stand_at_safepoint
    stub kiln_call_runtime, *%ecx

    begin kiln_call_native
    leave_managed
    save %ecx, REGISTER_CALLEE
    mov TRANSITION_THREAD(%esi), %eax
    movl $1, THREAD_IS_AWAY(%eax)
    call *%ecx
    mov TRANSITION_THREAD(%esi), %ecx
    movl $0, THREAD_IS_AWAY(%ecx)
    cmpl $0, THREAD_IS_CLAIMED(%ecx)
    jnz 2f
    .cfi_remember_state
1:  return_to_managed
    .cfi_restore_state
    /* The callee may have popped arguments, so the stack is aligned anew. A result in st0 stays. */
2:  mov %esp, %edi
    .cfi_def_cfa_register %edi
    sub $8, %esp
    and $-16, %esp
    mov %eax, (%esp)
    mov %edx, 4(%esp)
    call kiln_come_back
    mov (%esp), %eax
    mov 4(%esp), %edx
    mov %edi, %esp
    .cfi_def_cfa_register %esp
    jmp 1b
    finish kiln_call_native

    .text

    begin kiln_enter_pad
    .cfi_undefined DWARF_RETURN_ADDRESS
    mov 4(%esp), %ecx
    mov 8(%esp), %eax
    for_callee_saved load
    load %esp, REGISTER_SP
    jmp *%eax
    finish kiln_enter_pad

    .section .note.GNU-stack, "", @progbits
