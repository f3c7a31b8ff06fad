/* The linker decides the order of methods, so they are indexed at run time: on first use, since
 * many programs neither collect nor throw. */
#include "runtime/core/sites.h"

#include "kiln/lock.h"
#include "kiln/platform.h"
#include "runtime/platform/libc.h"

typedef struct IndexEntry {
    uintptr_t code;
    const KilnGcChunk *chunk;
    const KilnGcRow *row;
} IndexEntry;

extern const char section_start[] __asm__("__start_kiln_gcinfo");
extern const char section_end[] __asm__("__stop_kiln_gcinfo");

static struct {
    IndexEntry *entries; /* by rising address */
    size_t count;
    bool is_filled;
    KilnLock lock;
} methods;

#define FOR_EACH_CHUNK(chunk)                                           \
    for (const KilnGcChunk *chunk = (const KilnGcChunk *)section_start; \
         (const char *)(chunk) < section_end;                           \
         (chunk) = (const KilnGcChunk *)((const char *)(chunk) + (chunk)->size_bytes))

/* The memory is taken now, because the first use may be a fault or a full heap. */
void kiln_sites_start(void)
{
    FOR_EACH_CHUNK(chunk)
    {
        if (chunk->magic != KILN_GC_MAGIC || chunk->version != KILN_GC_VERSION)
            kiln_platform_panic("the program's GC info is from another version of kiln");
        methods.count += chunk->method_count;
    }
    methods.entries = calloc(methods.count + 1, sizeof(IndexEntry));
    if (!methods.entries)
        kiln_platform_panic("out of memory at start-up");
}

/* Shell's sort, which needs no memory and is quick on what is nearly in order. */
static void sort_entries(IndexEntry *entries, size_t count)
{
    size_t gap = 1;
    while (gap < count / 3)
        gap = (3 * gap) + 1;
    for (; gap > 0; gap /= 3) {
        for (size_t i = gap; i < count; i++) {
            IndexEntry entry = entries[i];
            size_t at = i;
            for (; at >= gap && entries[at - gap].code > entry.code; at -= gap)
                entries[at] = entries[at - gap];
            entries[at] = entry;
        }
    }
}

static void fill_index(void)
{
    kiln_lock(&methods.lock);
    if (!methods.is_filled) {
        IndexEntry *entry = methods.entries;
        FOR_EACH_CHUNK(chunk)
        {
            const KilnGcRow *rows = kiln_gc_rows(chunk);
            for (uint32_t i = 0; i < chunk->method_count; i++)
                *entry++ = (IndexEntry){kiln_relative_address(&rows[i].code), chunk, &rows[i]};
        }
        sort_entries(methods.entries, methods.count);
        __atomic_store_n(&methods.is_filled, true, __ATOMIC_RELEASE);
    }
    kiln_unlock(&methods.lock);
}

/* The method that holds the byte at `address`, or NULL. */
static const IndexEntry *find_method(uintptr_t address, KilnGcMethod *method)
{
    if (!methods.entries)
        return NULL;
    if (!__atomic_load_n(&methods.is_filled, __ATOMIC_ACQUIRE))
        fill_index();
    size_t low = 0;
    size_t high = methods.count;
    while (low < high) {
        size_t middle = low + ((high - low) / 2);
        if (methods.entries[middle].code <= address)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return NULL;
    const IndexEntry *entry = &methods.entries[low - 1];
    *method = kiln_gc_read_method(entry->chunk, entry->row);
    return address - entry->code < method->code_bytes ? entry : NULL;
}

bool kiln_site_find(uintptr_t pc, Site *site)
{
    KilnGcMethod method;
    /* A call that never returns may be the last thing in its method. */
    const IndexEntry *entry = find_method(pc - 1, &method);
    *site = (Site){.pc = pc};
    if (!entry)
        return true;
    site->chunk = entry->chunk;
    site->code = entry->code;
    site->flags = method.flags;
    site->frame_words = method.frame_words;
    site->filter_frame = method.filter_frame;
    site->saved = method.saved;
    site->untracked = method.untracked;
    site->position = method.position;

    KilnGcSite call = {0};
    for (uint32_t i = 0; i < method.site_count && call.return_offset < pc - entry->code; i++)
        kiln_gc_read_site(&method.sites, &call);
    if (call.return_offset != pc - entry->code)
        return false;
    site->pad_offset = call.pad_offset;
    site->handlers = call.handlers;
    site->live = call.live;
    if (call.position)
        site->position = call.position;
    return true;
}

void kiln_site_load(uintptr_t pc, Site *site)
{
    if (!kiln_site_find(pc, site))
        kiln_platform_panic("a call on the stack has no GC info");
}

uintptr_t kiln_null_handler_at(uintptr_t pc)
{
    KilnGcMethod method;
    const IndexEntry *entry = find_method(pc, &method);
    if (!entry)
        return 0;
    KilnGcCursor faults = kiln_gc_list(entry->chunk, method.faults);
    for (uint32_t count = kiln_gc_read(&faults); count > 0; count--) {
        uint32_t offset = kiln_gc_read(&faults);
        uint32_t handler_offset = kiln_gc_read(&faults);
        if (entry->code + offset == pc)
            return entry->code + handler_offset;
    }
    return 0;
}
