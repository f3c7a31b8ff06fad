/* Types as a debugger shows them. They exist only with -g, and may refer to one another in cycles.
 */
#pragma once

#include "ir/support/arena.h"

typedef enum IrDebugKind {
    IR_DEBUG_BOOLEAN,
    IR_DEBUG_CHARACTER,
    IR_DEBUG_SIGNED,
    IR_DEBUG_UNSIGNED,
    IR_DEBUG_FLOAT,
    IR_DEBUG_POINTER,  /* a reference, a managed or a native pointer, to `target`; NULL for void */
    IR_DEBUG_STRUCT,   /* a value type, or an object from its address; `target` is any base class */
    IR_DEBUG_ELEMENTS, /* any number of `target`, at the end of an array or a string */
} IrDebugKind;

typedef struct IrDebugType IrDebugType;

typedef struct IrDebugField {
    const char *name;
    uint32_t offset;
    const IrDebugType *type;
} IrDebugField;

struct IrDebugType {
    IrDebugKind kind;
    const char *name; /* NULL for a pointer or elements */
    uint32_t size_bytes;
    const IrDebugType *target;
    VEC(IrDebugField) fields; /* a struct's own, without the inherited ones */
};
