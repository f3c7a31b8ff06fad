/* Making instructions. Each function inserts at the builder's place and returns the instruction,
 * whose flags and other fields the caller may then set. Nothing is folded here. */
#pragma once

#include "ir/ir.h"

typedef struct IrBuilder {
    IrFunc *func;
    IrBlock *block;
    IrInst *before; /* NULL for the end of the block */
    const IrLocation *location;
} IrBuilder;

IrInst *ir_emit(IrBuilder *b, IrOp op, IrType type, IrInst *const *args, uint32_t arg_count);
IrInst *ir_emit0(IrBuilder *b, IrOp op, IrType type);
IrInst *ir_emit1(IrBuilder *b, IrOp op, IrType type, IrInst *arg);
IrInst *ir_emit2(IrBuilder *b, IrOp op, IrType type, IrInst *first, IrInst *second);
IrInst *ir_emit3(IrBuilder *b, IrOp op, IrType type, IrInst *first, IrInst *second, IrInst *third);

/* Wraps an integer to the type's width. */
IrInst *ir_const(IrBuilder *b, IrType type, int64_t value);
IrInst *ir_const_float(IrBuilder *b, IrType type, double value);
IrInst *ir_const_word(IrBuilder *b, int64_t value);
/* May be used in any block, any number of times. */
IrInst *ir_param(IrBuilder *b, uint32_t index);
IrInst *ir_address(IrBuilder *b, IrType type, IrSymbol *symbol, int64_t offset);
IrInst *ir_slot_address(IrBuilder *b, IrSlot *slot);
/* The result has the left operand's type. */
IrInst *ir_binary(IrBuilder *b, IrOp op, IrInst *left, IrInst *right);
IrInst *ir_cmp(IrBuilder *b, IrPredicate predicate, IrInst *left, IrInst *right);
/* Truncates or extends an integer or a BOOL; returns it as it is if it has the type. */
IrInst *ir_resize(IrBuilder *b, IrInst *value, IrType type, bool is_signed);
IrInst *ir_ptr_add(IrBuilder *b, IrInst *address, IrInst *bytes);
IrInst *ir_load(IrBuilder *b, IrType type, IrInst *address, int64_t offset, IrAlias *alias);
IrInst *ir_store(IrBuilder *b, IrInst *address, int64_t offset, IrInst *value, IrAlias *alias);
IrInst *ir_fault_if(IrBuilder *b, IrInst *condition, IrFault fault);
/* Takes as many arguments as the callee's signature has. */
IrInst *ir_call(IrBuilder *b, IrFunc *callee, IrInst *const *args);
IrInst *ir_phi(IrBuilder *b, IrType type, IrInst *const *values, IrBlock *const *from,
               uint32_t count);

IrInst *ir_jump(IrBuilder *b, IrBlock *target);
IrInst *ir_branch(IrBuilder *b, IrInst *condition, IrBlock *if_true, IrBlock *if_false);
IrInst *ir_switch(IrBuilder *b, IrInst *index, IrBlock *otherwise, IrBlock *const *cases,
                  uint32_t case_count);
/* `value` is NULL in a void function. */
IrInst *ir_return(IrBuilder *b, IrInst *value);
/* A copy with the same operands and targets, at the builder's location. */
IrInst *ir_clone(IrBuilder *b, const IrInst *original);

/* A builder that inserts before `inst`, with its location. */
IrBuilder ir_before(IrFunc *func, IrInst *inst);
/* A builder that inserts after a finished block's phis or `caught`. */
IrBuilder ir_at_start(IrFunc *func, IrBlock *block);
