/* Verifiability (ECMA-335 III.1.8), for one instantiation of a method.
 *
 * The importer has already checked the method's structure and the widths of its numbers, so here
 * all numbers are one kind. Managed pointers follow C#'s rules of escape, which ECMA-335 predates.
 * A path ends at its first violation, and at a member that is missing. */
#pragma once

#include "frontend/il/decode.h"
#include "frontend/rings/trust.h"

typedef enum ItemKind { ITEM_NUMBER, ITEM_OBJECT, ITEM_BYREF, ITEM_STRUCT } ItemKind;

/* How far a managed pointer may travel. Later is shorter. */
typedef enum Escape { ESCAPE_ANYWHERE, ESCAPE_BY_RETURN, ESCAPE_NOWHERE } Escape;

/* An argument or a local. Its facts hold for the whole method, and only get worse. */
typedef struct Holder {
    Type *type;
    Escape address;      /* of the variable itself, or of its target if it is a byref */
    Escape contents;     /* of the pointers inside a byref-like value */
    bool is_readonly;    /* a byref that must not be written through */
    bool takes_returned; /* an `out` or a constructor's `this`: storing there is like returning */
} Holder;

/* What is known of a value on the stack. */
typedef struct Item {
    ItemKind kind;
    /* An object's (NULL for null, and a value type for a box), a byref's target's, or a struct's.
     */
    Type *type;
    Escape address, contents;
    bool is_readonly;
    /* These are forgotten where paths differ. */
    bool is_this, is_constant, takes_returned;
    int64_t constant;
    Holder *holder;  /* the variable that a byref points into */
    Field *field;    /* the static field that a byref points at */
    Method *method;  /* from ldftn or ldvirtftn */
    bool is_virtual; /* from `dup; ldvirtftn`, so the object below is the one that was asked */
    bool is_copy;    /* from dup, of the item below */
} Item;

typedef VEC(Item) Items;

typedef struct Verifier {
    const Trust *trust;
    TypeSystem *types;
    Arena *arena;
    Method *method;
    const MethodBody *body;
    Generics generics;
    Holder *holders; /* the arguments, then the locals */
    uint32_t argument_count, holder_count;
    bool holders_changed;

    IlInstruction instruction;
    Items stack;
    Type *constrained;
    bool has_readonly_prefix, has_tail_prefix;
    bool has_stopped, has_refused;
} Verifier;

void verify_method(const Trust *trust, Method *method);

/* ---- items.c ---- */

/* Reports that the method's ring may not do this, and ends the path. */
__attribute__((format(printf, 2, 3))) void verifier_refuse(Verifier *v, const char *format, ...);
/* For IL that the importer would have refused, had a path reached it. */
void verifier_refuse_invalid(Verifier *v);
/* NULL, with the path ended, if the operand is not of this kind. */
const Token *verifier_token(Verifier *v, TokenKind kind);
/* Resolves a type that the code spells, which must be visible to it. */
Type *verifier_type(Verifier *v, const TypeSig *sig);
Type *verifier_type_operand(Verifier *v);
void verifier_check_member(Verifier *v, const TypeDef *owner, const char *name, uint32_t flags,
                           Type *receiver);

Item item_of_type(Verifier *v, Type *type);
const char *item_describe(Verifier *v, Item item);
/* The shortest escape of any pointer that it is or holds. */
Escape item_escape(Item item);
void item_push(Verifier *v, Item item);
Item item_pop(Verifier *v);
void item_pop_number(Verifier *v);
Item item_pop_byref(Verifier *v, bool writes);
/* Requires that a variable of the type may hold the item. */
void item_require(Verifier *v, Item item, Type *type);
/* Whether the two are stored alike, so that a byref to one may serve for the other. */
bool types_are_alike(Type *first, Type *second);
/* Widens `into` to cover `other`; true if that changed it. */
bool item_merge(Verifier *v, Item *into, Item other);

/* Records that a variable, or whatever the byref points at, now holds pointers of this escape. */
void holder_weaken(Verifier *v, Holder *holder, Escape address, Escape contents);
void item_store_through(Verifier *v, Item byref, Escape escape);

/* ---- One file for each family of instructions. Each is false for another's opcode. ---- */

bool verify_storage(Verifier *v);
bool verify_call(Verifier *v);

/* ---- parameters.c ---- */

/* How the method takes one argument, counting `this`: the promise that both sides keep. */
Holder parameter_promise(Method *method, uint32_t index);
bool result_is_readonly(const Method *method);

/* ---- idioms.c: what C# compiles to unverifiable code, and is safe for other reasons ---- */

/* Whether the method has the body of one of Roslyn's helpers for inline arrays. */
bool idiom_is_inline_array_helper(Method *method);
/* Whether a call of such a helper stays inside its array. */
bool idiom_fits_inline_array(Verifier *v, Method *helper, const Item *args);
/* Whether this is `new ReadOnlySpan<T>(&data, length)`, within static data. */
bool idiom_is_data_span(Verifier *v, Method *constructor, const Item *args);
