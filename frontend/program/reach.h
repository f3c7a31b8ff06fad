/* Reachability: rapid type analysis over exact instantiations. A function is compiled when live
 * code refers to it, and a virtual method when it is called and its class is allocated. */
#pragma once

#include "frontend/import/emit.h"

typedef VEC(Type *) Types;
typedef VEC(IrFunc *) Funcs;

typedef struct Reach {
    Compiler *compiler;
    /* These only grow, so a hook can go on from where it stopped. */
    Types kept;      /* will have a KilnType */
    Types allocated; /* the kept types that can have objects */
    Types exposed;   /* see import/exposure.h */
    Funcs funcs;     /* live; an origin, if any, is a Recipe */

    uint32_t needs; /* a bit for each Need that live code has */
    /* How far descriptions_keep has come, and for which needs. */
    uint32_t described_kept_count, described_allocated_count, described_needs;
    bool has_reported_cycle;
    uint32_t library_gap_count; /* errors that another library might not have */

    uint32_t compiled_count;
    VEC(IrData *) pending_data;
    VEC(IrSelector *) pending_selectors;
    uint32_t dispatched_count;
    const IrFunc *current;
    GHashTable *families, *allocators, *expansions, *reported;
} Reach;

Reach *reach_create(Compiler *compiler);
void reach_destroy(Reach *reach);
bool reach_needs(const Reach *reach, Need need);

void reach_keep_symbol(Reach *reach, IrSymbol *symbol);
void reach_keep_type(Reach *reach, Type *type);
/* Objects of the type may exist. */
void reach_keep_allocated(Reach *reach, Type *type);
/* Compiles until nothing more is reachable. */
void reach_run(Reach *reach);
