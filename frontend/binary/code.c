/* Method bodies (ECMA-335 II.25.4). */
#include "frontend/binary/assembly.h"

enum {
    FORMAT_MASK = 0x3,
    FORMAT_TINY = 0x2,
    FORMAT_FAT = 0x3,
    BODY_HAS_SECTIONS = 0x8,
    BODY_INIT_LOCALS = 0x10,
    FAT_HEADER_WORDS = 3,
    SECTION_CLAUSES = 0x1,
    SECTION_FAT = 0x40,
    SECTION_MORE = 0x80,
    SECTION_HEADER_BYTES = 4,
    SMALL_CLAUSE_BYTES = 12,
    FAT_CLAUSE_BYTES = 24,
    CLAUSE_KIND_MASK = 0x7,
};

static void read_range(Cursor *cursor, bool is_fat, uint32_t *start, uint32_t *end)
{
    *start = is_fat ? cursor_u32(cursor) : cursor_u16(cursor);
    uint64_t length = is_fat ? cursor_u32(cursor) : cursor_u8(cursor);
    *end = (uint32_t)MIN(*start + length, UINT32_MAX);
}

static Clause read_clause(Assembly *assembly, Cursor *cursor, bool is_fat)
{
    Clause clause = {.kind = (is_fat ? cursor_u32(cursor) : cursor_u16(cursor)) & CLAUSE_KIND_MASK};
    read_range(cursor, is_fat, &clause.try_start, &clause.try_end);
    read_range(cursor, is_fat, &clause.handler_start, &clause.handler_end);
    uint32_t last = cursor_u32(cursor);
    if (clause.kind == CLAUSE_CATCH)
        clause.catch_type = assembly_type(assembly, last);
    else if (clause.kind == CLAUSE_FILTER)
        clause.filter_start = last;
    else if (clause.kind != CLAUSE_FINALLY && clause.kind != CLAUSE_FAULT)
        cursor_fail(cursor);
    return clause;
}

static void read_sections(Assembly *assembly, Cursor *cursor, MethodBody *body)
{
    for (uint8_t flags = SECTION_MORE; flags & SECTION_MORE && !cursor->failed;) {
        cursor_take(cursor, -cursor->offset % sizeof(uint32_t));
        flags = cursor_u8(cursor);
        bool is_fat = flags & SECTION_FAT;
        uint32_t size_bytes = (uint32_t)cursor_unsigned(cursor, SECTION_HEADER_BYTES - 1);
        size_bytes = is_fat ? size_bytes : (uint8_t)size_bytes;
        if (!(flags & SECTION_CLAUSES)) {
            cursor_take(cursor, size_bytes - SECTION_HEADER_BYTES);
            continue;
        }
        /* Some writers leave the header out of the size; the division hides that. */
        uint32_t count = size_bytes / (is_fat ? FAT_CLAUSE_BYTES : SMALL_CLAUSE_BYTES);
        for (; count > 0 && !cursor->failed; count--) {
            Clause clause = read_clause(assembly, cursor, is_fat);
            VEC_PUSH(assembly->arena, body->clauses, clause);
        }
    }
}

static void read_fat_body(Assembly *assembly, Cursor *cursor, uint32_t flags, MethodBody *body)
{
    cursor_u16(cursor); /* the stack's depth, which the importer finds for itself */
    uint32_t code_bytes = cursor_u32(cursor);
    uint32_t locals = cursor_u32(cursor);
    cursor_take(cursor, ((flags >> 12) - FAT_HEADER_WORDS) * sizeof(uint32_t));
    body->code = cursor_take(cursor, code_bytes);
    body->init_locals = flags & BODY_INIT_LOCALS;
    if (token_row(locals) && token_table(locals) != TABLE_SIGNATURE)
        cursor_fail(cursor);
    else if (token_row(locals))
        assembly_read_locals(assembly,
                             metadata_row(&assembly->metadata, locals).signature.signature, body);
    if (flags & BODY_HAS_SECTIONS)
        read_sections(assembly, cursor, body);
}

MethodBody *assembly_load_body(Assembly *assembly, const MethodDef *method)
{
    uint32_t token = token_make(TABLE_METHOD, method->row);
    uint32_t rva = metadata_row(&assembly->metadata, token).method.rva;
    if (!rva || method->impl_flags & IMPL_CODE_TYPE_MASK)
        return NULL;

    MethodBody *body = ARENA_NEW(assembly->arena, MethodBody);
    Cursor cursor = pe_at(&assembly->image, rva);
    uint32_t first = cursor_u8(&cursor);
    if ((first & FORMAT_MASK) == FORMAT_TINY)
        body->code = cursor_take(&cursor, first >> 2);
    else if ((first & FORMAT_MASK) == FORMAT_FAT)
        read_fat_body(assembly, &cursor, first | (uint32_t)cursor_u8(&cursor) << 8, body);
    else
        cursor_fail(&cursor);
    assembly->metadata.is_damaged |= cursor.failed;
    if (assembly->pdb)
        pdb_describe_body(assembly->pdb, method, body);
    return body;
}
