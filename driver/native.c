#include "driver/native.h"

#include "driver/elf_file.h"

const Glibc *native_glibc(const Target *target)
{
    static const Glibc GLIBC_64 = {KILN_GLIBC_64, "/lib64/ld-linux-x86-64.so.2", "libc6-dev"};
    static const Glibc GLIBC_32 = {KILN_GLIBC_32, "/lib/ld-linux.so.2", "libc6-dev-i386"};
    if (target->bare_metal)
        return NULL;
    return target->pointer_bytes == 8 ? &GLIBC_64 : &GLIBC_32;
}

/* As a linker does: in each folder, the shared library and then the archive; :FILE is exact. */
static const char *find_library(Invocation *invocation, Words folders, const char *name)
{
    bool is_linux = !invocation->options->target.bare_metal;
    VEC_FOR_EACH(folder, folders) {
        Words paths = {0};
        if (*name == ':')
            WORDS_ADD(invocation, &paths,
                      arena_printf(invocation->arena, "%s/%s", folder, name + 1));
        if (is_linux)
            WORDS_ADD(invocation, &paths,
                      arena_printf(invocation->arena, "%s/lib%s.so", folder, name));
        WORDS_ADD(invocation, &paths, arena_printf(invocation->arena, "%s/lib%s.a", folder, name));
        VEC_FOR_EACH(path, paths) {
            if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
                return path;
        }
    }
    return NULL;
}

bool native_find_libraries(Invocation *invocation, Words *files)
{
    const Options *options = invocation->options;
    const Glibc *glibc = native_glibc(&options->target);
    Words folders = {0};
    words_add(invocation, &folders, options->library_folders.items, options->library_folders.count);
    if (glibc)
        WORDS_ADD(invocation, &folders, "/usr/local/lib", glibc->folder);
    bool found = true;
    VEC_FOR_EACH(name, options->libraries) {
        const char *path = find_library(invocation, folders, name);
        if (path)
            WORDS_ADD(invocation, files, path);
        else
            found = INVOCATION_ERROR(invocation, "cannot find -l%s; name its folder with -L", name);
    }
    return found;
}

const char *const *native_symbols(Invocation *invocation, Words files)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    VEC_FOR_EACH(path, files)
        elf_file_add_definitions(path, found);
    const char **names = ARENA_ARRAY(invocation->arena, const char *, found->len + 1);
    for (guint i = 0; i < found->len; i++)
        names[i] = invocation_keep(invocation, found->pdata[i]);
    return names;
}
