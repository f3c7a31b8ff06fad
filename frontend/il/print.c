#include "frontend/il/print.h"

#include "frontend/il/decode.h"

#include <glib.h>
#include <inttypes.h>

static void append_string(GString *out, Utf16 string)
{
    g_string_append_c(out, '"');
    for (uint32_t i = 0; i < string.length; i++) {
        uint16_t unit = string.units[i];
        if (unit == '"' || unit == '\\')
            g_string_append_c(out, '\\');
        if (g_unichar_isprint(unit))
            g_string_append_unichar(out, unit);
        else
            g_string_append_printf(out, "\\u%04x", unit);
    }
    g_string_append_c(out, '"');
}

static void append_token(GString *out, Arena *arena, const Token *token)
{
    if (!token)
        g_string_append(out, "(a bad token)");
    else if (token->kind == TOKEN_STRING)
        append_string(out, token->string);
    else if (token->kind == TOKEN_TYPE)
        g_string_append(out, type_sig_format(arena, token->type));
    else if (token->kind == TOKEN_SIGNATURE)
        g_string_append(out, method_sig_format(arena, "", token->signature));
    else
        g_string_append(out, member_ref_format(arena, token->member));
}

static void append_float(GString *out, const IlInstruction *instruction)
{
    union {
        uint64_t bits;
        double r8;
        float r4;
    } value = {(uint64_t)instruction->operand};
    if (instruction->opcode == IL_LDC_R4)
        g_string_append_printf(out, "%.9g", value.r4);
    else
        g_string_append_printf(out, "%.17g", value.r8);
}

static void append_cases(GString *out, Blob code, const IlInstruction *instruction)
{
    g_string_append_c(out, '(');
    for (uint32_t i = 0; i < instruction->operand; i++)
        g_string_append_printf(out, "%sIL_%04" PRIx64, i ? ", " : "",
                               il_switch_target(code, instruction, i));
    g_string_append_c(out, ')');
}

static void append_operand(GString *out, Arena *arena, const MethodDef *method,
                           const IlInstruction *instruction)
{
    IlOperand operand = il_opcode_info(instruction->written)->operand;
    if (operand == OPERAND_NONE)
        return;
    g_string_append_c(out, ' ');
    if (operand >= OPERAND_TYPE)
        append_token(out, arena,
                     module_token(method->owner->module, (uint32_t)instruction->operand));
    else if (operand == OPERAND_SWITCH)
        append_cases(out, method->body->code, instruction);
    else if (operand == OPERAND_BRANCH8 || operand == OPERAND_BRANCH32)
        g_string_append_printf(out, "IL_%04" PRIx64, instruction->operand);
    else if (operand == OPERAND_FLOAT32 || operand == OPERAND_FLOAT64)
        append_float(out, instruction);
    else
        g_string_append_printf(out, "%" PRId64, instruction->operand);
}

const char *il_list_body(Arena *arena, MethodDef *method)
{
    const MethodBody *body = method_def_body(method);
    if (!body)
        return NULL;
    g_autoptr(GString) out = g_string_new(NULL);
    for (IlInstruction instruction = {0};
         il_decode(body->code, instruction.next_offset, &instruction);) {
        g_string_append_printf(out, "IL_%04x: %s", instruction.offset,
                               il_opcode_info(instruction.written)->mnemonic);
        append_operand(out, arena, method, &instruction);
        g_string_append_c(out, '\n');
    }
    return arena_copy(arena, out->str, out->len + 1);
}
