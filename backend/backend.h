/* The back end: from a closed, lowered program to machine code, through LLVM. */
#pragma once

#include "ir/ir.h"

#include <glib.h>

typedef enum BackendOutput { BACKEND_OBJECT, BACKEND_ASSEMBLY, BACKEND_LLVM } BackendOutput;

/* Keeps objects between builds. Called from several threads at once. */
typedef struct BackendCache {
    /* `key` is a digest of all that the object depends on, except the compiler itself. */
    GBytes *(*load)(void *context, const char *key); /* NULL on a miss */
    void (*store)(void *context, const char *key, GBytes *object);
    void *context;
} BackendCache;

typedef struct BackendOptions {
    BackendOutput output;
    int opt_level; /* 0 to 3 */
    bool position_independent;
    uint32_t jobs;
    BackendCache cache; /* all zeroes for none */
    /* Called from any thread, but not from two at once. May be NULL. */
    void (*progress)(void *context, uint32_t done, uint32_t total);
    void *progress_context;
} BackendOptions;

/* Sets the target's CPU and features. False if LLVM knows no such CPU. */
bool backend_select_cpu(Target *target, const char *cpu);

/* Returns GBytes: one or more objects, or one text. NULL after a diagnostic. */
GPtrArray *backend_compile(const IrProgram *program, const BackendOptions *options);
