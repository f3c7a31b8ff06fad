/* Entries into managed code. */
#include "runtime/core/transition.h"

#include "runtime/core/startup.h"
#include "runtime/core/thread.h"

uintptr_t kiln_direct_calls_start = UINTPTR_MAX;

void kiln_enter_managed(KilnTransition *transition)
{
    if (!kiln_thread)
        kiln_adopt_thread();
    KilnThread *thread = kiln_thread;
    bool was_away = thread->is_away;
    if (was_away)
        kiln_come_back();
    transition->pc = 0;
    transition->thread = thread;
    transition->previous = thread->transition;
    transition->roots = thread->roots;
    transition->was_away = was_away;
    transition->adjoins_previous = false;
    thread->transition = transition;
}

void kiln_enter_callback(KilnTransition *transition, const void *entry)
{
    kiln_enter_managed(transition);
    const KilnTransition *caller = transition->previous;
    transition->adjoins_previous =
        caller && transition->was_away && caller->registers[REGISTER_CALLEE] == (uintptr_t)entry;
}

void kiln_leave_managed(KilnTransition *transition)
{
    transition->thread->transition = transition->previous;
    if (transition->was_away)
        kiln_go_away();
}

uintptr_t kiln_call_managed(const void *method, uintptr_t first, uintptr_t second)
{
    KilnTransition transition;
    kiln_enter_managed(&transition);
    uintptr_t result = ((uintptr_t (*)(uintptr_t, uintptr_t))method)(first, second);
    kiln_leave_managed(&transition);
    return result;
}

void kiln_root_push(KilnRoot *root, KilnObject *object)
{
    *root = (KilnRoot){object, kiln_thread->roots};
    kiln_thread->roots = root;
}

KilnObject *kiln_root_pop(KilnRoot *root)
{
    kiln_thread->roots = root->previous;
    return root->object;
}
