#include "driver/link.h"

#include "driver/exports.h"
#include "driver/native.h"

static const Tool LINKER = {"ld.lld-22", "lld-22"};

typedef struct Link {
    Invocation *invocation;
    const Options *options;
    const Compilation *compilation;
    const Glibc *glibc; /* NULL on bare metal */
    Words args;
} Link;

#define ADD(link, ...) WORDS_ADD((link)->invocation, &(link)->args, __VA_ARGS__)
#define FORMAT(link, ...) arena_printf((link)->invocation->arena, __VA_ARGS__)

static const char *glibc_file(const Link *link, const char *name)
{
    return FORMAT(link, "%s/%s", link->glibc->folder, name);
}

static bool add_objects(Link *link, const GPtrArray *objects)
{
    for (guint i = 0; i < objects->len; i++) {
        const char *path = invocation_scratch_bytes(link->invocation, FORMAT(link, "link/%u.o", i),
                                                    objects->pdata[i]);
        if (!path)
            return false;
        ADD(link, path);
    }
    return true;
}

static const char *absolute_folder_of(Invocation *invocation, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return invocation_keep(invocation, g_path_get_dirname(absolute));
}

/* At run time, a shared library is looked for beside the program and then where it is now. */
static void add_native_file(Link *link, const char *path)
{
    Invocation *invocation = link->invocation;
    g_autofree char *name = g_path_get_basename(path);
    WORDS_ADD(invocation, &invocation->files_read, path);
    if (g_str_has_suffix(name, ".o") || g_str_has_suffix(name, ".a")) {
        ADD(link, invocation_plain_path(invocation, path));
    } else if (link->options->emit != EMIT_OBJ) {
        const char *folder = absolute_folder_of(invocation, path);
        ADD(link, "-L", folder, FORMAT(link, "-l:%s", name));
        if (link->glibc && !g_str_equal(folder, link->glibc->folder))
            ADD(link, "-rpath", folder);
    }
}

/* A P/Invoke finds a library beside the program, as on .NET. For `kiln run`, that means beside an
 * input or a project's assembly, or where the SDK puts a package's native code. */
static void add_search_path(Link *link)
{
    Invocation *invocation = link->invocation;
    ADD(link, "-rpath", "$ORIGIN");
    if (link->options->command != COMMAND_RUN && !invocation->passes.instrument)
        return;
    VEC_FOR_EACH(path, link->options->inputs)
        ADD(link, "-rpath", absolute_folder_of(invocation, path));
    VEC_FOR_EACH(path, link->compilation->inputs.managed) {
        const char *folder = absolute_folder_of(invocation, path);
        ADD(link, "-rpath", folder, "-rpath", FORMAT(link, "%s/runtimes/linux-x64/native", folder));
    }
}

static bool add_runtime(Link *link)
{
    Invocation *invocation = link->invocation;
    const char *folder = FORMAT(link, "%s/%s", invocation->home, link->options->target.name);
    Words archives = invocation_list(invocation, folder, ".a");
    if (archives.count == 0)
        return invocation_file_error(invocation, folder,
                                     "kiln's runtime for this target is missing");
    words_add(invocation, &link->args, archives.items, archives.count);
    words_add(invocation, &invocation->files_read, archives.items, archives.count);
    const char *script = FORMAT(link, "%s/kiln.ld", folder);
    if (link->options->emit != EMIT_OBJ && g_file_test(script, G_FILE_TEST_EXISTS))
        ADD(link, "-T", script);
    return true;
}

static void add_common_flags(Link *link)
{
    const Options *options = link->options;
    ADD(link, "-m", options->target.pointer_bytes == 8 ? "elf_x86_64" : "elf_i386", "--no-demangle",
        "-z", "start-stop-visibility=hidden", "--threads=1");
    /* Symbols would be a fifth of a small program, and traces have their own names. */
    bool keeps_symbols =
        options->symbols || options->emit == EMIT_OBJ || options->command != COMMAND_BUILD;
    if (!options->debug_info)
        ADD(link, keeps_symbols ? "--strip-debug" : "--strip-all");
    ADD(link, options->emit == EMIT_OBJ ? "--relocatable" : "--gc-sections");
    if (options->target.bare_metal)
        ADD(link, "-z", "norelro");
    /* An object that offers nothing to C is a whole program. */
    if (options->emit == EMIT_OBJ && !exports_exist(link->compilation->program))
        ADD(link, "--undefined", options->target.bare_metal ? "kiln_boot" : "main");
}

static bool begin_linux_image(Link *link, const char *output_name)
{
    Invocation *invocation = link->invocation;
    if (!g_file_test(glibc_file(link, "crt1.o"), G_FILE_TEST_EXISTS))
        return INVOCATION_ERROR(invocation, "%s is missing; install the package %s",
                                glibc_file(link, "crt1.o"), link->glibc->package);
    ADD(link, "--eh-frame-hdr", "--build-id", "--hash-style=gnu", "--as-needed", "-z", "now", "-L",
        link->glibc->folder, glibc_file(link, "crti.o"));
    add_search_path(link);
    if (link->options->emit != EMIT_SHARED) {
        ADD(link, "--dynamic-linker", link->glibc->loader, glibc_file(link, "crt1.o"));
        return true;
    }
    g_autofree char *text = exports_version_script(link->compilation->program);
    const char *script = invocation_scratch_text(invocation, "link/exports", text);
    /* The runtime leaves signal handlers behind, so dlclose must not unmap it. */
    ADD(link, "--shared", "-z", "nodelete", "--no-undefined", "--soname", output_name,
        "--version-script", script);
    return script != NULL;
}

static const char *output_name(const Link *link)
{
    const Options *options = link->options;
    if (options->emit != EMIT_SHARED)
        return invocation_stem(link->invocation, options->inputs.items[0]);
    return invocation_keep(link->invocation, g_path_get_basename(options->output));
}

static bool add_everything(Link *link, const GPtrArray *objects)
{
    bool with_glibc = link->glibc && link->options->emit != EMIT_OBJ;
    add_common_flags(link);
    if ((with_glibc && !begin_linux_image(link, output_name(link))) ||
        !add_objects(link, objects) || !add_runtime(link))
        return false;
    VEC_FOR_EACH(path, link->compilation->inputs.native)
        add_native_file(link, path);
    if (with_glibc)
        ADD(link, "-lm", "-lc", glibc_file(link, "crtn.o"));
    return true;
}

const char *link_program(Invocation *invocation, Compilation *compilation)
{
    Link link = {
        .invocation = invocation,
        .options = invocation->options,
        .compilation = compilation,
        .glibc = native_glibc(&invocation->options->target),
    };
    g_autoptr(GPtrArray) objects = compile_generate(invocation, compilation);
    if (!objects || !add_everything(&link, objects))
        return NULL;
    const char *path =
        invocation_scratch_path(invocation, FORMAT(&link, "bin/%s", output_name(&link)));
    if (!path)
        return NULL;
    ADD(&link, "-o", path);
    bool linked = false;
    const char *messages = invocation_run_tool(invocation, LINKER, link.args, &linked);
    if (messages && !linked)
        invocation_tool_error(invocation, "linking", messages);
    else if (messages)
        fputs(messages, stderr);
    invocation_end_stage(invocation, "link");
    return linked ? path : NULL;
}
