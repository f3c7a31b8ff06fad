/* Shows the collector every reference that threads and the runtime hold. */
#include "kiln/gc.h"
#include "runtime/core/frame.h"
#include "runtime/core/startup.h"

static void visit_untracked(const Frame *frame, KilnRootVisitor *visit)
{
    KilnGcCursor slots = kiln_gc_list(frame->site->chunk, frame->site->untracked);
    for (uint32_t count = kiln_gc_read(&slots); count > 0; count--) {
        uint32_t slot = kiln_gc_read(&slots);
        uintptr_t *address = frame_slot(frame, slot >> KILN_GC_SLOT_FLAG_BITS);
        if (!*address)
            continue;
        if (slot & KILN_GC_PINNED)
            visit((void **)address, KILN_ROOT_PINNED);
        else
            visit((void **)address,
                  (slot & KILN_GC_INTERIOR) ? KILN_ROOT_INTERIOR : KILN_ROOT_OBJECT);
    }
}

/* Adds each base to the pointers derived from it, or with a `sign` of -1 subtracts it. */
static void add_bases(const Frame *frame, KilnGcCursor pairs, intptr_t sign)
{
    for (uint32_t count = kiln_gc_read(&pairs); count > 0; count--) {
        uintptr_t *derived = frame_slot(frame, kiln_gc_read(&pairs));
        *derived += (uintptr_t)sign * *frame_slot(frame, kiln_gc_read(&pairs));
    }
}

/* A derived pointer may lie outside its object, so it becomes an offset while its base moves. */
static void visit_live(const Frame *frame, KilnRootVisitor *visit)
{
    KilnGcCursor roots = kiln_gc_list(frame->site->chunk, frame->site->live);
    uint32_t count = kiln_gc_read(&roots);
    KilnGcCursor pairs = roots;
    for (uint32_t i = 0; i < count; i++)
        kiln_gc_read(&pairs);

    add_bases(frame, pairs, -1);
    for (uint32_t i = 0; i < count; i++)
        visit((void **)frame_slot(frame, kiln_gc_read(&roots)), KILN_ROOT_INTERIOR);
    add_bases(frame, pairs, 1);
}

static void visit_frames(KilnTransition *transition, KilnRootVisitor *visit)
{
    Frame frame;
    for (bool more = frame_first(&frame, transition); more; more = frame_next(&frame)) {
        if (frame.site->untracked)
            visit_untracked(&frame, visit);
        if (frame.site->live)
            visit_live(&frame, visit);
    }
}

static void visit_thread(KilnThread *thread, KilnRootVisitor *visit)
{
    for (KilnTransition *run = thread->transition; run; run = run->previous)
        visit_frames(run, visit);
    for (KilnRoot *root = thread->roots; root; root = root->previous)
        visit((void **)&root->object, KILN_ROOT_INTERIOR);
    for (uint32_t i = 0; i < kiln_program.thread_static_reference_count; i++) {
        visit((void **)(thread->statics + kiln_program.thread_static_references[i]),
              KILN_ROOT_OBJECT);
    }
    visit((void **)&thread->argument, KILN_ROOT_OBJECT);
}

void kiln_visit_roots(KilnRootVisitor *visit)
{
    for (KilnThread *thread = kiln_first_thread(); thread; thread = thread->next)
        visit_thread(thread, visit);
    visit((void **)&kiln_out_of_memory, KILN_ROOT_OBJECT);
}
