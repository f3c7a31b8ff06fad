#include "driver/size_report.h"

#include "driver/elf_file.h"
#include "driver/link.h"

#include <inttypes.h>
#include <string.h>

typedef enum Table { BY_SECTION, BY_ASSEMBLY, BY_TYPE, BY_METHOD, BY_DATA, TABLE_COUNT } Table;

static const char *const TITLES[TABLE_COUNT] = {
    "Sections", "Code by assembly", "Code by type", "Code by method", "Data",
};

typedef struct Row {
    const char *name;
    uint64_t size_bytes;
} Row;

typedef struct Report {
    Invocation *invocation;
    GHashTable *funcs;               /* symbol name -> IrFunc */
    GHashTable *tables[TABLE_COUNT]; /* name -> Row */
    uint64_t *code_bytes;            /* by function id */
} Report;

static void count(Report *report, Table table, const char *name, uint64_t size_bytes)
{
    Row *row = g_hash_table_lookup(report->tables[table], name);
    if (!row) {
        row = ARENA_NEW(report->invocation->arena, Row);
        row->name = invocation_keep(report->invocation, g_strdup(name));
        g_hash_table_insert(report->tables[table], (void *)row->name, row);
    }
    row->size_bytes += size_bytes;
}

static void count_code(Report *report, const char *symbol, uint64_t size_bytes)
{
    const IrFunc *func = g_hash_table_lookup(report->funcs, symbol);
    const char *name = func ? func->display_name : symbol;
    const char *other = func ? "(generated)" : "(runtime)";
    const char *type_end = strstr(name, "::");
    g_autofree char *type = type_end ? g_strndup(name, (gsize)(type_end - name)) : g_strdup(other);
    count(report, BY_ASSEMBLY, func && func->assembly ? func->assembly : other, size_bytes);
    count(report, BY_TYPE, type, size_bytes);
    count(report, BY_METHOD, name, size_bytes);
    if (func)
        report->code_bytes[func->symbol.id] = size_bytes;
}

static void count_part(void *context, ElfPartKind kind, const char *name, uint64_t size_bytes)
{
    if (kind == ELF_PART_CODE)
        count_code(context, name, size_bytes);
    else
        count(context, kind == ELF_PART_SECTION ? BY_SECTION : BY_DATA, name, size_bytes);
}

/* A name from the user's program must not drive the terminal. */
static void print_name(const char *name)
{
    for (; *name; name++)
        putchar(g_ascii_iscntrl(*name) ? '?' : *name);
    putchar('\n');
}

static int compare_rows(const void *left, const void *right)
{
    const Row *first = left;
    const Row *second = right;
    if (first->size_bytes != second->size_bytes)
        return first->size_bytes > second->size_bytes ? -1 : 1;
    return strcmp(first->name, second->name);
}

static void print_table(const Report *report, Table table)
{
    uint32_t limit = report->invocation->options->top_rows;
    g_autoptr(GList) rows =
        g_list_sort(g_hash_table_get_values(report->tables[table]), compare_rows);
    uint32_t position = 0;
    uint64_t rest_bytes = 0;
    printf("%s%s, in bytes\n", table ? "\n" : "", TITLES[table]);
    for (const GList *node = rows; node; node = node->next, position++) {
        const Row *row = node->data;
        if (limit && position >= limit) {
            rest_bytes += row->size_bytes;
            continue;
        }
        printf("%10" PRIu64 "  ", row->size_bytes);
        print_name(row->name);
    }
    if (limit && position > limit)
        printf("%10" PRIu64 "  (%u more)\n", rest_bytes, position - limit);
}

static bool print_reasons(const Report *report, const IrProgram *program, const char *text)
{
    bool found = false;
    VEC_FOR_EACH(func, program->funcs) {
        uint64_t size_bytes = report->code_bytes[func->symbol.id];
        if (!strstr(func->display_name, text) || (!size_bytes && !func->kept_by))
            continue;
        found = true;
        print_name(func->display_name);
        if (size_bytes)
            printf("  %" PRIu64 " bytes\n", size_bytes);
        else
            puts("  no code of its own: inlined or removed");
        for (const IrFunc *caller = func->kept_by; caller; caller = caller->kept_by) {
            fputs("  kept by ", stdout);
            print_name(caller->display_name);
        }
    }
    return found || INVOCATION_ERROR(report->invocation,
                                     "no method of the program has '%s' in its name", text);
}

bool size_report_command(Invocation *invocation)
{
    g_auto(Compilation) compilation = {0};
    const char *path =
        compile_read(invocation, &compilation) ? link_program(invocation, &compilation) : NULL;
    if (!path)
        return false;
    const IrProgram *program = compilation.program;
    g_autoptr(GHashTable) funcs = g_hash_table_new(g_str_hash, g_str_equal);
    VEC_FOR_EACH(func, program->funcs) {
        if (!func->symbol.imported)
            g_hash_table_insert(funcs, (void *)func->symbol.name, func);
    }
    Report report = {.invocation = invocation, .funcs = funcs};
    report.code_bytes = ARENA_ARRAY(invocation->arena, uint64_t, program->funcs.count);
    for (Table table = 0; table < TABLE_COUNT; table++)
        report.tables[table] = g_hash_table_new(g_str_hash, g_str_equal);
    bool succeeded =
        elf_file_visit(path, count_part, &report) ||
        invocation_file_error(invocation, path, "the linker's output is not an ELF file");
    const char *why = invocation->options->why;
    for (Table table = 0; table < TABLE_COUNT; table++) {
        if (succeeded && !why)
            print_table(&report, table);
        g_hash_table_unref(report.tables[table]);
    }
    return succeeded && (!why || print_reasons(&report, program, why));
}
