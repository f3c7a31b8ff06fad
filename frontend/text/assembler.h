/* Assembles a method's body to the binary encoding. */
#pragma once

#include "frontend/text/grammar.h"

/* A place in the code: a label, or else an offset. */
typedef struct Target {
    const Symbol *label;
    uint32_t offset;
    SourceLoc loc;
} Target;

/* A branch's operand, to be filled in when all labels are known. */
typedef struct Fixup {
    Target target;
    uint32_t offset, size_bytes, base;
} Fixup;

typedef struct OpenClause {
    ClauseKind kind;
    const TypeSig *catch_type;
    Target try_start, try_end, handler_start, handler_end, filter_start;
} OpenClause;

/* What a local's name meant outside the block that declared it. */
typedef struct Shadowed {
    Symbol *name;
    Binding binding;
    uint32_t scope;
} Shadowed;

typedef struct Assembler {
    MethodBody *body;
    GByteArray *code;
    GArray *positions; /* of CodePosition */
    VEC(Fixup) fixups;
    VEC(OpenClause) clauses;
    VEC(Shadowed) shadowed;
} Assembler;

/* The body of the parser's method: in braces, or else up to the end of the file. */
MethodBody *parse_body(Parser *parser, bool in_braces);
Target parse_target(Parser *parser);

void parse_instruction(Parser *parser);
/* Records that the code from here on was written at `loc`. */
void assembler_mark_position(Parser *parser, SourceLoc loc);
