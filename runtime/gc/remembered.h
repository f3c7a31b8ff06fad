/* The remembered set: the exact slots in the old space that the write barrier has reported. */
#pragma once

#include "runtime/gc/heap.h"

/* Stores outside the heap only flag their neighbourhood, for the sake of placed objects. */
enum { GC_OUTSIDE_FLAGS = 1024 };
extern bool gc_stored_outside[GC_OUTSIDE_FLAGS];

static inline bool *gc_outside_flag(uintptr_t address)
{
    return &gc_stored_outside[address / GC_BLOCK_BYTES % GC_OUTSIDE_FLAGS];
}

static inline size_t gc_slot_index(KilnObject **slot)
{
    return ((uintptr_t)slot - gc_heap.all.start) / sizeof(void *);
}

typedef void GcBatchVisitor(KilnObject **const *slots, size_t count);
/* Empties the set, and passes its slots on in rising order. The visitor may remember slots. */
void gc_remembered_drain(GcBatchVisitor *visit);
/* Forgets the slots of the objects that a sweep has freed. */
void gc_remembered_forget_dead(void);
/* A GcSlotVisitor that remembers every slot. */
void gc_remember_slot(KilnObject **slot, void *context);
