/* Splits one piece of text into lexemes. Keywords are not reserved: the parser knows from its place
 * in the grammar whether a word is one. */
#pragma once

#include "frontend/text/source.h"
#include "frontend/text/symbols.h"

typedef enum LexKind {
    LEX_END,
    LEX_WORD,      /* may hold dots */
    LEX_DIRECTIVE, /* a word that starts with a dot */
    LEX_PUNCTUATION,
    LEX_QUOTED_NAME,
    LEX_STRING,
    LEX_INTEGER,
    LEX_FLOAT,
    LEX_BYTES, /* a whole list of hexadecimal bytes, with its brackets */
    LEX_ERROR,
} LexKind;

typedef struct Lexeme {
    LexKind kind;
    bool starts_line, follows_space;
    const char *spelling; /* of a word, a directive or punctuation; else "" */
    Symbol *symbol;       /* of a word or a quoted name */
    union {
        Blob bytes; /* of a string or a quoted name, with a NUL after them; of a byte list */
        int64_t integer;
        double real;
        const char *message;
    };
    SourceLoc loc;
} Lexeme;

typedef struct Lexer {
    Arena *arena; /* for strings and byte lists */
    Symbols *symbols;
    const Source *source;
    const char *at;
    const char *located; /* the place that `loc` describes; NULL inside a macro, where it stays */
    SourceLoc loc;
    const char *previous; /* the last lexeme's spelling, which tells a byte list from a bracket */
    bool is_listing;      /* strings are as Roslyn prints them, with no escapes */
} Lexer;

Lexer lexer_start(Arena *arena, Symbols *symbols, const Source *source);
void lexer_next(Lexer *lexer, Lexeme *lexeme);
