/* Objects whose address the user's code can learn. A pointer may then reach any of their fields,
 * which is otherwise true only of those whose own address is taken. */
#pragma once

#include "frontend/import/emit.h"

/* `type` is the object's static type, or NULL. */
void emit_exposure(Emitter *e, Type *type);
/* Does that for the argument of a library method that pins an object or gives its address. */
void emit_call_exposure(Emitter *e, const Method *method, const Value *args);
/* For a class that may have such objects. */
void type_expose_fields(Compiler *compiler, Type *type);
