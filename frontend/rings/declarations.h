/* What an assembly outside the kernel ring may declare. */
#pragma once

#include "frontend/rings/trust.h"

void declarations_check(const Trust *trust, Module *module);
