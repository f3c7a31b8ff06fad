/* A mutex of one word, which is 0 when free. Waiting for it is no safepoint: unless the waiter is
 * away, no holder may collect. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct KilnLock {
    uint32_t word;
} KilnLock;

enum { KILN_LOCK_FREE, KILN_LOCK_HELD, KILN_LOCK_WANTED };

/* A deadline is a time on the monotonic clock, or KILN_WAIT_FOREVER. */
uint64_t kiln_deadline(int32_t timeout_ms);
/* As kiln_platform_wait. */
bool kiln_wait_until(const uint32_t *word, uint32_t expected, uint64_t deadline);

static inline bool kiln_lock_try(KilnLock *lock)
{
    uint32_t expected = KILN_LOCK_FREE;
    return __atomic_compare_exchange_n(&lock->word, &expected, KILN_LOCK_HELD, false,
                                       __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
}

bool kiln_lock_until(KilnLock *lock, uint64_t deadline);
void kiln_lock(KilnLock *lock);
void kiln_unlock(KilnLock *lock);
