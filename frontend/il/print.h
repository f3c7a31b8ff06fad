/* IL as ildasm would show it, but with no scopes. */
#pragma once

#include "frontend/model/model.h"

/* A line for each instruction: "IL_001c: call int32 Shop.Cart::Total(int32)\n". NULL if the method
 * has no body. */
const char *il_list_body(Arena *arena, MethodDef *method);
