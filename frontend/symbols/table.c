/* Writing read-only tables. Host and targets are all little-endian. */
#include "frontend/symbols/symbols.h"

#include <string.h>

Table table_begin(Compiler *compiler, const char *name)
{
    IrData *data =
        ir_data_new(compiler->program, symbol_name(compiler, name), (IrLayout){0, 1, NULL, 0});
    data->read_only = true;
    return (Table){compiler, data, 0};
}

static uint32_t reserve(Table *table, uint32_t size_bytes, uint32_t align_bytes)
{
    IrData *data = table->data;
    uint32_t offset = (data->layout.size_bytes + align_bytes - 1) / align_bytes * align_bytes;
    if (offset + size_bytes > table->capacity_bytes) {
        table->capacity_bytes = 2 * (offset + size_bytes);
        uint8_t *grown = arena_alloc(table->compiler->arena, table->capacity_bytes);
        data->bytes = data->bytes ? memcpy(grown, data->bytes, data->layout.size_bytes) : grown;
    }
    data->layout.size_bytes = offset + size_bytes;
    data->layout.align_bytes = MAX(data->layout.align_bytes, align_bytes);
    return offset;
}

void table_integer(Table *table, uint64_t value, uint32_t size_bytes)
{
    uint32_t offset =
        reserve(table, size_bytes, MIN(size_bytes, table->compiler->types->pointer_bytes));
    memcpy(table->data->bytes + offset, &value, size_bytes);
}

void table_word(Table *table, uint64_t value)
{
    table_integer(table, value, table->compiler->types->pointer_bytes);
}

void table_pointer(Table *table, IrSymbol *symbol, int32_t addend)
{
    Compiler *compiler = table->compiler;
    uint32_t offset =
        reserve(table, compiler->types->pointer_bytes, compiler->types->pointer_bytes);
    if (!symbol)
        return;
    if (symbol->kind == IR_SYMBOL_DATA && ((IrData *)symbol)->object_class)
        addend += object_bias(compiler);
    VEC_PUSH(compiler->arena, table->data->relocs,
             (IrReloc){.offset = offset, .symbol = symbol, .addend = addend});
}

void table_type_id(Table *table, Type *type)
{
    IrReloc reloc = {.offset = reserve(table, sizeof(uint32_t), sizeof(uint32_t)),
                     .class_id = type_class(table->compiler, type)};
    VEC_PUSH(table->compiler->arena, table->data->relocs, reloc);
}

void table_bytes(Table *table, const void *bytes, uint32_t size_bytes)
{
    uint32_t offset = reserve(table, size_bytes, 1);
    if (size_bytes)
        memcpy(table->data->bytes + offset, bytes, size_bytes);
}
