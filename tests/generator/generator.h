/* Writes random, valid IL whose behaviour is the same on every correct implementation.
 *
 * A case is a class of a few functions, made from one seed. It folds what it computes, and which
 * exceptions it meets, into a hash that it prints. Loops are counted and calls burn fuel, so it
 * ends. It uses the types of prelude.il. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum Type {
    TYPE_INT32,
    TYPE_INT64,
    TYPE_FLOAT32,
    TYPE_FLOAT64,
    TYPE_INT8,
    TYPE_UINT8,
    TYPE_INT16,
    TYPE_UINT16,
    TYPE_NODE,
    TYPE_PAIR,
    TYPE_POINT,
    TYPE_BIG,
    TYPE_DUO,
    ELEMENT_TYPE_COUNT, /* adding it to one of the above gives an array of that */
    TYPE_COUNT = 2 * ELEMENT_TYPE_COUNT,
} Type;

typedef struct Field {
    Type owner, type;
    const char *reference; /* as an instruction names it */
    bool big_endian;       /* so its address must not be taken */
} Field;

typedef enum Storage { STORAGE_LOCAL, STORAGE_ARGUMENT, STORAGE_STATIC } Storage;

typedef struct Variable {
    Type type;
    Storage storage;
    bool is_byref;
    uint32_t number;
} Variable;

enum { MAX_PARAMS = 9, MAX_FUNCTIONS = 4, NO_LABEL = 0 };

/* Neighbouring seeds agree in the choices that affect a whole program. */
enum { SEEDS_IN_RUN = 100 };

typedef struct Function {
    Type result;
    Variable params[MAX_PARAMS];
    uint32_t param_count;
} Function;

/* What the statement being written is inside. */
typedef struct Scope {
    uint32_t depth, loop_depth;
    uint32_t break_label, continue_label, return_label;
    bool in_catch, has_counter, has_pointer;
    Variable counter;
    Variable array;   /* what the counter runs over, if its type is an array's */
    Variable pointer; /* a native int that points at a pinned value of its type */
} Scope;

typedef struct Generator {
    GRand *random;
    uint32_t seed;
    GString *code, *locals;
    GString *helpers; /* more methods, for the end of the class */
    GArray *variables;
    Function functions[MAX_FUNCTIONS];
    uint32_t function_count; /* of those that may be called */
    uint32_t variable_count, label_count, statement_count;
    GHashTable *dropped; /* the numbers of the statements to leave out */
    Scope scope;
} Generator;

/* ---- emit.c ---- */

uint32_t pick(Generator *gen, uint32_t count);
bool chance(Generator *gen, uint32_t percent);
#define PICK_FROM(gen, array) ((array)[pick(gen, G_N_ELEMENTS(array))])

__attribute__((format(printf, 2, 3))) void emit(Generator *gen, const char *format, ...);
uint32_t label_new(Generator *gen);
void emit_label(Generator *gen, uint32_t label);

/* A local that only its maker uses. `declared` is its type in IL. */
Variable local_new(Generator *gen, Type type, const char *declared);
/* `action` is "ld" or "st"; `suffix` is "a" for the address, or "". */
void emit_variable(Generator *gen, const char *action, const char *suffix, Variable variable);
bool pick_variable(Generator *gen, Type type, Variable *variable);
/* Its name, with its result and parameters. */
void emit_signature(Generator *gen, const char *before, const char *owner, uint32_t index);
/* Writes `count` statements that can each be left out. */
void emit_numbered(Generator *gen, void (*emit_one)(Generator *), uint32_t count);
/* Ends a try block with a handler for everything. */
void emit_catch_all(Generator *gen);
/* Takes the counter's first value, and leaves the counter for the loop's test. Returns the label of
 * that test. The loop's exit is the next label. */
uint32_t emit_loop_start(Generator *gen, Variable counter);
void emit_loop_end(Generator *gen, Variable counter, uint32_t test);

/* ---- types.c ---- */

const char *type_name(Type type);
/* What follows "ldelem." or "stind.", for a number. */
const char *type_suffix(Type type, bool for_store);
bool type_is_array(Type type);
bool type_is_number(Type type);
Type type_array_of(Type element);
Type type_element(Type array);
Type pick_type(Generator *gen);
/* NULL if no field has the type. */
const Field *pick_field(Generator *gen, Type type);
/* For every type, `T Types::MakeN(int32)` and `void Types::Observe(T, int32 depth)`. */
void emit_type_helpers(Generator *gen);
void emit_make(Generator *gen, Type type);
void emit_observe(Generator *gen, Type type);

/* ---- numbers.c and values.c: each leaves one item on the stack ---- */

void emit_number(Generator *gen, Type type, uint32_t depth);
void emit_constant(Generator *gen, Type type);
const char *pick_comparing_branch(Generator *gen);
/* Leaves nothing, and perhaps jumps. */
void emit_branch(Generator *gen, uint32_t label, uint32_t depth);
void emit_value(Generator *gen, Type type, uint32_t depth);
void emit_address(Generator *gen, Type type, uint32_t depth);
/* Leaves an array and an index, which is nearly always valid. */
void emit_element(Generator *gen, Type element, uint32_t depth);
/* Leaves an object, or the address of a struct. */
void emit_owner(Generator *gen, const Field *field, uint32_t depth);
void emit_call(Generator *gen, const char *opcode, uint32_t index, uint32_t depth);

/* ---- statements.c ---- */

void emit_statements(Generator *gen, uint32_t count);
/* The same, in a try block that catches everything. */
void emit_guarded_statements(Generator *gen, uint32_t count);
/* One of the statements below. */
void emit_pattern(Generator *gen);

/* ---- sums.c, shapes.c and grids.c: statements in the forms that certain passes look for ---- */

void emit_sums(Generator *gen);
void emit_shapes(Generator *gen);
void emit_grid(Generator *gen);
