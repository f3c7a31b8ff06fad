/* An interpreter of the IR, which runs a static constructor at compile time.
 *
 * It gives up on whatever could be observed or could differ at run time: an exception, a call of
 * C, a write outside the constructor's own fields and objects, or a read of what others write. */
#pragma once

#include "ir/ir.h"

#include <glib.h>

typedef struct Region Region;

/* A number, or an address that is `bits` into a region. */
typedef struct Value {
    Region *region;
    int64_t bits;
} Value;

/* Of a word that holds an address; the region's bytes hold the offset. */
typedef struct Pointer {
    Region *target;
    IrAlias *alias;
} Pointer;

/* A symbol, an object or a slot. */
struct Region {
    IrSymbol *symbol; /* an object gets one when it goes into the image */
    IrClass *class;   /* of a new object */
    uint32_t length;
    uint32_t size_bytes;
    uint8_t *bytes;    /* NULL if the region is a symbol that is not the constructor's */
    Pointer *pointers; /* by word; NULL if there are none */
    bool kept;
};

typedef struct Machine {
    IrProgram *program;
    Arena *arena;
    const IrInitializer *initializer;
    /* Says whether another constructor has run at compile time, after trying if need be. */
    bool (*require)(void *context, IrInitializer *initializer);
    void *context;
    GHashTable *regions; /* by symbol */
    uint32_t steps_left, depth;
    uint64_t bytes_left;
} Machine;

/* memory.c. Failure is NULL or false. */
Region *machine_allocate(Machine *m, uint64_t size_bytes);
Region *machine_symbol(Machine *m, IrSymbol *symbol);
/* Gives the constructor a copy of one of its fields to change. */
bool machine_own(Machine *m, IrData *data);
bool machine_new(Machine *m, IrClass *class, uint32_t length, Value *object);
IrClass *machine_class_of(Value object);
bool machine_length(const Machine *m, Value array, Value *length);
bool machine_load(Machine *m, Value address, IrType type, Value *value);
bool machine_store(Machine *m, Value address, IrType type, Value value, IrAlias *alias);
bool machine_copy(Machine *m, Value to, Value from, uint64_t count);
bool machine_fill(Machine *m, Value to, uint8_t byte, uint64_t count);

/* machine.c */
bool machine_call(Machine *m, const IrFunc *func, const Value *args, Value *result);
