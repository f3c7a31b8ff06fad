/* Native memory. Pieces lie side by side and know their own size and that of the piece below, so a
 * freed one merges with its free neighbours. Free pieces are listed by the logarithm of their size.
 */
#include "runtime/platform/baremetal/machine.h"
#include "runtime/platform/libc.h"

enum { ALIGNMENT = 16, HEADER_BYTES = 16, MIN_PIECE_BYTES = 32, LIST_COUNT = 8 * sizeof(size_t) };
enum { GROWTH_BYTES = 16 * 1024 };

typedef struct Piece {
    size_t below_bytes; /* 0 for the lowest piece */
    size_t bytes : (8 * sizeof(size_t)) - 1;
    size_t is_free : 1;
    _Alignas(HEADER_BYTES) struct Piece
        *next; /* the contents start here; these two are for free pieces */
    struct Piece **link;
} Piece;

_Static_assert(offsetof(Piece, next) == HEADER_BYTES && sizeof(Piece) == MIN_PIECE_BYTES, "");

static Piece *lists[LIST_COUNT];
static Piece *lowest;

static size_t list_for(size_t bytes)
{
    return LIST_COUNT - 1 - __builtin_clzl(bytes);
}

static Piece *piece_at(const void *base, ptrdiff_t offset)
{
    return (Piece *)((uintptr_t)base + offset);
}

static void set_size(Piece *piece, size_t bytes)
{
    piece->bytes = bytes;
    piece_at(piece, bytes)->below_bytes = bytes;
}

static void unlist(Piece *piece)
{
    piece->is_free = false;
    *piece->link = piece->next;
    if (piece->next)
        piece->next->link = piece->link;
}

static void release(Piece *piece)
{
    Piece *above = piece_at(piece, piece->bytes);
    if (above->is_free) {
        unlist(above);
        set_size(piece, (size_t)piece->bytes + above->bytes);
    }
    Piece *below = piece_at(piece, -piece->below_bytes);
    if (piece->below_bytes && below->is_free) {
        unlist(below);
        set_size(below, (size_t)below->bytes + piece->bytes);
        piece = below;
    }
    piece->is_free = true;
    piece->link = &lists[list_for(piece->bytes)];
    piece->next = *piece->link;
    if (piece->next)
        piece->next->link = &piece->next;
    *piece->link = piece;
}

/* Cuts a piece that is in use in two, and returns the upper. */
static Piece *split(Piece *piece, size_t lower_bytes)
{
    Piece *upper = piece_at(piece, lower_bytes);
    upper->is_free = false;
    set_size(upper, piece->bytes - lower_bytes);
    set_size(piece, lower_bytes);
    return upper;
}

static Piece *add_lowest(size_t bytes)
{
    Piece *piece = (Piece *)kiln_memory_take_high(bytes);
    if (piece) {
        *piece = (Piece){.bytes = bytes};
        if (lowest)
            lowest->below_bytes = bytes;
        lowest = piece;
    }
    return piece;
}

/* The head of the piece's own list may fit, and any piece of a higher list does. */
static Piece *take_listed(size_t bytes)
{
    for (size_t list = list_for(bytes); list < LIST_COUNT; list++) {
        Piece *piece = lists[list];
        if (piece && piece->bytes >= bytes) {
            unlist(piece);
            return piece;
        }
    }
    return NULL;
}

static Piece *take_new(size_t bytes)
{
    /* The first piece is never freed, so every other has one above it. */
    if (!lowest && !add_lowest(MIN_PIECE_BYTES))
        return NULL;
    size_t free_bytes = lowest->is_free ? lowest->bytes : 0;
    if (free_bytes < bytes) {
        Piece *piece = add_lowest(round_up(bytes - free_bytes, GROWTH_BYTES));
        if (!piece)
            return NULL;
        release(piece);
    }
    unlist(lowest);
    return lowest;
}

void *aligned_alloc(size_t alignment, size_t bytes)
{
    if (bytes > SIZE_MAX / 4 || alignment > SIZE_MAX / 4)
        return NULL;
    size_t needed = round_up(bytes ? bytes : 1, ALIGNMENT) + HEADER_BYTES;
    size_t slack = alignment > ALIGNMENT ? alignment + MIN_PIECE_BYTES : 0;
    Piece *piece = take_listed(needed + slack);
    if (!piece && !(piece = take_new(needed + slack)))
        return NULL;
    if (slack) {
        uintptr_t contents = (uintptr_t)&piece->next;
        Piece *skipped = piece;
        piece = split(skipped, round_up(contents + MIN_PIECE_BYTES, alignment) - contents);
        release(skipped);
    }
    if (piece->bytes >= needed + MIN_PIECE_BYTES)
        release(split(piece, needed));
    return &piece->next;
}

void *malloc(size_t bytes)
{
    return aligned_alloc(ALIGNMENT, bytes);
}

void free(void *memory)
{
    if (memory)
        release(piece_at(memory, -HEADER_BYTES));
}

void *calloc(size_t count, size_t bytes)
{
    void *memory = __builtin_mul_overflow(count, bytes, &bytes) ? NULL : malloc(bytes);
    return memory ? __builtin_memset(memory, 0, bytes) : NULL;
}

void *realloc(void *memory, size_t bytes)
{
    size_t old_bytes = memory ? piece_at(memory, -HEADER_BYTES)->bytes - (size_t)HEADER_BYTES : 0;
    if (memory && bytes <= old_bytes)
        return memory;
    void *moved = malloc(bytes);
    if (moved && memory) {
        __builtin_memcpy(moved, memory, old_bytes);
        free(memory);
    }
    return moved;
}
