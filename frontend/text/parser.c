#include "frontend/text/parser.h"

#include <inttypes.h>
#include <string.h>

static const Lexeme NOTHING = {.kind = LEX_END, .spelling = "", .bytes = {(const uint8_t *)"", 0}};

void parser_start(Parser *parser, Lexer lexer)
{
    preprocess_start(&parser->input, lexer);
    parser->position = parser->open_braces = 0;
    parser->lost = false;
    parser->previous_loc = lexer.loc;
    for (uint32_t i = 0; i < LOOKAHEAD; i++)
        preprocess_next(&parser->input, &parser->ahead[i]);
}

const Lexeme *parser_peek(const Parser *parser, uint32_t distance)
{
    return parser->lost ? &NOTHING : &parser->ahead[(parser->position + distance) % LOOKAHEAD];
}

Lexeme parser_take(Parser *parser)
{
    Lexeme taken = *parser_peek(parser, 0);
    if (taken.kind == LEX_END)
        return taken;
    parser->open_braces += *taken.spelling == '{';
    parser->open_braces -= *taken.spelling == '}' && parser->open_braces;
    parser->previous_loc = taken.loc;
    preprocess_next(&parser->input, &parser->ahead[parser->position++ % LOOKAHEAD]);
    return taken;
}

/* The number of lexemes in the phrase, or 0 if it is not there. */
static uint32_t match(const Parser *parser, uint32_t distance, const char *phrase)
{
    for (uint32_t count = 1;; count++, phrase++) {
        const char *spelling = parser_peek(parser, distance + count - 1)->spelling;
        if (*spelling != *phrase)
            return 0;
        while (*spelling && *spelling == *phrase) {
            spelling++;
            phrase++;
        }
        if (*spelling || (*phrase && *phrase != ' '))
            return 0;
        if (!*phrase)
            return count;
    }
}

bool parser_sees(const Parser *parser, uint32_t distance, const char *phrase)
{
    return match(parser, distance, phrase) != 0;
}

bool parser_at(const Parser *parser, const char *phrase)
{
    return parser_sees(parser, 0, phrase);
}

bool parser_accept(Parser *parser, const char *phrase)
{
    uint32_t count = match(parser, 0, phrase);
    for (uint32_t i = 0; i < count; i++)
        parser_take(parser);
    return count != 0;
}

void parser_expect(Parser *parser, const char *phrase)
{
    if (!parser_accept(parser, phrase))
        parser_expected(parser, arena_printf(parser->scratch, "'%s'", phrase));
}

bool parser_at_kind(const Parser *parser, LexKind kind)
{
    return parser_peek(parser, 0)->kind == kind;
}

bool parser_at_name(const Parser *parser)
{
    return parser_peek(parser, 0)->symbol != NULL;
}

void parser_error(Parser *parser, SourceLoc loc, const char *format, ...)
{
    if (parser->lost || parser->input.has_stopped)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    diag_error(parser->diags, loc, "%s", message);
}

static const char *describe(Parser *parser, const Lexeme *lexeme)
{
    switch (lexeme->kind) {
    case LEX_END:
        return "the end of the file";
    case LEX_STRING:
        return "a string";
    case LEX_INTEGER:
        return arena_printf(parser->scratch, "%" PRId64, lexeme->integer);
    case LEX_FLOAT:
        return "a floating-point number";
    case LEX_BYTES:
        return "a list of bytes";
    case LEX_WORD:
    case LEX_DIRECTIVE:
    case LEX_PUNCTUATION:
    case LEX_QUOTED_NAME:
    case LEX_ERROR:
        break;
    }
    return arena_printf(parser->scratch, "'%.100s'",
                        lexeme->symbol ? lexeme->symbol->name : lexeme->spelling);
}

void parser_expected(Parser *parser, const char *what)
{
    const Lexeme *found = parser_peek(parser, 0);
    if (found->kind == LEX_ERROR)
        parser_error(parser, found->loc, "%s", found->message);
    else
        parser_error(parser, found->kind == LEX_END ? parser->previous_loc : found->loc,
                     "expected %s, but found %s", what, describe(parser, found));
    parser->lost = true;
}

bool parser_enter(Parser *parser)
{
    if (parser->depth < MAX_NESTING) {
        parser->depth++;
        return true;
    }
    parser_error(parser, parser->previous_loc, "this nests more than %d deep", MAX_NESTING);
    parser->lost = true;
    return false;
}

void parser_leave(Parser *parser)
{
    parser->depth--;
}

Lexeme parse_lexeme(Parser *parser, LexKind kind, const char *what)
{
    if (parser_at_kind(parser, kind))
        return parser_take(parser);
    parser_expected(parser, what);
    return (Lexeme){.spelling = "", .bytes = kind == LEX_INTEGER ? (Blob){0} : NOTHING.bytes};
}

/* A dot joins names, but beside a quoted name the lexer gives it to a neighbour or to neither. */
static bool name_continues(const Parser *parser, const char *last_spelling)
{
    const Lexeme *next = parser_peek(parser, 0);
    if (g_str_has_suffix(last_spelling, "."))
        return next->symbol != NULL;
    return (next->kind == LEX_DIRECTIVE && !next->follows_space) || parser_at(parser, ".");
}

Symbol *parse_name(Parser *parser, const char *what)
{
    Symbol *first = parser_peek(parser, 0)->symbol;
    if (!first) {
        parser_expected(parser, what);
        return symbols_get(&parser->symbols, "");
    }
    if (!name_continues(parser, parser_take(parser).spelling))
        return first;
    g_autoptr(GString) joined = g_string_new(first->name);
    Lexeme part;
    do {
        part = parser_take(parser);
        g_string_append(joined, part.symbol ? part.symbol->name : part.spelling);
    } while (name_continues(parser, part.spelling));
    return symbols_get(&parser->symbols, joined->str);
}

int64_t parse_integer(Parser *parser, int64_t lowest, int64_t highest)
{
    int64_t value = parse_lexeme(parser, LEX_INTEGER, "an integer").integer;
    if (value >= lowest && value <= highest)
        return value;
    parser_error(parser, parser->previous_loc,
                 "%" PRId64 " is out of range here: it must be from %" PRId64 " to %" PRId64, value,
                 lowest, highest);
    return CLAMP(0, lowest, highest);
}

uint32_t parse_int32(Parser *parser)
{
    return (uint32_t)parse_integer(parser, INT32_MIN, UINT32_MAX);
}

uint32_t parse_index(Parser *parser, uint32_t highest)
{
    parser_expect(parser, "[");
    uint32_t index = (uint32_t)parse_integer(parser, 0, highest);
    parser_expect(parser, "]");
    return index;
}

Blob parse_string(Parser *parser)
{
    Blob part = parse_lexeme(parser, LEX_STRING, "a string in double quotes").bytes;
    if (!parser_at(parser, "+"))
        return part;
    g_autoptr(GString) joined = g_string_new_len((const char *)part.bytes, part.size_bytes);
    while (parser_accept(parser, "+")) {
        part = parse_lexeme(parser, LEX_STRING, "a string in double quotes").bytes;
        g_string_append_len(joined, (const char *)part.bytes, part.size_bytes);
    }
    return (Blob){arena_copy(parser->arena, joined->str, joined->len + 1), (uint32_t)joined->len};
}

Blob parse_bytes(Parser *parser)
{
    return parse_lexeme(parser, LEX_BYTES, "a list of bytes such as (01 0F)").bytes;
}

const Keyword *parser_accept_keyword(Parser *parser, const Keyword *table)
{
    char initial = *parser_peek(parser, 0)->spelling;
    for (; table->phrase; table++) {
        if (*table->phrase == initial && parser_accept(parser, table->phrase))
            return table;
    }
    return NULL;
}

uint32_t parse_flags(Parser *parser, const Keyword *table, uint32_t flags)
{
    for (;;) {
        const Keyword *keyword = parser_accept_keyword(parser, table);
        if (keyword) {
            flags = (flags & ~keyword->mask) | keyword->value;
        } else if (parser_accept(parser, "flags (")) {
            flags = parse_int32(parser);
            parser_expect(parser, ")");
        } else {
            return flags;
        }
    }
}

bool parser_accept_rule(Parser *parser, const Rule *table)
{
    for (; table->phrase; table++) {
        if (parser_accept(parser, table->phrase)) {
            if (table->parse)
                table->parse(parser);
            return true;
        }
    }
    return false;
}

/* A line that is indented no further than the faulty item does not continue it. */
static bool may_start_item(const Parser *parser, uint32_t faulty_column)
{
    const Lexeme *next = parser_peek(parser, 0);
    if (!next->starts_line)
        return false;
    if (next->kind == LEX_DIRECTIVE)
        return !parser_at(parser, ".ctor") && !parser_at(parser, ".cctor");
    return parser->assembler && next->symbol &&
           (next->loc.column <= faulty_column || next->symbol->is_opcode ||
            parser_sees(parser, 1, ":"));
}

/* Skips the rest of a faulty item, which began at `start` with `open_braces` open. */
static void recover(Parser *parser, uint64_t start, uint32_t column, uint32_t open_braces)
{
    parser->lost = false;
    parser->in_header = false;
    parser->generic_uses.count = 0;
    if (parser->position == start)
        parser_take(parser);
    while (!parser_at_kind(parser, LEX_END)) {
        bool ends_list = open_braces && parser_at(parser, "}");
        if (parser->open_braces <= open_braces && (ends_list || may_start_item(parser, column)))
            return;
        parser_take(parser);
    }
    /* The blocks that are still open need no errors of their own. */
    parser->lost = true;
}

void parse_items(Parser *parser, void (*parse_item)(Parser *parser))
{
    uint32_t open_braces = parser->open_braces;
    while (!parser_at_kind(parser, LEX_END) && !(open_braces && parser_at(parser, "}"))) {
        uint64_t start = parser->position;
        uint32_t column = parser_peek(parser, 0)->loc.column;
        if (!parser_accept(parser, ";"))
            parse_item(parser);
        if (parser->lost)
            recover(parser, start, column, open_braces);
    }
}

void parse_block(Parser *parser, void (*parse_item)(Parser *parser))
{
    parser_expect(parser, "{");
    SourceLoc opened = parser->previous_loc;
    if (!parser_enter(parser))
        return;
    parse_items(parser, parse_item);
    parser_leave(parser);
    if (!parser_accept(parser, "}")) {
        parser_error(parser, opened, "this '{' is never closed");
        parser->lost = true;
    }
}

void parser_skip_group(Parser *parser, const char *opener, const char *closer)
{
    parser_expect(parser, opener);
    for (uint32_t depth = 1; depth; parser_take(parser)) {
        if (parser_at_kind(parser, LEX_END) || parser_at_kind(parser, LEX_ERROR)) {
            parser_expect(parser, closer);
            return;
        }
        depth += parser_at(parser, opener);
        depth -= parser_at(parser, closer);
    }
}
