/* The heap is one mapping, whose pages the kernel supplies when they are first touched. */
#include "runtime/platform/linux/linux.h"

#include <sys/mman.h>
#include <sys/sysinfo.h>

/* Past a container's limit the kernel would kill the program. As in .NET, the heap gets three
 * quarters of it. */
static uint64_t container_bytes(void)
{
    uint64_t bytes = kiln_linux_read_limit("/sys/fs/cgroup/memory.max").amount;
    return bytes ? bytes / 4 * 3 : UINT64_MAX;
}

size_t kiln_platform_memory_bytes(void)
{
    struct sysinfo system;
    sysinfo(&system);
    uint64_t bytes = ((uint64_t)system.totalram + system.totalswap) * system.mem_unit;
    uint64_t allowed_bytes = container_bytes();
    bytes = bytes < allowed_bytes ? bytes : allowed_bytes;
    /* A 32-bit program needs addresses for its stacks and libraries too. */
    size_t most_bytes = SIZE_MAX / 2;
    return bytes < most_bytes ? (size_t)bytes : most_bytes;
}

KilnRange kiln_platform_reserve(size_t bytes)
{
    /* `ulimit -v` or strict overcommit may refuse the first sizes. */
    for (; bytes >= KILN_PAGE_BYTES; bytes = (bytes / 2) & ~(size_t)(KILN_PAGE_BYTES - 1)) {
        void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (start != MAP_FAILED)
            return (KilnRange){(uintptr_t)start, bytes};
    }
    return (KilnRange){0};
}

bool kiln_platform_commit(uintptr_t start, size_t bytes)
{
    (void)start;
    (void)bytes;
    return true;
}

void kiln_platform_release(uintptr_t start, size_t bytes)
{
    /* The kernel keeps pages that the program has locked, and commit promises zeroes. */
    if (madvise((void *)start, bytes, MADV_DONTNEED) != 0)
        __builtin_memset((void *)start, 0, bytes);
}

void kiln_platform_prefer_huge_pages(uintptr_t start, size_t bytes)
{
    madvise((void *)start, bytes, MADV_HUGEPAGE);
}
