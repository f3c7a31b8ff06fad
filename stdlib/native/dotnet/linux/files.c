/* Open files. */
#include "system.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/vfs.h>
#include <unistd.h>

enum { OPEN_ACCESS_MASK = 0xF, OPEN_FIRST_FLAG = 0x10, COPY_BUFFER_BYTES = 64 * 1024 };

Descriptor SystemNative_Open(const char *path, int32_t flags, int32_t mode)
{
    /* In the order of Interop.Sys.OpenFlags. */
    static const int FLAGS[] = {O_CLOEXEC, O_CREAT, O_EXCL, O_TRUNC, O_SYNC, O_NOFOLLOW};
    int platform_flags = flags & OPEN_ACCESS_MASK;
    for (size_t i = 0; i < sizeof FLAGS / sizeof *FLAGS; i++)
        if (flags & (OPEN_FIRST_FLAG << i))
            platform_flags |= FLAGS[i];
    return RETRY(open(path, platform_flags, (mode_t)mode));
}

int32_t SystemNative_Close(Descriptor fd)
{
    return close((int)fd);
}

Descriptor SystemNative_Dup(Descriptor fd)
{
    return fcntl((int)fd, F_DUPFD_CLOEXEC, 0);
}

int32_t SystemNative_Read(Descriptor fd, void *buffer, int32_t count)
{
    return (int32_t)RETRY(read((int)fd, buffer, (size_t)count));
}

int32_t SystemNative_Write(Descriptor fd, const void *buffer, int32_t count)
{
    return (int32_t)RETRY(write((int)fd, buffer, (size_t)count));
}

int32_t SystemNative_PRead(Descriptor fd, void *buffer, int32_t count, int64_t offset)
{
    return (int32_t)RETRY(pread((int)fd, buffer, (size_t)count, offset));
}

int32_t SystemNative_PWrite(Descriptor fd, const void *buffer, int32_t count, int64_t offset)
{
    return (int32_t)RETRY(pwrite((int)fd, buffer, (size_t)count, offset));
}

/* Callers of these two expect a short count, not an error, for too many vectors. */
int64_t SystemNative_PReadV(Descriptor fd, struct iovec *vectors, int32_t count, int64_t offset)
{
    return RETRY(preadv((int)fd, vectors, count < IOV_MAX ? count : IOV_MAX, offset));
}

int64_t SystemNative_PWriteV(Descriptor fd, struct iovec *vectors, int32_t count, int64_t offset)
{
    return RETRY(pwritev((int)fd, vectors, count < IOV_MAX ? count : IOV_MAX, offset));
}

int64_t SystemNative_LSeek(Descriptor fd, int64_t offset, int32_t whence)
{
    return lseek((int)fd, offset, whence);
}

int32_t SystemNative_FSync(Descriptor fd)
{
    return RETRY(fsync((int)fd));
}

int32_t SystemNative_FTruncate(Descriptor fd, int64_t length)
{
    return RETRY(ftruncate((int)fd, length));
}

int32_t SystemNative_FAllocate(Descriptor fd, int64_t offset, int64_t length)
{
    return RETRY(fallocate((int)fd, FALLOC_FL_KEEP_SIZE, offset, length));
}

int32_t SystemNative_PosixFAdvise(Descriptor fd, int64_t offset, int64_t length, int32_t advice)
{
    return posix_fadvise((int)fd, offset, length, advice);
}

int32_t SystemNative_FLock(Descriptor fd, int32_t operation)
{
    return RETRY(flock((int)fd, operation));
}

int32_t SystemNative_LockFileRegion(Descriptor fd, int64_t offset, int64_t length, int16_t type)
{
    struct flock region = {.l_type = type, .l_start = offset, .l_len = length};
    return RETRY(fcntl((int)fd, F_SETLK, &region));
}

/* 0 on failure. */
uint32_t SystemNative_GetFileSystemType(Descriptor fd)
{
    struct statfs status;
    return RETRY(fstatfs((int)fd, &status)) == 0 ? (uint32_t)status.f_type : 0;
}

/* Returns an Interop.Error. The library's PollEvent is laid out as struct pollfd. */
int32_t SystemNative_Poll(struct pollfd *events, uint32_t count, int32_t timeout_ms,
                          uint32_t *ready_count)
{
    int ready = RETRY(poll(events, count, timeout_ms));
    *ready_count = ready < 0 ? 0 : (uint32_t)ready;
    return ready < 0 ? SystemNative_ConvertErrorPlatformToPal(errno) : 0;
}

static bool copy_contents(Descriptor source, Descriptor destination)
{
    char buffer[COPY_BUFFER_BYTES];
    for (int32_t count; (count = SystemNative_Read(source, buffer, sizeof buffer)) != 0;) {
        if (count < 0)
            return false;
        for (int32_t done = 0, written; done < count; done += written) {
            written = SystemNative_Write(destination, buffer + done, count - done);
            if (written < 0)
                return false;
        }
    }
    return true;
}

/* The copy gets the source's times and permissions, where its file system lets it. */
int32_t SystemNative_CopyFile(Descriptor source, Descriptor destination)
{
    struct stat status;
    if (fstat((int)source, &status) < 0 || !copy_contents(source, destination))
        return -1;
    struct timespec times[] = {status.st_atim, status.st_mtim};
    if (futimens((int)destination, times) < 0 && errno != EPERM)
        return -1;
    return fchmod((int)destination, status.st_mode & ACCESSPERMS) < 0 && errno != EPERM ? -1 : 0;
}
