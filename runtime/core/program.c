/* Runs Main. A library does not link this file. */
#include "kiln/exports.h"
#include "kiln/platform.h"
#include "runtime/core/startup.h"
#include "runtime/core/thread.h"

int kiln_main(void)
{
    if (!kiln_thread)
        kiln_adopt_thread();
    kiln_come_back();
    kiln_exit((int32_t)kiln_call_managed(kiln_run_program, 0, 0));
}
