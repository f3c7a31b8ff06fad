/* The IR symbols that stand for types, methods, fields and literals. Asking for one creates it,
 * but neither makes it reachable nor gives a function its body: only a use in live code does. */
#pragma once

#include "frontend/types/types.h"
#include "ir/passes/pipeline.h"

typedef struct Compiler Compiler;
typedef struct Emitter Emitter;
typedef struct Value Value;

typedef enum Helper {
#define HELPER(id, name) HELPER_##id,
#include "frontend/helpers.def"
#undef HELPER
    HELPER_COUNT
} Helper;

/* The origin of an IrFunc that the front end defines: how to build its body when it is needed. */
typedef struct Recipe {
    void (*build)(Emitter *emitter, const struct Recipe *recipe); /* NULL: the method's own body */
    Method *method;
    Type *type;
    const void *detail;
    bool from_il; /* the method's IL, whatever would replace or wrap it */
    enum { BODY_PENDING, BODY_BUILDING, BODY_BUILT } progress;
} Recipe;

typedef bool CallExpander(Emitter *emitter, Method *method, Value *args, Value *result);

/* What a library adds to the compiler. Any hook may be NULL. */
typedef struct LibraryHooks {
    /* Expands a call of a library method in place, as an intrinsic, and returns true; or emits
     * nothing and returns false. It is asked before kiln's own intrinsics, but after plugs, and
     * also supplies the body where the method's address is taken or it is a static constructor. */
    CallExpander *expand_call;
    /* Called whenever all that is reachable has been compiled; may keep more. */
    void (*keep_more)(Compiler *compiler);
    void *state;
} LibraryHooks;

typedef struct TypeSymbols {
    IrClass *class;
    IrData *descriptor;  /* stands for its KilnType until the types are numbered */
    IrData *type_object; /* its RuntimeType */
    IrData *description; /* KilnTypeInfo.description */
    IrInitializer *initializer;
    IrAlias *element_alias;
    IrCandidates *delegate_targets;
    IrFunc *array_constructors[2]; /* the second allocates in the fixed space */
    IrFunc *open_invoker, *callback_binder, *native_invoker, *catch_filter;
    const struct NativeForm *native_form;
    bool is_kept, is_allocated, is_exposed;
} TypeSymbols;

/* A method that the runtime calls, or an interrupt handler. */
typedef struct Export {
    bool is_called_by_c;
    const char *name; /* NULL if C is only given its address */
} Export;

typedef struct MethodSymbols {
    IrFunc *func;
    IrFunc *unboxing_entry, *open_entry, *native_entry, *placing_twin, *original;
    const IrSignature *signature;
    VEC(IrSelector *) selectors;
    IrSelector *implementation_check;
    Export export;
    uint32_t handle; /* of ldtoken; 0 until it is asked for */
    bool has_export, is_addressed;
} MethodSymbols;

typedef struct FieldSymbols {
    IrData *data;
    IrData *constant; /* the value of a field that the compiler knows, for its address */
    uint32_t handle;  /* as a method's */
    uint32_t thread_offset;
    bool has_thread_offset;
    const struct FieldConversion *conversion; /* see import/converted.h */
} FieldSymbols;

/* The origin of an IrSelector. */
typedef struct Dispatch {
    Method *method; /* may be NULL if there is a `target_for` */
    Type *receiver; /* every receiver can be cast to this */
    /* Makes the target for one class, if that is not its implementation of the method. */
    IrFunc *(*target_for)(Compiler *compiler, const struct Dispatch *dispatch, Type *type);
    bool is_live;
    const IrFunc *first_caller;
} Dispatch;

struct Compiler {
    Arena *arena;
    Diags *diags;
    IrProgram *program;
    TypeSystem *types;
    const PassOptions *passes;
    LibraryHooks hooks;
    CallExpander *expand_vector_call; /* asked before the hook; may be NULL */
    Method *entry_point;
    const char *const *linked_symbols; /* defined by the user's native inputs; NULL-terminated */
    const char *const *settings;       /* as in FrontendOptions */
    struct Reach *reach;

    IrData *type_table;     /* kiln_types */
    IrData *function_table; /* see program/function_table.h */
    VEC(Method *) addressed_methods;
    uint32_t member_handle_count;
    uint32_t thread_static_bytes;
    VEC(uint32_t) thread_static_references;
    IrSelector *multicast_selector;
    IrFunc *passed_check;
    IrAlias *lengths_alias, *lower_bounds_alias, *frame_alias;
    Method *helpers[HELPER_COUNT];
    GHashTable *symbol_names, *literals, *imports, *field_aliases, *field_data;
    GHashTable *intrinsics, *debug_types, *trace_params;
};

Compiler *compiler_create(IrProgram *program, TypeSystem *types, const PassOptions *passes);
void compiler_destroy(Compiler *compiler);
/* A setting as AppContext.TryGetSwitch reads it. */
bool compiler_switch(const Compiler *compiler, const char *name, bool if_unset);

TypeSymbols *type_symbols(Type *type);
MethodSymbols *method_symbols(Method *method);
FieldSymbols *field_symbols(Field *field);

/* ---- Functions (functions.c) ---- */

/* A linker name, not used before, that starts like this. */
const char *symbol_name(Compiler *compiler, const char *name);
const IrSignature *signature_lower(Compiler *compiler, const Signature *signature);
const IrSignature *method_ir_signature(Compiler *compiler, Method *method);
IrFunc *method_func(Compiler *compiler, Method *method);
/* The method's own IL, without its plug or the lock of a synchronized method. */
IrFunc *method_original_func(Compiler *compiler, Method *method);
/* The method of which this is the own function; NULL for a thunk or a C function. */
Method *func_own_method(const IrFunc *func);
/* A function that the compiler makes up. The recipe is copied. */
IrFunc *generated_func(Compiler *compiler, const char *name, const IrSignature *signature,
                       Recipe recipe);
/* A C function. Asking again with another signature gives the first. */
IrFunc *imported_func(Compiler *compiler, const char *name, const IrSignature *signature);
IrSelector *dispatch_selector_new(Compiler *compiler, const char *name,
                                  const IrSignature *signature, Dispatch dispatch);
/* For calls of the virtual method on objects known to be `receiver`s. */
IrSelector *method_selector(Compiler *compiler, Method *method, Type *receiver);
Method *helper_method(Compiler *compiler, Helper helper);
Export method_export(Method *method);
/* Whether a struct's scalars are passed and held separately. */
bool type_is_small_struct(Type *type);

/* ---- Data (data.c) ---- */

IrClass *type_class(Compiler *compiler, Type *type);
/* Its address is that of the type's KilnType. */
IrData *type_descriptor(Compiler *compiler, Type *type);
/* The type whose descriptor this is, or NULL. */
Type *descriptor_type(const IrData *data);
IrData *type_object(Compiler *compiler, Type *type);
IrData *string_literal(Compiler *compiler, Utf16 text);
IrData *string_literal_utf8(Compiler *compiler, const char *text);
/* An object in the image, zeroed but for its header and length. */
IrData *static_object(Compiler *compiler, Type *type, uint32_t length, const char *name);
/* From the start of an object's IrData to where references point. */
int32_t object_bias(const Compiler *compiler);
/* From the reference to a field of a class or of a boxed struct. */
uint32_t field_object_offset(const Compiler *compiler, Field *field);
uint32_t array_data_offset(const Compiler *compiler, const Type *array);

bool field_is_thread_static(const Field *field);
IrData *static_field_data(Compiler *compiler, Field *field);
/* Where the field is in that data. */
uint32_t static_field_offset(Compiler *compiler, Field *field);
uint32_t thread_static_offset(Compiler *compiler, Field *field);
/* Of a class's field or of a static; NULL where fields may overlap. */
IrAlias *field_alias(Compiler *compiler, const Field *field);
/* Of the fields of byref-like structs, which are in no object and no static. */
IrAlias *frame_alias(Compiler *compiler);
IrAlias *element_alias(Compiler *compiler, Type *element);

/* ---- Tables (table.c) ---- */

/* Read-only data that is written from front to back, as C lays out a struct. */
typedef struct Table {
    Compiler *compiler;
    IrData *data;
    uint32_t capacity_bytes;
} Table;

Table table_begin(Compiler *compiler, const char *name);
void table_integer(Table *table, uint64_t value, uint32_t size_bytes);
void table_word(Table *table, uint64_t value);
/* NULL writes a null pointer. An object gives a reference to it. */
void table_pointer(Table *table, IrSymbol *symbol, int32_t addend);
void table_type_id(Table *table, Type *type);
void table_bytes(Table *table, const void *bytes, uint32_t size_bytes);
