#include "ir/support/diag.h"

#include <glib.h>
#include <stdarg.h>
#include <string.h>

/* Errors and warnings are counted apart, so that warnings cannot hide why a build failed. */
enum { MAX_MESSAGES_OF_A_KIND = 200 };
/* Longer source lines are shown only around the caret. */
enum { EXCERPT_CHARS = 160 };

typedef struct Message {
    bool is_error;
    char *place;
    GString *body;
} Message;

struct Diags {
    GMutex lock;
    GArray *messages;
    GHashTable *seen;
    uint32_t error_count, dropped_count;
    uint32_t kept_counts[2]; /* by is_error */
    bool last_was_kept;
};

static void message_clear(void *element)
{
    Message *message = element;
    g_free(message->place);
    g_string_free(message->body, TRUE);
}

Diags *diags_create(void)
{
    Diags *diags = g_new0(Diags, 1);
    g_mutex_init(&diags->lock);
    diags->messages = g_array_new(FALSE, FALSE, sizeof(Message));
    g_array_set_clear_func(diags->messages, message_clear);
    diags->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return diags;
}

void diags_destroy(Diags *diags)
{
    g_array_unref(diags->messages);
    g_hash_table_unref(diags->seen);
    g_mutex_clear(&diags->lock);
    g_free(diags);
}

uint32_t diags_error_count(const Diags *diags)
{
    return diags->error_count;
}

static char *format_place(SourceLoc loc)
{
    if (!loc.file)
        return g_strdup("kiln");
    if (loc.line)
        return g_strdup_printf("%s:%u:%u", loc.file->path, loc.line, loc.column);
    if (loc.member)
        return g_strdup_printf("%s: %s", loc.file->path, loc.member);
    return g_strdup(loc.file->path);
}

/* Control characters in the user's text must not reach the terminal. */
static void append_printable(GString *out, const char *text, const char *end)
{
    for (; text < end; text++)
        g_string_append_c(out, g_ascii_iscntrl(*text) && *text != '\t' ? ' ' : *text);
}

static void append_excerpt(GString *out, SourceLoc loc)
{
    const char *line = loc.file && loc.line ? loc.file->text : NULL;
    for (uint32_t number = 1; line && number < loc.line; number++) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    if (!line)
        return;
    glong length = g_utf8_strlen(line, (gssize)strcspn(line, "\r\n"));
    glong caret = MIN((glong)MAX(loc.column, 1) - 1, length);
    glong first = caret < EXCERPT_CHARS ? 0 : caret - EXCERPT_CHARS / 2;
    const char *start = g_utf8_offset_to_pointer(line, first);
    append_printable(out, start,
                     g_utf8_offset_to_pointer(line, MIN(length, first + EXCERPT_CHARS)));
    g_string_append_c(out, '\n');
    for (glong i = first; i < caret; i++, start = g_utf8_next_char(start))
        g_string_append_c(out, *start == '\t' ? '\t' : ' ');
    g_string_append(out, "^\n");
}

__attribute__((format(printf, 2, 0))) static void append_line(GString *out, const char *format,
                                                              va_list args)
{
    g_autofree char *text = g_strdup_vprintf(format, args);
    append_printable(out, text, text + strlen(text));
    g_string_append_c(out, '\n');
}

__attribute__((format(printf, 4, 0))) static void add(Diags *diags, bool is_error, SourceLoc loc,
                                                      const char *format, va_list args)
{
    Message message = {is_error, format_place(loc), g_string_new(NULL)};
    append_line(message.body, format, args);

    g_mutex_lock(&diags->lock);
    bool is_new =
        g_hash_table_add(diags->seen, g_strconcat(message.place, message.body->str, NULL));
    diags->error_count += is_error;
    diags->last_was_kept = is_new && diags->kept_counts[is_error] < MAX_MESSAGES_OF_A_KIND;
    if (diags->last_was_kept) {
        diags->kept_counts[is_error]++;
        append_excerpt(message.body, loc);
        if (loc.line && loc.member) {
            g_string_append(message.body, "  note: in ");
            append_printable(message.body, loc.member, loc.member + strlen(loc.member));
            g_string_append_c(message.body, '\n');
        }
        g_array_append_val(diags->messages, message);
    } else {
        diags->dropped_count += is_new;
        message_clear(&message);
    }
    g_mutex_unlock(&diags->lock);
}

bool diag_error(Diags *diags, SourceLoc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(diags, true, loc, format, args);
    va_end(args);
    return false;
}

void diag_warning(Diags *diags, SourceLoc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(diags, false, loc, format, args);
    va_end(args);
}

void diag_note(Diags *diags, const char *format, ...)
{
    g_mutex_lock(&diags->lock);
    if (diags->last_was_kept) {
        GString *body = g_array_index(diags->messages, Message, diags->messages->len - 1).body;
        va_list args;
        va_start(args, format);
        g_string_append(body, "  note: ");
        append_line(body, format, args);
        va_end(args);
    }
    g_mutex_unlock(&diags->lock);
}

void diags_print(Diags *diags, FILE *stream, bool colour)
{
    for (guint i = 0; i < diags->messages->len; i++) {
        const Message *message = &g_array_index(diags->messages, Message, i);
        g_autoptr(GString) place = g_string_new(NULL);
        append_printable(place, message->place, message->place + strlen(message->place));
        const char *label = message->is_error ? "error" : "warning";
        if (colour)
            fprintf(stream, "\033[1m%s: \033[%dm%s:\033[0m %s", place->str,
                    message->is_error ? 31 : 35, label, message->body->str);
        else
            fprintf(stream, "%s: %s: %s", place->str, label, message->body->str);
    }
    if (diags->dropped_count)
        fprintf(stream, "kiln: %u more messages are not shown\n", diags->dropped_count);
    g_array_set_size(diags->messages, 0);
    diags->dropped_count = diags->kept_counts[false] = diags->kept_counts[true] = 0;
    diags->last_was_kept = false;
}
