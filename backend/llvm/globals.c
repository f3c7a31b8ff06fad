#include "backend/llvm/globals.h"

#include "backend/llvm/runtime.h"

#include <string.h>

LLVMCallConv globals_convention(const Unit *unit, const IrSignature *signature)
{
    enum { TAIL_CALL_CONVENTION = 18 };
    if (signature->convention != IR_CALL_MANAGED)
        return LLVMCCallConv;
    return unit->plan->has_tail_calls ? (LLVMCallConv)TAIL_CALL_CONVENTION : LLVMFastCallConv;
}

/* A tail call with more stack arguments than its caller would move the return address, which the
 * stack walk could not follow. So a program with tail calls passes nothing on the stack. */
uint32_t globals_direct_params(const Unit *unit, const IrSignature *signature)
{
    if (signature->convention != IR_CALL_MANAGED || !unit->plan->has_tail_calls)
        return signature->param_count;
    int integers = unit->word_bytes == 8 ? 6 : 2;
    int vectors = unit->word_bytes == 8 ? 8 : 0;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrType type = signature->params[i].type;
        if (ir_is_float(type) || ir_is_vector(type))
            vectors -= type == IR_V256 ? 2 : 1;
        else
            integers -= ir_type_bytes(unit->program, type) > unit->word_bytes ? 2 : 1;
        if (integers < 0 || vectors < 0)
            return i;
    }
    return signature->param_count;
}

LLVMValueRef globals_overflow_param(Unit *unit, uint32_t index)
{
    enum { PARAM_BYTES = 32 };
    static const char name[] = "kiln.overflow_params";
    if (!LLVMGetNamedGlobal(unit->module, name)) {
        LLVMTypeRef type =
            LLVMArrayType2(unit->types.i8, (uint64_t)unit->plan->most_params * PARAM_BYTES);
        LLVMValueRef area = LLVMAddGlobal(unit->module, type, name);
        LLVMSetInitializer(area, LLVMConstNull(type));
        LLVMSetLinkage(area, LLVMWeakAnyLinkage);
        LLVMSetVisibility(area, LLVMHiddenVisibility);
    }
    return unit_field(unit, runtime_thread_variable(unit, name), (int64_t)index * PARAM_BYTES);
}

LLVMTypeRef globals_function_type(Unit *unit, const IrSignature *signature, bool through_transition)
{
    uint32_t count = globals_direct_params(unit, signature);
    LLVMTypeRef *params = ARENA_ARRAY(unit->arena, LLVMTypeRef, count + 1);
    for (uint32_t i = 0; i < count; i++)
        params[i] = unit_type(unit, signature->params[i].type);
    params[count] = unit->types.ptr;
    LLVMTypeRef result = unit_type(unit, signature->result);
    if (signature->second_result != IR_VOID) {
        LLVMTypeRef pair[] = {result, unit_type(unit, signature->second_result)};
        result = LLVMStructTypeInContext(unit->context, pair, 2, false);
    }
    return LLVMFunctionType(result, params, count + through_transition, false);
}

void globals_apply_signature(Unit *unit, LLVMValueRef holder, const IrSignature *signature)
{
    if (signature->convention == IR_CALL_MANAGED)
        return;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        const IrParam *param = &signature->params[i];
        if (param->by_value_bytes) {
            unit_add_type_attribute(unit, holder, i + 1, "byval",
                                    LLVMArrayType2(unit->types.i8, param->by_value_bytes));
            unit_add_attribute(unit, holder, i + 1, "align", unit->word_bytes);
        } else if (param->is_result && i == 0 && signature->result == IR_VOID) {
            unit_add_type_attribute(unit, holder, 1, "sret", unit->types.i8);
        }
    }
}

/* Some names mean something to LLVM or to the linker, for which `@` starts a version. */
static char *linker_name(const IrSymbol *symbol)
{
    GString *name = g_string_new(symbol->name);
    if (!symbol->imported && !symbol->exported) {
        g_string_replace(name, "%", "%25", 0);
        g_string_replace(name, "@", "%40", 0);
        if (g_str_has_prefix(name->str, "llvm.") || g_str_has_prefix(name->str, "kiln.") ||
            g_str_has_prefix(name->str, ".L") || name->str[0] == '\1')
            g_string_prepend(name, "%_");
    }
    return g_string_free(name, false);
}

static LLVMValueRef declare_func(Unit *unit, const IrFunc *func, const char *name)
{
    const IrSignature *signature = func->signature;
    LLVMValueRef function =
        LLVMAddFunction(unit->module, name, globals_function_type(unit, signature, false));
    LLVMSetFunctionCallConv(function, globals_convention(unit, signature));
    globals_apply_signature(unit, function, signature);
    if (func->never_returns)
        unit_add_flag(unit, function, "noreturn");
    /* LLVM would fold and rewrite the maths functions, which can change the last digit. */
    if (func->symbol.imported)
        unit_add_flag(unit, function, "nobuiltin");
    return function;
}

static LLVMValueRef declare_data(Unit *unit, const IrData *data, const char *name)
{
    LLVMValueRef global = LLVMAddGlobal(unit->module, data_type(unit, data), name);
    LLVMSetAlignment(global, MAX(data->layout.align_bytes, 1));
    LLVMSetGlobalConstant(global, data->read_only);
    return global;
}

LLVMValueRef globals_get(Unit *unit, const IrSymbol *symbol)
{
    LLVMValueRef value = g_hash_table_lookup(unit->symbols, symbol);
    if (value)
        return value;
    g_autofree char *name = linker_name(symbol);
    if (symbol->imported && symbol->kind == IR_SYMBOL_FUNC)
        value = LLVMGetNamedFunction(unit->module, name);
    else if (symbol->imported)
        value = LLVMGetNamedGlobal(unit->module, name);
    if (!value) {
        value = symbol->kind == IR_SYMBOL_FUNC ? declare_func(unit, (const IrFunc *)symbol, name)
                                               : declare_data(unit, (const IrData *)symbol, name);
    }
    if (!symbol->imported)
        LLVMSetVisibility(value, symbol->exported ? LLVMProtectedVisibility : LLVMHiddenVisibility);
    g_hash_table_insert(unit->symbols, (void *)symbol, value);
    return value;
}

/* People write `noinlining` to keep a call and its arguments. LLVM draws no conclusions from the
 * body of a weak function. */
static bool is_opaque(const IrSymbol *symbol)
{
    const IrFunc *func = (const IrFunc *)symbol;
    return symbol->kind == IR_SYMBOL_FUNC && func->inlining == IR_INLINE_NEVER && !func->in_library;
}

LLVMValueRef globals_define(Unit *unit, const IrSymbol *symbol, bool borrowed)
{
    LLVMValueRef value = globals_get(unit, symbol);
    if (borrowed) {
        LLVMSetLinkage(value, LLVMAvailableExternallyLinkage);
    } else if (is_opaque(symbol) && !symbol->exported) {
        LLVMSetLinkage(value, LLVMWeakAnyLinkage);
    } else if (!symbol->exported && !plan_placement(unit->plan, symbol)->shared) {
        LLVMSetVisibility(value, LLVMDefaultVisibility);
        LLVMSetLinkage(value, LLVMInternalLinkage);
    }
    return value;
}
