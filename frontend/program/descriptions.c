#include "frontend/program/descriptions.h"

#include <string.h>

typedef struct Enumerator {
    uint64_t value;
    const FieldDef *field;
} Enumerator;

static int compare_enumerators(const void *first, const void *second)
{
    const Enumerator *a = first, *b = second;
    return a->value != b->value ? (a->value > b->value) - (a->value < b->value)
                                : (int)a->field->index - (int)b->field->index;
}

static void keep_boxable(Reach *reach, Type *type)
{
    type = type_nullable_value(type) ? type_nullable_value(type) : type;
    if (type_is_value(type) && !type->is_open && !type_is_byref_like(type) && !type_problem(type))
        reach_keep_allocated(reach, type);
}

/* {u32 count, u32 is_flags, u64 values[count], string names[count]}, by rising value. An enum of
 * floats ends with the u32 id of that type, so that no other program needs their formatting. */
static IrData *describe_enum(Reach *reach, Type *type)
{
    Compiler *compiler = reach->compiler;
    VEC(Enumerator) enumerators = {0};
    VEC_FOR_EACH(field, type->def->fields) {
        Enumerator enumerator = {0, field};
        Blob bytes = field->constant.value;
        if (!(field->flags & FIELD_LITERAL) || !bytes.bytes)
            continue;
        memcpy(&enumerator.value, bytes.bytes,
               MIN(bytes.size_bytes, type_layout(type)->memory.size_bytes));
        VEC_PUSH(compiler->arena, enumerators, enumerator);
    }
    if (enumerators.count)
        qsort(enumerators.items, enumerators.count, sizeof(Enumerator), compare_enumerators);
    Table table =
        table_begin(compiler, arena_printf(compiler->arena, "names of %s", type_name(type)));
    table_integer(&table, enumerators.count, sizeof(uint32_t));
    table_integer(&table, attribute_find(&type->def->attributes, "System.FlagsAttribute") != NULL,
                  sizeof(uint32_t));
    VEC_FOR_EACH(enumerator, enumerators)
        table_integer(&table, enumerator.value, sizeof(uint64_t));
    VEC_FOR_EACH(enumerator, enumerators)
        table_pointer(&table, &string_literal_utf8(compiler, enumerator.field->name)->symbol, 0);
    Type *underlying = type_underlying(type);
    if (underlying->kind == ELEMENT_R4 || underlying->kind == ELEMENT_R8) {
        keep_boxable(reach, underlying);
        table_type_id(&table, underlying);
    }
    return table.data;
}

/* {u32 count, u32 0, {u32 offset, u32 type id}[count]} */
static IrData *describe_fields(Reach *reach, Type *type)
{
    Compiler *compiler = reach->compiler;
    VEC(Field *) fields = {0};
    VEC_FOR_EACH(def, type->def->fields) {
        if (!(def->flags & FIELD_STATIC))
            VEC_PUSH(compiler->arena, fields, field_instance(type, def));
    }
    Table table =
        table_begin(compiler, arena_printf(compiler->arena, "fields of %s", type_name(type)));
    table_integer(&table, fields.count, sizeof(uint32_t));
    table_integer(&table, 0, sizeof(uint32_t));
    VEC_FOR_EACH(field, fields) {
        Type *shown =
            type_is_value(field->type)
                ? field->type
                : type_primitive(compiler->types,
                                 type_is_reference(field->type) ? ELEMENT_OBJECT : ELEMENT_I);
        keep_boxable(reach, shown);
        table_integer(&table, field->offset, sizeof(uint32_t));
        table_type_id(&table, shown);
    }
    return table.data;
}

/* An override may still call ValueType's. */
static bool may_compare_by_fields(Type *type)
{
    return type->kind == ELEMENT_VALUETYPE && type_symbols(type)->is_allocated &&
           (module_role(type->def->module) != MODULE_LIBRARY ||
            type_find_method(type, "GetHashCode", 0)->owner != type ||
            type_find_method(type, "Equals", 1)->owner != type);
}

static void describe(Reach *reach, Type *type)
{
    Compiler *compiler = reach->compiler;
    TypeSymbols *symbols = type_symbols(type);
    if (reach_needs(reach, NEED_TYPE_OBJECTS))
        reach_keep_symbol(reach, &type_object(compiler, type)->symbol);
    if (reach_needs(reach, NEED_BOXES))
        keep_boxable(reach, type);
    if (!symbols->description && type_is_enum(type))
        symbols->description =
            reach_needs(reach, NEED_ENUM_NAMES) ? describe_enum(reach, type) : NULL;
    else if (!symbols->description && reach_needs(reach, NEED_STRUCT_FIELDS) &&
             may_compare_by_fields(type))
        symbols->description = describe_fields(reach, type);
    if (symbols->description)
        reach_keep_symbol(reach, &symbols->description->symbol);
}

void descriptions_keep(Reach *reach)
{
    if (reach->described_needs != reach->needs)
        reach->described_kept_count = 0;
    reach->described_needs = reach->needs;
    /* A struct's fields are described only once it is allocated, which may be after it is kept. */
    for (;;) {
        if (reach->described_kept_count < reach->kept.count)
            describe(reach, reach->kept.items[reach->described_kept_count++]);
        else if (reach->described_allocated_count < reach->allocated.count)
            describe(reach, reach->allocated.items[reach->described_allocated_count++]);
        else
            return;
    }
}
