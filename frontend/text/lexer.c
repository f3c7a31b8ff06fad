#include "frontend/text/lexer.h"

#include <errno.h>
#include <string.h>

enum { DOS_END_OF_FILE = 0x1A, BYTE_ORDER_MARK = 0xFEFF };

static const char *const PUNCTUATION[] = {"(", ")", ",", "::", ":", "[",   "]", "<",
                                          ">", "!", "{", "}",  "&", "*",   "/", "=",
                                          "+", "-", ";", "?",  "~", "...", "."};

Lexer lexer_start(Arena *arena, Symbols *symbols, const Source *source)
{
    const char *text = source->file.text;
    return (Lexer){arena, symbols, source, text, text, {&source->file, 1, 1, NULL}, "", false};
}

static SourceLoc locate(Lexer *lexer)
{
    if (!lexer->located)
        return lexer->loc;
    SourceLoc loc = lexer->loc;
    for (const char *at = lexer->located; at < lexer->at; at++) {
        bool continues_character = (*at & 0xC0) == 0x80;
        loc.line += *at == '\n';
        loc.column = *at == '\n' ? 1 : loc.column + !continues_character;
    }
    lexer->located = lexer->at;
    return lexer->loc = loc;
}

static void fail(Lexeme *lexeme, const char *message)
{
    lexeme->kind = LEX_ERROR;
    lexeme->message = message;
}

static bool is_wide_space(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || character == BYTE_ORDER_MARK;
}

/* Stops at a comment that is never closed. */
static const char *skip_space(const char *at)
{
    for (;;) {
        const char *comment_end = NULL;
        if (g_ascii_isspace(*at) || *at == DOS_END_OF_FILE)
            at++;
        else if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\n");
        else if (at[0] == '/' && at[1] == '*' && (comment_end = strstr(at + 2, "*/")))
            at = comment_end + 2;
        else if (*at & 0x80 && is_wide_space(at))
            at = g_utf8_next_char(at);
        else
            return at;
    }
}

static bool is_word_character(const char *at)
{
    if (g_ascii_isalnum(*at))
        return true;
    if (*at & 0x80)
        return g_unichar_isalnum(g_utf8_get_char(at));
    return *at == '_' || *at == '`' || *at == '$' || *at == '@' || *at == '?';
}

static void scan_word(Lexer *lexer, Lexeme *lexeme)
{
    const char *start = lexer->at, *at = g_utf8_next_char(start);
    while (is_word_character(at) || (at[0] == '.' && at[1] != '.'))
        at = g_utf8_next_char(at);
    lexer->at = at;
    Symbol *symbol = symbols_get_span(lexer->symbols, start, (size_t)(at - start));
    lexeme->kind = *start == '.' ? LEX_DIRECTIVE : LEX_WORD;
    lexeme->symbol = *start == '.' ? NULL : symbol;
    lexeme->spelling = symbol->name;
}

static bool is_float(const char *digits)
{
    const char *end = digits + strspn(digits, "0123456789");
    if (*end == 'e' || *end == 'E')
        return g_ascii_isdigit(end[1 + (end[1] == '+' || end[1] == '-')]);
    return end[0] == '.' && end[1] != '.';
}

static void scan_number(Lexer *lexer, Lexeme *lexeme)
{
    bool is_negative = *lexer->at == '-';
    const char *digits = lexer->at + is_negative;
    char *end = NULL;
    if (is_float(digits)) {
        lexeme->kind = LEX_FLOAT;
        lexeme->real = g_ascii_strtod(lexer->at, &end);
    } else {
        errno = 0;
        uint64_t magnitude = g_ascii_strtoull(digits, &end, 0);
        lexeme->kind = LEX_INTEGER;
        lexeme->integer = (int64_t)(is_negative ? 0 - magnitude : magnitude);
        if (errno)
            fail(lexeme, "this number does not fit in 64 bits");
        else if (g_ascii_isdigit(*end))
            fail(lexeme, "a number that starts with 0 is octal, so it cannot have an 8 or a 9");
    }
    lexer->at = end;
}

/* `*at` is just past a backslash. Returns -1 for a line continuation, which stands for nothing. */
static int scan_escape(const char **at)
{
    static const char LETTERS[] = "tnbfvra0", MEANINGS[] = "\t\n\b\f\v\r\a\0";
    const char *text = (*at)++;
    if (*text == '\n') {
        *at += strspn(*at, " \t\n");
        return -1;
    }
    if (*text >= '0' && *text <= '3' && g_ascii_isdigit(text[1]) && g_ascii_isdigit(text[2])) {
        *at += 2;
        return (((text[0] - '0') * 8 + text[1] - '0') * 8 + text[2] - '0') & 0xFF;
    }
    const char *letter = strchr(LETTERS, *text);
    return (guchar)(letter ? MEANINGS[letter - LETTERS] : *text);
}

static Blob unescape(Arena *arena, const char *at, const char *end)
{
    uint8_t *bytes = arena_alloc(arena, (size_t)(end - at) + 1);
    uint32_t size_bytes = 0;
    while (at < end) {
        int byte = (guchar)*at++;
        if (byte == '\\')
            byte = scan_escape(&at);
        if (byte >= 0)
            bytes[size_bytes++] = (uint8_t)byte;
    }
    return (Blob){bytes, size_bytes};
}

static void scan_quoted(Lexer *lexer, Lexeme *lexeme)
{
    char quote = *lexer->at;
    const char *start = lexer->at + 1, *end = start;
    while (*end && *end != quote && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    lexer->at = end + (*end == quote);
    if (*end != quote) {
        fail(lexeme, "the quotation that starts here is not closed on its line");
        return;
    }
    if (lexer->source->has_replacements && g_strstr_len(start, end - start, "\uFFFD")) {
        fail(lexeme, "this text is not UTF-8; save the file as UTF-8 or UTF-16");
        return;
    }
    lexeme->kind = quote == '"' ? LEX_STRING : LEX_QUOTED_NAME;
    lexeme->bytes = unescape(lexer->arena, start, end);
    if (lexeme->kind == LEX_QUOTED_NAME)
        lexeme->symbol = symbols_get(lexer->symbols, (const char *)lexeme->bytes.bytes);
}

/* Roslyn's strings run to the line's last quote. In a verbatim C# literal all quotes are doubled.
 */
static void scan_listing_string(Lexer *lexer, Lexeme *lexeme)
{
    const char *start = lexer->at;
    const char *last = start + strcspn(start, "\n");
    while (*last != '"')
        last--;
    lexer->at = last + 1;
    if (last == start) {
        fail(lexeme, "the quotation that starts here is not closed on its line");
        return;
    }
    bool is_doubled = last - start >= 3 && start[1] == '"' && last[-1] == '"';
    char *text = arena_alloc(lexer->arena, (size_t)(last - start));
    uint32_t size_bytes = 0;
    for (const char *at = start + 1 + is_doubled; at < last - is_doubled; at++) {
        text[size_bytes++] = *at;
        at += is_doubled && at[0] == '"' && at[1] == '"';
    }
    lexeme->kind = LEX_STRING;
    lexeme->bytes = (Blob){(const uint8_t *)text, size_bytes};
}

static bool starts_bytes(const Lexer *lexer)
{
    const char *previous = lexer->previous;
    if (*lexer->at == '{')
        return *previous == '(';
    return *lexer->at == '(' &&
           (*previous == '=' || strcmp(previous, "bytearray") == 0 ||
            strcmp(previous, "ldc.r4") == 0 || strcmp(previous, "ldc.r8") == 0);
}

static void scan_bytes(Lexer *lexer, Lexeme *lexeme)
{
    char closer = *lexer->at == '(' ? ')' : '}';
    VEC(uint8_t) bytes = {0};
    const char *at = skip_space(lexer->at + 1);
    for (; g_ascii_isxdigit(*at); at = skip_space(at)) {
        int byte = g_ascii_xdigit_value(*at++);
        if (g_ascii_isxdigit(*at))
            byte = byte * 16 + g_ascii_xdigit_value(*at++);
        VEC_PUSH(lexer->arena, bytes, (uint8_t)byte);
    }
    lexer->at = at;
    if (*at != closer) {
        lexeme->loc = locate(lexer);
        fail(lexeme, "expected a hexadecimal byte such as 0F, or the end of the list");
        return;
    }
    lexer->at++;
    lexeme->kind = LEX_BYTES;
    lexeme->bytes = (Blob){bytes.count ? bytes.items : (const uint8_t *)"", bytes.count};
}

static void scan_punctuation(Lexer *lexer, Lexeme *lexeme)
{
    const char *at = lexer->at;
    if (at[0] == '/' && at[1] == '*') {
        lexer->at += strlen(at);
        fail(lexeme, "the comment that starts here is never closed");
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PUNCTUATION); i++) {
        const char *spelling = PUNCTUATION[i];
        if (*spelling == *at && strncmp(at, spelling, strlen(spelling)) == 0) {
            lexer->at += strlen(spelling);
            lexeme->kind = LEX_PUNCTUATION;
            lexeme->spelling = spelling;
            return;
        }
    }
    lexer->at = g_utf8_next_char(at);
    fail(lexeme, arena_printf(lexer->arena, "unexpected character '%.*s' (U+%04X)",
                              (int)(lexer->at - at), at, g_utf8_get_char(at)));
}

static bool starts_number(const char *at)
{
    at += *at == '-';
    return g_ascii_isdigit(at[*at == '.']);
}

static bool starts_word(const char *at)
{
    return is_word_character(at + (*at == '.' || *at == '#' || *at == '?'));
}

void lexer_next(Lexer *lexer, Lexeme *lexeme)
{
    const char *previous_end = lexer->at;
    uint32_t previous_line = lexer->loc.line;
    const char *at = lexer->at = skip_space(lexer->at);
    *lexeme = (Lexeme){.spelling = "", .follows_space = at != previous_end, .loc = locate(lexer)};
    lexeme->starts_line = lexeme->loc.line != previous_line;

    if (!*at)
        lexeme->kind = LEX_END;
    else if (starts_number(at))
        scan_number(lexer, lexeme);
    else if (starts_word(at))
        scan_word(lexer, lexeme);
    else if (*at == '"' && lexer->is_listing)
        scan_listing_string(lexer, lexeme);
    else if (*at == '"' || *at == '\'')
        scan_quoted(lexer, lexeme);
    else if (starts_bytes(lexer))
        scan_bytes(lexer, lexeme);
    else
        scan_punctuation(lexer, lexeme);
    lexer->previous = lexeme->spelling;
}
