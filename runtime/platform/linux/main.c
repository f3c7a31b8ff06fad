/* The entry point. It has a file of its own, which a shared library does not link. */
#include "runtime/platform/linux/linux.h"

#include <signal.h>

int main(int argument_count, char **arguments)
{
    kiln_linux_argument_count = argument_count;
    kiln_linux_arguments = arguments;
    /* As in .NET, writing to a closed pipe fails instead of ending the program. */
    signal(SIGPIPE, SIG_IGN);
    kiln_platform_exit(kiln_main());
}

uintptr_t kiln_platform_image_end(void)
{
    extern const char image_end[] __asm__("_end");
    return (uintptr_t)image_end;
}
