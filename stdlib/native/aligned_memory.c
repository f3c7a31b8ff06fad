/* NativeMemory's aligned blocks, on top of malloc, which every platform has. Both libraries call
 * them by the names that .NET's does. */
#include <stddef.h>
#include <stdint.h>

/* It lies just before the aligned address. */
typedef struct BlockHeader {
    void *start;
    size_t size_bytes;
} BlockHeader;

/* The alignment is a power of two, and no less than a pointer's. */
void *SystemNative_AlignedAlloc(size_t alignment, size_t size_bytes)
{
    size_t total_bytes;
    if (__builtin_add_overflow(size_bytes, alignment + sizeof(BlockHeader), &total_bytes))
        return NULL;
    char *start = __builtin_malloc(total_bytes);
    if (!start)
        return NULL;
    void *aligned = __builtin_align_up(start + sizeof(BlockHeader), alignment);
    ((BlockHeader *)aligned)[-1] = (BlockHeader){start, size_bytes};
    return aligned;
}

void SystemNative_AlignedFree(BlockHeader *block)
{
    if (block)
        __builtin_free(block[-1].start);
}

void *SystemNative_AlignedRealloc(BlockHeader *block, size_t alignment, size_t size_bytes)
{
    void *moved = SystemNative_AlignedAlloc(alignment, size_bytes);
    if (moved && block) {
        size_t old_bytes = block[-1].size_bytes;
        __builtin_memcpy(moved, block, old_bytes < size_bytes ? old_bytes : size_bytes);
        SystemNative_AlignedFree(block);
    }
    return moved;
}
