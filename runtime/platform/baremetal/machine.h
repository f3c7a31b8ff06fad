/* What the files of the bare-metal platform share. */
#pragma once

#include "kiln/platform.h"
#include "runtime/platform/baremetal/layout.h"

enum { NS_PER_SECOND = 1000000000 };

static inline uint8_t port_in(uint16_t port)
{
    uint8_t value;
    __asm__ volatile("inb %1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

static inline void port_out(uint16_t port, uint8_t value)
{
    __asm__ volatile("outb %0, %1" : : "a"(value), "Nd"(port));
}

static inline uintptr_t round_up(uintptr_t value, uintptr_t power_of_two)
{
    return (value + power_of_two - 1) & ~(power_of_two - 1);
}

/* boot.S */
extern uint64_t kiln_descriptors[];
extern uint64_t kiln_page_directories[];
extern char kiln_fault_stack[FAULT_STACK_BYTES];
_Noreturn void kiln_run_on_stack(uintptr_t top, void (*run)(void));

/* boot_info.c: reads the command line, and returns the largest range of free memory. */
KilnRange kiln_read_boot_info(uint32_t magic, uintptr_t info);
/* command_line.c: keeps a copy. */
void kiln_parse_command_line(const char *text);

/* console.c */
void kiln_console_start(void);

/* memory.c */
void kiln_memory_start(KilnRange free_memory);
/* Whole pages that are never given back. Only before the heap is reserved. */
uintptr_t kiln_memory_take_low(size_t bytes);
/* Memory right below what the last call returned, or 0. */
uintptr_t kiln_memory_take_high(size_t bytes);
void kiln_memory_unmap_page(uintptr_t address);

/* cpu.c */
void kiln_cpu_start(void);
void kiln_cpu_set_thread_pointer(uintptr_t address);

/* traps.c */
extern KilnRange kiln_stack_guard;
void kiln_interrupts_start(void);
/* Gives the fault to the runtime's handler, and panics if that does not deal with it. */
void kiln_report_fault(KilnFault *fault);
