/* An open assembly, from which the model is filled as it is asked for. Damage shows as harmless
 * values and `metadata.is_damaged`; it is reported where the model calls the reader. */
#pragma once

#include "frontend/binary/metadata.h"
#include "frontend/binary/pdb.h"
#include "frontend/binary/pe.h"
#include "frontend/model/build.h"

#include <glib.h>

typedef struct Assembly {
    Arena *arena;
    Diags *diags;
    Module *module;
    GMappedFile *mapping;
    PeImage image;
    Metadata metadata;
    Pdb *pdb; /* NULL if there is none, or none is wanted */
    bool has_reported_damage;
    uint32_t depth;
    GHashTable *types, *members, *tokens; /* by token */
    GHashTable *method_sigs;              /* by offset in the blob heap */
} Assembly;

/* signatures.c */
const TypeSig *assembly_type(Assembly *assembly, uint32_t token);
const MethodSig *assembly_method_sig(Assembly *assembly, uint32_t blob);
bool assembly_is_field_sig(Assembly *assembly, uint32_t blob);
const TypeSig *assembly_field_sig(Assembly *assembly, uint32_t blob);
void assembly_read_locals(Assembly *assembly, uint32_t blob, MethodBody *body);
void assembly_read_type_args(Assembly *assembly, uint32_t blob, MemberRef *ref);

/* references.c */
const char *assembly_name(Assembly *assembly, uint32_t string);
const char *assembly_full_name(Assembly *assembly, uint32_t name_space, uint32_t name);
/* <Module> if the token is bad. */
TypeDef *assembly_type_def(Assembly *assembly, uint32_t token);
/* Loads no type, so `method` and `field` are left unset. Never a field if `must_be_method`. */
MemberRef *assembly_member(Assembly *assembly, uint32_t token, bool must_be_method);
/* Loads the method's owner. NULL if the token is bad. */
MethodDef *assembly_method_def(Assembly *assembly, uint32_t token);
const Token *assembly_token(Assembly *assembly, uint32_t token);

/* definitions.c */
void assembly_read_attributes(Assembly *assembly, uint32_t owner, Attributes *attributes);
void assembly_load_type(Assembly *assembly, TypeDef *type);

/* code.c */
MethodBody *assembly_load_body(Assembly *assembly, const MethodDef *method);
