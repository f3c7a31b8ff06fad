/* The process, its user and its machine. */
#include "kiln/platform.h"
#include "system.h"

#include <grp.h>
#include <net/if.h>
#include <pwd.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <syslog.h>
#include <unistd.h>

enum { ARCHITECTURE_X64 = 1, SYSCONF_CLOCK_TICKS = 1, GROUP_BUFFER_BYTES = 64 * 1024 };

/* Interop.Sys.ProcessCpuInformation */
typedef struct CpuTimes {
    uint64_t now_ns, kernel_ns, user_ns;
} CpuTimes;

char *const *kiln_dotnet_environment(void)
{
    return environ;
}

int32_t SystemNative_GetPid(void)
{
    return getpid();
}

uint32_t SystemNative_TryGetUInt32OSThreadId(void)
{
    return (uint32_t)gettid();
}

int32_t SystemNative_SchedGetCpu(void)
{
    return sched_getcpu();
}

/* The caller frees it. */
char *SystemNative_GetProcessPath(void)
{
    return realpath("/proc/self/exe", NULL);
}

static uint64_t to_ns(struct timeval time)
{
    return (((uint64_t)time.tv_sec * 1000000) + (uint64_t)time.tv_usec) * 1000;
}

/* In percent of one processor, since the times that it is given and then replaces. */
double SystemNative_GetCpuUtilization(CpuTimes *times)
{
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) < 0)
        return 0;
    CpuTimes before = *times;
    *times = (CpuTimes){kiln_platform_monotonic_ns(), to_ns(usage.ru_stime), to_ns(usage.ru_utime)};
    uint64_t busy_ns = times->kernel_ns + times->user_ns - before.kernel_ns - before.user_ns;
    uint64_t elapsed_ns = times->now_ns - before.now_ns;
    return elapsed_ns ? 100.0 * (double)busy_ns / (double)elapsed_ns : 0;
}

/* ---- The user ---- */

uint32_t SystemNative_GetEUid(void)
{
    return geteuid();
}

uint32_t SystemNative_GetEGid(void)
{
    return getegid();
}

int32_t SystemNative_GetGroups(int32_t capacity, gid_t *groups)
{
    return getgroups(capacity, groups);
}

/* 0, an errno, or -1 if there is no such user. Interop.Sys.Passwd is laid out as struct passwd. */
int32_t SystemNative_GetPwUidR(uint32_t uid, struct passwd *user, char *buffer, int32_t capacity)
{
    struct passwd *found;
    int error;
    while ((error = getpwuid_r(uid, user, buffer, (size_t)capacity, &found)) == EINTR) {
    }
    return error || found ? error : -1;
}

int32_t SystemNative_GetPwNamR(const char *name, struct passwd *user, char *buffer,
                               int32_t capacity)
{
    struct passwd *found;
    int error;
    while ((error = getpwnam_r(name, user, buffer, (size_t)capacity, &found)) == EINTR) {
    }
    return error || found ? error : -1;
}

int32_t SystemNative_GetGroupList(const char *user, gid_t group, gid_t *groups, int32_t *count)
{
    return getgrouplist(user, group, groups, count);
}

/* The caller frees it. */
char *SystemNative_GetGroupName(gid_t id)
{
    char buffer[GROUP_BUFFER_BYTES];
    struct group group, *found;
    errno = getgrgid_r(id, &group, buffer, sizeof buffer, &found);
    return found ? strdup(found->gr_name) : NULL;
}

/* ---- The machine ---- */

/* For the zone of an IPv6 address. */
uint32_t SystemNative_InterfaceNameToIndex(const char *name)
{
    return if_nametoindex(name + (*name == '%'));
}

int32_t SystemNative_GetHostName(char *name, int32_t capacity)
{
    return gethostname(name, (size_t)capacity);
}

int32_t SystemNative_GetOSArchitecture(void)
{
    return ARCHITECTURE_X64;
}

/* The caller frees it. */
char *SystemNative_GetUnixRelease(void)
{
    struct utsname system;
    return uname(&system) == 0 ? strdup(system.release) : NULL;
}

/* If the text does not fit, gives the capacity that it needs and -1. */
int32_t SystemNative_GetUnixVersion(char *text, int32_t *capacity)
{
    struct utsname system;
    if (uname(&system) < 0)
        return 0;
    int length = snprintf(text, (size_t)*capacity, "%s %s %s", system.sysname, system.release,
                          system.version);
    if (length < *capacity)
        return 0;
    *capacity = length + 1;
    return -1;
}

int64_t SystemNative_SysConf(int32_t name)
{
    return sysconf(name == SYSCONF_CLOCK_TICKS ? _SC_CLK_TCK : _SC_PAGESIZE);
}

void SystemNative_SysLog(int32_t priority, const char *format, const char *text)
{
    syslog(LOG_USER | priority, format, text);
}

int32_t SystemNative_GetCryptographicallySecureRandomBytes(char *buffer, int32_t count)
{
    for (ssize_t done = 0, got; done < count; done += got) {
        got = RETRY(getrandom(buffer + done, (size_t)(count - done), 0));
        if (got < 0)
            return -1;
    }
    return 0;
}

void SystemNative_GetNonCryptographicallySecureRandomBytes(char *buffer, int32_t count)
{
    if (SystemNative_GetCryptographicallySecureRandomBytes(buffer, count) < 0)
        kiln_platform_panic("the system gives no random bytes");
}
