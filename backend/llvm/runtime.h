/* What generated code names besides the program's own symbols. */
#pragma once

#include "backend/llvm/unit.h"

typedef enum EntryPoint {
#define ENTRY_POINT(id, name) ENTRY_##id,
#include "kiln/entry_points.def"
#undef ENTRY_POINT
} EntryPoint;

/* Calls that hide an operation from the optimiser, until backend/lower expands them. */
typedef enum Marker {
    MARKER_NONE,
    MARKER_NEW,          /* ref (i32 type id, i32 length, i64 bytes); goes if nothing needs it */
    MARKER_NEW_LARGE,    /* the same, but it stays: its failure can be seen */
    MARKER_TO_NATIVE,    /* ptr (ref) */
    MARKER_PTR_DIFF,     /* word (ref, ref) */
    MARKER_EXCHANGE_IF,  /* ref (ref address, ref expected, ref new) */
    MARKER_PIN,          /* void (ptr slot) */
    MARKER_FILTER_FRAME, /* void (ptr slot) */
    MARKER_COUNT
} Marker;

/* Metadata on a store that needs no write barrier, on one that repeats what the allocator wrote,
 * and on every slot. */
#define METADATA_NO_BARRIER "kiln.no_barrier"
#define METADATA_HEADER "kiln.header"
#define METADATA_LOCAL "kiln.local"
/* An attribute of the call that a failed null check makes. */
#define SETTING_NULL_FAULT "kiln-null-fault"

LLVMValueRef runtime_entry(Unit *unit, EntryPoint entry);
LLVMValueRef runtime_remember(Unit *unit);
LLVMValueRef runtime_variable(Unit *unit, const char *name);
LLVMValueRef runtime_thread_variable(Unit *unit, const char *name);

LLVMValueRef runtime_marker(Unit *unit, Marker marker);
/* MARKER_NONE unless the value is a call of a marker. */
Marker runtime_marker_called(LLVMValueRef value);
