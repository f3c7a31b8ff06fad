/* System.Diagnostics.Process. Each child has a thread that waits for its end, so no signal handler
 * is needed. */
#include "kiln/platform.h"
#include "system.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    STREAM_COUNT = 3,
    NO_PIPE = -1,
    SIGNALLED_EXIT_CODE = 128,
    WATCHER_STACK_BYTES = 256 * 1024
};

static const int64_t TICKS_AT_UNIX_EPOCH = 621355968000000000;

typedef int32_t ChildHandler(int32_t reaps_all, int32_t configures_console);

static ChildHandler *on_child_exit;

void SystemNative_RegisterForSigChld(ChildHandler *handler)
{
    on_child_exit = handler;
}

/* The terminal is in its own mode whenever no key is awaited, so children need no care. */
void SystemNative_SetDelayedSigChildConsoleConfigurationHandler(void)
{
}

void SystemNative_ConfigureTerminalForChildProcess(void)
{
}

static void watch_child(void *pid)
{
    siginfo_t status;
    RETRY(waitid(P_PID, (id_t)(uintptr_t)pid, &status, WEXITED | WNOWAIT));
    on_child_exit(false, false);
}

/* Returns 0 or an errno. */
static int spawn(const char *path, char *const *argv, char *const *envp, const char *folder,
                 const int *child_ends, pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = folder ? posix_spawn_file_actions_addchdir_np(&actions, folder) : 0;
    for (int fd = 0; fd < STREAM_COUNT && !error; fd++)
        if (child_ends[fd] != NO_PIPE)
            error = posix_spawn_file_actions_adddup2(&actions, child_ends[fd], fd);
    if (!error)
        error = posix_spawn(pid, path, &actions, NULL, argv, envp);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int32_t SystemNative_ForkAndExecProcess(const char *path, char *const *argv, char *const *envp,
                                        const char *folder, int32_t pipes_input,
                                        int32_t pipes_output, int32_t pipes_error,
                                        int32_t changes_user, uint32_t user, uint32_t group,
                                        const uint32_t *groups, int32_t group_count, pid_t *pid,
                                        int32_t *input, int32_t *output, int32_t *errors)
{
    (void)user, (void)group, (void)groups, (void)group_count;
    const int32_t wanted[STREAM_COUNT] = {pipes_input, pipes_output, pipes_error};
    int32_t *own_ends[STREAM_COUNT] = {input, output, errors};
    int child_ends[STREAM_COUNT];
    int error = changes_user ? ENOTSUP : 0;
    for (int fd = 0; fd < STREAM_COUNT; fd++) {
        int ends[2] = {NO_PIPE, NO_PIPE};
        if (wanted[fd] && pipe2(ends, O_CLOEXEC) < 0)
            error = errno;
        child_ends[fd] = ends[fd != STDIN_FILENO];
        *own_ends[fd] = ends[fd == STDIN_FILENO];
    }
    if (!error)
        error = spawn(path, argv, envp, folder, child_ends, pid);
    for (int fd = 0; fd < STREAM_COUNT; fd++) {
        if (child_ends[fd] == NO_PIPE)
            continue;
        close(child_ends[fd]);
        if (error)
            close(*own_ends[fd]);
    }
    if (!error &&
        !kiln_platform_start_thread(watch_child, (void *)(uintptr_t)*pid, WATCHER_STACK_BYTES))
        kiln_platform_panic("no thread can be started to wait for a child process");
    errno = error;
    return error ? -1 : 0;
}

/* A child that has ended and is not yet reaped; else 0. */
int32_t SystemNative_WaitIdAnyExitedNoHangNoWait(void)
{
    siginfo_t status = {0};
    if (RETRY(waitid(P_ALL, 0, &status, WEXITED | WNOHANG | WNOWAIT)) < 0)
        return errno == ECHILD ? 0 : -1;
    return status.si_pid;
}

int32_t SystemNative_WaitPidExitedNoHang(pid_t pid, int32_t *exit_code)
{
    int status;
    pid_t reaped = RETRY(waitpid(pid, &status, WNOHANG));
    if (reaped > 0)
        *exit_code =
            WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED_EXIT_CODE + WTERMSIG(status);
    return reaped;
}

int32_t SystemNative_Kill(pid_t pid, int32_t signal)
{
    return kill(pid, signal);
}

/* The caller clears errno first, since -1 is also a priority. */
int32_t SystemNative_GetPriority(int32_t which, id_t who)
{
    return getpriority(which, who);
}

int32_t SystemNative_SetPriority(int32_t which, id_t who, int32_t priority)
{
    return setpriority(which, who, priority);
}

/* The library knows only the first 64 processors. */
int32_t SystemNative_SchedGetAffinity(pid_t pid, uint64_t *mask)
{
    cpu_set_t set = {0};
    int result = sched_getaffinity(pid, sizeof set, &set);
    __builtin_memcpy(mask, &set, sizeof *mask);
    return result;
}

int32_t SystemNative_SchedSetAffinity(pid_t pid, const uint64_t *mask)
{
    return sched_setaffinity(pid, sizeof *mask, (const cpu_set_t *)mask);
}

/* As DateTime counts them. */
int64_t SystemNative_GetBootTimeTicks(void)
{
    struct timespec uptime;
    clock_gettime(CLOCK_BOOTTIME, &uptime);
    int64_t boot_ns = kiln_platform_wall_clock_ns() - (uptime.tv_sec * 1000000000) - uptime.tv_nsec;
    return TICKS_AT_UNIX_EPOCH + (boot_ns / 100);
}
