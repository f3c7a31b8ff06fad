/* RuntimeHelpers.TryEnsureSufficientExecutionStack. */
#include "kiln/platform.h"

/* What .NET promises: 128 KB on a 64-bit target, and half of that on a 32-bit one. */
enum { SUFFICIENT_BYTES = 16384 * sizeof(void *) };

bool kiln_stack_has_room(void)
{
    static _Thread_local uintptr_t limit;
    if (!limit)
        limit = kiln_platform_stack().start + SUFFICIENT_BYTES;
    return (uintptr_t)__builtin_frame_address(0) > limit;
}
