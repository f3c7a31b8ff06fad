/* Fields, properties and parameters that are [ForeverFixed] or [Lockable]. */
#pragma once

#include "frontend/import/emit.h"

/* Turns an IR_NEW or IR_NEW_ARRAY into an allocation in the fixed space. */
void allocation_make_fixed(Emitter *e, IrInst *allocation);
/* Before a store to a place with these attributes: fixes a new object, and checks any other. */
void emit_fixed_assignment(Emitter *e, const char *name, const Attributes *attributes, Value value);
/* In the callee, since a delegate or an interface may hide the attribute from the caller. */
void emit_fixed_parameter(Emitter *e, const ParamDef *param, Value value);
/* The field's own, or those of the [ForeverFixed] property that C# made it for. */
const Attributes *field_placement_attributes(const Field *field);
bool field_is_forever_fixed(const Field *field);
