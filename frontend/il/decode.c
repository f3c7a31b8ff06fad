#include "frontend/il/decode.h"

#include "frontend/model/cursor.h"

enum { TWO_BYTE_PREFIX = 0xFE, SWITCH_CASE_BYTES = 4 };

static const IlOpcodeInfo OPCODES[] = {
#define IL_OP(id, mnemonic, code, operand, pops, flow) {mnemonic, code, operand, pops, flow},
#include "frontend/il/opcodes.def"
#undef IL_OP
};

/* One more than the opcode, so that an unused code is 0. */
#define SLOT_OF_CODE(code) (((code) & 0xFF) + ((code) > 0xFF ? 0x100 : 0))
static const uint8_t OPCODE_IN_SLOT[0x200] = {
#define IL_OP(id, mnemonic, code, operand, pops, flow) [SLOT_OF_CODE(code)] = IL_##id + 1,
#include "frontend/il/opcodes.def"
#undef IL_OP
};

/* A run of short forms. If they have no operand, the first implies `first_value`, and so on up. */
typedef struct ShortForms {
    IlOpcode first, last, wide;
    int first_value;
} ShortForms;

static const ShortForms IMPLIED_OPERANDS[] = {
    {IL_LDARG_0, IL_LDARG_3, IL_LDARG, 0},
    {IL_LDLOC_0, IL_LDLOC_3, IL_LDLOC, 0},
    {IL_STLOC_0, IL_STLOC_3, IL_STLOC, 0},
    {IL_LDC_I4_M1, IL_LDC_I4_8, IL_LDC_I4, -1},
};

const IlOpcodeInfo *il_opcode_info(IlOpcode opcode)
{
    return &OPCODES[opcode];
}

uint32_t il_operand_bytes(IlOperand operand)
{
    switch (operand) {
    case OPERAND_NONE:
        return 0;
    case OPERAND_INT8:
    case OPERAND_UINT8:
    case OPERAND_LOCAL8:
    case OPERAND_ARG8:
    case OPERAND_BRANCH8:
        return 1;
    case OPERAND_LOCAL16:
    case OPERAND_ARG16:
        return 2;
    case OPERAND_INT64:
    case OPERAND_FLOAT64:
        return 8;
    case OPERAND_INT32:
    case OPERAND_FLOAT32:
    case OPERAND_BRANCH32:
    case OPERAND_SWITCH:
    case OPERAND_TYPE:
    case OPERAND_METHOD:
    case OPERAND_FIELD:
    case OPERAND_STRING:
    case OPERAND_SIGNATURE:
    case OPERAND_TOKEN:
        break;
    }
    return 4;
}

static void widen(IlInstruction *instruction)
{
    IlOpcode written = instruction->written;
    instruction->opcode = written;
    if (written >= IL_LDARG_S && written <= IL_STLOC_S)
        instruction->opcode = IL_LDARG + (written - IL_LDARG_S);
    else if (written >= IL_BR_S && written <= IL_BLT_UN_S)
        instruction->opcode = IL_BR + (written - IL_BR_S);
    else if (written == IL_LDC_I4_S)
        instruction->opcode = IL_LDC_I4;
    else if (written == IL_LEAVE_S)
        instruction->opcode = IL_LEAVE;

    for (size_t i = 0; i < sizeof IMPLIED_OPERANDS / sizeof *IMPLIED_OPERANDS; i++) {
        const ShortForms *forms = &IMPLIED_OPERANDS[i];
        if (written >= forms->first && written <= forms->last) {
            instruction->opcode = forms->wide;
            instruction->operand = forms->first_value + (int)(written - forms->first);
        }
    }
}

static int64_t read_operand(Cursor *cursor, IlOperand operand)
{
    uint32_t size_bytes = il_operand_bytes(operand);
    bool is_signed = operand == OPERAND_INT8 || operand == OPERAND_INT32 ||
                     operand == OPERAND_BRANCH8 || operand == OPERAND_BRANCH32;
    return is_signed ? cursor_signed(cursor, size_bytes)
                     : (int64_t)cursor_unsigned(cursor, size_bytes);
}

bool il_decode(Blob code, uint32_t offset, IlInstruction *instruction)
{
    Cursor cursor = cursor_at(code, offset);
    uint32_t encoding = cursor_u8(&cursor);
    if (encoding == TWO_BYTE_PREFIX)
        encoding = encoding << 8 | cursor_u8(&cursor);
    uint32_t found = OPCODE_IN_SLOT[SLOT_OF_CODE(encoding)];
    if (!found)
        return false;

    IlOperand operand = OPCODES[found - 1].operand;
    *instruction = (IlInstruction){
        .written = found - 1, .offset = offset, .operand = read_operand(&cursor, operand)};
    if (operand == OPERAND_SWITCH)
        cursor_take(&cursor, (uint64_t)instruction->operand * SWITCH_CASE_BYTES);
    instruction->next_offset = cursor.offset;
    if (operand == OPERAND_BRANCH8 || operand == OPERAND_BRANCH32)
        instruction->operand += cursor.offset;
    widen(instruction);
    return !cursor.failed;
}

int64_t il_switch_target(Blob code, const IlInstruction *instruction, uint32_t index)
{
    uint32_t cases_left = (uint32_t)instruction->operand - index;
    Cursor cursor = cursor_at(code, instruction->next_offset - cases_left * SWITCH_CASE_BYTES);
    return instruction->next_offset + cursor_signed(&cursor, SWITCH_CASE_BYTES);
}
