/* ilasm's #define, #undef, #ifdef, #ifndef, #else, #endif and #include, between lexer and parser.
 */
#pragma once

#include "frontend/text/lexer.h"

enum { MAX_EXPANSION_DEPTH = 64 };

typedef struct Preprocessor {
    Diags *diags;
    Module *module; /* learns which files were read */
    Lexer inputs[MAX_EXPANSION_DEPTH];
    uint32_t top;
    const char *previous; /* the spelling of the last lexeme given, from whichever input */
    uint32_t open_conditions;
    SourceLoc outer_condition;
    size_t expanded_bytes;
    bool has_stopped; /* a limit was passed, and the rest of the input is dropped */
} Preprocessor;

void preprocess_start(Preprocessor *preprocessor, Lexer lexer);
void preprocess_next(Preprocessor *preprocessor, Lexeme *lexeme);
