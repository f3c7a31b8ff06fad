/* Types and members in the C# spelling of Roslyn's listings, such as "int string.Length.get".
 * Each function reports text that it cannot read, at `loc`. */
#pragma once

#include "frontend/text/grammar.h"

/* "pinned int& V_1". */
Variable csharp_read_variable(Parser *parser, const char *text, SourceLoc loc);
Token csharp_read_operand(Parser *parser, const char *text, SourceLoc loc, IlOpcode opcode);
