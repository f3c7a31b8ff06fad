/* Instructions and their operands (ECMA-335 VI.C.4). */
#include "frontend/model/near_name.h"
#include "frontend/text/assembler.h"
#include "frontend/text/csharp.h"

#include <inttypes.h>
#include <string.h>

void assembler_mark_position(Parser *parser, SourceLoc loc)
{
    Assembler *assembler = parser->assembler;
    CodePosition position = {assembler->code->len, loc};
    g_array_append_val(assembler->positions, position);

    MethodBody *body = assembler->body;
    SourceLoc line = parser->source_line;
    uint32_t count = body->source_lines.count;
    const SourceLoc *last = count ? &body->source_lines.items[count - 1].loc : NULL;
    bool repeats =
        last && last->file == line.file && last->line == line.line && last->column == line.column;
    if (line.line && !repeats)
        VEC_PUSH(parser->arena, body->source_lines, (CodePosition){position.il_offset, line});
}

static uint32_t add_token(Parser *parser, Token token)
{
    VEC_PUSH(parser->arena, *parser->tokens, arena_copy(parser->arena, &token, sizeof token));
    return parser->tokens->count;
}

static Utf16 parse_string_operand(Parser *parser)
{
    bool is_ansi = parser_accept(parser, "ansi (");
    if (!is_ansi && !parser_accept(parser, "bytearray"))
        return source_to_utf16(parser->arena, parse_string(parser));

    /* These two forms give the string's very bytes, padded to whole characters. */
    Blob bytes = is_ansi ? parse_string(parser) : parse_bytes(parser);
    if (is_ansi)
        parser_expect(parser, ")");
    uint32_t length = (bytes.size_bytes + is_ansi + 1) / 2;
    uint16_t *units = ARENA_ARRAY(parser->arena, uint16_t, length);
    return (Utf16){memcpy(units, bytes.bytes, bytes.size_bytes), length};
}

static const MethodSig *parse_call_site(Parser *parser)
{
    MethodSig *sig = parse_call_kind(parser);
    sig->result = parse_type(parser);
    parse_parameters(parser, sig);
    return sig;
}

static Token parse_token(Parser *parser, IlOpcode opcode)
{
    IlOperand operand = il_opcode_info(opcode)->operand;
    bool implies_this = opcode == IL_NEWOBJ || opcode == IL_CALLVIRT;
    if (operand == OPERAND_STRING)
        return (Token){.kind = TOKEN_STRING, .string = parse_string_operand(parser)};
    if (parser->is_listing && parser_at_kind(parser, LEX_STRING)) {
        Lexeme text = parser_take(parser);
        return csharp_read_operand(parser, (const char *)text.bytes.bytes, text.loc, opcode);
    }
    if (operand == OPERAND_METHOD)
        return (Token){.kind = TOKEN_METHOD, .member = parse_method_ref(parser, implies_this)};
    if (operand == OPERAND_FIELD)
        return (Token){.kind = TOKEN_FIELD, .member = parse_field_ref(parser)};
    if (operand == OPERAND_TYPE)
        return (Token){.kind = TOKEN_TYPE, .type = parse_type(parser)};
    if (operand == OPERAND_SIGNATURE)
        return (Token){.kind = TOKEN_SIGNATURE, .signature = parse_call_site(parser)};
    return parse_any_ref(parser);
}

/* ildasm calls a local with no name V_3, and such an argument A_3. */
static bool read_default_name(const char *name, bool is_local, guint64 *index)
{
    return g_str_has_prefix(name, is_local ? "V_" : "A_") &&
           g_ascii_string_to_unsigned(name + 2, 10, 0, UINT16_MAX, index, NULL);
}

static uint64_t parse_variable_index(Parser *parser, bool is_local, uint32_t highest)
{
    if (parser_at_kind(parser, LEX_INTEGER))
        return (uint64_t)parse_integer(parser, 0, highest);
    const char *noun = is_local ? "local" : "parameter";
    const Symbol *name = parse_name(parser, is_local ? "a local" : "a parameter");
    Binding binding = is_local ? name->local : name->parameter;
    guint64 index = binding.value;
    if (binding.method != parser->method && !read_default_name(name->name, is_local, &index))
        parser_error(parser, parser->previous_loc, "there is no %s named '%s' here", noun,
                     name->name);
    else if (index > highest)
        parser_error(parser, parser->previous_loc,
                     "'%s' is %s %" PRIu64 ", which a short form cannot reach; leave out the '.s'",
                     name->name, noun, (uint64_t)index);
    return index;
}

static uint64_t parse_byte(Parser *parser)
{
    int32_t value = (int32_t)parse_int32(parser);
    if (value < INT8_MIN || value > UINT8_MAX)
        diag_warning(parser->diags, parser->previous_loc,
                     "%d does not fit in a byte, and becomes %d", value, (int8_t)value);
    return (uint64_t)value;
}

static void parse_branch(Parser *parser, uint32_t size_bytes)
{
    Assembler *assembler = parser->assembler;
    uint32_t offset = assembler->code->len;
    Fixup fixup = {parse_target(parser), offset, size_bytes, offset + size_bytes};
    if (!parser->lost)
        VEC_PUSH(parser->scratch, assembler->fixups, fixup);
    bytes_append_integer(assembler->code, 0, size_bytes);
}

static void parse_switch(Parser *parser)
{
    Assembler *assembler = parser->assembler;
    uint32_t count_offset = assembler->code->len, first = assembler->fixups.count;
    bytes_append_integer(assembler->code, 0, sizeof(uint32_t));
    parser_expect(parser, "(");
    for (bool more = true; more && !parser_at(parser, ")"); more = parser_accept(parser, ","))
        parse_branch(parser, sizeof(int32_t));
    parser_expect(parser, ")");

    for (uint32_t i = first; i < assembler->fixups.count; i++)
        assembler->fixups.items[i].base = assembler->code->len;
    uint32_t little = GUINT32_TO_LE(assembler->fixups.count - first);
    memcpy(assembler->code->data + count_offset, &little, sizeof little);
}

static void parse_operand(Parser *parser, IlOpcode opcode)
{
    IlOperand operand = il_opcode_info(opcode)->operand;
    uint32_t size_bytes = il_operand_bytes(operand);
    uint64_t value = 0;
    switch (operand) {
    case OPERAND_NONE:
        return;
    case OPERAND_BRANCH8:
    case OPERAND_BRANCH32:
        parse_branch(parser, size_bytes);
        return;
    case OPERAND_SWITCH:
        parse_switch(parser);
        return;
    case OPERAND_INT8:
    case OPERAND_UINT8:
        value = parse_byte(parser);
        break;
    case OPERAND_INT32:
    case OPERAND_INT64:
        value = parse_scalar(parser, operand == OPERAND_INT32 ? ELEMENT_I4 : ELEMENT_I8);
        break;
    case OPERAND_FLOAT32:
    case OPERAND_FLOAT64:
        value = parse_float_operand(parser, operand == OPERAND_FLOAT32 ? ELEMENT_R4 : ELEMENT_R8);
        break;
    case OPERAND_LOCAL8:
    case OPERAND_LOCAL16:
    case OPERAND_ARG8:
    case OPERAND_ARG16:
        value =
            parse_variable_index(parser, operand == OPERAND_LOCAL8 || operand == OPERAND_LOCAL16,
                                 size_bytes == 1 ? UINT8_MAX : UINT16_MAX);
        break;
    case OPERAND_TYPE:
    case OPERAND_METHOD:
    case OPERAND_FIELD:
    case OPERAND_STRING:
    case OPERAND_SIGNATURE:
    case OPERAND_TOKEN:
        value = add_token(parser, parse_token(parser, opcode));
        break;
    }
    bytes_append_integer(parser->assembler->code, value, size_bytes);
}

static void emit_opcode(Parser *parser, IlOpcode opcode, SourceLoc loc)
{
    uint16_t code = il_opcode_info(opcode)->code;
    assembler_mark_position(parser, loc);
    if (code > UINT8_MAX)
        bytes_append_integer(parser->assembler->code, code >> 8, 1);
    bytes_append_integer(parser->assembler->code, code, 1);
}

/* For `ldc.i4.9` or `ldloc.4`, the instruction that takes the number as an operand. */
static const char *suggest_operand(Parser *parser, const char *word)
{
    const char *dot = strrchr(word, '.');
    if (!dot || !dot[1] || dot[1 + strspn(dot + 1, "0123456789")])
        return NULL;
    const Symbol *stem = symbols_get_span(&parser->symbols, word, (size_t)(dot - word));
    if (!stem->is_opcode || il_opcode_info(stem->opcode)->operand == OPERAND_NONE)
        return NULL;
    return arena_printf(parser->scratch, "%s %s", stem->name, dot + 1);
}

static void report_unknown_opcode(Parser *parser, const Lexeme *word)
{
    const char *suggestion = suggest_operand(parser, word->spelling);
    NearName near = near_name_start(word->spelling);
    for (int opcode = 0; opcode < IL_OPCODE_COUNT && !suggestion; opcode++)
        near_name_offer(&near, il_opcode_info(opcode)->mnemonic);
    suggestion = suggestion ? suggestion : near.best;
    if (suggestion)
        parser_error(parser, word->loc, "'%s' is not an opcode; did you mean '%s'?", word->spelling,
                     suggestion);
    else
        parser_error(parser, word->loc, "'%s' is not an opcode", word->spelling);
    parser->lost = true;
}

/* A prefix may be joined to its instruction, as in `tail.call`. Returns the rest of the word. */
static const Symbol *emit_joined_prefix(Parser *parser, const Lexeme *word)
{
    size_t length = strcspn(word->spelling, ".") + 1;
    if (length >= word->symbol->length)
        return word->symbol;
    const Symbol *prefix = symbols_get_span(&parser->symbols, word->spelling, length);
    if (!prefix->is_opcode || il_opcode_info(prefix->opcode)->operand != OPERAND_NONE)
        return word->symbol;
    emit_opcode(parser, prefix->opcode, word->loc);
    return symbols_get(&parser->symbols, word->spelling + length);
}

void parse_instruction(Parser *parser)
{
    Lexeme word = parser_take(parser);
    const Symbol *symbol = word.symbol->is_opcode ? word.symbol : emit_joined_prefix(parser, &word);
    if (!symbol->is_opcode) {
        report_unknown_opcode(parser, &word);
        return;
    }
    emit_opcode(parser, symbol->opcode, word.loc);
    parse_operand(parser, symbol->opcode);
}
