/* Turns what the back end knows of its functions into a chunk of the GC-info section, whose format
 * is in docs/gc-info.md. Registers have their DWARF numbers, and offsets are in bytes. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Each object holds its chunk in a section of this name: SHT_PROGBITS, SHF_ALLOC | SHF_GNU_RETAIN,
 * aligned to 4. The linker joins them. */
#define GCINFO_SECTION "kiln_gcinfo"

typedef enum GcBase { GC_BASE_SP, GC_BASE_FP, GC_BASE_REGISTER } GcBase;

typedef struct GcLocation {
    GcBase base;
    int32_t offset; /* a multiple of the pointer size; or the number of a callee-saved register */
} GcLocation;

/* A word of the frame that holds a reference, a managed pointer or null at every call site. */
typedef struct GcUntracked {
    GcLocation location;
    bool pinned, interior;
    const char *local; /* NULL for a temporary */
} GcUntracked;

/* A stack map's pair. If the two are equal it is one root, which may be an interior pointer or lie
 * outside the heap. Repeats are allowed, and a base need not be listed by itself. */
typedef struct GcLive {
    GcLocation base, derived;
} GcLive;

/* A clause that may take an exception. Finally and fault clauses are not listed. */
typedef struct GcHandler {
    const void *filter; /* the symbol of a filter function, or NULL for a catch */
    uint32_t type_id;   /* what a catch takes; 0 for everything */
} GcHandler;

/* A line of a stack trace. */
typedef struct GcPosition {
    const char *name, *params; /* IrFunc's display_name and display_params */
    const char *path;          /* NULL to keep no line */
    uint32_t line;
    bool hidden;         /* hidden_in_trace */
    const char *listing; /* the method's IL, a line to each instruction; NULL to keep none */
    uint32_t il_offset;  /* kept only with a listing */
} GcPosition;

/* Every call that may collect or throw, also one that never returns. */
typedef struct GcSite {
    uint32_t return_offset;
    uint32_t pad_offset; /* 0 if it has no landing pad */
    const GcLive *live;
    uint32_t live_count;
    const GcHandler *handlers; /* innermost first */
    uint32_t handler_count;
    /* Innermost first, ending with the function itself. With none, a trace names the function. */
    const GcPosition *positions;
    uint32_t position_count;
} GcSite;

/* A row of LLVM's fault map: an access at `offset` that faults continues at `handler_offset`. */
typedef struct GcFault {
    uint32_t offset, handler_offset;
} GcFault;

typedef struct GcSavedRegister {
    uint8_t number;
    int32_t cfa_offset; /* negative, as in .eh_frame */
} GcSavedRegister;

/* The CFA is the address just above the return address. With a frame pointer it is FP + 2 words,
 * and SP, for slots and pads, is CFA - frame_bytes. Without one, SP must be the same at every call
 * and no callee may be `tailcc`. The stack is never realigned. */
typedef struct GcFunction {
    const void *symbol; /* the caller's own handle, which comes back in a GcRelocation */
    const char *name, *params;
    bool hidden;
    const char *listing;
    uint32_t code_bytes;
    uint32_t frame_bytes; /* the stack map's size + 1 word; 0 if dynamic, which needs FP */
    bool has_frame_pointer;
    const GcSavedRegister *saved; /* the frame pointer among them, if it is saved */
    uint32_t saved_count;
    bool has_filter_frame;
    GcLocation filter_frame;
    const GcUntracked *untracked;
    uint32_t untracked_count;
    const GcSite *sites; /* in any order, like the faults */
    uint32_t site_count;
    const GcFault *faults;
    uint32_t fault_count;
} GcFunction;

/* The 32 bits at `offset`, which are 0, must become the symbol's address minus their own:
 * R_X86_64_PC32 or R_386_PC32 with no addend. */
typedef struct GcRelocation {
    uint32_t offset;
    const void *symbol;
} GcRelocation;

typedef struct GcChunk {
    GByteArray *bytes;
    GArray *relocations; /* of GcRelocation */
} GcChunk;

/* List every managed function of the object, also those with no call site, but none that is
 * `unmanaged`. Safe to call from several threads. */
GcChunk gcinfo_encode(const GcFunction *functions, uint32_t count, uint32_t pointer_bytes);
void gcinfo_chunk_destroy(GcChunk *chunk);
