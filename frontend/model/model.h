/* The module model: ECMA-335's metadata, as both readers deliver it. Nothing here is resolved.
 *
 * Names are interned, so equal names are equal pointers. Flags have the
 * values of ECMA-335 II.23.1. Everything lives in the arena that the reader was given. */
#pragma once

#include "frontend/model/near_name.h"
#include "ir/support/arena.h"
#include "ir/support/diag.h"
#include "ir/support/intern.h"

typedef struct Module Module;
typedef struct TypeDef TypeDef;
typedef struct FieldDef FieldDef;
typedef struct MethodDef MethodDef;
typedef struct TypeSig TypeSig;
typedef struct MethodSig MethodSig;

/* ---- Signatures (II.23.2) ---- */

typedef enum ElementType {
    ELEMENT_NONE,
    ELEMENT_VOID,
    ELEMENT_BOOLEAN,
    ELEMENT_CHAR,
    ELEMENT_I1,
    ELEMENT_U1,
    ELEMENT_I2,
    ELEMENT_U2,
    ELEMENT_I4,
    ELEMENT_U4,
    ELEMENT_I8,
    ELEMENT_U8,
    ELEMENT_R4,
    ELEMENT_R8,
    ELEMENT_STRING,
    ELEMENT_PTR,
    ELEMENT_BYREF,
    ELEMENT_VALUETYPE, /* never in a TypeSig: the definition decides what a named type is */
    ELEMENT_CLASS,
    ELEMENT_VAR,
    ELEMENT_ARRAY,
    ELEMENT_GENERICINST,
    ELEMENT_TYPEDBYREF,
    ELEMENT_I = 0x18,
    ELEMENT_U,
    ELEMENT_FNPTR = 0x1B,
    ELEMENT_OBJECT,
    ELEMENT_SZARRAY,
    ELEMENT_MVAR,
    ELEMENT_CMOD_REQD,
    ELEMENT_CMOD_OPT,
    ELEMENT_PINNED = 0x45,
} ElementType;

typedef struct TypeName {
    Module *module;       /* where the name is written */
    const char *assembly; /* NULL if the name has no scope, or has an enclosing type */
    const char *name;     /* with its namespace: "System.Collections.Generic.List`1" */
    struct TypeName *enclosing;
    SourceLoc loc;
    TypeDef *def; /* set by a reader that knows it, else by the first resolution */
} TypeName;

struct TypeSig {
    ElementType kind;
    TypeName *name;       /* CLASS, GENERICINST; the modifier of a CMOD */
    const TypeSig *inner; /* PTR, BYREF, ARRAY, SZARRAY, CMOD, PINNED */
    uint32_t number;      /* VAR and MVAR: the index; ARRAY: the rank; GENERICINST: the count */
    const TypeSig *const *args;
    const MethodSig *function; /* FNPTR */
};

typedef enum CallKind {
    CALL_DEFAULT,
    CALL_CDECL,
    CALL_STDCALL,
    CALL_THISCALL,
    CALL_FASTCALL,
    CALL_VARARG,
    CALL_UNMANAGED = 9,
} CallKind;

struct MethodSig {
    CallKind kind;
    bool has_this, explicit_this;
    uint32_t generic_count;
    const TypeSig *result;
    const TypeSig *const *params;
    uint32_t param_count;
    uint32_t fixed_count; /* the parameters before a vararg sentinel; else param_count */
};

/* ---- References ---- */

typedef struct MemberRef {
    const TypeSig *owner; /* NULL for a global */
    Module *module;       /* where the reference is written */
    const char *name;
    const MethodSig *method_sig; /* one of these two is set */
    const TypeSig *field_sig;
    const TypeSig *const *type_args; /* of a generic method */
    uint32_t type_arg_count;
    /* From a Roslyn listing: `has_this` is unknown, type arguments are already substituted in the
     * signature, a by-reference type matches with any modifier, and a dot may mean nesting. */
    bool from_listing;
    bool omits_value; /* a listing's setter: the method has one more parameter, of unknown type */
    SourceLoc loc;
    MethodDef *method; /* set by a reader that knows it, else by the first resolution */
    FieldDef *field;
} MemberRef;

typedef struct Utf16 {
    const uint16_t *units;
    uint32_t length;
} Utf16;

typedef struct Blob {
    const uint8_t *bytes;
    uint32_t size_bytes;
} Blob;

typedef enum TokenKind {
    TOKEN_TYPE,
    TOKEN_METHOD,
    TOKEN_FIELD,
    TOKEN_STRING,
    TOKEN_SIGNATURE
} TokenKind;

/* What an instruction's token stands for. */
typedef struct Token {
    TokenKind kind;
    union {
        const TypeSig *type;
        MemberRef *member;
        Utf16 string;
        const MethodSig *signature;
    };
} Token;

/* ---- Definitions ---- */

typedef struct Attribute {
    MemberRef *constructor;
    Blob value; /* II.23.3 */
} Attribute;
typedef VEC(Attribute) Attributes;

/* II.22.9. `kind` is 0 if there is none, and ELEMENT_CLASS for null. */
typedef struct Constant {
    ElementType kind;
    Blob value;
} Constant;

typedef struct GenericParam {
    const char *name;
    uint16_t flags;
    VEC(const TypeSig *) constraints;
} GenericParam;
typedef VEC(GenericParam) GenericParams;

struct FieldDef {
    TypeDef *owner;
    const char *name;
    uint32_t index; /* in owner->fields */
    uint16_t flags;
    const TypeSig *type;
    bool has_offset;
    uint32_t offset;
    /* With FIELD_HAS_RVA: from the field's first byte to the end of the data that holds it. */
    Blob data;
    Constant constant;
    Blob marshal; /* II.23.4 */
    Attributes attributes;
    SourceLoc loc;
};

typedef enum ClauseKind {
    CLAUSE_CATCH,
    CLAUSE_FILTER,
    CLAUSE_FINALLY,
    CLAUSE_FAULT = 4
} ClauseKind;

/* Ends are exclusive. Readers do not check the offsets. */
typedef struct Clause {
    ClauseKind kind;
    uint32_t try_start, try_end, handler_start, handler_end, filter_start;
    const TypeSig *catch_type;
} Clause;

typedef struct Local {
    const TypeSig *type;
    const char *name; /* NULL if it has none */
} Local;

typedef struct CodePosition {
    uint32_t il_offset;
    SourceLoc loc;
} CodePosition;

typedef struct MethodBody {
    Blob code; /* the binary encoding, from either reader; tokens go to module_token */
    bool init_locals;
    VEC(Local) locals;
    VEC(Clause) clauses;            /* inner before outer */
    VEC(CodePosition) positions;    /* of each instruction in IL text, by rising offset */
    VEC(CodePosition) labels;       /* in IL text, by rising offset */
    VEC(CodePosition) source_lines; /* from .line or a PDB, by rising offset */
} MethodBody;

typedef struct ParamDef {
    const char *name; /* NULL if it has none */
    uint16_t flags;
    Constant constant;
    Blob marshal;
    Attributes attributes;
} ParamDef;

typedef struct PInvoke {
    const char *library, *entry; /* `entry` is the method's name unless another was given */
    uint16_t flags;
} PInvoke;

struct MethodDef {
    TypeDef *owner;
    const char *name;
    uint32_t index; /* in owner->methods */
    uint16_t flags, impl_flags;
    const MethodSig *sig;
    GenericParams generics;
    ParamDef *params; /* the result, then each parameter */
    const PInvoke *pinvoke;
    Attributes attributes;
    SourceLoc loc;
    MethodBody *body; /* read it through method_def_body */
    uint32_t row;     /* the reader's */
};

/* A MethodImpl (II.22.27). */
typedef struct Override {
    MemberRef *declaration, *body;
} Override;

/* A property or an event. For an event, `getter` adds and `setter` removes. */
typedef struct PropertyDef {
    const char *name;
    const TypeSig *type;
    MemberRef *getter, *setter;
    Attributes attributes;
} PropertyDef;

struct TypeDef {
    Module *module;
    const char *name; /* with its namespace */
    TypeDef *enclosing;
    uint32_t flags;
    SourceLoc loc;
    uint32_t row; /* the reader's */
    bool loaded;
    /* Valid after type_def_load: */
    const TypeSig *base; /* NULL for an interface, <Module> and System.Object */
    VEC(const TypeSig *) interfaces;
    GenericParams generics;
    uint32_t pack_bytes, size_bytes; /* 0 if not given */
    VEC(FieldDef *) fields;
    VEC(MethodDef *) methods;
    VEC(Override) overrides;
    VEC(PropertyDef) properties, events;
    Attributes attributes;
    struct TypeDefState *state; /* the type system's */
};

typedef struct Resource {
    const char *name;
    Blob data;
} Resource;

/* An assembly is read as it is needed; text is read at once. On bad input each reports it. */
typedef struct ModuleReader {
    void (*load_type)(TypeDef *type);
    MethodBody *(*load_body)(MethodDef *method);
    const Token *(*token)(Module *module, uint32_t token);
    void (*destroy)(Module *module);
} ModuleReader;

struct Module {
    const char *assembly; /* its name */
    uint16_t version[4];
    Blob public_key;        /* empty if it has none */
    const char *culture;    /* NULL if it is neutral */
    const SourceFile *file; /* the first */
    VEC(const char *) files_read;
    VEC(const char *) references; /* the names of other assemblies */
    Attributes attributes;        /* the assembly's, then the module's */
    VEC(TypeDef *) types;         /* the first is <Module>, which owns the globals */
    VEC(Resource) resources;
    MethodDef *entry_point; /* its owner is loaded */
    const ModuleReader *reader;
    void *reader_state;
    struct ModuleIndex *index;
    struct ModuleState *state; /* the type system's */
};

void module_destroy(Module *module);
/* A type that the module defines; `enclosing` is NULL at the top level. NULL if there is none. */
TypeDef *module_find_type(const Module *module, const TypeDef *enclosing, const char *name);
/* The assembly to which the module forwards a top-level type, or NULL. */
const char *module_find_forward(const Module *module, const char *name);
/* Offers each name that the two functions above would find. */
void module_offer_type_names(const Module *module, const TypeDef *enclosing, NearName *near);
/* NULL, with no diagnostic, if the token is not one of the module's. */
const Token *module_token(Module *module, uint32_t token);

void type_def_load(TypeDef *type);
/* NULL if the method has none, or after a diagnostic. */
const MethodBody *method_def_body(MethodDef *method);

/* Where an instruction is: in IL text, else in the source that a PDB names, else by its offset. */
SourceLoc method_body_loc(Arena *arena, const MethodDef *method, const MethodBody *body,
                          uint32_t il_offset);

/* The full name of the attribute's type. */
const char *attribute_type_name(const Attribute *attribute);
/* The first attribute whose type has this full name, or NULL. `name` need not be interned. */
const Attribute *attribute_find(const Attributes *attributes, const char *name);

/* As ILAsm spells them, without scopes, for messages. */
const char *type_sig_format(Arena *arena, const TypeSig *sig);
const char *method_sig_format(Arena *arena, const char *name, const MethodSig *sig);
const char *member_ref_format(Arena *arena, const MemberRef *ref);

/* ---- Flags (II.23.1) ---- */

enum {
    TYPE_VISIBILITY_MASK = 0x7,
    TYPE_PUBLIC = 0x1,
    TYPE_NESTED_PUBLIC = 0x2,
    TYPE_SEQUENTIAL = 0x8,
    TYPE_EXPLICIT = 0x10,
    TYPE_INTERFACE = 0x20,
    TYPE_ABSTRACT = 0x80,
    TYPE_SEALED = 0x100,
    TYPE_UNICODE = 0x10000,
    TYPE_BEFORE_FIELD_INIT = 0x100000,
};
enum {
    ACCESS_MASK = 0x7,
    ACCESS_PRIVATE_SCOPE = 0,
    ACCESS_PRIVATE,
    ACCESS_FAMILY_AND_ASSEMBLY,
    ACCESS_ASSEMBLY,
    ACCESS_FAMILY,
    ACCESS_FAMILY_OR_ASSEMBLY,
    ACCESS_PUBLIC,
};
enum {
    FIELD_STATIC = 0x10,
    FIELD_INIT_ONLY = 0x20,
    FIELD_LITERAL = 0x40,
    FIELD_HAS_RVA = 0x100,
    FIELD_HAS_MARSHAL = 0x1000,
    FIELD_HAS_DEFAULT = 0x8000,
};
enum {
    METHOD_STATIC = 0x10,
    METHOD_FINAL = 0x20,
    METHOD_VIRTUAL = 0x40,
    METHOD_NEW_SLOT = 0x100,
    METHOD_STRICT = 0x200,
    METHOD_ABSTRACT = 0x400,
    METHOD_PINVOKE = 0x2000,
};
enum {
    IMPL_CODE_TYPE_MASK = 0x3,
    IMPL_RUNTIME = 0x3,
    IMPL_NO_INLINING = 0x8,
    IMPL_SYNCHRONIZED = 0x20,
    IMPL_PRESERVE_SIG = 0x80,
    IMPL_AGGRESSIVE_INLINING = 0x100,
    IMPL_INTERNAL_CALL = 0x1000,
};
enum {
    GENERIC_COVARIANT = 0x1,
    GENERIC_CONTRAVARIANT = 0x2,
    GENERIC_CLASS = 0x4,
    GENERIC_STRUCT = 0x8,
    GENERIC_NEW = 0x10,
    GENERIC_ALLOWS_BYREF_LIKE = 0x20,
};
enum {
    PARAM_IN = 0x1,
    PARAM_OUT = 0x2,
    PARAM_OPTIONAL = 0x10,
    PARAM_HAS_DEFAULT = 0x1000,
    PARAM_HAS_MARSHAL = 0x2000,
};
enum { PINVOKE_CHARSET_MASK = 0x6, PINVOKE_UNICODE = 0x4, PINVOKE_LAST_ERROR = 0x40 };
