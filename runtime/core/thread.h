/* The threads that run managed code, and how a collection stops them. */
#pragma once

#include "runtime/core/transition.h"

enum { MAX_THREAD_ID = 0xFFFF }; /* what a sync word can hold */

typedef struct KilnThread {
    KilnTransition *transition; /* the innermost */
    uint32_t is_away;           /* written by the thread itself */
    uint32_t is_claimed;        /* written by the thread that stops the world */
    uint32_t id;
    uint32_t wakeups;    /* see park.h */
    uint32_t locks_held; /* counting each entry, and kiln_finalizers_hold */
    uint32_t hash_seed;
    bool is_releasing; /* see sync_try_release */
    KilnRoot *roots;
    char *statics;
    struct SiteCache *sites;
    const void *entry; /* with its argument, until the thread has started */
    KilnObject *argument;
    struct KilnThread *next; /* by rising id */
} KilnThread;

_Static_assert(offsetof(KilnThread, transition) == THREAD_TRANSITION, "stubs use this");
_Static_assert(offsetof(KilnThread, is_away) == THREAD_IS_AWAY, "stubs use this");
_Static_assert(offsetof(KilnThread, is_claimed) == THREAD_IS_CLAIMED, "stubs use this");

/* NULL on a thread that has never entered managed code. */
extern _Thread_local KilnThread *kiln_thread;

/* False until two threads can run at once. It changes only while the world is stopped. */
extern bool kiln_has_several_threads;

/* Between these the thread may block, must not touch objects, and does not hold up a collection. */
void kiln_go_away(void);
void kiln_come_back(void);

/* Adds a thread that is away and has no stack yet. NULL if there can be no more. The caller is not
 * attached, or is away, or has stopped the world. */
KilnThread *kiln_thread_create(void);
/* Makes the calling code that thread, which stays away. */
void kiln_thread_become(KilnThread *thread);
/* The caller is away or is not attached. */
void kiln_thread_destroy(KilnThread *thread);

/* Joins the calling system thread to the runtime, and leaves it away. */
void kiln_thread_attach(KilnThread *thread);
/* Its reverse, for a thread that is away. */
void kiln_thread_detach(void);

/* Valid while the world is stopped. */
KilnThread *kiln_first_thread(void);
/* Calls `action` on the thread with this id, if there is one, which cannot end meanwhile. */
void kiln_thread_apply(uint32_t id, void (*action)(KilnThread *thread));
