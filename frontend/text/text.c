/* The top level of a file, and the module that the files make. */
#include "frontend/text/text.h"

#include "frontend/text/grammar.h"

static void parse_declaration(Parser *parser);

static void parse_namespace(Parser *parser)
{
    const char *outer = parser->name_space;
    const char *name = parse_name(parser, "the name of a namespace")->name;
    if (*name)
        parser->name_space = outer ? arena_printf(parser->scratch, "%s.%s", outer, name) : name;
    parse_block(parser, parse_declaration);
    parser->name_space = outer;
}

static void parse_typedef(Parser *parser)
{
    Alias *alias = ARENA_NEW(parser->scratch, Alias);
    if (parser_accept(parser, ".custom")) {
        alias->attribute = parse_attribute(parser);
    } else {
        Token token = parse_any_ref(parser);
        if (token.kind == TOKEN_TYPE)
            alias->type = token.type;
        else
            alias->member = token.member;
    }
    parser_expect(parser, "as");
    Symbol *name = parse_name(parser, "a name");
    if (!parser->lost)
        name->alias = alias;
}

static const Rule DECLARATIONS[] = {
    {".class", parse_class},
    {".method", parse_method},
    {".field", parse_field},
    {".data", parse_data},
    {".namespace", parse_namespace},
    {".typedef", parse_typedef},
    {0},
};

static void parse_declaration(Parser *parser)
{
    if (!parser_accept_manifest(parser) && !parser_accept_rule(parser, DECLARATIONS) &&
        !parser_accept_annotation(parser))
        parser_expected(parser, "a declaration such as .class, .method or .assembly");
}

static void parse_file(Parser *parser, const Source *source)
{
    Module *module = parser->module;
    if (!module->file) {
        module->file = &source->file;
        parser_add_type(parser, intern_name("<Module>"), (SourceLoc){module->file, 1, 1, NULL});
    }
    Lexer lexer = lexer_start(parser->arena, &parser->symbols, source);
    parser->is_listing = lexer.is_listing = listing_starts(lexer);
    parser->source_line = (SourceLoc){0};
    parser_start(parser, lexer);
    parser_resume_attributes(parser);
    if (parser->is_listing)
        parse_listing(parser);
    else
        parse_items(parser, parse_declaration);
}

static void finish_module(Parser *parser)
{
    Module *module = parser->module;
    parser->lost = false;
    parser_place_data(parser);
    VEC_FOR_EACH(attribute, parser->module_attributes)
        VEC_PUSH(parser->arena, module->attributes, attribute);
    if (!module->assembly)
        module->assembly = module_default_name(module);
}

static const Token *find_token(Module *module, uint32_t token)
{
    const Tokens *tokens = module->reader_state;
    return token && token <= tokens->count ? tokens->items[token - 1] : NULL;
}

static const ModuleReader TEXT_READER = {.token = find_token};

Module *text_read_module(Arena *arena, Diags *diags, const char *const *paths, uint32_t path_count)
{
    uint32_t earlier_errors = diags_error_count(diags);
    Arena *scratch = arena_create();
    g_autoptr(GByteArray) data = g_byte_array_new();
    g_autoptr(GHashTable) members = g_hash_table_new(g_str_hash, g_str_equal);
    Tokens *tokens = ARENA_NEW(arena, Tokens);
    Module *module = module_create(arena, &TEXT_READER, tokens);
    Parser parser = {.arena = arena,
                     .scratch = scratch,
                     .diags = diags,
                     .module = module,
                     .tokens = tokens,
                     .input = {.diags = diags, .module = module},
                     .data = data,
                     .members = members};
    symbols_init(&parser.symbols, scratch);

    for (uint32_t i = 0; i < path_count; i++) {
        const Source *source = source_read(arena, diags, paths[i], (SourceLoc){0});
        if (source)
            parse_file(&parser, source);
    }
    if (module->file)
        finish_module(&parser);
    else if (!path_count)
        diag_error(diags, (SourceLoc){0}, "there is no IL text to read");
    symbols_clear(&parser.symbols);
    arena_destroy(scratch);
    if (diags_error_count(diags) == earlier_errors)
        return module;
    module_destroy(module);
    return NULL;
}
