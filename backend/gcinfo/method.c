#include "backend/gcinfo/method.h"

#include "backend/gcinfo/disassemble.h"

typedef struct Decoder {
    Method *method;
    const KilnGcChunk *chunk;
    uint32_t word_bytes;
    GHashTable *tracked_ids; /* id + 1, by location * 2 + whether it is derived */
    GHashTable *strings;     /* by reference */
    bool failed;
} Decoder;

static uint32_t register_count(uint32_t pointer_bytes)
{
    return 2 * pointer_bytes;
}

const char *method_register_name(const Method *method, uint32_t number)
{
    static const char *const X86_64[] = {"rax", "rdx", "rcx", "rbx", "rsi", "rdi", "rbp", "rsp",
                                         "r8",  "r9",  "r10", "r11", "r12", "r13", "r14", "r15"};
    static const char *const I386[] = {"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"};
    return method->image->pointer_bytes == 8 ? X86_64[number] : I386[number];
}

const char *method_slot_base(const Method *method, const Slot *slot)
{
    if (slot->base == KILN_GC_REGISTER)
        return method_register_name(method, (uint32_t)slot->offset);
    return slot->base == KILN_GC_SP ? "sp" : "fp";
}

const char **method_slot_flags(const Method *method, const Slot *slot)
{
    const struct {
        bool is_set;
        const char *name;
    } flags[] = {{slot->pinned, "pinned"},
                 {slot->interior, "interior"},
                 {slot->untracked, "untracked"},
                 {slot->derived, "derived"},
                 {slot->base == KILN_GC_REGISTER, "register"}};
    const char **names = ARENA_ARRAY(method->arena, const char *, G_N_ELEMENTS(flags) + 1);
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(flags); i++) {
        if (flags[i].is_set)
            names[count++] = flags[i].name;
    }
    return names;
}

static bool require(Decoder *decoder, bool condition)
{
    decoder->failed |= !condition;
    return condition;
}

static const char *optional_string(Decoder *decoder, uint32_t reference)
{
    if (reference == 0)
        return NULL;
    void *key = GUINT_TO_POINTER(reference);
    const char *text = g_hash_table_lookup(decoder->strings, key);
    if (!text) {
        text = image_string(decoder->method->arena, decoder->chunk, reference);
        g_hash_table_insert(decoder->strings, key, (void *)text);
    }
    require(decoder, text);
    return text;
}

static Slot decode_location(Decoder *decoder, uint32_t location)
{
    Slot slot = {.base = kiln_gc_location_base(location),
                 .offset = kiln_gc_location_index(location)};
    require(decoder, slot.base <= KILN_GC_REGISTER);
    if (slot.base == KILN_GC_REGISTER)
        require(decoder, (uint64_t)slot.offset < register_count(decoder->word_bytes));
    else
        slot.offset *= decoder->word_bytes;
    return slot;
}

static void read_saved(Decoder *decoder, uint32_t list)
{
    KilnGcCursor cursor = kiln_gc_list(decoder->chunk, list);
    for (uint32_t left = kiln_gc_read_count(&cursor); left > 0; left--) {
        SavedRegister saved = {.number = kiln_gc_read(&cursor)};
        saved.cfa_offset = -(int64_t)kiln_gc_read(&cursor) * decoder->word_bytes;
        require(decoder, saved.number < register_count(decoder->word_bytes));
        VEC_PUSH(decoder->method->arena, decoder->method->saved, saved);
    }
    require(decoder, cursor.at);
}

static void read_untracked(Decoder *decoder, const KilnGcMethod *record)
{
    Method *method = decoder->method;
    KilnGcCursor slots = kiln_gc_list(decoder->chunk, record->untracked);
    KilnGcCursor locals = kiln_gc_name(decoder->chunk, record->locals);
    uint32_t count = kiln_gc_read_count(&slots);
    require(decoder, kiln_gc_read(&locals) == count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t bits = kiln_gc_read(&slots);
        Slot slot = decode_location(decoder, bits >> KILN_GC_SLOT_FLAG_BITS);
        slot.untracked = true;
        slot.pinned = bits & KILN_GC_PINNED;
        slot.interior = bits & KILN_GC_INTERIOR;
        slot.local = optional_string(decoder, kiln_gc_read(&locals));
        VEC_PUSH(method->arena, method->slots, slot);
    }
    require(decoder, slots.at && locals.at);
}

static void read_null_checks(Decoder *decoder, uint32_t list)
{
    KilnGcCursor cursor = kiln_gc_list(decoder->chunk, list);
    for (uint32_t left = kiln_gc_read_count(&cursor); left > 0; left--) {
        NullCheck check = {.offset = kiln_gc_read(&cursor)};
        check.handler_offset = kiln_gc_read(&cursor);
        VEC_PUSH(decoder->method->arena, decoder->method->null_checks, check);
    }
    require(decoder, cursor.at);
}

/* Tracked slots are numbered as they first appear. */
static uint32_t tracked_id(Decoder *decoder, uint32_t location, bool derived)
{
    Method *method = decoder->method;
    void *key = GSIZE_TO_POINTER(((size_t)location * 2) + derived);
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(decoder->tracked_ids, key));
    if (number == 0) {
        Slot slot = decode_location(decoder, location);
        slot.derived = derived;
        VEC_PUSH(method->arena, method->slots, slot);
        number = method->slots.count;
        g_hash_table_insert(decoder->tracked_ids, key, GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static void read_live(Decoder *decoder, uint32_t list, CallSite *site)
{
    KilnGcCursor cursor = kiln_gc_list(decoder->chunk, list);
    for (uint32_t left = kiln_gc_read_count(&cursor); left > 0; left--) {
        uint32_t id = tracked_id(decoder, kiln_gc_read(&cursor), false);
        VEC_PUSH(decoder->method->arena, site->live, (LiveSlot){id, id});
    }
    for (uint32_t left = list ? kiln_gc_read_count(&cursor) : 0; left > 0; left--) {
        uint32_t id = tracked_id(decoder, kiln_gc_read(&cursor), true);
        uint32_t base_id = tracked_id(decoder, kiln_gc_read(&cursor), false);
        VEC_PUSH(decoder->method->arena, site->live, (LiveSlot){id, base_id});
    }
    require(decoder, cursor.at);
}

static const char *filter_name(Decoder *decoder, uint32_t index)
{
    if (!require(decoder, index < decoder->chunk->filter_count))
        return NULL;
    const int32_t *field = &kiln_gc_filters(decoder->chunk)[index];
    uint64_t address = decoder->method->source->chunk_address +
                       (uint64_t)((const char *)field - (const char *)decoder->chunk + *field);
    const char *name = image_name_at(decoder->method->image, address);
    require(decoder, name);
    return name;
}

static void read_handlers(Decoder *decoder, uint32_t list, CallSite *site)
{
    KilnGcCursor cursor = kiln_gc_list(decoder->chunk, list);
    for (uint32_t left = kiln_gc_read_count(&cursor); left > 0; left--) {
        uint32_t bits = kiln_gc_read(&cursor);
        Handler handler = (bits & 1) ? (Handler){.filter = filter_name(decoder, bits >> 1)}
                                     : (Handler){.type_id = bits >> 1};
        VEC_PUSH(decoder->method->arena, site->handlers, handler);
    }
    require(decoder, cursor.at);
}

static void read_positions(Decoder *decoder, uint32_t reference, CallSite *site)
{
    Arena *arena = decoder->method->arena;
    while (reference != 0) {
        KilnGcPosition read = kiln_gc_read_position(decoder->chunk, reference);
        Position position = {.name = image_position_name(arena, decoder->chunk, &read),
                             .params = image_string(arena, decoder->chunk, read.params),
                             .path = optional_string(decoder, read.path),
                             .listing = optional_string(decoder, read.listing),
                             .line = read.line,
                             .il_offset = read.il_offset};
        if (!require(decoder, position.name && position.params))
            return;
        VEC_PUSH(arena, site->positions, position);
        reference = read.outer;
    }
}

static void read_sites(Decoder *decoder, const KilnGcMethod *record)
{
    KilnGcCursor cursor = record->sites;
    KilnGcSite read = {0};
    for (uint32_t i = 0; i < record->site_count && !decoder->failed; i++) {
        uint32_t previous = read.return_offset;
        kiln_gc_read_site(&cursor, &read);
        require(decoder, read.return_offset > previous);
        CallSite site = {.offset = read.return_offset, .pad_offset = read.pad_offset};
        read_live(decoder, read.live, &site);
        read_handlers(decoder, read.handlers, &site);
        read_positions(decoder, read.position, &site);
        VEC_PUSH(decoder->method->arena, decoder->method->sites, site);
    }
    require(decoder, cursor.at);
}

/* A record holds only the return address; the call is the instruction that ends there. */
static void match_calls(Method *method)
{
    CallSite *site = method->sites.items;
    for (uint32_t i = 0, left = method->sites.count; i < method->instructions.count; i++) {
        Instruction *instruction = &method->instructions.items[i];
        uint32_t end = instruction->offset + instruction->size_bytes;
        for (; left > 0 && site->offset <= end; site++, left--) {
            if (site->offset == end && instruction->call != CALL_NONE) {
                site->offset = instruction->offset;
                site->size_bytes = instruction->size_bytes;
                instruction->site = site;
            }
        }
    }
}

Method *method_create(const Image *image, const ImageMethod *source)
{
    const KilnGcMethod *record = &source->record;
    Arena *arena = arena_create();
    Method *method = ARENA_NEW(arena, Method);
    *method = (Method){.image = image,
                       .source = source,
                       .arena = arena,
                       .frame_bytes = (uint64_t)record->frame_words * image->pointer_bytes,
                       .has_frame_pointer = record->flags & KILN_GC_HAS_FRAME_POINTER};
    Decoder decoder = {.method = method,
                       .chunk = source->chunk,
                       .word_bytes = image->pointer_bytes,
                       .tracked_ids = g_hash_table_new(NULL, NULL),
                       .strings = g_hash_table_new(NULL, NULL)};
    method->listing =
        optional_string(&decoder, kiln_gc_read_position(source->chunk, record->position).listing);
    read_saved(&decoder, record->saved);
    read_untracked(&decoder, record);
    read_null_checks(&decoder, record->faults);
    read_sites(&decoder, record);
    g_hash_table_unref(decoder.tracked_ids);
    g_hash_table_unref(decoder.strings);
    if (decoder.failed) {
        image_error(image, "the GC info of %s is damaged", source->name);
        method_destroy(method);
        return NULL;
    }
    disassemble_method(method);
    match_calls(method);
    return method;
}

void method_destroy(Method *method)
{
    arena_destroy(method->arena);
}
