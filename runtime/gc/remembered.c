#include "runtime/gc/remembered.h"

#include "runtime/gc/blocks.h"

bool gc_stored_outside[GC_OUTSIDE_FLAGS];

enum {
    BLOCK_WORDS = GC_BLOCK_BYTES / sizeof(void *) / GC_WORD_BITS,
    /* Enough slots to fetch them and their targets from memory side by side. */
    BATCH_SLOTS = 64,
};

/* The word of the set that covers the slot. */
GC_INLINE GcBits *word_of(KilnObject **slot)
{
    return &gc_heap.remembered[gc_slot_index(slot) / GC_WORD_BITS];
}

GC_INLINE void remember_bits(KilnObject **slot, GcBits bits)
{
    GcBits *word = word_of(slot);
    if (!(bits & ~*word))
        return;
    if (kiln_program.uses_threads)
        __atomic_fetch_or(word, bits, __ATOMIC_RELAXED);
    else
        *word |= bits;
    gc_heap.has_remembered[gc_block_index((uintptr_t)slot)] = true;
}

/* The heap is aligned, so a slot's place in its word follows from its address alone. */
static GcBits bit_of(KilnObject **slot)
{
    return (GcBits)1 << ((uintptr_t)slot / sizeof(void *) % GC_WORD_BITS);
}

static __attribute__((noinline)) KILN_KEEPS_REGISTERS void remember_anew(KilnObject **slot)
{
    remember_bits(slot, bit_of(slot));
}

/* Most slots are in a frame or already remembered, and for those few registers need saving. */
KILN_KEEPS_REGISTERS void kiln_remember(KilnObject **slot)
{
    if (!gc_in_range(gc_heap.old, slot))
        *gc_outside_flag((uintptr_t)slot) = true;
    else if (!(*word_of(slot) & bit_of(slot)))
        remember_anew(slot);
}

void gc_remember_slot(KilnObject **slot, void *context)
{
    (void)context;
    kiln_remember(slot);
}

static bool is_watched(const KilnObject *value)
{
    return (uintptr_t)value - kiln_watched.start < kiln_watched.bytes;
}

static void remember_if_watched(KilnObject **slot, void *context)
{
    (void)context;
    if (is_watched(*slot))
        kiln_remember(slot);
}

static void remember_elements(KilnObject **slot, KilnObject **end)
{
    while (slot < end) {
        KilnObject **first = slot;
        GcBits bits = 0;
        for (GcBits bit = bit_of(slot); bit && slot < end; bit <<= 1, slot++)
            bits |= is_watched(*slot) ? bit : 0;
        remember_bits(first, bits);
    }
}

static void remember_in_object(KilnObject **first, uintptr_t end)
{
    const KilnObject *object = gc_find_entered((uintptr_t)first);
    const KilnType *type = kiln_type_of(object);
    if (gc_is_reference_array(type) && (uintptr_t)first >= gc_array_data(object, type))
        remember_elements(first, first + ((end - (uintptr_t)first) / sizeof(void *)));
    else
        gc_for_each_slot_near(object, (uintptr_t)first, end, remember_if_watched, NULL);
}

void kiln_gc_remember_range(void *start, size_t bytes)
{
    if (gc_is_young(start) || !bytes)
        return;
    uintptr_t end = (uintptr_t)start + bytes;
    if (!gc_in_range(gc_heap.old, start)) {
        *gc_outside_flag((uintptr_t)start) = true;
        return;
    }
    /* Other data may look like a reference, so only the object's type can tell. Most ranges hold
     * nothing that even looks like one. */
    KilnObject **word = (KilnObject **)gc_round_up((uintptr_t)start, sizeof(void *));
    for (; (uintptr_t)(word + 1) <= end; word++) {
        if (is_watched(*word)) {
            remember_in_object(word, end);
            return;
        }
    }
}

/* Both loops move whole aligned words, alone or in pairs. */
static void move_words(uintptr_t *to, const uintptr_t *from, size_t count)
{
    typedef uintptr_t Pair
        __attribute__((vector_size(2 * sizeof(void *)), aligned(sizeof(void *))));
    if ((uintptr_t)to - (uintptr_t)from >= count * sizeof *to) {
        for (; count >= 2; count -= 2, to += 2, from += 2)
            *(volatile Pair *)to = *(const volatile Pair *)from;
    } else {
        for (; count >= 2; count -= 2)
            *(volatile Pair *)&to[count - 2] = *(const volatile Pair *)&from[count - 2];
    }
    if (count)
        *to = *from;
}

void kiln_gc_move_range(void *to, const void *from, size_t bytes)
{
    /* Only another thread could see a reference that memmove has half written. */
    if (kiln_program.uses_threads &&
        ((uintptr_t)to | (uintptr_t)from | bytes) % sizeof(void *) == 0)
        move_words(to, from, bytes / sizeof(void *));
    else
        __builtin_memmove(to, from, bytes);
    kiln_gc_remember_range(to, bytes);
}

void gc_remembered_drain(GcBatchVisitor *visit)
{
    KilnObject **batch[BATCH_SLOTS + GC_WORD_BITS];
    size_t count = 0;
    for (size_t index = gc_blocks.first; index < gc_blocks.end; index++) {
        if (!gc_heap.has_remembered[index])
            continue;
        gc_heap.has_remembered[index] = false;
        for (size_t word = index * BLOCK_WORDS; word < (index + 1) * BLOCK_WORDS; word++) {
            GcBits bits = gc_heap.remembered[word];
            if (!bits)
                continue;
            gc_heap.remembered[word] = 0;
            KilnObject **slots = (KilnObject **)gc_heap.all.start + (word * GC_WORD_BITS);
            for (; bits; bits &= bits - 1) {
                batch[count] = &slots[bits_lowest(bits)];
                __builtin_prefetch(batch[count++], 1);
            }
            if (count >= BATCH_SLOTS) {
                visit(batch, count);
                count = 0;
            }
        }
    }
    visit(batch, count);
}

static void remember_if_live(KilnObject **const *slots, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (gc_find_entered((uintptr_t)slots[i]))
            kiln_remember(slots[i]);
}

void gc_remembered_forget_dead(void)
{
    gc_remembered_drain(remember_if_live);
}
