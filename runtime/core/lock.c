#include "kiln/lock.h"

#include "kiln/platform.h"

uint64_t kiln_deadline(int32_t timeout_ms)
{
    if (timeout_ms < 0)
        return KILN_WAIT_FOREVER;
    return kiln_platform_monotonic_ns() + ((uint64_t)timeout_ms * 1000000);
}

bool kiln_wait_until(const uint32_t *word, uint32_t expected, uint64_t deadline)
{
    if (deadline == KILN_WAIT_FOREVER)
        return kiln_platform_wait(word, expected, KILN_WAIT_FOREVER);
    uint64_t now = kiln_platform_monotonic_ns();
    return now < deadline && kiln_platform_wait(word, expected, deadline - now);
}

bool kiln_lock_until(KilnLock *lock, uint64_t deadline)
{
    if (kiln_lock_try(lock))
        return true;
    while (__atomic_exchange_n(&lock->word, KILN_LOCK_WANTED, __ATOMIC_ACQUIRE) != KILN_LOCK_FREE) {
        if (!kiln_wait_until(&lock->word, KILN_LOCK_WANTED, deadline))
            return false;
    }
    return true;
}

void kiln_lock(KilnLock *lock)
{
    kiln_lock_until(lock, KILN_WAIT_FOREVER);
}

void kiln_unlock(KilnLock *lock)
{
    if (__atomic_exchange_n(&lock->word, KILN_LOCK_FREE, __ATOMIC_RELEASE) == KILN_LOCK_WANTED)
        kiln_platform_wake(&lock->word, 1);
}
