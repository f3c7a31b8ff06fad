/* errno, and its translation to and from Interop.Error. */
#include "system.h"

#include <stddef.h>
#include <string.h>

enum { ERROR_BASE = 0x10000, ERROR_NONSTANDARD = 0x1FFFF };

/* Indexed by Interop.Error, less ERROR_BASE. */
static const uint8_t PLATFORM_ERRORS[] = {
    [1] = E2BIG,
    EACCES,
    EADDRINUSE,
    EADDRNOTAVAIL,
    EAFNOSUPPORT,
    EAGAIN,
    EALREADY,
    EBADF,
    EBADMSG,
    EBUSY,
    ECANCELED,
    ECHILD,
    ECONNABORTED,
    ECONNREFUSED,
    ECONNRESET,
    EDEADLK,
    EDESTADDRREQ,
    EDOM,
    EDQUOT,
    EEXIST,
    EFAULT,
    EFBIG,
    EHOSTUNREACH,
    EIDRM,
    EILSEQ,
    EINPROGRESS,
    EINTR,
    EINVAL,
    EIO,
    EISCONN,
    EISDIR,
    ELOOP,
    EMFILE,
    EMLINK,
    EMSGSIZE,
    EMULTIHOP,
    ENAMETOOLONG,
    ENETDOWN,
    ENETRESET,
    ENETUNREACH,
    ENFILE,
    ENOBUFS,
    [44] = ENODEV,
    ENOENT,
    ENOEXEC,
    ENOLCK,
    ENOLINK,
    ENOMEM,
    ENOMSG,
    ENOPROTOOPT,
    ENOSPC,
    [55] = ENOSYS,
    ENOTCONN,
    ENOTDIR,
    ENOTEMPTY,
    ENOTRECOVERABLE,
    ENOTSOCK,
    ENOTSUP,
    ENOTTY,
    ENXIO,
    EOVERFLOW,
    EOWNERDEAD,
    EPERM,
    EPIPE,
    EPROTO,
    EPROTONOSUPPORT,
    EPROTOTYPE,
    ERANGE,
    EROFS,
    ESPIPE,
    ESRCH,
    ESTALE,
    [77] = ETIMEDOUT,
    ETXTBSY,
    EXDEV,
    [94] = ESOCKTNOSUPPORT,
    [96] = EPFNOSUPPORT,
    [108] = ESHUTDOWN,
    [112] = EHOSTDOWN,
    ENODATA,
};

int32_t SystemNative_ConvertErrorPlatformToPal(int32_t error)
{
    if (error == 0)
        return 0;
    for (int32_t i = 1; i < (int32_t)sizeof PLATFORM_ERRORS; i++)
        if (PLATFORM_ERRORS[i] == error)
            return ERROR_BASE + i;
    return ERROR_NONSTANDARD;
}

int32_t SystemNative_ConvertErrorPalToPlatform(int32_t error)
{
    if (error == 0)
        return 0;
    uint32_t index = (uint32_t)error - ERROR_BASE;
    return index < sizeof PLATFORM_ERRORS && PLATFORM_ERRORS[index] ? PLATFORM_ERRORS[index] : -1;
}

const char *SystemNative_StrErrorR(int32_t error, char *buffer, int32_t capacity)
{
    return strerror_r(error, buffer, (size_t)capacity);
}

int32_t SystemNative_GetErrNo(void)
{
    return errno;
}

void SystemNative_SetErrNo(int32_t error)
{
    errno = error;
}
