/* Console's streams. Reading and writing give a negated errno on failure. */
#include "system.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

/* The descriptor may have been left non-blocking by whoever shares it. */
static bool wait_until_ready(int fd, short event)
{
    return errno == EAGAIN && RETRY(poll(&(struct pollfd){.fd = fd, .events = event}, 1, -1)) > 0;
}

int32_t kiln_dotnet_console_read(void *bytes, int32_t capacity)
{
    SystemNative_UninitializeConsoleAfterRead();
    ssize_t count;
    while ((count = RETRY(read(STDIN_FILENO, bytes, (size_t)capacity))) < 0)
        if (!wait_until_ready(STDIN_FILENO, POLLIN))
            return -errno;
    return (int32_t)count;
}

/* As in .NET, a reader that has gone is no error. */
int32_t kiln_dotnet_console_write(int32_t fd, const char *bytes, int32_t count)
{
    for (ssize_t done = 0; done < count;) {
        ssize_t written = RETRY(write(fd, bytes + done, (size_t)(count - done)));
        if (written >= 0)
            done += written;
        else if (!wait_until_ready(fd, POLLOUT))
            return errno == EPIPE ? 0 : -errno;
    }
    return 0;
}

const char *kiln_dotnet_describe_error(int32_t error)
{
    return strerror(error);
}
