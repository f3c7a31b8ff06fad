/* The library's messages. Each assembly's System.SR looks them up at run time in an embedded
 * .resources file; here each use becomes a literal, so a program holds only those that it needs. */
#include "frontend/dotnet/expansion.h"

#include <string.h>

static const uint32_t RESOURCES_MAGIC = 0xBEEFCACE;
enum { RESOURCE_TYPE_STRING = 1 };

/* Past the end, it reads zeroes and is no longer valid. */
typedef struct Reader {
    Blob blob;
    uint64_t at;
    bool invalid;
} Reader;

static const uint8_t *read_bytes(Reader *reader, uint64_t count)
{
    reader->at += count;
    reader->invalid |= reader->at > reader->blob.size_bytes;
    return reader->invalid ? NULL : reader->blob.bytes + reader->at - count;
}

static uint32_t read_integer(Reader *reader, uint32_t size_bytes)
{
    uint32_t value = 0;
    const uint8_t *bytes = read_bytes(reader, size_bytes);
    if (bytes)
        memcpy(&value, bytes, size_bytes);
    return value;
}

/* As BinaryReader.Read7BitEncodedInt. */
static uint32_t read_count(Reader *reader)
{
    uint32_t value = 0;
    for (uint32_t shift = 0, byte = 0x80; (byte & 0x80) && shift < 32; shift += 7) {
        byte = read_integer(reader, 1);
        value |= (byte & 0x7F) << shift;
    }
    return value;
}

/* Leaves the reader at the names, and returns how many there are. */
static uint32_t read_header(Reader *reader, uint32_t *data_offset)
{
    reader->invalid |= read_integer(reader, 4) != RESOURCES_MAGIC;
    read_integer(reader, 4);                     /* the header's version */
    read_bytes(reader, read_integer(reader, 4)); /* the reader's and the set's class names */
    read_integer(reader, 4);                     /* the format's version */
    uint32_t count = read_integer(reader, 4);
    for (uint32_t types = read_integer(reader, 4); types > 0 && !reader->invalid; types--)
        read_bytes(reader, read_count(reader));
    read_bytes(reader, -reader->at % 8);
    read_bytes(reader, (uint64_t)count * 8); /* the names' hashes and positions */
    *data_offset = read_integer(reader, 4);
    return count;
}

static void read_messages(Blob blob, GHashTable *messages)
{
    Reader names = {.blob = blob};
    uint32_t data_offset;
    for (uint32_t count = read_header(&names, &data_offset); count > 0; count--) {
        uint32_t name_bytes = read_count(&names);
        const uint8_t *name = read_bytes(&names, name_bytes);
        Reader data = {.blob = blob, .at = (uint64_t)data_offset + read_integer(&names, 4)};
        if (names.invalid)
            return;
        if (read_count(&data) != RESOURCE_TYPE_STRING)
            continue;
        uint32_t text_bytes = read_count(&data);
        const char *text = (const char *)read_bytes(&data, text_bytes);
        g_autofree gunichar2 *aligned = g_memdup2(name, name_bytes);
        char *key = aligned ? g_utf16_to_utf8(aligned, name_bytes / 2, NULL, NULL, NULL) : NULL;
        if (key)
            g_hash_table_insert(messages, key, g_strndup(text, text_bytes));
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
