/* The tables of metadata. They grow after reachability has seen them, so each thing that they refer
 * to is kept as it is written. */
#include "frontend/reflection/state.h"

#include <string.h>

/* A pass may fold a load from read-only data, and these are not complete until the program is. */
static Table *opened(Reflection *reflection, Table *table, const char *name)
{
    if (!table->data) {
        *table = table_begin(reflection->compiler, name);
        table->data->read_only = false;
        table_word(table, 0);
    }
    return table;
}

static Pointer end_of(const Table *table)
{
    return (Pointer){&table->data->symbol, (int32_t)table->data->layout.size_bytes};
}

static void write_pointer(Reflection *reflection, Table *table, Pointer pointer)
{
    table_pointer(table, pointer.symbol, pointer.offset);
    if (pointer.symbol)
        reach_keep_symbol(reflection->compiler->reach, pointer.symbol);
}

IrData *index_data(Reflection *reflection, Index index)
{
    static const char *const NAMES[INDEX_COUNT] = {
#define INDEX(id, name) "reflection " name,
#include "frontend/reflection/indexes.def"
#undef INDEX
    };
    return opened(reflection, &reflection->indexes[index], NAMES[index])->data;
}

void index_add(Reflection *reflection, Index index, Pointer key, Pointer value)
{
    Table *table = &reflection->indexes[index];
    write_pointer(reflection, table, key);
    write_pointer(reflection, table, value);
    uint32_t count =
        table->data->layout.size_bytes / (2 * reflection->compiler->types->pointer_bytes);
    memcpy(table->data->bytes, &count, sizeof count);
}

void index_follow(Reflection *reflection, Index index, const Types *types, TypeIndexer *add)
{
    while (index_is_reached(reflection, index) && reflection->progress[index] < types->count)
        add(reflection, index, types->items[reflection->progress[index]++]);
}

void index_add_for_type(Reflection *reflection, Index index, Type *type, Pointer value)
{
    if (value.symbol)
        index_add(reflection, index, pointer_to_type(reflection, type), value);
}

Pointer pointer_to_type(Reflection *reflection, Type *type)
{
    return (Pointer){type ? &type_descriptor(reflection->compiler, type)->symbol : NULL, 0};
}

Pointer pointer_to_function(IrFunc *func)
{
    return (Pointer){func ? &func->symbol : NULL, 0};
}

Pointer pointer_to_bytes(Reflection *reflection, Blob bytes)
{
    Table *names = opened(reflection, &reflection->names, "reflection names");
    Pointer start = end_of(names);
    table_bytes(names, bytes.bytes, bytes.size_bytes);
    return start;
}

Pointer pointer_to_name(Reflection *reflection, const char *name)
{
    if (!name)
        return (Pointer){0};
    name = intern_name(name);
    int32_t offset = GPOINTER_TO_INT(g_hash_table_lookup(reflection->name_offsets, name));
    if (!offset) {
        offset =
            pointer_to_bytes(reflection, (Blob){(const uint8_t *)name, (uint32_t)strlen(name) + 1})
                .offset;
        g_hash_table_insert(reflection->name_offsets, (void *)name, GINT_TO_POINTER(offset));
    }
    return (Pointer){&reflection->names.data->symbol, offset};
}

Pointer pointer_to_list(Reflection *reflection, const Pointers *items)
{
    Pointer list = row_begin(reflection);
    if (!items->count)
        return (Pointer){list.symbol, 0}; /* the zero with which the table starts */
    table_word(&reflection->rows, items->count);
    VEC_FOR_EACH(item, *items)
        row_pointer(reflection, item);
    return list;
}

Pointer row_begin(Reflection *reflection)
{
    Table *rows = opened(reflection, &reflection->rows, "reflection rows");
    while (rows->data->layout.size_bytes % reflection->compiler->types->pointer_bytes)
        table_integer(rows, 0, 1);
    return end_of(rows);
}

void row_pointer(Reflection *reflection, Pointer pointer)
{
    write_pointer(reflection, &reflection->rows, pointer);
}

void row_integer(Reflection *reflection, uint64_t value, uint32_t size_bytes)
{
    table_integer(&reflection->rows, value, size_bytes);
}

bool type_can_be_kept(Type *type)
{
    if (type->problem || (type->element && !type_can_be_kept(type->element)))
        return false;
    return type->is_open || !type_problem(type);
}

Type *defined_type(Reflection *reflection, TypeDef *def)
{
    Type *type = type_of_def(reflection->compiler->types, def);
    return type_can_be_kept(type) ? type : NULL;
}

bool type_can_be_boxed(Type *type)
{
    return !type_problem(type) && !type_is_byref_like(type) && type->kind != ELEMENT_VOID &&
           (type_is_reference(type) || type_is_value(type));
}
