#include "driver/invocation.h"

#include "frontend/text/source.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *find_home(Invocation *invocation)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    return invocation_keep(invocation, g_canonicalize_filename("../lib/kiln", absolute));
}

/* A cache that cannot be written only makes builds slower. */
static const char *find_cache_folder(Invocation *invocation)
{
    const char *folder = g_getenv("KILN_CACHE");
    if (!folder || !*folder)
        folder = arena_printf(invocation->arena, "%s/kiln", g_get_user_cache_dir());
    return g_mkdir_with_parents(folder, 0700) == 0 && access(folder, W_OK) == 0 ? folder : NULL;
}

void invocation_open(Invocation *invocation, Arena *arena, const Options *options)
{
    *invocation = (Invocation){
        .arena = arena,
        .options = options,
        .passes = options->passes,
        .diags = diags_create(),
        .workspace = workspace_create(),
        .stage_start_us = g_get_monotonic_time(),
    };
    invocation->home = find_home(invocation);
    words_add(invocation, &invocation->files_read, options->inputs.items, options->inputs.count);
    if (!options->no_cache && options->command != COMMAND_GCINFO)
        invocation->cache_folder = find_cache_folder(invocation);
}

void invocation_close(Invocation *invocation)
{
    invocation_print_messages(invocation);
    diags_destroy(invocation->diags);
    workspace_destroy(invocation->workspace);
}

void invocation_print_messages(Invocation *invocation)
{
    diags_print(invocation->diags, stderr, invocation->options->colour);
}

void invocation_end_stage(Invocation *invocation, const char *name)
{
    gint64 now_us = g_get_monotonic_time();
    if (invocation->options->passes.print_times)
        fprintf(stderr, "%9.1f ms  stage: %s\n",
                (double)(now_us - invocation->stage_start_us) / 1000, name);
    invocation->stage_start_us = now_us;
}

void words_add(Invocation *invocation, Words *words, const char *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(invocation->arena, *words, items[i]);
}

const char *invocation_keep(Invocation *invocation, char *text)
{
    const char *copy = text ? arena_copy(invocation->arena, text, strlen(text) + 1) : NULL;
    g_free(text);
    return copy;
}

const char *invocation_stem(Invocation *invocation, const char *path)
{
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return invocation_keep(invocation, name);
}

const char *invocation_plain_path(Invocation *invocation, const char *path)
{
    return g_path_is_absolute(path) ? path : arena_printf(invocation->arena, "./%s", path);
}

static int compare_words(const void *left, const void *right)
{
    return strverscmp(*(const char *const *)left, *(const char *const *)right);
}

Words invocation_list(Invocation *invocation, const char *folder, const char *suffix)
{
    Words paths = {0};
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, suffix))
            VEC_PUSH(invocation->arena, paths,
                     arena_printf(invocation->arena, "%s/%s", folder, name));
    }
    if (paths.count)
        qsort((void *)paths.items, paths.count, sizeof(*paths.items), compare_words);
    return paths;
}

bool invocation_file_error(Invocation *invocation, const char *path, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *message = arena_vprintf(invocation->arena, format, args);
    va_end(args);
    return diag_error(invocation->diags, (SourceLoc){.file = &(SourceFile){.path = path}}, "%s",
                      message);
}

GBytes *invocation_read(Invocation *invocation, const char *path)
{
    char *data = NULL;
    gsize size_bytes = 0;
    g_autoptr(GError) error = NULL;
    if (g_file_get_contents(path, &data, &size_bytes, &error))
        return g_bytes_new_take(data, size_bytes);
    INVOCATION_ERROR(invocation, "%s", error->message);
    return NULL;
}

const SourceFile *invocation_read_text(Invocation *invocation, const char *path)
{
    Diags *unheard = diags_create();
    const Source *source = source_read(invocation->arena, unheard, path, (SourceLoc){0});
    diags_destroy(unheard);
    return source ? &source->file
                  : arena_copy(invocation->arena, &(SourceFile){.path = path}, sizeof(SourceFile));
}

const char *invocation_scratch_path(Invocation *invocation, const char *name)
{
    g_autoptr(GError) error = NULL;
    const char *folder = workspace_folder(invocation->workspace, &error);
    if (!folder) {
        INVOCATION_ERROR(invocation, "cannot make a temporary folder: %s", error->message);
        return NULL;
    }
    const char *path = arena_printf(invocation->arena, "%s/%s", folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0700) == 0)
        return path;
    invocation_file_error(invocation, parent, "cannot make this folder: %s", g_strerror(errno));
    return NULL;
}

bool invocation_write(Invocation *invocation, const char *path, GBytes *contents, int mode)
{
    g_autofree char *through_links = realpath(path, NULL);
    g_autoptr(GError) error = NULL;
    if (workspace_replace_file(invocation->workspace, through_links ? through_links : path,
                               contents, mode, &error))
        return true;
    /* Before the cause, GLib names a temporary file that is gone by now. */
    const char *cause = strrchr(error->message, ':');
    return invocation_file_error(invocation, path, "cannot write this file%s", cause ? cause : "");
}

const char *invocation_scratch_bytes(Invocation *invocation, const char *name, GBytes *contents)
{
    const char *path = invocation_scratch_path(invocation, name);
    return path && invocation_write(invocation, path, contents, 0600) ? path : NULL;
}

const char *invocation_scratch_text(Invocation *invocation, const char *name, const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    return invocation_scratch_bytes(invocation, name, contents);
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

bool invocation_start(Invocation *invocation, Tool tool, Words args, const ChildOptions *options)
{
    Words argv = {0};
    WORDS_ADD(invocation, &argv, tool.program);
    words_add(invocation, &argv, args.items, args.count);
    if (invocation->options->verbose)
        print_command(argv);
    WORDS_ADD(invocation, &argv, NULL);
    g_autoptr(GError) error = NULL;
    if (workspace_start_child(invocation->workspace, argv.items, options, &error))
        return true;
    if (tool.package && !invocation_keep(invocation, g_find_program_in_path(tool.program)))
        return INVOCATION_ERROR(invocation, "%s is not on PATH; install the package %s",
                                tool.program, tool.package);
    return INVOCATION_ERROR(invocation, "%s", error->message);
}

const char *invocation_run_tool(Invocation *invocation, Tool tool, Words args, bool *succeeded)
{
    /* Not a pipe, which a server that the tool leaves running could hold open. */
    int fd = memfd_create("output", MFD_CLOEXEC);
    if (fd < 0) {
        INVOCATION_ERROR(invocation, "cannot run %s: %s", tool.program, g_strerror(errno));
        return NULL;
    }
    char *output = NULL;
    if (invocation_start(invocation, tool, args, &(ChildOptions){.output_fd = fd})) {
        int status = workspace_wait_child(invocation->workspace).wait_status;
        *succeeded = status == 0;
        size_t size_bytes = (size_t)MAX(lseek(fd, 0, SEEK_END), 0);
        output = arena_alloc(invocation->arena, size_bytes + 1);
        if (pread(fd, output, size_bytes, 0) < 0)
            output = arena_printf(invocation->arena, "%s", g_strerror(errno));
        if (WIFSIGNALED(status))
            output = arena_printf(invocation->arena, "%s\n%s: %s", output, tool.program,
                                  g_strsignal(WTERMSIG(status)));
    }
    close(fd);
    return output;
}

bool invocation_tool_error(Invocation *invocation, const char *what, const char *output)
{
    INVOCATION_ERROR(invocation, "%s failed", what);
    g_auto(GStrv) lines = g_strsplit(output, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (**line)
            diag_note(invocation->diags, "%s", *line);
    }
    return false;
}
