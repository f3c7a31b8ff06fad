/* Arguments, console, clock and exit. */
#include "runtime/platform/linux/linux.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int kiln_linux_argument_count;
char **kiln_linux_arguments;

void kiln_platform_exit(int code)
{
    exit(code);
}

int kiln_platform_argument_count(void)
{
    return kiln_linux_argument_count;
}

const char *kiln_platform_argument(int index)
{
    return kiln_linux_arguments[index];
}

const char *kiln_platform_environment(const char *name)
{
    return getenv(name);
}

/* After a failed read or write. A parent may have left the descriptor non-blocking. */
static bool wait_to_retry(int descriptor, short event)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, -1);
    return true;
}

int32_t kiln_platform_write(KilnStream stream, const void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        ssize_t written = write((int)stream, (const char *)bytes + done, count - done);
        if (written >= 0)
            done += written;
        else if (!wait_to_retry((int)stream, POLLOUT))
            return errno == EPIPE ? 0 : errno;
    }
    return 0;
}

size_t kiln_platform_read(void *bytes, size_t capacity)
{
    for (;;) {
        ssize_t count = read(STDIN_FILENO, bytes, capacity);
        if (count >= 0)
            return count;
        if (!wait_to_retry(STDIN_FILENO, POLLIN))
            return 0;
    }
}

bool kiln_platform_create_file(const char *path, KilnStream *stream)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    *stream = (KilnStream)descriptor;
    return descriptor >= 0;
}

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return ((int64_t)now.tv_sec * NS_PER_SECOND) + now.tv_nsec;
}

uint64_t kiln_platform_monotonic_ns(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int64_t kiln_platform_wall_clock_ns(void)
{
    return read_clock(CLOCK_REALTIME);
}

KilnLimit kiln_linux_read_limit(const char *path)
{
    KilnLimit limit = {0};
    char text[48] = "", *rest = text;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return limit;
    if (read(file, text, sizeof text - 1) > 0) {
        limit.amount = strtoull(text, &rest, 10);
        limit.period = strtoull(rest, NULL, 10);
    }
    close(file);
    return limit;
}
