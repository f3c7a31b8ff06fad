/* The interpreter's memory. */
#include "ir/analysis/classes.h"
#include "ir/image.h"
#include "ir/passes/evaluate/machine.h"

#include "kiln/abi.h"

#include <string.h>

/* What a bulk operation costs, in bytes for each step. */
enum { BYTES_PER_STEP = 64 };

Region *machine_allocate(Machine *m, uint64_t size_bytes)
{
    if (size_bytes + sizeof(Region) > m->bytes_left)
        return NULL;
    m->bytes_left -= size_bytes + sizeof(Region);
    Region *region = ARENA_NEW(m->arena, Region);
    region->size_bytes = (uint32_t)size_bytes;
    region->bytes = arena_alloc(m->arena, size_bytes);
    return region;
}

Region *machine_symbol(Machine *m, IrSymbol *symbol)
{
    Region *region = g_hash_table_lookup(m->regions, symbol);
    if (!region) {
        region = ARENA_NEW(m->arena, Region);
        region->symbol = symbol;
        g_hash_table_insert(m->regions, symbol, region);
    }
    return region;
}

bool machine_own(Machine *m, IrData *data)
{
    Region *region = data->relocs.count ? NULL : machine_allocate(m, data->layout.size_bytes);
    if (!region)
        return false;
    region->symbol = &data->symbol;
    if (data->bytes)
        memcpy(region->bytes, data->bytes, region->size_bytes);
    g_hash_table_insert(m->regions, &data->symbol, region);
    return true;
}

bool machine_new(Machine *m, IrClass *class, uint32_t length, Value *object)
{
    uint64_t size_bytes = classes_storage_bytes(class, length);
    Region *region = size_bytes && !class->has_finalizer ? machine_allocate(m, size_bytes) : NULL;
    if (!region)
        return false;
    uint32_t pointer_bytes = m->program->target.pointer_bytes;
    region->class = class;
    region->length = length;
    *object = (Value){region, KILN_HEADER_BIAS(pointer_bytes)};
    memcpy(region->bytes + object->bits, &class->id, sizeof class->id);
    if (class->element_bytes)
        memcpy(region->bytes + object->bits + KILN_LENGTH_OFFSET(pointer_bytes), &length,
               sizeof length);
    return true;
}

static const IrData *data_of(const Region *region)
{
    const IrSymbol *symbol = region ? region->symbol : NULL;
    return symbol && symbol->kind == IR_SYMBOL_DATA && !symbol->imported ? (IrData *)symbol : NULL;
}

IrClass *machine_class_of(Value object)
{
    if (data_of(object.region))
        return data_of(object.region)->object_class;
    return object.region ? object.region->class : NULL;
}

bool machine_length(const Machine *m, Value array, Value *length)
{
    if (!machine_class_of(array))
        return false;
    ImageValue value = {.bits = array.region->length};
    int64_t offset = array.bits + KILN_LENGTH_OFFSET(m->program->target.pointer_bytes);
    const IrData *data = data_of(array.region);
    if (data && !image_read(m->program, data, offset, sizeof(int32_t), &value))
        return false;
    *length = (Value){NULL, value.bits};
    return true;
}

static bool is_own(Value address, uint64_t size_bytes)
{
    const Region *region = address.region;
    return region && region->bytes && (uint64_t)address.bits <= region->size_bytes &&
           size_bytes <= region->size_bytes - (uint64_t)address.bits;
}

/* A string does not change, and the id in any object's header does not. */
static bool never_changes(const Machine *m, const IrData *data, int64_t offset)
{
    const IrClass *class = data->object_class;
    if (class)
        return (class->element_bytes && !class->element) ||
               offset == KILN_HEADER_BIAS(m->program->target.pointer_bytes);
    return data->read_only || (data->written_once && data->set_at_compile_time);
}

static bool load_from_image(Machine *m, Value address, uint32_t size_bytes, Value *value)
{
    const IrData *data = data_of(address.region);
    ImageValue found;
    if (!data || !never_changes(m, data, address.bits) ||
        !image_read(m->program, data, address.bits, size_bytes, &found))
        return false;
    *value = (Value){found.symbol ? machine_symbol(m, found.symbol) : NULL, found.bits};
    return true;
}

static bool holds_pointer(const Machine *m, Value address, uint64_t size_bytes)
{
    uint32_t word_bytes = m->program->target.pointer_bytes;
    const Pointer *pointers = address.region->pointers;
    for (uint64_t word = (uint64_t)address.bits / word_bytes;
         pointers && word * word_bytes < address.bits + size_bytes; word++) {
        if (pointers[word].target)
            return true;
    }
    return false;
}

static bool is_whole_word(const Machine *m, Value address, uint32_t size_bytes)
{
    return size_bytes == m->program->target.pointer_bytes && address.bits % size_bytes == 0;
}

bool machine_load(Machine *m, Value address, IrType type, Value *value)
{
    uint32_t size_bytes = ir_type_bytes(m->program, type);
    if (!is_own(address, size_bytes))
        return address.region && !address.region->bytes &&
               load_from_image(m, address, size_bytes, value);
    *value = (Value){0};
    memcpy(&value->bits, address.region->bytes + address.bits, size_bytes);
    if (!holds_pointer(m, address, size_bytes))
        return true;
    if (!is_whole_word(m, address, size_bytes))
        return false;
    value->region = address.region->pointers[address.bits / size_bytes].target;
    return true;
}

bool machine_store(Machine *m, Value address, IrType type, Value value, IrAlias *alias)
{
    uint32_t size_bytes = ir_type_bytes(m->program, type);
    if (!is_own(address, size_bytes))
        return false;
    Region *region = address.region;
    if (value.region || holds_pointer(m, address, size_bytes)) {
        if (!is_whole_word(m, address, size_bytes))
            return false;
        if (!region->pointers)
            region->pointers =
                ARENA_ARRAY(m->arena, Pointer, (region->size_bytes / size_bytes) + 1);
        region->pointers[address.bits / size_bytes] = (Pointer){value.region, alias};
    }
    memcpy(region->bytes + address.bits, &value.bits, size_bytes);
    return true;
}

static bool spend_on_bytes(Machine *m, uint64_t count)
{
    if (count / BYTES_PER_STEP >= m->steps_left)
        return false;
    m->steps_left -= (uint32_t)(count / BYTES_PER_STEP);
    return true;
}

bool machine_copy(Machine *m, Value to, Value from, uint64_t count)
{
    if (count == 0)
        return true;
    if (!is_own(to, count) || !spend_on_bytes(m, count) || holds_pointer(m, to, count))
        return false;
    uint8_t *bytes = to.region->bytes + to.bits;
    if (is_own(from, count)) {
        memmove(bytes, from.region->bytes + from.bits, count);
        return !holds_pointer(m, from, count);
    }
    for (uint64_t i = 0; i < count; i++, from.bits++) {
        Value byte;
        if (!machine_load(m, from, IR_I8, &byte))
            return false;
        bytes[i] = (uint8_t)byte.bits;
    }
    return true;
}

bool machine_fill(Machine *m, Value to, uint8_t byte, uint64_t count)
{
    if (count == 0)
        return true;
    if (!is_own(to, count) || !spend_on_bytes(m, count))
        return false;
    uint32_t word_bytes = m->program->target.pointer_bytes;
    if (holds_pointer(m, to, count)) {
        if (to.bits % word_bytes || count % word_bytes)
            return false;
        memset(&to.region->pointers[to.bits / word_bytes], 0, count / word_bytes * sizeof(Pointer));
    }
    memset(to.region->bytes + to.bits, byte, count);
    return true;
}
