/* The rows of metadata. stdlib/plugs/reflection/Rows.il declares the same layouts.
 *
 * A type reference is 32 bits: a type's id, or for a generic parameter TYPE_PARAMETER with its
 * position. */
#pragma once

#include "frontend/reflection/state.h"

#define TYPE_PARAMETER 0x80000000U
enum { TYPE_PARAMETER_OF_METHOD = 0x10000 };

/* ---- Types, members and assemblies (rows.c) ---- */

/* {generics row; assembly row; definition; enclosing type; u32 flags, token}
 * A generics row is {u32 count, is_definition; then each parameter's name, or argument's type}. */
Pointer shape_row(Reflection *reflection, Type *type);

/* {name; parts; extra; type references owner, type; u16 flags, implementation flags; u32 token}
 *
 * A method's parts are the rows of its result and parameters, and its extra is a generics row. A
 * property's or event's parts are the rows of its two accessors. A field's or parameter's extra is
 * its constant's value row. These give NULL for a member that has no row. */
Member *field_row(Reflection *reflection, Field *field);
Member *method_row(Reflection *reflection, Method *method);
/* The rows of what the type declares, for an index from INDEX_FIELDS to INDEX_EVENTS. */
Pointer member_rows(Reflection *reflection, Type *type, Index index);

/* {name; full name} */
Pointer assembly_row(Reflection *reflection, Module *module);
/* {name; bytes; size} */
Pointer resource_row(Reflection *reflection, const Resource *resource);

/* ---- Constants and attributes (attributes.c) ---- */

/* A value row is {type; payload}. The payload is a number's bits, a string, a type, or a list of
 * value rows. A null reference has no payload. */
Pointer constant_row(Reflection *reflection, Constant constant, Type *declared);

/* A list of {type; maker; list of value rows; list of names; u32 constructor's token}, where the
 * names go with the last values. Null if there are none. */
Pointer attribute_rows(Reflection *reflection, const Attributes *attributes, const Module *module);

/* For MemberInfo.MetadataToken: unique in its type, and rising in the order of declaration. */
uint32_t method_token(const MethodDef *def);
