/* System.IO.MemoryMappedFiles. Its protections, and its flags for sharing, are Linux's own. */
#include "system.h"

#include <fcntl.h>
#include <stddef.h>
#include <sys/mman.h>

enum { MAPPING_ANONYMOUS = 0x10, SYNC_WAITS = 2, SYNC_INVALIDATES = 0x10 };

/* NULL on failure. */
void *SystemNative_MMap(void *address, uint64_t bytes, int32_t protection, int32_t flags,
                        Descriptor fd, int64_t offset)
{
    int kind = (flags & ~MAPPING_ANONYMOUS) | (flags & MAPPING_ANONYMOUS ? MAP_ANONYMOUS : 0);
    void *start = mmap(address, bytes, protection, kind, (int)fd, offset);
    return start == MAP_FAILED ? NULL : start;
}

int32_t SystemNative_MUnmap(void *address, uint64_t bytes)
{
    return munmap(address, bytes);
}

int32_t SystemNative_MSync(void *address, uint64_t bytes, int32_t flags)
{
    return msync(address, bytes,
                 (flags & SYNC_WAITS ? MS_SYNC : MS_ASYNC) |
                     (flags & SYNC_INVALIDATES ? MS_INVALIDATE : 0));
}

/* The library has no other advice to give. */
int32_t SystemNative_MAdvise(void *address, uint64_t bytes)
{
    return madvise(address, bytes, MADV_DONTFORK);
}

int32_t SystemNative_FcntlSetFD(Descriptor fd, int32_t closes_on_exec)
{
    return fcntl((int)fd, F_SETFD, closes_on_exec ? FD_CLOEXEC : 0);
}

Descriptor SystemNative_MemfdCreate(const char *name, int32_t is_read_only)
{
    int fd = memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (fd >= 0 && is_read_only)
        fcntl(fd, F_ADD_SEALS, F_SEAL_WRITE);
    return fd;
}
