/* Access through pointers, to array elements, and to blocks of memory. */
#include "frontend/import/arrays.h"
#include "frontend/import/converted.h"
#include "frontend/import/fixed.h"
#include "frontend/method/importer.h"

typedef enum Access {
    ACCESS_NONE,
    LOAD_INDIRECT,
    STORE_INDIRECT,
    LOAD_ELEMENT,
    STORE_ELEMENT
} Access;

typedef struct TypedAccess {
    Access access;
    ElementType kind; /* 0 if the instruction has a token */
} TypedAccess;

#define LOADS(name, kind) \
    [IL_LDIND_##name] = {LOAD_INDIRECT, kind}, [IL_LDELEM_##name] = {LOAD_ELEMENT, kind}
#define LOADS_AND_STORES(name, kind)                               \
    LOADS(name, kind), [IL_STIND_##name] = {STORE_INDIRECT, kind}, \
                       [IL_STELEM_##name] = {STORE_ELEMENT, kind}

static const TypedAccess BY_OPCODE[] = {
    LOADS_AND_STORES(I1, ELEMENT_I1),
    LOADS_AND_STORES(I2, ELEMENT_I2),
    LOADS_AND_STORES(I4, ELEMENT_I4),
    LOADS_AND_STORES(I8, ELEMENT_I8),
    LOADS_AND_STORES(R4, ELEMENT_R4),
    LOADS_AND_STORES(R8, ELEMENT_R8),
    LOADS_AND_STORES(I, ELEMENT_I),
    LOADS_AND_STORES(REF, ELEMENT_OBJECT),
    LOADS(U1, ELEMENT_U1),
    LOADS(U2, ELEMENT_U2),
    LOADS(U4, ELEMENT_U4),
    [IL_LDOBJ] = {LOAD_INDIRECT, 0},
    [IL_STOBJ] = {STORE_INDIRECT, 0},
    [IL_LDELEM] = {LOAD_ELEMENT, 0},
    [IL_STELEM] = {STORE_ELEMENT, 0},
};

static Place pointed_at(Importer *imp, Value pointer)
{
    Place place = place_through(&imp->e, pointer);
    if (imp->prefixes.is_volatile)
        place.flags |= IR_VOLATILE;
    return place;
}

/* The place of a converted field is used as the field, whole. */
static Place converted_place(Importer *imp, Value pointer, Type *type)
{
    if (type_scalar(type) != type_scalar(pointer.converted->type))
        emit_invalid(
            &imp->e,
            "%s reads or writes %s as another type, which would lose its byte order or its width",
            importer_mnemonic(imp), pointer.converted->def->name);
    return field_is_mapped(pointer.converted) ? place_at(pointer.inst, 0)
                                              : pointed_at(imp, pointer);
}

static void load_indirect(Importer *imp, Type *type)
{
    Emitter *e = &imp->e;
    Value pointer = stack_pop_address(imp);
    if (pointer.kind == VALUE_NATIVE && type_is_reference(type) && !e->b.func->in_library)
        emit_need(e, NEED_PUNNING, NULL);
    stack_push(imp, pointer.converted
                        ? value_coerce(e,
                                       emit_converted_load(e, pointer.converted,
                                                           converted_place(imp, pointer, type)),
                                       type)
                        : value_without_static_type(emit_load(e, type, pointed_at(imp, pointer))));
}

static void store_indirect(Importer *imp, Type *type, Value value)
{
    Value pointer = stack_pop_address(imp);
    Field *field = pointer.converted;
    if (!field) {
        emit_store(&imp->e, type, pointed_at(imp, pointer), value);
        return;
    }
    emit_fixed_assignment(&imp->e, field->def->name, field_placement_attributes(field), value);
    emit_converted_store(&imp->e, field, converted_place(imp, pointer, type), value);
}

/* Reading the wrong kind of element would show the collector a forged reference. */
static Type *element_type(Importer *imp, Value array, Type *wanted)
{
    Type *actual = array.kind == VALUE_REF && array.type && array.type->kind == ELEMENT_SZARRAY
                       ? array.type->element
                       : NULL;
    if (!actual || actual->problem || imp->e.b.func->in_library)
        return actual && wanted->kind == ELEMENT_OBJECT && type_is_reference(actual) ? actual
                                                                                     : wanted;
    if (type_is_reference(actual) != type_is_reference(wanted))
        emit_invalid(&imp->e, "%s cannot treat the elements of %s as %s", importer_mnemonic(imp),
                     type_name(array.type), type_name(wanted));
    else if (element_alias(imp->e.compiler, actual) != element_alias(imp->e.compiler, wanted))
        emit_need(&imp->e, NEED_PUNNING, NULL);
    return wanted->kind == ELEMENT_OBJECT ? actual : wanted;
}

static void load_element(Importer *imp, Type *type)
{
    Value index = stack_pop(imp), array = stack_pop(imp);
    type = element_type(imp, array, type);
    Value element = emit_load(&imp->e, type, place_of_element(&imp->e, type, array, index));
    stack_push(imp, value_without_static_type(element));
}

static void store_element(Importer *imp, Type *type)
{
    Value value = stack_pop(imp), index = stack_pop(imp), array = stack_pop(imp);
    Place place = place_of_element(&imp->e, element_type(imp, array, type), array, index);
    emit_store_check(&imp->e, array, value);
    emit_store(&imp->e, type, place, value);
}

static void import_element_address(Importer *imp)
{
    Type *type = token_type(imp);
    Value index = stack_pop(imp), array = stack_pop(imp);
    Place place = place_of_element(&imp->e, element_type(imp, array, type), array, index);
    if (!imp->prefixes.is_readonly)
        emit_exact_array_check(&imp->e, type_vector_of(type), array);
    stack_push(imp, place_address(&imp->e, place));
}

static void import_block_operation(Importer *imp, bool copies)
{
    Value *args = stack_pop_many(imp, 3);
    emit_block_operation(&imp->e, args[0], args[1], args[2], copies);
}

static void import_localloc(Importer *imp)
{
    Emitter *e = &imp->e;
    IrInst *size = value_to_word(e, stack_pop(imp), false);
    for (const Scope *scope = imp->block->scope; scope; scope = scope->parent) {
        if (scope->kind != SCOPE_TRY)
            emit_invalid(e, "localloc cannot be used in a handler or a filter");
    }
    if (imp->stack.count && !e->b.func->in_library)
        emit_invalid(e, "localloc needs its size to be all that is on the stack");
    IrInst *memory = ir_emit1(&e->b, IR_STACK_ALLOC, IR_PTR, size);
    if (imp->body->init_locals)
        ir_emit3(&e->b, IR_SET_BYTES, IR_VOID, memory, ir_const(&e->b, IR_I8, 0), size);
    /* .NET gives null for no bytes. */
    stack_push(imp, value_of(e, ir_emit3(&e->b, IR_SELECT, IR_PTR, emit_is_null(e, size),
                                         ir_const(&e->b, IR_PTR, 0), memory)));
}

static void import_initobj(Importer *imp)
{
    Type *type = token_type(imp);
    if (stack_peek(imp, 0)->converted)
        store_indirect(imp, type, value_zero(&imp->e, type));
    else
        emit_clear(&imp->e, type, pointed_at(imp, stack_pop(imp)));
}

static void import_cpobj(Importer *imp)
{
    Type *type = token_type(imp);
    load_indirect(imp, type);
    store_indirect(imp, type, stack_pop(imp));
}

static bool import_typed_access(Importer *imp)
{
    IlOpcode opcode = imp->instruction->opcode;
    if (opcode >= G_N_ELEMENTS(BY_OPCODE) || !BY_OPCODE[opcode].access)
        return false;
    TypedAccess typed = BY_OPCODE[opcode];
    Type *type = typed.kind ? type_primitive(imp->e.types, typed.kind) : token_type(imp);
    if (typed.access == LOAD_INDIRECT)
        load_indirect(imp, type);
    else if (typed.access == STORE_INDIRECT)
        store_indirect(imp, type, stack_pop(imp));
    else if (typed.access == LOAD_ELEMENT)
        load_element(imp, type);
    else
        store_element(imp, type);
    return true;
}

static void import_ldlen(Importer *imp)
{
    Emitter *e = &imp->e;
    IrInst *length = emit_length(e, stack_pop(imp));
    /* C# narrows it again at once. */
    if (importer_peek(imp, 1) && importer_peek(imp, 1)->opcode == IL_CONV_I4)
        stack_push(imp, value_of(e, length));
    else
        stack_push(imp, (Value){.kind = VALUE_NATIVE,
                                .inst = value_to_word(e, value_of(e, length), false)});
}

bool import_memory_access(Importer *imp)
{
    switch (imp->instruction->opcode) {
    case IL_NEWARR:
        stack_push(imp, emit_new_vector(&imp->e, token_type(imp), stack_pop(imp)));
        break;
    case IL_LDLEN:
        import_ldlen(imp);
        break;
    case IL_LDELEMA:
        import_element_address(imp);
        break;
    case IL_INITOBJ:
        import_initobj(imp);
        break;
    case IL_CPOBJ:
        import_cpobj(imp);
        break;
    case IL_CPBLK:
    case IL_INITBLK:
        import_block_operation(imp, imp->instruction->opcode == IL_CPBLK);
        break;
    case IL_LOCALLOC:
        import_localloc(imp);
        break;
    case IL_SIZEOF:
        stack_push(imp,
                   value_int32(&imp->e, (int32_t)type_layout(token_type(imp))->memory.size_bytes));
        break;
    default:
        return import_typed_access(imp);
    }
    return true;
}
