/* What the parts of the `simplify` pass share.
 *
 * The pass visits each instruction once, with dominators first. A `fold_` function gets one whose
 * operands are already simple. It returns a simpler value to use instead, or NULL; it may also
 * rewrite the instruction in place or, if that has no result, remove it. */
#pragma once

#include "ir/analysis/cfg.h"
#include "ir/edit.h"

typedef struct Relation Relation;

/* A fact holds in the block where it was learnt, from then on, and in those that it dominates. */
typedef struct Facts {
    const IrBlock *not_null_in;
    const IrBlock *constant_in;
    IrInst *constant;
    Relation *relations;
    uint32_t accessed_at; /* of a load or a store: the time of its visit */
} Facts;

enum { ALIAS_BUCKETS = 64 };

/* When memory last changed, in the time of the visit. */
typedef struct MemoryClock {
    uint32_t now;
    uint32_t anything, through_pointer, addressable;
    uint32_t aliases[ALIAS_BUCKETS];
} MemoryClock;

typedef struct Simplifier {
    IrFunc *func;
    IrProgram *program;
    Arena *arena;
    Cfg cfg;
    IrBuilder b;   /* just before the instruction being folded */
    bool *entered; /* by block id: an edge that can be taken leads here */
    VEC(Facts) facts;
    IrInst **table; /* of values, by open addressing */
    uint32_t table_mask, table_count;
    MemoryClock clock;
    bool changed;
    bool worth_repeating;
} Simplifier;

typedef struct Range {
    int64_t min, max; /* signed, and inclusive */
} Range;

typedef enum Answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN } Answer;

static inline bool is_const(const IrInst *value, int64_t imm)
{
    return value->op == IR_CONST && value->imm == imm;
}

/* simplify.c. What these make is simplified in turn. */
IrInst *make_const(Simplifier *s, IrType type, int64_t value);
IrInst *make_unary(Simplifier *s, IrOp op, IrType type, IrInst *value);
IrInst *make_binary(Simplifier *s, IrOp op, IrInst *left, IrInst *right);
IrInst *make_cmp(Simplifier *s, IrPredicate predicate, IrInst *left, IrInst *right);
IrInst *make_resize(Simplifier *s, IrInst *value, IrType type, bool is_signed);
/* Simplifies an instruction just made with the builder, and returns its value. */
IrInst *simplify_new(Simplifier *s, IrInst *inst);
void set_arg(Simplifier *s, IrInst *inst, uint32_t index, IrInst *value);
void drop_inst(Simplifier *s, IrInst *inst);
/* Drops the rest of the block, after an instruction that never completes. */
void cut_after(Simplifier *s, const IrInst *inst);

/* values.c */
/* The entry for instructions that compute the same as this one. A store stands for a load. */
IrInst **values_entry(Simplifier *s, const IrInst *inst);
/* Whether an entry is of an instruction that has run whenever the current one runs. */
bool values_is_available(const Simplifier *s, const IrInst *entry);

/* facts.c */
/* Valid until the next instruction is made. */
Facts *facts_of(Simplifier *s, const IrInst *value);
void facts_learn_condition(Simplifier *s, IrInst *condition, bool holds);
void facts_learn_relation(Simplifier *s, IrPredicate predicate, IrInst *left, IrInst *right);
void facts_learn_not_null(Simplifier *s, const IrInst *value);
/* The constant that the value equals here, or else the value. */
IrInst *facts_substitute(Simplifier *s, IrInst *value);
bool facts_not_null(Simplifier *s, const IrInst *value);
Range facts_range(Simplifier *s, const IrInst *value);
bool facts_may_equal(Simplifier *s, const IrInst *value, int64_t constant);
/* For integers and addresses. */
Answer facts_compare(Simplifier *s, IrPredicate predicate, const IrInst *left, const IrInst *right);
Range range_of_type(const IrProgram *program, IrType type);
/* The exact sum, difference or product; false if the type cannot hold it. */
bool range_apply(const IrProgram *program, IrType type, IrOp op, Range left, Range right,
                 Range *result);
IrPredicate predicate_swapped(IrPredicate predicate);
IrPredicate predicate_negated(IrPredicate predicate, IrType operand_type);

/* arithmetic.c */
IrInst *fold_integer(Simplifier *s, IrInst *inst);
IrInst *fold_overflows(Simplifier *s, IrInst *inst);
IrInst *fold_cmp(Simplifier *s, IrInst *inst);
IrInst *fold_select(Simplifier *s, IrInst *inst);

/* conversions.c */
IrInst *fold_resize(Simplifier *s, IrInst *inst);
IrInst *fold_float_resize(Simplifier *s, IrInst *inst);
IrInst *fold_bitcast(Simplifier *s, IrInst *inst);
IrInst *fold_pointer_conversion(Simplifier *s, IrInst *inst);

/* memory.c */
IrInst *fold_ptr_add(Simplifier *s, IrInst *inst);
IrInst *fold_load(Simplifier *s, IrInst *inst);
IrInst *fold_store(Simplifier *s, IrInst *inst);
IrInst *fold_atomic(Simplifier *s, IrInst *inst);
IrInst *fold_bytes(Simplifier *s, IrInst *inst);
void memory_forget(Simplifier *s);

/* checks.c */
IrInst *fold_null_check(Simplifier *s, IrInst *inst);
IrInst *fold_bounds_check(Simplifier *s, IrInst *inst);
IrInst *fold_fault_if(Simplifier *s, IrInst *inst);

/* objects.c */
IrInst *fold_object_query(Simplifier *s, IrInst *inst);
/* What a `type_id` of a closed program may give. Returns how many; 0 if that is not known. */
uint32_t list_type_ids(const IrInst *id, int64_t *ids, uint32_t room);
IrInst *fold_store_check(Simplifier *s, IrInst *inst);
IrInst *fold_init_check(Simplifier *s, IrInst *inst);
/* Gives a phi the classes of its inputs, if all are known. */
void merge_classes(Simplifier *s, IrInst *phi);
IrInst *fold_call(Simplifier *s, IrInst *inst);
