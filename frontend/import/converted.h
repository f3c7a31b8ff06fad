/* Fields that are not plain memory: those with a byte order, and those mapped onto a device. */
#pragma once

#include "frontend/import/emit.h"

bool field_is_mapped(Field *field);
bool field_is_converted(Emitter *e, Field *field);
/* Reports attributes that do not suit the field or the target. */
void field_check_conversion(Compiler *compiler, Field *field);

/* A mapped field ignores `place`. */
Value emit_converted_load(Emitter *e, Field *field, Place place);
void emit_converted_store(Emitter *e, Field *field, Place place, Value value);
