#include "driver/cache.h"

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { CHECKSUM_CHARS = 32, TRIM_INTERVAL_SECONDS = 600, KEPT_BYTES = 1 << 30 };

void cache_key_add(GChecksum *key, const char *text)
{
    g_checksum_update(key, (const guchar *)text, (gssize)strlen(text) + 1);
}

bool cache_key_add_file(Invocation *invocation, GChecksum *key, const char *path)
{
    g_autoptr(GBytes) contents = invocation_read(invocation, path);
    if (!contents)
        return false;
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    cache_key_add(key, digest);
    return true;
}

/* This guards against accidents only, so the quickest digest will do. */
static char *checksum_of(GBytes *contents)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents);
}

GBytes *cache_load(Invocation *invocation, const char *name)
{
    if (!invocation->cache_folder)
        return NULL;
    g_autofree char *path = g_build_filename(invocation->cache_folder, name, NULL);
    g_autofree char *entry = NULL;
    gsize size_bytes = 0;
    if (!g_file_get_contents(path, &entry, &size_bytes, NULL) || size_bytes < CHECKSUM_CHARS)
        return NULL;
    utimensat(AT_FDCWD, path, NULL, 0);
    g_autoptr(GBytes) contents = g_bytes_new(entry + CHECKSUM_CHARS, size_bytes - CHECKSUM_CHARS);
    g_autofree char *checksum = checksum_of(contents);
    return memcmp(entry, checksum, CHECKSUM_CHARS) == 0 ? g_steal_pointer(&contents) : NULL;
}

void cache_store(Invocation *invocation, const char *name, GBytes *contents)
{
    if (!invocation->cache_folder)
        return;
    g_autofree char *path = g_build_filename(invocation->cache_folder, name, NULL);
    g_autofree char *checksum = checksum_of(contents);
    g_autoptr(GBytes) entry = g_string_free_to_bytes(
        g_string_append_len(g_string_new(checksum), g_bytes_get_data(contents, NULL),
                            (gssize)g_bytes_get_size(contents)));
    workspace_replace_file(invocation->workspace, path, entry, 0600, NULL);
}

/* ---- Objects ---- */

typedef struct ObjectCache {
    Invocation *invocation;
    const char *compiler_digest;
} ObjectCache;

static int add_loaded_file(struct dl_phdr_info *info, size_t size_bytes, void *key)
{
    (void)size_bytes;
    struct stat status;
    if (stat(*info->dlpi_name ? info->dlpi_name : "/proc/self/exe", &status) == 0) {
        int64_t identity[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
        g_checksum_update(key, (const guchar *)identity, sizeof(identity));
    }
    return 0;
}

static char *object_name(const ObjectCache *cache, const char *key)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    cache_key_add(digest, cache->compiler_digest);
    cache_key_add(digest, key);
    return g_strconcat(g_checksum_get_string(digest), ".o", NULL);
}

static GBytes *load_object(void *context, const char *key)
{
    const ObjectCache *cache = context;
    g_autofree char *name = object_name(cache, key);
    return cache_load(cache->invocation, name);
}

static void store_object(void *context, const char *key, GBytes *object)
{
    const ObjectCache *cache = context;
    g_autofree char *name = object_name(cache, key);
    cache_store(cache->invocation, name, object);
}

BackendCache cache_for_backend(Invocation *invocation)
{
    if (!invocation->cache_folder)
        return (BackendCache){0};
    g_autoptr(GChecksum) compiler = g_checksum_new(G_CHECKSUM_SHA256);
    dl_iterate_phdr(add_loaded_file, compiler);
    ObjectCache *cache = ARENA_NEW(invocation->arena, ObjectCache);
    *cache = (ObjectCache){invocation,
                           invocation_keep(invocation, g_strdup(g_checksum_get_string(compiler)))};
    return (BackendCache){load_object, store_object, cache};
}

/* ---- Trimming ---- */

typedef struct Entry {
    const char *path;
    time_t used;
    off_t size_bytes;
} Entry;

static int compare_newest_first(const void *left, const void *right)
{
    const Entry *first = left;
    const Entry *second = right;
    return (first->used < second->used) - (first->used > second->used);
}

void cache_trim(Invocation *invocation)
{
    if (!invocation->cache_folder)
        return;
    struct stat status;
    const char *stamp =
        arena_printf(invocation->arena, "%s/kiln-trimmed", invocation->cache_folder);
    if (stat(stamp, &status) == 0 && time(NULL) - status.st_mtime < TRIM_INTERVAL_SECONDS)
        return;
    g_file_set_contents(stamp, "", 0, NULL);
    /* KILN_CACHE may name a folder that has other files too. */
    g_autoptr(GRegex) ours = g_regex_new("/[0-9a-f]{64}\\.(dll|log|o)$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    Words paths = invocation_list(invocation, invocation->cache_folder, "");
    VEC_FOR_EACH(path, paths) {
        if (g_regex_match(ours, path, 0, NULL) && stat(path, &status) == 0)
            g_array_append_vals(entries, &(Entry){path, status.st_mtime, status.st_size}, 1);
    }
    g_array_sort(entries, compare_newest_first);
    off_t total_bytes = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        total_bytes += entry->size_bytes;
        if (total_bytes > KEPT_BYTES)
            unlink(entry->path);
    }
}
