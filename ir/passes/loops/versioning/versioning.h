/* Loop versioning. A guard before a counted loop tries all its iterations' checks at once, and
 * leads to a copy without them, which LLVM can vectorise. If the guard fails, the original runs,
 * and throws just where it should. */
#pragma once

#include "ir/analysis/loops.h"

typedef enum Variation {
    VARIES,
    INVARIANT, /* the guard can compute it */
    LINEAR,    /* an I32 that changes by an invariant in each iteration, and may wrap */
} Variation;

/* A condition that holds whenever the loop does not throw. */
typedef struct Check {
    IrInst *inst;           /* a check, or a branch whose other side leads to a throw */
    IrInst *index, *length; /* NULL if the condition is invariant */
    IrBlock *passed;        /* a branch's side that goes on */
    bool before_test;       /* it also runs in the iteration that leaves the loop */
} Check;

/* The loop goes on while `value` has not passed `limit`. */
typedef struct Counter {
    IrInst *test; /* the branch */
    IrInst *value, *limit;
    IrInst *phi;  /* of which `value` is a displacement */
    int64_t step; /* 0 if it is not a constant; it must then be positive */
    bool inclusive, is_unsigned;
} Counter;

typedef struct ValueState {
    Variation variation;
    bool from_phi;      /* it truly differs between iterations */
    bool is_array;      /* so a constant offset into it may be safe only because of a check */
    const Check *check; /* that this instruction makes, if the guard takes it over */
    /* In the guard: the value in the first iteration, and its change in each. */
    IrInst *first, *stride;
    IrInst *copy;
    const Check *checked_by; /* of an index, once the copy has passed that check */
} ValueState;

typedef struct CountedLoop {
    IrFunc *func;
    Arena *arena;
    const Cfg *cfg;
    Loop **loop_of;     /* by the id of an original block */
    ValueState *values; /* by the id of an original instruction */
    const Loop *loop;
    VEC(IrBlock *) blocks; /* dominators first */
    IrBlock *entry, *latch;
    VEC(IrInst *) steps; /* the loads and checks that the guard does, and the test, in order */
    Counter counter;
} CountedLoop;

static inline bool counted_loop_has(const CountedLoop *l, const IrBlock *block)
{
    return l->loop_of[block->id] == l->loop;
}

/* Fills in the rest, given the blocks. False if a guard would gain nothing. */
bool counted_loop_analyze(CountedLoop *l, const bool *cold);
/* Strips constant additions off an index. */
IrInst *counted_loop_index_root(const CountedLoop *l, IrInst *index, int64_t *offset);
/* What a linear phi gains in each iteration; `negated` if it loses that. */
IrInst *counted_loop_step(const CountedLoop *l, const IrInst *phi, bool *negated);

/* Puts the guard between the loop and its entry. Returns the open block in which it has passed. */
IrBlock *guard_build(CountedLoop *l);
