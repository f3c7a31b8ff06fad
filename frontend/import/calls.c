/* Calls between managed functions. signature_lower decides how values travel. */
#include "frontend/import/calls.h"
#include "frontend/import/accessors.h"
#include "frontend/import/delegates.h"
#include "frontend/import/exposure.h"
#include "frontend/import/intrinsics/intrinsics.h"
#include "frontend/import/native/native.h"

#include <string.h>

typedef VEC(IrInst *) Operands;

static bool returns_by_address(Type *result)
{
    return result->kind != ELEMENT_VOID && type_layout(result)->leaf_count != 1;
}

/* A tail call's frame is gone before the callee reads its arguments, so the copy is on the heap. */
static IrInst *large_struct_address(Emitter *e, Value value, bool is_tail)
{
    Place place =
        is_tail ? place_in_box(e, emit_box(e, value.type, value).inst) : place_at(value.inst, 0);
    return place_address(e, place).inst;
}

static Operands lower_arguments(Emitter *e, Callee callee, const Value *args, bool is_tail)
{
    Arena *arena = e->compiler->arena;
    Operands operands = {0};
    if (callee.target)
        VEC_PUSH(arena, operands, callee.target);
    for (uint32_t i = 0; i < callee.signature->params.count; i++) {
        Type *type = callee.signature->params.items[i];
        if (value_kind_of(type) != VALUE_STRUCT) {
            VEC_PUSH(arena, operands, value_to_scalar(e, args[i], type));
            continue;
        }
        Value value = value_coerce(e, args[i], type);
        if (!value.parts)
            VEC_PUSH(arena, operands, large_struct_address(e, value, is_tail));
        for (uint32_t leaf = 0; value.parts && leaf < type_layout(type)->leaf_count; leaf++)
            VEC_PUSH(arena, operands, value.parts[leaf]);
    }
    if (callee.signature->is_vararg)
        VEC_PUSH(arena, operands, callee.varargs ? callee.varargs : ir_const(&e->b, IR_PTR, 0));
    return operands;
}

static IrInst *emit_operands(Emitter *e, Callee callee, Operands operands)
{
    if (callee.func)
        return ir_call(&e->b, callee.func, operands.items);
    if (callee.selector) {
        IrInst *call = ir_emit(&e->b, IR_CALL_VIRTUAL, callee.selector->signature->result,
                               operands.items, operands.count);
        call->selector = callee.selector;
        return call;
    }
    const IrSignature *signature = signature_lower(e->compiler, callee.signature);
    IrInst *call =
        ir_emit(&e->b, IR_CALL_INDIRECT, signature->result, operands.items, operands.count);
    call->signature = signature;
    call->candidates = callee.candidates;
    return call;
}

static Value value_from_leaves(Emitter *e, Type *type, IrInst **leaves)
{
    if (value_kind_of(type) != VALUE_STRUCT)
        return value_from_scalar(e, type, leaves[0]);
    size_t size_bytes = type_layout(type)->leaf_count * sizeof(IrInst *);
    return (Value){.kind = VALUE_STRUCT,
                   .type = type,
                   .parts = (IrInst **)arena_copy(e->compiler->arena, (void *)leaves, size_bytes)};
}

Value emit_callee(Emitter *e, Callee callee, const Value *args)
{
    Type *result = callee.signature->result;
    Operands operands = lower_arguments(e, callee, args, false);
    if (!returns_by_address(result)) {
        IrInst *call = emit_operands(e, callee, operands);
        return result->kind == ELEMENT_VOID ? value_void() : value_from_leaves(e, result, &call);
    }
    Place place = place_temporary(e, result);
    VEC_PUSH(e->compiler->arena, operands, place.address);
    emit_operands(e, callee, operands);
    if (type_is_small_struct(result))
        return emit_load(e, result, place);
    return (Value){.kind = VALUE_STRUCT, .type = result, .inst = place.address};
}

static IrInst *result_address(Emitter *e)
{
    IrInst *address = ir_param(&e->b, e->b.func->signature->param_count - 1);
    address->flags |= IR_NOT_NULL;
    return address;
}

bool emit_tail_call(Emitter *e, Callee callee, const Value *args, Type *result)
{
    const IrSignature *own = e->b.func->signature;
    Type *given = callee.signature->result;
    bool results_agree = given == result || (type_scalar(given) != IR_VOID &&
                                             type_scalar(given) == type_scalar(result));
    if (!results_agree || own->convention != IR_CALL_MANAGED || callee.signature->is_vararg ||
        (callee.func && callee.func->signature->convention != IR_CALL_MANAGED))
        return false;
    for (uint32_t i = 0; i < callee.signature->params.count; i++) {
        Type *type = callee.signature->params.items[i];
        if (type_is_byref_like(type) && !type_is_small_struct(type))
            return false;
    }
    Operands operands = lower_arguments(e, callee, args, true);
    if (returns_by_address(result))
        VEC_PUSH(e->compiler->arena, operands, result_address(e));
    IrInst *call = emit_operands(e, callee, operands);
    call->flags |= IR_TAIL;
    ir_return(&e->b, own->result == IR_VOID ? NULL : call);
    return true;
}

IrInst *emit_vararg_list(Emitter *e, const Signature *site, uint32_t first, const Value *args)
{
    Type *reference = type_primitive(e->types, ELEMENT_TYPEDBYREF);
    const IrLayout *entry = &type_layout(reference)->memory;
    uint32_t count = site->params.count - first, word = e->types->pointer_bytes;
    IrRefField *refs = ARENA_ARRAY(e->compiler->arena, IrRefField, count);
    for (uint32_t i = 0; i < count; i++)
        refs[i] = (IrRefField){word + i * entry->size_bytes + entry->refs[0].offset, IR_BYREF};
    IrSlot *slot = ir_slot_new(e->b.func, NULL,
                               (IrLayout){word + count * entry->size_bytes, word, refs, count});
    Place list = place_at(ir_slot_address(&e->b, slot), 0);
    ir_store(&e->b, list.address, 0, ir_const_word(&e->b, count), NULL);
    for (uint32_t i = 0; i < count; i++) {
        Type *type = site->params.items[first + i];
        Value address = place_address(e, place_holding(e, type, args[first + i]));
        emit_store(e, reference, place_offset(list, word + i * entry->size_bytes),
                   value_typed_reference(e, type, address));
    }
    return list.address;
}

IrInst *emit_own_varargs(Emitter *e)
{
    const IrSignature *own = e->b.func->signature;
    uint32_t last = own->param_count - 1;
    return ir_param(&e->b, last - own->params[last].is_result);
}

Value *emit_parameters(Emitter *e, const Signature *signature)
{
    Value *values = ARENA_ARRAY(e->compiler->arena, Value, signature->params.count);
    uint32_t next = 0;
    for (uint32_t i = 0; i < signature->params.count; i++) {
        Type *type = signature->params.items[i];
        if (!type_is_small_struct(type)) {
            values[i] =
                (Value){.kind = VALUE_STRUCT, .type = type, .inst = ir_param(&e->b, next++)};
            continue;
        }
        IrInst *leaves[MAX_SMALL_LEAVES] = {0};
        for (uint32_t leaf = 0; leaf < type_layout(type)->leaf_count; leaf++)
            leaves[leaf] = ir_param(&e->b, next++);
        values[i] = value_from_leaves(e, type, leaves);
    }
    return values;
}

void emit_return(Emitter *e, Type *type, Value value)
{
    IrInst *result = NULL;
    if (returns_by_address(type)) {
        Place place = place_at(result_address(e), 0);
        place.flags |= IR_NO_BARRIER;
        emit_store(e, type, place, value);
    } else if (value_kind_of(type) == VALUE_STRUCT) {
        result = value_coerce(e, value, type).parts[0];
    } else if (type->kind != ELEMENT_VOID) {
        result = value_to_scalar(e, value, type);
    }
    ir_return(&e->b, result);
}

bool expand_call(Emitter *e, Method *method, Value *args, Value *result)
{
    emit_call_exposure(e, method, args);
    Method *plug = method_plug(method);
    if (plug && plug == e->method && plug->def->owner->module == e->types->plugs) {
        Callee original = {.signature = method_signature(method),
                           .func = method_original_func(e->compiler, method)};
        *result = emit_callee(e, original, args);
        return true;
    }
    if (plug) {
        *result = emit_call(e, plug, args);
        return true;
    }
    if (expand_accessor(e, method, args, result))
        return true;
    if (module_role(method->def->owner->module) != MODULE_LIBRARY)
        return false;
    *result = value_void();
    const LibraryHooks *hooks = &e->compiler->hooks;
    CallExpander *expand_vector_call = e->compiler->expand_vector_call;
    return (expand_vector_call && expand_vector_call(e, method, args, result)) ||
           (hooks->expand_call && hooks->expand_call(e, method, args, result)) ||
           expand_intrinsic(e, method, args, result) ||
           expand_runtime_call(e, method, args, result);
}

Callee callee_direct(Emitter *e, Method *method, Value *args)
{
    if (method_is_delegate_invoke(method))
        return callee_of_delegate(e, method, args);
    if (method->def->flags & METHOD_ABSTRACT)
        emit_unsupported(e, "%s is abstract, so it cannot be called directly", method_name(method));
    return (Callee){.signature = method_signature(method),
                    .func = method_func(e->compiler, method)};
}

Value emit_call(Emitter *e, Method *method, Value *args)
{
    Value result;
    return expand_call(e, method, args, &result)
               ? result
               : emit_callee(e, callee_direct(e, method, args), args);
}

Value emit_indirect_call(Emitter *e, IrInst *target, const Signature *signature, Value *args)
{
    return emit_callee(e, (Callee){.signature = signature, .target = target}, args);
}

Value emit_helper(Emitter *e, Helper helper, Value *args)
{
    return emit_call(e, helper_method(e->compiler, helper), args);
}

/* A string's size depends on its arguments, so a static method makes it. */
static Value construct_string(Emitter *e, Method *constructor, Value *args)
{
    const Signature *wanted = method_signature(constructor);
    VEC_FOR_EACH(def, constructor->owner->def->methods) {
        if (strcmp(def->name, "Ctor") != 0 || def->sig->param_count != wanted->params.count - 1)
            continue;
        Method *maker = method_of_def(constructor->owner, def);
        TypeList params = method_signature(maker)->params;
        if (!memcmp((const void *)params.items, (const void *)(wanted->params.items + 1),
                    params.count * sizeof(Type *)))
            return emit_call(e, maker, args);
    }
    emit_unsupported(e, "the library cannot make a string with this constructor");
    return value_zero(e, constructor->owner);
}

void emit_constructor_call(Emitter *e, Method *constructor, Value self, const Value *args)
{
    uint32_t count = method_signature(constructor)->params.count;
    Value *all = ARENA_ARRAY(e->compiler->arena, Value, count);
    all[0] = self;
    for (uint32_t i = 1; i < count; i++)
        all[i] = args[i - 1];
    emit_call(e, constructor, all);
}

Value emit_construct(Emitter *e, Method *constructor, Value *args)
{
    Type *type = constructor->owner;
    if (!emit_require_type(e, type))
        return value_zero(e, type);
    if (type->kind == ELEMENT_STRING)
        return construct_string(e, constructor, args);
    if (type_is_delegate(type) && constructor->def->sig->param_count == 2)
        return emit_new_delegate(e, type, args[0], args[1]);
    if (type_is_value(type)) {
        Place place = place_temporary(e, type);
        emit_clear(e, type, place);
        emit_constructor_call(e, constructor, place_address(e, place), args);
        return emit_load(e, type, place);
    }
    if (type->def->flags & (TYPE_ABSTRACT | TYPE_INTERFACE))
        emit_unsupported(e, "%s is abstract, so newobj cannot make one", type_name(type));
    Value object = emit_allocate(e, type);
    emit_constructor_call(e, constructor, object, args);
    return object;
}

Value value_function(Emitter *e, Method *method)
{
    IrFunc *func = method_is_native_entry(method) ? native_entry(e->compiler, method)
                                                  : method_func(e->compiler, method);
    if (!e->b.func->in_library && !method_symbols(method)->is_addressed) {
        method_symbols(method)->is_addressed = true;
        VEC_PUSH(e->compiler->arena, e->compiler->addressed_methods, method);
    }
    Value value = value_of(e, emit_address(e, &func->symbol));
    value.method = method;
    return value;
}
