/* Constants that C and assembly share. */
#pragma once

/* Selectors in the global descriptor table. */
#define CODE_SELECTOR 0x08
#define DATA_SELECTOR 0x10
#define TLS_SELECTOR 0x18
#define TASK_SELECTOR 0x20       /* two entries long on x86-64 */
#define FAULT_TASK_SELECTOR 0x28 /* i386 only */

#define FAULT_STACK_BYTES 0x8000

/* Memory is mapped to itself in large pages, 1 GB for each page directory. */
#define LARGE_PAGE_BYTES 0x200000
#ifdef __x86_64__
#define PAGE_DIRECTORY_COUNT 64
#else
#define PAGE_DIRECTORY_COUNT 4
#endif
#define PAGE_PRESENT 0x01
#define PAGE_WRITABLE 0x02
#define PAGE_LARGE 0x80

/* The processor's exceptions come first, then the interrupt controllers' lines. */
#define FIRST_IRQ_VECTOR 32
#define VECTOR_COUNT 48
#define VECTOR_STUB_BYTES 16
