/* Walks one run of managed frames, from a transition outwards. */
#pragma once

#include "runtime/core/sites.h"
#include "runtime/core/thread.h"

typedef struct Frame {
    /* Stale after any other walk on this thread, until frame_refresh. */
    const Site *site;
    SiteCache *cache;
    uintptr_t pc;
    uintptr_t *sp;
    uintptr_t *cfa;
    uintptr_t *registers[REGISTER_COUNT]; /* where this frame's value of each is kept */
} Frame;

static inline void frame_refresh(Frame *frame)
{
    frame->site = kiln_site_at(frame->cache, frame->pc);
}

/* `sp` is the CFA of the callee. */
static inline bool frame_arrive(Frame *frame, uintptr_t pc, uintptr_t *sp)
{
    frame->pc = pc;
    frame_refresh(frame);
    const Site *site = frame->site;
    if (!site->chunk)
        return false;
    if (site->flags & KILN_GC_HAS_FRAME_POINTER) {
        /* A callee's tail call may have moved its return address, so `sp` is the last resort. */
        frame->cfa = (uintptr_t *)*frame->registers[REGISTER_FP] + 2;
        frame->sp = site->frame_words ? frame->cfa - site->frame_words : sp;
    } else {
        frame->sp = sp;
        frame->cfa = sp + site->frame_words;
    }
    return true;
}

/* Both return false when there is no such frame. */
static inline bool frame_first(Frame *frame, KilnTransition *transition)
{
    if (!transition->pc)
        return false;
    frame->cache = kiln_thread->sites;
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        frame->registers[i] = &transition->registers[i];
    return frame_arrive(frame, transition->pc, (uintptr_t *)transition->registers[REGISTER_SP]);
}

static inline bool frame_next(Frame *frame)
{
    uintptr_t *cfa = frame->cfa;
    KilnGcCursor saved = kiln_gc_list(frame->site->chunk, frame->site->saved);
    for (uint32_t count = kiln_gc_read(&saved); count > 0; count--) {
        uint32_t number = kiln_gc_read(&saved);
        frame->registers[number] = cfa - kiln_gc_read(&saved);
    }
    return frame_arrive(frame, cfa[-1], cfa);
}

static inline uintptr_t *frame_slot(const Frame *frame, uint32_t location)
{
    int32_t index = kiln_gc_location_index(location);
    KilnGcBase base = kiln_gc_location_base(location);
    if (base == KILN_GC_REGISTER)
        return frame->registers[index];
    return (base == KILN_GC_SP ? frame->sp : frame->cfa - 2) + index;
}
