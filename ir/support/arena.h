/* Bump allocation for compiler data. Memory is zeroed and lives until the arena is destroyed.
 * An arena belongs to one thread at a time. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Arena Arena;

Arena *arena_create(void);
void arena_destroy(Arena *arena);

__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size_bytes);
void *arena_copy(Arena *arena, const void *source, size_t size_bytes);
__attribute__((format(printf, 2, 3))) char *arena_printf(Arena *arena, const char *format, ...);
__attribute__((format(printf, 2, 0))) char *arena_vprintf(Arena *arena, const char *format,
                                                          va_list args);

#define ARENA_NEW(arena, T) ((T *)arena_alloc(arena, sizeof(T)))
#define ARENA_ARRAY(arena, T, count) ((T *)arena_alloc(arena, sizeof(T) * (size_t)(count)))

/* A growable array in an arena; all zeroes is the empty one. Pushing may move the items. */
#define VEC(T)                    \
    struct {                      \
        T *items;                 \
        uint32_t count, capacity; \
    }

#define VEC_PUSH(arena, vec, ...)                                                         \
    ((vec).items = (__typeof__((vec).items))arena_make_room(                              \
         arena, (void *)(vec).items, (vec).count, &(vec).capacity, sizeof(*(vec).items)), \
     (vec).items[(vec).count] = (__VA_ARGS__), (void)(vec).count++)

/* Binds `item` to a copy of each element in turn, including those pushed meanwhile. */
#define VEC_FOR_EACH(item, vec)                                                            \
    for (                                                                                  \
        struct {                                                                           \
            uint32_t index;                                                                \
            int open;                                                                      \
        } item##_at = {0, 1};                                                              \
        item##_at.open && item##_at.index < (vec).count;                                   \
        item##_at.open = !item##_at.open, item##_at.index++)                               \
        for (__typeof__(*(vec).items) item = (vec).items[item##_at.index]; item##_at.open; \
             item##_at.open = 0)

void *arena_make_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                      size_t item_bytes);
