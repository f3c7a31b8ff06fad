/* [UnsafeAccessor]: an extern method that stands for another type's member, even a private one. */
#pragma once

#include "frontend/import/emit.h"

/* False, with nothing emitted, if the method is no accessor. */
bool expand_accessor(Emitter *e, Method *method, Value *args, Value *result);
