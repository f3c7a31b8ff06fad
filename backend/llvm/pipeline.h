/* The stages that take a unit from kiln's IR to its output. */
#pragma once

#include "backend/llvm/unit.h"

void pipeline_translate(Unit *unit);
/* Optimises, lowers and emits. NULL after a diagnostic. */
GBytes *pipeline_compile(Unit *unit);
