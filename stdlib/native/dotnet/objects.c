/* Services for the plugs that the runtime does not offer in this form. */
#include "kiln/abi.h"
#include "kiln/platform.h"

/* What .NET promises to a caller of EnsureSufficientExecutionStack on a 64-bit machine. */
enum { SPARE_STACK_BYTES = 128 * 1024 };

uint32_t kiln_dotnet_type_count(void)
{
    return kiln_program.type_count;
}

int32_t kiln_dotnet_has_spare_stack(void)
{
    static _Thread_local uintptr_t limit;
    if (!limit)
        limit = kiln_platform_stack().start + SPARE_STACK_BYTES;
    return (uintptr_t)__builtin_frame_address(0) > limit;
}
