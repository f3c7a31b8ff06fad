/* Intrinsics on numbers. */
#include "frontend/import/intrinsics/intrinsics.h"

#include <string.h>

enum { MAX_OPERANDS = 3 };

static IrInst *emit_llvm(IntrinsicCall *call, const char *stem, IrInst *const *args, uint32_t count)
{
    Emitter *e = call->e;
    IrType type = args[0]->type;
    IrInst *inst = ir_emit(&e->b, IR_INTRINSIC, type, args, count);
    inst->text = intern_name(arena_printf(e->compiler->arena, "llvm.%s.%c%u", stem,
                                          ir_is_float(type) ? 'f' : 'i',
                                          8 * ir_type_bytes(e->compiler->program, type)));
    return inst;
}

/* False unless the method takes `count` floats and gives one. */
static bool take_floats(IntrinsicCall *call, uint32_t count, IrInst **args)
{
    const Signature *signature = call->signature;
    bool fits = signature->params.count == count && ir_is_float(type_scalar(signature->result));
    for (uint32_t i = 0; fits && i < count; i++)
        fits = signature->params.items[i] == signature->result;
    for (uint32_t i = 0; fits && i < count; i++)
        args[i] = intrinsic_scalar(call, i);
    return fits;
}

/* IEEE 754 fixes these results, so LLVM may compute them as it likes. */
bool intrinsic_exact_math(IntrinsicCall *call)
{
    static const struct {
        const char *method, *llvm;
        uint32_t operand_count;
    } FUNCTIONS[] = {
        {"Sqrt", "sqrt", 1},         {"Floor", "floor", 1},          {"Ceiling", "ceil", 1},
        {"Truncate", "trunc", 1},    {"Round", "nearbyint", 1},      {"Abs", "fabs", 1},
        {"CopySign", "copysign", 2}, {"FusedMultiplyAdd", "fma", 3},
    };
    IrInst *args[MAX_OPERANDS];
    for (size_t i = 0; i < G_N_ELEMENTS(FUNCTIONS); i++) {
        if (!strcmp(FUNCTIONS[i].method, call->method->def->name) &&
            take_floats(call, FUNCTIONS[i].operand_count, args))
            return intrinsic_give_scalar(
                call, emit_llvm(call, FUNCTIONS[i].llvm, args, FUNCTIONS[i].operand_count));
    }
    return false;
}

/* .NET calls the C library's function of the same name. */
bool intrinsic_libm(IntrinsicCall *call)
{
    static const IrParam FLOATS[] = {{.type = IR_F32}, {.type = IR_F32}},
                         DOUBLES[] = {{.type = IR_F64}, {.type = IR_F64}};
    static const IrSignature SIGNATURES[2][2] = {
        {{IR_CALL_PURE, IR_F64, IR_VOID, DOUBLES, 1}, {IR_CALL_PURE, IR_F64, IR_VOID, DOUBLES, 2}},
        {{IR_CALL_PURE, IR_F32, IR_VOID, FLOATS, 1}, {IR_CALL_PURE, IR_F32, IR_VOID, FLOATS, 2}},
    };
    IrInst *args[MAX_OPERANDS];
    if (!take_floats(call, (uint32_t)call->detail, args))
        return false;
    bool is_single = call->signature->result->kind == ELEMENT_R4;
    char *name = arena_printf(call->e->compiler->arena, "%s%s", call->method->def->name,
                              is_single ? "f" : "");
    name[0] = g_ascii_tolower(name[0]);
    return intrinsic_give_scalar(
        call, emit_c_call(call->e, name, &SIGNATURES[is_single][call->detail - 1], args));
}

bool intrinsic_count_bits(IntrinsicCall *call)
{
    static const char *const STEMS[] = {
        [COUNT_ONES] = "ctpop", [COUNT_LEADING_ZEROS] = "ctlz", [COUNT_TRAILING_ZEROS] = "cttz"};
    IrBuilder *b = &call->e->b;
    IrInst *args[] = {intrinsic_scalar(call, 0), ir_const(b, IR_BOOL, 0)};
    IrInst *count = emit_llvm(call, STEMS[call->detail], args, call->detail == COUNT_ONES ? 1 : 2);
    return intrinsic_give_scalar(call, ir_resize(b, count, IR_I32, false));
}

bool intrinsic_swap_bytes(IntrinsicCall *call)
{
    IrType type = type_scalar(call->signature->result);
    if (!ir_is_integer(type) || call->signature->params.count != 1)
        return false;
    IrInst *value = intrinsic_scalar(call, 0);
    return intrinsic_give_scalar(
        call, type == IR_I8 ? value : ir_emit1(&call->e->b, IR_BSWAP, type, value));
}

bool intrinsic_enum_equals(IntrinsicCall *call)
{
    IrInst *left = intrinsic_scalar(call, 0), *right = intrinsic_scalar(call, 1);
    return intrinsic_give_scalar(call, ir_cmp(&call->e->b, IR_EQ, left, right));
}

bool intrinsic_enum_compare(IntrinsicCall *call)
{
    Emitter *e = call->e;
    Type *underlying = type_underlying(call->type_arg);
    VEC_FOR_EACH(def, underlying->def->methods) {
        Method *method = strcmp(def->name, "CompareTo") ? NULL : method_of_def(underlying, def);
        if (method && method_signature(method)->params.items[1] == underlying) {
            Value args[] = {place_address(e, place_holding(e, underlying, call->args[0])),
                            call->args[1]};
            return intrinsic_give(call, emit_call(e, method, args));
        }
    }
    return false;
}
