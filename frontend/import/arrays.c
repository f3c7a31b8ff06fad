/* Vectors, and the methods that the runtime gives to rectangular arrays (ECMA-335 II.14.2). */
#include "frontend/import/arrays.h"
#include "frontend/import/fixed.h"
#include "kiln/abi.h"

#include <string.h>

static IrInst *as_index(Emitter *e, Value index)
{
    if (index.kind == VALUE_I4)
        return index.inst;
    if (index.kind == VALUE_I8)
        emit_tolerated(e, "an int64 is used as an index or a length");
    else if (index.kind != VALUE_NATIVE)
        emit_invalid(e, "an index or a length must be an integer, but the stack holds %s",
                     value_describe(index));
    return index.kind == VALUE_I8 ? index.inst : value_to_word(e, index, true);
}

static Value allocate_array(Emitter *e, Type *type, IrInst *length)
{
    IrInst *limit = ir_const(&e->b, length->type, KILN_MAX_ARRAY_LENGTH);
    if (length->op != IR_CONST || length->imm < 0 || length->imm > KILN_MAX_ARRAY_LENGTH) {
        IrInst *overflows = length->type == IR_I32
                                ? ir_cmp(&e->b, IR_LT, length, ir_const(&e->b, IR_I32, 0))
                                : ir_cmp(&e->b, IR_UGT, length, ir_const(&e->b, IR_I64, INT32_MAX));
        ir_fault_if(&e->b, overflows, IR_FAULT_OVERFLOW);
        emit_throw_if(e, ir_cmp(&e->b, IR_GT, length, limit), HELPER_THROW_ARRAY_TOO_LARGE, NULL);
    }
    if (type->element && emit_require_type(e, type) &&
        type_layout(type->element)->memory.size_bytes > KILN_TYPE_ELEMENT_BYTES_MASK)
        emit_unsupported(
            e, "an array's elements cannot be as large as %s; the limit is %d bytes, as on .NET",
            type_name(type->element), KILN_TYPE_ELEMENT_BYTES_MASK);
    IrInst *array = ir_emit1(&e->b, IR_NEW_ARRAY, IR_REF, ir_resize(&e->b, length, IR_I32, false));
    array->class = type_class(e->compiler, type);
    return (Value){.kind = VALUE_REF, .inst = array, .type = type};
}

Value emit_new_vector(Emitter *e, Type *element, Value length)
{
    return allocate_array(e, type_vector_of(element), as_index(e, length));
}

Value emit_new_string(Emitter *e, Value length)
{
    enum { MAX_STRING_LENGTH = 0x3FFFFFDF };
    IrInst *count = as_index(e, length);
    emit_throw_if(e, ir_cmp(&e->b, IR_UGT, count, ir_const(&e->b, count->type, MAX_STRING_LENGTH)),
                  HELPER_THROW_ARRAY_TOO_LARGE, NULL);
    return allocate_array(e, type_primitive(e->types, ELEMENT_STRING), count);
}

IrInst *emit_is_vector(Emitter *e, IrInst *array)
{
    return emit_is_null(
        e, ir_load(&e->b, IR_I8, emit_type_of(e, array), offsetof(KilnType, rank), NULL));
}

static IrInst *checked_array(Emitter *e, Value array)
{
    if (array.kind != VALUE_REF) {
        emit_invalid(e, "an array is needed here, but the stack holds %s", value_describe(array));
        return ir_const(&e->b, IR_REF, 0);
    }
    emit_null_check(e, array.inst);
    return array.inst;
}

IrInst *emit_length(Emitter *e, Value array)
{
    return ir_emit1(&e->b, IR_LENGTH, IR_I32, checked_array(e, array));
}

IrInst *emit_index(Emitter *e, IrInst *base, IrInst *index, uint32_t element_bytes)
{
    IrInst *bytes = ir_resize(&e->b, index, ir_word_type(e->compiler->program), false);
    if (element_bytes != 1) {
        bytes = ir_binary(&e->b, IR_MUL, bytes, ir_const_word(&e->b, element_bytes));
        bytes->flags |= IR_NO_WRAP;
    }
    IrInst *address = ir_ptr_add(&e->b, base, bytes);
    address->flags |= IR_NO_WRAP;
    return address;
}

static Place element_at(Emitter *e, Type *array_type, IrInst *array, IrInst *index)
{
    Type *element = array_type->element;
    Place place = place_at(emit_index(e, array, index, type_layout(element)->memory.size_bytes),
                           array_data_offset(e->compiler, array_type));
    place.alias = element_alias(e->compiler, element);
    return place;
}

Place place_of_element(Emitter *e, Type *element, Value array, Value index)
{
    IrInst *object = checked_array(e, array), *position = as_index(e, index);
    IrInst *length = ir_emit1(&e->b, IR_LENGTH, IR_I32, object);
    ir_emit2(&e->b, IR_BOUNDS_CHECK, IR_VOID, position,
             ir_resize(&e->b, length, position->type, false));
    return element_at(e, type_vector_of(element), object, position);
}

void emit_store_check(Emitter *e, Value array, Value value)
{
    if (array.kind != VALUE_REF || value.kind != VALUE_REF || value.inst->op == IR_CONST)
        return;
    bool fits_static_type = array.type && type_is_array(array.type) &&
                            (value.type ? type_can_cast(value.type, array.type->element)
                                        : array.type->element->kind == ELEMENT_OBJECT);
    /* A cast may have given a new array a wider static type. */
    bool is_as_allocated =
        array.inst->op == IR_NEW_ARRAY && array.inst->class->origin == array.type;
    if (fits_static_type && (type_is_exact(array.type) || is_as_allocated))
        return;
    ir_emit2(&e->b, IR_STORE_CHECK, IR_VOID, array.inst, value.inst)->class =
        fits_static_type ? type_class(e->compiler, array.type) : NULL;
}

void emit_exact_array_check(Emitter *e, Type *array_type, Value array)
{
    if (!type_is_reference(array_type->element) || array.kind != VALUE_REF ||
        (array.type == array_type && type_is_exact(array_type)))
        return;
    IrInst *expected = value_type_descriptor(e, array_type).inst;
    ir_fault_if(&e->b, ir_cmp(&e->b, IR_NE, emit_type_of(e, array.inst), expected),
                IR_FAULT_ARRAY_MISMATCH);
}

/* Word `position` of the lengths and lower bounds. */
static Place bounds_word(Emitter *e, IrInst *array, uint32_t position)
{
    return place_at(array, KILN_ARRAY_DATA_OFFSET(e->types->pointer_bytes, 0) + 4 * position);
}

IrAlias *lower_bounds_alias(Compiler *compiler)
{
    if (!compiler->lower_bounds_alias) {
        compiler->lower_bounds_alias = ir_alias_new(compiler->program, "lower bounds", false);
        compiler->lower_bounds_alias->is_always_zero = true;
    }
    return compiler->lower_bounds_alias;
}

/* Only a constructor that is never inlined writes the bounds, so no store can alias them. */
static IrInst *load_length(Emitter *e, IrInst *array, uint32_t dimension)
{
    Compiler *compiler = e->compiler;
    if (!compiler->lengths_alias)
        compiler->lengths_alias = ir_alias_new(compiler->program, "array lengths", false);
    IrInst *length = ir_load(&e->b, IR_I32, array, bounds_word(e, array, dimension).offset,
                             compiler->lengths_alias);
    length->flags |= IR_NOT_NEGATIVE;
    return length;
}

static IrInst *load_lower_bound(Emitter *e, const Type *type, IrInst *array, uint32_t dimension)
{
    return ir_load(&e->b, IR_I32, array, bounds_word(e, array, type->number + dimension).offset,
                   lower_bounds_alias(e->compiler));
}

IrInst *emit_array_bound(Emitter *e, Value array, uint32_t dimension, bool is_lower)
{
    IrInst *object = checked_array(e, array);
    return is_lower ? load_lower_bound(e, array.type, object, dimension)
                    : load_length(e, object, dimension);
}

static Place rectangular_element(Emitter *e, Type *type, Value array, const Value *indexes)
{
    IrType word = ir_word_type(e->compiler->program);
    IrInst *object = checked_array(e, array), *flat = NULL;
    for (uint32_t i = 0; i < type->number; i++) {
        IrInst *length = load_length(e, object, i);
        IrInst *index = value_to_scalar(e, indexes[i], type_primitive(e->types, ELEMENT_I4));
        index = ir_binary(&e->b, IR_SUB, index, load_lower_bound(e, type, object, i));
        ir_emit2(&e->b, IR_BOUNDS_CHECK, IR_VOID, index, length);
        index = ir_resize(&e->b, index, word, false);
        if (flat) {
            flat = ir_binary(&e->b, IR_MUL, flat, ir_resize(&e->b, length, word, false));
            flat->flags |= IR_NO_WRAP;
            index = ir_binary(&e->b, IR_ADD, flat, index);
            index->flags |= IR_NO_WRAP;
        }
        flat = index;
    }
    return element_at(e, type, object, flat);
}

static Value access_element(Emitter *e, Type *type, const char *name, const Value *args,
                            bool is_readonly)
{
    Type *element = type->element;
    Place place = type->kind == ELEMENT_SZARRAY ? place_of_element(e, element, args[0], args[1])
                                                : rectangular_element(e, type, args[0], args + 1);
    if (!strcmp(name, "Get"))
        return emit_load(e, element, place);
    if (!strcmp(name, "Address")) {
        if (!is_readonly)
            emit_exact_array_check(e, type, args[0]);
        return place_address(e, place);
    }
    Value value = args[MAX(type->number, 1) + 1];
    emit_store_check(e, args[0], value);
    emit_store(e, element, place, value);
    return value_void();
}

static uint32_t vector_depth(const Type *type)
{
    return type->kind == ELEMENT_SZARRAY ? 1 + vector_depth(type->element) : 0;
}

bool array_has_method(const Type *type, const MemberRef *ref)
{
    uint32_t rank = MAX(type->number, 1), count = ref->method_sig->param_count;
    if (!strcmp(ref->name, ".ctor"))
        return type->kind == ELEMENT_ARRAY ? count == rank || count == 2 * rank
                                           : count && count <= vector_depth(type);
    if (!strcmp(ref->name, "Set"))
        return count == rank + 1;
    return count == rank && (!strcmp(ref->name, "Get") || !strcmp(ref->name, "Address"));
}

Value emit_array_access(Emitter *e, Type *type, const char *name, const Value *args,
                        bool is_readonly)
{
    if (type->number != 1)
        return access_element(e, type, name, args, is_readonly);
    /* An array of one dimension whose lower bound is 0 is really a vector. */
    Type *result = !strcmp(name, "Get")   ? type->element
                   : !strcmp(name, "Set") ? NULL
                                          : type_byref_to(type->element);
    Choice choice = emit_if(e, emit_is_vector(e, checked_array(e, args[0])), result);
    emit_else(e, &choice,
              access_element(e, type_vector_of(type->element), name, args, is_readonly));
    return emit_end_if(e, &choice, access_element(e, type, name, args, is_readonly));
}

/* A constructor with any `detail` allocates in the fixed space. */
static IrInst *allocate_for(Emitter *e, const Recipe *recipe, Type *type, IrInst *length)
{
    IrInst *array = allocate_array(e, type, length).inst;
    if (recipe->detail)
        allocation_make_fixed(e, array);
    return array;
}

/* Takes a lower bound and a length for each dimension. */
static void build_constructor(Emitter *e, const Recipe *recipe)
{
    Type *type = recipe->type;
    uint32_t rank = type->number;
    IrInst *total = ir_const(&e->b, IR_I64, 1), *longest = ir_const(&e->b, IR_I32, 0);
    for (uint32_t i = 0; i < rank; i++) {
        IrInst *length = ir_param(&e->b, 2 * i + 1);
        ir_fault_if(&e->b, ir_cmp(&e->b, IR_LT, length, ir_const(&e->b, IR_I32, 0)),
                    IR_FAULT_OVERFLOW);
        IrInst *end =
            ir_binary(&e->b, IR_ADD, ir_resize(&e->b, ir_param(&e->b, 2 * i), IR_I64, true),
                      ir_resize(&e->b, length, IR_I64, false));
        emit_throw_if(e, ir_cmp(&e->b, IR_GT, end, ir_const(&e->b, IR_I64, INT32_MAX + 1LL)),
                      HELPER_THROW_ARRAY_BOUNDS_TOO_LARGE, NULL);
        total = ir_binary(&e->b, IR_MUL, total, ir_resize(&e->b, length, IR_I64, false));
        emit_throw_if(e, ir_cmp(&e->b, IR_GT, total, ir_const(&e->b, IR_I64, UINT32_MAX)),
                      HELPER_THROW_ARRAY_TOO_LARGE, NULL);
        longest = ir_emit3(&e->b, IR_SELECT, IR_I32, ir_cmp(&e->b, IR_GT, length, longest), length,
                           longest);
    }
    total = ir_emit3(&e->b, IR_SELECT, IR_I64,
                     ir_cmp(&e->b, IR_GT, total, ir_const(&e->b, IR_I64, INT32_MAX)),
                     ir_const(&e->b, IR_I64, INT32_MAX), total);
    /* One dimension may be too long though another is empty. */
    emit_throw_if(e, ir_cmp(&e->b, IR_GT, longest, ir_const(&e->b, IR_I32, KILN_MAX_ARRAY_LENGTH)),
                  HELPER_THROW_ARRAY_TOO_LARGE, NULL);
    if (rank == 1) {
        Choice choice = emit_if(e, emit_is_null(e, ir_param(&e->b, 0)), NULL);
        ir_return(&e->b, allocate_for(e, recipe, type_vector_of(type->element), total));
        e->b.block = choice.otherwise;
    }
    IrInst *array = allocate_for(e, recipe, type, total);
    for (uint32_t i = 0; i < rank; i++) {
        ir_store(&e->b, array, bounds_word(e, array, i).offset, ir_param(&e->b, 2 * i + 1), NULL);
        ir_store(&e->b, array, bounds_word(e, array, rank + i).offset, ir_param(&e->b, 2 * i),
                 NULL);
    }
    ir_return(&e->b, array);
}

static IrFunc *array_constructor(Compiler *compiler, Type *type, bool is_fixed)
{
    TypeSymbols *symbols = type_symbols(type);
    if (symbols->array_constructors[is_fixed])
        return symbols->array_constructors[is_fixed];
    uint32_t count = 2 * type->number;
    Type **params = ARENA_ARRAY(compiler->arena, Type *, count);
    for (uint32_t i = 0; i < count; i++)
        params[i] = type_primitive(compiler->types, ELEMENT_I4);
    IrFunc *func =
        generated_func(compiler, arena_printf(compiler->arena, "%s::.ctor", type_name(type)),
                       signature_lower(compiler, &(Signature){type, {params, count}, false}),
                       (Recipe){build_constructor, .type = type, .detail = is_fixed ? type : NULL});
    func->inlining = IR_INLINE_NEVER;
    return symbols->array_constructors[is_fixed] = func;
}

/* A vector of vectors has a constructor for each depth to which it can be filled. */
static Value new_jagged_array(Emitter *e, Type *type, const Value *lengths, uint32_t count)
{
    Value array = emit_new_vector(e, type->element, lengths[0]);
    if (count == 1)
        return array;
    CountedLoop loop = emit_loop(e, emit_length(e, array));
    Value row = new_jagged_array(e, type->element, lengths + 1, count - 1);
    emit_store(e, type->element, place_of_element(e, type->element, array, loop.index), row);
    emit_end_loop(e, &loop);
    return array;
}

Value emit_new_array(Emitter *e, Type *type, const Value *args, uint32_t count)
{
    if (type->kind == ELEMENT_SZARRAY)
        return new_jagged_array(e, type, args, count);
    Type *int32 = type_primitive(e->types, ELEMENT_I4);
    bool has_bounds = count > type->number;
    if (has_bounds)
        emit_need(e, NEED_LOWER_BOUNDS, NULL);
    IrInst **bounds = ARENA_ARRAY(e->compiler->arena, IrInst *, 2 * type->number);
    for (uint32_t i = 0; i < 2 * type->number; i++)
        bounds[i] = has_bounds ? value_to_scalar(e, args[i], int32)
                    : i % 2    ? value_to_scalar(e, args[i / 2], int32)
                               : ir_const(&e->b, IR_I32, 0);
    IrInst *array = ir_call(&e->b, array_constructor(e->compiler, type, false), bounds);
    array->flags |= IR_NOT_NULL;
    return value_from_scalar(e, type, array);
}

bool rectangular_array_make_fixed(Compiler *compiler, Value array)
{
    const IrFunc *callee = ir_callee(array.inst);
    const Recipe *recipe = callee ? callee->symbol.origin : NULL;
    if (!recipe || recipe->build != build_constructor)
        return false;
    array.inst->symbol = &array_constructor(compiler, recipe->type, true)->symbol;
    return true;
}
