/* One run of kiln: what every stage shares, and the chores of files and tools.
 * A function here that fails has reported why. Strings and Words live in the session's arena. */
#pragma once

#include "driver/options.h"
#include "driver/workspace.h"

typedef struct Session {
    Arena *arena;
    const Options *options;
    PassOptions passes; /* those of the command line, and any profile */
    Diags *diags;
    Workspace *workspace;
    const char *home;         /* lib/kiln: the runtimes and the library */
    const char *cache_folder; /* NULL for no cache */
    Words files_read;         /* no output may replace one of them */
    gint64 stage_start_us;
} Session;

/* A program that kiln runs, and the Debian package that has it. */
typedef struct Tool {
    const char *program, *package;
} Tool;

#define SESSION_ERROR(session, ...) diag_error((session)->diags, (SourceLoc){0}, __VA_ARGS__)

#define WORDS_ADD(session, words, ...)                       \
    words_add(session, words, (const char *[]){__VA_ARGS__}, \
              sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

void session_open(Session *session, Arena *arena, const Options *options);
/* Prints the messages that are left. */
void session_close(Session *session);
void session_print_messages(Session *session);
/* With --time-passes, prints the time since the last stage ended. */
void session_end_stage(Session *session, const char *name);

void words_add(Session *session, Words *words, const char *const *items, size_t count);
/* Moves a string from GLib's heap to the arena. NULL stays NULL. */
const char *session_keep(Session *session, char *text);
/* The name of a file, without its folder and extension. */
const char *session_stem(Session *session, const char *path);
/* A spelling of a path that no tool can take for an option or a response file. */
const char *session_plain_path(Session *session, const char *path);
/* The files in a folder whose names end with `suffix`, sorted. Empty if there is no such folder. */
Words session_list(Session *session, const char *folder, const char *suffix);

/* Reports a problem with a file, and returns false. */
__attribute__((format(printf, 3, 4))) bool session_file_error(Session *session, const char *path,
                                                              const char *format, ...);
GBytes *session_read(Session *session, const char *path);
/* The path of a name in the scratch folder, whose parent folders then exist. */
const char *session_scratch_path(Session *session, const char *name);
/* These two write a scratch file and return its path. */
const char *session_scratch_bytes(Session *session, const char *name, GBytes *contents);
const char *session_scratch_text(Session *session, const char *name, const char *text);

bool session_start(Session *session, Tool tool, Words args, const ChildOptions *options);
/* Runs a tool to its end and returns all that it printed, or NULL if it could not start. */
const char *session_run_tool(Session *session, Tool tool, Words args, bool *succeeded);
/* Reports that `what` failed, with a tool's output as notes. Returns false. */
bool session_tool_error(Session *session, const char *what, const char *output);
