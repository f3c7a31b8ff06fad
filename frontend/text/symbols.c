#include "frontend/text/symbols.h"

#include "frontend/model/build.h"

#include <string.h>

static const struct {
    const char *name;
    IlOpcode opcode;
} OPCODE_SYNONYMS[] = {
    {"brnull", IL_BRFALSE},      {"brnull.s", IL_BRFALSE_S},  {"brzero", IL_BRFALSE},
    {"brzero.s", IL_BRFALSE_S},  {"brinst", IL_BRTRUE},       {"brinst.s", IL_BRTRUE_S},
    {"ldind.u8", IL_LDIND_I8},   {"ldelem.u8", IL_LDELEM_I8}, {"ldc.i4.M1", IL_LDC_I4_M1},
    {"endfault", IL_ENDFINALLY}, {"ldelem.any", IL_LDELEM},   {"stelem.any", IL_STELEM},
};

static guint hash_symbol(gconstpointer key)
{
    const Symbol *symbol = key;
    guint hash = 0;
    for (uint32_t i = 0; i < symbol->length; i++)
        hash = hash * 131 + (guchar)symbol->name[i];
    return hash;
}

static gboolean same_symbol(gconstpointer left, gconstpointer right)
{
    const Symbol *a = left, *b = right;
    return a->length == b->length && memcmp(a->name, b->name, a->length) == 0;
}

static void add_opcode(Symbols *symbols, const char *name, IlOpcode opcode)
{
    Symbol *symbol = symbols_get(symbols, name);
    symbol->is_opcode = true;
    symbol->opcode = opcode;
}

void symbols_init(Symbols *symbols, Arena *arena)
{
    *symbols = (Symbols){arena, g_hash_table_new(hash_symbol, same_symbol)};
    for (int opcode = 0; opcode < IL_OPCODE_COUNT; opcode++)
        add_opcode(symbols, il_opcode_info(opcode)->mnemonic, opcode);
    for (size_t i = 0; i < G_N_ELEMENTS(OPCODE_SYNONYMS); i++)
        add_opcode(symbols, OPCODE_SYNONYMS[i].name, OPCODE_SYNONYMS[i].opcode);

    for (ElementType kind = ELEMENT_VOID; kind <= ELEMENT_OBJECT; kind++) {
        const TypeSig *sig = type_sig_primitive(kind);
        if (sig)
            symbols_get(symbols, type_sig_format(arena, sig))->primitive = kind;
    }
    symbols_get(symbols, "wchar")->primitive = ELEMENT_CHAR;
    symbols_get(symbols, "refany")->primitive = ELEMENT_TYPEDBYREF;
}

void symbols_clear(Symbols *symbols)
{
    g_hash_table_unref(symbols->table);
}

Symbol *symbols_get_span(Symbols *symbols, const char *text, size_t length)
{
    Symbol key;
    key.name = text;
    key.length = (uint32_t)length;
    Symbol *symbol = g_hash_table_lookup(symbols->table, &key);
    if (!symbol) {
        symbol = ARENA_NEW(symbols->arena, Symbol);
        symbol->name = intern_span(text, length);
        symbol->length = key.length;
        g_hash_table_add(symbols->table, symbol);
    }
    return symbol;
}

Symbol *symbols_get(Symbols *symbols, const char *text)
{
    return symbols_get_span(symbols, text, strlen(text));
}
