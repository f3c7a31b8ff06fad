/* What kiln must not leave behind: its scratch folder and its child process.
 *
 * A thread of the workspace takes the signals that end a process, cleans up, and then dies of the
 * same signal. So create the workspace before any other thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Workspace Workspace;

typedef struct ChildOptions {
    /* The user's program gets kiln's standard input, and its signals. A tool gets neither. */
    bool is_program;
    bool shares_descriptors; /* a tool that gets those without FD_CLOEXEC, as the program does */
    int output_fd;           /* its standard output and error; 0 for kiln's own */
    double timeout_seconds;  /* 0 for none */
} ChildOptions;

typedef struct ChildResult {
    int wait_status;
    bool timed_out;
} ChildResult;

Workspace *workspace_create(void);
void workspace_destroy(Workspace *workspace);

/* Creates the scratch folder at its first use. NULL on failure. */
const char *workspace_folder(Workspace *workspace, GError **error);
bool workspace_holds(const Workspace *workspace, const char *path);

/* Replaces a regular file whole or not at all, even if a signal comes. */
bool workspace_replace_file(Workspace *workspace, const char *path, GBytes *contents, int mode,
                            GError **error);

/* There is one child at a time. */
bool workspace_start_child(Workspace *workspace, const char *const *argv,
                           const ChildOptions *options, GError **error);
ChildResult workspace_wait_child(Workspace *workspace);

/* Cleans up, and ends kiln as if by the signal. */
_Noreturn void workspace_die(Workspace *workspace, int signal_number);
