/* Checking the inputs beyond what the program reaches. */
#pragma once

#include "frontend/program/reach.h"

/* Inheritance, layouts, overrides and field attributes. */
void check_definitions(Reach *reach, Module *module);
/* Imports the methods that are not reachable. Invalid IL and members missing from the program are
 * errors. With `thorough`, so is what the library lacks, and generic methods are read too. */
void check_unreached_methods(Reach *reach, Module *module, bool thorough);
