/* Deflate, for GZipStream, ZLibStream, DeflateStream and ZipArchive, by the system's zlib. */
#include "system_library.h"

#include <stdint.h>
#include <stdlib.h>
#include <zlib.h>

#define LIBRARY "libz.so.1"

/* ZLibNative.ZStream */
typedef struct Stream {
    uint8_t *input, *output;
    const char *message;
    z_stream *state;
    uint32_t input_bytes, output_bytes;
} Stream;

static int32_t run(Stream *stream, int (*step)(z_stream *, int), int32_t argument)
{
    z_stream *state = stream->state;
    state->next_in = stream->input;
    state->avail_in = stream->input_bytes;
    state->next_out = stream->output;
    state->avail_out = stream->output_bytes;
    int result = step(state, argument);
    *stream = (Stream){state->next_in, state->next_out, state->msg,
                       state,          state->avail_in, state->avail_out};
    return result;
}

static int32_t finish(Stream *stream, int (*end)(z_stream *))
{
    int result = end(stream->state);
    free(stream->state);
    stream->state = NULL;
    return result;
}

int32_t CompressionNative_DeflateInit2_(Stream *stream, int32_t level, int32_t method,
                                        int32_t window_bits, int32_t memory_level, int32_t strategy)
{
    stream->state = calloc(1, sizeof(z_stream));
    if (!stream->state)
        return Z_MEM_ERROR;
    return BOUND(deflateInit2_)(stream->state, level, method, window_bits, memory_level, strategy,
                                ZLIB_VERSION, sizeof(z_stream));
}

int32_t CompressionNative_Deflate(Stream *stream, int32_t flush)
{
    return run(stream, BOUND(deflate), flush);
}

int32_t CompressionNative_DeflateEnd(Stream *stream)
{
    return finish(stream, BOUND(deflateEnd));
}

int32_t CompressionNative_InflateInit2_(Stream *stream, int32_t window_bits)
{
    stream->state = calloc(1, sizeof(z_stream));
    if (!stream->state)
        return Z_MEM_ERROR;
    return BOUND(inflateInit2_)(stream->state, window_bits, ZLIB_VERSION, sizeof(z_stream));
}

int32_t CompressionNative_InflateReset2_(Stream *stream, int32_t window_bits)
{
    return run(stream, BOUND(inflateReset2), window_bits);
}

int32_t CompressionNative_Inflate(Stream *stream, int32_t flush)
{
    return run(stream, BOUND(inflate), flush);
}

int32_t CompressionNative_InflateEnd(Stream *stream)
{
    return finish(stream, BOUND(inflateEnd));
}

uint32_t CompressionNative_Crc32(uint32_t crc, const uint8_t *bytes, int32_t count)
{
    return (uint32_t)BOUND(crc32)(crc, bytes, (uInt)count);
}
