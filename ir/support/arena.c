#include "ir/support/arena.h"

#include <glib.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_CHUNK_BYTES = 4096, LARGEST_CHUNK_BYTES = 1 << 20, ALIGNMENT = 8 };

/* AddressSanitizer sees an overrun only if it lands in bytes that belong to nobody. */
enum { GAP_BYTES = __has_feature(address_sanitizer) ? 16 : 0 };

struct Arena {
    GSList *chunks;
    char *next;
    size_t left_bytes;
    size_t chunk_bytes;
};

Arena *arena_create(void)
{
    Arena *arena = g_new0(Arena, 1);
    arena->chunk_bytes = FIRST_CHUNK_BYTES;
    return arena;
}

void arena_destroy(Arena *arena)
{
    if (!arena)
        return;
    g_slist_free_full(arena->chunks, g_free);
    g_free(arena);
}

static char *add_chunk(Arena *arena, size_t size_bytes)
{
    char *chunk = g_malloc0(size_bytes);
    arena->chunks = g_slist_prepend(arena->chunks, chunk);
    ASAN_POISON_MEMORY_REGION(chunk, size_bytes);
    return chunk;
}

static void *take(Arena *arena, size_t size_bytes)
{
    if (size_bytes > arena->left_bytes) {
        /* A big request gets its own chunk, so that the rest of the current one is not wasted. */
        if (size_bytes > arena->chunk_bytes / 4)
            return add_chunk(arena, size_bytes);
        arena->next = add_chunk(arena, arena->chunk_bytes);
        arena->left_bytes = arena->chunk_bytes;
        arena->chunk_bytes = MIN(arena->chunk_bytes * 2, LARGEST_CHUNK_BYTES);
    }
    void *memory = arena->next;
    arena->next += size_bytes;
    arena->left_bytes -= size_bytes;
    return memory;
}

void *arena_alloc(Arena *arena, size_t size_bytes)
{
    void *memory = take(arena, __builtin_align_up(MAX(size_bytes, 1) + GAP_BYTES, ALIGNMENT));
    ASAN_UNPOISON_MEMORY_REGION(memory, size_bytes);
    return memory;
}

void *arena_copy(Arena *arena, const void *source, size_t size_bytes)
{
    void *copy = arena_alloc(arena, size_bytes);
    return size_bytes ? memcpy(copy, source, size_bytes) : copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list args)
{
    g_autofree char *text = g_strdup_vprintf(format, args);
    return arena_copy(arena, text, strlen(text) + 1);
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}

void *arena_make_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                      size_t item_bytes)
{
    if (count < *capacity)
        return items;
    *capacity = MAX(4, count * 2);
    void *grown = arena_alloc(arena, *capacity * item_bytes);
    return count ? memcpy(grown, items, count * item_bytes) : grown;
}
