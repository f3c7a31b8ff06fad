/* The entry from a boot loader, in 32-bit protected mode without paging. It maps memory, enables
 * SSE, enters long mode on x86-64, and calls kiln_start with the loader's eax and ebx. */
#include "runtime/platform/baremetal/layout.h"

#define MULTIBOOT2_MAGIC 0xE85250D6
#define XEN_ELFNOTE_PHYS32_ENTRY 18
#define CR0_SET 0x80000022   /* paging; x87 errors are exceptions */
#define CR0_CLEAR 0x6000000C /* caches off; x87 emulated or switched */
#define CR4_SET 0x620        /* 64-bit page table entries; SSE and its exceptions */
#define MSR_EFER 0xC0000080
#define EFER_LONG_MODE 0x100

/* For GRUB. */
    .section .boot, "a"
    .balign 8
1:  .long MULTIBOOT2_MAGIC, 0, 2f - 1b, -(MULTIBOOT2_MAGIC + (2f - 1b)) & 0xFFFFFFFF
    .long 0, 8 /* the end tag */
2:

/* For QEMU's -kernel, which follows Xen's PVH protocol. */
    .section .note.Xen, "a", @note
    .balign 4
    .long 4, 8, XEN_ELFNOTE_PHYS32_ENTRY
    .asciz "Xen"
    .long kiln_boot, 0

    .section .text.kiln_boot, "ax"
    .code32
    .globl kiln_boot
kiln_boot:
    cli
    cld
    mov %eax, %edi
    mov %ebx, %esi
    mov $kiln_fault_stack + FAULT_STACK_BYTES, %esp

    mov $kiln_page_directories, %ebx
    mov $PAGE_PRESENT | PAGE_WRITABLE | PAGE_LARGE, %eax
    xor %edx, %edx
1:  mov %eax, (%ebx)
    mov %edx, 4(%ebx)
    add $LARGE_PAGE_BYTES, %eax
    adc $0, %edx
    add $8, %ebx
    cmp $kiln_page_directories + 4096 * PAGE_DIRECTORY_COUNT, %ebx
    jne 1b

    mov %cr4, %eax
    or $CR4_SET, %eax
    mov %eax, %cr4
    mov $top_page_table, %eax
    mov %eax, %cr3
#ifdef __x86_64__
    mov $MSR_EFER, %ecx
    rdmsr
    or $EFER_LONG_MODE, %eax
    wrmsr
#endif
    mov %cr0, %eax
    and $~CR0_CLEAR, %eax
    or $CR0_SET, %eax
    mov %eax, %cr0
    lgdt descriptor_table_pointer
    ljmp $CODE_SELECTOR, $1f

#ifdef __x86_64__
    .code64
#endif
1:  mov $DATA_SELECTOR, %eax
    mov %eax, %ds
    mov %eax, %es
    mov %eax, %ss
    fninit
    xor %ebp, %ebp
#ifdef __x86_64__
    mov %esp, %esp /* the upper half is undefined after the change of mode */
#else
    sub $8, %esp
    push %esi
    push %edi
#endif
    call kiln_start

/* kiln_run_on_stack(top, function) */
    .globl kiln_run_on_stack
kiln_run_on_stack:
    xor %ebp, %ebp
#ifdef __x86_64__
    mov %rdi, %rsp
    call *%rsi
#else
    mov 8(%esp), %eax
    mov 4(%esp), %esp
    call *%eax
#endif

    .section .data.kiln_boot, "aw"
    .balign 4096
#ifdef __x86_64__
top_page_table:
    .quad directory_pointers + (PAGE_PRESENT | PAGE_WRITABLE)
    .balign 4096
#define POINTER_FLAGS (PAGE_PRESENT | PAGE_WRITABLE)
#define CODE_DESCRIPTOR 0x00AF9A000000FFFF
#else
top_page_table:
#define POINTER_FLAGS PAGE_PRESENT
#define CODE_DESCRIPTOR 0x00CF9A000000FFFF
#endif
directory_pointers:
    .set offset, 0
    .rept PAGE_DIRECTORY_COUNT
    .long kiln_page_directories + offset + POINTER_FLAGS, 0
    .set offset, offset + 4096
    .endr
#ifdef __x86_64__
    .balign 4096
#endif

    .globl kiln_descriptors
kiln_descriptors:
    .quad 0, CODE_DESCRIPTOR, 0x00CF92000000FFFF, 0, 0, 0
descriptor_table_pointer:
    .word descriptor_table_pointer - kiln_descriptors - 1
    .long kiln_descriptors

/* Gives the thread-local image a section, and its alignment, even if it has no other data. */
    .section .tdata.boot, "awT"
    .balign 64
    .byte 0

    .section .bss.kiln_boot, "aw", @nobits
    .balign 4096
    .globl kiln_page_directories, kiln_fault_stack
kiln_page_directories:
    .skip 4096 * PAGE_DIRECTORY_COUNT
kiln_fault_stack:
    .skip FAULT_STACK_BYTES

    .section .note.GNU-stack, "", @progbits
