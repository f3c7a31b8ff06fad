/* The importer: one method's stack IL to IR, checking it on the way.
 *
 * Every argument and local is a slot, as is the stack where paths join; the early passes turn slots
 * into SSA values. After an error the rest of that block is skipped and the others are still read.
 */
#pragma once

#include "frontend/il/decode.h"
#include "frontend/import/emit.h"

typedef enum ScopeKind { SCOPE_TRY, SCOPE_HANDLER, SCOPE_FILTER } ScopeKind;

/* One of the ranges of an exception clause. They nest. */
typedef struct Scope {
    ScopeKind kind;
    uint32_t start, end;
    struct Region *region;
    struct Scope *parent;
    struct Scope *enclosing_try; /* the nearest, itself included */
} Scope;

/* An exception clause. A finally has one copy, which ends by going where `selector` says. */
typedef struct Region {
    const Clause *clause;
    uint32_t index;
    Scope try_scope, handler_scope, filter_scope;
    bool has_filter;          /* its own, or one that stands for its catch */
    uint32_t accepted_offset; /* in the filter frame: what the filter answered */
    IrHandler *handler;       /* made when code first enters the try */
    IrSlot *exception, *selector;
    IrBlock *dispatch;
    VEC(IrBlock *) continuations;
} Region;

typedef struct StackEntry {
    Value value; /* what all paths agree on; the value itself if there is only one path */
    Type *type;  /* of the slot */
    IrSlot *slot;
} StackEntry;

/* What a local is known to point at, if it can hold the address of a converted field. */
typedef struct HeldAddress {
    Field *field; /* NULL for plain memory */
    bool is_unknown;
} HeldAddress;

typedef struct Block {
    uint32_t first; /* an index into the instructions */
    uint32_t path_count;
    Scope *scope;
    IrBlock *ir; /* NULL until a path reaches it */
    StackEntry *entries;
    uint32_t depth;
    /* Kinds that a later path widened, which the next attempt starts from. */
    ValueKind *widened;
    VEC(HeldAddress) addresses; /* on entry, of each of the importer's converted_locals */
} Block;

typedef struct Variable {
    Type *type;
    const char *name;
    IrSlot *slot;
    uint32_t offset; /* in the filter frame, if it is shared */
    bool is_pinned, is_shared, holds_converted;
    HeldAddress address;
} Variable;

typedef struct Prefixes {
    bool is_volatile, is_tail, is_readonly;
    Type *constrained;
} Prefixes;

typedef struct Importer {
    Emitter e;    /* first, so that an Emitter's callback can find the importer */
    Arena *arena; /* for this method alone */
    Method *method;
    const MethodBody *body;
    Generics generics;
    const Region *filter; /* the filter being imported as a function of its own, or NULL */

    VEC(IlInstruction) code;
    Block **block_at; /* by IL offset */
    VEC(Block *) blocks;
    Region *regions;
    Variable *variables; /* the arguments, then the locals */
    uint32_t argument_count, variable_count;
    IrLayout filter_frame;
    IrHandler *filter_handler; /* around the whole of a filter */

    VEC(Block *) pending;
    VEC(Region *) entered;
    VEC(Variable *) converted_locals;
    bool failed, needs_another_attempt;
    bool unwraps_exceptions;
    bool checks_constraints; /* not in the library, nor with `kiln check`'s sample arguments */

    Block *block;
    const IlInstruction *instruction;
    Prefixes prefixes;
    VEC(Value) stack;
    bool block_ended;
} Importer;

/* ---- importer.c ---- */

const char *importer_mnemonic(const Importer *imp);
/* The instruction `distance` after the current one, if it is in the same block; else NULL. */
const IlInstruction *importer_peek(const Importer *imp, int distance);
void importer_locate(Importer *imp, uint32_t il_offset);
/* Builds the function for a filter. The recipe's detail is its Clause. */
void importer_build_filter(Emitter *e, const Recipe *recipe);

/* ---- stack.c ---- */

void stack_push(Importer *imp, Value value);
bool stack_require(Importer *imp, uint32_t count);
Value stack_pop(Importer *imp);
/* May give a box that is not yet made. */
Value stack_pop_unboxed(Importer *imp);
/* May give the address of a converted field. */
Value stack_pop_address(Importer *imp);
/* In the order in which they were pushed. */
Value *stack_pop_many(Importer *imp, uint32_t count);
Value *stack_peek(Importer *imp, uint32_t distance);
/* Makes the box, if it is not yet made. */
Value value_materialize(Emitter *e, Value value);

/* NULL after an error. */
const Token *token_operand(Importer *imp, TokenKind kind);
/* Never NULL; what is missing leaves a problem. */
Type *token_type(Importer *imp);

/* ---- blocks.c ---- */

bool blocks_find(Importer *imp);
/* Reports an offset at which no block starts. */
bool blocks_check_target(Importer *imp, int64_t offset);
/* Hands the stack to the block at this offset, and gives the IR block to go to. */
IrBlock *blocks_enter(Importer *imp, int64_t offset);
/* The same, after checking that a branch may go there. */
IrBlock *blocks_branch_to(Importer *imp, int64_t offset);
void blocks_load_stack(Importer *imp, const Block *block);

/* ---- regions.c ---- */

bool regions_find(Importer *imp);
IrHandler *regions_handler(Importer *imp, const Scope *scope);
void regions_check_branch(Importer *imp, const Block *target, uint32_t offset, const Scope *from);
/* Gives code to the pads of the tries that were entered. False if there was none left. */
bool regions_emit_pads(Importer *imp, uint32_t *done_count);
void regions_finish(Importer *imp);
void import_leave(Importer *imp);
void import_endfinally(Importer *imp);
void import_endfilter(Importer *imp);
void import_rethrow(Importer *imp);

/* ---- variables.c ---- */

void variables_describe(Importer *imp);
void variables_initialize(Importer *imp);
Place variables_filter_frame(Importer *imp, uint32_t offset);
Value variable_load(Importer *imp, const Variable *variable);
void import_variable_access(Importer *imp);

/* ---- converted_locals.c ---- */

/* `field` is NULL for any other value. */
void converted_locals_store(Importer *imp, Variable *variable, Field *field);
Field *converted_locals_load(Importer *imp, const Variable *variable);
/* Where a handler may have run. */
void converted_locals_forget(Importer *imp);
/* At a path's end in the block, and at the start of the block or, for NULL, of the method. */
void converted_locals_enter(Importer *imp, Block *block, bool is_first);
void converted_locals_resume(Importer *imp, const Block *block);

/* ---- placement.c ---- */

/* `args` leaves out `this`. */
void import_placed_arguments(Importer *imp, Method *method, const Value *args);
/* Imports a newobj and returns true, if it is the one that an allocator places. */
bool import_placed_construction(Importer *imp, Method *constructor, Value *args);

/* ---- One file for each family of instructions. Each is false for another's opcode. ---- */

bool import_control(Importer *imp);
bool import_arithmetic(Importer *imp);
bool import_conversion(Importer *imp);
bool import_memory_access(Importer *imp);
bool import_field_access(Importer *imp);
bool import_object_operation(Importer *imp);
bool import_call(Importer *imp);

/* A BOOL, from the two values on the stack. */
IrInst *import_comparison(Importer *imp, IrPredicate predicate);
/* A BOOL: whether the value on the stack is not zero. */
IrInst *import_truth(Importer *imp);
