/* Emitting IR for values of .NET's types. The importer, the intrinsics and the functions that the
 * compiler makes up are all written with these operations. */
#pragma once

#include "frontend/symbols/symbols.h"
#include "ir/builder.h"

/* The types of the evaluation stack (ECMA-335 III.1.1), with F split as .NET's JIT splits it. */
typedef enum ValueKind {
    VALUE_VOID,
    VALUE_I4,
    VALUE_I8,
    VALUE_NATIVE, /* its IR type is the word or PTR */
    VALUE_R4,
    VALUE_R8,
    VALUE_REF,
    VALUE_BYREF,
    VALUE_STRUCT,
} ValueKind;

/* Values never change: a struct is a copy, not a view of a variable. */
struct Value {
    ValueKind kind;
    IrInst *inst;   /* a scalar; or the address of a large struct's copy, which nothing writes */
    IrInst **parts; /* a small struct's leaves */
    Type *type;     /* a struct's type; a reference's static type, or NULL */
    /* What else is known. It may be forgotten at any time, except `converted`. */
    IrAlias *alias;       /* of what a byref points at */
    bool in_frame;        /* a byref to a local or an argument */
    Field *converted;     /* the address of a big-endian, mapped or ForeverFixed field */
    Type *named_type;     /* from ldtoken, or typeof */
    Field *named_field;   /* from ldtoken */
    Method *method;       /* from ldftn, ldvirtftn or ldtoken; of a new delegate */
    bool is_virtual;      /* from ldvirtftn */
    const Utf16 *literal; /* from ldstr */
    const Value *boxed;   /* only on the importer's stack: a box of `type` that is not yet made */
};

/* A place in memory. */
typedef struct Place {
    IrInst *address;
    int64_t offset;
    IrAlias *alias;
    uint32_t flags; /* IrFlag, for each access */
} Place;

struct Emitter {
    IrBuilder b;
    Compiler *compiler;
    TypeSystem *types;
    Method *method; /* being compiled; NULL in a made-up function */
    SourceLoc loc;
    const char *(*describe_place)(const Emitter *emitter); /* SourceLoc.member, on demand */
    bool invalid;     /* an error was reported since this was last cleared */
    bool has_problem; /* something was missing, so errors may be only its echo */
};

/* ---- Errors and control (emitter.c) ---- */

/* Reports invalid IL now. */
__attribute__((format(printf, 2, 3))) void emit_invalid(Emitter *e, const char *format, ...);
/* Reports IL that ECMA-335 forbids but .NET runs, as a warning. */
__attribute__((format(printf, 2, 3))) void emit_tolerated(Emitter *e, const char *format, ...);
/* Leave a mark that is reported, with its call chain, if this code turns out to be live. */
void emit_problem(Emitter *e, const Problem *problem);
__attribute__((format(printf, 2, 3))) void emit_unsupported(Emitter *e, const char *format, ...);
/* The same for a part of .NET that kiln does not have. A package often has such a path that is
 * never taken, so if only a dependency reaches it, it is a warning, and throws
 * NotSupportedException. */
__attribute__((format(printf, 2, 3))) void emit_missing(Emitter *e, const char *format, ...);
/* Something that the program needs if this code turns out to be live. */
typedef enum Need {
    NEED_ERROR,     /* a problem must be reported */
    NEED_ALLOCATED, /* C may allocate the type */
    NEED_TYPE_OBJECTS,
    NEED_ENUM_NAMES,
    NEED_STRUCT_FIELDS,
    NEED_BOXES, /* any value type may be boxed */
    NEED_THREADS,
    NEED_LOWER_BOUNDS, /* an array may have one that is not 0 */
    NEED_PUNNING,      /* an object may be used as one of another class */
    NEED_EXPOSED,      /* a pointer may reach the fields of an object of the type */
    NEED_FIXED,        /* the mark's operand must not be a plain allocation */
} Need;

void emit_need(Emitter *e, Need need, Type *type);
/* Emits the type's problem, if it has one, and then returns false. */
bool emit_require_type(Emitter *e, Type *type);
SourceLoc emit_source_loc(const Emitter *e);

/* Starts the function's body. */
Emitter emitter_begin(Compiler *compiler, IrFunc *func);
/* A new block with the current one's handler. */
IrBlock *emit_new_block(Emitter *e);
/* If the condition holds, calls a helper that never returns. `args` may be NULL. */
void emit_throw_if(Emitter *e, IrInst *condition, Helper helper, Value *args);
/* Calls a helper that takes a message and never returns. Code may follow, and is dead. */
void emit_throw(Emitter *e, Helper helper, const char *message);
void emit_null_check(Emitter *e, IrInst *address);
/* These two give a BOOL, for an integer or any kind of address. */
IrInst *emit_is_null(Emitter *e, IrInst *value);
IrInst *emit_is_not_zero(Emitter *e, IrInst *value);
/* A PTR to a function or to data. */
IrInst *emit_address(Emitter *e, IrSymbol *symbol);

/* if (condition) { ... } [else { ... }], giving one value of `type`, which may be void. */
typedef struct Choice {
    Type *type;
    Place result;
    IrBlock *otherwise, *end;
} Choice;

Choice emit_if(Emitter *e, IrInst *condition, Type *type);
void emit_else(Emitter *e, Choice *choice, Value if_true);
Value emit_end_if(Emitter *e, Choice *choice, Value last);

/* for (int32 index = 0; index < count; index++) { ... } */
typedef struct CountedLoop {
    Value index;
    Place counter;
    IrBlock *test, *end;
} CountedLoop;

CountedLoop emit_loop(Emitter *e, IrInst *count);
void emit_end_loop(Emitter *e, const CountedLoop *loop);

/* ---- Values (values.c) ---- */

ValueKind value_kind_of(Type *type);
/* For messages: "int32", "an object reference". */
const char *value_describe(Value value);
Value value_void(void);
/* From a scalar of the stack's own types; a BOOL becomes an int32. */
Value value_of(Emitter *e, IrInst *inst);
Value value_int32(Emitter *e, int32_t number);
Value value_word(Emitter *e, int64_t number);
Value value_zero(Emitter *e, Type *type);
Value value_static_object(Emitter *e, IrData *object);
Value value_string(Emitter *e, const char *text);
/* typeof(type) */
Value value_type_object(Emitter *e, Type *type);
/* The address of the KilnType, as a native int. */
Value value_type_descriptor(Emitter *e, Type *type);
/* For a reference that was only held as an `object`, and may be of any class. */
Value value_without_static_type(Value value);
/* A scalar as a variable of the type holds it, widened for the stack. */
Value value_from_scalar(Emitter *e, Type *type, IrInst *scalar);
/* The reverse, with the implicit conversions of ECMA-335 III.1.6; reports any other. */
IrInst *value_to_scalar(Emitter *e, Value value, Type *type);
/* The value as it would be after storing and loading it as the type. */
Value value_coerce(Emitter *e, Value value, Type *type);
/* An integer, pointer or byref as a word, and as an address. */
IrInst *value_to_word(Emitter *e, Value value, bool is_signed);
IrInst *value_to_address(Emitter *e, Value value);
/* A PTR: where an object or a byref is now, or the number as an address. */
IrInst *value_to_native_pointer(Emitter *e, Value value);
/* As mkrefany. */
Value value_typed_reference(Emitter *e, Type *type, Value address);
/* One field of a struct value. */
Value value_field(Emitter *e, Value value, Field *field);
/* A struct with these values in its instance fields, in their order, and zeroes in the rest. */
Value value_struct(Emitter *e, Type *type, const Value *fields, uint32_t count);

/* ---- Memory (memory.c) ---- */

Place place_at(IrInst *address, int64_t offset);
Place place_offset(Place place, int64_t bytes);
/* What a byref, pointer or integer points at, after a null check. */
Place place_through(Emitter *e, Value pointer);
Place place_temporary(Emitter *e, Type *type);
/* A temporary that holds the value. */
Place place_holding(Emitter *e, Type *type, Value value);
Value place_address(Emitter *e, Place place);
Value emit_load(Emitter *e, Type *type, Place place);
void emit_store(Emitter *e, Type *type, Place place, Value value);
/* The first store to a place of the frame, which also zeroes the padding that a value lacks. */
void emit_initialize(Emitter *e, Type *type, Place place, Value value);
void emit_clear(Emitter *e, Type *type, Place place);

/* cpblk, or initblk with a byte as `source`. */
void emit_block_operation(Emitter *e, Value destination, Value source, Value size, bool copies);

/* ---- Fields (fields.c) ---- */

/* `owner` is an object, or the address of a struct. Checks for null. */
Place place_of_field(Emitter *e, Value owner, Field *field);
/* Runs the static constructor first. */
Place place_of_static(Emitter *e, Field *field);
void emit_init_check(Emitter *e, Type *type);
/* By name, for the library's types. */
Value emit_get_field(Emitter *e, Value owner, Type *type, const char *name);
void emit_set_field(Emitter *e, Value owner, Type *type, const char *name, Value value);

/* ---- Objects (objects.c) ---- */

/* Zeroed, with no constructor run. */
Value emit_allocate(Emitter *e, Type *type);
Value emit_box(Emitter *e, Type *type, Value value);
Place place_in_box(Emitter *e, IrInst *box);
/* A BOOL, for a Nullable<T>. */
IrInst *emit_has_value(Emitter *e, Value nullable);
/* The value inside the box, after checking its type. */
Place emit_unbox(Emitter *e, Type *type, Value object);
Value emit_unbox_any(Emitter *e, Type *type, Value object);
/* A BOOL; false for null. */
IrInst *emit_is_instance(Emitter *e, Type *type, Value object);
Value emit_cast(Emitter *e, Type *type, Value object);
/* The PTR to the KilnType of an object that is not null. */
IrInst *emit_type_of(Emitter *e, IrInst *object);
IrInst *emit_type_by_id(Emitter *e, IrInst *id);

/* ---- Arrays (arrays.c) ---- */

Value emit_new_vector(Emitter *e, Type *element, Value length);
Value emit_new_string(Emitter *e, Value length);
/* A BOOL, for an array that is not null. */
IrInst *emit_is_vector(Emitter *e, IrInst *array);
/* An I32, after a null check. */
IrInst *emit_length(Emitter *e, Value array);
/* The address `index` elements on from `base`; `index` is an integer of any width, in bounds. */
IrInst *emit_index(Emitter *e, IrInst *base, IrInst *index, uint32_t element_bytes);
/* After null and bounds checks. */
Place place_of_element(Emitter *e, Type *element, Value array, Value index);

/* ---- Calls (calls.c) ---- */

/* `args` has `this` first. Expands intrinsics. */
Value emit_call(Emitter *e, Method *method, Value *args);
/* As callvirt. */
Value emit_virtual_call(Emitter *e, Method *method, Value *args);
Value emit_indirect_call(Emitter *e, IrInst *target, const Signature *signature, Value *args);
Value emit_helper(Emitter *e, Helper helper, Value *args);
/* As newobj; `args` leaves out `this`. */
Value emit_construct(Emitter *e, Method *constructor, Value *args);
/* Runs the constructor on `self`. */
void emit_constructor_call(Emitter *e, Method *constructor, Value self, const Value *args);
/* Calls a C function by name. */
IrInst *emit_c_call(Emitter *e, const char *name, const IrSignature *signature,
                    IrInst *const *args);
/* As ldftn. */
Value value_function(Emitter *e, Method *method);
/* The current function's arguments, which have this signature; and its return. */
Value *emit_parameters(Emitter *e, const Signature *signature);
void emit_return(Emitter *e, Type *type, Value value);
