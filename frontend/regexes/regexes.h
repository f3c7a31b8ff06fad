/* The regular expressions that a program is likely to construct, which can be compiled ahead of
 * time. A Regex finds its code at run time by pattern and options, so a wrong guess costs only
 * space, and a missed one is interpreted. */
#pragma once

#include "frontend/frontend.h"
#include "frontend/types/types.h"

/* Loads the assembly that the options' `compile_regexes` makes for the loaded modules. */
void regexes_precompile(TypeSystem *types, const FrontendOptions *options);
