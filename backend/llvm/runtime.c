#include "backend/llvm/runtime.h"

#include <string.h>

static const char *const entry_names[] = {
#define ENTRY_POINT(id, name) name,
#include "kiln/entry_points.def"
#undef ENTRY_POINT
};

static const char *const marker_names[MARKER_COUNT] = {
    [MARKER_NEW] = "kiln.new",
    [MARKER_NEW_LARGE] = "kiln.new_large",
    [MARKER_TO_NATIVE] = "kiln.to_native",
    [MARKER_PTR_DIFF] = "kiln.ptr_diff",
    [MARKER_EXCHANGE_IF] = "kiln.exchange_if",
    [MARKER_PIN] = "kiln.pin",
    [MARKER_FILTER_FRAME] = "kiln.filter_frame",
};

static LLVMValueRef declare(Unit *unit, const char *name, LLVMTypeRef result, LLVMTypeRef *params,
                            unsigned param_count)
{
    LLVMValueRef function =
        LLVMAddFunction(unit->module, name, LLVMFunctionType(result, params, param_count, false));
    LLVMSetVisibility(function, LLVMHiddenVisibility);
    return function;
}

LLVMValueRef runtime_entry(Unit *unit, EntryPoint entry)
{
    const char *name = entry_names[entry];
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    if (function)
        return function;
    UnitTypes *types = &unit->types;
    switch (entry) {
    case ENTRY_NEW:
        return declare(unit, name, types->ref, (LLVMTypeRef[]){types->i32, types->i32}, 2);
    case ENTRY_THROW:
    case ENTRY_RETHROW:
    case ENTRY_RESUME:
        function = declare(unit, name, types->none, &types->ref, 1);
        unit_add_flag(unit, function, "noreturn");
        return function;
    case ENTRY_SAFEPOINT:
    case ENTRY_CALL_RUNTIME:
    case ENTRY_CALL_NATIVE:
        return declare(unit, name, types->none, NULL, 0);
    }
    g_assert_not_reached();
}

LLVMValueRef runtime_remember(Unit *unit)
{
    static const char name[] = "kiln_remember";
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, name);
    if (function)
        return function;
    function = declare(unit, name, unit->types.none, &unit->types.word, 1);
    if (unit->word_bytes == 8)
        LLVMSetFunctionCallConv(function, LLVMPreserveAllCallConv);
    unit_mark_leaf(unit, function);
    return function;
}

LLVMValueRef runtime_variable(Unit *unit, const char *name)
{
    LLVMValueRef variable = LLVMGetNamedGlobal(unit->module, name);
    if (!variable) {
        variable = LLVMAddGlobal(unit->module, LLVMArrayType2(unit->types.i8, 0), name);
        LLVMSetVisibility(variable, LLVMHiddenVisibility);
    }
    return variable;
}

LLVMValueRef runtime_thread_variable(Unit *unit, const char *name)
{
    LLVMValueRef variable = runtime_variable(unit, name);
    LLVMSetThreadLocalMode(variable, unit->options->position_independent ? LLVMInitialExecTLSModel
                                                                         : LLVMLocalExecTLSModel);
    return variable;
}

static LLVMValueRef declare_allocator(Unit *unit, Marker marker)
{
    enum { ALLOCATES = 1 << 0, ZEROES = 1 << 4 };
    UnitTypes *types = &unit->types;
    LLVMValueRef function = declare(unit, marker_names[marker], types->ref,
                                    (LLVMTypeRef[]){types->i32, types->i32, types->i64}, 3);
    unit_add_attribute(unit, function, LLVMAttributeFunctionIndex, "memory", MEMORY_HIDDEN);
    unit_add_attribute(unit, function, LLVMAttributeReturnIndex, "noalias", 0);
    unit_add_attribute(unit, function, LLVMAttributeReturnIndex, "nonnull", 0);
    if (marker == MARKER_NEW) {
        unit_add_flag(unit, function, "willreturn");
        unit_add_attribute(unit, function, LLVMAttributeFunctionIndex, "allockind",
                           ALLOCATES | ZEROES);
        unit_add_setting(unit, function, "alloc-family", "kiln");
    }
    return function;
}

static LLVMValueRef declare_leaf(Unit *unit, Marker marker, LLVMTypeRef result, LLVMTypeRef param,
                                 unsigned param_count)
{
    LLVMValueRef function = declare(unit, marker_names[marker], result,
                                    (LLVMTypeRef[]){param, param, param}, param_count);
    unit_mark_leaf(unit, function);
    unit_add_flag(unit, function, "willreturn");
    return function;
}

static LLVMValueRef with_effects(Unit *unit, LLVMValueRef function, MemoryEffects effects)
{
    unit_add_attribute(unit, function, LLVMAttributeFunctionIndex, "memory", effects);
    return function;
}

LLVMValueRef runtime_marker(Unit *unit, Marker marker)
{
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, marker_names[marker]);
    if (function)
        return function;
    UnitTypes *types = &unit->types;
    switch (marker) {
    case MARKER_NEW:
    case MARKER_NEW_LARGE:
        return declare_allocator(unit, marker);
    case MARKER_TO_NATIVE:
        /* Reading all memory keeps it from crossing an allocation, a call or a pin. */
        return with_effects(unit, declare_leaf(unit, marker, types->ptr, types->ref, 1),
                            MEMORY_READS_ALL);
    case MARKER_PTR_DIFF:
        return with_effects(unit, declare_leaf(unit, marker, types->word, types->ref, 2),
                            MEMORY_NONE);
    case MARKER_EXCHANGE_IF:
        return declare_leaf(unit, marker, types->ref, types->ref, 3);
    case MARKER_PIN:
    case MARKER_FILTER_FRAME:
        function = declare_leaf(unit, marker, types->none, types->ptr, 1);
        unit_add_flag(unit, function, "nomerge");
        return with_effects(unit, function, MEMORY_HIDDEN);
    case MARKER_NONE:
    case MARKER_COUNT:
        break;
    }
    g_assert_not_reached();
}

Marker runtime_marker_called(LLVMValueRef value)
{
    if (!LLVMIsACallInst(value) && !LLVMIsAInvokeInst(value))
        return MARKER_NONE;
    size_t length = 0;
    const char *name = LLVMGetValueName2(LLVMGetCalledValue(value), &length);
    if (length == 0 || !g_str_has_prefix(name, "kiln."))
        return MARKER_NONE;
    for (Marker marker = MARKER_NONE + 1; marker < MARKER_COUNT; marker++) {
        if (strcmp(name, marker_names[marker]) == 0)
            return marker;
    }
    return MARKER_NONE;
}
