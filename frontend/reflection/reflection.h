/* Reflection for .NET's library: the metadata and the code behind stdlib/plugs/reflection. A
 * program gets only the kinds that it can reach. docs/reflection.md has the rules. */
#pragma once

#include "frontend/import/emit.h"

typedef struct Reflection Reflection;

Reflection *reflection_create(Compiler *compiler);
void reflection_destroy(Reflection *reflection);

/* As the LibraryHooks of the same names. */
bool reflection_expand_call(Reflection *reflection, Emitter *e, Method *method, Value *args,
                            Value *result);
void reflection_keep_more(Reflection *reflection);
/* Whether the program reaches this method of a class in stdlib/plugs. */
bool plug_is_reached(Compiler *compiler, const char *class_name, const char *name);
