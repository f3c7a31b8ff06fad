/* Reading and editing optimised LLVM IR. */
#pragma once

#include "backend/llvm/unit.h"

/* The instructions of a function that pass the test, in order. */
GPtrArray *rewrite_collect(LLVMValueRef function, bool (*wanted)(LLVMValueRef inst));

bool rewrite_is_safepoint(LLVMValueRef inst);
bool rewrite_is_allocation(LLVMValueRef inst);
bool rewrite_calls_intrinsic(LLVMValueRef value, const char *name);
/* A managed pointer, or a vector of them. */
bool rewrite_is_managed(LLVMTypeRef type);
/* The value of which an address is a displacement or a cast. */
LLVMValueRef rewrite_base_of(LLVMValueRef address);
/* False unless the instruction adds a constant to its first operand. */
bool rewrite_constant_step(const Unit *unit, LLVMValueRef address, int64_t *step);

/* Builds before the instruction, with its source position. */
void rewrite_build_before(Unit *unit, LLVMValueRef inst);
void rewrite_replace(LLVMValueRef inst, LLVMValueRef replacement);
/* Moves what precedes the instruction to a new block, which takes over the predecessors. Builds at
 * the end of that block, which has no terminator yet. */
void rewrite_split_before(Unit *unit, LLVMValueRef inst);
/* A block just before the given one, or at the end of the function for code that seldom runs. */
LLVMBasicBlockRef rewrite_block_before(Unit *unit, LLVMBasicBlockRef next);
LLVMBasicBlockRef rewrite_cold_block(Unit *unit, LLVMBasicBlockRef any);

/* Builds a call, outside any handler, that costs the code around it few registers. */
LLVMValueRef rewrite_call_rarely(Unit *unit, LLVMValueRef entry, LLVMValueRef *args);

/* A function's blocks in reverse postorder. */
typedef struct BlockOrder {
    GPtrArray *blocks;
    GHashTable *numbers; /* a block to its index plus one */
} BlockOrder;

BlockOrder rewrite_order_create(LLVMValueRef function);
void rewrite_order_destroy(BlockOrder *order);
uint32_t rewrite_order_index(const BlockOrder *order, LLVMBasicBlockRef block);
