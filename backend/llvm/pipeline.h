/* The stages that take a unit from kiln's IR to its output. */
#pragma once

#include "backend/llvm/unit.h"

void pipeline_translate(Unit *unit);
/* A digest of all that the output of the translated unit depends on. Free it with g_free. */
char *pipeline_cache_key(Unit *unit);
/* Optimises, lowers and emits. NULL after a diagnostic. */
GBytes *pipeline_compile(Unit *unit);
