#include "driver/guest.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_MEMORY_MB = 512, BUFFER_BYTES = 4096, MAX_COMMAND_LINE_BYTES = 4000 };

typedef enum Channel {
    CHANNEL_CONSOLE,
    CHANNEL_ERRORS,
    CHANNEL_CONTROL,
    CHANNEL_QEMU, /* QEMU's own messages */
    CHANNEL_COUNT
} Channel;

typedef struct Guest {
    Invocation *invocation;
    int ours[CHANNEL_COUNT], theirs[CHANNEL_COUNT]; /* the ends of sockets; -1 once closed */
    int exit_code;                                  /* -1 until the guest gives it */
    int output_error; /* the errno of the first write to standard output that failed */
    bool input_ended;
    uint64_t input_bytes;
    char pending[BUFFER_BYTES]; /* input that QEMU has not taken yet */
    size_t pending_bytes;
} Guest;

static void close_channel(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static bool open_channels(Guest *guest)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        guest->ours[channel] = guest->theirs[channel] = -1;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
            return INVOCATION_ERROR(guest->invocation, "cannot connect to QEMU: %s",
                                    g_strerror(errno));
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        guest->ours[channel] = ends[0];
        guest->theirs[channel] = ends[1];
    }
    return true;
}

/* ---- QEMU's command ---- */

/* The runtime's switches, then the arguments. Each is escaped, so that spaces part only words. */
static const char *kernel_command_line(Invocation *invocation)
{
    GString *line = g_string_new("KILN_RUNNER=1");
    g_auto(GStrv) environment = g_get_environ();
    for (char **entry = environment; *entry; entry++) {
        if (g_str_has_prefix(*entry, "KILN_GC_") || g_str_has_prefix(*entry, "KILN_HEAP_"))
            g_string_append_uri_escaped(g_string_append_c(line, ' '), *entry, "=", FALSE);
    }
    g_string_append(line, " --");
    VEC_FOR_EACH(argument, invocation->options->run.args)
        g_string_append_uri_escaped(g_string_append(line, " +"), argument, NULL, FALSE);
    return invocation_keep(invocation, g_string_free(line, FALSE));
}

static void add_channel(Guest *guest, Words *args, const char *name, Channel channel)
{
    Invocation *invocation = guest->invocation;
    WORDS_ADD(invocation, args, "-chardev",
              arena_printf(invocation->arena, "socket,id=%s,fd=%d", name, guest->theirs[channel]));
}

static bool start_qemu(Guest *guest, const char *path, const Target *target)
{
    Invocation *invocation = guest->invocation;
    const RunOptions *run = &invocation->options->run;
    const char *command_line = kernel_command_line(invocation);
    if (strlen(command_line) > MAX_COMMAND_LINE_BYTES)
        return INVOCATION_ERROR(invocation, "a guest's arguments may take at most %d bytes",
                                MAX_COMMAND_LINE_BYTES);
    /* QEMU puts the kernel's path on the guest's command line, where it must be one plain word. */
    int kernel = open(path, O_RDONLY);
    if (kernel < 0)
        return invocation_file_error(invocation, path, "cannot read this file: %s",
                                     g_strerror(errno));
    Words args = {0};
    WORDS_ADD(
        invocation, &args, "-accel", "tcg", "-cpu", "max", "-m",
        arena_printf(invocation->arena, "%u", run->memory_mb ? run->memory_mb : DEFAULT_MEMORY_MB),
        "-nodefaults", "-nic", "none", "-no-reboot", "-vga", "std", "-display",
        run->display ? run->display : "none", "-kernel",
        arena_printf(invocation->arena, "/proc/self/fd/%d", kernel), "-append", command_line);
    add_channel(guest, &args, "console", CHANNEL_CONSOLE);
    add_channel(guest, &args, "control", CHANNEL_CONTROL);
    add_channel(guest, &args, "errors", CHANNEL_ERRORS);
    WORDS_ADD(invocation, &args, "-serial", "chardev:console", "-serial", "chardev:control",
              "-device", "isa-debugcon,chardev=errors", "-device",
              "isa-debug-exit,iobase=0xf4,iosize=4");
    if (run->gdb_port) {
        const char *address = arena_printf(invocation->arena, "127.0.0.1:%u", run->gdb_port);
        WORDS_ADD(invocation, &args, "-S", "-gdb",
                  arena_printf(invocation->arena, "tcp:%s", address));
        g_autofree char *quoted = g_shell_quote(path);
        fprintf(stderr, "kiln: waiting for: gdb %s -ex 'target remote %s'\n", quoted, address);
    }
    words_add(invocation, &args, run->qemu_args.items, run->qemu_args.count);
    Tool qemu = {target->pointer_bytes == 8 ? "qemu-system-x86_64" : "qemu-system-i386",
                 "qemu-system-x86"};
    ChildOptions child = {.shares_descriptors = true,
                          .output_fd = guest->theirs[CHANNEL_QEMU],
                          .timeout_seconds = run->timeout_seconds};
    bool started = invocation_start(invocation, qemu, args, &child);
    close(kernel);
    return started;
}

/* ---- Relaying ---- */

static void relay_output(Guest *guest, Channel channel)
{
    unsigned char buffer[BUFFER_BYTES];
    ssize_t count = read(guest->ours[channel], buffer, sizeof(buffer));
    if (count <= 0) {
        close_channel(&guest->ours[channel]);
    } else if (channel == CHANNEL_CONTROL) {
        guest->exit_code = buffer[count - 1];
    } else {
        FILE *stream = channel == CHANNEL_CONSOLE ? stdout : stderr;
        bool written = fwrite(buffer, (size_t)count, 1, stream) == 1 && fflush(stream) == 0;
        if (!written && errno == EPIPE)
            workspace_die(guest->invocation->workspace, SIGPIPE);
        if (!written && stream == stdout && !guest->output_error)
            guest->output_error = errno;
    }
}

static void read_input(Guest *guest)
{
    ssize_t count = read(STDIN_FILENO, guest->pending, sizeof(guest->pending));
    if (count > 0) {
        guest->pending_bytes = (size_t)count;
        guest->input_bytes += (uint64_t)count;
    } else if (count == 0 || errno != EAGAIN) {
        guest->input_ended = true;
        guint64 total = GUINT64_TO_LE(guest->input_bytes);
        send(guest->ours[CHANNEL_CONTROL], &total, sizeof(total), MSG_NOSIGNAL);
    }
}

static void send_input(Guest *guest)
{
    ssize_t count = send(guest->ours[CHANNEL_CONSOLE], guest->pending, guest->pending_bytes,
                         MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0) {
        guest->pending_bytes -= (size_t)count;
        memmove(guest->pending, guest->pending + count, guest->pending_bytes);
    }
}

/* False once QEMU has closed every channel. */
static bool relay_once(Guest *guest)
{
    struct pollfd waits[CHANNEL_COUNT + 1];
    bool any_open = false;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        waits[channel] = (struct pollfd){.fd = guest->ours[channel], .events = POLLIN};
        any_open |= guest->ours[channel] >= 0;
    }
    if (guest->pending_bytes)
        waits[CHANNEL_CONSOLE].events |= POLLOUT;
    bool wants_input = !guest->input_ended && !guest->pending_bytes;
    waits[CHANNEL_COUNT] = (struct pollfd){.fd = wants_input ? STDIN_FILENO : -1, .events = POLLIN};
    if (!any_open || poll(waits, G_N_ELEMENTS(waits), -1) < 0)
        return any_open && errno == EINTR;
    if (waits[CHANNEL_COUNT].revents)
        read_input(guest);
    if (waits[CHANNEL_CONSOLE].revents & POLLOUT)
        send_input(guest);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (waits[channel].revents & ~POLLOUT)
            relay_output(guest, channel);
    }
    return true;
}

bool guest_run(Invocation *invocation, const char *path, const Target *target, ChildResult *result)
{
    Guest guest = {.invocation = invocation, .exit_code = -1};
    bool started = open_channels(&guest) && start_qemu(&guest, path, target);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        close_channel(&guest.theirs[channel]);
    while (started && relay_once(&guest))
        continue;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        close_channel(&guest.ours[channel]);
    if (!started)
        return false;
    *result = workspace_wait_child(invocation->workspace);
    if (guest.output_error)
        return INVOCATION_ERROR(invocation, "cannot write to standard output: %s",
                                g_strerror(guest.output_error));
    if (guest.exit_code >= 0)
        *result = (ChildResult){.wait_status = W_EXITCODE(guest.exit_code, 0)};
    else if (!result->timed_out)
        return INVOCATION_ERROR(invocation, "QEMU ended before the guest gave an exit code");
    return true;
}
