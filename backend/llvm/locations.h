/* Source positions as LLVM's debug locations. Calls always have one, even without -g, because that
 * is how a trace learns which methods LLVM inlined around a call. */
#pragma once

#include "backend/gcinfo/encode.h"
#include "backend/llvm/unit.h"

typedef struct Locations Locations;

struct Locations {
    Unit *unit;
    LLVMDIBuilderRef builder;
    LLVMMetadataRef compile_unit;
    GHashTable *subprograms; /* of an IrFunc */
    GHashTable *funcs;       /* of a subprogram, or of a scope within it */
    GHashTable *il_offsets;  /* of such a scope */
    GHashTable *files;       /* of a path */
    GHashTable *structs;     /* of an IrDebugType */
    uint32_t finished_structs;
    VEC(const IrFunc *) named; /* every function that has a subprogram */
};

typedef VEC(GcPosition) Positions;

Locations *locations_create(Unit *unit);
/* Must come between the translation and the optimiser. */
void locations_finish(Locations *locations);
void locations_destroy(Locations *locations);

LLVMMetadataRef locations_file(Locations *locations, const char *path);
LLVMMetadataRef locations_subprogram(Locations *locations, const IrFunc *func);
/* For code in the body of `func`. `location` may be NULL. */
LLVMMetadataRef locations_translate(Locations *locations, const IrFunc *func,
                                    const IrLocation *location);

const IrFunc *locations_func_of(const Locations *locations, LLVMValueRef function);
/* The lines of a trace for an instruction, innermost first. */
Positions locations_positions(const Locations *locations, LLVMValueRef inst);
