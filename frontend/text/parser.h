/* The parser's state, and the steps of which every part of the grammar is made.
 *
 * After a syntax error the parser is `lost`: it sees only the end of the input, so each rule
 * finishes at once with a harmless value, until the list that holds the rule finds its feet again.
 * So no rule returns NULL, or has to test for failure. */
#pragma once

#include "frontend/model/build.h"
#include "frontend/text/preprocess.h"

enum { LOOKAHEAD = 4 };

/* `!T` may come before the declaration of T, so it is numbered at the end of a header. */
typedef struct GenericUse {
    TypeSig *sig;
    const char *name;
    SourceLoc loc;
} GenericUse;

typedef struct DataUse {
    FieldDef *field;
    const Symbol *label;
} DataUse;

typedef VEC(const Token *) Tokens;

typedef struct Parser {
    Arena *arena;   /* the module's */
    Arena *scratch; /* gone when the text has been read */
    Diags *diags;
    Module *module;
    Tokens *tokens;
    Symbols symbols;
    Preprocessor input;

    Lexeme ahead[LOOKAHEAD]; /* a ring */
    uint64_t position;
    SourceLoc previous_loc;
    uint32_t open_braces, depth;
    bool lost, is_listing;

    const char *name_space; /* NULL outside .namespace */
    TypeDef *type;          /* NULL outside a class */
    MethodDef *method;
    PropertyDef *property;
    struct Assembler *assembler;
    Attributes *attributes; /* where a .custom goes */
    Attributes module_attributes, dropped_attributes;
    const char *elsewhere; /* the assembly that holds the exported type or resource being read */
    bool in_header;
    VEC(GenericUse) generic_uses;
    VEC(DataUse) data_uses;
    GByteArray *data;
    GHashTable *members;   /* what has been declared, to find repeats */
    SourceLoc source_line; /* from the last .line */
} Parser;

/* A phrase that sets flags; it first clears those in `mask`. A table ends with an empty row. */
typedef struct Keyword {
    const char *phrase;
    uint32_t value, mask;
} Keyword;

/* A phrase that starts a declaration, and the rule for the rest. A table ends with an empty row. */
typedef struct Rule {
    const char *phrase;
    void (*parse)(Parser *parser);
} Rule;

void parser_start(Parser *parser, Lexer lexer);
const Lexeme *parser_peek(const Parser *parser, uint32_t distance);
Lexeme parser_take(Parser *parser);

/* A phrase is up to LOOKAHEAD words or marks with spaces between: "native unsigned int". */
bool parser_at(const Parser *parser, const char *phrase);
bool parser_sees(const Parser *parser, uint32_t distance, const char *phrase);
bool parser_accept(Parser *parser, const char *phrase);
void parser_expect(Parser *parser, const char *phrase);
bool parser_at_kind(const Parser *parser, LexKind kind);
bool parser_at_name(const Parser *parser);

/* Reports a mistake that leaves the parser's place in the grammar certain. */
__attribute__((format(printf, 3, 4))) void parser_error(Parser *parser, SourceLoc loc,
                                                        const char *format, ...);
/* Reports that `what` should come next, and becomes lost. */
void parser_expected(Parser *parser, const char *what);

/* Guards a recursion. False after an error; else call parser_leave. */
bool parser_enter(Parser *parser);
void parser_leave(Parser *parser);

Symbol *parse_name(Parser *parser, const char *what);
/* One lexeme of the kind; an empty one after an error. */
Lexeme parse_lexeme(Parser *parser, LexKind kind, const char *what);
int64_t parse_integer(Parser *parser, int64_t lowest, int64_t highest);
/* Signed or unsigned, as in `ldc.i4 0x80000000`. */
uint32_t parse_int32(Parser *parser);
/* An integer in square brackets, from 0 to `highest`. */
uint32_t parse_index(Parser *parser, uint32_t highest);
/* "a" + "b", with a NUL after the bytes. */
Blob parse_string(Parser *parser);
Blob parse_bytes(Parser *parser);

const Keyword *parser_accept_keyword(Parser *parser, const Keyword *table);
/* Applies any keywords of the table, and `flags(N)`. */
uint32_t parse_flags(Parser *parser, const Keyword *table, uint32_t flags);
bool parser_accept_rule(Parser *parser, const Rule *table);

/* Items up to the end of the file. */
void parse_items(Parser *parser, void (*parse_item)(Parser *parser));
/* Items in braces. */
void parse_block(Parser *parser, void (*parse_item)(Parser *parser));
/* Skips from an opening bracket past the one that closes it. */
void parser_skip_group(Parser *parser, const char *opener, const char *closer);
