#include "backend/object/elf.h"

#include <elf.h>
#include <string.h>

struct ElfObject {
    GByteArray *file;
    bool wide;
    uint32_t section_count;
    ElfSymbol *symbols;
    GHashTable *symbols_by_name;
    uint32_t *relocation_sections; /* by the section that they apply to */
    GHashTable **relocations;      /* likewise: an offset to its entry's place in the file */
};

/* A member of the structure of either class that starts at `at` in the file. */
#define MEMBER(object, Type, at, member)                                                \
    ((object)->wide ? (uint64_t)((Elf64_##Type *)((object)->file->data + (at)))->member \
                    : (uint64_t)((Elf32_##Type *)((object)->file->data + (at)))->member)
#define SET_MEMBER(object, Type, at, member, value)                                             \
    ((object)->wide ? (void)(((Elf64_##Type *)((object)->file->data + (at)))->member = (value)) \
                    : (void)(((Elf32_##Type *)((object)->file->data + (at)))->member = (value)))
#define SECTION(object, index, member) MEMBER(object, Shdr, header_of(object, index), member)

static uint64_t header_of(const ElfObject *object, uint32_t section)
{
    return MEMBER(object, Ehdr, 0, e_shoff) + (section * MEMBER(object, Ehdr, 0, e_shentsize));
}

static const char *string_at(const ElfObject *object, uint32_t table, uint64_t offset)
{
    return (const char *)object->file->data + SECTION(object, table, sh_offset) + offset;
}

static void index_symbols(ElfObject *object, uint32_t table)
{
    uint64_t entry_bytes = SECTION(object, table, sh_entsize);
    uint32_t count = SECTION(object, table, sh_size) / entry_bytes;
    object->symbols = g_new(ElfSymbol, count);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t at = SECTION(object, table, sh_offset) + (i * entry_bytes);
        object->symbols[i] = (ElfSymbol){
            .index = i,
            .address = {MEMBER(object, Sym, at, st_shndx), MEMBER(object, Sym, at, st_value)},
            .size_bytes = MEMBER(object, Sym, at, st_size),
        };
        const char *name =
            string_at(object, SECTION(object, table, sh_link), MEMBER(object, Sym, at, st_name));
        g_hash_table_insert(object->symbols_by_name, g_strdup(name), &object->symbols[i]);
    }
}

ElfObject *elf_create(const void *bytes, size_t size_bytes)
{
    ElfObject *object = g_new0(ElfObject, 1);
    object->file = g_byte_array_append(g_byte_array_new(), bytes, size_bytes);
    object->wide = object->file->data[EI_CLASS] == ELFCLASS64;
    object->section_count = MEMBER(object, Ehdr, 0, e_shnum);
    object->symbols_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    object->relocation_sections = g_new0(uint32_t, object->section_count);
    object->relocations = g_new0(GHashTable *, object->section_count);
    for (uint32_t i = 1; i < object->section_count; i++) {
        uint32_t type = SECTION(object, i, sh_type);
        if (type == SHT_SYMTAB)
            index_symbols(object, i);
        else if (type == SHT_REL || type == SHT_RELA)
            object->relocation_sections[SECTION(object, i, sh_info)] = i;
    }
    return object;
}

GBytes *elf_finish(ElfObject *object)
{
    GBytes *file = g_byte_array_free_to_bytes(object->file);
    for (uint32_t i = 0; i < object->section_count; i++)
        g_clear_pointer(&object->relocations[i], g_hash_table_destroy);
    g_hash_table_destroy(object->symbols_by_name);
    g_free(object->relocations);
    g_free(object->relocation_sections);
    g_free(object->symbols);
    g_free(object);
    return file;
}

uint32_t elf_find_section(const ElfObject *object, const char *name)
{
    uint32_t names = MEMBER(object, Ehdr, 0, e_shstrndx);
    for (uint32_t i = 1; i < object->section_count; i++) {
        if (strcmp(string_at(object, names, SECTION(object, i, sh_name)), name) == 0)
            return i;
    }
    return 0;
}

const ElfSymbol *elf_find_symbol(const ElfObject *object, const char *name)
{
    const ElfSymbol *symbol = g_hash_table_lookup(object->symbols_by_name, name);
    if (!symbol)
        g_error("the object has no symbol %s", name);
    return symbol;
}

ElfCursor elf_cursor(const ElfObject *object, ElfAddress address)
{
    return (ElfCursor){
        .start = object->file->data + SECTION(object, address.section, sh_offset),
        .section = address.section,
        .offset = address.offset,
        .size_bytes = SECTION(object, address.section, sh_size),
    };
}

uint64_t elf_read(ElfCursor *cursor, unsigned bytes)
{
    uint64_t value = 0;
    g_assert(cursor->offset + bytes <= cursor->size_bytes);
    memcpy(&value, cursor->start + cursor->offset, bytes);
    cursor->offset += bytes;
    return value;
}

uint64_t elf_read_uleb(ElfCursor *cursor)
{
    uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint64_t byte = elf_read(cursor, 1);
        value |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
}

/* The place in the file of the relocation of a field, or 0. */
static uint64_t find_relocation(const ElfObject *object, ElfAddress field)
{
    GHashTable **entries = &object->relocations[field.section];
    if (!*entries) {
        uint32_t table = object->relocation_sections[field.section];
        uint64_t start = SECTION(object, table, sh_offset);
        *entries = g_hash_table_new(NULL, NULL);
        for (uint64_t at = start; table && at < start + SECTION(object, table, sh_size);
             at += SECTION(object, table, sh_entsize))
            g_hash_table_insert(*entries, GSIZE_TO_POINTER(MEMBER(object, Rel, at, r_offset)),
                                GSIZE_TO_POINTER(at));
    }
    return GPOINTER_TO_SIZE(g_hash_table_lookup(*entries, GSIZE_TO_POINTER(field.offset)));
}

ElfAddress elf_target(const ElfObject *object, const ElfCursor *cursor)
{
    uint64_t at = find_relocation(object, (ElfAddress){cursor->section, cursor->offset});
    if (!at)
        return (ElfAddress){0};
    uint64_t info = MEMBER(object, Rel, at, r_info);
    ElfAddress target =
        object->symbols[object->wide ? ELF64_R_SYM(info) : ELF32_R_SYM(info)].address;
    /* On i386 the addend is in the field. */
    ElfCursor field = *cursor;
    target.offset += object->wide ? (uint64_t)((Elf64_Rela *)(object->file->data + at))->r_addend
                                  : elf_read(&field, 4);
    return target;
}

static void set_excluded(ElfObject *object, uint32_t section)
{
    if (section)
        SET_MEMBER(object, Shdr, header_of(object, section), sh_flags,
                   SECTION(object, section, sh_flags) | (uint32_t)SHF_EXCLUDE);
}

void elf_exclude_section(ElfObject *object, uint32_t section)
{
    set_excluded(object, section);
    set_excluded(object, object->relocation_sections[section]);
}

void elf_cancel_relocation(ElfObject *object, ElfAddress field)
{
    uint64_t at = find_relocation(object, field);
    if (at)
        SET_MEMBER(object, Rel, at, r_info, 0);
}

static void append_section(ElfObject *object, uint32_t section, const GByteArray *content)
{
    static const uint8_t padding[8] = {0};
    g_byte_array_append(object->file, padding, -object->file->len % sizeof padding);
    SET_MEMBER(object, Shdr, header_of(object, section), sh_offset, object->file->len);
    SET_MEMBER(object, Shdr, header_of(object, section), sh_size, content->len);
    g_byte_array_append(object->file, content->data, content->len);
}

void elf_replace_section(ElfObject *object, uint32_t section, const GByteArray *content,
                         const ElfPatch *patches, uint32_t patch_count)
{
    g_autoptr(GByteArray) table = g_byte_array_new();
    for (uint32_t i = 0; i < patch_count; i++) {
        Elf64_Rela wide = {patches[i].offset, ELF64_R_INFO(patches[i].symbol, R_X86_64_PC32), 0};
        Elf32_Rel narrow = {patches[i].offset, ELF32_R_INFO(patches[i].symbol, R_386_PC32)};
        if (object->wide)
            g_byte_array_append(table, (const uint8_t *)&wide, sizeof wide);
        else
            g_byte_array_append(table, (const uint8_t *)&narrow, sizeof narrow);
    }
    g_assert(object->relocation_sections[section] != 0);
    append_section(object, section, content);
    append_section(object, object->relocation_sections[section], table);
}
