#include "backend/gcinfo/disassemble.h"

#include <Zydis/Zydis.h>
#include <inttypes.h>

typedef struct Decoded {
    ZydisDecodedInstruction instruction;
    ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
    uint64_t address;
} Decoded;

static bool decode(const Method *method, uint32_t offset, Decoded *decoded)
{
    ZydisDecoder decoder;
    if (method->image->pointer_bytes == 8)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    else
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LEGACY_32, ZYDIS_STACK_WIDTH_32);
    ImageRange code = method->source->code;
    decoded->address = code.address + offset;
    return ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, code.bytes + offset,
                                               code.size_bytes - offset, &decoded->instruction,
                                               decoded->operands));
}

/* The address of a relative jump's target, or of an operand in static memory. */
static bool operand_address(const Decoded *decoded, const ZydisDecodedOperand *operand,
                            uint64_t *address)
{
    return ZYAN_SUCCESS(
        ZydisCalcAbsoluteAddress(&decoded->instruction, operand, decoded->address, address));
}

static CallKind classify_call(const Image *image, const Decoded *decoded, uint64_t *target)
{
    if (decoded->instruction.mnemonic != ZYDIS_MNEMONIC_CALL)
        return CALL_NONE;
    if (!operand_address(decoded, &decoded->operands[0], target))
        return CALL_INDIRECT;
    if (decoded->operands[0].type == ZYDIS_OPERAND_TYPE_IMMEDIATE)
        return CALL_DIRECT;
    VEC_FOR_EACH(table, image->import_tables) {
        if (image_range_holds(table, *target))
            return CALL_IMPORTED;
    }
    return CALL_INDIRECT;
}

void disassemble_method(Method *method)
{
    for (uint32_t offset = 0; offset < method->source->code.size_bytes;) {
        Decoded decoded;
        Instruction instruction = {
            .offset = offset, .size_bytes = 1, .is_valid = decode(method, offset, &decoded)};
        if (instruction.is_valid) {
            instruction.size_bytes = decoded.instruction.length;
            instruction.call = classify_call(method->image, &decoded, &instruction.target);
        }
        VEC_PUSH(method->arena, method->instructions, instruction);
        offset += instruction.size_bytes;
    }
}

static const char *address_name(const Method *method, uint64_t address)
{
    const char *name = image_name_at(method->image, address);
    ImageRange code = method->source->code;
    if (!name && image_range_holds(code, address))
        return arena_printf(method->arena, "L%04" PRIx64, address - code.address);
    return name;
}

/* Returns the text with the operand's address, as the formatter writes it, replaced by its name. */
static const char *name_operand(const Method *method, const char *text, uint64_t address)
{
    const char *name = address_name(method, address);
    if (!name)
        return text;
    g_autoptr(GString) named = g_string_new(text);
    g_string_replace(named, arena_printf(method->arena, "0x%" PRIx64, address), name, 1);
    return arena_printf(method->arena, "%s", named->str);
}

const char *disassemble_text(const Method *method, const Instruction *instruction)
{
    Decoded decoded;
    if (!decode(method, instruction->offset, &decoded))
        return "(bad)";
    ZydisFormatter formatter;
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_INTEL);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE, ZYAN_FALSE);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE,
                              (ZyanUPointer)ZYDIS_PADDING_DISABLED);
    char buffer[256] = "";
    uint8_t count = decoded.instruction.operand_count_visible;
    ZydisFormatterFormatInstruction(&formatter, &decoded.instruction, decoded.operands, count,
                                    buffer, sizeof buffer, decoded.address, NULL);
    const char *text = arena_printf(method->arena, "%s", buffer);
    for (uint8_t i = 0; i < count; i++) {
        const ZydisDecodedOperand *operand = &decoded.operands[i];
        bool is_constant =
            operand->type == ZYDIS_OPERAND_TYPE_IMMEDIATE && !operand->imm.is_relative;
        uint64_t address;
        if (!is_constant && operand_address(&decoded, operand, &address))
            return name_operand(method, text, address);
    }
    return text;
}
