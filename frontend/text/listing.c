/* A method body as Roslyn's tests print it, with no class or header. It becomes Program::Main. */
#include "frontend/text/assembler.h"
#include "frontend/text/csharp.h"

#include <string.h>

bool listing_starts(Lexer lexer)
{
    Lexeme first, second;
    lexer_next(&lexer, &first);
    lexer_next(&lexer, &second);
    const char *spelling = first.spelling;
    if (first.kind == LEX_WORD)
        return first.symbol->is_opcode || strcmp(second.spelling, ":") == 0;
    return strcmp(spelling, "{") == 0 || strcmp(spelling, ".maxstack") == 0 ||
           strcmp(spelling, ".locals") == 0;
}

static bool at_ilasm_type(const Parser *parser)
{
    return parser_at(parser, "class") || parser_at(parser, "valuetype") || parser_at(parser, "[") ||
           parser_at(parser, "native") || parser_at(parser, "unsigned");
}

/* The text of a C# type and any name after it, up to the comma, bracket or brace that ends it. */
static const char *gather_text(Parser *parser)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t depth = 0;;) {
        const Lexeme *next = parser_peek(parser, 0);
        char initial = *next->spelling;
        if (!initial || strchr("{}", initial) || (!depth && strchr(",)>]", initial)))
            return arena_printf(parser->scratch, "%s", text->str);
        depth += strchr("(<[", initial) != NULL;
        depth -= strchr(")>]", initial) != NULL;
        g_string_append(text, next->follows_space && text->len ? " " : "");
        g_string_append(text, parser_take(parser).spelling);
    }
}

Variable parse_listing_local(Parser *parser)
{
    if (at_ilasm_type(parser))
        return parse_variable(parser);
    SourceLoc loc = parser_peek(parser, 0)->loc;
    return csharp_read_variable(parser, gather_text(parser), loc);
}

const TypeSig *parse_listing_type(Parser *parser)
{
    return at_ilasm_type(parser) ? parse_type(parser) : parse_listing_local(parser).type;
}

static bool leaves_value(Module *module, const IlInstruction *instruction)
{
    const IlOpcodeInfo *info = il_opcode_info(instruction->opcode);
    IlOpcode opcode = instruction->opcode;
    if (opcode == IL_CALL || opcode == IL_CALLVIRT || opcode == IL_CALLI) {
        const Token *token = module_token(module, (uint32_t)instruction->operand);
        if (!token || (token->kind != TOKEN_METHOD && token->kind != TOKEN_SIGNATURE))
            return false;
        const MethodSig *sig =
            token->kind == TOKEN_METHOD ? token->member->method_sig : token->signature;
        return sig->result->kind != ELEMENT_VOID;
    }
    bool stores = g_str_has_prefix(info->mnemonic, "st") ||
                  g_str_has_prefix(info->mnemonic, "init") ||
                  g_str_has_prefix(info->mnemonic, "cp");
    return info->flow == FLOW_NEXT && !stores && opcode != IL_POP && opcode != IL_NOP &&
           opcode != IL_BREAK;
}

/* The method returns an exit code if a value is made just before a `ret`, and takes the program's
 * arguments if it reads any argument. */
static const MethodSig *infer_signature(Parser *parser, Blob code)
{
    MethodSig *sig = method_sig_create(parser->arena, CALL_DEFAULT);
    IlInstruction previous = {.opcode = IL_NOP}, instruction;
    for (; il_decode(code, previous.next_offset, &instruction); previous = instruction) {
        if (instruction.opcode == IL_RET && leaves_value(parser->module, &previous))
            sig->result = type_sig_primitive(ELEMENT_I4);
        if (il_opcode_info(instruction.opcode)->operand == OPERAND_ARG16)
            sig->param_count = sig->fixed_count = 1;
    }
    const TypeSig **params = ARENA_NEW(parser->arena, const TypeSig *);
    *params = type_sig_wrap(parser->arena, ELEMENT_SZARRAY, type_sig_primitive(ELEMENT_STRING));
    sig->params = params;
    return sig;
}

void parse_listing(Parser *parser)
{
    SourceLoc loc = parser_peek(parser, 0)->loc;
    const char *name = intern_name("Program");
    parser->type = module_find_type(parser->module, NULL, name);
    if (!parser->type) {
        parser->type = parser_add_type(parser, name, loc);
        parser->type->flags = TYPE_ABSTRACT | TYPE_SEALED;
        parser->type->base = parser_library_type(parser, "System.Object", loc);
    }
    MethodDef *method = parser_add_method(parser, loc);
    method->name = intern_name("Main");
    method->flags = ACCESS_PUBLIC | METHOD_STATIC;
    method->sig = method_sig_create(parser->arena, CALL_DEFAULT);
    method->params = ARENA_ARRAY(parser->arena, ParamDef, 2);
    parser_set_entry_point(parser);
    method->body = parse_body(parser, false);
    method->sig = infer_signature(parser, method->body->code);
    parser->method = NULL;
    parser->type = NULL;
}
