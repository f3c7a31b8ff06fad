/* Mutates an object graph at random, and compares it with a model that no collector touches.
 * Usage: model SEED STEPS [no-barrier|no-pins]; the last argument breaks the rules on purpose.
 *
 * An object's tag is its index in the model. 0 is null. */
#include "kiln/platform.h"
#include "tests/gc/host.h"

#include <stdlib.h>
#include <string.h>

enum { HANDLE_COUNT = 48, LOCK_COUNT = 8, PLACED_COUNT = 8, HUB_LENGTH = 12000 };

typedef struct Model {
    TypeId type;
    uint32_t length;
    uint32_t *children;
    const KilnObject *fixed_at;
    const KilnObject *seen_at;
    uint32_t seen_in; /* the last comparison that reached it */
    bool is_finalized;
} Model;

typedef struct Handle {
    KilnObject **slot;
    KilnHandleKind kind;
    uint32_t target, dependent;
    const KilnObject *pinned_at;
} Handle;

static Model *models;
static uint32_t model_count = 1, comparison;
static uint32_t *pending, pending_count;
static struct {
    uint32_t tag;
    size_t offset;
    const void *pinned_at;
} root_models[ROOT_COUNT];
static uint32_t static_tags[STATIC_COUNT];
static Handle handles[HANDLE_COUNT];
static struct {
    KilnObject *object;
    uint32_t tag;
} locks[LOCK_COUNT], placed[PLACED_COUNT];
static bool omits_barrier, omits_pins;

/* ---- Comparing ---- */

static void reach(const KilnObject *object, uint32_t tag)
{
    CHECK(host_tag(object) == tag && !object == !tag);
    if (!tag)
        return;
    if (models[tag].seen_in != comparison) {
        models[tag].seen_in = comparison;
        models[tag].seen_at = object;
        pending[pending_count++] = tag;
    }
    CHECK(models[tag].seen_at == object);
}

static void compare_pending(void)
{
    while (pending_count) {
        uint32_t tag = pending[--pending_count];
        const Model *model = &models[tag];
        const KilnObject *object = model->seen_at;
        CHECK(kiln_type_of(object) == &kiln_types[model->type]);
        CHECK(!model->fixed_at || model->fixed_at == object);
        CHECK(model->type < TYPE_REFERENCES || host_length(object) == model->length);
        for (size_t i = 0; i < host_slot_count(object); i++)
            reach(*host_slot(object, i), model->children[i]);
        for (size_t i = 0; model->type == TYPE_BYTES && i < model->length; i++)
            CHECK(host_elements(object)[i] == (char)tag);
        /* This data was a young address when it was written, and must not be taken for one. */
        for (size_t i = 0; model->type == TYPE_PAIRS && i < model->length; i++)
            CHECK((uintptr_t)host_slot(object, i)[-1] == kiln_young.start);
    }
}

static bool is_reached(uint32_t tag)
{
    return tag && models[tag].seen_in == comparison;
}

static KilnObject *root_object(size_t index)
{
    return (KilnObject *)((uintptr_t)roots[index].pointer - root_models[index].offset);
}

static void reach_handles(void)
{
    for (const Handle *handle = handles; handle < handles + HANDLE_COUNT; handle++) {
        if (handle->slot && handle->kind == KILN_HANDLE_PINNED)
            CHECK(*handle->slot == handle->pinned_at);
        if (handle->slot && (handle->kind == KILN_HANDLE_STRONG || handle->pinned_at))
            reach(*handle->slot, handle->target);
    }
    do {
        compare_pending();
        for (const Handle *handle = handles; handle < handles + HANDLE_COUNT; handle++) {
            if (!handle->slot || !is_reached(handle->target))
                continue;
            reach(handle->slot[0], handle->target);
            if (handle->kind == KILN_HANDLE_DEPENDENT)
                reach(handle->slot[1], handle->dependent);
        }
    } while (pending_count);
}

static void compare(void)
{
    comparison++;
    for (size_t i = 0; i < ROOT_COUNT; i++) {
        CHECK(!root_models[i].pinned_at || root_models[i].pinned_at == roots[i].pointer);
        reach(root_object(i), root_models[i].tag);
    }
    for (size_t i = 0; i < STATIC_COUNT; i++)
        reach(statics[i], static_tags[i]);
    for (size_t i = 0; i < LOCK_COUNT; i++)
        reach(locks[i].object, locks[i].tag);
    for (size_t i = 0; i < PLACED_COUNT; i++)
        reach(placed[i].object, placed[i].tag);
    reach_handles();
}

/* Follows compare. A finalizer finds its object, and all that it refers to, intact. */
static void run_finalizers(void)
{
    for (KilnObject *object; (object = kiln_gc_take_finalizable());) {
        uint32_t tag = host_tag(object);
        CHECK(models[tag].type == TYPE_FINALIZABLE && !models[tag].is_finalized);
        models[tag].is_finalized = true;
        reach(object, tag);
    }
    compare_pending();
}

/* After this, nothing that is unreachable is left. */
static void collect_everything(void)
{
    do {
        kiln_gc_collect(KILN_MAX_GENERATION);
        compare();
    } while (kiln_gc_has_finalizable() && (run_finalizers(), true));
    for (uint32_t tag = 1; tag < model_count; tag++)
        CHECK(models[tag].type != TYPE_FINALIZABLE || models[tag].is_finalized != is_reached(tag));
    for (const Handle *handle = handles; handle < handles + HANDLE_COUNT; handle++)
        CHECK(!handle->slot || !*handle->slot == !is_reached(handle->target));
}

/* ---- Mutating ---- */

static size_t any_root(void)
{
    return host_random(ROOT_COUNT);
}

static void set_root(size_t index, KilnObject *object)
{
    KilnRootKind kind = host_random(16) ? host_random(2) : KILN_ROOT_PINNED;
    size_t offset = 0;
    if (object && kind != KILN_ROOT_OBJECT) {
        size_t bytes = kiln_object_bytes(object) - KILN_HEADER_BIAS(sizeof(void *));
        offset = host_random(2) ? host_random(bytes) : bytes - 1;
    }
    roots[index] = (Root){(void *)((uintptr_t)object + offset), kind};
    root_models[index].tag = host_tag(object);
    root_models[index].offset = offset;
    root_models[index].pinned_at = kind == KILN_ROOT_PINNED ? roots[index].pointer : NULL;
    if (omits_pins && kind == KILN_ROOT_PINNED)
        roots[index].kind = KILN_ROOT_INTERIOR;
}

static uint32_t add_model(KilnObject *object, TypeId type, uint32_t length)
{
    CHECK(object && !host_tag(object));
    uint32_t tag = model_count++;
    host_set_tag(object, tag);
    models[tag] = (Model){.type = type,
                          .length = length,
                          .children = calloc(host_slot_count(object) + 1, sizeof(uint32_t)),
                          .fixed_at = kiln_gc_is_fixed(object) ? object : NULL};
    for (size_t i = 0; i < host_slot_count(object); i++)
        CHECK(!*host_slot(object, i));
    for (size_t i = 0; type == TYPE_PAIRS && i < length; i++)
        host_slot(object, i)[-1] = (KilnObject *)kiln_young.start;
    for (size_t i = 0; type == TYPE_BYTES && i < length; i++) {
        CHECK(!host_elements(object)[i]);
        host_elements(object)[i] = (char)tag;
    }
    return tag;
}

static void allocate(void)
{
    TypeId type = host_random(2) ? TYPE_NODE : 1 + host_random(TYPE_END - 1);
    uint32_t most = host_random(64) ? 12 : 1U << host_random(type == TYPE_BYTES ? 19 : 15);
    uint32_t length = type >= TYPE_REFERENCES ? host_random(most) : 0;
    bool is_fixed = !host_random(32);
    KilnObject *object =
        is_fixed ? kiln_gc_allocate(type, length, KILN_SPACE_FIXED) : host_new(type, length);
    add_model(object, type, length);
    CHECK(!is_fixed || kiln_gc_is_fixed(object));
    set_root(any_root(), object);
}

/* The long array in the first static keeps a good part of the graph alive. */
static KilnObject *any_holder(void)
{
    KilnObject *holder = host_random(8) ? root_object(any_root()) : statics[0];
    return holder && host_slot_count(holder) ? holder : NULL;
}

static void store(void)
{
    KilnObject *holder = any_holder();
    if (!holder)
        return;
    size_t index = host_random(host_slot_count(holder));
    KilnObject *value = host_random(8) ? root_object(any_root()) : NULL;
    if (omits_barrier)
        *host_slot(holder, index) = value;
    else
        kiln_gc_store(host_slot(holder, index), value);
    models[host_tag(holder)].children[index] = host_tag(value);
}

static void load(void)
{
    KilnObject *holder = any_holder();
    if (!holder)
        return;
    size_t index = host_random(host_slot_count(holder));
    KilnObject *value = *host_slot(holder, index);
    CHECK(host_tag(value) == models[host_tag(holder)].children[index]);
    if (value)
        set_root(any_root(), value);
}

static void copy_elements(void)
{
    KilnObject *to = any_holder(), *from = any_holder();
    if (!to || !from || kiln_type_of(to) != kiln_type_of(from) ||
        models[host_tag(to)].type < TYPE_REFERENCES)
        return;
    uint32_t shorter = host_length(to) < host_length(from) ? host_length(to) : host_length(from);
    uint32_t count = host_random((shorter < 100 ? shorter : 100) + 1);
    size_t to_index = host_random(host_length(to) - count + 1);
    size_t from_index = host_random(host_length(from) - count + 1);
    size_t stride = kiln_type_of(to)->flags & KILN_TYPE_ELEMENT_BYTES_MASK;
    kiln_gc_move_range(host_elements(to) + (to_index * stride),
                       host_elements(from) + (from_index * stride), count * stride);
    memmove(&models[host_tag(to)].children[to_index], &models[host_tag(from)].children[from_index],
            count * sizeof(uint32_t));
}

static void set_static(void)
{
    statics[1] = root_object(any_root());
    static_tags[1] = host_tag(statics[1]);
}

static void replace_handle(void)
{
    Handle *handle = &handles[host_random(HANDLE_COUNT)];
    if (handle->slot) {
        CHECK(!*handle->slot || host_tag(*handle->slot) == handle->target);
        if (handle->kind == KILN_HANDLE_WEAK && *handle->slot)
            set_root(any_root(), *handle->slot);
        kiln_gc_handle_destroy(handle->slot);
    }
    KilnObject *target = root_object(any_root());
    *handle = (Handle){.kind = host_random(KILN_HANDLE_DEPENDENT + 1), .target = host_tag(target)};
    bool is_pinned = handle->kind == KILN_HANDLE_PINNED;
    handle->slot = is_pinned ? kiln_gc_handle_create_pinned(target)
                             : kiln_gc_handle_create(handle->kind, target);
    handle->pinned_at = is_pinned ? *handle->slot : NULL;
    if (handle->kind == KILN_HANDLE_DEPENDENT) {
        kiln_gc_handle_set_dependent(handle->slot, root_object(any_root()));
        handle->dependent = host_tag(handle->slot[1]);
    }
}

static void replace_lock(void)
{
    size_t index = host_random(LOCK_COUNT), root = any_root();
    if (!root_object(root))
        return;
    CHECK(!locks[index].object || kiln_gc_unlock(locks[index].object));
    CHECK(kiln_gc_lock(root_object(root)));
    locks[index].object = root_object(root);
    locks[index].tag = root_models[root].tag;
}

/* Frees a placed object if nothing else refers to it, and places another in its memory. */
static void replace_placed(void)
{
    static uint64_t storage[PLACED_COUNT][4];
    size_t index = host_random(PLACED_COUNT);
    KilnObject *object = placed[index].object;
    if (object) {
        uint32_t tag = placed[index].tag;
        collect_everything();
        placed[index].object = NULL;
        placed[index].tag = 0;
        compare();
        placed[index].object = object;
        placed[index].tag = tag;
        for (size_t i = 0; i < HANDLE_COUNT; i++)
            if (handles[i].target == tag)
                return;
        if (is_reached(tag) || models[tag].children[0] || models[tag].children[1])
            return;
        CHECK(kiln_gc_unplace(object) && !kiln_gc_is_placed(object));
    }
    placed[index].object = kiln_gc_place(storage[index], TYPE_NODE);
    placed[index].tag = add_model(placed[index].object, TYPE_NODE, 0);
}

static void load_placed(void)
{
    set_root(any_root(), placed[host_random(PLACED_COUNT)].object);
}

static void compare_and_finalize(void)
{
    compare();
    run_finalizers();
}

static void collect_nursery(void)
{
    kiln_gc_collect(0);
}

static void take_step(void)
{
    static const struct {
        uint32_t weight;
        void (*run)(void);
    } steps[] = {
        {80000, allocate},       {80000, store},       {30000, load},
        {6000, copy_elements},   {1000, set_static},   {2000, replace_handle},
        {400, replace_lock},     {500, load_placed},   {1, replace_placed},
        {1, collect_everything}, {4, collect_nursery}, {40, compare_and_finalize},
    };
    uint32_t total = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        total += steps[i].weight;
    uint32_t choice = host_random(total);
    size_t index = 0;
    for (; choice >= steps[index].weight; index++)
        choice -= steps[index].weight;
    steps[index].run();
}

int kiln_main(void)
{
    size_t step_count = strtoul(kiln_platform_argument(2), NULL, 10);
    const char *fault = kiln_platform_argument_count() > 3 ? kiln_platform_argument(3) : "";
    omits_barrier = strcmp(fault, "no-barrier") == 0;
    omits_pins = strcmp(fault, "no-pins") == 0;
    host_seed(strtoull(kiln_platform_argument(1), NULL, 10));
    host_start();
    models = calloc(step_count + 64, sizeof *models);
    pending = calloc(step_count + 64, sizeof *pending);

    statics[0] = host_new(TYPE_REFERENCES, HUB_LENGTH);
    static_tags[0] = add_model(statics[0], TYPE_REFERENCES, HUB_LENGTH);
    for (size_t i = 0; i < PLACED_COUNT; i++)
        replace_placed();
    for (size_t i = 0; i < step_count; i++)
        take_step();
    collect_everything();
    return 0;
}
