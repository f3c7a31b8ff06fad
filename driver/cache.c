#include "driver/cache.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { CHECKSUM_CHARS = 64, DAY_SECONDS = 24 * 60 * 60, KEPT_SECONDS = 30 * DAY_SECONDS };

void cache_key_add(GChecksum *key, const char *text)
{
    g_checksum_update(key, (const guchar *)text, (gssize)strlen(text) + 1);
}

static const char *checksum_of(Session *session, GBytes *contents)
{
    return session_keep(session, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents));
}

bool cache_key_add_file(Session *session, GChecksum *key, const char *path)
{
    g_autoptr(GBytes) contents = session_read(session, path);
    if (contents)
        cache_key_add(key, checksum_of(session, contents));
    return contents != NULL;
}

static const char *entry_path(Session *session, const char *name)
{
    return arena_printf(session->arena, "%s/%s", session->cache_folder, name);
}

GBytes *cache_load(Session *session, const char *name)
{
    g_autofree char *entry = NULL;
    gsize size_bytes = 0;
    if (!session->cache_folder ||
        !g_file_get_contents(entry_path(session, name), &entry, &size_bytes, NULL) ||
        size_bytes < CHECKSUM_CHARS)
        return NULL;
    g_autoptr(GBytes) contents = g_bytes_new(entry + CHECKSUM_CHARS, size_bytes - CHECKSUM_CHARS);
    bool intact = memcmp(entry, checksum_of(session, contents), CHECKSUM_CHARS) == 0;
    return intact ? g_steal_pointer(&contents) : NULL;
}

void cache_store(Session *session, const char *name, GBytes *contents)
{
    if (!session->cache_folder)
        return;
    GString *text = g_string_new(checksum_of(session, contents));
    g_string_append_len(text, g_bytes_get_data(contents, NULL), (gssize)g_bytes_get_size(contents));
    g_autoptr(GBytes) entry = g_string_free_to_bytes(text);
    workspace_replace_file(session->workspace, entry_path(session, name), entry, 0600, NULL);
}

static bool is_older(const char *path, time_t seconds)
{
    struct stat status;
    return lstat(path, &status) != 0 ||
           time(NULL) - MAX(status.st_atime, status.st_mtime) > seconds;
}

void cache_trim(Session *session)
{
    if (!session->cache_folder || !is_older(entry_path(session, "trimmed"), DAY_SECONDS))
        return;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    cache_store(session, "trimmed", nothing);
    /* KILN_CACHE may name a folder with other files in it, so only names with a digest go. */
    Words paths = session_list(session, session->cache_folder, "");
    VEC_FOR_EACH(path, paths) {
        if (g_regex_match_simple("/[0-9a-f]{64}\\.(dll|pdb|o|log)$", path, G_REGEX_RAW, 0) &&
            is_older(path, KEPT_SECONDS))
            unlink(path);
    }
}
