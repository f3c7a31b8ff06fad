/* Stands in for a compiled program and its runtime, so that the collector is tested alone. */
#pragma once

#include "kiln/gc.h"

typedef enum TypeId {
    TYPE_NODE = 1,    /* two references */
    TYPE_FINALIZABLE, /* the same, with a finalizer */
    TYPE_WIDE,        /* two references, too far apart for a map of bits */
    TYPE_EMPTY,
    TYPE_REFERENCES, /* object[] */
    TYPE_PAIRS,      /* an array of structs: a word of data, then a reference */
    TYPE_BYTES,
    TYPE_END,
} TypeId;

enum { ROOT_COUNT = 64, STATIC_COUNT = 2 };

typedef struct Root {
    void *pointer;
    KilnRootKind kind;
} Root;

extern Root roots[ROOT_COUNT];
extern KilnObject *statics[STATIC_COUNT];

#define CHECK(condition) ((condition) ? (void)0 : host_fail(#condition, __FILE__, __LINE__))
_Noreturn void host_fail(const char *condition, const char *file, int line);

void host_start(void);
/* Allocates as compiled code does. NULL if memory has run out. */
KilnObject *host_new(TypeId type, uint32_t length);
uint32_t host_length(const KilnObject *array);
char *host_elements(const KilnObject *array);
size_t host_slot_count(const KilnObject *object);
KilnObject **host_slot(const KilnObject *object, size_t index);
/* A number that the object carries in the runtime's part of its sync word. */
uint32_t host_tag(const KilnObject *object);
void host_set_tag(KilnObject *object, uint32_t tag);
KilnGcCounters host_counters(void);
/* From 0 up to, but without, `bound`. */
uint32_t host_random(uint32_t bound);
void host_seed(uint64_t seed);
