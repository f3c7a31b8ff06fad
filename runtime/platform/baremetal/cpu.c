/* The processor's tables and vector state.
 *
 * A stack overflow cannot be handled on the stack that overflowed. x86-64 switches stacks for every
 * trap, which also spares the red zone. i386 can do that only by switching tasks, so there the
 * overflow becomes a double fault, whose gate leads to a task of its own. */
#include "runtime/platform/baremetal/machine.h"

#include <cpuid.h>

enum {
    /* The type and present bits of descriptors. */
    INTERRUPT_GATE = 0x8E,
    TASK_STATE = 0x89,

    CR4_OSXSAVE = 1 << 18,
    XSAVE_UP_TO_AVX512 = 0xE7,
    CPUID_XSAVE_LEAF = 0xD,
};

extern const char kiln_vectors[];
/* What the trap entry saves by XSAVE, or 0 if it must use FXSAVE. */
uint32_t kiln_xsave_mask;

typedef struct Gate {
    uint16_t offset_low, selector;
    uint8_t stack, type;
    uint16_t offset_middle;
#ifdef __x86_64__
    uint64_t offset_high;
#endif
} Gate;

static Gate gates[VECTOR_COUNT];

static void set_descriptor(uint16_t selector, uintptr_t base, uint32_t limit, uint64_t type)
{
    kiln_descriptors[selector / sizeof(uint64_t)] =
        (limit & 0xFFFF) | ((uint64_t)(base & 0xFFFFFF) << 16) | (type << 40) |
        ((uint64_t)(limit >> 16) << 48) | ((uint64_t)(base >> 24) << 56);
}

#ifdef __x86_64__

enum { FAULT_STACK = 1, INTERRUPT_STACK = 2, INTERRUPT_STACK_BYTES = 64 * 1024 };

static struct __attribute__((packed)) {
    uint32_t unused[9];
    uint64_t stacks[7];
    uint8_t rest[12];
} task;

static void prepare_trap_stacks(void)
{
    task.stacks[FAULT_STACK - 1] = (uintptr_t)kiln_fault_stack + FAULT_STACK_BYTES;
    task.stacks[INTERRUPT_STACK - 1] =
        kiln_memory_take_low(INTERRUPT_STACK_BYTES) + INTERRUPT_STACK_BYTES;
    for (size_t vector = 0; vector < VECTOR_COUNT; vector++)
        gates[vector].stack = vector < FIRST_IRQ_VECTOR ? FAULT_STACK : INTERRUPT_STACK;
}

void kiln_cpu_set_thread_pointer(uintptr_t address)
{
    const uint32_t fs_base_register = 0xC0000100;
    __asm__ volatile("wrmsr"
                     :
                     : "c"(fs_base_register), "a"((uint32_t)address), "d"((uint32_t)(address >> 32))
                     : "memory");
}

#else

enum { DOUBLE_FAULT = 8, TASK_GATE = 0x85, FLAT_DATA = 0xC092, FLAGS_RESERVED = 2 };

typedef struct Task {
    uint32_t unused[7];
    uint32_t cr3, eip, eflags, eax, ecx, edx, ebx, esp, ebp, esi, edi;
    uint32_t es, cs, ss, ds, fs, gs, ldt, io_map;
} Task;

static Task task, fault_task;

static void on_double_fault(void)
{
    __asm__ volatile("clts" ::: "memory"); /* a task switch disables SSE until this */
    KilnFault fault = {.kind = KILN_FAULT_MEMORY,
                       .pc = task.eip,
                       .stack_pointer = task.esp,
                       .frame_pointer = task.ebp};
    __asm__ volatile("mov %%cr2, %0" : "=r"(fault.address));
    kiln_report_fault(&fault);
    kiln_platform_panic("double fault");
}

static void prepare_trap_stacks(void)
{
    __asm__("mov %%cr3, %0" : "=r"(fault_task.cr3));
    fault_task.eip = (uintptr_t)on_double_fault;
    fault_task.eflags = FLAGS_RESERVED;
    /* The error code that is pushed takes the place of a return address. */
    fault_task.esp = (uintptr_t)kiln_fault_stack + FAULT_STACK_BYTES;
    fault_task.cs = CODE_SELECTOR;
    fault_task.ds = fault_task.es = fault_task.ss = DATA_SELECTOR;
    fault_task.gs = TLS_SELECTOR;
    set_descriptor(FAULT_TASK_SELECTOR, (uintptr_t)&fault_task, sizeof fault_task - 1, TASK_STATE);
    gates[DOUBLE_FAULT] = (Gate){.selector = FAULT_TASK_SELECTOR, .type = TASK_GATE};
}

void kiln_cpu_set_thread_pointer(uintptr_t address)
{
    set_descriptor(TLS_SELECTOR, address, 0xFFFFF, FLAT_DATA);
    __asm__ volatile("mov %0, %%gs" : : "r"(TLS_SELECTOR) : "memory");
}

#endif

static void enable_vector_extensions(void)
{
    unsigned eax, ebx, ecx, edx;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!(ecx & bit_XSAVE))
        return;
    uintptr_t control;
    __asm__ volatile("mov %%cr4, %0" : "=r"(control));
    __asm__ volatile("mov %0, %%cr4" : : "r"(control | CR4_OSXSAVE));
    __cpuid_count(CPUID_XSAVE_LEAF, 0, eax, ebx, ecx, edx);
    kiln_xsave_mask = eax & XSAVE_UP_TO_AVX512;
    __asm__ volatile("xsetbv" : : "c"(0), "a"(kiln_xsave_mask), "d"(0));
}

void kiln_cpu_start(void)
{
    enable_vector_extensions();
    /* The program lies below 4 GB. */
    for (size_t vector = 0; vector < VECTOR_COUNT; vector++) {
        uintptr_t entry = (uintptr_t)kiln_vectors + (vector * VECTOR_STUB_BYTES);
        gates[vector] = (Gate){.offset_low = (uint16_t)entry,
                               .selector = CODE_SELECTOR,
                               .type = INTERRUPT_GATE,
                               .offset_middle = (uint16_t)(entry >> 16)};
    }
    prepare_trap_stacks();
    set_descriptor(TASK_SELECTOR, (uintptr_t)&task, sizeof task - 1, TASK_STATE);
    const struct __attribute__((packed)) {
        uint16_t limit;
        const Gate *base;
    } table = {sizeof gates - 1, gates};
    __asm__ volatile("ltr %w0; lidt %1" : : "r"(TASK_SELECTOR), "m"(table) : "memory");
}
