/* One run of kiln: what every stage shares, and the chores of files and tools.
 * A function here that fails has reported why. Strings and Words live in the invocation's arena. */
#pragma once

#include "driver/options.h"
#include "driver/workspace.h"

typedef struct Invocation {
    Arena *arena;
    const Options *options;
    PassOptions passes; /* those of the command line, and any profile */
    Diags *diags;
    Workspace *workspace;
    const char *home;         /* lib/kiln: the runtimes and the library */
    const char *cache_folder; /* NULL for no cache */
    Words files_read;         /* no output may replace one of them */
    gint64 stage_start_us;
} Invocation;

/* A program that kiln runs, and the Debian package that has it. */
typedef struct Tool {
    const char *program, *package;
} Tool;

#define INVOCATION_ERROR(invocation, ...) \
    diag_error((invocation)->diags, (SourceLoc){0}, __VA_ARGS__)

#define WORDS_ADD(invocation, words, ...)                       \
    words_add(invocation, words, (const char *[]){__VA_ARGS__}, \
              sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

void invocation_open(Invocation *invocation, Arena *arena, const Options *options);
/* Prints the messages that are left. */
void invocation_close(Invocation *invocation);
void invocation_print_messages(Invocation *invocation);
/* With --time-passes, prints the time since the last stage ended. */
void invocation_end_stage(Invocation *invocation, const char *name);

void words_add(Invocation *invocation, Words *words, const char *const *items, size_t count);
/* Moves a string from GLib's heap to the arena. NULL stays NULL. */
const char *invocation_keep(Invocation *invocation, char *text);
/* The name of a file, without its folder and extension. */
const char *invocation_stem(Invocation *invocation, const char *path);
/* A spelling of a path that no tool can take for an option or a response file. */
const char *invocation_plain_path(Invocation *invocation, const char *path);
/* The files in a folder whose names end with `suffix`, sorted. Empty if there is no such folder. */
Words invocation_list(Invocation *invocation, const char *folder, const char *suffix);

/* Reports a problem with a file, and returns false. */
__attribute__((format(printf, 3, 4))) bool
invocation_file_error(Invocation *invocation, const char *path, const char *format, ...);
GBytes *invocation_read(Invocation *invocation, const char *path);
/* A file in UTF-8 or UTF-16, as UTF-8 with line feeds. If it is not one, its text is NULL, and
 * nothing is reported. */
const SourceFile *invocation_read_text(Invocation *invocation, const char *path);
/* Replaces the file, or the one that it links to, whole or not at all. */
bool invocation_write(Invocation *invocation, const char *path, GBytes *contents, int mode);
/* The path of a name in the scratch folder, whose parent folders then exist. */
const char *invocation_scratch_path(Invocation *invocation, const char *name);
/* These two write a scratch file and return its path. */
const char *invocation_scratch_bytes(Invocation *invocation, const char *name, GBytes *contents);
const char *invocation_scratch_text(Invocation *invocation, const char *name, const char *text);

bool invocation_start(Invocation *invocation, Tool tool, Words args, const ChildOptions *options);
/* Runs a tool to its end and returns all that it printed, or NULL if it could not start. */
const char *invocation_run_tool(Invocation *invocation, Tool tool, Words args, bool *succeeded);
/* Reports that `what` failed, with a tool's output as notes. Returns false. */
bool invocation_tool_error(Invocation *invocation, const char *what, const char *output);
