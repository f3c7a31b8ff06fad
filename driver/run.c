#include "driver/run.h"

#include "driver/elf_file.h"
#include "driver/guest.h"
#include "driver/link.h"

#include <malloc.h>
#include <sys/wait.h>

static bool check_run_options(const RunOptions *run, const Target *target)
{
    bool for_guest = run->memory_mb || run->display || run->gdb_port;
    if (for_guest && !target->bare_metal)
        return options_reject("--memory, --display and --gdb are for bare-metal targets");
    if (run->qemu_args.count && !run->qemu && !target->bare_metal)
        return options_reject("--qemu-arg needs --qemu or a bare-metal target");
    return true;
}

static const char *build_in_scratch(Invocation *invocation)
{
    Compilation compilation = {0};
    const char *path =
        compile_read(invocation, &compilation) ? link_program(invocation, &compilation) : NULL;
    compilation_clear(&compilation);
    /* kiln waits for as long as the program runs, and should not hold on to memory meanwhile. */
    malloc_trim(0);
    return path;
}

static bool start_linux_program(Invocation *invocation, const char *path, const Target *target)
{
    const RunOptions *run = &invocation->options->run;
    Tool tool = {invocation_plain_path(invocation, path), NULL};
    Words args = {0};
    if (run->qemu) {
        WORDS_ADD(invocation, &args, "-cpu", "max");
        words_add(invocation, &args, run->qemu_args.items, run->qemu_args.count);
        WORDS_ADD(invocation, &args, tool.program);
        tool = (Tool){target->pointer_bytes == 8 ? "qemu-x86_64" : "qemu-i386", "qemu-user"};
    }
    words_add(invocation, &args, run->args.items, run->args.count);
    ChildOptions child = {.is_program = true, .timeout_seconds = run->timeout_seconds};
    return invocation_start(invocation, tool, args, &child);
}

static int execute(Invocation *invocation, const char *path, const Target *target)
{
    ChildResult result = {0};
    invocation_print_messages(invocation);
    if (target->bare_metal) {
        if (!guest_run(invocation, path, target, &result))
            return EXIT_BAD_INPUT;
    } else {
        if (!start_linux_program(invocation, path, target))
            return EXIT_BAD_INPUT;
        result = workspace_wait_child(invocation->workspace);
    }
    if (result.timed_out) {
        INVOCATION_ERROR(invocation, "the program timed out after %g s",
                         invocation->options->run.timeout_seconds);
        return EXIT_TIMED_OUT;
    }
    if (WIFSIGNALED(result.wait_status))
        workspace_die(invocation->workspace, WTERMSIG(result.wait_status));
    return WEXITSTATUS(result.wait_status);
}

int run_command(Invocation *invocation)
{
    const Options *options = invocation->options;
    Target target = options->target;
    const char *path = options->inputs.items[0];
    bool is_built = elf_file_is_program(path, &target);
    if (is_built && options->inputs.count > 1) {
        options_reject("%s is already built; put its arguments after --", path);
        return EXIT_BAD_USAGE;
    }
    if (!check_run_options(&options->run, &target))
        return EXIT_BAD_USAGE;
    if (!is_built)
        path = build_in_scratch(invocation);
    return path ? execute(invocation, path, &target) : EXIT_BAD_INPUT;
}
