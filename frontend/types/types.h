/* The type system: types, methods and fields with their generic arguments filled in.
 *
 * All are interned, so equal things are equal pointers, and all that can be computed late is:
 * most types that a signature mentions are never laid out. Nothing here returns NULL for a type.
 * One that cannot be found is a class with a `problem`, an error only if live code needs it. */
#pragma once

#include "frontend/model/model.h"
#include "ir/ir.h"

#include <glib.h>

typedef struct Type Type;
typedef struct Method Method;
typedef struct Field Field;
typedef struct TypeSystem TypeSystem;

/* Why something cannot be compiled. */
typedef struct Problem {
    const char *message;
    const char *hint;   /* or NULL */
    SourceLoc loc;      /* with no file, it is reported where it is used */
    bool library_lacks; /* another library might have it */
    bool program_lacks; /* the inputs name a type or a member of theirs that they do not define */
    bool throws;        /* the code throws instead, so it can be kept: see emit_missing */
} Problem;

typedef struct TypeList {
    Type *const *items;
    uint32_t count;
} TypeList;

/* What !N and !!N stand for. Where a list is empty they stay open. */
typedef struct Generics {
    TypeList type_args, method_args;
} Generics;

/* One scalar of a struct. */
typedef struct Leaf {
    uint32_t offset;
    IrType type;
} Leaf;

enum {
    MAX_SMALL_LEAVES = 6, /* a struct of more is passed by address */
    MAX_LEAVES = 32,
};

/* The fields of a class, from its first, or the value of any other type. */
typedef struct Layout {
    IrLayout memory;
    const Leaf *leaves;  /* by rising offset; they cover every byte that matters */
    uint32_t leaf_count; /* 0 for a class, and past MAX_LEAVES */
    bool is_blittable;   /* C sees the same bytes with no marshalling */
    bool holds_buffer;   /* an inline array or a fixed buffer, which code may point just past */
    bool puns_objects;   /* fields of different types share a reference */
    const Problem *problem;
} Layout;

struct Type {
    /* A primitive's own kind, or STRING, OBJECT, CLASS, VALUETYPE (enums too), SZARRAY, ARRAY, PTR,
     * BYREF, FNPTR, VAR or MVAR. */
    ElementType kind;
    TypeSystem *system;
    TypeDef *def;  /* NULL unless it is a named type */
    TypeList args; /* generic arguments; for FNPTR, the result and the parameters */
    Type *element;
    uint32_t number;            /* ARRAY: the rank; VAR and MVAR: the index; FNPTR: the CallKind */
    const char *parameter_name; /* of a VAR or MVAR that reflection shows; else NULL */
    uint32_t id;
    uint32_t depth, weight; /* of the tree of arguments and elements */
    bool is_open;           /* it mentions a VAR or MVAR, or is a generic definition */
    const Problem *problem; /* it, or an argument, cannot be found */

    /* Caches behind the functions below. */
    const char *name;
    Type *base;
    TypeList interfaces;
    const Problem *violation;
    bool has_base, has_interfaces, has_violation, is_being_laid_out;
    const Layout *layout, *fields_layout;
    Field **fields;

    struct TypeSymbols *symbols;
};

struct Field {
    FieldDef *def;
    Type *owner, *type;
    uint32_t offset; /* from the owner's first field, once the owner is laid out */
    struct FieldSymbols *symbols;
};

/* With `this`, if there is one, as the first parameter. */
typedef struct Signature {
    Type *result;
    TypeList params;
    bool is_vararg;
} Signature;

struct Method {
    MethodDef *def;
    Type *owner;
    TypeList args;
    const char *name;           /* cache */
    const Signature *signature; /* cache */
    struct MethodSymbols *symbols;
};

/* ---- Modules (loader.c) ---- */

typedef enum ModuleRole {
    MODULE_INPUT,      /* named on the command line */
    MODULE_DEPENDENCY, /* found beside an input */
    MODULE_LIBRARY,    /* the built-in library, .NET's, the Kiln namespace or the plugs */
} ModuleRole;

typedef VEC(Module *) Modules;

struct TypeSystem {
    Arena *arena;
    Diags *diags;
    uint32_t pointer_bytes;
    uint32_t vector_bytes;     /* of System.Numerics.Vector<T> */
    const char *dotnet_folder; /* NULL under the built-in library */
    Module *core, *kiln, *plugs;
    Modules modules, inputs;

    GHashTable *assemblies, *types, *methods, *missing_types;
    Type *primitives[ELEMENT_OBJECT + 1];
    TypeDef *value_type, *enum_type, *nullable, *multicast_delegate;
    uint32_t type_count, layout_depth;
};

TypeSystem *type_system_create(Arena *arena, Diags *diags, uint32_t pointer_bytes);
void type_system_destroy(TypeSystem *system);
/* These two return false after a diagnostic. */
bool type_system_load_library(TypeSystem *system, const char *stdlib_folder);
bool type_system_load_input(TypeSystem *system, const char *path);
/* Reads the assemblies beside the inputs ahead of their use, since they may hold plugs, rings and
 * module constructors. */
void type_system_load_dependencies(TypeSystem *system);
/* Loads it if need be. NULL if there is none. */
Module *type_system_assembly(TypeSystem *system, const char *name);
/* NULL unless it is loaded already. */
Module *type_system_loaded_assembly(const TypeSystem *system, const char *name);
/* Loads every assembly of .NET's library, and gives them in the order of their names. */
Modules type_system_whole_library(TypeSystem *system);
ModuleRole module_role(const Module *module);
/* NULL if there is none. */
TypeDef *type_name_resolve(TypeSystem *system, TypeName *name);
/* A type of the core library, the Kiln namespace or the plugs; `/` separates nested names. NULL if
 * there is none. */
TypeDef *library_type_def(TypeSystem *system, const char *name);

/* ---- Types (types.c) ---- */

Type *type_resolve(TypeSystem *system, const TypeSig *sig, Generics generics);
Type *type_instance(TypeSystem *system, TypeDef *def, TypeList args);
/* With no arguments: for a generic type, its open definition. */
Type *type_of_def(TypeSystem *system, TypeDef *def);
/* The same for a type's own definition; a type that has none is itself. */
Type *type_definition(Type *type);
Type *type_substitute(Type *type, Generics generics);
/* The VARs or MVARs that stand for a definition's parameters, with their names. */
TypeList type_named_parameters(TypeSystem *system, ElementType kind, const GenericParams *params);
/* For a generic definition, its instance over those, whose base, interfaces and fields are as
 * reflection shows the definition's. Any other type is itself. */
Type *type_typical(Type *type);
/* Also VOID, STRING, OBJECT and TYPEDBYREF. */
Type *type_primitive(TypeSystem *system, ElementType kind);
Type *type_vector_of(Type *element);
Type *type_array_of(Type *element, uint32_t rank);
Type *type_pointer_to(Type *element);
Type *type_byref_to(Type *element);
/* As library_type_def; a type with a problem if there is none. */
Type *library_type(TypeSystem *system, const char *name);
Type *library_generic(TypeSystem *system, const char *name, Type *arg);
Generics type_generics(const Type *type);
bool type_list_contains(TypeList list, const Type *type);

/* ---- Names and relations (relations.c) ---- */

/* As Type.ToString gives it. */
const char *type_name(Type *type);
/* NULL for System.Object, interfaces and pointers. */
Type *type_base(Type *type);
/* All that it implements, its bases' first. */
TypeList type_interfaces(Type *type);

/* True for a type of the library with this name, whatever its arguments. */
bool type_is(const Type *type, const char *name);
/* The type itself or the base of it that is such a type; else NULL. */
Type *type_library_ancestor(Type *type, const char *name);
bool type_is_reference(const Type *type);
bool type_is_value(const Type *type);
bool type_is_primitive(const Type *type);
/* A signed integer, or an enum of one. */
bool type_is_signed(Type *type);
bool type_is_interface(const Type *type);
bool type_is_array(const Type *type);
bool type_is_enum(Type *type);
bool type_is_delegate(Type *type);
bool type_is_byref_like(const Type *type);
bool type_is_inline_array(const Type *type);
/* Its fields are sequential or have explicit offsets. False for NULL. */
bool type_declares_layout(const Type *type);
/* True if no object of another type can be cast to it. */
bool type_is_exact(Type *type);
/* An enum's underlying type; any other type itself. */
Type *type_underlying(Type *type);
/* T for Nullable<T>; else NULL. */
Type *type_nullable_value(const Type *type);

/* ---- Casts (casting.c) ---- */

/* Whether an object of type `from` can be cast to `to` (ECMA-335 I.8.7). */
bool type_can_cast(Type *from, Type *to);
/* False if variance cannot relate the type to another instantiation of its definition. */
bool type_has_variant_reference(const Type *type);

/* ---- Constraints (constraints.c) ---- */

/* The first constraint that a type argument breaks, in the type or in its supertypes; or NULL. A
 * method's include its owner's. Arguments that are still open break none. */
const Problem *type_constraint_violation(Type *type);
const Problem *method_constraint_violation(const Method *method);
/* False too if a constraint names a type that is missing. */
bool type_meets_constraints(Type *arg, const GenericParam *param, Generics generics);

/* ---- Layout (layout.c) ---- */

/* Of a variable of the type: for a class, one reference. */
const Layout *type_layout(Type *type);
/* Of the fields of a class or a struct. */
const Layout *type_fields_layout(Type *type);
/* The IR type of a variable, or IR_VOID for a struct or void. */
IrType type_scalar(Type *type);
/* The widest integer that fits in this many bytes, which are at least one. */
IrType integer_type_within(uint32_t size_bytes);
/* What stops the type from being used, or NULL. */
const Problem *type_problem(Type *type);

/* ---- Structs that the compiler makes up (synthetic.c) ---- */

typedef struct StructShape {
    TypeSystem *system;
    bool is_explicit;
    uint32_t pack_bytes, size_bytes; /* 0 if not given */
} StructShape;

typedef struct StructMember {
    Type *type;
    uint32_t offset; /* in an explicit layout */
} StructMember;

/* A new struct, already laid out, whose `fields` are these members. */
Type *type_synthetic_struct(const char *name, const StructShape *shape, const StructMember *members,
                            uint32_t count);

/* ---- Members (members.c, references.c) ---- */

Method *method_instance(Type *owner, MethodDef *def, TypeList args);
/* With no type arguments of its own: for a generic method, its open definition. */
Method *method_of_def(Type *owner, MethodDef *def);
/* `owner` is the field's own type. */
Field *field_instance(Type *owner, FieldDef *def);
/* These two return NULL and set `problem` if there is no such member. */
Method *method_resolve(TypeSystem *system, MemberRef *ref, Generics generics,
                       const Problem **problem);
Field *field_resolve(TypeSystem *system, MemberRef *ref, Generics generics,
                     const Problem **problem);
/* By name, in the type and then its bases; NULL if there is none. `param_count` leaves out `this`;
 * -1 takes any. */
Method *type_find_method(Type *type, const char *name, int param_count);
Field *type_find_field(Type *type, const char *name);
/* The type's own constructor that takes nothing, of any access; or NULL. */
Method *type_default_constructor(Type *type);
/* The same, if it is public and the type is not abstract: what `new T()` calls. */
Method *type_public_constructor(Type *type);
/* The type itself or the base of it that has this definition; else NULL. */
Type *type_ancestor(Type *type, const TypeDef *def);

Generics method_generics(const Method *method);
const Signature *method_signature(Method *method);
/* `this_type` is used if the signature has a `this` that it does not spell out. */
Signature signature_resolve(TypeSystem *system, const MethodSig *sig, Generics generics,
                            Type *this_type);
Signature signature_without_first(const Signature *signature);
/* Whether the two take and give the same types. Modifiers are ignored. */
bool method_sigs_match(TypeSystem *system, const MethodSig *first, Generics first_generics,
                       const MethodSig *second, Generics second_generics);
/* "Shop.Cart::Total" */
const char *method_name(Method *method);
/* As the source has it: C# keeps the property X in the field <X>k__BackingField. */
const char *field_source_name(Arena *arena, const FieldDef *def);
bool method_is_static(const Method *method);
/* True for a method of the library with this owner and name. */
bool method_is(const Method *method, const char *owner, const char *name);

__attribute__((format(printf, 3, 4))) Problem *problem_new(TypeSystem *system, SourceLoc loc,
                                                           const char *format, ...);

/* ---- Virtual methods (dispatch.c) ---- */

typedef enum DispatchFailure {
    DISPATCH_NO_BODY,
    DISPATCH_AMBIGUOUS,
    DISPATCH_INLINE_ARRAY, /* ValueType's Equals and GetHashCode would see one element only */
} DispatchFailure;

/* What a virtual, interface or static abstract method is for exactly this type. NULL, with the
 * cause, if the call must throw. */
Method *method_dispatch(Type *type, Method *declared, DispatchFailure *failure);
/* Reports an override of a final method, or an abstract method that a concrete type leaves. */
void type_check_overrides(Type *type);

/* ---- Plugs (plugs.c) ---- */

/* Records the module's plugs; reports those that match nothing. */
void plugs_load(TypeSystem *system, Module *module);
/* The static method that replaces this one's body, or NULL. */
Method *method_plug(Method *method);
