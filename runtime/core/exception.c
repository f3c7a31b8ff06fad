/* The two passes of a throw (ECMA-335 I.12.4.2.5).
 *
 * The first runs filters, finds out whether anything catches, and records the trace. The second
 * enters the nearest landing pad, whose code keeps the exception or resumes, so no state lasts from
 * one pad to the next. Neither passes a frame of C. */
#include "kiln/exports.h"
#include "kiln/gc.h"
#include "kiln/platform.h"
#include "runtime/core/frame.h"
#include "runtime/core/object.h"

/* Each filter and rethrow copies the trace, so an endless one would take quadratic time. */
enum { MAX_TRACE_FRAMES = 1024 };

typedef struct Search {
    KilnRoot exception;
    uint32_t frame_count, stored_count;
    uintptr_t frames[MAX_TRACE_FRAMES];
} Search;

_Thread_local KilnObject *kiln_caught;

static KilnObject **trace_field(KilnObject *exception)
{
    return (KilnObject **)kiln_call_managed(kiln_trace_field, (uintptr_t)exception, 0);
}

/* When memory is short the exception goes without a trace. */
static void store_trace(Search *search)
{
    if (search->stored_count == search->frame_count)
        return;
    search->stored_count = search->frame_count;
    KilnObject **field = trace_field(search->exception.object);
    if (!field)
        return;
    ptrdiff_t offset = (char *)field - (char *)search->exception.object;
    const KilnType *type = (const KilnType *)kiln_call_managed(kiln_trace_type, 0, 0);
    KilnObject *trace = kiln_gc_allocate(type_id_of(type), search->frame_count, KILN_SPACE_DEFAULT);
    if (trace)
        __builtin_memcpy(array_data(trace), search->frames,
                         search->frame_count * sizeof(uintptr_t));
    kiln_gc_store((KilnObject **)((char *)search->exception.object + offset), trace);
}

static void load_trace(Search *search)
{
    KilnObject **field = trace_field(search->exception.object);
    if (!field || !*field)
        return;
    KilnObject *trace = *field;
    uint32_t length = array_length(trace);
    search->frame_count = length < MAX_TRACE_FRAMES ? length : MAX_TRACE_FRAMES;
    search->stored_count = search->frame_count;
    __builtin_memcpy(search->frames, array_data(trace), search->frame_count * sizeof(uintptr_t));
}

/* A trace ends with the frame that caught, so a rethrow from there does not add it again. */
static bool ends_in_method(const Search *search, const Frame *frame)
{
    Site last;
    if (search->frame_count == 0)
        return false;
    kiln_site_find(search->frames[search->frame_count - 1], &last);
    return last.code == frame->site->code;
}

static bool run_filter(Search *search, Frame *frame, uint32_t index)
{
    const void *filter =
        (const void *)kiln_relative_address(&kiln_gc_filters(frame->site->chunk)[index]);
    uintptr_t *shared = frame_slot(frame, frame->site->filter_frame);
    store_trace(search);
    int32_t verdict =
        (int32_t)kiln_call_managed(filter, (uintptr_t)search->exception.object, (uintptr_t)shared);
    frame_refresh(frame);
    return verdict != 0;
}

static bool frame_catches(Search *search, Frame *frame)
{
    KilnGcCursor handlers = kiln_gc_list(frame->site->chunk, frame->site->handlers);
    for (uint32_t count = kiln_gc_read(&handlers); count > 0; count--) {
        uint32_t handler = kiln_gc_read(&handlers);
        uint32_t index = handler >> 1;
        if (handler & 1) {
            if (run_filter(search, frame, index))
                return true;
        } else if (index == 0 || kiln_is_instance(search->exception.object, &kiln_types[index])) {
            return true;
        }
    }
    return false;
}

/* Like frame_next, but goes on into a run that adjoins this one. */
static bool step_outwards(Frame *frame, KilnTransition **run)
{
    if (frame_next(frame))
        return true;
    if (!(*run)->adjoins_previous)
        return false;
    *run = (*run)->previous;
    return frame_first(frame, *run);
}

static _Noreturn void throw_exception(KilnObject *exception, bool keeps_trace)
{
    Search search;
    search.frame_count = search.stored_count = 0;
    kiln_root_push(&search.exception, exception);
    if (keeps_trace)
        load_trace(&search);

    Frame frame;
    KilnTransition *run = kiln_thread->transition;
    bool more = run && frame_first(&frame, run);
    bool is_listed = more && ends_in_method(&search, &frame);
    for (; more; more = step_outwards(&frame, &run), is_listed = false) {
        if (!is_listed && search.frame_count < MAX_TRACE_FRAMES)
            search.frames[search.frame_count++] = frame.pc;
        if (frame.site->handlers && frame_catches(&search, &frame))
            break;
    }
    store_trace(&search);
    /* As on .NET, finally blocks run after the report, and one that throws may yet be caught. */
    if (!more)
        kiln_call_managed(kiln_report_unhandled, (uintptr_t)search.exception.object, 0);
    kiln_unwind(kiln_root_pop(&search.exception));
}

void kiln_raise(KilnObject *exception)
{
    throw_exception(exception, false);
}

void kiln_raise_again(KilnObject *exception)
{
    throw_exception(exception, true);
}

void kiln_unwind(KilnObject *exception)
{
    KilnTransition *run = kiln_thread->transition;
    Frame frame;
    bool more = run && frame_first(&frame, run);
    while (more && !frame.site->pad_offset)
        more = step_outwards(&frame, &run);
    if (!more)
        kiln_exit(KILN_EXIT_ABORTED);

    uintptr_t registers[REGISTER_COUNT];
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        registers[i] = *frame.registers[i];
    registers[REGISTER_SP] = (uintptr_t)frame.sp;
    kiln_thread->transition = run;
    kiln_thread->roots = run->roots;
    kiln_caught = exception;
    kiln_enter_pad(registers, frame.site->code + frame.site->pad_offset);
}
