/* Which library methods are vector operations, and which instruction sets the target has. */
#include "frontend/vectors/vectors.h"
#include "frontend/vectors/lanes.h"

#include <string.h>

static const char X86_PREFIX[] = "System.Runtime.Intrinsics.X86.";

static bool has_instruction_set(const Target *target, const char *name)
{
    static const char *const BASELINE[] = {"X86Base", "Sse", "Sse2", NULL};
    static const char *const V2[] = {"Sse3", "Ssse3", "Sse41", "Sse42", "Popcnt", NULL};
    static const char *const V3[] = {"Avx", "Avx2", "Fma", "Bmi1", "Bmi2", "Lzcnt", NULL};
    return g_strv_contains(BASELINE, name) ||
           (g_strv_contains(V2, name) && (target->cpu_features & CPU_SSE42)) ||
           (g_strv_contains(V3, name) && (target->cpu_features & CPU_AVX2));
}

static VectorCall begin_call(Emitter *e, Method *method, Value *args)
{
    const Signature *signature = method_signature(method);
    VectorCall call = {e,
                       &e->b,
                       signature,
                       args,
                       signature->params.count,
                       .result = shape_of(e, signature->result)};
    for (uint32_t i = 0; i < call.count && !call.shape.type; i++)
        call.shape = shape_of(e, signature->params.items[i]);
    if (!call.shape.type)
        call.shape = call.result;
    return call;
}

static Value result_value(const VectorCall *call, IrInst *inst)
{
    Emitter *e = call->e;
    Type *type = call->signature->result;
    if (!inst)
        return value_void();
    if (ir_is_vector(inst->type))
        return (Value){
            .kind = VALUE_STRUCT,
            .type = type,
            .parts = (IrInst **)arena_copy(e->compiler->arena, (void *)&inst, sizeof(IrInst *))};
    return value_from_scalar(
        e, type, ir_is_float(inst->type) ? inst : ir_resize(&e->b, inst, type_scalar(type), false));
}

static void throw_platform_not_supported(Emitter *e)
{
    Method *constructor = type_find_method(
        library_type(e->types, "System.PlatformNotSupportedException"), ".ctor", 0);
    ir_emit1(&e->b, IR_THROW, IR_VOID, emit_construct(e, constructor, NULL).inst);
    e->b.block = emit_new_block(e);
}

static bool expand_x86(Emitter *e, Method *method, const char *instruction_set, Value *args,
                       Value *result)
{
    const MethodDef *def = method->def;
    bool is_supported = has_instruction_set(&e->compiler->program->target, instruction_set);
    if (!strcmp(def->name, "get_IsSupported")) {
        *result = value_int32(e, is_supported);
        return true;
    }
    if (!method_is_static(method) || !strcmp(def->name, "CpuId") || def->name[0] == '.' ||
        def->name[0] == '_')
        return false;
    VectorCall call = begin_call(e, method, args);
    if (!strcmp(def->name, "DivRem")) {
        *result = x86_divide(&call);
        return true;
    }
    Expansion expansion = is_supported ? x86_expand(&call, def->name) : declined();
    if (!is_supported)
        throw_platform_not_supported(e);
    else if (expansion.declined)
        emit_unsupported(e, "kiln does not have this overload of the intrinsic %s",
                         method_name(method));
    *result = expansion.declined ? value_zero(e, call.signature->result)
                                 : result_value(&call, expansion.value);
    return true;
}

/* Vector64, Vector512, spans and arrays are left to the software bodies. */
static bool has_only_simple_types(const VectorCall *call)
{
    for (uint32_t i = 0; i <= call->count; i++) {
        Type *type = i < call->count ? call->signature->params.items[i] : call->signature->result;
        Shape shape = shape_of(call->e, type);
        if (shape.type == IR_V256 && !(call->e->compiler->program->target.cpu_features & CPU_AVX2))
            return false;
        Type *plain =
            type->kind == ELEMENT_BYREF || type->kind == ELEMENT_PTR ? type->element : type;
        if (!shape.type && !type_is_primitive(plain) && type->kind != ELEMENT_VOID)
            return false;
    }
    return call->shape.type != IR_VOID;
}

static bool expand_portable(Emitter *e, Method *method, bool needs_avx2, Value *args, Value *result)
{
    if (!strcmp(method->def->name, "get_IsHardwareAccelerated")) {
        *result =
            value_int32(e, !needs_avx2 || (e->compiler->program->target.cpu_features & CPU_AVX2));
        return true;
    }
    Shape own = shape_of(e, method->owner);
    if (own.type && (!strcmp(method->def->name, "get_Count") ||
                     !strcmp(method->def->name, "get_IsSupported"))) {
        *result = value_int32(e, strcmp(method->def->name, "get_Count") ? 1 : (int32_t)own.count);
        return true;
    }
    VectorCall call = begin_call(e, method, args);
    Expansion expansion =
        has_only_simple_types(&call) ? portable_expand(&call, method->def->name) : declined();
    if (!expansion.declined)
        *result = result_value(&call, expansion.value);
    return !expansion.declined;
}

static bool is_named(const char *name, const char *stem)
{
    return g_str_has_prefix(name, stem) &&
           (!name[strlen(stem)] || !strcmp(name + strlen(stem), "`1"));
}

bool vectors_expand_call(Emitter *e, Method *method, Value *args, Value *result)
{
    const TypeDef *owner = method->def->owner;
    /* X64 has its outer class's instructions; other nested classes are later extensions. */
    const char *name =
        owner->enclosing && !strcmp(owner->name, "X64") ? owner->enclosing->name : owner->name;
    if (g_str_has_prefix(name, X86_PREFIX))
        return expand_x86(e, method, name + strlen(X86_PREFIX), args, result);
    bool is_256 = is_named(name, "System.Runtime.Intrinsics.Vector256");
    return (is_256 || is_named(name, "System.Runtime.Intrinsics.Vector128") ||
            is_named(name, "System.Numerics.Vector")) &&
           expand_portable(e, method, is_256, args, result);
}
