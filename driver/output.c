#include "driver/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(Invocation *invocation, const char *path, int code)
{
    return invocation_file_error(invocation, path, "cannot write this file: %s", g_strerror(code));
}

static bool check_not_input(Invocation *invocation, const char *path, const struct stat *output)
{
    VEC_FOR_EACH(input_path, invocation->files_read) {
        struct stat input;
        if (stat(input_path, &input) == 0 && input.st_dev == output->st_dev &&
            input.st_ino == output->st_ino)
            return invocation_file_error(invocation, path,
                                         "the output would overwrite the input %s", input_path);
    }
    return true;
}

bool output_check(Invocation *invocation, const char *path)
{
    struct stat status;
    if (strcmp(path, "-") == 0)
        return true;
    if (stat(path, &status) != 0) {
        g_autofree char *folder = g_path_get_dirname(path);
        return (errno == ENOENT && access(folder, W_OK) == 0) ||
               cannot_write(invocation, path, errno);
    }
    if (S_ISDIR(status.st_mode))
        return invocation_file_error(invocation, path,
                                     "this is a folder; name another output with -o");
    if (access(path, W_OK) != 0 && errno != ETXTBSY)
        return cannot_write(invocation, path, errno);
    return check_not_input(invocation, path, &status);
}

static bool write_stream(FILE *stream, GBytes *contents)
{
    gsize size_bytes = 0;
    const void *data = g_bytes_get_data(contents, &size_bytes);
    return (size_bytes == 0 || fwrite(data, size_bytes, 1, stream) == 1) && fflush(stream) == 0;
}

/* A device or a pipe must stay what it is. */
static bool write_in_place(Invocation *invocation, const char *path, GBytes *contents)
{
    FILE *stream = fopen(path, "we");
    bool written =
        (stream && write_stream(stream, contents)) || cannot_write(invocation, path, errno);
    if (stream)
        (void)fclose(stream);
    return written;
}

bool output_write(Invocation *invocation, const char *path, GBytes *contents, bool executable)
{
    /* As with any other write to standard output, main finds out whether it worked. */
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        write_stream(stdout, contents);
        return true;
    }
    if (!output_check(invocation, path))
        return false;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return write_in_place(invocation, path, contents);
    return invocation_write(invocation, path, contents, executable ? 0777 : 0666);
}

static void append_for_make(GString *rule, const char *path)
{
    for (; *path; path++) {
        if (strchr(" \t#:", *path))
            g_string_append_c(rule, '\\');
        else if (*path == '$')
            g_string_append_c(rule, '$');
        g_string_append_c(rule, *path);
    }
}

GBytes *output_dependencies(Invocation *invocation, const char *target)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) empty_rules = g_string_new("\n");
    GString *rule = g_string_new(NULL);
    append_for_make(rule, target);
    g_string_append_c(rule, ':');
    VEC_FOR_EACH(path, invocation->files_read) {
        if (strchr(path, '\n') || !g_hash_table_add(seen, (void *)path))
            continue;
        g_string_append(rule, " \\\n  ");
        append_for_make(rule, path);
        /* Without a rule of its own, a file that is later deleted would stop make. */
        append_for_make(empty_rules, path);
        g_string_append(empty_rules, ":\n");
    }
    return g_string_free_to_bytes(g_string_append(rule, empty_rules->str));
}
