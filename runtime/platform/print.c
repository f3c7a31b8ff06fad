#include "runtime/platform/print.h"

#include <stdarg.h>

/* Collects a message, so that it is one write and other threads do not break it up. */
typedef struct Line {
    KilnStream stream;
    size_t count;
    char bytes[256];
} Line;

static void put_char(Line *line, char character)
{
    if (line->count == sizeof line->bytes) {
        kiln_platform_write(line->stream, line->bytes, line->count);
        line->count = 0;
    }
    line->bytes[line->count++] = character;
}

static void put_text(Line *line, const char *text)
{
    while (*text)
        put_char(line, *text++);
}

static void put_number(Line *line, uint64_t value, unsigned radix)
{
    if (value >= radix)
        put_number(line, value / radix, radix);
    put_char(line, "0123456789abcdef"[value % radix]);
}

void kiln_print(KilnStream stream, const char *format, ...)
{
    Line line = {.stream = stream};
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%') {
            put_char(&line, *format);
        } else if (*++format == 's') {
            put_text(&line, va_arg(arguments, const char *));
        } else if (*format == 'u') {
            put_number(&line, va_arg(arguments, uint64_t), 10);
        } else {
            put_text(&line, "0x");
            put_number(&line, (uintptr_t)va_arg(arguments, void *), 16);
        }
    }
    va_end(arguments);
    kiln_platform_write(stream, line.bytes, line.count);
}

void kiln_end_panic(uintptr_t pc, uintptr_t frame_pointer)
{
    /* Walking a broken stack may fault, and so panic again. */
    static bool is_panicking;
    if (!is_panicking) {
        is_panicking = true;
        kiln_print_panic_trace(pc, frame_pointer);
    }
    kiln_platform_exit(KILN_EXIT_ABORTED);
}

__attribute__((noinline)) void kiln_platform_panic(const char *message)
{
    kiln_print(KILN_STREAM_ERROR, "panic: %s\n", message);
    const uintptr_t *frame = __builtin_frame_address(0);
    kiln_end_panic(frame[1], frame[0]);
}

void kiln_panic_at_fault(const KilnFault *fault)
{
    static const char *const formats[] = {
        [KILN_FAULT_MEMORY] = "panic: the code at %p cannot access the address %p\n",
        [KILN_FAULT_STACK_OVERFLOW] = "panic: stack overflow at %p\n",
        [KILN_FAULT_DIVIDE] = "panic: division error at %p\n",
        [KILN_FAULT_INSTRUCTION] = "panic: invalid instruction at %p\n",
    };
    kiln_print(KILN_STREAM_ERROR, formats[fault->kind], (void *)fault->pc, (void *)fault->address);
    kiln_end_panic(fault->pc, fault->frame_pointer);
}
