/* The two points at which passes run. */
#pragma once

#include "ir/ir.h"

typedef struct PassOptions {
    int opt_level; /* 0 to 3 */
    bool verify;   /* after each pass */
    const char
        *print_after; /* a pass's name, "import" or "all": print to standard error; or NULL */
    bool print_times;
    bool instrument;         /* make the program count what it does: see profile.h */
    const uint64_t *profile; /* those counts, or NULL */
    size_t profile_count;
} PassOptions;

/* Whether `print_after` may be this. */
bool passes_has(const char *name);

/* Runs on each function straight after its import, at every level. What is left in the function
 * afterwards is what reachability sees. */
void passes_run_early(IrFunc *func, const PassOptions *options);

/* Runs once the program is closed: every reachable symbol is live and has its body, and classes
 * and selectors are complete. Optimises, lowers all OP_HIGH operations, clears `live` on what is
 * no longer used, and defines kiln_static_roots. */
void passes_run_closed(IrProgram *program, const PassOptions *options);
