/* Turns the processor's faults, which arrive as signals, into calls of the runtime's handler. */
#include "runtime/platform/linux/linux.h"

#include "runtime/platform/print.h"

#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#ifdef __x86_64__
enum { PC = REG_RIP, STACK_POINTER = REG_RSP, FRAME_POINTER = REG_RBP };
#else
enum { PC = REG_EIP, STACK_POINTER = REG_ESP, FRAME_POINTER = REG_EBP };
#endif

enum {
    FAULT_STACK_BYTES = 64 * 1024,
    /* A call or a stack probe touches no further from the stack pointer than this. */
    STACK_REACH_BYTES = 2 * KILN_PAGE_BYTES,
};

static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };

static KilnFaultHandler *fault_handler;
static struct sigaction host_actions[SIGNAL_COUNT];
static pthread_key_t stack_key;

static KilnFaultKind classify(int signal, const KilnFault *fault)
{
    if (signal == SIGFPE)
        return KILN_FAULT_DIVIDE;
    if (signal == SIGILL)
        return KILN_FAULT_INSTRUCTION;
    if (fault->address + STACK_REACH_BYTES >= fault->stack_pointer &&
        (fault->address < fault->stack_pointer + STACK_REACH_BYTES))
        return KILN_FAULT_STACK_OVERFLOW;
    return KILN_FAULT_MEMORY;
}

/* A program that loads kiln's code as a library may have handlers for faults of its own. */
static bool pass_to_host(int signal, siginfo_t *info, void *context)
{
    size_t index = 0;
    while (SIGNALS[index] != signal)
        index++;
    const struct sigaction *host = &host_actions[index];
    if (host->sa_handler == SIG_DFL || host->sa_handler == SIG_IGN)
        return false;
    if (host->sa_flags & SA_SIGINFO)
        host->sa_sigaction(signal, info, context);
    else
        host->sa_handler(signal);
    return true;
}

static void on_signal(int signal, siginfo_t *info, void *context)
{
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    KilnFault fault = {
        /* The kernel reports 0 for an address that is not canonical, but that is no null. */
        .address = info->si_code == SI_KERNEL ? UINTPTR_MAX : (uintptr_t)info->si_addr,
        .pc = registers[PC],
        .stack_pointer = registers[STACK_POINTER],
        .frame_pointer = registers[FRAME_POINTER],
    };
    fault.kind = classify(signal, &fault);
    if (fault_handler(&fault))
        registers[PC] = (greg_t)fault.pc;
    else if (!pass_to_host(signal, info, context))
        kiln_panic_at_fault(&fault);
}

static void drop_fault_stack(void *stack)
{
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    munmap(stack, FAULT_STACK_BYTES);
}

void kiln_linux_add_fault_stack(void)
{
    stack_t present;
    if (!fault_handler || sigaltstack(NULL, &present) != 0 || !(present.ss_flags & SS_DISABLE))
        return;
    void *stack =
        mmap(NULL, FAULT_STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (stack == MAP_FAILED)
        return;
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = FAULT_STACK_BYTES}, NULL);
    pthread_setspecific(stack_key, stack);
}

void kiln_platform_handle_faults(KilnFaultHandler *handler)
{
    bool is_first = !fault_handler;
    fault_handler = handler;
    if (is_first) {
        pthread_key_create(&stack_key, drop_fault_stack);
        struct sigaction action = {.sa_sigaction = on_signal,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
        for (size_t i = 0; i < SIGNAL_COUNT; i++)
            sigaction(SIGNALS[i], &action, &host_actions[i]);
    }
    kiln_linux_add_fault_stack();
}
