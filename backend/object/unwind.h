/* What .eh_frame and the exception tables say of each function. */
#pragma once

#include "backend/gcinfo/encode.h"
#include "backend/object/elf.h"
#include "ir/support/arena.h"

/* Calls between the two offsets unwind to the pad. */
typedef struct PadRange {
    uint32_t start, end, pad_offset;
} PadRange;

typedef struct Unwind {
    ElfAddress function;
    bool has_frame_pointer;
    uint32_t deepest_bytes; /* the greatest distance from the stack pointer to the CFA */
    VEC(GcSavedRegister) saved;
    VEC(PadRange) pads; /* in rising order */
} Unwind;

typedef VEC(Unwind) Unwinds;

/* DWARF's numbers for the two registers. */
#define STACK_POINTER(word_bytes) ((word_bytes) == 8 ? 7U : 4U)
#define FRAME_POINTER(word_bytes) ((word_bytes) == 8 ? 6U : 5U)

/* Also removes the exception tables from the object, and .eh_frame's references to them. */
Unwinds unwind_extract(ElfObject *object, Arena *arena, uint32_t word_bytes);
/* 0 if the call has no landing pad. */
uint32_t unwind_find_pad(const Unwind *unwind, uint32_t return_offset);
