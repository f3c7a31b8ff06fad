/* The translation of one function from kiln's IR to LLVM's. */
#pragma once

#include "backend/llvm/unit.h"

typedef struct BlockState {
    LLVMBasicBlockRef start; /* NULL until something branches to it */
    LLVMBasicBlockRef end;   /* checks and calls divide a block; NULL until it is translated */
    LLVMValueRef exception;  /* a pad's phi */
} BlockState;

typedef struct Translator {
    Unit *unit;
    LLVMBuilderRef builder;
    const IrFunc *func;
    LLVMValueRef function;
    Arena *arena;
    LLVMValueRef *values; /* by instruction id */
    LLVMValueRef *params;
    GHashTable *slots;  /* an IrSlot to its alloca */
    BlockState *blocks; /* by id */
    VEC(const IrBlock *) pending;
    const IrBlock *block;        /* being translated */
    GHashTable *landings;        /* an IrHandler to its landing pad */
    GHashTable *faults;          /* the blocks that throw for checks */
    VEC(LLVMBasicBlockRef) cold; /* to be placed after all others */
} Translator;

void translate_function(Unit *unit, const IrFunc *func, bool borrowed);

/* function.c */
LLVMValueRef translate_operand(Translator *t, const IrInst *inst, uint32_t index);
/* Also has the block translated in time. */
LLVMBasicBlockRef translate_target(Translator *t, const IrBlock *block);
LLVMBasicBlockRef translate_new_block(Translator *t);
/* Places the block next, and goes on building there. */
void translate_continue_in(Translator *t, LLVMBasicBlockRef block);

/* The rest return the instruction's value, if it has one. */

/* values.c */
LLVMValueRef translate_constant(Translator *t, const IrInst *inst);
LLVMValueRef translate_address(Translator *t, const IrInst *inst);
LLVMValueRef translate_binary(Translator *t, const IrInst *inst, LLVMOpcode opcode);
LLVMValueRef translate_negate(Translator *t, const IrInst *inst);
LLVMValueRef translate_byte_swap(Translator *t, const IrInst *inst);
LLVMValueRef translate_overflows(Translator *t, const IrInst *inst);
LLVMValueRef translate_compare(Translator *t, const IrInst *inst);
LLVMValueRef translate_select(Translator *t, const IrInst *inst);
LLVMValueRef translate_conversion(Translator *t, const IrInst *inst, LLVMOpcode opcode);
LLVMValueRef translate_saturation(Translator *t, const IrInst *inst, const char *intrinsic);
LLVMValueRef translate_bitcast(Translator *t, const IrInst *inst);
LLVMValueRef translate_shuffle(Translator *t, const IrInst *inst);
LLVMValueRef translate_lane_access(Translator *t, const IrInst *inst);
LLVMValueRef translate_intrinsic(Translator *t, const IrInst *inst);

/* memory.c */
void translate_slots(Translator *t);
LLVMValueRef translate_to_managed(Translator *t, const IrInst *inst);
LLVMValueRef translate_to_native(Translator *t, const IrInst *inst);
LLVMValueRef translate_ptr_add(Translator *t, const IrInst *inst);
LLVMValueRef translate_ptr_diff(Translator *t, const IrInst *inst);
/* Comes before each instruction, and acts on those that order other accesses. */
void translate_ordering(Translator *t, const IrInst *inst);
LLVMValueRef translate_load(Translator *t, const IrInst *inst);
LLVMValueRef translate_store(Translator *t, const IrInst *inst);
LLVMValueRef translate_bytes(Translator *t, const IrInst *inst);
LLVMValueRef translate_atomic(Translator *t, const IrInst *inst);
LLVMValueRef translate_compare_exchange(Translator *t, const IrInst *inst);
LLVMValueRef translate_stack_alloc(Translator *t, const IrInst *inst);
LLVMValueRef translate_thread_statics(Translator *t);
LLVMValueRef translate_machine(Translator *t, const IrInst *inst);
LLVMValueRef translate_new(Translator *t, const IrInst *inst);
LLVMValueRef translate_header_load(Translator *t, const IrInst *inst);

/* calls.c */
/* A call that may throw to the block's handler. */
LLVMValueRef translate_throwing_call(Translator *t, LLVMValueRef function, LLVMValueRef *args);
LLVMValueRef translate_call(Translator *t, const IrInst *inst);
LLVMValueRef translate_second_result(Translator *t, const IrInst *inst);
LLVMValueRef translate_return(Translator *t, const IrInst *inst);
LLVMValueRef translate_check(Translator *t, const IrInst *inst);
LLVMValueRef translate_throw(Translator *t, const IrInst *inst);
GHashTable *translate_fault_table(void);
