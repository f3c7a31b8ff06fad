/* What a program can learn about its types at run time. Each kind of data exists only once live
 * code asks for it. */
#pragma once

#include "frontend/program/reach.h"

/* Makes and keeps what the types kept so far still lack. */
void descriptions_keep(Reach *reach);
