/* What the parts of reflection share. All of it only grows, in rounds: each round describes what
 * has been compiled so far, which may make more code reachable. */
#pragma once

#include "frontend/program/reach.h"
#include "frontend/reflection/reflection.h"

typedef enum Index {
#define INDEX(id, name) INDEX_##id,
#include "frontend/reflection/indexes.def"
#undef INDEX
    INDEX_COUNT
} Index;

/* An address in the image. All zeroes is null. */
typedef struct Pointer {
    IrSymbol *symbol;
    int32_t offset;
} Pointer;
typedef VEC(Pointer) Pointers;

/* Why a type's members are described. A stronger reason keeps more of their code. */
typedef enum Exposure {
    EXPOSURE_NONE,
    EXPOSURE_MENTIONED, /* a dependency names it, most likely only to compare other types with it */
    EXPOSURE_USED,      /* the program has such objects */
    EXPOSURE_NAMED,     /* the program names it */
} Exposure;

/* A field, method, property, event or parameter that has a row. */
typedef struct Member {
    Pointer row;
    Type *owner;
    const Attributes *attributes;
    Field *field;
    Method *method;
    const char *property; /* the name of the property or event, for its accessor */
    IrFunc *invoker;
    uint32_t listed; /* a bit for each Index that has it */
} Member;

typedef VEC(Module *) ModuleList;

struct Reflection {
    Compiler *compiler;
    Arena *arena;
    TypeDef *indexes_class;
    TypeDef *lambda_creator; /* ExpressionCreator<T>, once INDEX_LAMBDA_CODE is in use */

    Table indexes[INDEX_COUNT]; /* a count, then the pairs */
    Table rows, names;
    GHashTable *name_offsets;     /* interned text -> its offset in `names` */
    GHashTable *member_rows;      /* Method or Field -> Member */
    GHashTable *assembly_rows;    /* Module -> the offset of its row */
    GHashTable *attribute_makers; /* by an interned description of what they set */
    VEC(Member *) members;
    ModuleList assemblies;

    /* What the code outside the library says. */
    uint32_t scanned_count;       /* of the reached functions */
    GHashTable *literals;         /* its strings, interned */
    VEC(const char *) type_names; /* the program's strings, any of which may name a type */
    Types named_types;            /* by the program's typeof, and closed */
    Types created_types;          /* by the program's newobj, newarr and box */
    Types named_definitions;      /* generic definitions, by anyone's typeof */
    GHashTable *tokens;           /* the Types, Methods and Fields of its ldtoken instructions */
    Funcs delegate_targets;       /* of its ldftn instructions */
    VEC(IrSelector *) delegate_selectors; /* of its ldvirtftn instructions */

    GHashTable *exposures; /* Type -> Exposure */
    Types exposed;
    Types unexplored; /* exposed types whose members' types may not be yet */
    GHashTable *made; /* the instances of generic types that were made on speculation */

    GHashTable *constructed; /* library types that it makes by reflection, with any constructor */

    Module *json_module; /* System.Text.Json, once it is known to use reflection */
    Types json_types;    /* what it may be given */
    GHashTable *json_known;
    uint32_t json_count; /* of those types, the ones that have their converters */

    /* How far each index has got through the list that it follows. */
    uint32_t progress[INDEX_COUNT];
    GHashTable *created, *allocated, *listed_functions;
    uint32_t kept_count, assembly_attribute_count, member_attribute_count, literal_count;
};

/* ---- Writing (tables.c). Whatever is written is kept. ---- */

static inline bool index_is_reached(const Reflection *reflection, Index index)
{
    return reflection->indexes[index].data && reflection->indexes[index].data->symbol.live;
}

IrData *index_data(Reflection *reflection, Index index);
void index_add(Reflection *reflection, Index index, Pointer key, Pointer value);

Pointer pointer_to_type(Reflection *reflection, Type *type);
Pointer pointer_to_function(IrFunc *func);
/* UTF-8 with a NUL; null for NULL. */
Pointer pointer_to_name(Reflection *reflection, const char *name);
Pointer pointer_to_bytes(Reflection *reflection, Blob bytes);
/* A word that counts the items, then the items. */
Pointer pointer_to_list(Reflection *reflection, const Pointers *items);

/* A row is written from front to back, so what it points at must be written first. */
Pointer row_begin(Reflection *reflection);
void row_pointer(Reflection *reflection, Pointer pointer);
void row_integer(Reflection *reflection, uint64_t value, uint32_t size_bytes);

/* Whether the type can have a KilnType: nothing in it is missing. */
bool type_can_be_kept(Type *type);
/* Whether a value of the type can be passed as an object. */
bool type_can_be_boxed(Type *type);

/* ---- Exposure (exposure.c) ---- */

bool module_is_program(const Reflection *reflection, const Module *module);
bool type_is_from_library(const Type *type);
Exposure exposure_of(const Reflection *reflection, const Type *type);
void exposure_raise(Reflection *reflection, Type *type, Exposure exposure);
/* Reads the functions that were compiled since the last call. */
void exposure_scan_code(Reflection *reflection);
/* Exposes the program's own types, and the types of exposed members. */
void exposure_spread(Reflection *reflection);
bool exposure_keeps_code(const Reflection *reflection, const Member *member);
/* Whether reflection may make objects of the type. */
bool exposure_keeps_objects(const Reflection *reflection, Type *type);

/* ---- Instances (instances.c) ---- */

/* Guesses what MakeGenericType, MakeGenericMethod and Array.CreateInstance will be asked for. */
void instances_keep(Reflection *reflection);

/* ---- System.Text.Json (json.c) ---- */

/* Whether any assembly outside the library calls JsonSerializer without generated metadata. */
bool json_uses_reflection(const Reflection *reflection);
void json_add_type(Reflection *reflection, Type *type);
void json_keep(Reflection *reflection);

/* ---- Code (invokers.c) ---- */

/* `object (object target, object[] arguments)`, where each argument is null or of its parameter's
 * type. A field's invoker reads it if there are no arguments. NULL if there can be none. */
IrFunc *member_invoker(Reflection *reflection, Member *member);
/* Takes the constructor's arguments, then a value for each of the named fields and setters. */
IrFunc *attribute_maker(Reflection *reflection, Method *constructor, const Member *named,
                        uint32_t named_count);
/* Boxes the delegate's arguments for its target, a Func<object[], object>. NULL if it cannot. */
IrFunc *interpreter_entry(Reflection *reflection, Type *delegate);
/* False if no delegate can call the method. */
bool delegate_entries(Reflection *reflection, Method *method, IrFunc **closed, IrFunc **open);
