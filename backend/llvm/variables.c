#include "backend/llvm/variables.h"

#include "backend/llvm/locations.h"
#include "ir/debug_type.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { TAG_STRUCTURE = 0x13 };

/* Structs wait in a queue under a placeholder, so that a long chain of them needs no deep stack. */
typedef struct TypeWriter {
    Locations *locations;
    LLVMDIBuilderRef builder;
    LLVMMetadataRef file;
    GQueue unfinished;
} TypeWriter;

static uint64_t bits(uint32_t bytes)
{
    return (uint64_t)bytes * 8;
}

static LLVMMetadataRef describe(TypeWriter *w, const IrDebugType *type);

static LLVMMetadataRef describe_scalar(TypeWriter *w, const IrDebugType *type)
{
    static const LLVMDWARFTypeEncoding encodings[] = {
        [IR_DEBUG_BOOLEAN] = 0x02,  [IR_DEBUG_CHARACTER] = 0x10, [IR_DEBUG_SIGNED] = 0x05,
        [IR_DEBUG_UNSIGNED] = 0x07, [IR_DEBUG_FLOAT] = 0x04,
    };
    /* gdb knows the encoding of a character by this name alone. */
    const char *name = type->kind == IR_DEBUG_CHARACTER ? "char16_t" : type->name;
    return LLVMDIBuilderCreateBasicType(w->builder, name, strlen(name), bits(type->size_bytes),
                                        encodings[type->kind], LLVMDIFlagZero);
}

static LLVMMetadataRef describe(TypeWriter *w, const IrDebugType *type)
{
    if (!type)
        return NULL;
    if (type->kind == IR_DEBUG_POINTER)
        return LLVMDIBuilderCreatePointerType(w->builder, describe(w, type->target),
                                              bits(w->locations->unit->word_bytes), 0, 0, "", 0);
    if (type->kind == IR_DEBUG_ELEMENTS) {
        LLVMMetadataRef range = LLVMDIBuilderGetOrCreateSubrange(w->builder, 0, -1);
        return LLVMDIBuilderCreateArrayType(w->builder, 0, 0, describe(w, type->target), &range, 1);
    }
    if (type->kind != IR_DEBUG_STRUCT)
        return describe_scalar(w, type);
    LLVMMetadataRef known = g_hash_table_lookup(w->locations->structs, type);
    if (!known) {
        known = LLVMDIBuilderCreateReplaceableCompositeType(
            w->builder, TAG_STRUCTURE, type->name, strlen(type->name), NULL, w->file, 0, 0,
            bits(type->size_bytes), 0, LLVMDIFlagFwdDecl, "", 0);
        g_hash_table_insert(w->locations->structs, (void *)type, known);
        g_queue_push_tail(&w->unfinished, (void *)type);
    }
    return known;
}

static void finish_struct(TypeWriter *w, const IrDebugType *type)
{
    LLVMMetadataRef placeholder = g_hash_table_lookup(w->locations->structs, type);
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    if (type->target)
        g_ptr_array_add(members, LLVMDIBuilderCreateInheritance(w->builder, placeholder,
                                                                describe(w, type->target), 0, 0,
                                                                LLVMDIFlagPublic));
    VEC_FOR_EACH(field, type->fields) {
        g_ptr_array_add(members, LLVMDIBuilderCreateMemberType(w->builder, placeholder, field.name,
                                                               strlen(field.name), w->file, 0,
                                                               bits(field.type->size_bytes), 0,
                                                               bits(field.offset), LLVMDIFlagPublic,
                                                               describe(w, field.type)));
    }
    /* The identifier keeps LLVM from merging the node with another, which would free it. */
    g_autofree char *identifier =
        g_strdup_printf("%s %u", type->name, w->locations->finished_structs++);
    LLVMMetadataRef finished = LLVMDIBuilderCreateStructType(
        w->builder, NULL, type->name, strlen(type->name), w->file, 0, bits(type->size_bytes), 0,
        LLVMDIFlagZero, NULL, (LLVMMetadataRef *)members->pdata, members->len, 0, NULL, identifier,
        strlen(identifier));
    LLVMMetadataReplaceAllUsesWith(placeholder, finished);
    g_hash_table_insert(w->locations->structs, (void *)type, finished);
}

void variables_declare(Unit *unit, const IrFunc *func, const IrSlot *slot, LLVMValueRef storage)
{
    Locations *locations = unit->locations;
    LLVMMetadataRef scope = locations_subprogram(locations, func);
    TypeWriter w = {locations, locations->builder, locations_file(locations, NULL), G_QUEUE_INIT};
    describe(&w, slot->debug_type);
    while (!g_queue_is_empty(&w.unfinished))
        finish_struct(&w, g_queue_pop_head(&w.unfinished));
    LLVMMetadataRef type = describe(&w, slot->debug_type);
    LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
    unsigned line = LLVMDISubprogramGetLine(scope);
    size_t length = strlen(slot->name);
    LLVMMetadataRef variable =
        slot->debug_argument
            ? LLVMDIBuilderCreateParameterVariable(w.builder, scope, slot->name, length,
                                                   slot->debug_argument, file, line, type, true,
                                                   LLVMDIFlagZero)
            : LLVMDIBuilderCreateAutoVariable(w.builder, scope, slot->name, length, file, line,
                                              type, true, LLVMDIFlagZero, 0);
    LLVMDIBuilderInsertDeclareRecordAtEnd(
        w.builder, storage, variable, LLVMDIBuilderCreateExpression(w.builder, NULL, 0),
        LLVMDIBuilderCreateDebugLocation(unit->context, line, 0, scope, NULL),
        LLVMGetInsertBlock(unit->builder));
}
