#include "tests/gc/host.h"

#include "kiln/platform.h"

#include <stdio.h>
#include <stdlib.h>

#define WORD sizeof(void *)
#define ARRAY_BYTES (KILN_HEADER_BIAS(WORD) + KILN_ARRAY_DATA_OFFSET(WORD, 0) + 1)
#define MAP(words) (((words) << 1) | 1)

enum { WIDE_WORDS = 80 };

static const uint32_t wide_runs[] = {0, 1, WIDE_WORDS - 1, 1, 0, 0};

const KilnType kiln_types[] = {
    [TYPE_NODE] = {.instance_bytes = KILN_HEADER_BYTES + (2 * WORD), .reference_map = MAP(3)},
    [TYPE_FINALIZABLE] = {.flags = KILN_TYPE_HAS_FINALIZER,
                          .instance_bytes = KILN_HEADER_BYTES + (2 * WORD),
                          .reference_map = MAP(3)},
    [TYPE_WIDE] = {.instance_bytes = KILN_HEADER_BYTES + (WIDE_WORDS * WORD),
                   .reference_map = (uintptr_t)wide_runs},
    [TYPE_EMPTY] = {.instance_bytes = KILN_HEADER_BYTES},
    [TYPE_REFERENCES] = {.flags = KILN_TYPE_HAS_ELEMENTS | WORD,
                         .instance_bytes = ARRAY_BYTES,
                         .reference_map = MAP(1)},
    [TYPE_PAIRS] = {.flags = KILN_TYPE_HAS_ELEMENTS | (2 * WORD),
                    .instance_bytes = ARRAY_BYTES,
                    .reference_map = MAP(2)},
    [TYPE_BYTES] = {.flags = KILN_TYPE_HAS_ELEMENTS | 1, .instance_bytes = ARRAY_BYTES},
};

Root roots[ROOT_COUNT];
KilnObject *statics[STATIC_COUNT];
KilnObject **const kiln_static_roots[] = {&statics[0], &statics[1], NULL};
const KilnProgram kiln_program = {.type_count = TYPE_END};

void kiln_visit_roots(KilnRootVisitor *visit)
{
    for (size_t i = 0; i < ROOT_COUNT; i++)
        visit(&roots[i].pointer, roots[i].kind);
}

void kiln_stop_world(void)
{
}

void kiln_resume_world(void)
{
}

void kiln_print_panic_trace(uintptr_t pc, uintptr_t frame_pointer)
{
    (void)pc;
    (void)frame_pointer;
}

void host_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
    exit(1);
}

static bool refuse_fault(KilnFault *fault)
{
    (void)fault;
    return false;
}

void host_start(void)
{
    kiln_platform_handle_faults(refuse_fault);
    kiln_gc_start();
    kiln_gc_attach_thread();
    atexit(kiln_gc_finish);
}

KilnObject *host_new(TypeId type, uint32_t length)
{
    size_t bytes = kiln_types[type].instance_bytes;
    if (kiln_types[type].flags || bytes > kiln_allocator.limit - kiln_allocator.next)
        return kiln_gc_allocate(type, length, KILN_SPACE_DEFAULT);
    uint32_t *object = (uint32_t *)(kiln_allocator.next + KILN_HEADER_BIAS(WORD));
    kiln_allocator.next += bytes;
    *object = type;
    return (KilnObject *)object;
}

uint32_t host_length(const KilnObject *array)
{
    return *(const uint32_t *)((const char *)array + KILN_LENGTH_OFFSET(WORD));
}

char *host_elements(const KilnObject *array)
{
    return (char *)array + KILN_ARRAY_DATA_OFFSET(WORD, 0);
}

size_t host_slot_count(const KilnObject *object)
{
    const KilnType *type = kiln_type_of(object);
    if (!type->reference_map)
        return 0;
    return type->flags & KILN_TYPE_HAS_ELEMENTS ? host_length(object) : 2;
}

KilnObject **host_slot(const KilnObject *object, size_t index)
{
    switch (*(const uint32_t *)object) {
    case TYPE_WIDE:
        return (KilnObject **)object + 1 + (index * (WIDE_WORDS - 1));
    case TYPE_REFERENCES:
        return (KilnObject **)host_elements(object) + index;
    case TYPE_PAIRS:
        return (KilnObject **)host_elements(object) + (2 * index) + 1;
    default:
        return (KilnObject **)object + 1 + index;
    }
}

static uint32_t *sync_word(const KilnObject *object)
{
    return (uint32_t *)((char *)object + KILN_SYNC_OFFSET((int)WORD));
}

uint32_t host_tag(const KilnObject *object)
{
    return object ? *sync_word(object) & ~KILN_SYNC_GC_BITS : 0;
}

void host_set_tag(KilnObject *object, uint32_t tag)
{
    *sync_word(object) |= tag;
}

KilnGcCounters host_counters(void)
{
    KilnGcCounters counters;
    kiln_gc_read_counters(&counters);
    return counters;
}

static uint64_t random_state;

void host_seed(uint64_t seed)
{
    random_state = seed;
}

uint32_t host_random(uint32_t bound)
{
    random_state = (random_state * 6364136223846793005U) + 1442695040888963407U;
    return ((random_state >> 32) * bound) >> 32;
}
