/* The library's messages. Each assembly's System.SR looks them up at run time in an embedded
 * .resources file; here each use becomes a literal, so a program holds only those that it needs. */
#include "frontend/dotnet/expansion.h"
#include "frontend/model/cursor.h"

#include <string.h>

static const uint32_t RESOURCES_MAGIC = 0xBEEFCACE;
enum { RESOURCE_TYPE_STRING = 1 };

/* As BinaryReader.Read7BitEncodedInt. */
static uint32_t read_count(Cursor *cursor)
{
    uint32_t value = 0;
    for (uint32_t shift = 0, byte = 0x80; (byte & 0x80) && shift < 32; shift += 7) {
        byte = cursor_u8(cursor);
        value |= (byte & 0x7F) << shift;
    }
    return value;
}

static Blob read_counted_bytes(Cursor *cursor)
{
    return cursor_take(cursor, read_count(cursor));
}

/* Leaves the cursor at the names, and returns how many there are. */
static uint32_t read_header(Cursor *cursor, uint32_t *data_offset)
{
    if (cursor_u32(cursor) != RESOURCES_MAGIC)
        cursor_fail(cursor);
    cursor_u32(cursor);                      /* the header's version */
    cursor_take(cursor, cursor_u32(cursor)); /* the reader's and the set's class names */
    cursor_u32(cursor);                      /* the format's version */
    uint32_t count = cursor_u32(cursor);
    for (uint32_t types = cursor_u32(cursor); types > 0 && !cursor->failed; types--)
        read_counted_bytes(cursor);
    cursor_take(cursor, -cursor->offset % 8);
    cursor_take(cursor, (uint64_t)count * 8); /* the names' hashes and positions */
    *data_offset = cursor_u32(cursor);
    return count;
}

static void read_messages(Blob blob, GHashTable *messages)
{
    Cursor names = cursor_at(blob, 0);
    uint32_t data_offset;
    for (uint32_t count = read_header(&names, &data_offset); count > 0; count--) {
        Blob name = read_counted_bytes(&names);
        Cursor data = cursor_at(blob, (uint64_t)data_offset + cursor_u32(&names));
        if (names.failed)
            return;
        if (read_count(&data) != RESOURCE_TYPE_STRING)
            continue;
        Blob text = read_counted_bytes(&data);
        g_autofree gunichar2 *aligned = g_memdup2(name.bytes, name.size_bytes);
        char *key =
            aligned ? g_utf16_to_utf8(aligned, name.size_bytes / 2, NULL, NULL, NULL) : NULL;
        if (key)
            g_hash_table_insert(messages, key,
                                g_strndup((const char *)text.bytes, text.size_bytes));
    }
}

static bool give_message(Call *call, const char *key)
{
    Module *module = call->method->def->owner->module;
    GHashTable *messages = g_hash_table_lookup(call->dotnet->message_sets, module);
    if (!messages) {
        messages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        g_hash_table_insert(call->dotnet->message_sets, module, messages);
        VEC_FOR_EACH(resource, module->resources)
            if (g_str_has_suffix(resource.name, ".SR.resources") ||
                g_str_has_suffix(resource.name, ".Strings.resources"))
                read_messages(resource.data, messages);
    }
    const char *text = g_hash_table_lookup(messages, key);
    if (text)
        call->result = value_string(call->emitter, text);
    return text != NULL;
}

/* Most getters are named after their keys. The others call GetResourceString with a literal. */
bool expand_message_getter(Call *call)
{
    return give_message(call, call->method->def->name + strlen("get_"));
}

bool expand_message_lookup(Call *call)
{
    const Utf16 *literal = call->args[0].literal;
    if (!literal)
        return false;
    g_autofree char *key = g_utf16_to_utf8(literal->units, literal->length, NULL, NULL, NULL);
    return key && give_message(call, key);
}
