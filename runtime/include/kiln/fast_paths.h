/* What compiled code does inline: allocation, the write barrier and safepoint polls. */
#pragma once

#include "kiln/abi.h"

/* Per thread, in ELF thread-local storage on every target.
 *
 * To allocate `size` bytes: if `size <= limit - next`, take the storage at `next`, which is zeroed
 * and young, add `size` to `next`, and store the type id and any length. Otherwise, or if the type
 * has a finalizer, call kiln_new. An object from kiln_new may be old. */
typedef struct KilnAllocator {
    uintptr_t next, limit;
} KilnAllocator;

extern _Thread_local KilnAllocator kiln_allocator;

/* An address is in a range if `address - start < bytes`, unsigned.
 *
 * After storing a reference that is in kiln_watched at an address that is not in kiln_young, call
 * kiln_remember. kiln_young never changes after start-up. kiln_watched is the same range, or the
 * whole heap while the old space is being marked in steps; it may change at any safepoint. */
typedef struct KilnYoungRange {
    uintptr_t start, bytes;
} KilnYoungRange;

extern KilnYoungRange kiln_young, kiln_watched;

#ifdef __x86_64__
#define KILN_KEEPS_REGISTERS __attribute__((preserve_all))
#else
#define KILN_KEEPS_REGISTERS
#endif

/* Takes any address, also one outside the heap. Never collects. */
KILN_KEEPS_REGISTERS void kiln_remember(KilnObject **slot);

/* While this is not 0, a thread that polls calls kiln_safepoint. */
extern volatile uint32_t kiln_stop_requested;
