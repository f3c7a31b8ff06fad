/* Jamming. A loop that sums floats waits for each addition, and may not reorder them. But where an
 * outer loop makes one such sum in each turn, as in a product of matrices, the sums of several
 * turns can be made side by side.
 *
 * That is done ahead of time, by a copy that has no effects. It gives up where the original would
 * throw or leave, or where the turns between would store to an object that it reads. The outer
 * loop stays as it is, and skips the inner one for as long as it has sums in hand. */
#pragma once

#include "ir/analysis/loops.h"

enum { JAMMED_TURNS = 4 };

typedef VEC(IrBlock *) Blocks;

typedef struct NestValue {
    bool is_foreseeable; /* the copy can compute it for a later turn */
    bool varies;         /* between turns of the outer loop */
    bool is_result;      /* a phi of the inner loop that is used after it */
    IrInst *copies[JAMMED_TURNS];
} NestValue;

typedef struct Nest {
    IrFunc *func;
    Arena *arena;
    const Cfg *cfg;
    Loop **loop_of;
    const Loop *outer, *inner;
    /* The blocks that run in every turn, in order. */
    Blocks before, within, after;
    IrInst *counter, *limit; /* what the inner loop's test compares; the first changes in it */
    VEC(IrInst *) stores;
    NestValue *values; /* by instruction id */
} Nest;

/* Fills in the rest, given the loops. False if the nest cannot be jammed, or would not gain. */
bool nest_analyze(Nest *nest);

static inline bool nest_has(const Nest *nest, const IrBlock *block)
{
    return loop_contains(nest->outer, nest->loop_of[block->id]);
}

static inline bool nest_is_inner(const Nest *nest, const IrBlock *block)
{
    return nest->loop_of[block->id] == nest->inner;
}

/* The object that a load or a store goes to. */
static inline IrInst *nest_object_of(const IrInst *access)
{
    IrInst *address = access->args[0];
    while (address->op == IR_PTR_ADD)
        address = address->args[0];
    return address;
}
