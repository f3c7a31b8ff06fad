/* Type names as reflection spells them: "Ns.A+B`1[[X, asm]][], asm". A '/' nests like a '+'. */
#pragma once

#include "frontend/model/model.h"

/* NULL, with no diagnostic, if the text is no type name. Its names count as written in `module` at
 * `loc`. Every name, even System.Int32, gives an ELEMENT_CLASS, and one with no assembly may mean a
 * type of the module or of the library. */
const TypeSig *type_name_parse(Arena *arena, Module *module, SourceLoc loc, const char *text);

/* The reverse. NULL for a type that has no such name, such as a generic parameter. */
const char *type_name_format(Arena *arena, const TypeSig *sig);
