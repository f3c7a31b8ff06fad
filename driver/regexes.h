/* Regular expressions, compiled by the SDK's source generator. */
#pragma once

#include "frontend/frontend.h"

/* For FrontendOptions.compile_regexes, with the Invocation as its context. The assembly plugs
 * Kiln.Runtime.PrecompiledRegexes. */
const char *regexes_compile(void *context, const RegexUse *uses, uint32_t count);
