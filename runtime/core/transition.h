/* The boundary between managed code and C. The stubs in assembly include this too.
 *
 * Each entry into managed code pushes a KilnTransition. Whenever that code calls C that may
 * collect, a stub saves the caller's registers in it, and reloads them afterwards. So a thread's
 * managed frames are runs, each of which starts at a transition and ends at a return address in C.
 */
#pragma once

#define WORD_BYTES __SIZEOF_POINTER__

/* Registers have their DWARF numbers. */
#ifdef __x86_64__
#define REGISTER_COUNT 16
#define REGISTER_FP 6
#define REGISTER_SP 7
#define REGISTER_CALLEE 10
#else
#define REGISTER_COUNT 8
#define REGISTER_FP 5
#define REGISTER_SP 4
#define REGISTER_CALLEE 1
#endif

/* Offsets of fields, for the stubs. */
#define TRANSITION_PC (REGISTER_COUNT * WORD_BYTES)
#define TRANSITION_THREAD (TRANSITION_PC + WORD_BYTES)
#define THREAD_TRANSITION 0
#define THREAD_IS_AWAY WORD_BYTES
#define THREAD_IS_CLAIMED (WORD_BYTES + 4)

#ifndef __ASSEMBLER__

#include "kiln/entry_points.h"
#include "kiln/runtime.h"

struct KilnTransition {
    uintptr_t registers[REGISTER_COUNT];
    uintptr_t pc; /* 0 until the first call of C */
    struct KilnThread *thread;
    KilnTransition *previous;
    KilnRoot *roots; /* the thread's, on entry */
    bool was_away;
    bool adjoins_previous; /* no frame of C lies between the two runs */
};

_Static_assert(sizeof(KilnTransition) <= KILN_TRANSITION_BYTES, "callers set this much aside");
_Static_assert(offsetof(KilnTransition, pc) == (size_t)TRANSITION_PC, "stubs use this");
_Static_assert(offsetof(KilnTransition, thread) == (size_t)TRANSITION_THREAD, "stubs use this");

/* Native code from this address up is called with no transition, which halves the cost. */
extern __attribute__((visibility("hidden"))) uintptr_t kiln_direct_calls_start;

/* Loads the registers and jumps. */
_Noreturn void kiln_enter_pad(const uintptr_t *registers, uintptr_t pc);

/* What the stubs call. */
KilnObject *kiln_new_slow(uint32_t type_id, uint32_t length);
void kiln_stand_at_safepoint(void);
_Noreturn void kiln_raise_again(KilnObject *exception);
_Noreturn void kiln_unwind(KilnObject *exception);

#endif
