/* [UnsafeAccessor]: an extern method that stands for a member of another type, even a private one.
 */
#pragma once

#include "frontend/import/emit.h"

/* False, with nothing emitted, if the method is no accessor. */
bool expand_accessor(Emitter *e, Method *method, Value *args, Value *result);
