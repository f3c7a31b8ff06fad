/* Linking with the runtime, by ld.lld. */
#pragma once

#include "driver/compile.h"

/* Generates the code and links it as --emit asks. Returns the path of a scratch file, or NULL. */
const char *link_program(Invocation *invocation, Compilation *compilation);
