/* Constants, arithmetic, conversions and vectors. */
#include "backend/llvm/globals.h"
#include "backend/llvm/translate.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LANES = 32 };

static uint32_t lane_count(const Translator *t, IrType type, IrType lane)
{
    return ir_type_bytes(t->unit->program, type) / ir_type_bytes(t->unit->program, lane);
}

static LLVMTypeRef type_with_lanes(const Translator *t, IrType type, IrType lane)
{
    if (!ir_is_vector(type) || lane == IR_VOID)
        return unit_type(t->unit, type);
    return LLVMVectorType(unit_type(t->unit, lane), lane_count(t, type, lane));
}

static LLVMValueRef operand_with_lanes(Translator *t, const IrInst *inst, uint32_t index,
                                       IrType lane)
{
    LLVMValueRef value = translate_operand(t, inst, index);
    IrType type = inst->args[index]->type;
    if (!ir_is_vector(type))
        return value;
    return LLVMBuildBitCast(t->builder, value, type_with_lanes(t, type, lane), "");
}

static LLVMValueRef operand(Translator *t, const IrInst *inst, uint32_t index)
{
    return operand_with_lanes(t, inst, index, inst->lane);
}

static IrType integer_of_bytes(uint32_t bytes)
{
    static const IrType types[] = {[1] = IR_I8, [2] = IR_I16, [4] = IR_I32, [8] = IR_I64};
    return types[bytes];
}

LLVMValueRef translate_constant(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    LLVMTypeRef type = unit_type(unit, inst->type);
    if (inst->imm == 0)
        return LLVMConstNull(type);
    if (inst->type == IR_PTR)
        return LLVMConstIntToPtr(unit_word(unit, inst->imm), type);
    if (inst->type == IR_F32)
        return LLVMConstBitCast(unit_i32(unit, inst->imm), type);
    if (inst->type == IR_F64)
        return LLVMConstBitCast(LLVMConstInt(unit->types.i64, inst->imm, true), type);
    return LLVMConstInt(type, inst->imm, inst->type != IR_BOOL);
}

LLVMValueRef translate_address(Translator *t, const IrInst *inst)
{
    Unit *unit = t->unit;
    LLVMValueRef offset = unit_word(unit, inst->imm);
    LLVMValueRef address =
        LLVMConstGEP2(unit->types.i8, globals_get(unit, inst->symbol), &offset, 1);
    return inst->type == IR_PTR ? address : LLVMConstAddrSpaceCast(address, unit->types.ref);
}

LLVMValueRef translate_binary(Translator *t, const IrInst *inst, LLVMOpcode opcode)
{
    /* LLVM has no bit operations on floats. */
    bool bitwise = opcode == LLVMAnd || opcode == LLVMOr || opcode == LLVMXor;
    IrType lane = bitwise && ir_is_float(inst->lane)
                      ? integer_of_bytes(ir_type_bytes(t->unit->program, inst->lane))
                      : inst->lane;
    LLVMValueRef left = operand_with_lanes(t, inst, 0, lane);
    LLVMValueRef right = operand_with_lanes(t, inst, 1, lane);
    LLVMValueRef result = LLVMBuildBinOp(t->builder, opcode, left, right, "");
    bool wraps = opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMMul || opcode == LLVMShl;
    if (wraps && LLVMIsAInstruction(result)) {
        LLVMSetNSW(result, (inst->flags & (IR_NO_WRAP | IR_NO_SIGNED_WRAP)) != 0);
        LLVMSetNUW(result, (inst->flags & IR_NO_WRAP) != 0);
    }
    return result;
}

LLVMValueRef translate_negate(Translator *t, const IrInst *inst)
{
    return LLVMBuildFNeg(t->builder, operand(t, inst, 0), "");
}

LLVMValueRef translate_byte_swap(Translator *t, const IrInst *inst)
{
    LLVMValueRef value = operand(t, inst, 0);
    LLVMTypeRef type = LLVMTypeOf(value);
    return unit_call(t->unit, unit_intrinsic(t->unit, "llvm.bswap", &type, 1), &value);
}

LLVMValueRef translate_overflows(Translator *t, const IrInst *inst)
{
    static const char *const intrinsics[] = {
        [IR_OVERFLOW_SADD] = "llvm.sadd.with.overflow",
        [IR_OVERFLOW_UADD] = "llvm.uadd.with.overflow",
        [IR_OVERFLOW_SSUB] = "llvm.ssub.with.overflow",
        [IR_OVERFLOW_USUB] = "llvm.usub.with.overflow",
        [IR_OVERFLOW_SMUL] = "llvm.smul.with.overflow",
        [IR_OVERFLOW_UMUL] = "llvm.umul.with.overflow",
    };
    LLVMValueRef args[] = {operand(t, inst, 0), operand(t, inst, 1)};
    LLVMTypeRef type = LLVMTypeOf(args[0]);
    LLVMValueRef pair =
        unit_call(t->unit, unit_intrinsic(t->unit, intrinsics[inst->imm], &type, 1), args);
    return LLVMBuildExtractValue(t->builder, pair, 1, "");
}

LLVMValueRef translate_compare(Translator *t, const IrInst *inst)
{
    static const struct {
        LLVMIntPredicate integer;
        LLVMRealPredicate real;
    } predicates[] = {
        [IR_EQ] = {LLVMIntEQ, LLVMRealOEQ},   [IR_NE] = {LLVMIntNE, LLVMRealUNE},
        [IR_LT] = {LLVMIntSLT, LLVMRealOLT},  [IR_LE] = {LLVMIntSLE, LLVMRealOLE},
        [IR_GT] = {LLVMIntSGT, LLVMRealOGT},  [IR_GE] = {LLVMIntSGE, LLVMRealOGE},
        [IR_ULT] = {LLVMIntULT, LLVMRealULT}, [IR_ULE] = {LLVMIntULE, LLVMRealULE},
        [IR_UGT] = {LLVMIntUGT, LLVMRealUGT}, [IR_UGE] = {LLVMIntUGE, LLVMRealUGE},
    };
    LLVMValueRef left = operand(t, inst, 0);
    LLVMValueRef right = operand(t, inst, 1);
    IrType compared = ir_is_vector(inst->type) ? inst->lane : inst->args[0]->type;
    LLVMValueRef result =
        ir_is_float(compared)
            ? LLVMBuildFCmp(t->builder, predicates[inst->imm].real, left, right, "")
            : LLVMBuildICmp(t->builder, predicates[inst->imm].integer, left, right, "");
    if (!ir_is_vector(inst->type))
        return result;
    IrType mask = integer_of_bytes(ir_type_bytes(t->unit->program, compared));
    return LLVMBuildSExt(t->builder, result, type_with_lanes(t, inst->type, mask), "");
}

LLVMValueRef translate_select(Translator *t, const IrInst *inst)
{
    return LLVMBuildSelect(t->builder, translate_operand(t, inst, 0), translate_operand(t, inst, 1),
                           translate_operand(t, inst, 2), "");
}

/* A vector conversion keeps the number of lanes, and its `lane` is the result's. */
static LLVMValueRef converted_operand(Translator *t, const IrInst *inst, bool from_float)
{
    if (!ir_is_vector(inst->type))
        return translate_operand(t, inst, 0);
    uint32_t bytes = ir_type_bytes(t->unit->program, inst->args[0]->type) /
                     lane_count(t, inst->type, inst->lane);
    IrType real = bytes == 4 ? IR_F32 : IR_F64;
    return operand_with_lanes(t, inst, 0, from_float ? real : integer_of_bytes(bytes));
}

LLVMValueRef translate_conversion(Translator *t, const IrInst *inst, LLVMOpcode opcode)
{
    LLVMValueRef value = converted_operand(t, inst, opcode == LLVMFPExt);
    LLVMTypeRef type = type_with_lanes(t, inst->type, inst->lane);
    if (opcode == LLVMFPExt)
        return LLVMBuildFPCast(t->builder, value, type, "");
    return LLVMBuildCast(t->builder, opcode, value, type, "");
}

LLVMValueRef translate_saturation(Translator *t, const IrInst *inst, const char *intrinsic)
{
    LLVMValueRef value = converted_operand(t, inst, true);
    LLVMTypeRef types[] = {type_with_lanes(t, inst->type, inst->lane), LLVMTypeOf(value)};
    return unit_call(t->unit, unit_intrinsic(t->unit, intrinsic, types, 2), &value);
}

LLVMValueRef translate_bitcast(Translator *t, const IrInst *inst)
{
    LLVMValueRef value = translate_operand(t, inst, 0);
    LLVMTypeRef type = unit_type(t->unit, inst->type);
    if (LLVMTypeOf(value) == type)
        return value;
    if (inst->type == IR_PTR)
        return LLVMBuildIntToPtr(t->builder, value, type, "");
    if (inst->args[0]->type == IR_PTR)
        return LLVMBuildPtrToInt(t->builder, value, type, "");
    return LLVMBuildBitCast(t->builder, value, type, "");
}

LLVMValueRef translate_shuffle(Translator *t, const IrInst *inst)
{
    LLVMValueRef sources[MOST_LANES];
    uint32_t count = lane_count(t, inst->type, inst->lane);
    for (uint32_t i = 0; i < count; i++)
        sources[i] = unit_i32(t->unit, inst->lanes[i]);
    LLVMValueRef first = operand(t, inst, 0);
    return LLVMBuildShuffleVector(t->builder, first, operand(t, inst, 1),
                                  LLVMConstVector(sources, count), "");
}

LLVMValueRef translate_lane_access(Translator *t, const IrInst *inst)
{
    LLVMValueRef index = translate_operand(t, inst, 1);
    if (inst->op == IR_GET_LANE)
        return LLVMBuildExtractElement(t->builder, operand_with_lanes(t, inst, 0, inst->type),
                                       index, "");
    return LLVMBuildInsertElement(t->builder, operand_with_lanes(t, inst, 0, inst->args[2]->type),
                                  translate_operand(t, inst, 2), index, "");
}

/* Reads a suffix of an overloaded intrinsic's name, such as "i32" or "v4f32"; else NULL. */
static LLVMTypeRef parse_overload(const Unit *unit, const char *text)
{
    char *rest = (char *)text;
    unsigned long lanes = text[0] == 'v' ? strtoul(text + 1, &rest, 10) : 0;
    char kind = rest[0];
    if (kind != 'i' && kind != 'f')
        return NULL;
    unsigned long bits = strtoul(rest + 1, &rest, 10);
    if (bits == 0 || *rest)
        return NULL;
    LLVMTypeRef scalar = kind == 'i' ? LLVMIntTypeInContext(unit->context, bits)
                                     : unit_type(unit, bits == 32 ? IR_F32 : IR_F64);
    return lanes ? LLVMVectorType(scalar, lanes) : scalar;
}

static LLVMValueRef declare_intrinsic(Unit *unit, const char *name)
{
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    if (function)
        return function;
    LLVMTypeRef overloads[4];
    size_t count = 0;
    g_auto(GStrv) words = g_strsplit(name, ".", -1);
    for (char **word = words; *word && count < G_N_ELEMENTS(overloads); word++) {
        overloads[count] = parse_overload(unit, *word);
        count += overloads[count] != NULL;
    }
    return unit_intrinsic(unit, name, overloads, count);
}

LLVMValueRef translate_intrinsic(Translator *t, const IrInst *inst)
{
    LLVMValueRef function = declare_intrinsic(t->unit, inst->text);
    g_assert(LLVMCountParams(function) == inst->arg_count);
    LLVMValueRef *args = ARENA_ARRAY(t->arena, LLVMValueRef, inst->arg_count);
    for (uint32_t i = 0; i < inst->arg_count; i++)
        args[i] = LLVMBuildBitCast(t->builder, translate_operand(t, inst, i),
                                   LLVMTypeOf(LLVMGetParam(function, i)), "");
    return unit_call(t->unit, function, args);
}
