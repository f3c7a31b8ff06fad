/* Values of the evaluation stack, and the conversions between them and variables. */
#include "frontend/import/emit.h"

ValueKind value_kind_of(Type *type)
{
    ElementType kind = type_underlying(type)->kind;
    if (kind == ELEMENT_I || kind == ELEMENT_U)
        return VALUE_NATIVE;
    switch (type_scalar(type)) {
    case IR_VOID:
        return kind == ELEMENT_VOID ? VALUE_VOID : VALUE_STRUCT;
    case IR_I64:
        return VALUE_I8;
    case IR_F32:
        return VALUE_R4;
    case IR_F64:
        return VALUE_R8;
    case IR_PTR:
        return VALUE_NATIVE;
    case IR_REF:
        return VALUE_REF;
    case IR_BYREF:
        return VALUE_BYREF;
    default:
        return VALUE_I4;
    }
}

const char *value_describe(Value value)
{
    static const char *const NAMES[] = {
        [VALUE_VOID] = "nothing",
        [VALUE_I4] = "an int32",
        [VALUE_I8] = "an int64",
        [VALUE_NATIVE] = "a native int",
        [VALUE_R4] = "a float32",
        [VALUE_R8] = "a float64",
        [VALUE_REF] = "an object reference",
        [VALUE_BYREF] = "a managed pointer",
    };
    if (value.kind != VALUE_STRUCT)
        return NAMES[value.kind];
    return arena_printf(value.type->system->arena, "a value of type %s", type_name(value.type));
}

Value value_void(void)
{
    return (Value){.kind = VALUE_VOID};
}

Value value_of(Emitter *e, IrInst *inst)
{
    static const ValueKind KINDS[IR_V256 + 1] = {
        [IR_BOOL] = VALUE_I4, [IR_I32] = VALUE_I4,      [IR_I64] = VALUE_I8,
        [IR_F32] = VALUE_R4,  [IR_F64] = VALUE_R8,      [IR_PTR] = VALUE_NATIVE,
        [IR_REF] = VALUE_REF, [IR_BYREF] = VALUE_BYREF,
    };
    if (inst->type == IR_BOOL)
        inst = inst->op == IR_CONST ? ir_const(&e->b, IR_I32, inst->imm)
                                    : ir_resize(&e->b, inst, IR_I32, false);
    return (Value){.kind = KINDS[inst->type], .inst = inst};
}

Value value_int32(Emitter *e, int32_t number)
{
    return value_of(e, ir_const(&e->b, IR_I32, number));
}

Value value_word(Emitter *e, int64_t number)
{
    return (Value){.kind = VALUE_NATIVE, .inst = ir_const_word(&e->b, number)};
}

Value value_zero(Emitter *e, Type *type)
{
    ValueKind kind = value_kind_of(type);
    if (kind == VALUE_VOID)
        return value_void();
    if (kind != VALUE_STRUCT)
        return kind == VALUE_I4 ? value_int32(e, 0)
                                : value_from_scalar(e, type, ir_const(&e->b, type_scalar(type), 0));
    Value value = {.kind = VALUE_STRUCT, .type = type};
    if (type_is_small_struct(type)) {
        const Layout *layout = type_layout(type);
        value.parts = ARENA_ARRAY(e->compiler->arena, IrInst *, layout->leaf_count);
        for (uint32_t i = 0; i < layout->leaf_count; i++)
            value.parts[i] = ir_const(&e->b, layout->leaves[i].type, 0);
    } else {
        Place place = place_temporary(e, type);
        emit_clear(e, type, place);
        value.inst = place.address;
    }
    return value;
}

Value value_static_object(Emitter *e, IrData *object)
{
    return (Value){.kind = VALUE_REF,
                   .inst = ir_address(&e->b, IR_REF, &object->symbol, object_bias(e->compiler)),
                   .type = object->object_class->origin};
}

Value value_string(Emitter *e, const char *text)
{
    return value_static_object(e, string_literal_utf8(e->compiler, text));
}

Value value_type_object(Emitter *e, Type *type)
{
    Value value = value_static_object(e, type_object(e->compiler, type));
    value.named_type = type;
    return value;
}

Value value_type_descriptor(Emitter *e, Type *type)
{
    return value_of(e, emit_address(e, &type_descriptor(e->compiler, type)->symbol));
}

Value value_from_scalar(Emitter *e, Type *type, IrInst *scalar)
{
    Value value = {.kind = value_kind_of(type), .inst = scalar};
    if (value.kind == VALUE_I4) {
        value.inst = ir_resize(&e->b, scalar, IR_I32, type_is_signed(type));
    } else if (value.kind == VALUE_REF) {
        value.type = type;
    }
    return value;
}

Value value_without_static_type(Value value)
{
    if (value.kind == VALUE_REF && value.type && value.type->kind == ELEMENT_OBJECT)
        value.type = NULL;
    return value;
}

static bool is_null_constant(Value value)
{
    return value.kind != VALUE_STRUCT && value.inst && value.inst->op == IR_CONST &&
           !value.inst->imm && !ir_is_float(value.inst->type);
}

static IrInst *managed_to_native(Emitter *e, IrInst *managed)
{
    if (managed->op == IR_TO_MANAGED)
        return managed->args[0];
    return managed->op == IR_CONST ? ir_const(&e->b, IR_PTR, 0)
                                   : ir_emit1(&e->b, IR_TO_NATIVE, IR_PTR, managed);
}

IrInst *value_to_word(Emitter *e, Value value, bool is_signed)
{
    IrType word = ir_word_type(e->compiler->program);
    if (value.kind == VALUE_VOID || value.kind == VALUE_STRUCT || ir_is_float(value.inst->type)) {
        emit_invalid(e, "an integer or a pointer is needed here, but the stack holds %s",
                     value_describe(value));
        return ir_const(&e->b, word, 0);
    }
    IrInst *inst = ir_is_managed(value.inst->type) ? managed_to_native(e, value.inst) : value.inst;
    return inst->type == IR_PTR ? ir_emit1(&e->b, IR_BITCAST, word, inst)
                                : ir_resize(&e->b, inst, word, is_signed);
}

IrInst *value_to_address(Emitter *e, Value value)
{
    if (value.kind != VALUE_STRUCT && value.inst && ir_is_address(value.inst->type))
        return value.inst;
    return ir_emit1(&e->b, IR_BITCAST, IR_PTR, value_to_word(e, value, true));
}

IrInst *value_to_native_pointer(Emitter *e, Value value)
{
    IrInst *address = value_to_address(e, value);
    return address->type == IR_PTR ? address : managed_to_native(e, address);
}

typedef enum Fit { FIT_NEVER, FIT_EXACTLY, FIT_ON_DOTNET } Fit;

/* ECMA-335 III.1.6, and what a 64-bit JIT takes because it cannot tell int64 from native int. */
static Fit implicit_fit(Value value, ValueKind to)
{
    static const uint8_t FITS[VALUE_STRUCT + 1][VALUE_STRUCT + 1] = {
        [VALUE_I4] = {[VALUE_I4] = FIT_EXACTLY,
                      [VALUE_NATIVE] = FIT_EXACTLY,
                      [VALUE_I8] = FIT_ON_DOTNET,
                      [VALUE_BYREF] = FIT_ON_DOTNET},
        [VALUE_I8] = {[VALUE_I8] = FIT_EXACTLY,
                      [VALUE_NATIVE] = FIT_ON_DOTNET,
                      [VALUE_I4] = FIT_ON_DOTNET,
                      [VALUE_BYREF] = FIT_ON_DOTNET},
        [VALUE_NATIVE] = {[VALUE_NATIVE] = FIT_EXACTLY,
                          [VALUE_I4] = FIT_EXACTLY,
                          [VALUE_BYREF] = FIT_EXACTLY,
                          [VALUE_I8] = FIT_ON_DOTNET},
        [VALUE_R4] = {[VALUE_R4] = FIT_EXACTLY, [VALUE_R8] = FIT_EXACTLY},
        [VALUE_R8] = {[VALUE_R4] = FIT_EXACTLY, [VALUE_R8] = FIT_EXACTLY},
        [VALUE_REF] = {[VALUE_REF] = FIT_EXACTLY, [VALUE_BYREF] = FIT_ON_DOTNET},
        [VALUE_BYREF] = {[VALUE_BYREF] = FIT_EXACTLY,
                         [VALUE_NATIVE] = FIT_EXACTLY,
                         [VALUE_I8] = FIT_ON_DOTNET,
                         [VALUE_I4] = FIT_ON_DOTNET},
    };
    Fit fit = FITS[value.kind][to];
    bool null_pointer = value.kind == VALUE_REF && is_null_constant(value) && to == VALUE_NATIVE;
    return null_pointer ? FIT_ON_DOTNET : fit;
}

static bool check_fit(Emitter *e, Value value, Type *type)
{
    Fit fit = implicit_fit(value, value_kind_of(type));
    if (fit == FIT_NEVER)
        emit_invalid(e, "%s cannot be used as %s", value_describe(value), type_name(type));
    else if (fit == FIT_ON_DOTNET)
        emit_tolerated(e, "%s is used as %s", value_describe(value), type_name(type));
    return fit != FIT_NEVER;
}

IrInst *value_to_scalar(Emitter *e, Value value, Type *type)
{
    IrType scalar = type_scalar(type);
    if (!check_fit(e, value, type))
        return ir_const(&e->b, scalar == IR_VOID ? IR_I32 : scalar, 0);
    IrInst *inst = value.inst;
    if (inst->type == scalar)
        return inst;
    if (ir_is_float(scalar))
        return ir_emit1(&e->b, IR_FLOAT_RESIZE, scalar, inst);
    if (is_null_constant(value))
        return ir_const(&e->b, scalar, 0);
    if (scalar == IR_BYREF)
        return ir_emit1(&e->b, inst->type == IR_REF ? IR_BITCAST : IR_TO_MANAGED, IR_BYREF,
                        value_to_address(e, value));
    if (scalar == IR_PTR)
        return value_to_native_pointer(e, value);
    /* .NET sign-extends an int32 even for an unsigned native int. */
    return ir_resize(&e->b, ir_is_integer(inst->type) ? inst : value_to_word(e, value, true),
                     scalar, true);
}

static bool same_references(const IrLayout *first, const IrLayout *second)
{
    bool same = first->size_bytes == second->size_bytes && first->ref_count == second->ref_count;
    for (uint32_t i = 0; same && i < first->ref_count; i++)
        same = first->refs[i].offset == second->refs[i].offset &&
               first->refs[i].type == second->refs[i].type;
    return same;
}

Value value_coerce(Emitter *e, Value value, Type *type)
{
    if (value_kind_of(type) != VALUE_STRUCT) {
        Value coerced = value_from_scalar(e, type, value_to_scalar(e, value, type));
        if (coerced.inst != value.inst || coerced.kind != value.kind)
            return coerced;
        value.type = value.type ? value.type : coerced.type;
        return value;
    }
    if (value.kind == VALUE_STRUCT && value.type == type)
        return value;
    if (value.kind == VALUE_STRUCT &&
        same_references(&type_layout(value.type)->memory, &type_layout(type)->memory)) {
        emit_tolerated(e, "%s is used as %s", value_describe(value), type_name(type));
        return emit_load(e, type, place_holding(e, value.type, value));
    }
    emit_invalid(e, "%s cannot be used as %s", value_describe(value), type_name(type));
    return value_zero(e, type);
}

Value value_field(Emitter *e, Value value, Field *field)
{
    if (value.kind != VALUE_STRUCT) /* a primitive's or an enum's only field */
        return value_coerce(e, value, field->type);
    value = value_coerce(e, value, field->owner);
    const Layout *layout = type_layout(value.type);
    for (uint32_t i = 0; value.parts && i < layout->leaf_count; i++) {
        if (layout->leaves[i].offset == field->offset &&
            layout->leaves[i].type == type_scalar(field->type))
            return value_from_scalar(e, field->type, value.parts[i]);
    }
    Place whole = value.parts ? place_holding(e, value.type, value) : place_at(value.inst, 0);
    return emit_load(e, field->type, place_offset(whole, field->offset));
}

Value value_struct(Emitter *e, Type *type, const Value *fields, uint32_t count)
{
    Place place = place_temporary(e, type);
    emit_clear(e, type, place);
    uint32_t used = 0;
    VEC_FOR_EACH(def, type->def->fields) {
        if (used < count && !(def->flags & FIELD_STATIC)) {
            Field *field = field_instance(type, def);
            emit_store(e, field->type, place_offset(place, field->offset), fields[used++]);
        }
    }
    return emit_load(e, type, place);
}

Value value_typed_reference(Emitter *e, Type *type, Value address)
{
    Value fields[] = {address, value_type_descriptor(e, type)};
    return value_struct(e, type_primitive(e->types, ELEMENT_TYPEDBYREF), fields, 2);
}
