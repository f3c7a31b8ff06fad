/* What happens at a fault or an interrupt. Interrupts come through the two 8259 controllers. */
#include "runtime/platform/baremetal/machine.h"
#include "runtime/platform/print.h"

enum {
    DIVIDE_ERROR = 0,
    INVALID_OPCODE = 6,
    STACK_SEGMENT_FAULT = 12,
    PROTECTION_FAULT = 13,
    PAGE_FAULT = 14,

    FIRST_CONTROLLER = 0x20,
    SECOND_CONTROLLER = 0xA0,
    CONTROLLER_LINES = 8,
    CASCADE_LINE = 2,
    INITIALIZE = 0x11,
    MODE_8086 = 0x01,
    READ_IN_SERVICE = 0x0B,
    END_OF_INTERRUPT = 0x20,
};

/* As vectors.S and the processor push it. */
typedef struct TrapFrame {
    uintptr_t frame_pointer;
    uintptr_t registers[sizeof(void *) == 8 ? 10 : 4];
    uintptr_t vector, error_code, pc, code_selector, flags;
    uintptr_t stack_pointer; /* on i386 not pushed: the interrupted stack begins here */
} TrapFrame;

/* The compiler gives these names to the program's interrupt handlers. */
#define FOR_EACH_LINE(X) \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)
#define DECLARE_HANDLER(line) __attribute__((weak)) void kiln_irq_##line(void);
#define LIST_HANDLER(line) kiln_irq_##line,
FOR_EACH_LINE(DECLARE_HANDLER)
static void (*const handlers[])(void) = {FOR_EACH_LINE(LIST_HANDLER)};

KilnRange kiln_stack_guard;
static KilnFaultHandler *fault_handler;

static void start_controller(uint16_t port, uint8_t first_vector, uint8_t cascade, uint8_t enabled)
{
    port_out(port, INITIALIZE);
    port_out(port + 1, first_vector);
    port_out(port + 1, cascade);
    port_out(port + 1, MODE_8086);
    port_out(port + 1, ~enabled);
    port_out(port, READ_IN_SERVICE);
}

void kiln_interrupts_start(void)
{
    unsigned enabled = 1 << CASCADE_LINE;
    for (unsigned line = 0; line < 2 * CONTROLLER_LINES; line++)
        enabled |= (unsigned)(handlers[line] != NULL) << line;
    start_controller(FIRST_CONTROLLER, FIRST_IRQ_VECTOR, 1 << CASCADE_LINE, enabled);
    start_controller(SECOND_CONTROLLER, FIRST_IRQ_VECTOR + CONTROLLER_LINES, CASCADE_LINE,
                     enabled >> CONTROLLER_LINES);
}

void kiln_platform_wait_for_interrupt(void)
{
    /* No interrupt is taken between these two, so none is missed. */
    __asm__ volatile("sti; hlt" ::: "memory");
}

static void handle_interrupt(unsigned line)
{
    uint16_t controller = line < CONTROLLER_LINES ? FIRST_CONTROLLER : SECOND_CONTROLLER;
    /* A line that dropped too early shows up as one that is not in service. */
    if (port_in(controller) & (1 << (line % CONTROLLER_LINES))) {
        if (handlers[line])
            handlers[line]();
        port_out(controller, END_OF_INTERRUPT);
    }
    if (controller == SECOND_CONTROLLER)
        port_out(FIRST_CONTROLLER, END_OF_INTERRUPT);
}

void kiln_platform_handle_faults(KilnFaultHandler *handler)
{
    fault_handler = handler;
}

void kiln_report_fault(KilnFault *fault)
{
    if (fault->address - kiln_stack_guard.start < kiln_stack_guard.bytes)
        fault->kind = KILN_FAULT_STACK_OVERFLOW;
    if (!fault_handler || !fault_handler(fault))
        kiln_panic_at_fault(fault);
}

static void handle_fault(TrapFrame *frame)
{
    KilnFault fault = {
        .kind = KILN_FAULT_MEMORY,
        .address = UINTPTR_MAX,
        .pc = frame->pc,
        .stack_pointer =
            sizeof(void *) == 8 ? frame->stack_pointer : (uintptr_t)&frame->stack_pointer,
        .frame_pointer = frame->frame_pointer,
    };
    if (frame->vector == PAGE_FAULT) {
        __asm__ volatile("mov %%cr2, %0" : "=r"(fault.address));
    } else if (frame->vector == DIVIDE_ERROR) {
        fault.kind = KILN_FAULT_DIVIDE;
    } else if (frame->vector == INVALID_OPCODE) {
        fault.kind = KILN_FAULT_INSTRUCTION;
    } else if (frame->vector != PROTECTION_FAULT && frame->vector != STACK_SEGMENT_FAULT) {
        kiln_print(KILN_STREAM_ERROR, "panic: processor exception %u at %p\n",
                   (uint64_t)frame->vector, (void *)frame->pc);
        kiln_end_panic(frame->pc, frame->frame_pointer);
    }
    kiln_report_fault(&fault);
    frame->pc = fault.pc;
}

void kiln_handle_trap(TrapFrame *frame)
{
    if (frame->vector >= FIRST_IRQ_VECTOR)
        handle_interrupt(frame->vector - FIRST_IRQ_VECTOR);
    else
        handle_fault(frame);
}
