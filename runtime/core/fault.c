/* A fault may come at any instruction, where GC info does not hold, so the trace of a dying program
 * follows frame pointers, and trusts none of them. */
#include "runtime/core/fault.h"

#include "runtime/core/sites.h"
#include "runtime/core/startup.h"
#include "runtime/core/thread.h"
#include "runtime/core/trace.h"

enum {
    NULL_PAGE_BYTES = 4096, /* LLVM makes no null check implicit at a greater offset */
    MAX_PANIC_FRAMES = 64,
};

extern const char stubs_start[] __asm__("__start_kiln_entries");
extern const char stubs_end[] __asm__("__stop_kiln_entries");

typedef struct PanicTrace {
    uintptr_t last_pc;
    uint32_t repeats, printed;
} PanicTrace;

static void add_panic_frame(PanicTrace *trace, uintptr_t pc)
{
    if (pc == trace->last_pc) {
        trace->repeats++;
        return;
    }
    if (trace->repeats > 0 && trace->printed <= MAX_PANIC_FRAMES) {
        kiln_print_error("   (repeated ");
        kiln_print_error_number(trace->repeats, 10);
        kiln_print_error(" more times)\n");
    }
    if (trace->printed < MAX_PANIC_FRAMES)
        kiln_trace_print_frame(pc);
    else if (trace->printed == MAX_PANIC_FRAMES)
        kiln_print_error("   ...\n");
    *trace = (PanicTrace){.last_pc = pc, .printed = trace->printed + 1};
}

void kiln_print_panic_trace(uintptr_t pc, uintptr_t frame_pointer)
{
    KilnRange stack = kiln_platform_stack();
    const KilnTransition *run = kiln_thread ? kiln_thread->transition : NULL;
    PanicTrace trace = {0};
    Site site;
    kiln_site_find(pc + 1, &site);
    if (site.chunk) {
        add_panic_frame(&trace, pc + 1);
    } else if (run && run->pc && (kiln_thread->state & THREAD_AWAY)) {
        /* Native code need not keep a frame pointer. */
        add_panic_frame(&trace, run->pc);
        frame_pointer = run->registers[REGISTER_FP];
    }
    while (frame_pointer - stack.start < stack.bytes - (2 * sizeof(uintptr_t)) &&
           frame_pointer % sizeof(uintptr_t) == 0) {
        const uintptr_t *frame = (const uintptr_t *)frame_pointer;
        while (run && (uintptr_t)run < frame_pointer)
            run = run->previous;
        /* A stub keeps its caller's address in the transition. */
        bool in_stub = frame[1] >= (uintptr_t)stubs_start && frame[1] <= (uintptr_t)stubs_end;
        add_panic_frame(&trace, in_stub && run ? run->pc : frame[1]);
        if (frame[0] <= frame_pointer)
            break;
        frame_pointer = frame[0];
    }
    add_panic_frame(&trace, 0);
}

static _Noreturn void die(const KilnFault *fault)
{
    kiln_print_panic_trace(fault->pc, fault->frame_pointer);
    kiln_platform_exit(EXIT_ABORTED);
}

bool kiln_handle_fault(KilnFault *fault)
{
    if (fault->kind == KILN_FAULT_STACK_OVERFLOW) {
        kiln_print_error("Stack overflow.\n");
        die(fault);
    }
    if (fault->kind != KILN_FAULT_MEMORY)
        return false;
    uintptr_t handler = fault->address < NULL_PAGE_BYTES ? kiln_null_handler_at(fault->pc) : 0;
    if (handler) {
        fault->pc = handler;
        return true;
    }
    Site site;
    kiln_site_find(fault->pc + 1, &site);
    if (!site.chunk)
        return false;
    kiln_print_error("Fatal error.\nSystem.AccessViolationException: Attempted to read or write "
                     "protected memory at 0x");
    kiln_print_error_number(fault->address, 16);
    kiln_print_error(".\n");
    die(fault);
}
