/* The C spelling of the blittable types that exported methods take and give. */
#pragma once

#include "frontend/symbols/symbols.h"

typedef struct CTypes CTypes;

/* The definitions of structs are appended to `out`, each before its first use. */
CTypes *c_types_create(Compiler *compiler, GString *out);
void c_types_destroy(CTypes *types);

/* NULL if the type has no equal in C. */
const char *c_types_spell(CTypes *types, Type *type);

/* The name with _ for each character that C does not allow, and after a keyword. */
const char *c_identifier(Arena *arena, const char *name);
