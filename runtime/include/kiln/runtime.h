/* The runtime's services for the class libraries. The collector's are in gc.h.
 *
 * Each comment starts with the convention by which IL must call the function: pure, leaf, runtime
 * or native. A `runtime` function may move every object; C that calls one must itself have been
 * called as `runtime`, and keeps its references in a KilnRoot. Truth values are int32_t, and a
 * timeout of -1 is endless. */
#pragma once

#include "kiln/abi.h"

/* ---- For C that handles objects ---- */

/* Keeps `object` alive and up to date. Roots are popped in reverse order, or by kiln_raise. */
typedef struct KilnRoot {
    KilnObject *object; /* or a managed pointer */
    struct KilnRoot *previous;
} KilnRoot;

void kiln_root_push(KilnRoot *root, KilnObject *object);
KilnObject *kiln_root_pop(KilnRoot *root);

/* runtime. Calls an exported method whose arguments and result are words or references. An
 * exception that leaves it is unhandled. */
uintptr_t kiln_call_managed(const void *method, uintptr_t first, uintptr_t second);

/* runtime. Throws from the managed caller, and drops the C frames in between. */
_Noreturn void kiln_raise(KilnObject *exception);

/* ---- Types and objects ---- */

/* pure. Whether an object of type `from` can be cast to `to`. */
int32_t kiln_is_assignable(const KilnType *from, const KilnType *to);
/* leaf. False for null. */
int32_t kiln_is_instance(const KilnObject *object, const KilnType *type);
/* leaf. Whether `value`, which may be null, can be stored in this array of references. */
int32_t kiln_can_store(const KilnObject *array, const KilnObject *value);

/* runtime. `length` counts all elements, and is 0 for a type with none. Both throw
 * OutOfMemoryException. */
KilnObject *kiln_allocate(const KilnType *type, uint32_t length);
KilnObject *kiln_clone(KilnObject *object);

/* leaf. Copies elements between arrays of the same element layout; checks nothing. */
void kiln_array_copy(KilnObject *from, uint32_t from_index, KilnObject *to, uint32_t to_index,
                     uint32_t count);

/* leaf. Stable, positive, and 0 for null. kiln_hash_code_peek gives 0 if there is none yet. */
int32_t kiln_hash_code(KilnObject *object);
int32_t kiln_hash_code_peek(KilnObject *object);

/* runtime. Returns once the finalizers that were pending have run. */
void kiln_wait_for_finalizers(void);
/* leaf. In a program without threads, finalizers interrupt the only one, unless it holds a monitor.
 * Call this with 1 on taking any other kind of lock that they may want, and with -1 on leaving it.
 */
void kiln_finalizers_hold(int32_t change);

/* ---- Traces ---- */

/* runtime. Stores the first `capacity` frames of the caller's stack, and returns the count of all.
 */
int32_t kiln_trace_capture(uintptr_t *frames, int32_t capacity);

/* leaf. Writes lines of "   at Shop.Cart.Total(Int32 count) in cart.cs:line 7" in UTF-8, with
 * newlines between them and no NUL. Returns the size of the whole text, of which only the first
 * `capacity` bytes are stored. A frame of 0 ends a part that was captured and thrown again. */
int32_t kiln_trace_format(const uintptr_t *frames, int32_t count, char *text, int32_t capacity);

/* ---- The process ---- */

/* leaf. UTF-8. Argument 0 is the program's name. */
int32_t kiln_argument_count(void);
const char *kiln_argument(int32_t index);

/* runtime. Prints what KILN_GC_STATS asks for, and ends all threads. */
_Noreturn void kiln_exit(int32_t code);
/* runtime. Prints "Process terminated.", the UTF-8 message and the caller's trace, and exits with
 * 134. */
_Noreturn void kiln_fail_fast(const char *message);

/* ---- Monitors. No object may be null. ---- */

typedef enum KilnWaitResult {
    KILN_WAIT_DONE = 0, /* kiln_signal_wait adds the index of the signal */
    KILN_WAIT_TIMED_OUT = -1,
    KILN_WAIT_NOT_OWNER = -2,
    KILN_WAIT_INTERRUPTED = -3,
} KilnWaitResult;

/* leaf. False if the lock is not to be had at once: call kiln_monitor_enter then. */
int32_t kiln_monitor_try_enter(KilnObject *object);
/* leaf. Tries for some tens of microseconds more. */
int32_t kiln_monitor_spin(KilnObject *object);
/* runtime. These three return a KilnWaitResult. To enter is to spin, and then to sleep until the
 * lock is free; both are for a lock that kiln_monitor_try_enter did not get. */
int32_t kiln_monitor_enter(KilnObject *object, int32_t timeout_ms);
int32_t kiln_monitor_sleep(KilnObject *object, int32_t timeout_ms);
int32_t kiln_monitor_wait(KilnObject *object, int32_t timeout_ms);
/* leaf. These three are false if this thread does not hold the lock. */
int32_t kiln_monitor_exit(KilnObject *object);
int32_t kiln_monitor_pulse(KilnObject *object, int32_t all);
int32_t kiln_monitor_is_entered(KilnObject *object);

/* ---- Threads ---- */

/* runtime. Calls the exported method `void entry(object argument)` on a new thread, whose id it
 * returns; 0 if there can be none. `stack_bytes` may be 0. The program does not wait for it. */
int32_t kiln_thread_start(const void *entry, KilnObject *argument, size_t stack_bytes);
/* leaf. The main thread's is 1. The id of a thread that has ended is used again. */
int32_t kiln_thread_id(void);
/* leaf. Makes the thread's present or next sleep or wait end with KILN_WAIT_INTERRUPTED. */
void kiln_thread_interrupt(int32_t id);
/* leaf. Whether this thread has been interrupted since it last asked or waited. */
int32_t kiln_take_interrupt(void);
/* native. Returns a KilnWaitResult. A timeout of 0 yields the processor. */
int32_t kiln_thread_sleep(int32_t timeout_ms);

/* Events and semaphores: a count up to `maximum`, of which a wait takes one unless it is `sticky`.
 * To join a thread, wait for a sticky signal that its entry raises last. */
typedef struct KilnSignal KilnSignal;

/* leaf. NULL if memory is short. A signal is destroyed only when nothing waits for it. */
KilnSignal *kiln_signal_create(int32_t count, int32_t maximum, int32_t sticky);
void kiln_signal_destroy(KilnSignal *signal);
/* leaf. Returns the count before, or -1, with no change, if the maximum would be passed. */
int32_t kiln_signal_raise(KilnSignal *signal, int32_t count);
void kiln_signal_reset(KilnSignal *signal);
/* native. Waits for any or all of at most 64 signals, in memory that does not move. Returns a
 * KilnWaitResult. */
int32_t kiln_signal_wait(KilnSignal *const *signals, int32_t count, int32_t all,
                         int32_t timeout_ms);
