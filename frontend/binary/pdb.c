#include "frontend/binary/pdb.h"

#include "frontend/binary/metadata.h"

#define ZLIB_CONST
#include <glib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <zlib.h>

enum {
    EMBEDDED_SIGNATURE = 0x4244504D,
    GUID_BYTES = 16,
    SHA256_BYTES = 32,
    MAX_SOURCE_BYTES = 1 << 24,
    MAX_DEFLATE_RATIO = 1032,
    MAX_PATH_BYTES = 4096,
    LOCAL_IS_HIDDEN = 0x1,
};

struct Pdb {
    Arena *arena;
    Diags *diags;
    SourceLoc loc;
    Metadata metadata;
    const SourceFile **documents; /* by row */
};

static Blob inflate_embedded(Arena *arena, Blob entry)
{
    Cursor cursor = cursor_at(entry, 0);
    bool is_pdb = cursor_u32(&cursor) == EMBEDDED_SIGNATURE;
    uint32_t size_bytes = cursor_u32(&cursor);
    Blob packed = cursor_take(&cursor, cursor_left(&cursor));
    z_stream stream = {
        .next_in = packed.bytes, .avail_in = packed.size_bytes, .avail_out = size_bytes};
    if (!is_pdb || size_bytes / MAX_DEFLATE_RATIO > packed.size_bytes ||
        inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        return (Blob){0};
    uint8_t *bytes = stream.next_out = arena_alloc(arena, size_bytes);
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return (Blob){bytes, is_whole ? size_bytes : 0};
}

/* Has no `bytes` if there is no such file. */
static Blob read_beside(Arena *arena, Module *module)
{
    const char *assembly_path = module->file->path;
    const char *extension = strrchr(assembly_path, '.');
    size_t stem_length = extension ? (size_t)(extension - assembly_path) : strlen(assembly_path);
    const char *path = arena_printf(arena, "%.*s.pdb", (int)stem_length, assembly_path);
    g_autofree char *bytes = NULL;
    gsize size_bytes = 0;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &bytes, &size_bytes, NULL) || size_bytes > UINT32_MAX)
        return (Blob){0};
    VEC_PUSH(arena, module->files_read, path);
    return (Blob){arena_copy(arena, bytes, size_bytes), (uint32_t)size_bytes};
}

static bool has_id(const Metadata *metadata, Blob code_view)
{
    Cursor entry = cursor_at(code_view, sizeof(uint32_t));
    Blob guid = cursor_take(&entry, GUID_BYTES);
    return !entry.failed && metadata->pdb_id.size_bytes >= GUID_BYTES &&
           memcmp(guid.bytes, metadata->pdb_id.bytes, GUID_BYTES) == 0;
}

Pdb *pdb_open(Arena *arena, Diags *diags, Module *module, const PeImage *image)
{
    Blob code_view = pe_debug_data(image, DEBUG_CODE_VIEW);
    Blob embedded = pe_debug_data(image, DEBUG_EMBEDDED_PDB);
    if (!code_view.size_bytes && !embedded.size_bytes)
        return NULL;
    Blob bytes =
        embedded.size_bytes ? inflate_embedded(arena, embedded) : read_beside(arena, module);
    if (!bytes.bytes && !embedded.size_bytes)
        return NULL;

    Pdb *pdb = ARENA_NEW(arena, Pdb);
    *pdb = (Pdb){.arena = arena, .diags = diags, .loc = {.file = module->file}};
    if (!metadata_open(&pdb->metadata, arena, bytes)) {
        diag_warning(diags, pdb->loc,
                     "its PDB is damaged or is not a portable one, and is ignored");
        return NULL;
    }
    if (!embedded.size_bytes && !has_id(&pdb->metadata, code_view)) {
        diag_warning(diags, pdb->loc, "the PDB beside it is from another build, and is ignored");
        return NULL;
    }
    const Table *documents = &pdb->metadata.tables[TABLE_DOCUMENT];
    pdb->documents = ARENA_ARRAY(arena, const SourceFile *, documents->row_count + 1);
    return pdb;
}

/* A path is stored as a separator and a list of parts. */
static const char *read_path(Pdb *pdb, uint32_t blob)
{
    Cursor parts = cursor_at(metadata_blob(&pdb->metadata, blob), 0);
    char separator = (char)cursor_u8(&parts);
    g_autoptr(GString) path = g_string_new(NULL);
    for (bool is_first = true; cursor_left(&parts) && path->len < MAX_PATH_BYTES;
         is_first = false) {
        Blob part = metadata_blob(&pdb->metadata, cursor_compressed(&parts));
        if (!is_first && separator)
            g_string_append_c(path, separator);
        g_string_append_len(path, (const char *)part.bytes, MIN(part.size_bytes, MAX_PATH_BYTES));
    }
    return arena_copy(pdb->arena, path->str, path->len + 1);
}

/* For excerpts in messages. NULL unless the file is still the one that was compiled. */
static const char *read_source(Arena *arena, const char *path, Blob hash)
{
    GStatBuf status;
    g_autofree char *text = NULL;
    gsize size_bytes = 0;
    if (hash.size_bytes != SHA256_BYTES || g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size == 0 || status.st_size > MAX_SOURCE_BYTES ||
        !g_file_get_contents(path, &text, &size_bytes, NULL))
        return NULL;
    uint8_t digest[SHA256_BYTES];
    gsize digest_bytes = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)text, (gssize)size_bytes);
    g_checksum_get_digest(checksum, digest, &digest_bytes);
    if (memcmp(digest, hash.bytes, sizeof digest) != 0 ||
        !g_utf8_validate(text, (gssize)size_bytes, NULL))
        return NULL;
    return arena_printf(arena, "%s",
                        text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0));
}

/* NULL if the PDB is damaged. */
static const SourceFile *find_document(Pdb *pdb, uint32_t row)
{
    Row columns = metadata_row(&pdb->metadata, token_make(TABLE_DOCUMENT, token_row(row)));
    if (pdb->metadata.is_damaged)
        return NULL;
    const SourceFile **document = &pdb->documents[token_row(row)];
    if (!*document) {
        SourceFile file = {.path = read_path(pdb, columns.document.name)};
        file.text = read_source(pdb->arena, file.path,
                                metadata_blob(&pdb->metadata, columns.document.hash));
        *document = arena_copy(pdb->arena, &file, sizeof file);
    }
    return *document;
}

/* Moves `loc` to the start of the next point. False for a hidden point. */
static bool read_point(Cursor *points, SourceLoc *loc)
{
    uint32_t line_span = cursor_compressed(points);
    uint32_t column_span = cursor_compressed(points);
    if (!line_span && !column_span)
        return false;
    bool is_first = !loc->line;
    loc->line += is_first ? cursor_compressed(points) : (uint32_t)cursor_compressed_signed(points);
    loc->column +=
        is_first ? cursor_compressed(points) : (uint32_t)cursor_compressed_signed(points);
    return true;
}

static void read_lines(Pdb *pdb, const MethodDef *method, MethodBody *body)
{
    uint32_t token = token_make(TABLE_METHOD_LINES, method->row);
    if (!metadata_has_row(&pdb->metadata, token))
        return;
    Row row = metadata_row(&pdb->metadata, token);
    Cursor points = cursor_at(metadata_blob(&pdb->metadata, row.method_lines.points), 0);
    if (!cursor_left(&points))
        return;
    cursor_compressed(&points); /* the locals' signature */
    uint32_t document = token_row(row.method_lines.document);
    CodePosition position = {
        .loc.member = method->loc.member,
        .loc.file = find_document(pdb, document ? document : cursor_compressed(&points))};

    for (bool is_first = true; cursor_left(&points) && position.loc.file; is_first = false) {
        uint32_t step = cursor_compressed(&points);
        position.il_offset += step;
        if (position.il_offset > body->code.size_bytes)
            cursor_fail(&points);
        else if (!step && !is_first)
            position.loc.file = find_document(pdb, cursor_compressed(&points));
        else if (read_point(&points, &position.loc))
            VEC_PUSH(pdb->arena, body->source_lines, position);
    }
    pdb->metadata.is_damaged |= points.failed;
}

static void read_local_names(Pdb *pdb, uint32_t method, MethodBody *body)
{
    Metadata *metadata = &pdb->metadata;
    for (Rows scopes = metadata_find(metadata, TABLE_LOCAL_SCOPE, method);
         metadata_next(metadata, &scopes);) {
        Rows rows = metadata_list(metadata, scopes.token, TABLE_LOCAL_VARIABLE);
        while (metadata_next(metadata, &rows)) {
            uint32_t slot = rows.row.local_variable.slot;
            const char *name = metadata_string(metadata, rows.row.local_variable.name);
            if (slot < body->locals.count && *name &&
                !(rows.row.local_variable.flags & LOCAL_IS_HIDDEN))
                body->locals.items[slot].name = intern_name(name);
        }
    }
}

void pdb_describe_body(Pdb *pdb, const MethodDef *method, MethodBody *body)
{
    if (pdb->metadata.is_damaged)
        return;
    read_lines(pdb, method, body);
    read_local_names(pdb, token_make(TABLE_METHOD, method->row), body);
    if (pdb->metadata.is_damaged) {
        body->source_lines.count = 0;
        diag_warning(pdb->diags, pdb->loc, "its PDB is damaged, so some source lines are missing");
    }
}
