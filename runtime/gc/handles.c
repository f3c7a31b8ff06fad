/* Handles live in aligned pages of one kind each. A minor collection looks only at the pages that
 * may refer to young objects. A free handle links to the next with its low bit set; as that is no
 * address in the heap, traces pass over it. */
#include "runtime/gc/collect.h"
#include "runtime/gc/dependents.h"
#include "runtime/platform/libc.h"

enum { PAGE_BYTES = 4096, PAGE_SLOTS = (PAGE_BYTES / sizeof(void *)) - 2, FREE_TAG = 1 };
enum { KIND_COUNT = KILN_HANDLE_DEPENDENT + 1 };

typedef struct HandlePage {
    struct HandlePage *next;
    uint8_t kind;
    bool may_hold_young;
    KilnObject *slots[PAGE_SLOTS];
} HandlePage;

_Static_assert(sizeof(HandlePage) == PAGE_BYTES, "a handle finds its page by rounding down");

static struct {
    HandlePage *pages;
    KilnObject **free;
} kinds[KIND_COUNT];

static size_t slots_per_handle(KilnHandleKind kind)
{
    return kind == KILN_HANDLE_DEPENDENT ? 2 : 1;
}

static HandlePage *page_of(KilnObject **handle)
{
    return (HandlePage *)((uintptr_t)handle & ~(uintptr_t)(PAGE_BYTES - 1));
}

/* Returns whether it made progress that may matter to other handles. */
typedef bool HandleAction(const GcTracer *tracer, KilnObject **handle);

static bool for_each_handle(const GcTracer *tracer, KilnHandleKind kind, HandleAction *act)
{
    bool has_progressed = false;
    for (HandlePage *page = kinds[kind].pages; page; page = page->next) {
        if (tracer->is_minor && !page->may_hold_young)
            continue;
        for (size_t i = 0; i < PAGE_SLOTS; i += slots_per_handle(kind))
            has_progressed |= act(tracer, &page->slots[i]);
        page->may_hold_young = false;
        for (size_t i = 0; i < PAGE_SLOTS && !page->may_hold_young; i++)
            page->may_hold_young = gc_is_young(page->slots[i]);
    }
    return has_progressed;
}

static bool pin_target(const GcTracer *tracer, KilnObject **handle)
{
    if (gc_in_range(tracer->range, *handle))
        tracer->pin(*handle);
    return false;
}

static bool trace_target(const GcTracer *tracer, KilnObject **handle)
{
    gc_trace_slot(tracer, handle);
    return false;
}

static bool trace_dependent(const GcTracer *tracer, KilnObject **handle)
{
    if (!handle[1] || !gc_survivor(tracer, handle[0]) || gc_survivor(tracer, handle[1]))
        return false;
    gc_trace_slot(tracer, &handle[1]);
    tracer->drain();
    return true;
}

static bool note_unsettled(const GcTracer *tracer, KilnObject **handle)
{
    if (handle[0] && handle[1] && !gc_survivor(tracer, handle[1]))
        gc_dependents_note(handle);
    return false;
}

static bool clear_dead_target(const GcTracer *tracer, KilnObject **handle)
{
    *handle = gc_survivor(tracer, *handle);
    return false;
}

static bool clear_dead_pair(const GcTracer *tracer, KilnObject **handle)
{
    handle[0] = gc_survivor(tracer, handle[0]);
    handle[1] = handle[0] ? gc_survivor(tracer, handle[1]) : NULL;
    return false;
}

static void pin_handles(const GcTracer *tracer)
{
    for_each_handle(tracer, KILN_HANDLE_PINNED, pin_target);
}

static void trace_handles(const GcTracer *tracer)
{
    for_each_handle(tracer, KILN_HANDLE_STRONG, trace_target);
}

static void trace_dependents(const GcTracer *tracer)
{
    enum { PASSES_BEFORE_WALK = 3 };
    for (size_t pass = 1; for_each_handle(tracer, KILN_HANDLE_DEPENDENT, trace_dependent); pass++) {
        if (pass == PASSES_BEFORE_WALK) {
            for_each_handle(tracer, KILN_HANDLE_DEPENDENT, note_unsettled);
            gc_dependents_trace(tracer);
        }
    }
}

static void clear_weak_handles(const GcTracer *tracer)
{
    for_each_handle(tracer, KILN_HANDLE_WEAK, clear_dead_target);
}

static void clear_tracking_handles(const GcTracer *tracer)
{
    for_each_handle(tracer, KILN_HANDLE_WEAK_TRACKING, clear_dead_target);
    for_each_handle(tracer, KILN_HANDLE_DEPENDENT, clear_dead_pair);
}

static void for_each_used_slot(GcSlotVisitor *visit)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        for (HandlePage *page = kinds[kind].pages; page; page = page->next)
            for (size_t i = 0; i < PAGE_SLOTS; i++)
                if (!((uintptr_t)page->slots[i] & FREE_TAG))
                    visit(&page->slots[i], NULL);
}

static void add_to_free_list(KilnHandleKind kind, KilnObject **handle)
{
    handle[slots_per_handle(kind) - 1] = NULL;
    handle[0] = (KilnObject *)((uintptr_t)kinds[kind].free | FREE_TAG);
    kinds[kind].free = handle;
}

static void add_page(KilnHandleKind kind)
{
    HandlePage *page = aligned_alloc(PAGE_BYTES, sizeof *page);
    if (!page)
        return;
    page->next = kinds[kind].pages;
    page->kind = kind;
    page->may_hold_young = false;
    kinds[kind].pages = page;
    for (size_t i = PAGE_SLOTS; i;) {
        i -= slots_per_handle(kind);
        add_to_free_list(kind, &page->slots[i]);
    }
    gc_parts.pin_handles = pin_handles;
    gc_parts.trace_handles = trace_handles;
    gc_parts.trace_dependents = trace_dependents;
    gc_parts.clear_weak_handles = clear_weak_handles;
    gc_parts.clear_tracking_handles = clear_tracking_handles;
    gc_parts.for_each_handle = for_each_used_slot;
}

static void note_store(KilnObject **slot, const KilnObject *value)
{
    if (gc_is_young(value))
        page_of(slot)->may_hold_young = true;
}

KilnObject **kiln_gc_handle_create(KilnHandleKind kind, KilnObject *target)
{
    gc_lock();
    if (!kinds[kind].free)
        add_page(kind);
    KilnObject **handle = kinds[kind].free;
    if (handle) {
        kinds[kind].free = (KilnObject **)((uintptr_t)*handle & ~(uintptr_t)FREE_TAG);
        kiln_gc_handle_set(handle, target);
    }
    gc_unlock();
    return handle;
}

KilnObject **kiln_gc_handle_create_pinned(KilnObject *target)
{
    return kiln_gc_handle_create(KILN_HANDLE_PINNED, gc_prepare_long_pin(target));
}

void kiln_gc_handle_destroy(KilnObject **handle)
{
    gc_lock();
    /* A copy of a GCHandle can be freed again, and the list must not become a ring. */
    if (!((uintptr_t)*handle & FREE_TAG))
        add_to_free_list(page_of(handle)->kind, handle);
    gc_unlock();
}

void kiln_gc_handle_set(KilnObject **handle, KilnObject *target)
{
    note_store(handle, target);
    *handle = target;
}

void kiln_gc_handle_set_dependent(KilnObject **handle, KilnObject *dependent)
{
    kiln_gc_handle_set(&handle[1], dependent);
}

KilnObject *kiln_gc_handle_compare_exchange(KilnObject **handle, KilnObject *target,
                                            KilnObject *expected)
{
    note_store(handle, target);
    return __sync_val_compare_and_swap(handle, expected, target);
}
