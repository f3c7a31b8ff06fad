#include "runtime/core/startup.h"

#include "kiln/exports.h"
#include "kiln/gc.h"
#include "kiln/lock.h"
#include "kiln/platform.h"
#include "runtime/core/sites.h"
#include "runtime/core/thread.h"

KilnObject *kiln_out_of_memory;

void kiln_adopt_thread(void)
{
    static KilnLock lock;
    static bool started;
    kiln_lock(&lock);
    if (!started) {
        kiln_gc_start();
        kiln_sites_start();
    }
    KilnThread *thread = kiln_thread_create();
    if (!thread)
        kiln_platform_panic("no room for another thread");
    kiln_thread_attach(thread);
    kiln_platform_at_thread_exit(kiln_thread_detach);
    if (!started) {
        kiln_come_back();
        kiln_out_of_memory = (KilnObject *)kiln_call_managed(kiln_new_out_of_memory, 0, 0);
        kiln_go_away();
    }
    started = true;
    kiln_unlock(&lock);
}

void kiln_exit(int32_t code)
{
    kiln_gc_finish();
    /* C's exit handlers may call managed code, or wait for threads that collect. */
    kiln_go_away();
    kiln_platform_exit(code);
}

int32_t kiln_argument_count(void)
{
    return kiln_platform_argument_count();
}

const char *kiln_argument(int32_t index)
{
    return kiln_platform_argument(index);
}
