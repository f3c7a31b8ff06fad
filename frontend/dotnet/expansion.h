/* Calls of .NET's library that the compiler replaces, because their result is known now or their
 * body asks CoreCLR for it. Whatever is folded here never becomes reachable. */
#pragma once

#include "frontend/import/emit.h"
#include "frontend/reflection/reflection.h"

/* The state behind Compiler.hooks. */
typedef struct Dotnet {
    Reflection *reflection;
    GHashTable *expansions;   /* MethodDef -> its Expansion, or NULL */
    GHashTable *singletons;   /* Type -> the IrData of its one object */
    GHashTable *message_sets; /* Module -> a GHashTable from resource key to UTF-8 text */
    Table literals;           /* for String.Intern; it has no data until that is reached */
    IrSelector *array_initializer;
    /* How many of the reached types by_type.c has looked at, for each of its rules. */
    uint32_t boxed_element_count, boxed_enum_count, array_count;
} Dotnet;

typedef struct Call {
    Emitter *emitter;
    Dotnet *dotnet;
    Method *method;
    Value *args;
    int32_t constant; /* of the Expansion */
    Value result;
} Call;

/* Sets the call's result and returns true, or emits nothing and returns false. */
typedef bool Expander(Call *call);

/* For a call whose result, if it has one, is never used. */
static inline bool give_nothing(Call *call)
{
    Type *result = method_signature(call->method)->result;
    if (result->kind != ELEMENT_VOID)
        call->result = value_zero(call->emitter, result);
    return true;
}

#define EXPANDER(name) bool expand_##name(Call *call);
/* arrays.c */
EXPANDER(array_initialize)
/* comparers.c */
EXPANDER(default_comparer)
EXPANDER(default_equality_comparer)
EXPANDER(default_sort_helper)
/* messages.c */
EXPANDER(message_getter)
EXPANDER(message_lookup)
/* natives.c */
EXPANDER(binary_serialization)
EXPANDER(dynamic_call)
EXPANDER(member_handle)
EXPANDER(native_import)
/* primitives.c */
EXPANDER(clear_bytes)
EXPANDER(only_reads)
EXPANDER(literals)
EXPANDER(move_bytes)
EXPANDER(run_static_constructors)
/* regex_engines.c */
EXPANDER(regex_options)
/* settings.c */
EXPANDER(setting)
EXPANDER(utf7_switch)
/* type_queries.c */
EXPANDER(enum_underlying_type)
EXPANDER(nullable_underlying_type)
EXPANDER(run_class_constructor)
EXPANDER(type_handle)
EXPANDER(type_handle_of)
EXPANDER(type_is_assignable_to)
EXPANDER(type_is_byref_like)
EXPANDER(type_is_enum)
EXPANDER(type_is_generic)
#undef EXPANDER

/* Reports a layout that differs from what the compiler and the plugs assume (layouts.c). */
bool dotnet_check_layouts(Compiler *compiler);

/* For LibraryHooks.keep_more. */
void dotnet_keep_types_made_at_run_time(Compiler *compiler, Dotnet *dotnet);
void dotnet_list_literals(Compiler *compiler, Dotnet *dotnet);
