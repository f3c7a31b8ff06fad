#include "backend/gcinfo/tool.h"
#include "driver/build.h"
#include "driver/compile.h"
#include "driver/output.h"
#include "driver/run.h"
#include "driver/size_report.h"

#include <errno.h>
#include <signal.h>

static bool check_command(Session *session)
{
    g_auto(Compilation) compilation = {0};
    return compile_read(session, &compilation);
}

static bool gcinfo_command(Session *session)
{
    const Options *options = session->options;
    GcinfoOptions gcinfo = {
        .path = options->inputs.items[0],
        .method = options->method,
        .html_path = options->html,
        .disassemble = options->disasm,
        .json = options->json,
        .verify = options->verify,
    };
    return (!options->html || output_check(session, options->html)) &&
           gcinfo_run(&gcinfo, stdout, session->diags);
}

static int exit_code_for(Session *session, bool succeeded)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return succeeded ? EXIT_OK : EXIT_BAD_INPUT;
    if (errno == EPIPE)
        workspace_die(session->workspace, SIGPIPE);
    SESSION_ERROR(session, "cannot write to standard output: %s", g_strerror(errno));
    return EXIT_BAD_INPUT;
}

static int dispatch(Session *session)
{
    switch (session->options->command) {
    case COMMAND_BUILD:
        return exit_code_for(session, build_command(session));
    case COMMAND_RUN:
        return run_command(session);
    case COMMAND_CHECK:
        return exit_code_for(session, check_command(session));
    case COMMAND_SIZE:
        return exit_code_for(session, size_report_command(session));
    case COMMAND_GCINFO:
        return exit_code_for(session, gcinfo_command(session));
    case COMMAND_COUNT:
        break;
    }
    g_assert_not_reached();
}

int main(int argc, char **argv)
{
    Arena *arena = arena_create();
    Options options;
    ExitCode early_exit = EXIT_OK;
    if (!options_parse(arena, argc, argv, &options, &early_exit)) {
        arena_destroy(arena);
        return early_exit;
    }
    Session session;
    session_open(&session, arena, &options);
    if (!options.output)
        options.output = build_default_output(&session);
    int exit_code = dispatch(&session);
    session_close(&session);
    arena_destroy(arena);
    return exit_code;
}
