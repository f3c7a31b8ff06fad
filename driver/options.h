/* The command line, parsed and checked. Its strings are borrowed from argv. */
#pragma once

#include "frontend/frontend.h"

#include <glib.h>

typedef enum ExitCode {
    EXIT_OK = 0,
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2,
    EXIT_TIMED_OUT = 124,
} ExitCode;

typedef enum Command {
    COMMAND_BUILD,
    COMMAND_RUN,
    COMMAND_CHECK,
    COMMAND_SIZE,
    COMMAND_GCINFO,
    COMMAND_COUNT
} Command;

/* The sets of commands that take an option. */
enum {
    FOR_BUILD = 1 << COMMAND_BUILD,
    FOR_RUN = 1 << COMMAND_RUN,
    FOR_SIZE = 1 << COMMAND_SIZE,
    FOR_GCINFO = 1 << COMMAND_GCINFO,
    FOR_LINKING = FOR_BUILD | FOR_RUN | FOR_SIZE,
    FOR_READING = FOR_LINKING | 1 << COMMAND_CHECK,
    FOR_EVERY = FOR_READING | FOR_GCINFO,
};

typedef enum Emit { EMIT_EXE, EMIT_OBJ, EMIT_ASM, EMIT_LLVM, EMIT_IR, EMIT_SHARED, EMIT_ISO } Emit;

typedef VEC(const char *) Words;

typedef struct RunOptions {
    Words args; /* the program's */
    bool qemu;
    double timeout_seconds; /* 0 for none */
    /* For a bare-metal guest; 0 or NULL unless given: */
    uint32_t memory_mb;
    const char *display;
    uint32_t gdb_port;
    Words qemu_args;
} RunOptions;

typedef struct Options {
    Command command;
    Words inputs;
    const char *output, *header, *depfile;
    Emit emit;
    Target target;
    bool library_given;
    Library library;
    PassOptions passes;
    uint32_t jobs;
    Words defines, libraries, library_folders;
    bool debug_info, pgo, symbols, no_cache, verbose, colour;
    RunOptions run;
    const char *why;
    uint32_t top_rows;
    const char *method, *html;
    bool disasm, json, verify;
} Options;

/* False if there is nothing more to do, after help or a message, and then sets `exit_code`. */
bool options_parse(Arena *arena, int argc, char **argv, Options *options, ExitCode *exit_code);

/* Prints a message about the command line, and returns false. */
__attribute__((format(printf, 1, 2))) bool options_reject(const char *format, ...);

static inline bool emit_is_text(Emit emit)
{
    return emit == EMIT_ASM || emit == EMIT_LLVM || emit == EMIT_IR;
}

/* Whether the output is for a C program to link with. */
static inline bool emit_is_library(Emit emit)
{
    return emit == EMIT_OBJ || emit == EMIT_SHARED;
}
