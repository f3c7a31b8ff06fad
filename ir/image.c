#include "ir/image.h"

#include <stdlib.h>

IrData *image_data_at(const IrInst *value)
{
    bool is_data = value->op == IR_ADDRESS && value->symbol->kind == IR_SYMBOL_DATA;
    return is_data && !value->symbol->imported ? (IrData *)value->symbol : NULL;
}

static int compare_relocs(const void *left, const void *right)
{
    uint32_t a = ((const IrReloc *)left)->offset;
    uint32_t b = ((const IrReloc *)right)->offset;
    return (a > b) - (a < b);
}

void image_sort_relocs(IrData *data)
{
    if (data->relocs.count > 1)
        qsort(data->relocs.items, data->relocs.count, sizeof(IrReloc), compare_relocs);
}

/* The last relocation that starts before `end`, or NULL. */
static const IrReloc *reloc_before(const IrData *data, int64_t end)
{
    uint32_t low = 0;
    for (uint32_t high = data->relocs.count; low < high;) {
        uint32_t middle = low + ((high - low) / 2);
        if (data->relocs.items[middle].offset < end)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &data->relocs.items[low - 1] : NULL;
}

bool image_read(const IrProgram *program, const IrData *data, int64_t offset, uint32_t size_bytes,
                ImageValue *value)
{
    if (offset < 0 || offset > (int64_t)data->layout.size_bytes - size_bytes)
        return false;
    const IrReloc *reloc = reloc_before(data, offset + size_bytes);
    if (reloc) {
        uint32_t reloc_bytes = reloc->symbol ? program->target.pointer_bytes : sizeof(uint32_t);
        *value = (ImageValue){reloc->symbol,
                              reloc->symbol ? reloc->addend : (int64_t)reloc->class_id->id};
        if (reloc->offset + reloc_bytes > offset)
            return reloc->offset == offset && reloc_bytes == size_bytes;
    }
    uint64_t bits = 0;
    for (uint32_t i = 0; data->bytes && i < size_bytes; i++)
        bits |= (uint64_t)data->bytes[offset + i] << (8 * i);
    *value = (ImageValue){NULL, (int64_t)bits};
    return true;
}
