#include "backend/gcinfo/tool.h"
#include "driver/build.h"
#include "driver/compile.h"
#include "driver/output.h"
#include "driver/run.h"
#include "driver/size_report.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static bool check_command(Invocation *invocation)
{
    g_auto(Compilation) compilation = {0};
    return compile_read(invocation, &compilation);
}

static bool gcinfo_command(Invocation *invocation)
{
    const Options *options = invocation->options;
    GcinfoOptions gcinfo = {
        .path = options->inputs.items[0],
        .method = options->method,
        .disassemble = options->disasm,
        .json = options->json,
        .verify = options->verify,
    };
    if (!options->html)
        return gcinfo_run(&gcinfo, stdout, invocation->diags);
    gcinfo.html_path = invocation_scratch_path(invocation, "page.html");
    if (!gcinfo.html_path || !gcinfo_run(&gcinfo, stdout, invocation->diags))
        return false;
    g_autoptr(GBytes) page = invocation_read(invocation, gcinfo.html_path);
    return page && output_write(invocation, options->html, page, false);
}

static int exit_code_for(Invocation *invocation, bool succeeded)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return succeeded ? EXIT_OK : EXIT_BAD_INPUT;
    if (errno == EPIPE)
        workspace_die(invocation->workspace, SIGPIPE);
    INVOCATION_ERROR(invocation, "cannot write to standard output: %s", g_strerror(errno));
    return EXIT_BAD_INPUT;
}

static int dispatch(Invocation *invocation)
{
    switch (invocation->options->command) {
    case COMMAND_BUILD:
        return exit_code_for(invocation, build_command(invocation));
    case COMMAND_RUN:
        return run_command(invocation);
    case COMMAND_CHECK:
        return exit_code_for(invocation, check_command(invocation));
    case COMMAND_SIZE:
        return exit_code_for(invocation, size_report_command(invocation));
    case COMMAND_GCINFO:
        return exit_code_for(invocation, gcinfo_command(invocation));
    case COMMAND_COUNT:
        break;
    }
    g_assert_not_reached();
}

/* Otherwise a file that kiln opens could become its standard output. The stand-ins refuse writes,
 * and a program that kiln runs finds them closed. */
static void reserve_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", O_RDONLY | O_CLOEXEC);
    }
}

int main(int argc, char **argv)
{
    reserve_closed_streams();
    Arena *arena = arena_create();
    Options options;
    ExitCode early_exit = EXIT_OK;
    if (!options_parse(arena, argc, argv, &options, &early_exit)) {
        arena_destroy(arena);
        return early_exit;
    }
    Invocation invocation;
    invocation_open(&invocation, arena, &options);
    if (!options.output)
        options.output = build_default_output(&invocation);
    int exit_code = dispatch(&invocation);
    invocation_close(&invocation);
    arena_destroy(arena);
    return exit_code;
}
