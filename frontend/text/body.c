/* The structure of a method's body: blocks, locals, labels and handlers (ECMA-335 II.15.4.1,
 * II.19). */
#include "frontend/text/assembler.h"

#include <inttypes.h>
#include <string.h>

static void parse_statement(Parser *parser);

static Target here(const Parser *parser)
{
    return (Target){.offset = parser->assembler->code->len};
}

Target parse_target(Parser *parser)
{
    Target target = {.loc = parser_peek(parser, 0)->loc};
    if (parser_at_kind(parser, LEX_INTEGER))
        target.offset = parse_int32(parser);
    else
        target.label = parse_name(parser, "a label");
    return parser->lost ? here(parser) : target;
}

static void define_label(Parser *parser)
{
    Lexeme name = parser_take(parser);
    parser_expect(parser, ":");
    if (name.symbol->label.method == parser->method)
        parser_error(parser, name.loc, "the label '%s' is already defined in this method",
                     name.symbol->name);
    name.symbol->label = (Binding){parser->method, here(parser).offset};
    VEC_PUSH(parser->arena, parser->assembler->body->labels,
             (CodePosition){here(parser).offset, name.loc});
}

/* False after an error. */
static bool find_target(Parser *parser, Target target, uint32_t *offset)
{
    const Symbol *label = target.label;
    *offset = label ? label->label.value : target.offset;
    if (!label || label->label.method == parser->method)
        return true;
    if (label->label.method)
        parser_error(parser, target.loc,
                     "the label '%s' is not defined in this method, only in '%s'", label->name,
                     label->label.method->name);
    else
        parser_error(parser, target.loc, "the label '%s' is not defined in this method",
                     label->name);
    return false;
}

static void apply_fixup(Parser *parser, Fixup fixup)
{
    uint32_t target = 0;
    if (!find_target(parser, fixup.target, &target))
        return;
    /* A number in a branch is already relative. */
    int64_t distance = fixup.target.label ? (int64_t)target - fixup.base : (int32_t)target;
    if (fixup.size_bytes == 1 && (distance < INT8_MIN || distance > INT8_MAX))
        parser_error(parser, fixup.target.loc,
                     "a short branch reaches from -128 to 127 bytes, but this one needs %" PRId64
                     "; leave out the '.s'",
                     distance);
    uint64_t little = GUINT64_TO_LE(distance);
    memcpy(parser->assembler->code->data + fixup.offset, &little, fixup.size_bytes);
}

static void bind_local(Parser *parser, Symbol *name, uint32_t slot)
{
    bool repeats = name->local.method == parser->method && name->local_scope == parser->open_braces;
    if (repeats)
        return;
    VEC_PUSH(parser->scratch, parser->assembler->shadowed,
             (Shadowed){name, name->local, name->local_scope});
    name->local = (Binding){parser->method, slot};
    name->local_scope = parser->open_braces;
}

static void declare_local(Parser *parser, Variable variable)
{
    MethodBody *body = parser->assembler->body;
    uint32_t slot = variable.has_slot ? variable.slot : body->locals.count;
    if (slot >= MAX_VARIABLES) {
        parser_error(parser, variable.loc, "a method has at most %d locals", MAX_VARIABLES);
        parser->lost = true;
        return;
    }
    while (body->locals.count <= slot)
        VEC_PUSH(parser->arena, body->locals, (Local){0});
    body->locals.items[slot] = (Local){variable.type, variable.name ? variable.name->name : NULL};
    if (variable.name)
        bind_local(parser, variable.name, slot);
}

static void parse_locals(Parser *parser)
{
    parser->assembler->body->init_locals |= parser_accept(parser, "init");
    parser_expect(parser, "(");
    for (bool more = !parser_at(parser, ")"); more; more = parser_accept(parser, ","))
        declare_local(parser,
                      parser->is_listing ? parse_listing_local(parser) : parse_variable(parser));
    if (!parser_accept(parser, ")"))
        parser_expected(parser, "',' or ')'");
}

static void parse_scope(Parser *parser)
{
    Assembler *assembler = parser->assembler;
    uint32_t outer_count = assembler->shadowed.count;
    parse_block(parser, parse_statement);
    while (assembler->shadowed.count > outer_count) {
        Shadowed shadowed = assembler->shadowed.items[--assembler->shadowed.count];
        shadowed.name->local = shadowed.binding;
        shadowed.name->local_scope = shadowed.scope;
    }
}

/* A block, or `A to B` after the keyword if there is one. */
static void parse_range(Parser *parser, const char *keyword, Target *start, Target *end)
{
    if (parser_at(parser, "{")) {
        *start = here(parser);
        parse_scope(parser);
        *end = here(parser);
        return;
    }
    if (keyword && !parser_accept(parser, keyword))
        parser_expected(parser, "'{' or 'handler'");
    *start = parse_target(parser);
    parser_expect(parser, "to");
    *end = parse_target(parser);
}

static bool accept_clause_kind(Parser *parser, OpenClause *clause)
{
    static const Keyword KINDS[] = {{"catch", CLAUSE_CATCH, 0},
                                    {"filter", CLAUSE_FILTER, 0},
                                    {"finally", CLAUSE_FINALLY, 0},
                                    {"fault", CLAUSE_FAULT, 0},
                                    {0}};
    const Keyword *kind = parser_sees(parser, 1, ":") ? NULL : parser_accept_keyword(parser, KINDS);
    if (!kind)
        return false;
    clause->kind = kind->value;
    if (clause->kind == CLAUSE_CATCH) {
        clause->catch_type = parser->is_listing ? parse_listing_type(parser) : parse_type(parser);
    } else if (clause->kind == CLAUSE_FILTER && parser_at(parser, "{")) {
        clause->filter_start = here(parser);
        parse_scope(parser);
    } else if (clause->kind == CLAUSE_FILTER) {
        clause->filter_start = parse_target(parser);
    }
    return true;
}

static void parse_try(Parser *parser)
{
    OpenClause protected = {0};
    parse_range(parser, NULL, &protected.try_start, &protected.try_end);
    uint32_t count = 0;
    for (OpenClause clause = protected; accept_clause_kind(parser, &clause); clause = protected) {
        parse_range(parser, "handler", &clause.handler_start, &clause.handler_end);
        VEC_PUSH(parser->scratch, parser->assembler->clauses, clause);
        count++;
    }
    if (!count)
        parser_expected(parser, "'catch', 'filter', 'finally' or 'fault'");
}

static void close_clause(Parser *parser, OpenClause open)
{
    Clause clause = {.kind = open.kind, .catch_type = open.catch_type};
    find_target(parser, open.try_start, &clause.try_start);
    find_target(parser, open.try_end, &clause.try_end);
    find_target(parser, open.handler_start, &clause.handler_start);
    find_target(parser, open.handler_end, &clause.handler_end);
    find_target(parser, open.filter_start, &clause.filter_start);
    VEC_PUSH(parser->arena, parser->assembler->body->clauses, clause);
}

/* The importer finds the stack's depth for itself. */
static void parse_max_stack(Parser *parser)
{
    parse_int32(parser);
}

static void parse_zero_init(Parser *parser)
{
    parser->assembler->body->init_locals = true;
}

static void parse_emit_byte(Parser *parser)
{
    assembler_mark_position(parser, parser->previous_loc);
    bytes_append_integer(parser->assembler->code, parse_int32(parser), 1);
}

static const Rule BODY_DIRECTIVES[] = {
    {".maxstack", parse_max_stack}, {".locals", parse_locals},      {".try", parse_try},
    {".zeroinit", parse_zero_init}, {".emitbyte", parse_emit_byte}, {0},
};

static void parse_statement(Parser *parser)
{
    const Lexeme *next = parser_peek(parser, 0);
    if (next->symbol && parser_sees(parser, 1, ":")) {
        define_label(parser);
    } else if (next->kind == LEX_WORD && *next->spelling != '#' && !parser_peek_alias(parser)) {
        parse_instruction(parser);
    } else if (parser_at(parser, "{")) {
        parse_scope(parser);
    } else if (parser->is_listing && (parser_at(parser, "-") || parser_at(parser, "~"))) {
        parser_take(parser); /* Roslyn's marks for sequence points */
    } else if (!parser_accept_rule(parser, BODY_DIRECTIVES) &&
               !parser_accept_method_directive(parser)) {
        parser_expected(parser, "an instruction, a label or a directive such as .locals");
    }
}

static void finish_body(Parser *parser, Assembler *assembler)
{
    MethodBody *body = assembler->body;
    VEC_FOR_EACH(fixup, assembler->fixups)
        apply_fixup(parser, fixup);
    VEC_FOR_EACH(clause, assembler->clauses)
        close_clause(parser, clause);
    for (uint32_t i = 0; i < body->locals.count; i++) {
        if (!body->locals.items[i].type) {
            parser_error(parser, parser->method->loc, "local %u of '%s' is never given a type", i,
                         parser->method->name);
            /* Each such gap costs memory that the text has not paid for. */
            parser->input.has_stopped |= body->locals.count > UINT8_MAX;
            break;
        }
    }
    body->code = bytes_keep(parser, assembler->code);
    body->positions.count = body->positions.capacity = assembler->positions->len;
    body->positions.items = arena_copy(parser->arena, assembler->positions->data,
                                       assembler->positions->len * sizeof(CodePosition));
}

MethodBody *parse_body(Parser *parser, bool in_braces)
{
    g_autoptr(GByteArray) code = g_byte_array_new();
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(CodePosition));
    Assembler assembler = {
        .body = ARENA_NEW(parser->arena, MethodBody), .code = code, .positions = positions};
    parser->assembler = &assembler;
    if (in_braces)
        parse_block(parser, parse_statement);
    else
        parse_items(parser, parse_statement);
    finish_body(parser, &assembler);
    parser->assembler = NULL;
    parser->source_line.line = 0;
    return assembler.body;
}
