/* What a reader needs to fill the module model. */
#pragma once

#include "frontend/model/model.h"

/* How deep types, classes and blocks may nest. It bounds every recursion over the model. */
enum { MAX_NESTING = 200, MAX_TYPE_PARTS = 10000, MAX_ARRAY_RANK = 32 };

/* The first byte of a method's signature (ECMA-335 II.23.2.1). */
enum { SIG_KIND_MASK = 0xF, SIG_GENERIC = 0x10, SIG_HAS_THIS = 0x20, SIG_EXPLICIT_THIS = 0x40 };

/* The module has no types yet. */
Module *module_create(Arena *arena, const ModuleReader *reader, void *reader_state);
/* Appends a type whose name and enclosing type are set. Look-ups find the first of a name. */
void module_add_type(Arena *arena, Module *module, TypeDef *type);
void module_add_forward(Module *module, const char *name, const char *assembly);
/* For a module that declares no assembly: its file's name, with no extension. */
const char *module_default_name(const Module *module);

/* The shared signature of a type that needs only its kind, such as int32; else NULL. */
const TypeSig *type_sig_primitive(ElementType kind);
/* The kind for a name such as "System.Int32", or 0. */
ElementType element_type_named(const char *name);
/* The reverse, or NULL. */
const char *element_type_name(ElementType kind);
/* The size of a bool, char, integer or float of fixed width, or 0. */
uint32_t element_type_bytes(ElementType kind);

const TypeSig *type_sig_named(Arena *arena, TypeName *name);
const TypeSig *type_sig_of_def(Arena *arena, TypeDef *type);
/* A PTR, BYREF, SZARRAY or PINNED. */
TypeSig *type_sig_wrap(Arena *arena, ElementType kind, const TypeSig *inner);
/* The name that stands for a modreq's or modopt's type, which need not be a named one. */
TypeName *type_sig_modifier_name(Arena *arena, Module *module, const TypeSig *modifier,
                                 SourceLoc loc);
/* Whether it keeps to MAX_NESTING and MAX_TYPE_PARTS, with shared parts counted at each use. */
bool type_sig_is_within_limits(const TypeSig *sig);
/* An empty signature, from its first byte. */
MethodSig *method_sig_create(Arena *arena, uint8_t convention);
/* A resolved reference to the method. */
MemberRef *member_ref_of_method(Arena *arena, MethodDef *method);
