/* Portable PDBs: source lines and the names of locals. A program is right without them, so a faulty
 * one is only a warning. */
#pragma once

#include "frontend/binary/pe.h"

typedef struct Pdb Pdb;

/* The PDB inside the module's file or beside it. NULL if there is none that belongs to it. */
Pdb *pdb_open(Arena *arena, Diags *diags, Module *module, const PeImage *image);
void pdb_describe_body(Pdb *pdb, const MethodDef *method, MethodBody *body);
