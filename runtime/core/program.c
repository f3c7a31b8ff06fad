/* Runs Main. A library does not link this file. */
#include "kiln/exports.h"
#include "kiln/platform.h"
#include "runtime/core/startup.h"
#include "runtime/core/thread.h"

int kiln_main(void)
{
    if (!kiln_thread)
        kiln_adopt_thread();
    /* With no other thread and no callback, nothing can collect while a shared library runs. */
    if (!kiln_program.uses_threads)
        kiln_direct_calls_start = kiln_platform_image_end();
    kiln_come_back();
    kiln_exit((int32_t)kiln_call_managed(kiln_run_program, 0, 0));
}
