#include "frontend/binary/metadata.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    METADATA_SIGNATURE = 0x424A5342,
    WIDE_STRINGS = 0x1,
    WIDE_GUIDS = 0x2,
    WIDE_BLOBS = 0x4,
    HAS_EXTRA_DATA = 0x40,
    PDB_ID_BYTES = 20,
    NO_TABLE = TABLE_COUNT - 1,
    MAX_CODED_TABLES = 22,
};

/* The coded indexes (II.24.2.6) come first. */
typedef enum CellKind {
    CELL_TYPE,
    CELL_HAS_CONSTANT,
    CELL_HAS_ATTRIBUTE,
    CELL_HAS_MARSHAL,
    CELL_HAS_SECURITY,
    CELL_MEMBER_OWNER,
    CELL_HAS_ACCESSOR,
    CELL_METHOD,
    CELL_IMPORTED,
    CELL_PLACE,
    CELL_CONSTRUCTOR,
    CELL_SCOPE,
    CELL_HAS_GENERICS,
    CELL_LINK,
    CELL_U16,
    CELL_U32,
    CELL_STRING,
    CELL_GUID,
    CELL_BLOB,
} CellKind;

typedef struct Coding {
    uint8_t tag_bits, table_count;
    uint8_t tables[MAX_CODED_TABLES];
} Coding;

#define CODING(tag_bits, ...)                       \
    {                                               \
        tag_bits, sizeof((uint8_t[]){__VA_ARGS__}), \
        {                                           \
            __VA_ARGS__                             \
        }                                           \
    }

static const Coding CODINGS[CELL_LINK] = {
    [CELL_TYPE] = CODING(2, TABLE_TYPE_DEF, TABLE_TYPE_REF, TABLE_TYPE_SPEC),
    [CELL_HAS_CONSTANT] = CODING(2, TABLE_FIELD, TABLE_PARAM, TABLE_PROPERTY),
    [CELL_HAS_ATTRIBUTE] =
        CODING(5, TABLE_METHOD, TABLE_FIELD, TABLE_TYPE_REF, TABLE_TYPE_DEF, TABLE_PARAM,
               TABLE_INTERFACE, TABLE_MEMBER_REF, TABLE_MODULE, TABLE_SECURITY, TABLE_PROPERTY,
               TABLE_EVENT, TABLE_SIGNATURE, TABLE_MODULE_REF, TABLE_TYPE_SPEC, TABLE_ASSEMBLY,
               TABLE_ASSEMBLY_REF, TABLE_FILE, TABLE_EXPORTED_TYPE, TABLE_RESOURCE,
               TABLE_GENERIC_PARAM, TABLE_CONSTRAINT, TABLE_METHOD_SPEC),
    [CELL_HAS_MARSHAL] = CODING(1, TABLE_FIELD, TABLE_PARAM),
    [CELL_HAS_SECURITY] = CODING(2, TABLE_TYPE_DEF, TABLE_METHOD, TABLE_ASSEMBLY),
    [CELL_MEMBER_OWNER] =
        CODING(3, TABLE_TYPE_DEF, TABLE_TYPE_REF, TABLE_MODULE_REF, TABLE_METHOD, TABLE_TYPE_SPEC),
    [CELL_HAS_ACCESSOR] = CODING(1, TABLE_EVENT, TABLE_PROPERTY),
    [CELL_METHOD] = CODING(1, TABLE_METHOD, TABLE_MEMBER_REF),
    [CELL_IMPORTED] = CODING(1, TABLE_FIELD, TABLE_METHOD),
    [CELL_PLACE] = CODING(2, TABLE_FILE, TABLE_ASSEMBLY_REF, TABLE_EXPORTED_TYPE),
    [CELL_CONSTRUCTOR] = CODING(3, NO_TABLE, NO_TABLE, TABLE_METHOD, TABLE_MEMBER_REF),
    [CELL_SCOPE] = CODING(2, TABLE_MODULE, TABLE_MODULE_REF, TABLE_ASSEMBLY_REF, TABLE_TYPE_REF),
    [CELL_HAS_GENERICS] = CODING(1, TABLE_TYPE_DEF, TABLE_METHOD),
};

typedef struct Column {
    uint8_t kind;  /* a CellKind */
    uint8_t table; /* of a link */
} Column;

typedef struct Schema {
    uint8_t key, column_count;
    Column columns[MAX_COLUMNS];
} Schema;

static const Schema SCHEMAS[TABLE_COUNT] = {
#define COLUMN(name, kind) {CELL_##kind, NO_TABLE},
#define LINK(name, table) {CELL_LINK, TABLE_##table},
#define TABLE(id, number, member, key, columns) \
    [number] = {key, sizeof((Column[]){columns}) / sizeof(Column), {columns}},
#include "frontend/binary/tables.def"
#undef TABLE
#undef LINK
#undef COLUMN
};

static uint8_t cell_bytes(const Metadata *metadata, Column column, uint8_t heap_flags)
{
    bool is_wide = column.kind == CELL_U32 ||
                   (column.kind == CELL_STRING && heap_flags & WIDE_STRINGS) ||
                   (column.kind == CELL_GUID && heap_flags & WIDE_GUIDS) ||
                   (column.kind == CELL_BLOB && heap_flags & WIDE_BLOBS);
    if (column.kind == CELL_LINK)
        is_wide = metadata->tables[column.table].row_count > UINT16_MAX;
    if (column.kind < CELL_LINK) {
        const Coding *coding = &CODINGS[column.kind];
        for (uint32_t i = 0; i < coding->table_count; i++)
            is_wide |= metadata->tables[coding->tables[i]].row_count > (uint32_t)UINT16_MAX >>
                       coding->tag_bits;
    }
    return is_wide ? sizeof(uint32_t) : sizeof(uint16_t);
}

static void read_row_counts(Metadata *metadata, Cursor *cursor, uint64_t present)
{
    for (uint32_t id = 0; id < TABLE_COUNT; id++) {
        if (!(present >> id & 1))
            continue;
        metadata->tables[id].row_count = cursor_u32(cursor);
        if (metadata->tables[id].row_count >= token_row(UINT32_MAX) || id == NO_TABLE)
            cursor_fail(cursor);
    }
}

static bool read_tables(Metadata *metadata, Blob stream)
{
    Cursor cursor = cursor_at(stream, 6);
    uint8_t heap_flags = cursor_u8(&cursor);
    cursor_u8(&cursor);
    uint64_t present = cursor_unsigned(&cursor, sizeof present);
    metadata->sorted_tables = cursor_unsigned(&cursor, sizeof metadata->sorted_tables);
    read_row_counts(metadata, &cursor, present);
    if (heap_flags & HAS_EXTRA_DATA)
        cursor_u32(&cursor);

    for (uint32_t id = 0; id <= TABLE_IMPORT_SCOPE; id++) {
        Table *table = &metadata->tables[id];
        for (uint32_t i = 0; i < SCHEMAS[id].column_count; i++) {
            table->cell_bytes[i] = cell_bytes(metadata, SCHEMAS[id].columns[i], heap_flags);
            table->row_bytes += table->cell_bytes[i];
        }
        if (present >> id & 1)
            table->rows = cursor_take(&cursor, (uint64_t)table->row_count * table->row_bytes);
    }
    /* The counts that a PDB gives for its assembly only set the widths: it has no such rows. */
    for (uint32_t id = 0; id < TABLE_COUNT; id++) {
        if (!(present >> id & 1))
            metadata->tables[id].row_count = 0;
    }
    /* Only an edit-and-continue delta reorders members through these. */
    const Table *tables = metadata->tables;
    return !cursor.failed && !tables[TABLE_FIELD_POINTER].row_count &&
           !tables[TABLE_METHOD_POINTER].row_count && !tables[TABLE_PARAM_POINTER].row_count;
}

/* A PDB's links into its assembly are as wide as that assembly's tables need. */
static void read_pdb_stream(Metadata *metadata, Blob stream)
{
    Cursor cursor = cursor_at(stream, 0);
    metadata->pdb_id = cursor_take(&cursor, PDB_ID_BYTES);
    cursor_u32(&cursor);
    read_row_counts(metadata, &cursor, cursor_unsigned(&cursor, sizeof(uint64_t)));
    metadata->is_damaged |= cursor.failed;
}

bool metadata_open(Metadata *metadata, Arena *arena, Blob bytes)
{
    *metadata = (Metadata){.arena = arena};
    Cursor root = cursor_at(bytes, 0);
    if (cursor_u32(&root) != METADATA_SIGNATURE)
        return false;
    cursor_take(&root, 8);                 /* a version and a reserved word */
    cursor_take(&root, cursor_u32(&root)); /* the runtime's version */
    cursor_u16(&root);

    Blob tables = {0};
    for (uint32_t left = cursor_u16(&root); left > 0 && !root.failed; left--) {
        Cursor data = cursor_at(bytes, cursor_u32(&root));
        Blob stream = cursor_take(&data, cursor_u32(&root));
        const char *name = cursor_string(&root);
        cursor_take(&root, -root.offset % sizeof(uint32_t));
        metadata->is_damaged |= data.failed;
        if (strcmp(name, "#~") == 0 || strcmp(name, "#-") == 0)
            tables = stream;
        else if (strcmp(name, "#Strings") == 0)
            metadata->strings = stream;
        else if (strcmp(name, "#US") == 0)
            metadata->user_strings = stream;
        else if (strcmp(name, "#Blob") == 0)
            metadata->blobs = stream;
        else if (strcmp(name, "#Pdb") == 0)
            read_pdb_stream(metadata, stream);
    }
    return !root.failed && !metadata->is_damaged && read_tables(metadata, tables);
}

bool metadata_has_row(const Metadata *metadata, uint32_t token)
{
    return token_table(token) < TABLE_COUNT && token_row(token) &&
           token_row(token) <= metadata->tables[token_table(token)].row_count;
}

static uint32_t decode(Metadata *metadata, Column column, uint32_t cell)
{
    if (column.kind > CELL_LINK)
        return cell;
    uint32_t table = column.table;
    if (column.kind != CELL_LINK) {
        const Coding *coding = &CODINGS[column.kind];
        uint32_t tag = cell & ((1U << coding->tag_bits) - 1);
        table = tag < coding->table_count ? coding->tables[tag] : NO_TABLE;
        cell >>= coding->tag_bits;
    }
    metadata->is_damaged |= token_table(cell) != 0;
    return token_make(table, token_row(cell));
}

static uint32_t encode(Column column, uint32_t token)
{
    if (column.kind == CELL_LINK)
        return token_row(token);
    const Coding *coding = &CODINGS[column.kind];
    const uint8_t *tag = memchr(coding->tables, (int)token_table(token), coding->table_count);
    g_assert(tag);
    return token_row(token) << coding->tag_bits | (uint32_t)(tag - coding->tables);
}

uint32_t metadata_type_token(Metadata *metadata, uint32_t coded)
{
    return decode(metadata, (Column){CELL_TYPE, NO_TABLE}, coded);
}

Row metadata_row(Metadata *metadata, uint32_t token)
{
    Row row = {0};
    if (!metadata_has_row(metadata, token)) {
        metadata->is_damaged = true;
        return row;
    }
    const Table *table = &metadata->tables[token_table(token)];
    const Schema *schema = &SCHEMAS[token_table(token)];
    Cursor cursor = cursor_at(table->rows, (uint64_t)(token_row(token) - 1) * table->row_bytes);
    for (uint32_t i = 0; i < schema->column_count; i++)
        row.cells[i] = decode(metadata, schema->columns[i],
                              (uint32_t)cursor_unsigned(&cursor, table->cell_bytes[i]));
    metadata->is_damaged |= cursor.failed;
    return row;
}

/* As it is stored. `index` counts from 0. */
static uint32_t read_cell(const Table *table, uint32_t index, uint32_t column)
{
    uint64_t offset = (uint64_t)index * table->row_bytes;
    for (uint32_t i = 0; i < column; i++)
        offset += table->cell_bytes[i];
    Cursor cursor = cursor_at(table->rows, offset);
    return (uint32_t)cursor_unsigned(&cursor, table->cell_bytes[column]);
}

/* The number of rows whose cell is less than the value. */
static uint32_t count_below(const Table *table, const uint64_t *by_key, uint32_t column,
                            uint32_t value)
{
    uint32_t low = 0, high = table->row_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if ((by_key ? by_key[middle] >> 32 : read_cell(table, middle, column)) < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void sort_table(Metadata *metadata, Table *table, uint32_t column)
{
    table->by_key = ARENA_ARRAY(metadata->arena, uint64_t, table->row_count);
    for (uint32_t i = 0; i < table->row_count; i++)
        table->by_key[i] = (uint64_t)read_cell(table, i, column) << 32 | i;
    qsort(table->by_key, table->row_count, sizeof *table->by_key, compare_keys);
}

Rows metadata_all(const Metadata *metadata, TableId table)
{
    return (Rows){.table = table, .end = metadata->tables[table].row_count};
}

Rows metadata_find(Metadata *metadata, TableId id, uint32_t key)
{
    Table *table = &metadata->tables[id];
    uint32_t column = SCHEMAS[id].key;
    if (!(metadata->sorted_tables >> id & 1) && !table->by_key)
        sort_table(metadata, table, column);
    uint32_t value = encode(SCHEMAS[id].columns[column], key);
    Rows rows = {.table = id, .by_key = table->by_key};
    rows.next = rows.end = count_below(table, table->by_key, column, value);
    while (rows.end < table->row_count &&
           (rows.by_key ? rows.by_key[rows.end] >> 32 : read_cell(table, rows.end, column)) ==
               value)
        rows.end++;
    return rows;
}

static uint32_t link_column(TableId owners, TableId table)
{
    uint32_t column = 0;
    while (SCHEMAS[owners].columns[column].table != table)
        column++;
    return column;
}

Rows metadata_list(Metadata *metadata, uint32_t owner, TableId table)
{
    const Table *owners = &metadata->tables[token_table(owner)];
    uint32_t column = link_column(token_table(owner), table);
    uint32_t count = metadata->tables[table].row_count, index = token_row(owner) - 1;
    Rows rows = {.table = table, .next = read_cell(owners, index, column) - 1, .end = count};
    if (index + 1 < owners->row_count)
        rows.end = read_cell(owners, index + 1, column) - 1;
    /* With no rows to point at, some writers leave the link zero. */
    if (!count)
        return (Rows){.table = table};
    metadata->is_damaged |= rows.next > rows.end || rows.end > count;
    return rows;
}

uint32_t metadata_list_owner(Metadata *metadata, TableId owners, uint32_t token)
{
    uint32_t column = link_column(owners, token_table(token));
    return token_make(owners,
                      count_below(&metadata->tables[owners], NULL, column, token_row(token) + 1));
}

bool metadata_next(Metadata *metadata, Rows *rows)
{
    if (rows->next >= rows->end || metadata->is_damaged)
        return false;
    uint32_t index = rows->by_key ? (uint32_t)rows->by_key[rows->next] : rows->next;
    rows->next++;
    rows->token = token_make(rows->table, index + 1);
    rows->row = metadata_row(metadata, rows->token);
    return true;
}

bool metadata_find_one(Metadata *metadata, TableId table, uint32_t key, Row *row)
{
    Rows rows = metadata_find(metadata, table, key);
    bool found = metadata_next(metadata, &rows);
    *row = rows.row;
    return found;
}

const char *metadata_string(Metadata *metadata, uint32_t offset)
{
    Cursor heap = cursor_at(metadata->strings, offset);
    bool has_room = cursor_left(&heap) > METADATA_MAX_NAME_BYTES;
    Cursor name =
        cursor_at(cursor_take(&heap, has_room ? METADATA_MAX_NAME_BYTES : cursor_left(&heap)), 0);
    const char *text = cursor_string(&name);
    metadata->has_long_name |= offset && name.failed && has_room && !metadata->is_damaged;
    metadata->is_damaged |= offset && name.failed;
    return text;
}

Blob metadata_blob(Metadata *metadata, uint32_t offset)
{
    /* Offset 0 stands for no blob, whatever the heap holds there (II.24.2.4). */
    if (!offset)
        return (Blob){0};
    Cursor heap = cursor_at(metadata->blobs, offset);
    Blob blob = cursor_blob(&heap);
    metadata->is_damaged |= heap.failed;
    return blob;
}
