#include "runtime/platform/linux/linux.h"

#include <errno.h>
#include <linux/futex.h>
#include <linux/membarrier.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Leaves room to throw an exception and to collect, however little the program asks for. */
enum { MIN_STACK_BYTES = 128 * 1024 };

typedef struct ThreadStart {
    void (*run)(void *argument);
    void *argument;
} ThreadStart;

static void *run_thread(void *owned_start)
{
    ThreadStart start = *(ThreadStart *)owned_start;
    free(owned_start);
    kiln_linux_add_fault_stack();
    start.run(start.argument);
    return NULL;
}

bool kiln_platform_start_thread(void (*run)(void *argument), void *argument, size_t stack_bytes)
{
    ThreadStart *start = malloc(sizeof *start);
    if (!start)
        return false;
    *start = (ThreadStart){run, argument};

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    if (stack_bytes)
        pthread_attr_setstacksize(&attributes,
                                  stack_bytes < MIN_STACK_BYTES ? MIN_STACK_BYTES : stack_bytes);
    pthread_t thread;
    bool started = pthread_create(&thread, &attributes, run_thread, start) == 0;
    pthread_attr_destroy(&attributes);
    if (!started)
        free(start);
    return started;
}

static pthread_key_t exit_key;

static void run_exit_hook(void *run)
{
    ((void (*)(void))run)();
}

static void create_exit_key(void)
{
    pthread_key_create(&exit_key, run_exit_hook);
}

void kiln_platform_at_thread_exit(void (*run)(void))
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_exit_key);
    pthread_setspecific(exit_key, (void *)run);
}

static uint32_t count_processors(void)
{
    cpu_set_t processors;
    uint64_t count = sched_getaffinity(0, sizeof processors, &processors) == 0
                         ? CPU_COUNT(&processors)
                         : sysconf(_SC_NPROCESSORS_ONLN);
    /* As on .NET, a container's share of processor time counts too, rounded up. */
    KilnLimit share = kiln_linux_read_limit("/sys/fs/cgroup/cpu.max");
    if (share.amount && share.period && share.amount / share.period < count)
        count = (share.amount + share.period - 1) / share.period;
    return (uint32_t)count;
}

uint32_t kiln_platform_processor_count(void)
{
    static _Atomic uint32_t count;
    if (!count)
        count = count_processors();
    return count;
}

void kiln_platform_yield(void)
{
    sched_yield();
}

/* Returns the error, and keeps errno for a native call that has just returned. */
static int futex(const volatile uint32_t *word, int operation, uint32_t value,
                 const struct timespec *timeout)
{
    int saved = errno;
    int error = syscall(SYS_futex, word, operation, value, timeout) < 0 ? errno : 0;
    errno = saved;
    return error;
}

bool kiln_platform_wait(const volatile uint32_t *word, uint32_t expected, uint64_t timeout_ns)
{
    uint64_t seconds = timeout_ns / NS_PER_SECOND;
    struct timespec timeout = {.tv_sec = seconds > INT32_MAX ? INT32_MAX : (time_t)seconds,
                               .tv_nsec = (long)(timeout_ns % NS_PER_SECOND)};
    return futex(word, FUTEX_WAIT_PRIVATE, expected,
                 timeout_ns == KILN_WAIT_FOREVER ? NULL : &timeout) != ETIMEDOUT;
}

void kiln_platform_wake(const volatile uint32_t *word, int32_t count)
{
    futex(word, FUTEX_WAKE_PRIVATE, count, NULL);
}

static bool membarrier(int command)
{
    return syscall(SYS_membarrier, command, 0, 0) == 0;
}

void kiln_platform_fence_all_threads(void)
{
    /* The first call fails, because the process has not registered yet. */
    if (!membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED) &&
        !(membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED) &&
          membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED)))
        kiln_platform_panic("threads need the membarrier system call of Linux 4.14 or later");
}

KilnRange kiln_platform_stack(void)
{
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0)
        return (KilnRange){0, UINTPTR_MAX};
    void *start;
    size_t bytes;
    pthread_attr_getstack(&attributes, &start, &bytes);
    pthread_attr_destroy(&attributes);
    return (KilnRange){(uintptr_t)start, bytes};
}
