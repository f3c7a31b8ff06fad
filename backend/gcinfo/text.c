#include "backend/gcinfo/text.h"

#include "backend/gcinfo/disassemble.h"

#include <inttypes.h>
#include <stdlib.h>

/* A name may hold anything, and a terminal would act on a control character. */
static const char *printable(const Method *method, const char *text)
{
    g_autoptr(GString) shown = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        g_string_append_unichar(shown, g_unichar_iscntrl(c) ? '?' : c);
    }
    return arena_printf(method->arena, "%s", shown->str);
}

static void print_slot(const Method *method, uint32_t id, FILE *out)
{
    const Slot *slot = &method->slots.items[id];
    const char *base = method_slot_base(method, slot);
    if (slot->base == KILN_GC_REGISTER) {
        fprintf(out, "Register slot id for reg %s%s", base, slot->derived ? " (derived)" : "");
    } else {
        fprintf(out, "Stack slot id for offset %" PRId64 " (%s0x%llx) (%s)", slot->offset,
                slot->offset < 0 ? "-" : "", llabs(slot->offset),
                slot->base == KILN_GC_FP ? "frame" : base);
        g_autofree char *flags = g_strjoinv(", ", (char **)method_slot_flags(method, slot));
        if (*flags)
            fprintf(out, " (%s)", flags);
    }
    fprintf(out, " = %u.%s%s\n", id, slot->local ? "    " : "",
            slot->local ? printable(method, slot->local) : "");
}

static void print_place(const Method *method, uint32_t id, FILE *out)
{
    const Slot *slot = &method->slots.items[id];
    if (slot->base == KILN_GC_REGISTER)
        fputs(method_slot_base(method, slot), out);
    else
        fprintf(out, "[%s%+" PRId64 "]", method_slot_base(method, slot), slot->offset);
}

static void print_id(const Method *method, uint32_t id, FILE *out)
{
    (void)method;
    fprintf(out, "%u", id);
}

static void print_live(const Method *method, const CallSite *site,
                       void (*print)(const Method *, uint32_t, FILE *), FILE *out)
{
    fputs(site->live.count > 0 ? "live: " : "live: none", out);
    for (uint32_t i = 0; i < site->live.count; i++) {
        LiveSlot live = site->live.items[i];
        fputs(i > 0 ? ", " : "", out);
        print(method, live.id, out);
        if (live.base_id != live.id) {
            fputs(" (from ", out);
            print(method, live.base_id, out);
            fputc(')', out);
        }
    }
}

static void print_site(const Method *method, const CallSite *site, FILE *out)
{
    fprintf(out, "    Offset 0x%x, size %u.    ", site->offset, site->size_bytes);
    print_live(method, site, print_id, out);
    fputc('\n', out);
    if (!site->pad_offset)
        return;
    fprintf(out, "        Landing pad 0x%x", site->pad_offset);
    VEC_FOR_EACH(handler, site->handlers) {
        if (handler.filter)
            fprintf(out, ", filter %s", printable(method, handler.filter));
        else if (handler.type_id)
            fprintf(out, ", catch type %u", handler.type_id);
        else
            fputs(", catch all", out);
    }
    fputs(".\n", out);
}

static void print_code(const Method *method, FILE *out)
{
    enum { COMMENT_COLUMN = 44 };
    VEC_FOR_EACH(instruction, method->instructions) {
        fprintf(out, "  L%04x  %-*s", instruction.offset, instruction.site ? COMMENT_COLUMN : 0,
                printable(method, disassemble_text(method, &instruction)));
        if (instruction.site) {
            fputs(" ; ", out);
            print_live(method, instruction.site, print_place, out);
        }
        fputc('\n', out);
    }
}

void text_print_method(const Method *method, bool disassemble, FILE *out)
{
    fprintf(out, "%s\nSet code length to %" PRIu64 ".\n", printable(method, method->source->name),
            method->source->code.size_bytes);
    for (uint32_t id = 0; id < method->slots.count; id++)
        print_slot(method, id, out);
    fprintf(out, "Defining %u call sites:\n", method->sites.count);
    for (uint32_t i = 0; i < method->sites.count; i++)
        print_site(method, &method->sites.items[i], out);
    VEC_FOR_EACH(check, method->null_checks)
        fprintf(out, "Null check at 0x%x goes to 0x%x.\n", check.offset, check.handler_offset);
    if (disassemble)
        print_code(method, out);
}
