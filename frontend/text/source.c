#include "frontend/text/source.h"

#include <glib.h>
#include <string.h>

static const char *fail(Diags *diags, SourceLoc loc, const char *path, const char *cause)
{
    diag_error(diags, loc, "cannot read '%s' as IL text: %s", path, cause);
    return NULL;
}

static const char *with_line_feeds(Arena *arena, const char *text)
{
    char *copy = arena_copy(arena, text, strlen(text) + 1);
    char *out = strchr(copy, '\r');
    if (!out)
        return copy;
    for (const char *in = out; *in; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return copy;
}

static const char *read_text(Arena *arena, Diags *diags, Source *source, SourceLoc loc)
{
    const char *path = source->file.path;
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL;
    gsize size_bytes = 0;
    if (!g_file_get_contents(path, &bytes, &size_bytes, &error))
        return fail(diags, loc, path, error->message);

    if (g_str_has_prefix(bytes, "\xFF\xFE") || g_str_has_prefix(bytes, "\xFE\xFF")) {
        g_autofree char *utf16 = bytes;
        bytes = g_convert(utf16, (gssize)size_bytes, "UTF-8", "UTF-16", NULL, &size_bytes, &error);
        if (!bytes)
            return fail(diags, loc, path, "it starts as UTF-16 but is not valid UTF-16");
    }
    if (strlen(bytes) != size_bytes)
        return fail(diags, loc, path,
                    "it has NUL bytes, so it is binary, or UTF-16 with no byte order mark");

    source->has_replacements = !g_utf8_validate(bytes, (gssize)size_bytes, NULL);
    g_autofree char *repaired = source->has_replacements ? g_utf8_make_valid(bytes, -1) : NULL;
    const char *text = repaired ? repaired : bytes;
    return with_line_feeds(arena, text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0));
}

const Source *source_read(Arena *arena, Diags *diags, const char *path, SourceLoc loc)
{
    Source *source = ARENA_NEW(arena, Source);
    source->file.path = arena_printf(arena, "%s", path);
    source->file.text = read_text(arena, diags, source, loc);
    return source->file.text ? source : NULL;
}

const char *source_path_beside(Arena *arena, const SourceFile *from, const char *name)
{
    const char *slash = g_path_is_absolute(name) ? NULL : strrchr(from->path, '/');
    int folder_length = slash ? (int)(slash + 1 - from->path) : 0;
    char *path = arena_printf(arena, "%.*s%s", folder_length, from->path, name);
    g_strdelimit(path + folder_length, "\\", '/');
    return path;
}

Utf16 source_to_utf16(Arena *arena, Blob utf8)
{
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, utf8.size_bytes);
    uint32_t length = 0;
    /* GLib's conversions stop at a NUL, which a literal may hold. */
    for (uint32_t offset = 0; offset < utf8.size_bytes; offset++) {
        const char *run = (const char *)utf8.bytes + offset;
        size_t run_bytes = strnlen(run, utf8.size_bytes - offset);
        g_autofree char *valid = g_utf8_make_valid(run, (gssize)run_bytes);
        glong count = 0;
        g_autofree gunichar2 *converted = g_utf8_to_utf16(valid, -1, NULL, &count, NULL);
        memcpy(units + length, converted, (size_t)count * sizeof *units);
        offset += run_bytes;
        length += count + (offset < utf8.size_bytes);
    }
    return (Utf16){units, length};
}
