/* Writes the format that kiln/gc_info.h reads. Lists and names repeat a great deal, so each is kept
 * once, in a pool, and records refer to it. */
#include "backend/gcinfo/encode.h"

#include "kiln/gc_info.h"

#include <stdlib.h>
#include <string.h>

typedef struct Pool {
    GByteArray *bytes;
    GHashTable *offsets; /* by the GBytes of an item */
} Pool;

typedef struct Encoder {
    uint32_t pointer_bytes;
    Pool lists, names;
    GHashTable *strings; /* references by address, so that a long text is read once */
    GByteArray *records;
    GPtrArray *filters;
    GHashTable *filter_numbers; /* by symbol: the index + 1 */
} Encoder;

typedef struct Derived {
    uint32_t derived, base;
} Derived;

static void put(GByteArray *bytes, uint32_t value)
{
    do {
        uint8_t byte = (uint8_t)((value & 0x7F) | (value > 0x7F ? 0x80 : 0));
        g_byte_array_append(bytes, &byte, 1);
        value >>= 7;
    } while (value);
}

static GByteArray *list_new(uint32_t count)
{
    GByteArray *list = g_byte_array_new();
    put(list, count);
    return list;
}

/* Takes the item, and returns its reference. */
static uint32_t pool_add(Pool *pool, GByteArray *item)
{
    GBytes *key = g_byte_array_free_to_bytes(item);
    void *known;
    if (g_hash_table_lookup_extended(pool->offsets, key, NULL, &known)) {
        g_bytes_unref(key);
        return GPOINTER_TO_UINT(known);
    }
    uint32_t reference = pool->bytes->len;
    g_byte_array_append(pool->bytes, g_bytes_get_data(key, NULL), (guint)g_bytes_get_size(key));
    g_hash_table_insert(pool->offsets, key, GUINT_TO_POINTER(reference));
    return reference;
}

/* The first item is one zero byte: the empty list, or the empty string. */
static Pool pool_create(void)
{
    Pool pool = {g_byte_array_new(), g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                           (GDestroyNotify)g_bytes_unref, NULL)};
    pool_add(&pool, list_new(0));
    return pool;
}

static void pool_destroy(Pool *pool)
{
    g_byte_array_unref(pool->bytes);
    g_hash_table_unref(pool->offsets);
}

/* ---- Names ---- */

static uint32_t add_text(Encoder *encoder, const char *text, size_t length)
{
    GByteArray *item = g_byte_array_sized_new((guint)length + 1);
    g_byte_array_append(item, (const uint8_t *)text, (guint)length);
    put(item, 0);
    return pool_add(&encoder->names, item);
}

static uint32_t add_string(Encoder *encoder, const char *text)
{
    if (!text)
        return 0;
    uint32_t reference = GPOINTER_TO_UINT(g_hash_table_lookup(encoder->strings, text));
    if (reference == 0) {
        reference = add_text(encoder, text, strlen(text));
        g_hash_table_insert(encoder->strings, (void *)text, GUINT_TO_POINTER(reference));
    }
    return reference;
}

static uint32_t add_method_name(Encoder *encoder, const GcPosition *position)
{
    const char *separator = strstr(position->name, "::");
    if (separator == position->name)
        separator = NULL;
    size_t type_length = separator ? (size_t)(separator - position->name) : 0;
    GByteArray *item = g_byte_array_new();
    put(item, add_text(encoder, position->name, type_length) << KILN_GC_NAME_FLAG_BITS |
                  (position->hidden ? KILN_GC_HIDDEN : 0) |
                  (position->listing ? KILN_GC_HAS_LISTING : 0));
    put(item, add_string(encoder, separator ? separator + 2 : position->name));
    put(item, add_string(encoder, position->params));
    if (position->listing)
        put(item, add_string(encoder, position->listing));
    return pool_add(&encoder->names, item);
}

static uint32_t add_positions(Encoder *encoder, const GcPosition *positions, uint32_t count)
{
    uint32_t outer = 0;
    while (count--) {
        const GcPosition *position = &positions[count];
        /* Nothing shows a hidden method that was inlined. */
        if (position->hidden && outer != 0)
            continue;
        GByteArray *item = g_byte_array_new();
        put(item, add_method_name(encoder, position) << 1 | (position->path != NULL));
        put(item, outer);
        if (position->path) {
            put(item, add_string(encoder, position->path));
            put(item, position->line);
        }
        if (position->listing)
            put(item, position->il_offset);
        outer = pool_add(&encoder->names, item);
    }
    return outer;
}

/* ---- Lists ---- */

static uint32_t encode_location(const Encoder *encoder, GcLocation location)
{
    static const KilnGcBase BASES[] = {[GC_BASE_SP] = KILN_GC_SP,
                                       [GC_BASE_FP] = KILN_GC_FP,
                                       [GC_BASE_REGISTER] = KILN_GC_REGISTER};
    int32_t index = location.offset;
    if (location.base != GC_BASE_REGISTER) {
        g_assert(index % (int32_t)encoder->pointer_bytes == 0);
        index /= (int32_t)encoder->pointer_bytes;
    }
    uint32_t zigzag = index < 0 ? (~(uint32_t)index << 1) | 1 : (uint32_t)index << 1;
    g_assert(zigzag < 1U << (30 - KILN_GC_SLOT_FLAG_BITS));
    return zigzag << 2 | BASES[location.base];
}

/* Orders by the uint32_t with which an item starts. */
static int compare_first_word(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Sorts the items by their first word, and keeps one of each. */
static void sort_unique(GArray *items)
{
    g_array_sort(items, compare_first_word);
    size_t size = g_array_get_element_size(items);
    guint kept = 0;
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->data + (i * size);
        if (kept == 0 || compare_first_word(item, items->data + ((kept - 1) * size)) != 0)
            memmove(items->data + (kept++ * size), item, size);
    }
    g_array_set_size(items, kept);
}

static uint32_t add_live(Encoder *encoder, const GcSite *site)
{
    if (site->live_count == 0)
        return 0;
    g_autoptr(GArray) roots = g_array_new(false, false, sizeof(uint32_t));
    for (uint32_t i = 0; i < site->live_count; i++) {
        uint32_t base = encode_location(encoder, site->live[i].base);
        g_array_append_val(roots, base);
    }
    sort_unique(roots);

    /* A place that is itself a root is updated as one, and must not be adjusted again. */
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(Derived));
    for (uint32_t i = 0; i < site->live_count; i++) {
        Derived pair = {encode_location(encoder, site->live[i].derived),
                        encode_location(encoder, site->live[i].base)};
        if (!g_array_binary_search(roots, &pair.derived, compare_first_word, NULL))
            g_array_append_val(pairs, pair);
    }
    sort_unique(pairs);

    GByteArray *item = list_new(roots->len);
    for (guint i = 0; i < roots->len; i++)
        put(item, g_array_index(roots, uint32_t, i));
    put(item, pairs->len);
    for (guint i = 0; i < pairs->len; i++) {
        put(item, g_array_index(pairs, Derived, i).derived);
        put(item, g_array_index(pairs, Derived, i).base);
    }
    return pool_add(&encoder->lists, item);
}

static uint32_t filter_index(Encoder *encoder, const void *symbol)
{
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(encoder->filter_numbers, symbol));
    if (number == 0) {
        g_ptr_array_add(encoder->filters, (void *)symbol);
        number = encoder->filters->len;
        g_hash_table_insert(encoder->filter_numbers, (void *)symbol, GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static uint32_t add_handlers(Encoder *encoder, const GcFunction *function, const GcSite *site)
{
    GByteArray *item = list_new(site->handler_count);
    for (uint32_t i = 0; i < site->handler_count; i++) {
        const GcHandler *handler = &site->handlers[i];
        g_assert(!handler->filter || function->has_filter_frame);
        put(item, handler->filter ? filter_index(encoder, handler->filter) << 1 | 1
                                  : handler->type_id << 1);
    }
    return pool_add(&encoder->lists, item);
}

static uint32_t add_saved(Encoder *encoder, const GcFunction *function)
{
    GByteArray *item = list_new(function->saved_count);
    for (uint32_t i = 0; i < function->saved_count; i++) {
        g_assert(function->saved[i].cfa_offset < 0);
        put(item, function->saved[i].number);
        put(item, (uint32_t)-function->saved[i].cfa_offset / encoder->pointer_bytes);
    }
    return pool_add(&encoder->lists, item);
}

static uint32_t add_untracked(Encoder *encoder, const GcFunction *function)
{
    GByteArray *item = list_new(function->untracked_count);
    for (uint32_t i = 0; i < function->untracked_count; i++) {
        const GcUntracked *slot = &function->untracked[i];
        put(item, encode_location(encoder, slot->location) << KILN_GC_SLOT_FLAG_BITS |
                      (slot->pinned ? KILN_GC_PINNED : 0) |
                      (slot->interior ? KILN_GC_INTERIOR : 0));
    }
    return pool_add(&encoder->lists, item);
}

static uint32_t add_locals(Encoder *encoder, const GcFunction *function)
{
    GByteArray *item = list_new(function->untracked_count);
    for (uint32_t i = 0; i < function->untracked_count; i++)
        put(item, add_string(encoder, function->untracked[i].local));
    return pool_add(&encoder->names, item);
}

static uint32_t add_faults(Encoder *encoder, const GcFunction *function)
{
    g_autoptr(GArray) faults = g_array_new(false, false, sizeof(GcFault));
    g_array_append_vals(faults, function->faults, function->fault_count);
    sort_unique(faults);
    GByteArray *item = list_new(faults->len);
    for (guint i = 0; i < faults->len; i++) {
        put(item, g_array_index(faults, GcFault, i).offset);
        put(item, g_array_index(faults, GcFault, i).handler_offset);
    }
    return pool_add(&encoder->lists, item);
}

/* ---- Records ---- */

static void put_sites(Encoder *encoder, const GcFunction *function, uint32_t own_position)
{
    g_autoptr(GArray) sites = g_array_new(false, false, sizeof(GcSite));
    g_array_append_vals(sites, function->sites, function->site_count);
    sort_unique(sites);
    g_assert(sites->len == function->site_count);

    GByteArray *out = encoder->records;
    put(out, sites->len);
    uint32_t previous = 0;
    for (guint i = 0; i < sites->len; i++) {
        const GcSite *site = &g_array_index(sites, GcSite, i);
        g_assert(site->return_offset > previous && site->return_offset <= function->code_bytes);
        put(out, (site->return_offset - previous) << 1 | (site->pad_offset != 0));
        previous = site->return_offset;
        if (site->pad_offset) {
            put(out, site->pad_offset);
            put(out, add_handlers(encoder, function, site));
        }
        put(out, add_live(encoder, site));
        uint32_t position = add_positions(encoder, site->positions, site->position_count);
        put(out, position == own_position ? 0 : position);
    }
}

static void put_method(Encoder *encoder, const GcFunction *function)
{
    g_assert(function->has_frame_pointer || function->frame_bytes || !function->site_count);
    GcPosition name = {function->name, function->params, .hidden = function->hidden,
                       .listing = function->listing};
    uint32_t position = add_positions(encoder, &name, 1);
    GByteArray *out = encoder->records;
    put(out, function->code_bytes);
    put(out, (function->has_frame_pointer ? KILN_GC_HAS_FRAME_POINTER : 0) |
                 (function->has_filter_frame ? KILN_GC_HAS_FILTER_FRAME : 0));
    put(out, function->frame_bytes / encoder->pointer_bytes);
    put(out, position);
    put(out, add_saved(encoder, function));
    put(out, add_untracked(encoder, function));
    put(out, add_locals(encoder, function));
    put(out, add_faults(encoder, function));
    if (function->has_filter_frame)
        put(out, encode_location(encoder, function->filter_frame));
    put_sites(encoder, function, position);
}

static void put_address(GcChunk *chunk, const void *symbol)
{
    static const uint8_t ZERO[sizeof(int32_t)];
    GcRelocation relocation = {chunk->bytes->len, symbol};
    g_array_append_val(chunk->relocations, relocation);
    g_byte_array_append(chunk->bytes, ZERO, sizeof ZERO);
}

static GcChunk assemble(const Encoder *encoder, const GcFunction *functions,
                        const uint32_t *record_offsets, uint32_t count)
{
    uint32_t records_offset = (uint32_t)(sizeof(KilnGcChunk) + (count * sizeof(KilnGcRow)) +
                                         (encoder->filters->len * sizeof(int32_t)));
    KilnGcChunk header = {.magic = KILN_GC_MAGIC,
                          .version = KILN_GC_VERSION,
                          .pointer_bytes = (uint16_t)encoder->pointer_bytes,
                          .method_count = count,
                          .filter_count = encoder->filters->len,
                          .lists_offset = records_offset + encoder->records->len};
    header.names_offset = header.lists_offset + encoder->lists.bytes->len;
    header.size_bytes = (header.names_offset + encoder->names.bytes->len + 4) & ~3U;

    GcChunk chunk = {g_byte_array_sized_new(header.size_bytes),
                     g_array_new(false, false, sizeof(GcRelocation))};
    g_byte_array_append(chunk.bytes, (const uint8_t *)&header, sizeof header);
    for (uint32_t i = 0; i < count; i++) {
        put_address(&chunk, functions[i].symbol);
        uint32_t offset = records_offset + record_offsets[i];
        g_byte_array_append(chunk.bytes, (const uint8_t *)&offset, sizeof offset);
    }
    for (guint i = 0; i < encoder->filters->len; i++)
        put_address(&chunk, encoder->filters->pdata[i]);
    g_byte_array_append(chunk.bytes, encoder->records->data, encoder->records->len);
    g_byte_array_append(chunk.bytes, encoder->lists.bytes->data, encoder->lists.bytes->len);
    g_byte_array_append(chunk.bytes, encoder->names.bytes->data, encoder->names.bytes->len);
    while (chunk.bytes->len < header.size_bytes)
        put(chunk.bytes, 0);
    return chunk;
}

GcChunk gcinfo_encode(const GcFunction *functions, uint32_t count, uint32_t pointer_bytes)
{
    Encoder encoder = {.pointer_bytes = pointer_bytes,
                       .lists = pool_create(),
                       .names = pool_create(),
                       .strings = g_hash_table_new(NULL, NULL),
                       .records = g_byte_array_new(),
                       .filters = g_ptr_array_new(),
                       .filter_numbers = g_hash_table_new(NULL, NULL)};
    uint32_t *record_offsets = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        record_offsets[i] = encoder.records->len;
        put_method(&encoder, &functions[i]);
    }
    GcChunk chunk = assemble(&encoder, functions, record_offsets, count);
    g_free(record_offsets);
    pool_destroy(&encoder.lists);
    pool_destroy(&encoder.names);
    g_hash_table_unref(encoder.strings);
    g_byte_array_unref(encoder.records);
    g_ptr_array_unref(encoder.filters);
    g_hash_table_unref(encoder.filter_numbers);
    return chunk;
}

void gcinfo_chunk_destroy(GcChunk *chunk)
{
    g_byte_array_unref(chunk->bytes);
    g_array_unref(chunk->relocations);
}
