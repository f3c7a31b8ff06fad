/* What the parts of reflection share. All of it only grows, in rounds: each round describes what
 * has been compiled so far, which may make more code reachable. */
#pragma once

#include "frontend/program/reach.h"
#include "frontend/reflection/reflection.h"
#include "ir/support/intern.h"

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

/* How far a generic definition has got through the guesses, taking those of some GuessKinds. */
typedef struct TriedGuesses {
    uint32_t kinds, count;
} TriedGuesses;

/* A field, method, property, event or parameter that has a row. */
typedef struct Member {
    Pointer row;
    Type *owner;
    const Attributes *attributes;
    Field *field;
    Method *method;
    const char *property; /* the name of the property or event, for its accessor */
    IrFunc *invoker;
    uint32_t listed;    /* a bit for each Index that has it */
    TriedGuesses tried; /* by a generic method */
} Member;

/* Where the arguments of a generic instance were seen. */
typedef enum GuessKind {
    GUESS_ELEMENTS = 1 << 0,    /* those of a collection that is data */
    GUESS_NAMED = 1 << 1,       /* a type that the program names with typeof */
    GUESS_NAMED_PAIR = 1 << 2,  /* two of them */
    GUESS_SUBJECT = 1 << 3,     /* see Relevance */
    GUESS_MEMBER = 1 << 4,      /* a subject, and the type of one of its members */
    GUESS_CREATED = 1 << 5,     /* a type of its own that the program makes */
    GUESS_CONSTRAINED = 1 << 6, /* the same with no limit, since constraints pass only a few */
    GUESS_INTERFACE = 1 << 7,   /* those of an interface, for the classes that implement it */
} GuessKind;

typedef struct Guess {
    TypeList args;
    GuessKind kind;
    const TypeDef *interface;
} Guess;

/* Each also holds for the types of a type's elements and members. */
typedef enum Relevance {
    RELEVANCE_NONE,
    RELEVANCE_DATA,    /* the program has such objects */
    RELEVANCE_SUBJECT, /* it hands the type over, by typeof or as a type argument */
} Relevance;

typedef enum MentionKind { MENTION_OBJECT, MENTION_TYPEOF, MENTION_ARGUMENT } MentionKind;

typedef struct Mention {
    Type *type;
    const Module *module;
    MentionKind kind;
} Mention;

typedef struct GuessCounts {
    uint32_t named_types, created_types, kept_types, data_types; /* followed, of each list */
    uint32_t subjects, members, created;                         /* made, of each limited kind */
} GuessCounts;

/* A generic type that some code names as typeof(List<>). */
typedef struct Definition {
    Type *type;
    const Module *namer;
    TriedGuesses tried;
} Definition;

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
    Modules assemblies;

    /* What the code outside the library says. */
    uint32_t scanned_count, lookup_count, expression_count, traced_count; /* of functions */
    GHashTable *literals;         /* its strings, interned */
    VEC(const char *) type_names; /* the program's strings, any of which may name a type */
    Types named_types;            /* by the program's typeof, and closed */
    Types created_types;          /* that the program makes, and collections that its calls give */
    GHashTable *tokens;           /* the Types, Methods and Fields that it names one by one */
    Funcs delegate_targets;       /* of its ldftn instructions */
    VEC(IrSelector *) delegate_selectors; /* of its ldvirtftn instructions */

    GHashTable *generic_makers;   /* the Modules that call MakeGenericType or MakeGenericMethod */
    GHashTable *searched_modules; /* those whose Assembly it asks for */
    bool lists_types;             /* it calls Assembly.GetTypes */
    GHashTable *warned;

    GHashTable *exposures; /* Type -> Exposure */
    Types exposed;
    Types unexplored; /* exposed types whose members' types may not be yet */

    VEC(Mention) mentions;  /* not yet followed */
    GHashTable *relevances; /* Type -> Relevance */
    Types data_types;       /* those, again each time that their relevance rises */
    VEC(Guess) guesses;
    GHashTable *guessed; /* an interned description of each */
    GuessCounts guess_counts;
    VEC(Definition *) definitions;
    GHashTable *made; /* the generic Types and Methods that were made on a guess */

    GHashTable *constructed; /* library types that it makes by reflection, with any constructor */

    Funcs query_operators; /* of Queryable; they wait here until MakeGenericMethod is reached */

    Module *json_module; /* System.Text.Json, once it is known to use reflection */
    Types json_types;    /* what it may be given */
    GHashTable *json_known;
    uint32_t json_count; /* of those types, the ones that have their converters */

    /* How far each index has got through the list that it follows. */
    uint32_t progress[INDEX_COUNT];
    GHashTable *created, *allocated, *listed_functions, *listed_modules;
    uint32_t kept_count, assembly_attribute_count, member_attribute_count, literal_count;
};

/* ---- Writing (tables.c). Whatever is written is kept. ---- */

static inline bool index_is_reached(const Reflection *reflection, Index index)
{
    return reflection->indexes[index].data && reflection->indexes[index].data->symbol.live;
}

IrData *index_data(Reflection *reflection, Index index);
void index_add(Reflection *reflection, Index index, Pointer key, Pointer value);
/* Does nothing for a null value. */
void index_add_for_type(Reflection *reflection, Index index, Type *type, Pointer value);
/* If the index is reached, calls `add` for the types that are new in the list. */
typedef void TypeIndexer(Reflection *reflection, Index index, Type *type);
void index_follow(Reflection *reflection, Index index, const Types *types, TypeIndexer *add);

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
/* NULL if it cannot be kept. */
Type *defined_type(Reflection *reflection, TypeDef *def);
/* Whether a value of the type can be passed as an object. */
bool type_can_be_boxed(Type *type);

/* ---- Reading code (clues.c) ---- */

/* Each gives NULL for anything else. A literal is interned. */
Method *instruction_callee(const IrInst *inst);
const char *instruction_literal(const Compiler *compiler, const IrInst *inst);
Type *instruction_typeof(const IrInst *inst);
/* Whether it is part of the library's interface to reflection, or the plug for such a part. */
bool method_reflects(const Method *method);

/* Reads the functions that were compiled since the last call. */
void clues_scan_code(Reflection *reflection);
/* The same, in lookups.c. */
void lookups_scan_code(Reflection *reflection);
/* In warnings.c. Reports a call from outside the library that may fail at run time. */
void warnings_check_call(Reflection *reflection, const IrFunc *func, const IrInst *call,
                         Method *callee);

/* ---- Exposure (exposure.c) ---- */

bool module_is_program(const Reflection *reflection, const Module *module);
bool type_is_from_program(const Reflection *reflection, const Type *type);
bool type_is_from_library(const Type *type);
bool type_is_collection(Type *type);
bool type_def_is_public(const TypeDef *def);
/* Closures, state machines and the like. An anonymous type is data like any other. */
bool type_def_is_compilers_own(const TypeDef *def);
bool property_is_data(const PropertyDef *property);

Exposure exposure_of(const Reflection *reflection, const Type *type);
void exposure_raise(Reflection *reflection, Type *type, Exposure exposure);
/* Exposes the program's own types, and the types of exposed members. */
void exposure_spread(Reflection *reflection);
/* Whether the code asks for the member, or has its name in a string. */
bool exposure_spells_out(const Reflection *reflection, const Member *member);
bool exposure_keeps_code(const Reflection *reflection, const Member *member);
/* Whether reflection may make objects of the type. */
bool exposure_keeps_objects(const Reflection *reflection, Type *type);

/* ---- Generic instances (guesses.c, instances.c) ---- */

void guesses_note_mention(Reflection *reflection, const Method *user, Type *type, MentionKind kind);
void guesses_update(Reflection *reflection);
Relevance relevance_of(const Reflection *reflection, const Type *type);

void instances_add_definition(Reflection *reflection, Type *type, const Module *namer);
/* For MakeGenericMethod, if that is reached and the arguments fit. */
void instances_keep_method(Reflection *reflection, Type *owner, MethodDef *def, TypeList args);
/* Guesses what MakeGenericType, MakeGenericMethod and Array.CreateInstance will be asked for. */
void instances_keep(Reflection *reflection);

/* ---- Assemblies and names (assemblies.c, names.c) ---- */

void assemblies_keep(Reflection *reflection);
/* The type that the text names for Type.GetType, or NULL. */
Type *names_keep_type(Reflection *reflection, const char *text);
void names_keep(Reflection *reflection);

/* ---- Expression trees (expressions.c) ---- */

bool expressions_expand_call(Reflection *reflection, Emitter *e, Method *method, Value *args,
                             Value *result);
void expressions_keep(Reflection *reflection);

/* ---- System.Text.Json (json.c) ---- */

/* Whether the source generator wrote it. Such code names many types and spells out searches. */
bool json_is_generated(const Method *method);
/* Of a call from outside the library. */
void json_note_call(Reflection *reflection, Method *callee);
bool json_expand_call(Reflection *reflection, Emitter *e, Method *method, Value *args,
                      Value *result);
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
