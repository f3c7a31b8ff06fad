#include "frontend/text/preprocess.h"

#include <string.h>

/* Even an empty expansion is charged for, so that the limit bounds the time too. */
enum { MAX_EXPANDED_MB = 32, MACRO_COST_BYTES = 16, INCLUDE_COST_BYTES = 4096 };

void preprocess_start(Preprocessor *preprocessor, Lexer lexer)
{
    preprocessor->top = 0;
    preprocessor->previous = "";
    preprocessor->inputs[0] = lexer;
    VEC_PUSH(lexer.arena, preprocessor->module->files_read, lexer.source->file.path);
}

static Lexer *input(Preprocessor *preprocessor)
{
    return &preprocessor->inputs[preprocessor->top];
}

static void push_input(Preprocessor *preprocessor, Lexer lexer, size_t cost_bytes, SourceLoc loc)
{
    preprocessor->expanded_bytes += cost_bytes + strlen(lexer.at);
    if (preprocessor->top + 1 == MAX_EXPANSION_DEPTH) {
        diag_error(preprocessor->diags, loc, "macros and included files nest more than %d deep",
                   MAX_EXPANSION_DEPTH);
        preprocessor->has_stopped = true;
    } else if (preprocessor->expanded_bytes > (size_t)MAX_EXPANDED_MB << 20) {
        diag_error(preprocessor->diags, loc, "macros and included files expand to more than %d MB",
                   MAX_EXPANDED_MB);
        preprocessor->has_stopped = true;
    } else {
        preprocessor->inputs[++preprocessor->top] = lexer;
    }
}

static bool read_operand(Preprocessor *preprocessor, const Lexeme *directive, LexKind kind,
                         Lexeme *operand)
{
    lexer_next(input(preprocessor), operand);
    return operand->kind == kind ||
           diag_error(preprocessor->diags, directive->loc, "%s needs %s", directive->spelling,
                      kind == LEX_WORD ? "a name" : "a path in double quotes");
}

static void define(Preprocessor *preprocessor, const Lexeme *directive, bool is_defined)
{
    Lexeme name, text;
    if (!read_operand(preprocessor, directive, LEX_WORD, &name))
        return;
    name.symbol->is_defined = is_defined;
    name.symbol->macro = NULL;
    Lexer ahead = *input(preprocessor);
    lexer_next(&ahead, &text);
    if (is_defined && text.kind == LEX_STRING) {
        *input(preprocessor) = ahead;
        /* An octal escape can spell bytes that are not UTF-8, which the lexer must never see. */
        g_autofree char *valid = g_utf8_make_valid((const char *)text.bytes.bytes, -1);
        name.symbol->macro = arena_printf(ahead.arena, "%s", valid);
    }
}

static void include(Preprocessor *preprocessor, const Lexeme *directive)
{
    Lexeme name;
    if (!read_operand(preprocessor, directive, LEX_STRING, &name))
        return;
    const Lexer *outer = input(preprocessor);
    const char *path =
        source_path_beside(outer->arena, name.loc.file, (const char *)name.bytes.bytes);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        diag_error(preprocessor->diags, name.loc, "there is no file '%s' to include", path);
        return;
    }
    const Source *source = source_read(outer->arena, preprocessor->diags, path, name.loc);
    if (!source)
        return;
    VEC_PUSH(outer->arena, preprocessor->module->files_read, path);
    push_input(preprocessor, lexer_start(outer->arena, outer->symbols, source), INCLUDE_COST_BYTES,
               name.loc);
}

static bool spells(const Lexeme *lexeme, const char *spelling)
{
    return strcmp(lexeme->spelling, spelling) == 0;
}

/* Skips past the #else or the #endif of the innermost condition. */
static void skip_branch(Preprocessor *preprocessor)
{
    uint32_t depth = 0;
    Lexeme lexeme;
    do {
        lexer_next(input(preprocessor), &lexeme);
        if (spells(&lexeme, "#ifdef") || spells(&lexeme, "#ifndef")) {
            depth++;
        } else if (spells(&lexeme, "#endif") && depth-- == 0) {
            preprocessor->open_conditions--;
            return;
        }
    } while (lexeme.kind != LEX_END && (depth || !spells(&lexeme, "#else")));
}

static void open_condition(Preprocessor *preprocessor, const Lexeme *directive, bool wanted)
{
    if (preprocessor->open_conditions++ == 0)
        preprocessor->outer_condition = directive->loc;
    Lexeme name;
    if (read_operand(preprocessor, directive, LEX_WORD, &name) && name.symbol->is_defined != wanted)
        skip_branch(preprocessor);
}

static void close_branch(Preprocessor *preprocessor, const Lexeme *directive)
{
    if (!preprocessor->open_conditions)
        diag_error(preprocessor->diags, directive->loc, "%s has no #ifdef", directive->spelling);
    else if (spells(directive, "#else"))
        skip_branch(preprocessor);
    else
        preprocessor->open_conditions--;
}

/* False if the word is not for the preprocessor. */
static bool run_directive(Preprocessor *preprocessor, const Lexeme *word)
{
    if (spells(word, "#define") || spells(word, "#undef"))
        define(preprocessor, word, spells(word, "#define"));
    else if (spells(word, "#ifdef") || spells(word, "#ifndef"))
        open_condition(preprocessor, word, spells(word, "#ifdef"));
    else if (spells(word, "#else") || spells(word, "#endif"))
        close_branch(preprocessor, word);
    else if (spells(word, "#include"))
        include(preprocessor, word);
    else
        return false;
    return true;
}

static void expand_macro(Preprocessor *preprocessor, const Lexeme *word)
{
    Lexer lexer = *input(preprocessor);
    lexer.at = word->symbol->macro;
    lexer.located = NULL;
    push_input(preprocessor, lexer, MACRO_COST_BYTES, word->loc);
}

void preprocess_next(Preprocessor *preprocessor, Lexeme *lexeme)
{
    while (!preprocessor->has_stopped) {
        input(preprocessor)->previous = preprocessor->previous;
        lexer_next(input(preprocessor), lexeme);
        if (lexeme->kind == LEX_WORD && lexeme->symbol->macro) {
            expand_macro(preprocessor, lexeme);
        } else if (lexeme->kind == LEX_END && preprocessor->top) {
            preprocessor->top--;
        } else if (lexeme->kind == LEX_END && preprocessor->open_conditions) {
            diag_error(preprocessor->diags, preprocessor->outer_condition,
                       "this condition has no #endif");
            preprocessor->open_conditions = 0;
        } else if (*lexeme->spelling != '#' || !run_directive(preprocessor, lexeme)) {
            preprocessor->previous = lexeme->spelling;
            return;
        }
    }
    *lexeme = (Lexeme){.kind = LEX_END, .spelling = "", .loc = input(preprocessor)->loc};
}
