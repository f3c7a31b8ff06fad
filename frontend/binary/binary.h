/* The reader of PE assemblies. */
#pragma once

#include "frontend/model/model.h"

/* With `read_symbols`, line numbers and locals' names come from a portable PDB, embedded or beside
 * the file. NULL after diagnostics. */
Module *binary_read_module(Arena *arena, Diags *diags, const char *path, bool read_symbols);
