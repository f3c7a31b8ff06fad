/* The C library's functions on bytes. They move 16 at a time, which is quick on hardware and,
 * unlike the string instructions, also under emulation. */
#include <stddef.h>
#include <stdint.h>

typedef uint8_t Chunk __attribute__((vector_size(16), aligned(1)));

void *memmove(void *to, const void *from, size_t count)
{
    uint8_t *out = to;
    const uint8_t *in = from;
    if ((uintptr_t)to - (uintptr_t)from >= count) {
        for (; count >= sizeof(Chunk);
             count -= sizeof(Chunk), out += sizeof(Chunk), in += sizeof(Chunk))
            *(Chunk *)out = *(const Chunk *)in;
        while (count--)
            *out++ = *in++;
    } else {
        for (; count >= sizeof(Chunk); count -= sizeof(Chunk))
            *((Chunk *)(out + count) - 1) = *((const Chunk *)(in + count) - 1);
        while (count--)
            out[count] = in[count];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t count) __attribute__((alias("memmove")));

void *memset(void *to, int byte, size_t count)
{
    uint8_t *out = to;
    Chunk chunk = (Chunk){0} + (uint8_t)byte;
#pragma clang loop unroll_count(8)
    for (; count >= sizeof(Chunk); count -= sizeof(Chunk), out += sizeof(Chunk))
        *(Chunk *)out = chunk;
    while (count--)
        *out++ = byte;
    return to;
}

int memcmp(const void *left, const void *right, size_t count)
{
    for (const uint8_t *a = left, *b = right; count--; a++, b++)
        if (*a != *b)
            return *a - *b;
    return 0;
}

size_t strlen(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}
