/* String.GetHashCode. As on .NET, its seed is random, so no program can rely on the values. */
#include "stdlib/native/dotnet/speed/short_text.h"

static uint64_t multiply_and_fold(uint64_t a, uint64_t b)
{
    unsigned __int128 product = (unsigned __int128)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Each factor gets the seed at its own rotation, so that how they differ is secret too. */
uint32_t kiln_dotnet_hash_text(const uint16_t *chars, size_t count, uint64_t seed)
{
    uint64_t state = __builtin_rotateleft64(seed, 11) + count;
    for (size_t done = 0; done < count; done += BLOCK_CHARS) {
        TextBlock block = block_load_first(chars + done, count - done);
        state = multiply_and_fold((uint64_t)block.low[0] ^ seed, (uint64_t)block.low[1] ^ state) +
                multiply_and_fold((uint64_t)block.high[0] ^ __builtin_rotateleft64(seed, 21),
                                  (uint64_t)block.high[1] ^ __builtin_rotateleft64(seed, 43));
    }
    return (uint32_t)(state ^ (state >> 32));
}
