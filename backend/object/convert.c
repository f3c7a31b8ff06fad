/* The formats are in LLVM's documents "Stack maps and patch points", "Garbage Collection
 * Safepoints" and "FaultMaps and implicit checks". */
#include "backend/object/convert.h"

#include "backend/object/unwind.h"

enum { STACK_MAP_VERSION = 3, FAULT_MAP_VERSION = 1, FUNCTION_RECORD_BYTES = 24 };
/* Of a statepoint's places: its calling convention, its flags and a count. */
enum { LEADING_CONSTANTS = 3 };

typedef enum PlaceKind {
    PLACE_REGISTER = 1,
    PLACE_FRAME_ADDRESS,
    PLACE_FRAME_VALUE,
    PLACE_CONSTANT,
    PLACE_LARGE_CONSTANT,
} PlaceKind;

typedef struct Place {
    PlaceKind kind;
    uint32_t size_bytes, register_number;
    int32_t offset;
} Place;

typedef struct Function {
    GcFunction info;
    const Unwind *unwind;
    VEC(GcSite) sites;
} Function;

typedef struct Converter {
    ElfObject *object;
    const Frames *frames;
    uint32_t word_bytes;
    Arena *arena;
    Function *functions;    /* as the frames */
    GHashTable *by_address; /* the same */
} Converter;

static void *address_key(ElfAddress address)
{
    return GSIZE_TO_POINTER(((uint64_t)address.section << 32) | address.offset);
}

static void describe_functions(Converter *c)
{
    for (uint32_t i = 0; i < c->frames->frames.count; i++) {
        const Frame *frame = &c->frames->frames.items[i];
        const IrFunc *func = frame->func;
        const ElfSymbol *symbol = elf_find_symbol(c->object, frame->symbol);
        c->functions[i].info = (GcFunction){
            .symbol = frame->symbol,
            .name = func->display_name,
            .params = func->display_params,
            .hidden = func->hidden_in_trace,
            .listing = func->listing,
            .code_bytes = symbol->size_bytes,
        };
        g_hash_table_insert(c->by_address, address_key(symbol->address), &c->functions[i]);
    }
    Unwinds unwinds = unwind_extract(c->object, c->arena, c->word_bytes);
    for (const Unwind *unwind = unwinds.items; unwind < unwinds.items + unwinds.count; unwind++) {
        Function *function = g_hash_table_lookup(c->by_address, address_key(unwind->function));
        if (!function)
            continue;
        function->unwind = unwind;
        function->info.has_frame_pointer = unwind->has_frame_pointer;
        function->info.frame_bytes = unwind->has_frame_pointer ? 0 : unwind->deepest_bytes;
        function->info.saved = unwind->saved.items;
        function->info.saved_count = unwind->saved.count;
    }
}

static Place read_place(ElfCursor *cursor)
{
    Place place = {.kind = (PlaceKind)(elf_read(cursor, 2) & 0xFF)};
    place.size_bytes = elf_read(cursor, 2);
    place.register_number = elf_read(cursor, 4) & 0xFFFF;
    place.offset = (int32_t)elf_read(cursor, 4);
    return place;
}

static GcLocation locate(const Converter *c, const Place *place, uint32_t offset)
{
    if (place->kind == PLACE_REGISTER)
        return (GcLocation){GC_BASE_REGISTER, (int32_t)place->register_number};
    bool from_stack_pointer = place->register_number == STACK_POINTER(c->word_bytes);
    g_assert(from_stack_pointer || place->register_number == FRAME_POINTER(c->word_bytes));
    return (GcLocation){from_stack_pointer ? GC_BASE_SP : GC_BASE_FP,
                        place->offset + (int32_t)offset};
}

static void add_slots(Converter *c, uint32_t index, const Place *places)
{
    const Frame *frame = &c->frames->frames.items[index];
    GcFunction *info = &c->functions[index].info;
    GcUntracked *untracked = ARENA_ARRAY(c->arena, GcUntracked, frame->words.count);
    for (uint32_t i = 0; i < frame->words.count; i++) {
        const FrameWord *word = &frame->words.items[i];
        g_assert(places[word->slot].kind == PLACE_FRAME_ADDRESS);
        untracked[i] = (GcUntracked){locate(c, &places[word->slot], word->offset), word->pinned,
                                     word->interior, word->local};
    }
    info->untracked = untracked;
    info->untracked_count = frame->words.count;
    info->has_filter_frame = frame->has_filter_frame;
    if (frame->has_filter_frame)
        info->filter_frame = locate(c, &places[frame->filter_slot], 0);
}

static bool holds_value(const Place *place)
{
    return place->kind == PLACE_REGISTER || place->kind == PLACE_FRAME_VALUE;
}

/* The places are pairs of base and derived pointer. */
static void add_call(Converter *c, const Site *site, uint32_t return_offset, const Place *places,
                     uint32_t place_count)
{
    VEC(GcLive) live = {0};
    for (uint32_t i = 0; i < place_count; i += 2) {
        const Place *base = &places[i];
        const Place *derived = &places[i + 1];
        if (!holds_value(base) || !holds_value(derived))
            continue;
        uint32_t bytes = derived->kind == PLACE_REGISTER ? c->word_bytes : derived->size_bytes;
        for (uint32_t lane = 0; lane < bytes; lane += c->word_bytes) {
            GcLive pair = {locate(c, base, lane % base->size_bytes), locate(c, derived, lane)};
            VEC_PUSH(c->arena, live, pair);
        }
    }
    Function *function = &c->functions[site->frame];
    GcSite call = site->call;
    call.return_offset = return_offset;
    call.pad_offset = unwind_find_pad(function->unwind, return_offset);
    call.live = live.items;
    call.live_count = live.count;
    VEC_PUSH(c->arena, function->sites, call);
}

static void align_cursor(ElfCursor *cursor)
{
    cursor->offset = (cursor->offset + 7) & ~UINT64_C(7);
}

static void read_record(Converter *c, ElfCursor *cursor, uint64_t stack_bytes)
{
    const Site *site = &c->frames->sites.items[elf_read(cursor, 8)];
    uint32_t offset = elf_read(cursor, 4);
    uint32_t place_count = elf_read(cursor, 4) >> 16;
    g_autofree Place *places = g_new0(Place, place_count);
    for (uint32_t i = 0; i < place_count; i++)
        places[i] = read_place(cursor);
    align_cursor(cursor);
    uint32_t live_out_count = elf_read(cursor, 4) >> 16;
    cursor->offset += 4 * (uint64_t)live_out_count;
    align_cursor(cursor);
    c->functions[site->frame].info.frame_bytes =
        stack_bytes == UINT64_MAX ? 0 : stack_bytes + c->word_bytes;
    if (site->lists_slots)
        add_slots(c, site->frame, places + LEADING_CONSTANTS);
    else
        add_call(c, site, offset, places + LEADING_CONSTANTS, place_count - LEADING_CONSTANTS);
}

static void read_stack_maps(Converter *c, uint32_t section)
{
    ElfCursor functions = elf_cursor(c->object, (ElfAddress){section, 0});
    uint32_t version = elf_read(&functions, 4);
    g_assert(version == STACK_MAP_VERSION);
    uint64_t function_count = elf_read(&functions, 4);
    uint64_t constant_count = elf_read(&functions, 4);
    elf_read(&functions, 4); /* the number of records */
    ElfCursor records = functions;
    records.offset += (function_count * FUNCTION_RECORD_BYTES) + (constant_count * 8);
    for (uint64_t i = 0; i < function_count; i++) {
        elf_read(&functions, 8); /* the address, which each record's id tells too */
        uint64_t stack_bytes = elf_read(&functions, 8);
        for (uint64_t left = elf_read(&functions, 8); left > 0; left--)
            read_record(c, &records, stack_bytes);
    }
}

static void read_fault_maps(Converter *c, uint32_t section)
{
    ElfCursor cursor = elf_cursor(c->object, (ElfAddress){section, 0});
    uint32_t version = elf_read(&cursor, 4);
    g_assert(version == FAULT_MAP_VERSION);
    for (uint32_t left = elf_read(&cursor, 4); left > 0; left--) {
        Function *function =
            g_hash_table_lookup(c->by_address, address_key(elf_target(c->object, &cursor)));
        elf_read(&cursor, 8);
        uint32_t count = (uint32_t)elf_read(&cursor, 8);
        GcFault *faults = ARENA_ARRAY(c->arena, GcFault, count);
        for (uint32_t i = 0; i < count; i++) {
            elf_read(&cursor, 4); /* whether it reads or writes */
            faults[i].offset = elf_read(&cursor, 4);
            faults[i].handler_offset = elf_read(&cursor, 4);
        }
        function->info.faults = faults;
        function->info.fault_count = count;
    }
}

static void consume_section(Converter *c, const char *name, void (*read)(Converter *, uint32_t))
{
    uint32_t section = elf_find_section(c->object, name);
    if (!section)
        return;
    read(c, section);
    elf_exclude_section(c->object, section);
}

static void write_gc_info(Converter *c)
{
    uint32_t count = c->frames->frames.count;
    GcFunction *infos = ARENA_ARRAY(c->arena, GcFunction, count);
    for (uint32_t i = 0; i < count; i++) {
        infos[i] = c->functions[i].info;
        infos[i].sites = c->functions[i].sites.items;
        infos[i].site_count = c->functions[i].sites.count;
    }
    GcChunk chunk = gcinfo_encode(infos, count, c->word_bytes);
    ElfPatch *patches = ARENA_ARRAY(c->arena, ElfPatch, chunk.relocations->len);
    for (uint32_t i = 0; i < chunk.relocations->len; i++) {
        const GcRelocation *relocation = &g_array_index(chunk.relocations, GcRelocation, i);
        patches[i] =
            (ElfPatch){relocation->offset, elf_find_symbol(c->object, relocation->symbol)->index};
    }
    elf_replace_section(c->object, elf_find_section(c->object, GCINFO_SECTION), chunk.bytes,
                        patches, chunk.relocations->len);
    gcinfo_chunk_destroy(&chunk);
}

GBytes *convert_object(const void *bytes, size_t size_bytes, const Frames *frames,
                       uint32_t word_bytes)
{
    if (frames->frames.count == 0)
        return g_bytes_new(bytes, size_bytes);
    Arena *arena = arena_create();
    Converter c = {
        .object = elf_create(bytes, size_bytes),
        .frames = frames,
        .word_bytes = word_bytes,
        .arena = arena,
        .functions = ARENA_ARRAY(arena, Function, frames->frames.count),
        .by_address = g_hash_table_new(NULL, NULL),
    };
    describe_functions(&c);
    consume_section(&c, ".llvm_stackmaps", read_stack_maps);
    consume_section(&c, ".llvm_faultmaps", read_fault_maps);
    write_gc_info(&c);
    g_hash_table_destroy(c.by_address);
    arena_destroy(arena);
    return elf_finish(c.object);
}
