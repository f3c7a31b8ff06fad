/* The rows of metadata. stdlib/plugs/reflection/Rows.il declares the same layouts.
 *
 * A type reference is 32 bits: a type's id, or for a generic parameter TYPE_PARAMETER with its
 * position. */
#pragma once

#include "frontend/reflection/state.h"

#define TYPE_PARAMETER 0x80000000U
enum { TYPE_PARAMETER_OF_METHOD = 0x10000 };

/* ---- Types and members (rows.c) ---- */

/* {generics row; assembly row; definition; enclosing type; u32 flags, token}
 * A generics row is {u32 count, is_definition; then each argument's type, or for each parameter
 * the address of {name; list of constraints; u32 flags}}. */
Pointer shape_row(Reflection *reflection, Type *type);

/* {name; parts; extra; type references owner, type; u16 flags, implementation flags; u32 token}
 *
 * A method's parts are the rows of its result and parameters, and its extra is a generics row. A
 * property's or event's parts are the rows of its two accessors. A parameter's parts are its
 * required modifiers. A field's or parameter's extra is its constant's value row. These give NULL
 * for a member that has no row. */
Member *field_row(Reflection *reflection, Field *field);
Member *method_row(Reflection *reflection, Method *method);
/* The rows of what the type declares, for an index from INDEX_FIELDS to INDEX_EVENTS. */
Pointer member_rows(Reflection *reflection, Type *type, Index index);

/* ---- Assemblies (assemblies.c) ---- */

/* {name; full name; bool is_library}. A resource row is {name; bytes; u32 size}. */
Pointer assembly_row(Reflection *reflection, Module *module);

/* ---- Constants and attributes (attributes.c) ---- */

/* A value row is {type; payload}. The payload is a number's bits, a string, a type, or a list of
 * value rows. A null reference has no payload. */
Pointer constant_row(Reflection *reflection, Constant constant, Type *declared);

/* A list of {type; maker; list of value rows; list of names; u32 constructor's token}, where the
 * names go with the last values. Null if there are none. */
Pointer attribute_rows(Reflection *reflection, const Attributes *attributes, const Module *module);

/* For MemberInfo.MetadataToken: unique in its type, and rising in the order of declaration. */
uint32_t method_token(const MethodDef *def);
