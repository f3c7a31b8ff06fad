#include "runtime/gc/stats.h"

#include "runtime/gc/nursery.h"
#include "runtime/gc/old_space.h"
#include "runtime/platform/print.h"

enum { NS_PER_US = 1000 };

static struct {
    uint64_t start_ns;
    uint64_t moved_objects, pinned_objects, used_bytes; /* at its start */
} current;

/* In the Chrome trace format: a JSON array of events, which may lack its closing bracket. */
static struct {
    bool is_open;
    KilnStream stream;
    uint64_t start_ns;
} trace;

static size_t used_bytes(void)
{
    return gc_old_used_bytes() + gc_nursery.resident_bytes + gc_nursery.spent_bytes;
}

void gc_stats_start(void)
{
    const char *path = kiln_platform_environment("KILN_GC_TRACE");
    if (!path || !*path)
        return;
    trace.is_open = kiln_platform_create_file(path, &trace.stream);
    if (!trace.is_open) {
        kiln_print(KILN_STREAM_ERROR, "KILN_GC_TRACE: cannot write %s\n", path);
        return;
    }
    trace.start_ns = kiln_platform_monotonic_ns();
    kiln_print(trace.stream, "[{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,\"tid\":1,"
                             "\"args\":{\"name\":\"collector\"}}");
}

void gc_stats_begin_pause(void)
{
    current.start_ns = kiln_platform_monotonic_ns();
    current.moved_objects = gc_heap.counters.moved_objects;
    current.pinned_objects = gc_heap.counters.pinned_objects;
    current.used_bytes = used_bytes();
}

static void trace_pause(GcPauseKind kind, uint64_t end_ns)
{
    static const char names[][10] = {
        [GC_PAUSE_MINOR] = "minor", [GC_PAUSE_MAJOR] = "major", [GC_PAUSE_MARK_STEP] = "mark step"};
    const KilnGcCounters *counters = &gc_heap.counters;
    uint64_t start_us = (current.start_ns - trace.start_ns) / NS_PER_US;
    uint64_t end_us = (end_ns - trace.start_ns) / NS_PER_US;
    uint64_t used_kb = used_bytes() / GC_KB;
    kiln_print(trace.stream,
               ",\n{\"name\":\"%s\",\"ph\":\"X\",\"pid\":1,\"tid\":1,\"ts\":%u,\"dur\":%u,\"args\":"
               "{\"before_kb\":%u,\"after_kb\":%u,\"moved\":%u,\"pinned\":%u}},\n"
               "{\"name\":\"heap\",\"ph\":\"C\",\"pid\":1,\"ts\":%u,\"args\":"
               "{\"used_kb\":%u,\"committed_kb\":%u}}",
               names[kind], start_us, end_us - start_us, current.used_bytes / GC_KB, used_kb,
               counters->moved_objects - current.moved_objects,
               counters->pinned_objects - current.pinned_objects, end_us, used_kb,
               counters->committed_bytes / GC_KB);
}

void gc_stats_end_pause(GcPauseKind kind)
{
    KilnGcCounters *counters = &gc_heap.counters;
    uint64_t end_ns = kiln_platform_monotonic_ns();
    uint64_t pause_ns = end_ns - current.start_ns;
    counters->minor_collections += kind == GC_PAUSE_MINOR;
    counters->major_collections += kind == GC_PAUSE_MAJOR;
    gc_heap.collections += kind != GC_PAUSE_MARK_STEP;
    counters->total_pause_ns += pause_ns;
    if (pause_ns > counters->max_pause_ns)
        counters->max_pause_ns = pause_ns;
    if (trace.is_open)
        trace_pause(kind, end_ns);
}

void kiln_gc_finish(void)
{
    const KilnGcCounters *counters = &gc_heap.counters;
    if (trace.is_open) {
        trace.is_open = false;
        kiln_print(trace.stream, "]\n");
    }
    if (gc_heap.settings.prints_stats)
        kiln_print(KILN_STREAM_ERROR,
                   "gc: minor=%u major=%u moved=%u pinned=%u max_pause_us=%u peak_heap_kb=%u\n",
                   counters->minor_collections, counters->major_collections,
                   counters->moved_objects, counters->pinned_objects,
                   counters->max_pause_ns / NS_PER_US, counters->peak_committed_bytes / GC_KB);
}

void kiln_gc_read_counters(KilnGcCounters *counters)
{
    size_t unused_bytes = kiln_allocator.limit - kiln_allocator.next;
    gc_lock();
    *counters = gc_heap.counters;
    counters->used_bytes = used_bytes() - unused_bytes;
    gc_unlock();
    counters->allocated_bytes -= unused_bytes;
    counters->thread_allocated_bytes = gc_thread.allocated_bytes - unused_bytes;
    counters->limit_bytes = gc_heap.settings.limit_bytes;
}

int32_t kiln_gc_generation(const KilnObject *object)
{
    if (gc_is_young(object))
        return 0;
    if (!gc_in_range(gc_heap.old, object))
        return KILN_MAX_GENERATION;
    const GcBlock *block = gc_block((uintptr_t)object);
    bool is_recent = block->kind == GC_BLOCK_MOVABLE && block->birth + 1 == gc_heap.collections;
    return is_recent ? 1 : KILN_MAX_GENERATION;
}
