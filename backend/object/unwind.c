/* Reads only the forms that LLVM writes for x86: see the Linux Standard Base, "Exception Frames",
 * and DWARF 5, 6.4.2. */
#include "backend/object/unwind.h"

#include <stdlib.h>

enum {
    CFA_NOP = 0x00,
    CFA_ADVANCE_1 = 0x02,
    CFA_ADVANCE_2 = 0x03,
    CFA_ADVANCE_4 = 0x04,
    CFA_REMEMBER_STATE = 0x0A,
    CFA_RESTORE_STATE = 0x0B,
    CFA_DEFINE = 0x0C,
    CFA_DEFINE_REGISTER = 0x0D,
    CFA_DEFINE_OFFSET = 0x0E,
    CFA_ARGUMENTS_SIZE = 0x2E,
    /* These hold an operand in their low six bits. */
    CFA_ADVANCE = 0x40,
    CFA_SAVED_AT = 0x80,
    CFA_RESTORE = 0xC0,
    CFA_OPERAND_MASK = 0x3F,
};

enum { ENCODING_OMITTED = 0xFF, ENCODING_ULEB = 0x01 };

typedef struct Reader {
    ElfObject *object;
    Arena *arena;
    uint32_t word_bytes;
    ElfCursor cursor;
} Reader;

static void add_saved(Reader *reader, Unwind *unwind, uint8_t number)
{
    int32_t offset = -(int32_t)(elf_read_uleb(&reader->cursor) * reader->word_bytes);
    VEC_FOR_EACH(saved, unwind->saved) {
        if (saved.number == number)
            return;
    }
    VEC_PUSH(reader->arena, unwind->saved, (GcSavedRegister){number, offset});
}

static void read_instruction(Reader *reader, Unwind *unwind)
{
    ElfCursor *cursor = &reader->cursor;
    uint8_t byte = elf_read(cursor, 1);
    uint8_t opcode = byte > CFA_OPERAND_MASK ? byte & ~CFA_OPERAND_MASK : byte;
    if (opcode == CFA_DEFINE || opcode == CFA_DEFINE_REGISTER)
        unwind->has_frame_pointer |= elf_read_uleb(cursor) == FRAME_POINTER(reader->word_bytes);
    switch (opcode) {
    case CFA_DEFINE:
    case CFA_DEFINE_OFFSET: {
        uint32_t depth = elf_read_uleb(cursor);
        unwind->deepest_bytes = MAX(unwind->deepest_bytes, depth);
        break;
    }
    case CFA_SAVED_AT:
        add_saved(reader, unwind, byte & CFA_OPERAND_MASK);
        break;
    case CFA_ADVANCE_1:
    case CFA_ADVANCE_2:
    case CFA_ADVANCE_4:
        elf_read(cursor, 1U << (opcode - CFA_ADVANCE_1));
        break;
    case CFA_ARGUMENTS_SIZE:
        elf_read_uleb(cursor);
        break;
    case CFA_NOP:
    case CFA_ADVANCE:
    case CFA_RESTORE:
    case CFA_DEFINE_REGISTER:
    case CFA_REMEMBER_STATE:
    case CFA_RESTORE_STATE:
        break;
    default:
        g_error("unknown call frame instruction %#x", byte);
    }
}

static void read_pads(Reader *reader, Unwind *unwind, ElfAddress table)
{
    ElfCursor cursor = elf_cursor(reader->object, table);
    uint8_t base_encoding = elf_read(&cursor, 1);
    if (elf_read(&cursor, 1) != ENCODING_OMITTED)
        elf_read_uleb(&cursor); /* where the types are */
    uint8_t encoding = elf_read(&cursor, 1);
    g_assert(base_encoding == ENCODING_OMITTED && encoding == ENCODING_ULEB);
    uint64_t length = elf_read_uleb(&cursor);
    for (uint64_t end = cursor.offset + length; cursor.offset < end;) {
        PadRange range = {.start = elf_read_uleb(&cursor)};
        range.end = range.start + elf_read_uleb(&cursor);
        range.pad_offset = elf_read_uleb(&cursor);
        elf_read_uleb(&cursor); /* the action */
        if (range.pad_offset)
            VEC_PUSH(reader->arena, unwind->pads, range);
    }
}

static Unwind read_function(Reader *reader, uint64_t end)
{
    ElfCursor *cursor = &reader->cursor;
    Unwind unwind = {.function = elf_target(reader->object, cursor),
                     .deepest_bytes = reader->word_bytes};
    elf_read(cursor, 8); /* the start and the length */
    uint64_t augmentation_bytes = elf_read_uleb(cursor);
    if (augmentation_bytes > 0) {
        read_pads(reader, &unwind, elf_target(reader->object, cursor));
        elf_cancel_relocation(reader->object, (ElfAddress){cursor->section, cursor->offset});
    }
    cursor->offset += augmentation_bytes;
    while (cursor->offset < end)
        read_instruction(reader, &unwind);
    return unwind;
}

Unwinds unwind_extract(ElfObject *object, Arena *arena, uint32_t word_bytes)
{
    Unwinds unwinds = {0};
    uint32_t section = elf_find_section(object, ".eh_frame");
    Reader reader = {object, arena, word_bytes, elf_cursor(object, (ElfAddress){section, 0})};
    while (section && reader.cursor.offset < reader.cursor.size_bytes) {
        uint64_t length = elf_read(&reader.cursor, 4);
        uint64_t end = reader.cursor.offset + length;
        if (length > 0 && elf_read(&reader.cursor, 4) != 0) {
            Unwind unwind = read_function(&reader, end);
            VEC_PUSH(arena, unwinds, unwind);
        }
        /* A common entry's only relocation is its personality. */
        for (; reader.cursor.offset < end; reader.cursor.offset++)
            elf_cancel_relocation(object, (ElfAddress){section, reader.cursor.offset});
    }
    elf_exclude_section(object, elf_find_section(object, ".gcc_except_table"));
    return unwinds;
}

static int compare_with_range(const void *key, const void *element)
{
    uint32_t return_offset = *(const uint32_t *)key;
    const PadRange *range = element;
    return (return_offset > range->end) - (return_offset <= range->start);
}

uint32_t unwind_find_pad(const Unwind *unwind, uint32_t return_offset)
{
    if (unwind->pads.count == 0)
        return 0;
    const PadRange *range = bsearch(&return_offset, unwind->pads.items, unwind->pads.count,
                                    sizeof(PadRange), compare_with_range);
    return range ? range->pad_offset : 0;
}
