/* Directed tests of the collector. Usage: scenarios NAME. */
#include "kiln/platform.h"
#include "tests/gc/host.h"

#include <string.h>

#define MB ((uint64_t)1 << 20)

/* Adds a node to the list in a root. False if memory has run out. */
static bool push_node(size_t root)
{
    KilnObject *node = host_new(TYPE_NODE, 0);
    if (!node)
        return false;
    KilnObject *head = roots[root].pointer;
    *host_slot(node, 0) = head;
    if (head)
        kiln_gc_store(host_slot(head, 1), node);
    roots[root].pointer = node;
    return true;
}

static size_t list_length(size_t root)
{
    size_t length = 0;
    for (const KilnObject *node = roots[root].pointer; node; node = *host_slot(node, 0))
        length++;
    return length;
}

static void keep_in_static_array(size_t index, KilnObject *object)
{
    kiln_gc_store(host_slot(statics[0], index), object);
}

static void long_list_is_collected_and_handed_back(void)
{
    enum { LENGTH = 10000000 };
    for (size_t i = 0; i < LENGTH; i++)
        CHECK(push_node(0));
    kiln_gc_collect(KILN_MAX_GENERATION);
    CHECK(list_length(0) == LENGTH);
    CHECK(host_counters().committed_bytes > 150 * MB);
    roots[0].pointer = NULL;
    kiln_gc_collect(KILN_MAX_GENERATION);
    CHECK(host_counters().used_bytes == 0);
    CHECK(host_counters().committed_bytes < 64 * MB);
}

/* Run with a heap limit of 64 MB. */
static void hundred_gigabytes_pass_through(void)
{
    enum { KEPT = 4000 };
    statics[0] = host_new(TYPE_REFERENCES, KEPT);
    while (host_counters().allocated_bytes < 100 * (MB << 10)) {
        for (size_t i = 0; i < 256; i++)
            CHECK(host_new(TYPE_BYTES, host_random(8000)));
        KilnObject *kept = host_new(TYPE_BYTES, host_random(1U << host_random(18)));
        CHECK(kept);
        keep_in_static_array(host_random(KEPT), kept);
    }
    CHECK(host_counters().peak_committed_bytes <= 64 * MB);
}

static void scattered_pins_leave_the_heap_bounded(void)
{
    enum { PINS = 10000, RENEWALS = 2000000 };
    static KilnObject **pins[PINS];
    for (size_t i = 0; i < RENEWALS; i++) {
        size_t index = host_random(PINS);
        if (pins[index]) {
            CHECK(host_tag(*pins[index]) == index);
            kiln_gc_handle_destroy(pins[index]);
        }
        pins[index] = kiln_gc_handle_create_pinned(host_new(TYPE_BYTES, host_random(512)));
        host_set_tag(*pins[index], index);
        CHECK(host_new(TYPE_BYTES, host_random(2048)));
    }
    CHECK(host_counters().peak_committed_bytes < 40 * MB);
    CHECK(host_counters().minor_collections < RENEWALS / 1000);
}

/* Run with a heap limit of 16 MB. */
static void program_goes_on_after_memory_runs_out(void)
{
    CHECK(!host_new(TYPE_BYTES, 20 * MB));
    CHECK(!host_new(TYPE_PAIRS, KILN_MAX_ARRAY_LENGTH));
    for (size_t round = 0; round < 3; round++) {
        while (push_node(0))
            continue;
        CHECK(list_length(0) * kiln_types[TYPE_NODE].instance_bytes > 12 * MB);
        for (size_t i = 0; i < 100; i++)
            CHECK(push_node(1)); /* as a handler would */
        roots[0].pointer = NULL;
        CHECK(host_new(TYPE_BYTES, 10 * MB));
    }
    CHECK(host_counters().peak_committed_bytes <= 16 * MB);
}

/* Run with a heap limit of 16 MB: only compaction leaves room for the array. */
static void sparse_heap_is_compacted(void)
{
    while (host_counters().used_bytes < 11 * MB)
        CHECK(push_node(0));
    for (KilnObject *node = roots[0].pointer, *next; node; node = next) {
        next = node;
        for (size_t i = 0; i < 20 && next; i++)
            next = *host_slot(next, 0);
        kiln_gc_store(host_slot(node, 0), next);
        kiln_gc_store(host_slot(node, 1), NULL);
    }
    size_t length = list_length(0);
    CHECK(host_new(TYPE_BYTES, 10 * MB));
    CHECK(list_length(0) == length);
}

/* Run with a small heap limit, which makes the stacks small: a long list whose nodes each have a
 * leaf overflows them. */
static void full_stacks_lose_nothing(void)
{
    enum { LENGTH = 100000 };
    for (uint32_t i = 1; i <= LENGTH; i++) {
        roots[1].pointer = host_new(TYPE_NODE, 0);
        host_set_tag(roots[1].pointer, i);
        KilnObject *node = host_new(TYPE_NODE, 0);
        *host_slot(node, i % 2) = roots[0].pointer;
        *host_slot(node, 1 - (i % 2)) = roots[1].pointer;
        roots[0].pointer = node;
    }
    kiln_gc_collect(KILN_MAX_GENERATION);
    uint32_t expected = LENGTH;
    for (const KilnObject *node = roots[0].pointer; node; expected--) {
        CHECK(host_tag(*host_slot(node, 1 - (expected % 2))) == expected);
        node = *host_slot(node, expected % 2);
    }
    CHECK(expected == 0);
    CHECK(host_counters().used_bytes == 2 * LENGTH * kiln_types[TYPE_NODE].instance_bytes);
}

static void finalizer_resurrects(void)
{
    KilnObject *object = host_new(TYPE_FINALIZABLE, 0);
    KilnObject **weak = kiln_gc_handle_create(KILN_HANDLE_WEAK, object);
    KilnObject **tracking = kiln_gc_handle_create(KILN_HANDLE_WEAK_TRACKING, object);
    kiln_gc_suppress_finalize(host_new(TYPE_FINALIZABLE, 0));
    kiln_gc_collect(0);
    statics[0] = kiln_gc_take_finalizable();
    CHECK(!*weak && statics[0] && *tracking == statics[0] && !kiln_gc_take_finalizable());

    CHECK(kiln_gc_reregister_for_finalize(statics[0]));
    kiln_gc_collect(KILN_MAX_GENERATION);
    CHECK(*tracking == statics[0] && !kiln_gc_has_finalizable());
    statics[0] = NULL;
    kiln_gc_collect(KILN_MAX_GENERATION);
    CHECK(*tracking && kiln_gc_take_finalizable() == *tracking);
    kiln_gc_collect(KILN_MAX_GENERATION);
    CHECK(!*tracking && !kiln_gc_has_finalizable());
}

static void old_garbage_goes_while_nothing_is_promoted(void)
{
    statics[0] = host_new(TYPE_NODE, 0);
    KilnObject **weak = kiln_gc_handle_create(KILN_HANDLE_WEAK, statics[0]);
    kiln_gc_collect(0);
    statics[0] = NULL;
    while (*weak) {
        CHECK(host_new(TYPE_BYTES, 4000));
        CHECK(host_counters().allocated_bytes < 300 * MB);
    }
}

static void long_pin_leaves_the_nursery(void)
{
    statics[0] = host_new(TYPE_BYTES, 100);
    KilnObject **pin = kiln_gc_handle_create_pinned(statics[0]);
    CHECK(*pin == statics[0] && kiln_gc_generation(*pin) > 0 && !kiln_gc_is_fixed(*pin));
    for (size_t i = 0; i < 10000; i++)
        kiln_gc_handle_destroy(kiln_gc_handle_create_pinned(host_new(TYPE_BYTES, 100)));
    CHECK(host_counters().minor_collections < 20);
}

static void generations_rise(void)
{
    statics[0] = host_new(TYPE_NODE, 0);
    for (int32_t generation = 0; generation < 4; generation++) {
        CHECK(kiln_gc_generation(statics[0]) == (generation < 2 ? generation : 2));
        statics[1] = host_new(TYPE_NODE, 0);
        kiln_gc_collect(KILN_MAX_GENERATION);
        CHECK(kiln_gc_generation(statics[1]) == 1);
    }
}

/* Must fail verification. */
static void freed_object_is_reported(void)
{
    static uint64_t storage[4];
    statics[0] = host_new(TYPE_NODE, 0);
    kiln_gc_store(host_slot(statics[0], 0), kiln_gc_place(storage, TYPE_NODE));
    CHECK(kiln_gc_unplace(*host_slot(statics[0], 0)));
    kiln_gc_collect(0);
}

int kiln_main(void)
{
#define SCENARIO(name) \
    {                  \
        #name, name    \
    }
    static const struct {
        const char *name;
        void (*run)(void);
    } scenarios[] = {
        SCENARIO(long_list_is_collected_and_handed_back),
        SCENARIO(hundred_gigabytes_pass_through),
        SCENARIO(scattered_pins_leave_the_heap_bounded),
        SCENARIO(program_goes_on_after_memory_runs_out),
        SCENARIO(sparse_heap_is_compacted),
        SCENARIO(full_stacks_lose_nothing),
        SCENARIO(finalizer_resurrects),
        SCENARIO(old_garbage_goes_while_nothing_is_promoted),
        SCENARIO(long_pin_leaves_the_nursery),
        SCENARIO(generations_rise),
        SCENARIO(freed_object_is_reported),
    };
    host_start();
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        if (strcmp(scenarios[i].name, kiln_platform_argument(1)) == 0) {
            scenarios[i].run();
            return 0;
        }
    }
    return 2;
}
