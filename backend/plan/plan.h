/* How a program is divided into parts, each of which becomes one LLVM module and one object. */
#pragma once

#include "backend/backend.h"

typedef enum Effort {
    EFFORT_NONE,  /* no optimiser, and the quick code generator */
    EFFORT_SIZE,  /* for code that seldom runs */
    EFFORT_LIGHT, /* inlining and scalar clean-up */
    EFFORT_FULL,
} Effort;

typedef struct Part {
    Effort effort;
    VEC(const IrSymbol *) owned;
    /* Other parts' symbols, whose definitions are shown to the optimiser but not emitted. */
    VEC(const IrSymbol *) borrowed;
    uint64_t weight; /* its instructions */
} Part;

/* What the plan knows of a live symbol. */
typedef struct Placement {
    Part *home;       /* NULL if it is imported */
    bool shared;      /* a part other than its home names it */
    bool recursive;   /* a function that may call itself, by any route */
    bool stays_apart; /* a function that must not be inlined, lest its caller grow too large */
} Placement;

typedef struct Plan {
    Arena *arena;
    VEC(Part *) parts;
    Placement *funcs, *data; /* by id */
    bool has_tail_calls;
    uint32_t most_params; /* of any call */
} Plan;

/* NULL after a diagnostic. */
Plan *plan_create(const IrProgram *program, const BackendOptions *options);
void plan_destroy(Plan *plan);

static inline Placement *plan_placement(const Plan *plan, const IrSymbol *symbol)
{
    return &(symbol->kind == IR_SYMBOL_FUNC ? plan->funcs : plan->data)[symbol->id];
}
