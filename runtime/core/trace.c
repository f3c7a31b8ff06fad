/* A trace is an array of return addresses. Each stands for its method and those inlined there. */
#include "runtime/core/trace.h"

#include "kiln/platform.h"
#include "runtime/core/frame.h"
#include "runtime/platform/print.h"

/* Counts all that is added, and stores what fits. */
typedef struct Text {
    char *bytes;
    int32_t length, capacity;
    bool may_end_part; /* the last method was shown, and is not async */
} Text;

static void add_char(Text *text, char c)
{
    if (text->length < text->capacity)
        text->bytes[text->length] = c;
    text->length++;
}

__attribute__((noinline)) static void add_string(Text *text, const char *string)
{
    for (; *string; string++)
        add_char(text, *string);
}

__attribute__((noinline)) static void add_number(Text *text, uint32_t value)
{
    if (value >= 10)
        add_number(text, value / 10);
    add_char(text, (char)('0' + (value % 10)));
}

/* The end of a name, or the start of the type arguments that end it. */
static const char *end_before_arguments(const char *name)
{
    const char *end = name + __builtin_strlen(name);
    for (int32_t depth = 0; end > name && (depth > 0 || end[-1] == ']');) {
        end--;
        depth += (*end == ']') - (*end == '[');
    }
    return end;
}

static bool is_same(const char *text, const char *wanted)
{
    for (; *wanted && *text == *wanted; wanted++)
        text++;
    return *text == *wanted;
}

/* .NET writes a dot before a nested type, as before a member, and no type for a global. */
static void add_type(Text *text, const char *type)
{
    if (!*type || is_same(type, "<Module>"))
        return;
    for (const char *end = end_before_arguments(type); type < end; type++)
        add_char(text, (char)(*type == '/' || *type == '+' ? '.' : *type));
    add_char(text, '.');
}

static void add_line(Text *text, const KilnGcChunk *chunk, const KilnGcPosition *position)
{
    add_string(text, text->length > 0 ? "\n   at " : "   at ");
    add_type(text, kiln_gc_string(chunk, position->type));
    const char *member = kiln_gc_string(chunk, position->member);
    for (const char *end = end_before_arguments(member); member < end; member++)
        add_char(text, *member);
    text->may_end_part = !is_same(member, KILN_ASYNC_MARK);
    add_string(text, kiln_gc_string(chunk, position->params));
    if (position->path) {
        add_string(text, " in ");
        add_string(text, kiln_gc_string(chunk, position->path));
        add_string(text, ":line ");
        add_number(text, position->line);
    }
}

__attribute__((noinline)) static void add_frame(Text *text, uintptr_t pc)
{
    Site site;
    kiln_site_find(pc, &site);
    for (uint32_t reference = site.position; reference != 0;) {
        KilnGcPosition position = kiln_gc_read_position(site.chunk, reference);
        text->may_end_part = false;
        if (!position.hidden)
            add_line(text, site.chunk, &position);
        reference = position.outer;
    }
}

int32_t kiln_trace_format(const uintptr_t *frames, int32_t count, char *text, int32_t capacity)
{
    Text lines = {.capacity = capacity};
    lines.bytes = text;
    for (int32_t i = 0; i < count; i++) {
        if (frames[i])
            add_frame(&lines, frames[i]);
        else if (lines.may_end_part)
            add_string(&lines, "\n--- End of stack trace from previous location ---");
    }
    return lines.length;
}

int32_t kiln_trace_capture(uintptr_t *frames, int32_t capacity)
{
    int32_t count = 0;
    for (KilnTransition *run = kiln_thread->transition; run; run = run->previous) {
        Frame frame;
        for (bool more = frame_first(&frame, run); more; more = frame_next(&frame), count++) {
            if (count < capacity)
                frames[count] = frame.pc;
        }
    }
    return count;
}

void kiln_trace_print_frame(uintptr_t pc)
{
    char bytes[2048];
    Text text = {bytes, 0, sizeof bytes - 1, false};
    add_frame(&text, pc);
    bytes[text.length < text.capacity ? text.length : text.capacity] = '\0';
    if (text.length > 0)
        kiln_print(KILN_STREAM_ERROR, "%s\n", bytes);
}

void kiln_fail_fast(const char *message)
{
    enum { MAX_FRAMES = 256 };
    uintptr_t frames[MAX_FRAMES];
    int32_t count = kiln_trace_capture(frames, MAX_FRAMES);
    kiln_print(KILN_STREAM_ERROR, "Process terminated.\n%s\n", message);
    for (int32_t i = 0; i < count && i < MAX_FRAMES; i++)
        kiln_trace_print_frame(frames[i]);
    kiln_exit(KILN_EXIT_ABORTED);
}
