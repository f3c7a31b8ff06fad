/* kiln's IR: a whole program of functions in SSA form over scalar values.
 *
 * There are no aggregate values, because LLVM loses references inside them. A struct lives in a
 * slot and moves field by field. Everything is allocated in the program's arena. */
#pragma once

#include "ir/support/arena.h"
#include "ir/support/diag.h"
#include "ir/target.h"

typedef struct IrProgram IrProgram;
typedef struct IrFunc IrFunc;
typedef struct IrBlock IrBlock;
typedef struct IrInst IrInst;
typedef struct IrClass IrClass;

typedef enum IrType {
    IR_VOID,
    IR_BOOL, /* a condition; never in memory or in a signature */
    IR_I8,
    IR_I16,
    IR_I32,
    IR_I64,
    IR_F32,
    IR_F64,
    IR_PTR,   /* an address that the collector ignores */
    IR_REF,   /* null or an object */
    IR_BYREF, /* a managed pointer: into an object, a frame, the image or native memory */
    IR_V128,
    IR_V256,
} IrType;

typedef enum IrOpProperty {
    OP_PURE = 0,
    OP_READS = 1 << 0, /* may be dropped if unused, but not moved */
    OP_EFFECT = 1 << 1,
    OP_THROWS = 1 << 2, /* has effects, may collect, and may go to the block's handler */
    OP_TERMINATOR = 1 << 3,
    OP_HIGH = 1 << 4, /* gone before the back end runs */
} IrOpProperty;

typedef enum IrOp {
#define IR_OP(id, mnemonic, properties) IR_##id,
#include "ir/ops.def"
#undef IR_OP
} IrOp;

/* On floats, the plain forms and EQ are false for NaN; the U forms and NE are true. */
typedef enum IrPredicate {
    IR_EQ,
    IR_NE,
    IR_LT,
    IR_LE,
    IR_GT,
    IR_GE,
    IR_ULT,
    IR_ULE,
    IR_UGT,
    IR_UGE,
} IrPredicate;

typedef enum IrOverflow {
    IR_OVERFLOW_SADD,
    IR_OVERFLOW_UADD,
    IR_OVERFLOW_SSUB,
    IR_OVERFLOW_USUB,
    IR_OVERFLOW_SMUL,
    IR_OVERFLOW_UMUL,
} IrOverflow;

typedef enum IrAtomic { IR_ATOMIC_EXCHANGE, IR_ATOMIC_ADD, IR_ATOMIC_AND, IR_ATOMIC_OR } IrAtomic;

typedef enum IrFault {
    IR_FAULT_NULL,
    IR_FAULT_BOUNDS,
    IR_FAULT_OVERFLOW,
    IR_FAULT_DIVIDE_BY_ZERO,
    IR_FAULT_NOT_FINITE,
    IR_FAULT_ARRAY_MISMATCH,
    IR_FAULT_COUNT
} IrFault;

typedef enum IrFlag {
    IR_VOLATILE = 1 << 0, /* a load acquires and a store releases */
    IR_DEVICE = 1 << 1,   /* exactly one access of this width, in program order */
    IR_NO_WRAP =
        1 << 2, /* arithmetic: no signed or unsigned overflow; ptr_add: stays in its object */
    IR_NO_BARRIER = 1 << 3,     /* the store is not into the heap */
    IR_TAIL = 1 << 4,           /* a call, followed by its return, that must reuse the frame */
    IR_NOT_NULL = 1 << 5,       /* a load, call or parameter that is never null */
    IR_UNLIKELY = 1 << 6,       /* a branch whose condition is rarely true */
    IR_NOT_NEGATIVE = 1 << 7,   /* an integer load, such as a span's length */
    IR_NO_SIGNED_WRAP = 1 << 8, /* an add or a sub */
    IR_GUARDED = 1 << 9,        /* an indirect call whose likely targets have been tried */
} IrFlag;

/* ---- Memory ---- */

/* Never mapped, so an access there counts as one through null. */
enum { IR_FIRST_PAGE_BYTES = 4096 };

typedef struct IrRefField {
    uint32_t offset;
    IrType type; /* IR_REF or IR_BYREF */
} IrRefField;

typedef struct IrLayout {
    uint32_t size_bytes, align_bytes;
    const IrRefField *refs; /* by rising offset */
    uint32_t ref_count;
} IrLayout;

/* Accesses with different aliases never overlap. An access with none goes through a pointer, and
 * may overlap any `addressable` one. */
typedef struct IrAlias {
    uint32_t id;
    const char *name;
    bool addressable;
    bool set_only_when_new;    /* so it never changes in an object of the image */
    bool is_always_zero;       /* to be trusted only once the program is closed */
    bool is_delegate_function; /* the field that a delegate's Invoke calls through */
} IrAlias;

/* Storage in a frame. Its contents start undefined; the back end zeroes the references. */
typedef struct IrSlot {
    uint32_t id;
    const char *name; /* the local's, or NULL for a temporary */
    IrLayout layout;
    bool pinned;                          /* set by `lower_pinned` */
    const struct IrDebugType *debug_type; /* only with -g */
    uint16_t debug_argument;              /* the argument's position from 1; 0 for a local */
} IrSlot;

/* ---- Symbols ---- */

typedef enum IrSymbolKind { IR_SYMBOL_FUNC, IR_SYMBOL_DATA } IrSymbolKind;

/* The first member of IrFunc and IrData. */
typedef struct IrSymbol {
    IrSymbolKind kind;
    uint32_t id;      /* dense within its kind */
    const char *name; /* for the linker; unique; any bytes but NUL */
    bool imported;    /* defined by the runtime or a native library */
    bool exported;    /* used by name from outside, so always live */
    bool live;        /* only live symbols are emitted */
    void *origin;     /* the front end's */
} IrSymbol;

/* Either a pointer to symbol + addend, or the 32-bit id of a class. */
typedef struct IrReloc {
    uint32_t offset;
    IrSymbol *symbol;
    int32_t addend;
    IrClass *class_id;
    IrAlias *alias; /* of the field, if it holds a reference that code loads by that alias */
} IrReloc;

typedef struct IrData {
    IrSymbol symbol;
    IrLayout layout; /* its references are roots */
    uint8_t *bytes;  /* NULL for all zeroes */
    VEC(IrReloc) relocs;
    IrAlias *alias; /* of every access, if the data's address goes nowhere else */
    bool read_only;
    bool set_at_compile_time; /* its static constructor has run there */
    bool written_once;        /* an initonly static field: only its static constructor sets it */
    IrClass *object_class;    /* if this is an object in the image; it starts with the header */
} IrData;

/* ---- Types at run time ---- */

struct IrClass {
    const char *name;
    uint32_t instance_bytes; /* as KilnType's */
    uint32_t element_bytes;  /* of an array or String; else 0 */
    IrLayout layout;         /* of the fields, from the object's address */
    bool has_finalizer;
    bool is_value_type;       /* so an object of it is a box */
    IrClass *element;         /* of an array */
    uint32_t elements_offset; /* of a vector or String, from the object's address; else 0 */
    IrLayout element_layout;
    void *origin;
    /* Known once the program is closed: */
    uint32_t id;    /* its index in kiln_types; a class's subclasses follow it */
    bool allocated; /* some object, in the heap or the image, may have exactly this class */
    VEC(IrClass *) instances; /* the allocated classes that pass a test for this one, by id */
};

typedef enum IrConvention {
    IR_CALL_MANAGED, /* kiln's own */
    IR_CALL_PURE,    /* C; depends on its arguments alone */
    IR_CALL_LEAF,    /* C; neither collects, throws, blocks nor calls back */
    IR_CALL_RUNTIME, /* C, through a transition; may collect, throw and call back; takes references
                      */
    IR_CALL_NATIVE,  /* C, through a transition; other threads may collect meanwhile */
    IR_CALL_EXPORT,  /* managed code with the C ABI, for kiln_call_managed and native entries */
} IrConvention;

typedef struct IrParam {
    IrType type;
    uint32_t by_value_bytes; /* C only: a PTR to a struct that is copied onto the stack */
    bool is_result;          /* a PTR to a slot of the caller that receives a struct */
} IrParam;

typedef struct IrSignature {
    IrConvention convention;
    IrType result;
    IrType second_result; /* C only: the second register of a returned struct */
    const IrParam *params;
    uint32_t param_count;
} IrSignature;

typedef struct IrTarget {
    IrClass *class;
    IrFunc *func;
} IrTarget;

/* All that a reference can be, but for null. A delegate's member has its function, if that is
 * known. */
typedef struct IrClassSet {
    const IrTarget *members;
    uint32_t count;
} IrClassSet;

/* A virtual, interface or generic virtual method. */
typedef struct IrSelector {
    uint32_t id;
    const char *name;
    const IrSignature *signature;
    VEC(IrTarget) targets;          /* one for each allocated class that has the method */
    const struct IrSelector *whole; /* if this has just the targets that some call can reach */
    void *origin;
} IrSelector;

/* The functions that an indirect call probably reaches. A hint: others are possible. */
typedef struct IrCandidates {
    VEC(IrFunc *) funcs;
} IrCandidates;

/* A static constructor. `init_check` calls `run` unless the I32 in `state` is KILN_INIT_DONE. */
typedef struct IrInitializer {
    IrData *state;
    IrFunc *run;          /* takes the lock, calls `constructor` once, and wraps its failure */
    IrFunc *constructor;  /* the .cctor itself */
    VEC(IrData *) fields; /* the type's static fields */
    bool done;            /* before any check can run */
} IrInitializer;

/* ---- Code ---- */

typedef struct IrLocation {
    const IrFunc *func; /* whose source this is */
    const char *path;   /* NULL if unknown */
    uint32_t line, column, il_offset;
    const struct IrLocation *inlined_at;
} IrLocation;

typedef enum IrHandlerKind {
    IR_HANDLER_CATCH,
    IR_HANDLER_FILTER,
    IR_HANDLER_CLEANUP
} IrHandlerKind;

/* Pass one reads a call's chain of handlers to run filters and to learn whether anything catches.
 * Pass two enters each pad in turn. The pad's own code decides whether to keep the exception or
 * to `resume`. A pad has no phis and is the target of no branch. */
typedef struct IrHandler {
    IrHandlerKind kind;
    IrClass *class; /* what a catch takes; NULL for everything */
    IrFunc *filter; /* IR_CALL_EXPORT: I32 (REF exception, PTR filter_frame) */
    IrBlock *pad;   /* NULL once no block has this as its own handler */
    struct IrHandler *outer;
} IrHandler;

enum { IR_ALWAYS_TAKEN = 1 << 16 };

struct IrInst {
    IrOp op;
    IrType type; /* of the result */
    IrType lane; /* of a vector operation */
    uint32_t flags;
    uint32_t id; /* below func->inst_count */
    uint32_t arg_count, block_count;
    /* 0 if it is not known. Else one more than the times that a call ran, or than the part of
     * IR_ALWAYS_TAKEN in which a branch's condition was true. */
    uint32_t frequency;
    IrInst **args;
    IrBlock **blocks;
    int64_t imm;
    union {
        IrSymbol *symbol;
        IrSlot *slot;
        IrClass *class;
        IrSelector *selector;
        IrInitializer *initializer;
        IrAlias *alias;
        const IrSignature *signature;
        const char *text;
        const uint8_t *lanes;
    };
    union {
        IrCandidates *candidates;
        void *origin;
    };
    const IrClassSet *classes; /* of a REF; NULL if unknown */
    const IrLocation *location;
    IrBlock *block;
    IrInst *previous, *next;
    IrInst *replacement; /* only while a pass runs: see ir/edit.h */
};

struct IrBlock {
    uint32_t id; /* below func->block_count */
    IrInst *first, *last;
    IrHandler *handler; /* where exceptions go; NULL for the caller */
    IrBlock *next;
};

typedef enum IrInlining { IR_INLINE_DEFAULT, IR_INLINE_NEVER, IR_INLINE_EAGERLY } IrInlining;

struct IrFunc {
    IrSymbol symbol;
    IrProgram *program;
    const char *display_name;   /* "Shop.Cart::Total", for gcinfo and traces */
    const char *display_params; /* "(Int32 count)", for traces */
    const char *assembly;
    const char *listing; /* its IL as text, for gcinfo; only with -g */
    const IrSignature *signature;
    const IrLocation *location;
    IrBlock *entry; /* the first of the list, with no predecessors; NULL until there is a body */
    IrBlock *last_block;
    uint32_t block_count, inst_count;
    VEC(IrSlot *) slots;
    IrSlot *filter_frame; /* what the function shares with its filters; it is then never inlined */
    IrInlining inlining;
    bool in_library;      /* not the user's code */
    bool hidden_in_trace; /* a thunk or a helper */
    bool points_at_text;  /* what it loads through pointers is text, which nothing changes */
    bool never_returns;
    bool cold;                /* runs only when something has gone wrong */
    uint64_t confined_params; /* a bit for each of the first 64 that does not outlive the call */
    bool unmanaged;        /* an entry from native code: holds no references and has no GC info */
    const IrFunc *kept_by; /* the function that first made it reachable */
    IrInst *removed;       /* see ir/edit.h */
};

struct IrProgram {
    Arena *arena;
    Diags *diags;
    Target target;
    VEC(IrFunc *) funcs;
    VEC(IrData *) data;
    VEC(IrClass *) classes; /* by id, once closed */
    VEC(IrSelector *) selectors;
    VEC(IrAlias *) aliases;
    VEC(IrInitializer *) initializers;
    IrFunc *faults[IR_FAULT_COUNT]; /* managed, void (void), never return */
    IrFunc *store_check;            /* managed, void (REF array, REF value): the general case */
    IrFunc *start;                  /* runs once, before any other managed code; may be NULL */
    bool uses_threads;              /* so code needs safepoint polls */
    bool puns_objects;              /* so aliases must be ignored */
    bool debug_info;
    bool closed;             /* set by passes_run_closed */
    IrAlias *constant_alias; /* of tables that are never written; made when it is closed */
    int64_t early_passes_us;
    /* Gives a function its body, after the early passes, without making it reachable. False if
     * it has none, or is being imported just now. */
    bool (*materialize)(void *context, IrFunc *func);
    void *materialize_context;
    uint32_t materialize_depth;
    IrInst *spare_insts; /* removed ones, for the builder to use again */
};

#define IR_FOR_EACH_BLOCK(block, func) \
    for (IrBlock *block = (func)->entry; block; block = block->next)
#define IR_FOR_EACH_INST(inst, block) for (IrInst *inst = (block)->first; inst; inst = inst->next)
/* The body may remove `inst`. */
#define IR_FOR_EACH_INST_SAFE(inst, block)                                                      \
    for (IrInst *inst = (block)->first, *inst##_next; inst && (inst##_next = inst->next, true); \
         inst = inst##_next)

IrProgram *ir_program_create(const Target *target, Diags *diags);
void ir_program_destroy(IrProgram *program);

/* These add to the program, and keep the strings they are given. Callers make names unique. */
IrFunc *ir_func_new(IrProgram *program, const char *name, const IrSignature *signature);
IrData *ir_data_new(IrProgram *program, const char *name, IrLayout layout);
IrSelector *ir_selector_new(IrProgram *program, const char *name, const IrSignature *signature);
IrAlias *ir_alias_new(IrProgram *program, const char *name, bool addressable);
IrSlot *ir_slot_new(IrFunc *func, const char *name, IrLayout layout);
/* Appends an empty block; the first is the entry. */
IrBlock *ir_block_new(IrFunc *func, IrHandler *handler);
/* Drops the blocks and slots, and what was learnt from them. */
void ir_func_clear_body(IrFunc *func);

uint32_t ir_op_properties(IrOp op);
const char *ir_op_name(IrOp op);
/* Those of its operation, less what is known not to apply, as for a call of a leaf function. */
uint32_t ir_inst_properties(const IrInst *inst);
/* The signature of a call of any kind; NULL for another instruction. */
const IrSignature *ir_call_signature(const IrInst *inst);
/* The object, slot or other pointer that an address is an offset from. */
const IrInst *ir_address_root(const IrInst *address);
bool ir_same_signature(const IrSignature *a, const IrSignature *b);
/* The function that a direct call calls; NULL for another instruction. */
IrFunc *ir_callee(const IrInst *inst);
IrType ir_word_type(const IrProgram *program);
uint32_t ir_type_bytes(const IrProgram *program, IrType type);
/* The layout of one value of the type. */
IrLayout ir_type_layout(IrProgram *program, IrType type);

/* Sign-extends the low bits that fit the type, which is how a `const` holds an integer. */
int64_t ir_wrap(const IrProgram *program, IrType type, int64_t value);

static inline bool ir_is_integer(IrType type)
{
    return type >= IR_I8 && type <= IR_I64;
}

static inline bool ir_is_float(IrType type)
{
    return type == IR_F32 || type == IR_F64;
}

static inline bool ir_is_managed(IrType type)
{
    return type == IR_REF || type == IR_BYREF;
}

static inline bool ir_is_address(IrType type)
{
    return type == IR_PTR || ir_is_managed(type);
}

static inline bool ir_is_vector(IrType type)
{
    return type == IR_V128 || type == IR_V256;
}

/* A value with no operands that is the same throughout its function. The passes gather these in
 * the entry block. */
static inline bool ir_is_leaf(const IrInst *inst)
{
    return inst->op == IR_CONST || inst->op == IR_PARAM || inst->op == IR_ADDRESS ||
           inst->op == IR_SLOT;
}

static inline bool ir_is_check(const IrInst *inst)
{
    return inst->op == IR_NULL_CHECK || inst->op == IR_BOUNDS_CHECK || inst->op == IR_FAULT_IF;
}

static inline bool ir_is_compiled(const IrFunc *func)
{
    return func->symbol.live && func->entry;
}

void ir_print_func(const IrFunc *func, FILE *stream);
/* Prints the live symbols. */
void ir_print_program(const IrProgram *program, FILE *stream);
/* A broken invariant is a fault of the compiler: it prints the function and aborts. */
void ir_verify_func(const IrFunc *func);
