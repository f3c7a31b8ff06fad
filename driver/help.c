#include "driver/help.h"

typedef struct CommandHelp {
    const char *name, *arguments, *summary, *examples;
} CommandHelp;

static const CommandHelp COMMANDS[COMMAND_COUNT] = {
    [COMMAND_BUILD] = {"build", "INPUT... [-o OUT] [options]", "compile to a native program",
                       "  kiln build app.csproj -o app --cpu x86-64-v3\n"
                       "  kiln build kernel.il --target x86_64-none --emit iso\n"
                       "  kiln build maths.cs --emit shared\n"},
    [COMMAND_RUN] = {"run", "INPUT... [options] [-- ARGS]", "compile and run, or run an ELF file",
                     "  kiln run hello.il\n"
                     "  kiln run app.cs -- first second\n"
                     "  kiln run --target i386-none --memory 32M kernel.il\n"},
    [COMMAND_CHECK] = {"check", "INPUT... [options]", "report errors, and write nothing",
                       "  kiln check app.il helpers.dll\n"},
    [COMMAND_SIZE] = {"size", "INPUT... [options]", "show what takes up room, and why",
                      "  kiln size app.cs --why Regex\n"},
    [COMMAND_GCINFO] = {"gcinfo", "ELF [options]", "show the tables that the collector reads",
                        "  kiln gcinfo app --method Main --disasm\n"},
};

typedef struct OptionHelp {
    const char *name, *value, *help;
    unsigned commands;
    char letter;
} OptionHelp;

static const OptionHelp OPTIONS[] = {
#define OPTION(id, name, letter, value, commands, help) {name, value, help, FOR_##commands, letter},
#include "driver/options.def"
#undef OPTION
};

static const char INPUTS[] =
    "An INPUT is IL text (.il), an assembly (.dll, .exe), C# (.cs, .csproj) or native code\n"
    "(.o, .a, .so). Several inputs make one program.\n";

static const char ENVIRONMENT[] =
    "Environment:\n"
    "  DOTNET_ROOT                 where .NET 10 is; otherwise kiln looks on PATH\n"
    "  KILN_CACHE                  the cache folder; the default is ~/.cache/kiln\n"
    "  KILN_GC_STRESS=N            a compiled program collects at every Nth allocation\n"
    "  KILN_GC_VERIFY=1            it checks its heap at each collection\n"
    "  KILN_GC_STATS=1             it prints the collector's counters at exit\n"
    "  KILN_GC_TRACE=FILE          it records its collections, for Perfetto\n"
    "  KILN_HEAP_LIMIT=64M         its heap has this limit\n";

const char *help_command_name(Command command)
{
    return COMMANDS[command].name;
}

static void print_option(const OptionHelp *option, FILE *stream)
{
    g_autoptr(GString) spelling = g_string_new(NULL);
    if (option->letter)
        g_string_append_printf(spelling, "-%c%s", option->letter, option->name ? ", " : "");
    if (option->name)
        g_string_append_printf(spelling, "--%s", option->name);
    if (option->value)
        g_string_append_printf(spelling, " %s", option->value);
    fprintf(stream, "  %-26s  %s\n", spelling->str, option->help);
}

static void print_options(unsigned commands, FILE *stream)
{
    fputs("Options:\n", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        if (OPTIONS[i].commands & commands)
            print_option(&OPTIONS[i], stream);
    }
    if (commands == FOR_EVERY)
        print_option(&(OptionHelp){.name = "version", .help = "show kiln's version"}, stream);
}

void help_print(unsigned commands, FILE *stream)
{
    fputs("Usage:\n", stream);
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const CommandHelp *help = &COMMANDS[command];
        if (commands & 1U << command)
            fprintf(stream, "  kiln %-6s %-28s  %s\n", help->name, help->arguments, help->summary);
    }
    if (commands & FOR_READING)
        fprintf(stream, "\n%s", INPUTS);
    fputs("\nExamples:\n", stream);
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (commands & 1U << command)
            fputs(COMMANDS[command].examples, stream);
    }
    fputc('\n', stream);
    print_options(commands, stream);
    if (commands & FOR_RUN)
        fprintf(stream, "\n%s", ENVIRONMENT);
}
