#include "driver/training.h"

#include "driver/link.h"

#include <sys/wait.h>

static bool read_counts(Session *session, const char *path)
{
    g_autoptr(GBytes) contents = session_read(session, path);
    if (!contents)
        return false;
    gsize size_bytes = 0;
    const void *counts = g_bytes_get_data(contents, &size_bytes);
    if (size_bytes == 0)
        return SESSION_ERROR(session, "the training run ended without writing its profile");
    session->passes.profile = arena_copy(session->arena, counts, size_bytes);
    session->passes.profile_count = size_bytes / sizeof(uint64_t);
    return true;
}

bool training_run(Session *session, Compilation *compilation)
{
    session->passes.instrument = true;
    const char *program =
        compile_read(session, compilation) ? link_program(session, compilation) : NULL;
    session->passes.instrument = false;
    const char *counts = program ? session_scratch_text(session, "profile", "") : NULL;
    if (!counts)
        return false;
    g_setenv("KILN_PROFILE_FILE", counts, TRUE);
    if (!session_start(session, (Tool){program, NULL}, session->options->run.args,
                       &(ChildOptions){.is_program = true}))
        return false;
    int status = workspace_wait_child(session->workspace).wait_status;
    session_end_stage(session, "training run");
    if (WIFSIGNALED(status))
        return SESSION_ERROR(session, "the training run failed: %s", g_strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        diag_warning(session->diags, (SourceLoc){0}, "the training run exited with %d",
                     WEXITSTATUS(status));
    return read_counts(session, counts);
}
