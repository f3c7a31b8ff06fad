/* Vector128, Vector256, Vector<T> and the x86 intrinsics of .NET's library, as IR vector
 * operations.
 *
 * A portable method that is not expanded here keeps its software body, which is always right. */
#pragma once

#include "frontend/import/emit.h"

/* As LibraryHooks.expand_call. */
bool vectors_expand_call(Emitter *e, Method *method, Value *args, Value *result);
