/* One method's GC info and instructions, decoded in full. Offsets are in bytes. */
#pragma once

#include "backend/gcinfo/image.h"

typedef struct Slot {
    KilnGcBase base;
    int64_t offset; /* or a register's number */
    bool untracked, pinned, interior, derived;
    const char *local; /* NULL if it has no name */
} Slot;

typedef struct LiveSlot {
    uint32_t id;
    uint32_t base_id; /* its own, unless it is derived */
} LiveSlot;

typedef struct Handler {
    const char *filter; /* NULL for a catch */
    uint32_t type_id;
} Handler;

typedef struct Position {
    const char *name, *params;
    const char *path, *listing; /* NULL if they were not kept */
    uint32_t line, il_offset;
} Position;

typedef struct CallSite {
    uint32_t offset, size_bytes; /* of the call; the size is 0 if there is none there */
    uint32_t pad_offset;
    VEC(LiveSlot) live;
    VEC(Handler) handlers;
    VEC(Position) positions; /* innermost first; none if they would only name the method */
} CallSite;

typedef struct SavedRegister {
    uint32_t number;
    int64_t cfa_offset;
} SavedRegister;

typedef struct NullCheck {
    uint32_t offset, handler_offset;
} NullCheck;

typedef enum CallKind {
    CALL_NONE,
    CALL_DIRECT,
    CALL_IMPORTED, /* through the GOT */
    CALL_INDIRECT,
} CallKind;

typedef struct Instruction {
    uint32_t offset, size_bytes;
    bool is_valid;
    CallKind call;
    uint64_t target;      /* of a direct call */
    const CallSite *site; /* NULL if it has no record */
} Instruction;

typedef struct Method {
    const Image *image;
    const ImageMethod *source;
    Arena *arena;
    const char *listing;  /* NULL if it was not kept */
    uint64_t frame_bytes; /* with the return address; 0 if it varies */
    bool has_frame_pointer;
    VEC(SavedRegister) saved;
    VEC(Slot) slots; /* by id */
    VEC(CallSite) sites;
    VEC(NullCheck) null_checks;
    VEC(Instruction) instructions;
} Method;

/* NULL after a diagnostic. */
Method *method_create(const Image *image, const ImageMethod *source);
void method_destroy(Method *method);

const char *method_register_name(const Method *method, uint32_t number);
/* "sp", "fp" or a register. */
const char *method_slot_base(const Method *method, const Slot *slot);
/* The names of the slot's flags, then NULL. */
const char **method_slot_flags(const Method *method, const Slot *slot);
