/* The table in which a delegate's constructor looks up a function pointer whose method the compiler
 * could not see. It lists the methods whose address the user's code takes, and exists only if live
 * code asks for it. Kiln.Runtime.Helpers::FindFunction reads it. */
#pragma once

#include "frontend/program/reach.h"

/* Keeps what the table will refer to. */
void function_table_keep(Reach *reach);
/* {function, its entry for a closed delegate, its parameter count}, all words, and then a zero. */
void function_table_write(Compiler *compiler);
