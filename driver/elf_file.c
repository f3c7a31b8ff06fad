#include "driver/elf_file.h"

#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

/* NULL if the file cannot be read. */
static Elf *open_elf(const char *path)
{
    int fd = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return NULL;
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(fd, ELF_C_READ_MMAP, NULL);
    elf_cntl(elf, ELF_C_FDREAD);
    close(fd);
    return elf;
}

bool elf_file_is_program(const char *path, Target *target)
{
    Elf *elf = open_elf(path);
    GElf_Ehdr header = {0};
    gelf_getehdr(elf, &header);
    bool has_loader = false;
    GElf_Phdr segment;
    for (int i = 0; i < header.e_phnum && gelf_getphdr(elf, i, &segment); i++)
        has_loader |= segment.p_type == PT_INTERP;
    elf_end(elf);
    if (header.e_type != ET_EXEC || (header.e_machine != EM_X86_64 && header.e_machine != EM_386))
        return false;
    g_autofree char *name = g_strconcat(header.e_machine == EM_386 ? "i386" : "x86_64",
                                        has_loader ? "-linux" : "-none", NULL);
    return target_find(name, target);
}

static void visit_symbols(Elf *elf, Elf_Scn *table, size_t names, ElfPartVisitor *visit,
                          void *context)
{
    Elf_Data *data = elf_getdata(table, NULL);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
        GElf_Shdr section;
        const char *name = elf_strptr(elf, names, symbol.st_name);
        if (name && symbol.st_size && gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &section) &&
            section.sh_type == SHT_PROGBITS)
            visit(context, section.sh_flags & SHF_EXECINSTR ? ELF_PART_CODE : ELF_PART_DATA, name,
                  symbol.st_size);
    }
}

bool elf_file_visit(const char *path, ElfPartVisitor *visit, void *context)
{
    Elf *elf = open_elf(path);
    size_t section_names = 0;
    bool is_elf = elf_getshdrstrndx(elf, &section_names) == 0;
    for (Elf_Scn *next = NULL; (next = elf_nextscn(elf, next));) {
        GElf_Shdr section;
        if (!gelf_getshdr(next, &section) || section.sh_type == SHT_NOBITS)
            continue;
        const char *name = elf_strptr(elf, section_names, section.sh_name);
        visit(context, ELF_PART_SECTION, name ? name : "", section.sh_size);
        if (section.sh_type == SHT_SYMTAB)
            visit_symbols(elf, next, section.sh_link, visit, context);
    }
    elf_end(elf);
    return is_elf;
}

static void add_table_definitions(Elf *elf, Elf_Scn *table, size_t strings, GPtrArray *names)
{
    Elf_Data *data = elf_getdata(table, NULL);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
        const char *name = elf_strptr(elf, strings, symbol.st_name);
        if (name && symbol.st_shndx != SHN_UNDEF && GELF_ST_BIND(symbol.st_info) != STB_LOCAL)
            g_ptr_array_add(names, g_strdup(name));
    }
}

void elf_file_add_definitions(const char *path, GPtrArray *names)
{
    Elf *elf = open_elf(path);
    size_t count = 0;
    const Elf_Arsym *index = elf_kind(elf) == ELF_K_AR ? elf_getarsym(elf, &count) : NULL;
    for (; index && index->as_name; index++)
        g_ptr_array_add(names, g_strdup(index->as_name));
    for (Elf_Scn *next = NULL; elf_kind(elf) == ELF_K_ELF && (next = elf_nextscn(elf, next));) {
        GElf_Shdr section;
        if (gelf_getshdr(next, &section) &&
            (section.sh_type == SHT_SYMTAB || section.sh_type == SHT_DYNSYM))
            add_table_definitions(elf, next, section.sh_link, names);
    }
    elf_end(elf);
}
