#include "frontend/import/native/c_abi.h"

enum { EIGHTBYTE = 8, INTEGER_REGISTERS = 6, SSE_REGISTERS = 8 };

/* How one struct travels: in `count` registers of these types, or with none in memory. */
typedef struct Passing {
    uint32_t count;
    IrType parts[2];
} Passing;

typedef struct Registers {
    uint32_t integer, sse;
} Registers;

/* False if a field is not aligned, which sends the struct to memory. */
static bool classify(Type *type, uint32_t offset, Passing *passing)
{
    const IrLayout *memory = &type_layout(type)->memory;
    if (value_kind_of(type) != VALUE_STRUCT) {
        if (!ir_is_float(type_scalar(type)))
            passing->parts[offset / EIGHTBYTE] = IR_I64;
        return offset % memory->size_bytes == 0;
    }
    bool is_aligned = true;
    uint32_t field_count = 0;
    Field *last = NULL;
    VEC_FOR_EACH(def, type->def->fields) {
        if (!(def->flags & FIELD_STATIC)) {
            last = field_instance(type, def);
            is_aligned &= classify(last->type, offset + last->offset, passing);
            field_count++;
        }
    }
    /* A fixed buffer or an inline array declares only its first element. */
    uint32_t stride =
        field_count == 1 ? type_layout(last->type)->memory.size_bytes : memory->size_bytes;
    for (uint32_t at = stride; last && at + stride <= memory->size_bytes; at += stride)
        is_aligned &= classify(last->type, offset + at, passing);
    for (uint32_t at = 0; !field_count && at < memory->size_bytes; at++)
        passing->parts[(offset + at) / EIGHTBYTE] = IR_I64;
    return is_aligned;
}

static Passing struct_passing(Type *type, Registers *left)
{
    uint32_t size_bytes = type_layout(type)->memory.size_bytes;
    Passing passing = {(size_bytes + EIGHTBYTE - 1) / EIGHTBYTE, {IR_F64, IR_F64}};
    if (type->system->pointer_bytes == 4 || passing.count > 2 || !classify(type, 0, &passing))
        return (Passing){0};
    uint32_t integers =
        (passing.parts[0] == IR_I64) + (passing.count == 2 && passing.parts[1] == IR_I64);
    if (integers > left->integer || passing.count - integers > left->sse)
        return (Passing){0};
    left->integer -= integers;
    left->sse -= passing.count - integers;
    return passing;
}

/* The Passing of the result, then of each parameter. A scalar has one part. */
static Passing *plan(Compiler *compiler, const Signature *signature)
{
    Passing *plans = ARENA_ARRAY(compiler->arena, Passing, signature->params.count + 1);
    Registers left = {INTEGER_REGISTERS, SSE_REGISTERS};
    bool returns_struct = value_kind_of(signature->result) == VALUE_STRUCT;
    plans[0] = returns_struct ? struct_passing(signature->result, &(Registers){2, 2})
                              : (Passing){1, {type_scalar(signature->result)}};
    left.integer -= !plans[0].count;
    for (uint32_t i = 0; i < signature->params.count; i++) {
        Type *type = signature->params.items[i];
        if (value_kind_of(type) == VALUE_STRUCT) {
            plans[i + 1] = struct_passing(type, &left);
            continue;
        }
        /* C compilers expect small integers to arrive extended. */
        plans[i + 1] = (Passing){1, {value_kind_of(type) == VALUE_I4 ? IR_I32 : type_scalar(type)}};
        uint32_t *registers = ir_is_float(type_scalar(type)) ? &left.sse : &left.integer;
        *registers -= *registers > 0;
    }
    return plans;
}

const IrSignature *c_signature(Compiler *compiler, const Signature *signature,
                               IrConvention convention)
{
    const Passing *plans = plan(compiler, signature);
    VEC(IrParam) params = {0};
    if (!plans[0].count)
        VEC_PUSH(compiler->arena, params, (IrParam){.type = IR_PTR, .is_result = true});
    for (uint32_t i = 0; i < signature->params.count; i++) {
        const Passing *passing = &plans[i + 1];
        if (!passing->count)
            VEC_PUSH(compiler->arena, params,
                     (IrParam){IR_PTR, type_layout(signature->params.items[i])->memory.size_bytes,
                               false});
        for (uint32_t part = 0; part < passing->count; part++)
            VEC_PUSH(compiler->arena, params, (IrParam){.type = passing->parts[part]});
    }
    IrSignature lowered = {convention, plans[0].count ? plans[0].parts[0] : IR_VOID,
                           plans[0].count == 2 ? plans[0].parts[1] : IR_VOID, params.items,
                           params.count};
    return arena_copy(compiler->arena, &lowered, sizeof lowered);
}

/* Room for whole registers, though the struct may be smaller. */
static Place register_image(Emitter *e)
{
    return place_at(
        ir_slot_address(
            &e->b, ir_slot_new(e->b.func, NULL, (IrLayout){2 * EIGHTBYTE, EIGHTBYTE, NULL, 0})),
        0);
}

static void split(Emitter *e, Type *type, Passing passing, Value value, IrInst **parts)
{
    if (value_kind_of(type) != VALUE_STRUCT) {
        value = value_coerce(e, value, type);
        parts[0] = value.kind == VALUE_I4 ? ir_resize(&e->b, value.inst, passing.parts[0], false)
                                          : value.inst;
        return;
    }
    Place image = register_image(e);
    for (uint32_t i = 0; i < passing.count; i++)
        ir_store(&e->b, image.address, (int64_t)i * EIGHTBYTE, ir_const(&e->b, IR_I64, 0), NULL);
    emit_store(e, type, image, value);
    for (uint32_t i = 0; i < passing.count; i++)
        parts[i] = ir_load(&e->b, passing.parts[i], image.address, (int64_t)i * EIGHTBYTE, NULL);
}

static Value join(Emitter *e, Type *type, Passing passing, IrInst *const *parts)
{
    if (value_kind_of(type) == VALUE_I4)
        return value_from_scalar(e, type, ir_resize(&e->b, parts[0], type_scalar(type), false));
    if (value_kind_of(type) != VALUE_STRUCT)
        return value_from_scalar(e, type, parts[0]);
    Place image = register_image(e);
    for (uint32_t i = 0; i < passing.count; i++)
        ir_store(&e->b, image.address, (int64_t)i * EIGHTBYTE, parts[i], NULL);
    return emit_load(e, type, image);
}

static IrInst *call_address(Emitter *e, IrInst *target, const IrSignature *signature,
                            IrInst *const *args)
{
    IrInst **operands = ARENA_ARRAY(e->compiler->arena, IrInst *, signature->param_count + 1);
    operands[0] = target;
    for (uint32_t i = 0; i < signature->param_count; i++)
        operands[i + 1] = args[i];
    IrInst *call =
        ir_emit(&e->b, IR_CALL_INDIRECT, signature->result, operands, signature->param_count + 1);
    call->signature = signature;
    return call;
}

IrInst *emit_c_call(Emitter *e, const char *name, const IrSignature *signature, IrInst *const *args)
{
    IrFunc *func = imported_func(e->compiler, name, signature);
    return ir_same_signature(func->signature, signature)
               ? ir_call(&e->b, func, args)
               : call_address(e, emit_address(e, &func->symbol), signature, args);
}

Value emit_c_abi_call(Emitter *e, const char *name, IrInst *target, const Signature *signature,
                      IrConvention convention, const Value *args)
{
    const Passing *plans = plan(e->compiler, signature);
    const IrSignature *lowered = c_signature(e->compiler, signature, convention);
    IrInst **operands = ARENA_ARRAY(e->compiler->arena, IrInst *, lowered->param_count);
    uint32_t next = 0;
    if (!plans[0].count)
        operands[next++] = place_temporary(e, signature->result).address;
    for (uint32_t i = 0; i < signature->params.count; i++) {
        if (plans[i + 1].count)
            split(e, signature->params.items[i], plans[i + 1], args[i], operands + next);
        else
            operands[next] = place_holding(e, signature->params.items[i], args[i]).address;
        next += MAX(plans[i + 1].count, 1);
    }
    IrInst *parts[2] = {name ? emit_c_call(e, name, lowered, operands)
                             : call_address(e, target, lowered, operands)};
    if (plans[0].count == 2)
        parts[1] = ir_emit1(&e->b, IR_SECOND_RESULT, lowered->second_result, parts[0]);
    if (signature->result->kind == ELEMENT_VOID)
        return value_void();
    return plans[0].count ? join(e, signature->result, plans[0], parts)
                          : emit_load(e, signature->result, place_at(operands[0], 0));
}

Value *emit_c_parameters(Emitter *e, const Signature *signature)
{
    const Passing *plans = plan(e->compiler, signature);
    Value *values = ARENA_ARRAY(e->compiler->arena, Value, signature->params.count);
    uint32_t next = !plans[0].count;
    for (uint32_t i = 0; i < signature->params.count; i++) {
        Passing passing = plans[i + 1];
        IrInst *parts[2] = {ir_param(&e->b, next++)};
        if (passing.count == 2)
            parts[1] = ir_param(&e->b, next++);
        values[i] = passing.count ? join(e, signature->params.items[i], passing, parts)
                                  : emit_load(e, signature->params.items[i], place_at(parts[0], 0));
    }
    return values;
}

void emit_c_return(Emitter *e, const Signature *signature, Value value)
{
    Passing passing = plan(e->compiler, signature)[0];
    IrInst *parts[2] = {NULL};
    if (!passing.count)
        emit_store(e, signature->result, place_at(ir_param(&e->b, 0), 0), value);
    else if (signature->result->kind != ELEMENT_VOID)
        split(e, signature->result, passing, value, parts);
    ir_emit(&e->b, IR_RETURN, IR_VOID, parts, parts[0] ? passing.count : 0);
}
