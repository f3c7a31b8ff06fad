#include "frontend/binary/pe.h"

#include <glib.h>

enum {
    DOS_SIGNATURE = 0x5A4D,
    ELF_SIGNATURE = 0x464C457F,
    PE_SIGNATURE = 0x4550,
    PE_OFFSET_OFFSET = 0x3C,
    PE32_PLUS_MAGIC = 0x20B,
    PE32_DIRECTORIES_OFFSET = 96,
    PE32_PLUS_DIRECTORIES_OFFSET = 112,
    DIRECTORY_BYTES = 8,
    DEBUG_DIRECTORY = 6,
    CLI_DIRECTORY = 14,
    SECTION_BYTES = 40,
    MAX_SECTIONS = 96,
    DEBUG_ENTRY_BYTES = 28,
    CLI_NATIVE_ENTRY_POINT = 0x10,
};

static const char DAMAGED[] = "it is cut short, or its PE headers are damaged";

Cursor pe_at(const PeImage *image, uint32_t rva)
{
    for (Cursor sections = cursor_at(image->sections, 0); cursor_left(&sections);) {
        Cursor section = cursor_at(cursor_take(&sections, SECTION_BYTES), 12);
        uint32_t address = cursor_u32(&section);
        uint32_t size_bytes = cursor_u32(&section);
        Cursor file = cursor_at(image->file, cursor_u32(&section));
        if (rva >= address && rva - address < size_bytes)
            return cursor_at(cursor_take(&file, MIN(size_bytes, cursor_left(&file))),
                             rva - address);
    }
    return (Cursor){.failed = true};
}

/* Reads an address and a size, and fails `from` if they are not in the file. */
static Blob read_directory(const PeImage *image, Cursor *from)
{
    uint32_t rva = cursor_u32(from);
    uint32_t size_bytes = cursor_u32(from);
    Cursor data = pe_at(image, rva);
    Blob directory = cursor_take(&data, size_bytes);
    if (size_bytes && data.failed)
        cursor_fail(from);
    return directory;
}

static const char *read_cli_header(PeImage *image, Blob bytes)
{
    Cursor header = cursor_at(bytes, 8);
    image->metadata = read_directory(image, &header);
    uint32_t flags = cursor_u32(&header);
    image->entry_point = cursor_u32(&header);
    image->resources = read_directory(image, &header);
    if (flags & CLI_NATIVE_ENTRY_POINT)
        return "it is a mixed-mode assembly, which starts in native Windows code";
    return header.failed ? DAMAGED : NULL;
}

static const char *read_directories(PeImage *image, Blob optional_header)
{
    Cursor magic = cursor_at(optional_header, 0);
    uint32_t first = cursor_u16(&magic) == PE32_PLUS_MAGIC ? PE32_PLUS_DIRECTORIES_OFFSET
                                                           : PE32_DIRECTORIES_OFFSET;
    Cursor debug = cursor_at(optional_header, first + DEBUG_DIRECTORY * DIRECTORY_BYTES);
    image->debug_entries = read_directory(image, &debug);

    Cursor cli = cursor_at(optional_header, first + CLI_DIRECTORY * DIRECTORY_BYTES);
    Blob cli_header = read_directory(image, &cli);
    if (cli.failed)
        return DAMAGED;
    if (!cli_header.size_bytes)
        return "it is native Windows code; if it launches a .NET program, give the .dll of the "
               "same "
               "name";
    return read_cli_header(image, cli_header);
}

const char *pe_open(PeImage *image, Blob file)
{
    *image = (PeImage){.file = file};
    Cursor start = cursor_at(file, 0);
    uint32_t signature = cursor_u32(&start);
    if (signature == ELF_SIGNATURE)
        return "it is native code, in an ELF file";
    if ((signature & UINT16_MAX) != DOS_SIGNATURE)
        return file.size_bytes ? "it is not a PE file" : "it is empty";

    Cursor link = cursor_at(file, PE_OFFSET_OFFSET);
    Cursor header = cursor_at(file, cursor_u32(&link));
    if (cursor_u32(&header) != PE_SIGNATURE)
        return DAMAGED;
    cursor_u16(&header); /* the machine, which a ReadyToRun image alters */
    uint32_t section_count = cursor_u16(&header);
    cursor_take(&header, 12); /* a time stamp and a symbol table */
    uint32_t optional_bytes = cursor_u16(&header);
    cursor_u16(&header); /* characteristics */
    Blob optional_header = cursor_take(&header, optional_bytes);
    image->sections = cursor_take(&header, (uint64_t)section_count * SECTION_BYTES);
    if (header.failed || section_count > MAX_SECTIONS)
        return DAMAGED;
    return read_directories(image, optional_header);
}

Blob pe_debug_data(const PeImage *image, uint32_t type)
{
    for (Cursor entries = cursor_at(image->debug_entries, 0); cursor_left(&entries);) {
        Cursor entry = cursor_at(cursor_take(&entries, DEBUG_ENTRY_BYTES), 12);
        if (cursor_u32(&entry) != type)
            continue;
        uint32_t size_bytes = cursor_u32(&entry);
        Cursor data = pe_at(image, cursor_u32(&entry));
        return cursor_take(&data, size_bytes);
    }
    return (Blob){0};
}
