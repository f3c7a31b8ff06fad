/* The casts between kept types that the class tree does not decide: to interfaces, by variance,
 * and between arrays. */
#pragma once

#include "frontend/program/reach.h"

typedef struct CastIndex {
    Arena *arena;
    GHashTable *instantiations; /* the kept types of each TypeDef; of NULL, the arrays */
    GHashTable *variants;       /* of each type that was asked about */
} CastIndex;

CastIndex cast_index_create(const Reach *reach);
void cast_index_destroy(CastIndex *index);
/* The kept types, outside its chain of bases, to which the type can be cast; by rising id. */
Types cast_index_supertypes(CastIndex *index, Type *type);

/* The list that a table holds for the key, which starts empty. */
Types *type_list_for(Arena *arena, GHashTable *lists, const void *key);
