/* The reader of ILAsm text and of Roslyn's method listings. */
#pragma once

#include "frontend/model/model.h"

/* Reads the files as one module, applying ilasm's defaults: a class with no `extends` derives from
 * System.Object, a method that is not static has `this`, and so on. NULL after diagnostics. */
Module *text_read_module(Arena *arena, Diags *diags, const char *const *paths, uint32_t path_count);
