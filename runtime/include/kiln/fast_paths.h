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

/* An address is young if `address - start < bytes`, unsigned. Neither changes after start-up.
 *
 * After storing a young reference at an address that is not young, call kiln_remember. */
typedef struct KilnYoungRange {
    uintptr_t start, bytes;
} KilnYoungRange;

extern KilnYoungRange kiln_young;

#ifdef __x86_64__
#define KILN_KEEPS_REGISTERS __attribute__((preserve_all))
#else
#define KILN_KEEPS_REGISTERS
#endif

/* Takes any address, also one outside the heap. Never collects. */
KILN_KEEPS_REGISTERS void kiln_remember(KilnObject **slot);

/* While this is not 0, a thread that polls calls kiln_safepoint. */
extern volatile uint32_t kiln_stop_requested;
