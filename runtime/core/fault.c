/* A fault may come at any instruction, where GC info does not hold. So the trace of a dying program
 * searches the stack for a return address, and steps by frame sizes once it has one. */
#include "runtime/core/fault.h"

#include "runtime/core/sites.h"
#include "runtime/core/thread.h"
#include "runtime/core/trace.h"
#include "runtime/platform/print.h"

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
    if (trace->repeats > 0 && trace->printed <= MAX_PANIC_FRAMES)
        kiln_print(KILN_STREAM_ERROR, "   (repeated %u more times)\n", (uint64_t)trace->repeats);
    if (trace->printed < MAX_PANIC_FRAMES)
        kiln_trace_print_frame(pc);
    else if (trace->printed == MAX_PANIC_FRAMES)
        kiln_print(KILN_STREAM_ERROR, "   ...\n");
    *trace = (PanicTrace){.last_pc = pc, .printed = trace->printed + 1};
}

static const KilnTransition *innermost_transition(void)
{
    return kiln_thread ? kiln_thread->transition : NULL;
}

/* Whether the word is the return address of a call in managed code. */
static bool find_caller(const uintptr_t *word, Site *site)
{
    uintptr_t pc = *word;
    /* A stub keeps its caller's address in a transition. */
    if (pc >= (uintptr_t)stubs_start && pc <= (uintptr_t)stubs_end) {
        for (const KilnTransition *run = innermost_transition(); run; run = run->previous) {
            if (run->pc && run->registers[REGISTER_SP] == (uintptr_t)(word + 1))
                pc = run->pc;
        }
    }
    return kiln_site_find(pc, site) && site->chunk;
}

static void print_stack(uintptr_t pc, uintptr_t stack_pointer)
{
    KilnRange stack = kiln_platform_stack();
    const uintptr_t *end = (const uintptr_t *)(stack.start + stack.bytes);
    /* Beyond the first entry into managed code there are only stale addresses. */
    for (const KilnTransition *run = innermost_transition(); run; run = run->previous) {
        if ((uintptr_t)run - stack.start < stack.bytes)
            end = (const uintptr_t *)run;
    }
    const uintptr_t *word = (const uintptr_t *)__builtin_align_up(stack_pointer, sizeof *word);
    bool has_overflowed = stack_pointer < stack.start;
    if (has_overflowed)
        word = (const uintptr_t *)stack.start;

    PanicTrace trace = {0};
    Site site;
    kiln_site_find(pc + 1, &site);
    if (site.chunk) {
        add_panic_frame(&trace, pc + 1);
        /* Past the prologue the frame's size is right, and skips what earlier calls left there. */
        const uintptr_t *expected = word + site.frame_words - 1;
        if (!has_overflowed && expected >= word && expected < end && find_caller(expected, &site))
            word = expected;
    }
    while (word < end) {
        bool is_caller = find_caller(word, &site);
        if (is_caller)
            add_panic_frame(&trace, site.pc);
        word += is_caller && site.frame_words ? site.frame_words : 1;
    }
    add_panic_frame(&trace, 0);
}

void kiln_print_panic_trace(uintptr_t pc, uintptr_t frame_pointer)
{
    KilnRange stack = kiln_platform_stack();
    bool is_on_stack = frame_pointer - stack.start < stack.bytes;
    print_stack(pc, is_on_stack ? frame_pointer : stack.start + stack.bytes);
}

static _Noreturn void die(const KilnFault *fault)
{
    print_stack(fault->pc, fault->stack_pointer);
    kiln_platform_exit(KILN_EXIT_ABORTED);
}

bool kiln_handle_fault(KilnFault *fault)
{
    if (fault->kind == KILN_FAULT_STACK_OVERFLOW && kiln_thread) {
        kiln_print(KILN_STREAM_ERROR, "Stack overflow.\n");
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
    kiln_print(KILN_STREAM_ERROR,
               "Fatal error.\nSystem.AccessViolationException: Attempted to read or write "
               "protected memory at %p.\n",
               (void *)fault->address);
    die(fault);
}
