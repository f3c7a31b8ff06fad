/* Natural loops, and which blocks seldom run. */
#pragma once

#include "ir/analysis/cfg.h"

typedef struct Loop {
    IrBlock *head;
    struct Loop *outer;
    uint32_t depth; /* 1 for an outermost loop */
    bool has_inner;
} Loop;

/* The innermost loop around each block, by id; NULL outside loops. */
Loop **loops_find(const IrFunc *func, const Cfg *cfg, Arena *arena);
bool loop_contains(const Loop *loop, const Loop *inner);

/* By block id: it runs only before or after a throw, or behind an unlikely branch. */
bool *loops_find_cold_blocks(const IrFunc *func, const Cfg *cfg, Arena *arena);

/* A quick test, for a function whose CFG is clean. */
static inline bool ir_has_loop(const IrFunc *func)
{
    IR_FOR_EACH_BLOCK(block, func) {
        for (uint32_t i = 0; i < block->last->block_count; i++) {
            if (block->last->blocks[i]->id <= block->id)
                return true;
        }
    }
    return false;
}
