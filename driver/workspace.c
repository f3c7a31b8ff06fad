#include "driver/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

struct Workspace {
    pthread_t watcher;
    sigset_t watched, inherited_mask;
    GMutex lock; /* guards the rest; a thread that is ending the process keeps it */
    char *folder;
    GPid child;
    bool child_is_program, timed_out;
};

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

static void clean_up(Workspace *workspace)
{
    enum { OPEN_FOLDERS = 16 };
    if (workspace->child) {
        kill(workspace->child_is_program ? workspace->child : -workspace->child, SIGKILL);
        waitpid(workspace->child, NULL, 0);
    }
    if (workspace->folder)
        nftw(workspace->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static _Noreturn void die_with_lock(Workspace *workspace, int signal_number)
{
    clean_up(workspace);
    /* Only the program's own core file is of any use. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigset_t just_this;
    sigemptyset(&just_this);
    sigaddset(&just_this, signal_number);
    (void)signal(signal_number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &just_this, NULL);
    (void)raise(signal_number);
    _exit(128 + signal_number);
}

void workspace_die(Workspace *workspace, int signal_number)
{
    g_mutex_lock(&workspace->lock);
    die_with_lock(workspace, signal_number);
}

static void handle_signal(Workspace *workspace, const siginfo_t *info)
{
    if (info->si_signo == SIGALRM && info->si_code == SI_KERNEL && workspace->child) {
        workspace->timed_out = true;
        kill(workspace->child, SIGKILL);
    } else if (!workspace->child || !workspace->child_is_program) {
        die_with_lock(workspace, info->si_signo);
    } else if (info->si_code != SI_KERNEL || info->si_signo == SIGHUP) {
        /* A terminal sends Ctrl-C to the program by itself. */
        kill(workspace->child, info->si_signo);
    }
}

static void *watch_signals(void *context)
{
    Workspace *workspace = context;
    for (;;) {
        siginfo_t info;
        if (sigwaitinfo(&workspace->watched, &info) < 0)
            continue;
        g_mutex_lock(&workspace->lock);
        handle_signal(workspace, &info);
        g_mutex_unlock(&workspace->lock);
    }
}

Workspace *workspace_create(void)
{
    static const int ENDING[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    Workspace *workspace = g_new0(Workspace, 1);
    g_mutex_init(&workspace->lock);
    sigemptyset(&workspace->watched);
    sigaddset(&workspace->watched, SIGALRM);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING); i++) {
        struct sigaction action;
        sigaction(ENDING[i], NULL, &action);
        if (action.sa_handler != SIG_IGN)
            sigaddset(&workspace->watched, ENDING[i]);
    }
    /* With these two blocked, the write that causes them fails instead. */
    sigset_t blocked = workspace->watched;
    sigaddset(&blocked, SIGPIPE);
    sigaddset(&blocked, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &blocked, &workspace->inherited_mask);
    /* If this is ignored, the kernel discards a child's status. */
    (void)signal(SIGCHLD, SIG_DFL);
    if (pthread_create(&workspace->watcher, NULL, watch_signals, workspace) != 0)
        g_error("cannot start a thread");
    return workspace;
}

void workspace_destroy(Workspace *workspace)
{
    pthread_cancel(workspace->watcher);
    pthread_join(workspace->watcher, NULL);
    clean_up(workspace);
    g_mutex_clear(&workspace->lock);
    g_free(workspace->folder);
    g_free(workspace);
}

const char *workspace_folder(Workspace *workspace, GError **error)
{
    g_mutex_lock(&workspace->lock);
    if (!workspace->folder) {
        g_autofree char *folder = g_dir_make_tmp("kiln-XXXXXX", error);
        workspace->folder = folder ? g_canonicalize_filename(folder, NULL) : NULL;
    }
    g_mutex_unlock(&workspace->lock);
    return workspace->folder;
}

bool workspace_holds(const Workspace *workspace, const char *path)
{
    return workspace->folder && g_str_has_prefix(path, workspace->folder);
}

bool workspace_replace_file(Workspace *workspace, const char *path, GBytes *contents, int mode,
                            GError **error)
{
    gsize size_bytes = 0;
    const char *data = g_bytes_get_data(contents, &size_bytes);
    g_mutex_lock(&workspace->lock);
    bool written = g_file_set_contents_full(
        path, data, (gssize)size_bytes,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, mode, error);
    g_mutex_unlock(&workspace->lock);
    return written;
}

typedef struct ChildSetup {
    const sigset_t *mask;
    const ChildOptions *options;
} ChildSetup;

/* Runs between fork and exec. A tool leads a process group, so that its own children die too. */
static void set_up_child(void *context)
{
    const ChildSetup *setup = context;
    const ChildOptions *options = setup->options;
    sigset_t mask = *setup->mask;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (!options->is_program) {
        setsid();
        sigaddset(&mask, SIGXFSZ);
    }
    if (options->output_fd) {
        dup2(options->output_fd, STDOUT_FILENO);
        dup2(options->output_fd, STDERR_FILENO);
    }
    sigprocmask(SIG_SETMASK, &mask, NULL);
}

static void set_alarm(double seconds)
{
    gint64 microseconds = (gint64)(seconds * G_USEC_PER_SEC);
    struct timeval delay = {microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC};
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = delay}, NULL);
}

bool workspace_start_child(Workspace *workspace, const char *const *argv,
                           const ChildOptions *options, GError **error)
{
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD;
    if (options->is_program)
        flags |= G_SPAWN_CHILD_INHERITS_STDIN;
    if (options->is_program || options->shares_descriptors)
        flags |= G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    ChildSetup setup = {&workspace->inherited_mask, options};
    (void)fflush(NULL);
    g_mutex_lock(&workspace->lock);
    workspace->child_is_program = options->is_program;
    workspace->timed_out = false;
    bool started = g_spawn_async(NULL, (char **)argv, NULL, flags, set_up_child, &setup,
                                 &workspace->child, error);
    if (started)
        set_alarm(options->timeout_seconds);
    g_mutex_unlock(&workspace->lock);
    return started;
}

ChildResult workspace_wait_child(Workspace *workspace)
{
    /* The child stays a zombie until the watcher cannot signal its id any more. */
    while (waitid(P_PID, workspace->child, &(siginfo_t){0}, WEXITED | WNOWAIT) < 0 &&
           errno == EINTR)
        continue;
    g_mutex_lock(&workspace->lock);
    set_alarm(0);
    ChildResult result = {.timed_out = workspace->timed_out};
    waitpid(workspace->child, &result.wait_status, 0);
    workspace->child = 0;
    g_mutex_unlock(&workspace->lock);
    return result;
}
