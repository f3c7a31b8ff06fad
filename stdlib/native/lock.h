/* A mutex for the library's C. Its holder must not wait for a collection. */
#pragma once

#include "kiln/platform.h"

typedef uint32_t KilnLibraryLock;

enum { KILN_LIBRARY_LOCK_FREE, KILN_LIBRARY_LOCK_HELD, KILN_LIBRARY_LOCK_WANTED };

static inline void kiln_library_lock(KilnLibraryLock *lock)
{
    if (__sync_bool_compare_and_swap(lock, KILN_LIBRARY_LOCK_FREE, KILN_LIBRARY_LOCK_HELD))
        return;
    while (__atomic_exchange_n(lock, KILN_LIBRARY_LOCK_WANTED, __ATOMIC_ACQUIRE) !=
           KILN_LIBRARY_LOCK_FREE)
        kiln_platform_wait(lock, KILN_LIBRARY_LOCK_WANTED, KILN_WAIT_FOREVER);
}

static inline void kiln_library_unlock(KilnLibraryLock *lock)
{
    if (__atomic_exchange_n(lock, KILN_LIBRARY_LOCK_FREE, __ATOMIC_RELEASE) ==
        KILN_LIBRARY_LOCK_WANTED)
        kiln_platform_wake(lock, 1);
}
