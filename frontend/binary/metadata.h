/* The streams and tables of an assembly or a portable PDB (ECMA-335 II.24).
 *
 * A read that goes out of bounds gives a harmless value and sets `is_damaged`. From then on every
 * range of rows is empty, so that no more work is spent on the file. */
#pragma once

#include "frontend/model/cursor.h"

typedef enum TableId {
#define TABLE(id, number, member, key, columns) TABLE_##id = (number),
#include "frontend/binary/tables.def"
#undef TABLE
    TABLE_COUNT = 64,
} TableId;

enum { MAX_COLUMNS = 9, USER_STRING_TABLE = 0x70, TOKEN_ROW_BITS = 24 };

/* A link or a coded index is given as a token; a string or a blob as its offset in the heap. */
typedef union Row {
    uint32_t cells[MAX_COLUMNS];
#define COLUMN(name, kind) uint32_t name;
#define LINK(name, table) uint32_t name;
#define TABLE(id, number, member, key, columns) \
    struct {                                    \
        columns                                 \
    } member;
#include "frontend/binary/tables.def"
#undef TABLE
#undef LINK
#undef COLUMN
} Row;

typedef struct Table {
    uint32_t row_count, row_bytes;
    uint8_t cell_bytes[MAX_COLUMNS];
    Blob rows;
    uint64_t *by_key; /* for a table that is not stored sorted: each row's key, then its number */
} Table;

enum { METADATA_MAX_NAME_BYTES = 8192 };

typedef struct Metadata {
    Arena *arena;
    Blob strings, user_strings, blobs, pdb_id;
    Table tables[TABLE_COUNT];
    uint64_t sorted_tables;
    bool is_damaged;
    bool has_long_name; /* which is then why it counts as damaged */
} Metadata;

/* Some rows of one table. Take them with metadata_next. */
typedef struct Rows {
    TableId table;
    uint32_t next, end;
    const uint64_t *by_key;
    uint32_t token; /* of the row last taken */
    Row row;
} Rows;

static inline uint32_t token_make(TableId table, uint32_t row)
{
    return (uint32_t)table << TOKEN_ROW_BITS | row;
}

static inline uint32_t token_table(uint32_t token)
{
    return token >> TOKEN_ROW_BITS;
}

static inline uint32_t token_row(uint32_t token)
{
    return token & ((1U << TOKEN_ROW_BITS) - 1);
}

/* False if the bytes are not metadata that kiln can read. */
bool metadata_open(Metadata *metadata, Arena *arena, Blob bytes);

bool metadata_has_row(const Metadata *metadata, uint32_t token);
Row metadata_row(Metadata *metadata, uint32_t token);
/* A TypeDefOrRef as signatures have it (II.23.2.8). */
uint32_t metadata_type_token(Metadata *metadata, uint32_t coded);

Rows metadata_all(const Metadata *metadata, TableId table);
/* The rows whose key is the token. */
Rows metadata_find(Metadata *metadata, TableId table, uint32_t key);
/* The run of rows of `table` that the owner links to, which ends where the next owner's starts. */
Rows metadata_list(Metadata *metadata, uint32_t owner, TableId table);
/* The reverse: the row of `owners` whose list holds the token. */
uint32_t metadata_list_owner(Metadata *metadata, TableId owners, uint32_t token);
bool metadata_next(Metadata *metadata, Rows *rows);
/* The first row whose key is the token, if there is one. */
bool metadata_find_one(Metadata *metadata, TableId table, uint32_t key, Row *row);

const char *metadata_string(Metadata *metadata, uint32_t offset);
Blob metadata_blob(Metadata *metadata, uint32_t offset);
