/* From the boot stub to kiln_main; and what a machine with one thread makes of threads. */
#include "runtime/platform/baremetal/machine.h"

enum {
    GUARD_BYTES = 4 * KILN_PAGE_BYTES,
    MAX_STACK_BYTES = 8 * 1024 * 1024,
    STACK_RATIO = 16, /* of all memory */
};

/* From kiln.ld. */
extern const char kiln_tls_image[], kiln_tls_image_end[], kiln_tls_end[];
extern void (*const kiln_constructors_start[])(void), (*const kiln_constructors_end[])(void);

static KilnRange stack;

/* The variables lie below the thread pointer, which points at a copy of itself (ELF's variant II).
 */
static void start_thread_local_storage(void)
{
    size_t bytes = (uintptr_t)kiln_tls_end - (uintptr_t)kiln_tls_image;
    uintptr_t storage = kiln_memory_take_low(bytes + KILN_PAGE_BYTES);
    __builtin_memset((void *)storage, 0, bytes);
    __builtin_memcpy((void *)storage, kiln_tls_image,
                     (uintptr_t)kiln_tls_image_end - (uintptr_t)kiln_tls_image);
    *(uintptr_t *)(storage + bytes) = storage + bytes;
    kiln_cpu_set_thread_pointer(storage + bytes);
}

static void make_stack(size_t memory_bytes)
{
    size_t bytes = round_up(memory_bytes / STACK_RATIO, KILN_PAGE_BYTES);
    stack.bytes = bytes < MAX_STACK_BYTES ? bytes : MAX_STACK_BYTES;
    kiln_stack_guard = (KilnRange){kiln_memory_take_low(GUARD_BYTES), GUARD_BYTES};
    stack.start = kiln_memory_take_low(stack.bytes);
    for (size_t offset = 0; offset < GUARD_BYTES; offset += KILN_PAGE_BYTES)
        kiln_memory_unmap_page(kiln_stack_guard.start + offset);
}

static void run_program(void)
{
    for (void (*const *run)(void) = kiln_constructors_start; run < kiln_constructors_end; run++)
        (*run)();
    kiln_platform_exit(kiln_main());
}

/* Runs on the fault stack. */
_Noreturn void kiln_start(uint32_t magic, uint32_t boot_info)
{
    KilnRange memory = kiln_read_boot_info(magic, boot_info);
    kiln_console_start();
    kiln_memory_start(memory);
    start_thread_local_storage();
    kiln_cpu_start();
    kiln_interrupts_start();
    kiln_memory_unmap_page(0);
    make_stack(memory.bytes);
    kiln_run_on_stack(stack.start + stack.bytes, run_program);
}

uintptr_t kiln_platform_image_end(void)
{
    return UINTPTR_MAX;
}

KilnRange kiln_platform_stack(void)
{
    return stack;
}

bool kiln_platform_start_thread(void (*run)(void *argument), void *argument, size_t stack_bytes)
{
    (void)run;
    (void)argument;
    (void)stack_bytes;
    return false;
}

void kiln_platform_at_thread_exit(void (*run)(void))
{
    (void)run;
}

uint32_t kiln_platform_processor_count(void)
{
    return 1;
}

void kiln_platform_yield(void)
{
}

/* Only an interrupt handler could change the word. */
bool kiln_platform_wait(const volatile uint32_t *word, uint32_t expected, uint64_t timeout_ns)
{
    uint64_t start_ns = kiln_platform_monotonic_ns();
    while (*word == expected)
        if (kiln_platform_monotonic_ns() - start_ns >= timeout_ns)
            return false;
    return true;
}

void kiln_platform_wake(const volatile uint32_t *word, int32_t count)
{
    (void)word;
    (void)count;
}

void kiln_platform_fence_all_threads(void)
{
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
