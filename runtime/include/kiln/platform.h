/* What the collector, the runtime and the libraries need from the machine. Each folder under
 * runtime/platform implements all of it. None of these functions collects.
 *
 * Every platform also has these parts of the C library: memcpy, memmove, memset, memcmp, strlen,
 * malloc, calloc, realloc, aligned_alloc, free and libm. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct KilnRange {
    uintptr_t start, bytes;
} KilnRange;

/* ---- Start and end ---- */

/* The runtime defines this. The platform calls it once, and exits with its result. */
int kiln_main(void);

enum { KILN_EXIT_ABORTED = 134 }; /* as a shell reports .NET's SIGABRT */

_Noreturn void kiln_platform_exit(int code);
/* Writes "panic: MESSAGE" to the error stream, calls kiln_print_panic_trace and exits with 134. */
_Noreturn void kiln_platform_panic(const char *message);
/* The runtime defines this. It names the methods from `pc` along the chain of frame pointers. */
void kiln_print_panic_trace(uintptr_t pc, uintptr_t frame_pointer);

/* Argument 0 is the program's name. All strings are UTF-8, and live for ever. */
int kiln_platform_argument_count(void);
const char *kiln_platform_argument(int index);
/* NULL if the variable is not set. */
const char *kiln_platform_environment(const char *name);

/* ---- Console: unbuffered ---- */

typedef enum KilnStream { KILN_STREAM_OUTPUT = 1, KILN_STREAM_ERROR = 2 } KilnStream;

/* Writes all the bytes and returns 0, or returns an errno. A closed pipe is no error, as in .NET.
 */
int32_t kiln_platform_write(KilnStream stream, const void *bytes, size_t count);
/* Waits for at least one byte. Returns 0 at the end of the input. */
size_t kiln_platform_read(void *bytes, size_t capacity);

/* Creates or empties the file, and gives a stream that writes to it. False if it cannot, as on a
 * machine without files. */
bool kiln_platform_create_file(const char *path, KilnStream *stream);

/* ---- Clock ---- */

uint64_t kiln_platform_monotonic_ns(void);
/* Since 1970, UTC. */
int64_t kiln_platform_wall_clock_ns(void);

/* ---- Memory for the collector. Addresses and sizes are multiples of KILN_PAGE_BYTES. ---- */

enum { KILN_PAGE_BYTES = 4096 };

/* How large a heap the machine could hold. */
size_t kiln_platform_memory_bytes(void);
/* Called once. The range may be smaller than was asked for; none of it is usable yet. */
KilnRange kiln_platform_reserve(size_t bytes);
/* Makes unused memory in that range usable and zero, or returns false. */
bool kiln_platform_commit(uintptr_t start, size_t bytes);
/* Hands committed memory back. It must be committed again before it is used. */
void kiln_platform_release(uintptr_t start, size_t bytes);
/* A hint that the range will be used densely. */
void kiln_platform_prefer_huge_pages(uintptr_t start, size_t bytes);

/* ---- Threads. Bare metal has one, and cannot start another. ---- */

#define KILN_WAIT_FOREVER UINT64_MAX

/* The thread is detached. A `stack_bytes` of 0 asks for the default. */
bool kiln_platform_start_thread(void (*run)(void *argument), void *argument, size_t stack_bytes);
/* Has `run` called when the calling thread ends. Every caller must pass the same function. */
void kiln_platform_at_thread_exit(void (*run)(void));
uint32_t kiln_platform_processor_count(void);
/* Any code from this address up belongs to a shared library that the program has loaded. */
uintptr_t kiln_platform_image_end(void);
void kiln_platform_yield(void);
/* Sleeps while `*word == expected`, and may wake for no reason. False if the time ran out.
 * Waiting and waking keep errno as it was. */
bool kiln_platform_wait(const volatile uint32_t *word, uint32_t expected, uint64_t timeout_ns);
/* Wakes up to `count` of the threads that wait on `word`; INT32_MAX wakes all. */
void kiln_platform_wake(const volatile uint32_t *word, int32_t count);
/* Acts as a full memory fence in every thread of the program. */
void kiln_platform_fence_all_threads(void);
/* The calling thread's stack. */
KilnRange kiln_platform_stack(void);

/* ---- Faults ---- */

typedef enum KilnFaultKind {
    KILN_FAULT_MEMORY, /* at `address` */
    KILN_FAULT_STACK_OVERFLOW,
    KILN_FAULT_DIVIDE,
    KILN_FAULT_INSTRUCTION,
} KilnFaultKind;

typedef struct KilnFault {
    KilnFaultKind kind;
    uintptr_t address;
    uintptr_t pc, stack_pointer, frame_pointer;
} KilnFault;

/* Has room to run even after a stack overflow. To go on at another place it changes `pc` and
 * returns true; the other registers keep their values. If it returns false, the platform panics. */
typedef bool KilnFaultHandler(KilnFault *fault);

/* Applies to the calling thread, and to those that kiln_platform_start_thread starts. The first
 * call must not race with another. */
void kiln_platform_handle_faults(KilnFaultHandler *handler);

/* ---- Interrupts: bare metal only ----
 *
 * A function named kiln_irq_N handles line N of the interrupt controllers. It runs with interrupts
 * disabled, and they are disabled when the program starts. */

/* Enables interrupts, and returns after the next. */
void kiln_platform_wait_for_interrupt(void);
