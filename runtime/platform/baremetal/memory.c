/* One range of physical memory, mapped to itself. From the bottom come the stacks and then the
 * collected heap; malloc grows down from the top, until the two meet. */
#include "runtime/platform/baremetal/machine.h"

enum {
    TABLE_ENTRIES = LARGE_PAGE_BYTES / KILN_PAGE_BYTES,
    /* For page 0, and a stack guard that may span two large pages. */
    SMALL_TABLE_COUNT = 3,
    MIN_MEMORY_BYTES = 2 * 1024 * 1024,
    MALLOC_RATIO = 32, /* the heap never takes this part of memory */
};

static uintptr_t low, high; /* what lies between is unused */

void kiln_memory_start(KilnRange free_memory)
{
    if (free_memory.bytes < MIN_MEMORY_BYTES)
        kiln_platform_panic("the machine has too little memory");
    low = free_memory.start;
    high = low + free_memory.bytes;
}

uintptr_t kiln_memory_take_low(size_t bytes)
{
    uintptr_t start = low;
    if (bytes > high - low)
        kiln_platform_panic("the machine has too little memory");
    low += round_up(bytes, KILN_PAGE_BYTES);
    return start;
}

uintptr_t kiln_memory_take_high(size_t bytes)
{
    return bytes <= high - low ? high -= bytes : 0;
}

void kiln_memory_unmap_page(uintptr_t address)
{
    static _Alignas(KILN_PAGE_BYTES) uint64_t tables[SMALL_TABLE_COUNT][TABLE_ENTRIES];
    static size_t table_count;
    volatile uint64_t *entry = &kiln_page_directories[address / LARGE_PAGE_BYTES];
    if (*entry & PAGE_LARGE) {
        uint64_t *table = tables[table_count++];
        uintptr_t base = address - (address % LARGE_PAGE_BYTES);
        for (size_t i = 0; i < TABLE_ENTRIES; i++)
            table[i] = (base + (i * KILN_PAGE_BYTES)) | PAGE_PRESENT | PAGE_WRITABLE;
        __atomic_signal_fence(__ATOMIC_RELEASE);
        *entry = (uintptr_t)table | PAGE_PRESENT | PAGE_WRITABLE;
    }
    uint64_t *table = (uint64_t *)(uintptr_t)(*entry & ~(uint64_t)(KILN_PAGE_BYTES - 1));
    table[address / KILN_PAGE_BYTES % TABLE_ENTRIES] = 0;
    uintptr_t root;
    __asm__ volatile("mov %%cr3, %0; mov %0, %%cr3" : "=r"(root) : : "memory");
}

size_t kiln_platform_memory_bytes(void)
{
    return high - low;
}

KilnRange kiln_platform_reserve(size_t bytes)
{
    size_t most_bytes = (high - low - ((high - low) / MALLOC_RATIO)) & ~(KILN_PAGE_BYTES - 1);
    return (KilnRange){low, bytes < most_bytes ? bytes : most_bytes};
}

bool kiln_platform_commit(uintptr_t start, size_t bytes)
{
    if (start + bytes > high)
        return false;
    if (start + bytes > low)
        low = start + bytes;
    __builtin_memset((void *)start, 0, bytes);
    return true;
}

void kiln_platform_release(uintptr_t start, size_t bytes)
{
    if (start + bytes == low)
        low = start;
}

void kiln_platform_prefer_huge_pages(uintptr_t start, size_t bytes)
{
    (void)start;
    (void)bytes;
}
