#include "frontend/vectors/lanes.h"

#include <string.h>

static Shape make_shape(Emitter *e, IrType type, IrType lane, bool is_signed)
{
    uint32_t lane_bytes = ir_type_bytes(e->compiler->program, lane);
    return (Shape){type,       lane,      ir_type_bytes(e->compiler->program, type) / lane_bytes,
                   lane_bytes, is_signed, ir_is_float(lane)};
}

Shape shape_of(Emitter *e, Type *type)
{
    if (type->kind == ELEMENT_BYREF)
        type = type->element;
    Type *element =
        type->kind == ELEMENT_VALUETYPE && type->args.count == 1 ? type->args.items[0] : NULL;
    if (!element || !type_is_primitive(element) || element->kind == ELEMENT_BOOLEAN ||
        element->kind == ELEMENT_CHAR)
        return (Shape){0};
    const Layout *layout = type_layout(type);
    if (layout->leaf_count != 1 || !ir_is_vector(layout->leaves[0].type))
        return (Shape){0};
    return make_shape(e, layout->leaves[0].type, type_scalar(element), type_is_signed(element));
}

Shape shape_with_lane(Emitter *e, Shape shape, IrType lane)
{
    return make_shape(e, shape.type, lane, shape.is_signed);
}

IrType integer_lane(uint32_t bytes)
{
    return bytes == 1 ? IR_I8 : bytes == 2 ? IR_I16 : bytes == 4 ? IR_I32 : IR_I64;
}

Expansion expanded(IrInst *value)
{
    return (Expansion){value, false};
}

Expansion declined(void)
{
    return (Expansion){NULL, true};
}

static bool matches(const char *pattern, const char *name)
{
    size_t length = strcspn(pattern, "*");
    return strncmp(pattern, name, length) == 0 && (pattern[length] || !name[length]);
}

Expansion expand_listed(VectorCall *call, const char *name, const VectorMethod *methods,
                        size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (matches(methods[i].name, name)) {
            call->detail = methods[i].detail;
            return methods[i].expand(call);
        }
    }
    return declined();
}

bool is_vector_argument(const VectorCall *call, uint32_t index)
{
    return index < call->count &&
           shape_of(call->e, call->signature->params.items[index]).type != IR_VOID;
}

IrInst *vector_argument(VectorCall *call, uint32_t index)
{
    Emitter *e = call->e;
    Type *type = call->signature->params.items[index];
    if (!is_vector_argument(call, index))
        return value_to_scalar(e, call->args[index], type);
    return (type->kind == ELEMENT_BYREF
                ? emit_load(e, type->element, place_through(e, call->args[index]))
                : value_coerce(e, call->args[index], type))
        .parts[0];
}

static IrInst *with_lane(IrInst *inst, Shape shape)
{
    inst->lane = shape.lane;
    return inst;
}

IrInst *lanes_binary(VectorCall *call, Shape shape, IrOp op, IrInst *left, IrInst *right)
{
    return with_lane(ir_binary(call->b, op, left, right), shape);
}

IrInst *lanes_unary(VectorCall *call, Shape result, IrOp op, IrInst *value)
{
    return with_lane(ir_emit1(call->b, op, result.type, value), result);
}

IrInst *lanes_compare(VectorCall *call, Shape shape, IrPredicate predicate, IrInst *left,
                      IrInst *right)
{
    IrInst *mask = with_lane(ir_emit2(call->b, IR_CMP, shape.type, left, right), shape);
    mask->imm = predicate;
    return mask;
}

IrInst *lanes_not(VectorCall *call, Shape shape, IrInst *value)
{
    return lanes_binary(call, shape, IR_XOR, value, lanes_constant(call, shape, -1));
}

IrInst *lanes_select(VectorCall *call, Shape shape, IrInst *mask, IrInst *if_set, IrInst *if_clear)
{
    IrInst *set = lanes_binary(call, shape, IR_AND, if_set, mask);
    return lanes_binary(call, shape, IR_OR, set,
                        lanes_binary(call, shape, IR_AND, if_clear, lanes_not(call, shape, mask)));
}

IrInst *lanes_zero(VectorCall *call, Shape shape)
{
    return ir_const(call->b, shape.type, 0);
}

IrInst *lanes_splat(VectorCall *call, Shape shape, IrInst *scalar)
{
    IrInst *first = lanes_set(call, lanes_zero(call, shape), 0, scalar);
    return lanes_stride(call, shape, first, first, 0, 0);
}

IrInst *lanes_constant(VectorCall *call, Shape shape, int64_t value)
{
    IrType lane = integer_lane(shape.lane_bytes);
    return lanes_splat(call, shape_with_lane(call->e, shape, lane), ir_const(call->b, lane, value));
}

IrInst *lanes_get(VectorCall *call, Shape shape, IrInst *vector, uint32_t index)
{
    return ir_emit2(call->b, IR_GET_LANE, shape.lane, vector, ir_const(call->b, IR_I32, index));
}

IrInst *lanes_set(VectorCall *call, IrInst *vector, uint32_t index, IrInst *scalar)
{
    return ir_emit3(call->b, IR_SET_LANE, vector->type, vector, ir_const(call->b, IR_I32, index),
                    scalar);
}

IrInst *lanes_shuffle(VectorCall *call, Shape result, IrInst *first, IrInst *second,
                      const uint8_t *sources)
{
    IrInst *shuffle = with_lane(ir_emit2(call->b, IR_SHUFFLE, result.type, first, second), result);
    shuffle->lanes = arena_copy(call->e->compiler->arena, sources, result.count);
    return shuffle;
}

IrInst *lanes_stride(VectorCall *call, Shape result, IrInst *first, IrInst *second, uint32_t start,
                     uint32_t step)
{
    uint32_t available =
        2 * ir_type_bytes(call->e->compiler->program, first->type) / result.lane_bytes;
    uint8_t sources[MAX_LANES];
    for (uint32_t i = 0; i < result.count; i++)
        sources[i] = (uint8_t)((start + i * step) % available);
    return lanes_shuffle(call, result, first, second, sources);
}

IrInst *lanes_sign_bits(VectorCall *call, Shape shape, IrInst *vector)
{
    static const char *const NAMES[][2] = {
        [1] = {"x86.sse2.pmovmskb.128", "x86.avx2.pmovmskb"},
        [2] = {"x86.sse2.pmovmskb.128", "x86.avx2.pmovmskb"},
        [4] = {"x86.sse.movmsk.ps", "x86.avx.movmsk.ps.256"},
        [8] = {"x86.sse2.movmsk.pd", "x86.avx.movmsk.pd.256"},
    };
    if (shape.lane_bytes == 2)
        vector = lanes_stride(call, shape_with_lane(call->e, shape, IR_I8), vector,
                              lanes_zero(call, shape), 1, 2);
    return lanes_llvm(call, IR_I32, NAMES[shape.lane_bytes][shape.type == IR_V256], &vector, 1);
}

/* A conversion keeps the number of lanes, so each step doubles a V128 into a V256. */
IrInst *lanes_widen(VectorCall *call, Shape from, Shape to, IrInst *vector, uint32_t start)
{
    while (from.lane_bytes < to.lane_bytes) {
        vector = lanes_stride(call, make_shape(call->e, IR_V128, from.lane, false), vector, vector,
                              start, 1);
        IrOp op = from.is_float ? IR_FLOAT_RESIZE : from.is_signed ? IR_SEXT : IR_ZEXT;
        from =
            make_shape(call->e, IR_V256, from.is_float ? IR_F64 : integer_lane(2 * from.lane_bytes),
                       from.is_signed);
        vector = lanes_unary(call, from, op, vector);
        start = 0;
    }
    return to.type == IR_V256 ? vector : lanes_stride(call, to, vector, vector, 0, 1);
}

IrInst *lanes_llvm(VectorCall *call, IrType type, const char *name, IrInst *const *args,
                   uint32_t count)
{
    IrInst *inst = ir_emit(call->b, IR_INTRINSIC, type, args, count);
    g_autofree char *full = g_strconcat("llvm.", name, NULL);
    inst->text = intern_name(full);
    return inst;
}

IrInst *lanes_llvm_generic(VectorCall *call, Shape shape, IrType type, const char *name,
                           IrInst *const *args, uint32_t count)
{
    g_autofree char *full = g_strdup_printf("%s.v%u%c%u", name, shape.count,
                                            shape.is_float ? 'f' : 'i', 8 * shape.lane_bytes);
    return lanes_llvm(call, type, full, args, count);
}

Expansion with_immediate(VectorCall *call, VectorExpander *expand)
{
    enum { VALUE_COUNT = 256 };
    Emitter *e = call->e;
    IrInst *given = call->args[call->count - 1].inst;
    if (given->op == IR_CONST) {
        call->immediate = (uint8_t)given->imm;
        return expand(call);
    }
    IrBlock *cases[VALUE_COUNT], *last_blocks[VALUE_COUNT], *end = emit_new_block(e);
    IrInst *values[VALUE_COUNT];
    for (uint32_t i = 0; i < VALUE_COUNT; i++)
        cases[i] = emit_new_block(e);
    ir_switch(call->b,
              ir_binary(call->b, IR_AND, given, ir_const(call->b, IR_I32, VALUE_COUNT - 1)),
              cases[VALUE_COUNT - 1], cases, VALUE_COUNT - 1);
    for (call->immediate = 0; call->immediate < VALUE_COUNT; call->immediate++) {
        call->b->block = cases[call->immediate];
        values[call->immediate] = expand(call).value;
        last_blocks[call->immediate] = call->b->block;
        ir_jump(call->b, end);
    }
    call->b->block = end;
    return expanded(ir_phi(call->b, values[0]->type, values, last_blocks, VALUE_COUNT));
}
