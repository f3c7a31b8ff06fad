/* What the type system keeps on each module and type definition. */
#pragma once

#include "frontend/model/near_name.h"
#include "frontend/types/types.h"

typedef struct ModuleState {
    ModuleRole role;
} ModuleState;

typedef struct Vtable {
    VEC(MethodDef *) slots;
    uint32_t *slot_of; /* by MethodDef.index, for the type's own virtual methods */
} Vtable;

typedef struct TypeDefState {
    ElementType kind;
    bool is_byref_like;
    const Problem *problem; /* of its bases */
    Type *plain;            /* the type with no arguments */
    Vtable *vtable;
    MethodDef **plugs; /* by MethodDef.index; NULL if there are none */
    /* Its members by name, as chains through the arrays of next indexes; built on first use. */
    GHashTable *first_method, *first_field;
    uint32_t *next_method, *next_field;
} TypeDefState;

#define INLINE_ARRAY_ATTRIBUTE "System.Runtime.CompilerServices.InlineArrayAttribute"

enum { MAX_INHERITANCE_DEPTH = 1000 };

/* Loads and classifies the definition on first use. */
TypeDefState *type_def_state(TypeSystem *system, TypeDef *def);
/* The type's own methods, or fields, of one name, in order: pass NULL, then each result. */
MethodDef *type_def_next_method(TypeSystem *system, TypeDef *def, const char *name,
                                const MethodDef *previous);
FieldDef *type_def_next_field(TypeSystem *system, TypeDef *def, const char *name,
                              const FieldDef *previous);
/* The stand-in for a name that does not resolve. */
Type *type_missing(TypeSystem *system, const TypeName *name);
/* Why the name does not resolve. */
const Problem *type_name_problem(TypeSystem *system, const TypeName *name);
/* "did you mean X?", or NULL. */
const char *near_name_hint(Arena *arena, const NearName *near);
bool type_lists_equal(TypeList first, TypeList second);
guint type_list_hash(TypeList list);
guint type_hash(gconstpointer type);
gboolean type_equal(gconstpointer first, gconstpointer second);
guint method_hash(gconstpointer method);
gboolean method_equal(gconstpointer first, gconstpointer second);
bool same_parameters(TypeSystem *system, const MethodSig *first, Generics first_generics,
                     const MethodSig *second, Generics second_generics);
/* These two are for signatures of the same types. */
bool same_modifiers(const TypeSig *first, const TypeSig *second);
bool same_method_modifiers(const MethodSig *first, const MethodSig *second);
