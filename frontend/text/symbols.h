/* One record for each distinct word, which holds all that the word stands for at present. */
#pragma once

#include "frontend/il/decode.h"

#include <glib.h>

/* What `.typedef` names: one of these. */
typedef struct Alias {
    const TypeSig *type;
    MemberRef *member;
    Attribute attribute;
} Alias;

/* A label, a parameter or a local. It is in force only inside `method`. */
typedef struct Binding {
    const MethodDef *method;
    uint32_t value;
} Binding;

typedef struct Symbol {
    const char *name; /* interned */
    uint32_t length;
    bool is_opcode, is_defined, is_data_label;
    IlOpcode opcode;
    ElementType primitive;
    const char *macro;    /* the text of a #define */
    const char *assembly; /* for `.assembly extern NAME as THIS` */
    const Alias *alias;
    uint32_t data_offset;
    Binding label, parameter, local;
    uint32_t local_scope;
} Symbol;

typedef struct Symbols {
    Arena *arena;
    GHashTable *table;
} Symbols;

void symbols_init(Symbols *symbols, Arena *arena);
void symbols_clear(Symbols *symbols);
Symbol *symbols_get_span(Symbols *symbols, const char *text, size_t length);
Symbol *symbols_get(Symbols *symbols, const char *text);
