/* IL instructions (ECMA-335 Partition III) and their binary encoding. */
#pragma once

#include "frontend/model/model.h"

typedef enum IlOperand {
    OPERAND_NONE,
    OPERAND_INT8,
    OPERAND_UINT8,
    OPERAND_INT32,
    OPERAND_INT64,
    OPERAND_FLOAT32,
    OPERAND_FLOAT64,
    OPERAND_LOCAL8,
    OPERAND_LOCAL16,
    OPERAND_ARG8,
    OPERAND_ARG16,
    OPERAND_BRANCH8,
    OPERAND_BRANCH32,
    OPERAND_SWITCH,
    OPERAND_TYPE,
    OPERAND_METHOD,
    OPERAND_FIELD,
    OPERAND_STRING,
    OPERAND_SIGNATURE,
    OPERAND_TOKEN,
} IlOperand;

typedef enum IlFlow {
    FLOW_NEXT,
    FLOW_PREFIX,
    FLOW_BRANCH,      /* br, leave */
    FLOW_CONDITIONAL, /* and switch */
    FLOW_END,         /* ret, jmp, throw, rethrow, endfinally, endfilter */
} IlFlow;

/* An id is the mnemonic in capitals, with `_` for an inner dot: IL_LDC_I4_S, IL_TAIL. */
typedef enum IlOpcode {
#define IL_OP(id, mnemonic, code, operand, pops, flow) IL_##id,
#include "frontend/il/opcodes.def"
#undef IL_OP
} IlOpcode;

typedef struct IlOpcodeInfo {
    const char *mnemonic;
    uint16_t code; /* 0xFExx for two bytes */
    IlOperand operand;
    int8_t pops; /* -1 if it depends on a signature */
    IlFlow flow;
} IlOpcodeInfo;

enum { IL_OPCODE_COUNT = IL_READONLY + 1 };

const IlOpcodeInfo *il_opcode_info(IlOpcode opcode);
/* For a switch, the size of its count alone. */
uint32_t il_operand_bytes(IlOperand operand);

typedef struct IlInstruction {
    /* Short forms are widened: ldarg.0 and ldarg.s are IL_LDARG with their index, ldc.i4.m1 is
     * IL_LDC_I4, br.s is IL_BR. `written` is the form that the code has. */
    IlOpcode opcode, written;
    uint32_t offset, next_offset;
    /* An integer, a float's bits, an index, a token, a branch's absolute target (which may lie
     * outside the method), or the number of a switch's cases. */
    int64_t operand;
} IlInstruction;

/* False if the bytes at `offset` are no opcode, or the instruction runs past the end. */
bool il_decode(Blob code, uint32_t offset, IlInstruction *instruction);
/* The absolute target of one case of a switch. */
int64_t il_switch_target(Blob code, const IlInstruction *instruction, uint32_t index);
