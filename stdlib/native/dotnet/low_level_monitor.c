/* The lock with one condition that the thread pool is built on. */
#include "kiln/platform.h"

#include <stdatomic.h>

enum { FREE, HELD, HELD_WITH_WAITERS };

typedef struct LowLevelMonitor {
    _Atomic uint32_t lock;
    _Atomic uint32_t signal_count;
} LowLevelMonitor;

LowLevelMonitor *SystemNative_LowLevelMonitor_Create(void)
{
    return __builtin_calloc(1, sizeof(LowLevelMonitor));
}

void SystemNative_LowLevelMonitor_Destroy(LowLevelMonitor *monitor)
{
    __builtin_free(monitor);
}

void SystemNative_LowLevelMonitor_Acquire(LowLevelMonitor *monitor)
{
    if (atomic_compare_exchange_strong(&monitor->lock, &(uint32_t){FREE}, HELD))
        return;
    while (atomic_exchange(&monitor->lock, HELD_WITH_WAITERS) != FREE)
        kiln_platform_wait((uint32_t *)&monitor->lock, HELD_WITH_WAITERS, KILN_WAIT_FOREVER);
}

void SystemNative_LowLevelMonitor_Release(LowLevelMonitor *monitor)
{
    if (atomic_exchange(&monitor->lock, FREE) == HELD_WITH_WAITERS)
        kiln_platform_wake((uint32_t *)&monitor->lock, 1);
}

void SystemNative_LowLevelMonitor_Wait(LowLevelMonitor *monitor)
{
    uint32_t seen = monitor->signal_count;
    SystemNative_LowLevelMonitor_Release(monitor);
    kiln_platform_wait((uint32_t *)&monitor->signal_count, seen, KILN_WAIT_FOREVER);
    SystemNative_LowLevelMonitor_Acquire(monitor);
}

void SystemNative_LowLevelMonitor_Signal_Release(LowLevelMonitor *monitor)
{
    monitor->signal_count++;
    kiln_platform_wake((uint32_t *)&monitor->signal_count, 1);
    SystemNative_LowLevelMonitor_Release(monitor);
}
