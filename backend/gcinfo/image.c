#include "backend/gcinfo/image.h"

#include "backend/gcinfo/encode.h"

#include <gelf.h>
#include <stdlib.h>
#include <string.h>

#define ENTRY_POINTS_SECTION "kiln_entries"

enum { ENTRY_POINT_ALIGNMENT = 16 };

bool image_error(const Image *image, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *message = arena_vprintf(image->arena, format, args);
    va_end(args);
    return diag_error(image->diags, (SourceLoc){.file = &image->file}, "%s", message);
}

static bool truncated(const Image *image)
{
    return image_error(image, "the file is truncated or damaged");
}

static bool damaged(const Image *image)
{
    return image_error(image, "the GC info is damaged");
}

/* ---- Names ---- */

static const char *valid_text(Arena *arena, const char *text)
{
    if (!text || g_utf8_validate(text, -1, NULL))
        return text;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return arena_printf(arena, "%s", valid);
}

const char *image_string(Arena *arena, const KilnGcChunk *chunk, uint32_t reference)
{
    return valid_text(arena, kiln_gc_string(chunk, reference));
}

const char *image_position_name(Arena *arena, const KilnGcChunk *chunk,
                                const KilnGcPosition *position)
{
    const char *type = image_string(arena, chunk, position->type);
    const char *member = image_string(arena, chunk, position->member);
    if (!position->valid || !type || !member)
        return NULL;
    return *type ? arena_printf(arena, "%s::%s", type, member) : member;
}

static void add_name(Image *image, uint64_t address, const char *name)
{
    g_hash_table_insert(image->names, arena_copy(image->arena, &address, sizeof address),
                        (void *)name);
}

const char *image_name_at(const Image *image, uint64_t address)
{
    const ImageMethod *method = image_method_at(image, address);
    return method ? method->name : g_hash_table_lookup(image->names, &address);
}

static void name_symbols(Image *image, Elf_Scn *section, const GElf_Shdr *header)
{
    Elf_Data *data = elf_getdata(section, NULL);
    GElf_Sym symbol;
    for (int i = 0; data && gelf_getsym(data, i, &symbol); i++) {
        const char *name = elf_strptr(image->elf, header->sh_link, symbol.st_name);
        int type = GELF_ST_TYPE(symbol.st_info);
        if (name && *name && symbol.st_value && (type == STT_FUNC || type == STT_OBJECT))
            add_name(image, symbol.st_value, valid_text(image->arena, name));
    }
}

/* Each entry point follows its own name. */
static void name_entry_points(Image *image)
{
    static const char *const NAMES[] = {
#define ENTRY_POINT(id, name) name,
#include "kiln/entry_points.def"
#undef ENTRY_POINT
    };
    ImageRange range = image->entry_points;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        size_t size_bytes = strlen(NAMES[i]) + 1;
        for (uint64_t end = size_bytes; end < range.size_bytes; end++) {
            if (memcmp(range.bytes + end - size_bytes, NAMES[i], size_bytes) == 0)
                add_name(image, range.address + __builtin_align_up(end, ENTRY_POINT_ALIGNMENT),
                         NAMES[i]);
        }
    }
}

/* ---- Sections ---- */

static bool read_header(Image *image, size_t size_bytes)
{
    GElf_Ehdr header;
    if (!image->elf || !gelf_getehdr(image->elf, &header))
        return truncated(image);
    image->pointer_bytes = gelf_getclass(image->elf) == ELFCLASS64 ? 8 : 4;
    if (header.e_machine != (image->pointer_bytes == 8 ? EM_X86_64 : EM_386))
        return image_error(image, "not built by kiln: the file is not for x86");
    if (header.e_type == ET_REL)
        return image_error(image, "this is an object file; link it first");
    if (header.e_shoff > size_bytes ||
        (uint64_t)header.e_shnum * header.e_shentsize > size_bytes - header.e_shoff)
        return truncated(image);
    return true;
}

static bool read_sections(Image *image, ImageRange file, ImageRange *gc_info)
{
    size_t strings;
    if (elf_getshdrstrndx(image->elf, &strings) != 0)
        return truncated(image);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(image->elf, section));) {
        GElf_Shdr header;
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(image->elf, strings, header.sh_name) : NULL;
        if (!name)
            return truncated(image);
        if (header.sh_type == SHT_NOBITS)
            continue;
        if (header.sh_offset > file.size_bytes ||
            header.sh_size > file.size_bytes - header.sh_offset)
            return truncated(image);
        ImageRange range = {header.sh_addr, header.sh_size, file.bytes + header.sh_offset};
        if (header.sh_type == SHT_SYMTAB)
            name_symbols(image, section, &header);
        if (header.sh_flags & SHF_EXECINSTR)
            VEC_PUSH(image->arena, image->code, range);
        if (g_str_has_prefix(name, ".got"))
            VEC_PUSH(image->arena, image->import_tables, range);
        if (strcmp(name, ENTRY_POINTS_SECTION) == 0)
            image->entry_points = range;
        if (strcmp(name, GCINFO_SECTION) == 0)
            *gc_info = range;
    }
    return gc_info->size_bytes > 0 || image_error(image, "not built by kiln: it has no GC info");
}

/* ---- Methods ---- */

static const uint8_t *find_code(const Image *image, ImageRange wanted)
{
    VEC_FOR_EACH(range, image->code) {
        uint64_t offset = wanted.address - range.address;
        if (offset <= range.size_bytes && wanted.size_bytes <= range.size_bytes - offset)
            return range.bytes + offset;
    }
    return NULL;
}

static bool read_method(Image *image, const KilnGcChunk *chunk, uint64_t chunk_address,
                        const KilnGcRow *row)
{
    ImageMethod method = {
        .chunk = chunk, .chunk_address = chunk_address, .record = kiln_gc_read_method(chunk, row)};
    KilnGcPosition position = kiln_gc_read_position(chunk, method.record.position);
    method.name = image_position_name(image->arena, chunk, &position);
    method.params = image_string(image->arena, chunk, position.params);
    method.code.address =
        chunk_address + (uint64_t)((const char *)row - (const char *)chunk + row->code);
    method.code.size_bytes = method.record.code_bytes;
    method.code.bytes = find_code(image, method.code);
    if (!method.record.sites.at || !method.name || !method.params || !method.code.bytes)
        return damaged(image);
    VEC_PUSH(image->arena, image->methods, method);
    return true;
}

static bool check_chunk(const Image *image, const KilnGcChunk *chunk, uint64_t left_bytes)
{
    if ((uintptr_t)chunk % _Alignof(KilnGcChunk) != 0 || left_bytes < sizeof *chunk ||
        chunk->magic != KILN_GC_MAGIC || chunk->version == 0)
        return damaged(image);
    if (chunk->version > KILN_GC_VERSION) {
        return image_error(image,
                           "the GC info has version %u, from a newer kiln; this one reads up to "
                           "version %d",
                           chunk->version, KILN_GC_VERSION);
    }
    uint64_t table_bytes = sizeof *chunk + ((uint64_t)chunk->method_count * sizeof(KilnGcRow)) +
                           ((uint64_t)chunk->filter_count * sizeof(int32_t));
    bool is_sound = chunk->pointer_bytes == image->pointer_bytes &&
                    chunk->size_bytes <= left_bytes && table_bytes <= chunk->lists_offset &&
                    chunk->lists_offset < chunk->names_offset &&
                    chunk->names_offset < chunk->size_bytes &&
                    ((const char *)chunk)[chunk->size_bytes - 1] == 0;
    return is_sound || damaged(image);
}

static int compare_addresses(const void *left, const void *right)
{
    uint64_t a = ((const ImageMethod *)left)->code.address;
    uint64_t b = ((const ImageMethod *)right)->code.address;
    return (a > b) - (a < b);
}

static bool read_chunks(Image *image, ImageRange section)
{
    for (uint64_t offset = 0; offset < section.size_bytes;) {
        const KilnGcChunk *chunk = (const void *)(section.bytes + offset);
        if (!check_chunk(image, chunk, section.size_bytes - offset))
            return false;
        for (uint32_t i = 0; i < chunk->method_count; i++) {
            if (!read_method(image, chunk, section.address + offset, &kiln_gc_rows(chunk)[i]))
                return false;
        }
        offset += chunk->size_bytes;
    }
    if (image->methods.count > 0)
        qsort(image->methods.items, image->methods.count, sizeof(ImageMethod), compare_addresses);
    return true;
}

const ImageMethod *image_method_at(const Image *image, uint64_t address)
{
    if (image->methods.count == 0)
        return NULL;
    ImageMethod key = {.code.address = address};
    return bsearch(&key, image->methods.items, image->methods.count, sizeof key, compare_addresses);
}

static bool read_image(Image *image, void *bytes, size_t size_bytes)
{
    if (size_bytes < SELFMAG || memcmp(bytes, ELFMAG, SELFMAG) != 0)
        return image_error(image, "not an ELF file");
    elf_version(EV_CURRENT);
    image->elf = elf_memory(bytes, size_bytes);
    ImageRange gc_info = {0};
    if (!read_header(image, size_bytes) ||
        !read_sections(image, (ImageRange){0, size_bytes, bytes}, &gc_info))
        return false;
    name_entry_points(image);
    return read_chunks(image, gc_info);
}

Image *image_create(const char *path, void *bytes, size_t size_bytes, Diags *diags)
{
    Arena *arena = arena_create();
    Image *image = ARENA_NEW(arena, Image);
    *image = (Image){.arena = arena,
                     .diags = diags,
                     .file.path = path,
                     .names = g_hash_table_new(g_int64_hash, g_int64_equal)};
    if (read_image(image, bytes, size_bytes))
        return image;
    image_destroy(image);
    return NULL;
}

void image_destroy(Image *image)
{
    elf_end(image->elf);
    g_hash_table_unref(image->names);
    arena_destroy(image->arena);
}
