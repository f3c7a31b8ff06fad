/* Data as packed structs, in which every reference and address is a member of its own type. */
#include "backend/llvm/globals.h"

#include <stdlib.h>
#include <string.h>

/* A member that is not plain bytes. */
typedef struct Member {
    uint32_t offset;
    bool is_reference;
    const IrReloc *reloc; /* NULL for a null reference */
} Member;

static int compare_members(const void *left, const void *right)
{
    const Member *a = left;
    const Member *b = right;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

static GArray *find_members(const IrData *data)
{
    GArray *members = g_array_new(false, false, sizeof(Member));
    for (uint32_t i = 0; i < data->layout.ref_count; i++) {
        Member member = {.offset = data->layout.refs[i].offset, .is_reference = true};
        g_array_append_val(members, member);
    }
    for (uint32_t i = 0; i < data->relocs.count; i++) {
        Member member = {.offset = data->relocs.items[i].offset, .reloc = &data->relocs.items[i]};
        Member *reference = data->layout.ref_count == 0
                                ? NULL
                                : bsearch(&member, members->data, data->layout.ref_count,
                                          sizeof(Member), compare_members);
        if (reference)
            reference->reloc = member.reloc;
        else
            g_array_append_val(members, member);
    }
    g_array_sort(members, compare_members);
    return members;
}

static LLVMTypeRef member_type(const Unit *unit, const Member *member)
{
    if (member->is_reference)
        return unit->types.ref;
    return member->reloc->symbol ? unit->types.ptr : unit->types.i32;
}

static uint32_t member_end(const Unit *unit, const Member *member)
{
    return member->offset + (member_type(unit, member) == unit->types.i32 ? 4 : unit->word_bytes);
}

/* An empty one would share its address with its neighbour. */
static uint32_t data_bytes(const IrData *data)
{
    return MAX(data->layout.size_bytes, !data->symbol.imported);
}

static LLVMTypeRef struct_type(Unit *unit, const IrData *data, const GArray *members)
{
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    uint32_t at = 0;
    for (uint32_t i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        g_assert(member->offset >= at);
        if (member->offset > at)
            g_ptr_array_add(types, LLVMArrayType2(unit->types.i8, member->offset - at));
        g_ptr_array_add(types, member_type(unit, member));
        at = member_end(unit, member);
    }
    if (data_bytes(data) > at)
        g_ptr_array_add(types, LLVMArrayType2(unit->types.i8, data_bytes(data) - at));
    return LLVMStructTypeInContext(unit->context, (LLVMTypeRef *)types->pdata, types->len, true);
}

LLVMTypeRef data_type(Unit *unit, const IrData *data)
{
    g_autoptr(GArray) members = find_members(data);
    return struct_type(unit, data, members);
}

static LLVMValueRef member_value(Unit *unit, const Member *member)
{
    const IrReloc *reloc = member->reloc;
    if (!reloc)
        return LLVMConstNull(unit->types.ref);
    if (!reloc->symbol)
        return unit_i32(unit, reloc->class_id->id);
    LLVMValueRef addend = unit_word(unit, reloc->addend);
    LLVMValueRef address =
        LLVMConstGEP2(unit->types.i8, globals_get(unit, reloc->symbol), &addend, 1);
    return member->is_reference ? LLVMConstAddrSpaceCast(address, unit->types.ref) : address;
}

static LLVMValueRef bytes_value(Unit *unit, const IrData *data, uint32_t start, uint32_t end)
{
    if (!data->bytes || data->layout.size_bytes == 0)
        return LLVMConstNull(LLVMArrayType2(unit->types.i8, end - start));
    return LLVMConstStringInContext2(unit->context, (const char *)data->bytes + start, end - start,
                                     true);
}

static LLVMValueRef initializer(Unit *unit, const IrData *data)
{
    g_autoptr(GArray) members = find_members(data);
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    uint32_t at = 0;
    for (uint32_t i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        if (member->offset > at)
            g_ptr_array_add(values, bytes_value(unit, data, at, member->offset));
        g_ptr_array_add(values, member_value(unit, member));
        at = member_end(unit, member);
    }
    if (data_bytes(data) > at)
        g_ptr_array_add(values, bytes_value(unit, data, at, data_bytes(data)));
    return LLVMConstStructInContext(unit->context, (LLVMValueRef *)values->pdata, values->len,
                                    true);
}

void data_define(Unit *unit, const IrData *data, bool borrowed)
{
    LLVMValueRef global = globals_define(unit, &data->symbol, borrowed);
    LLVMSetInitializer(global, initializer(unit, data));
    /* The runtime writes a lock or a hash into the header of even a constant object. */
    if (data->object_class && data->read_only && !borrowed)
        LLVMSetSection(global, ".data.objects");
}
