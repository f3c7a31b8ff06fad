#include "runtime/gc/verify.h"

#include "runtime/gc/blocks.h"
#include "runtime/gc/finalize.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/remembered.h"
#include "runtime/platform/print.h"

static struct {
    bool all_are_live, has_seen_freed;
} check;

/* `holder` is the object that contains the slot, or NULL for a root. */
static _Noreturn void fail(const char *problem, const void *slot, const KilnObject *holder)
{
    const KilnTypeInfo *info = holder ? kiln_type_of(holder)->info : NULL;
    const char *name = info && info->name ? info->name : "an object";
    kiln_print(KILN_STREAM_ERROR, "gc: %s: %p at %p, in %s\n", problem, *(void *const *)slot, slot,
               holder ? name : "a root");
    kiln_platform_panic("the heap failed verification");
}

static void check_not_freed(const void *slot, const KilnObject *holder)
{
    if (gc_parts.was_freed && gc_parts.was_freed(*(void *const *)slot)) {
        check.has_seen_freed = true;
        if (check.all_are_live)
            fail("reference to a freed object", slot, holder);
    }
}

static bool is_object(const KilnObject *object)
{
    if (gc_storage_of(object) % KILN_OBJECT_ALIGNMENT)
        return false;
    return !gc_in_range(gc_heap.all, object) ||
           (gc_block((uintptr_t)object)->is_committed &&
            bitmap_test(gc_heap.starts, gc_granule((uintptr_t)object)));
}

static bool is_remembered(KilnObject **slot)
{
    return bitmap_test(gc_heap.remembered, gc_slot_index(slot)) &&
           gc_heap.has_remembered[gc_block_index((uintptr_t)slot)];
}

static void check_slot(KilnObject **slot, void *holder)
{
    if (!*slot)
        return;
    if (!is_object(*slot))
        fail("reference to no object", slot, holder);
    if (!gc_in_range(gc_heap.all, *slot))
        check_not_freed(slot, holder);
    if (gc_is_young(*slot) && gc_in_range(gc_heap.old, slot) && !is_remembered(slot))
        fail("young reference stored without the write barrier", slot, holder);
}

static void check_object(KilnObject *object, void *context)
{
    (void)context;
    if (*gc_id(object) - 1 >= kiln_program.type_count)
        fail("invalid header", object, NULL);
    gc_for_each_slot(object, check_slot, object);
}

static void check_root(void **slot, KilnRootKind kind)
{
    if (!gc_in_range(gc_heap.all, *slot))
        check_not_freed(slot, NULL);
    else if (kind == KILN_ROOT_OBJECT)
        check_slot((KilnObject **)slot, NULL);
    else if (!gc_find_entered((uintptr_t)*slot))
        fail("pointer into no object", slot, NULL);
}

static void check_remembered(KilnObject **const *slots, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!gc_find_entered((uintptr_t)slots[i]))
            fail("remembered slot in no object", slots[i], NULL);
        kiln_remember(slots[i]);
        check_slot(slots[i], NULL);
    }
}

bool gc_verify(bool checks_old, bool all_are_live)
{
    check.all_are_live = all_are_live;
    check.has_seen_freed = false;
    gc_nursery_enter_all();
    kiln_visit_roots(check_root);
    for (KilnObject **const *root = kiln_static_roots; *root; root++)
        check_slot(*root, NULL);
    gc_nursery_for_each(gc_heap.starts, check_object, NULL);
    gc_remembered_drain(check_remembered);
    if (!checks_old)
        return check.has_seen_freed;

    gc_finalize_for_each_slot(check_slot);
    if (gc_parts.for_each_handle)
        gc_parts.for_each_handle(check_slot);
    if (gc_parts.for_each_placed)
        gc_parts.for_each_placed(check_object);
    for (size_t index = gc_blocks.first; index < gc_blocks.end; index++)
        if (gc_heap.blocks[index].kind != GC_BLOCK_FREE)
            gc_for_each_in_block(gc_heap.starts, index, check_object, NULL);
    return check.has_seen_freed;
}
