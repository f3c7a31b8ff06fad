/* The entry points of entry_points.def for x86-64.
 *
 * A stub pops its return address, so the callee finds its stack arguments where they were put, and
 * one stub serves every signature. It may use r11 alone. `kiln gcinfo --verify` knows the calls
 * that may collect by this section. */
#include "runtime/core/stubs.inc"

#define DWARF_RBX 3
#define DWARF_RETURN_ADDRESS 16

.macro for_callee_saved action
    \action %rbx, 3
    \action %rbp, 6
    \action %r12, 12
    \action %r13, 13
    \action %r14, 14
    \action %r15, 15
.endm

/* What preserve_most adds, apart from rax. */
.macro for_scratch action
    \action %rdx, 1
    \action %rcx, 2
    \action %rsi, 4
    \action %rdi, 5
    \action %r8, 8
    \action %r9, 9
    \action %r10, 10
.endm

.macro save register, number
    mov \register, SAVED(\number)(%r11)
.endm

.macro load register, number
    mov SAVED(\number)(%r11), \register
.endm

/* DW_CFA_expression: the register is kept at rbx + offset. */
.macro cfi_in_transition number, offset
    .cfi_escape 0x10, \number, 3, 0x70 + DWARF_RBX, ((\offset) & 0x7F) | 0x80, (\offset) >> 7
.endm

/* Leaves the transition in both r11 and rbx. */
.macro leave_managed
    mov kiln_thread@gottpoff(%rip), %r11
    mov %fs:(%r11), %r11
    mov THREAD_TRANSITION(%r11), %r11
    for_callee_saved save
    mov %r11, %rbx
    cfi_in_transition DWARF_RBX, SAVED(DWARF_RBX)
    popq TRANSITION_PC(%rbx)
    .cfi_def_cfa_offset 0
    cfi_in_transition DWARF_RETURN_ADDRESS, TRANSITION_PC
    save %rsp, REGISTER_SP
.endm

.macro return_to_managed
    mov %rbx, %r11
    pushq TRANSITION_PC(%r11)
    .cfi_def_cfa_offset WORD_BYTES
    .cfi_offset DWARF_RETURN_ADDRESS, -WORD_BYTES
    for_callee_saved load
    .cfi_restore DWARF_RBX
    ret
.endm

.macro throwing_stub name, target
    begin \name
    leave_managed
    call \target
    ud2
    finish \name
.endm

    .section kiln_entries, "ax", @progbits

    throwing_stub kiln_throw, kiln_raise
    throwing_stub kiln_rethrow, kiln_raise_again
    throwing_stub kiln_resume, kiln_unwind

    begin kiln_new
    leave_managed
    for_scratch save
    call kiln_new_slow
    mov %rbx, %r11
    for_scratch load
    return_to_managed
    finish kiln_new

    begin kiln_safepoint
    leave_managed
    for_scratch save
    save %rax, 0
    call kiln_stand_at_safepoint
    mov %rbx, %r11
    for_scratch load
    load %rax, 0
    return_to_managed
    finish kiln_safepoint

    begin kiln_call_runtime
    leave_managed
    mov $8, %eax /* for a variadic callee: no more vector arguments than this */
    call *%r10
    return_to_managed
    finish kiln_call_runtime

    begin kiln_call_native
    cmp kiln_direct_calls_start(%rip), %r10
    jb 3f
    mov $8, %eax
    jmp *%r10
3:
    leave_managed
    save %r10, REGISTER_CALLEE
    mov TRANSITION_THREAD(%rbx), %r11
    movl $1, THREAD_IS_AWAY(%r11)
    mov $8, %eax
    call *%r10
    mov TRANSITION_THREAD(%rbx), %r11
    movl $0, THREAD_IS_AWAY(%r11)
    cmpl $0, THREAD_IS_CLAIMED(%r11)
    jnz 2f
    .cfi_remember_state
1:  return_to_managed
    .cfi_restore_state
2:  sub $48, %rsp
    .cfi_def_cfa_offset 48
    mov %rax, (%rsp)
    mov %rdx, 8(%rsp)
    movups %xmm0, 16(%rsp)
    movups %xmm1, 32(%rsp)
    call kiln_come_back
    mov (%rsp), %rax
    mov 8(%rsp), %rdx
    movups 16(%rsp), %xmm0
    movups 32(%rsp), %xmm1
    add $48, %rsp
    .cfi_def_cfa_offset 0
    jmp 1b
    finish kiln_call_native

    .text

    begin kiln_enter_pad
    .cfi_undefined DWARF_RETURN_ADDRESS
    mov %rdi, %r11
    mov %rsi, %rax
    for_callee_saved load
    for_scratch load
    load %rsp, REGISTER_SP
    jmp *%rax
    finish kiln_enter_pad

    .section .note.GNU-stack, "", @progbits
