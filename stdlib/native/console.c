/* The standard streams as UTF-16. Output is not buffered between calls. */
#include "kiln/lock.h"
#include "kiln/platform.h"
#include "stdlib/native/utf.h"

enum { BUFFER_BYTES = 4096, END_OF_INPUT = -1 };

typedef struct Output {
    KilnLock lock;           /* keeps the text of one call together */
    uint16_t high_surrogate; /* that ended the last call, or 0 */
} Output;

static Output outputs[KILN_STREAM_ERROR + 1];

static struct {
    KilnLock lock;
    uint8_t bytes[BUFFER_BYTES];
    int32_t position, count;
    uint16_t units[2]; /* of the last code point that was decoded */
    int32_t unit_position, unit_count;
} input;

/* Returns 0, or the errno of the first write that failed. */
int32_t kiln_console_write(KilnStream stream, const uint16_t *chars, int32_t length, bool ends_line)
{
    Output *output = &outputs[stream];
    uint8_t bytes[BUFFER_BYTES + (2 * KILN_UTF8_MAX_BYTES)];
    size_t count = 0;
    int32_t position = 0;
    kiln_lock(&output->lock);
    if (output->high_surrogate && (length > 0 || ends_line)) {
        const uint16_t pair[] = {output->high_surrogate, length > 0 ? chars[0] : 0};
        count = kiln_utf8_put(kiln_utf16_next(pair, 2, &position), bytes);
        position--;
        output->high_surrogate = 0;
    }
    if (!ends_line && length > 0 && kiln_is_high_surrogate(chars[length - 1]))
        output->high_surrogate = chars[--length];
    int32_t error = 0;
    while (position < length && !error) {
        if (count >= BUFFER_BYTES) {
            error = kiln_platform_write(stream, bytes, count);
            count = 0;
        }
        count += kiln_utf8_put(kiln_utf16_next(chars, length, &position), bytes + count);
    }
    if (ends_line)
        bytes[count++] = '\n';
    if (!error)
        error = kiln_platform_write(stream, bytes, count);
    kiln_unlock(&output->lock);
    return error;
}

/* Keeps the bytes that were not decoded yet. False at the end of the input. */
static bool read_more(void)
{
    input.count -= input.position;
    __builtin_memmove(input.bytes, input.bytes + input.position, input.count);
    input.position = 0;
    size_t added = kiln_platform_read(input.bytes + input.count, BUFFER_BYTES - input.count);
    input.count += (int32_t)added;
    return added > 0;
}

static bool decode_next(void)
{
    if (input.position == input.count && !read_more())
        return false;
    for (bool has_more = true;; has_more = read_more()) {
        bool is_cut;
        int32_t position = input.position;
        uint32_t code_point = kiln_utf8_next(input.bytes, input.count, &position, &is_cut);
        if (!is_cut || !has_more) {
            input.position = position;
            input.unit_position = 0;
            input.unit_count = kiln_utf16_put(code_point, input.units);
            return true;
        }
    }
}

int32_t kiln_console_read(bool consume)
{
    int32_t unit = END_OF_INPUT;
    kiln_lock(&input.lock);
    if (input.unit_position < input.unit_count || decode_next()) {
        unit = input.units[input.unit_position];
        input.unit_position += consume;
    }
    kiln_unlock(&input.lock);
    return unit;
}
