#include "driver/training.h"

#include "driver/link.h"

#include <sys/wait.h>

static bool read_counts(Invocation *invocation, const char *path)
{
    g_autoptr(GBytes) contents = invocation_read(invocation, path);
    if (!contents)
        return false;
    gsize size_bytes = 0;
    const void *counts = g_bytes_get_data(contents, &size_bytes);
    if (size_bytes == 0)
        return INVOCATION_ERROR(invocation, "the training run ended without writing its profile");
    invocation->passes.profile = arena_copy(invocation->arena, counts, size_bytes);
    invocation->passes.profile_count = size_bytes / sizeof(uint64_t);
    return true;
}

bool training_run(Invocation *invocation, Compilation *compilation)
{
    invocation->passes.instrument = true;
    const char *program =
        compile_read(invocation, compilation) ? link_program(invocation, compilation) : NULL;
    invocation->passes.instrument = false;
    const char *counts = program ? invocation_scratch_text(invocation, "profile", "") : NULL;
    if (!counts)
        return false;
    g_setenv("KILN_PROFILE_FILE", counts, TRUE);
    if (!invocation_start(invocation, (Tool){program, NULL}, invocation->options->run.args,
                          &(ChildOptions){.is_program = true}))
        return false;
    int status = workspace_wait_child(invocation->workspace).wait_status;
    invocation_end_stage(invocation, "training run");
    if (WIFSIGNALED(status))
        return INVOCATION_ERROR(invocation, "the training run failed: %s",
                                g_strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        diag_warning(invocation->diags, (SourceLoc){0}, "the training run exited with %d",
                     WEXITSTATUS(status));
    return read_counts(invocation, counts);
}
