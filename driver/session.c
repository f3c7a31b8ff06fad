#include "driver/session.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *find_home(Session *session)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    return session_keep(session, g_canonicalize_filename("../lib/kiln", absolute));
}

/* A cache that cannot be written only makes builds slower. */
static const char *find_cache_folder(Session *session)
{
    const char *folder = g_getenv("KILN_CACHE");
    if (!folder || !*folder)
        folder = arena_printf(session->arena, "%s/kiln", g_get_user_cache_dir());
    return g_mkdir_with_parents(folder, 0700) == 0 && access(folder, W_OK) == 0 ? folder : NULL;
}

void session_open(Session *session, Arena *arena, const Options *options)
{
    *session = (Session){
        .arena = arena,
        .options = options,
        .passes = options->passes,
        .diags = diags_create(),
        .workspace = workspace_create(),
        .stage_start_us = g_get_monotonic_time(),
    };
    session->home = find_home(session);
    words_add(session, &session->files_read, options->inputs.items, options->inputs.count);
    if (!options->no_cache && options->command != COMMAND_GCINFO)
        session->cache_folder = find_cache_folder(session);
}

void session_close(Session *session)
{
    session_print_messages(session);
    diags_destroy(session->diags);
    workspace_destroy(session->workspace);
}

void session_print_messages(Session *session)
{
    diags_print(session->diags, stderr, session->options->colour);
}

void session_end_stage(Session *session, const char *name)
{
    gint64 now_us = g_get_monotonic_time();
    if (session->options->passes.print_times)
        fprintf(stderr, "%9.1f ms  stage: %s\n", (double)(now_us - session->stage_start_us) / 1000,
                name);
    session->stage_start_us = now_us;
}

void words_add(Session *session, Words *words, const char *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(session->arena, *words, items[i]);
}

const char *session_keep(Session *session, char *text)
{
    const char *copy = text ? arena_copy(session->arena, text, strlen(text) + 1) : NULL;
    g_free(text);
    return copy;
}

const char *session_stem(Session *session, const char *path)
{
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return session_keep(session, name);
}

const char *session_plain_path(Session *session, const char *path)
{
    return g_path_is_absolute(path) ? path : arena_printf(session->arena, "./%s", path);
}

static int compare_words(const void *left, const void *right)
{
    return strverscmp(*(const char *const *)left, *(const char *const *)right);
}

Words session_list(Session *session, const char *folder, const char *suffix)
{
    Words paths = {0};
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, suffix))
            VEC_PUSH(session->arena, paths, arena_printf(session->arena, "%s/%s", folder, name));
    }
    if (paths.count)
        qsort((void *)paths.items, paths.count, sizeof(*paths.items), compare_words);
    return paths;
}

bool session_file_error(Session *session, const char *path, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *message = arena_vprintf(session->arena, format, args);
    va_end(args);
    return diag_error(session->diags, (SourceLoc){.file = &(SourceFile){.path = path}}, "%s",
                      message);
}

GBytes *session_read(Session *session, const char *path)
{
    char *data = NULL;
    gsize size_bytes = 0;
    g_autoptr(GError) error = NULL;
    if (g_file_get_contents(path, &data, &size_bytes, &error))
        return g_bytes_new_take(data, size_bytes);
    SESSION_ERROR(session, "%s", error->message);
    return NULL;
}

const char *session_scratch_path(Session *session, const char *name)
{
    g_autoptr(GError) error = NULL;
    const char *folder = workspace_folder(session->workspace, &error);
    if (!folder) {
        SESSION_ERROR(session, "cannot make a temporary folder: %s", error->message);
        return NULL;
    }
    const char *path = arena_printf(session->arena, "%s/%s", folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0700) == 0)
        return path;
    session_file_error(session, parent, "cannot make this folder: %s", g_strerror(errno));
    return NULL;
}

const char *session_scratch_bytes(Session *session, const char *name, GBytes *contents)
{
    const char *path = session_scratch_path(session, name);
    g_autoptr(GError) error = NULL;
    if (!path || workspace_replace_file(session->workspace, path, contents, 0600, &error))
        return path;
    SESSION_ERROR(session, "%s", error->message);
    return NULL;
}

const char *session_scratch_text(Session *session, const char *name, const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    return session_scratch_bytes(session, name, contents);
}

static void print_command(Words argv)
{
    VEC_FOR_EACH(word, argv) {
        g_autofree char *quoted = g_shell_quote(word);
        bool is_plain = g_regex_match_simple("^[-+=,.:/@\\w]+\\z", word, G_REGEX_RAW, 0);
        fprintf(stderr, " %s", is_plain ? word : quoted);
    }
    fputc('\n', stderr);
}

bool session_start(Session *session, Tool tool, Words args, const ChildOptions *options)
{
    Words argv = {0};
    WORDS_ADD(session, &argv, tool.program);
    words_add(session, &argv, args.items, args.count);
    if (session->options->verbose)
        print_command(argv);
    WORDS_ADD(session, &argv, NULL);
    g_autoptr(GError) error = NULL;
    if (workspace_start_child(session->workspace, argv.items, options, &error))
        return true;
    if (tool.package && !session_keep(session, g_find_program_in_path(tool.program)))
        return SESSION_ERROR(session, "%s is not on PATH; install the package %s", tool.program,
                             tool.package);
    return SESSION_ERROR(session, "%s", error->message);
}

const char *session_run_tool(Session *session, Tool tool, Words args, bool *succeeded)
{
    /* Not a pipe, which a server that the tool leaves running could hold open. */
    int fd = memfd_create("output", MFD_CLOEXEC);
    if (fd < 0) {
        SESSION_ERROR(session, "cannot run %s: %s", tool.program, g_strerror(errno));
        return NULL;
    }
    char *output = NULL;
    if (session_start(session, tool, args, &(ChildOptions){.output_fd = fd})) {
        int status = workspace_wait_child(session->workspace).wait_status;
        *succeeded = status == 0;
        size_t size_bytes = (size_t)MAX(lseek(fd, 0, SEEK_END), 0);
        output = arena_alloc(session->arena, size_bytes + 1);
        if (pread(fd, output, size_bytes, 0) < 0)
            output = arena_printf(session->arena, "%s", g_strerror(errno));
        if (WIFSIGNALED(status))
            output = arena_printf(session->arena, "%s\n%s: %s", output, tool.program,
                                  g_strsignal(WTERMSIG(status)));
    }
    close(fd);
    return output;
}

bool session_tool_error(Session *session, const char *what, const char *output)
{
    SESSION_ERROR(session, "%s failed", what);
    g_auto(GStrv) lines = g_strsplit(output, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (**line)
            diag_note(session->diags, "%s", *line);
    }
    return false;
}
