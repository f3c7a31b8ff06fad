#include "driver/options.h"

#include "backend/backend.h"
#include "driver/help.h"

#include <getopt.h>
#include <string.h>
#include <unistd.h>

typedef enum OptionId {
#define OPTION(id, ...) OPTION_##id,
#include "driver/options.def"
#undef OPTION
} OptionId;

typedef struct OptionSyntax {
    const char *name, *value;
    unsigned commands;
    char letter;
} OptionSyntax;

static const OptionSyntax SYNTAX[] = {
#define OPTION(id, name, letter, value, commands, help) {name, value, FOR_##commands, letter},
#include "driver/options.def"
#undef OPTION
};

enum {
    OPTION_COUNT = G_N_ELEMENTS(SYNTAX),
    GETOPT_INPUT = 1,
    GETOPT_FIRST_LONG = 256,
    DEFAULT_LEVEL = 2,
    DEFAULT_GDB_PORT = 1234,
    DEFAULT_TOP_ROWS = 20,
    MAX_JOBS = 256,
    MAX_MEMORY_MB = 1 << 20,
    MAX_TIMEOUT_SECONDS = 1 << 30,
};

typedef struct Parser {
    Arena *arena;
    Options *options;
    const char *cpu;
    const char *spelling; /* of the option in hand */
    bool wants_help;
} Parser;

bool options_reject(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    fprintf(stderr, "kiln: error: %s\nTry 'kiln --help'.\n", message);
    return false;
}

static bool reject_value(const Parser *parser, const char *value, const char *expected)
{
    return options_reject("%s takes %s, not '%s'", parser->spelling, expected, value);
}

/* The position of `value` among the comma-separated `choices`; -1 after a message. */
static int parse_choice(const Parser *parser, const char *value, const char *choices)
{
    g_auto(GStrv) names = g_strsplit(choices, ", ", 0);
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], value) == 0)
            return i;
    }
    reject_value(parser, value, arena_printf(parser->arena, "one of %s", choices));
    return -1;
}

static bool parse_number(const Parser *parser, const char *value, uint32_t least, uint32_t most,
                         uint32_t *result)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(value, 10, least, most, &number, NULL))
        return reject_value(parser, value,
                            arena_printf(parser->arena, "a number from %u to %u", least, most));
    *result = (uint32_t)number;
    return true;
}

static bool parse_memory(const Parser *parser, const char *value, uint32_t *megabytes)
{
    char *unit = NULL;
    guint64 number = g_ascii_strtoull(value, &unit, 10);
    guint64 scale = g_ascii_toupper(*unit) == 'G' ? 1024 : 1;
    if (!g_regex_match_simple("^([MG]i?B?)?$", unit, G_REGEX_CASELESS, 0) || number == 0 ||
        number > MAX_MEMORY_MB / scale)
        return reject_value(parser, value, "a size such as 32M or 2G");
    *megabytes = (uint32_t)(number * scale);
    return true;
}

static bool parse_seconds(const Parser *parser, const char *value, double *seconds)
{
    char *unit = NULL;
    *seconds = g_ascii_strtod(value, &unit);
    bool in_range = *seconds >= 0.001 && *seconds <= MAX_TIMEOUT_SECONDS;
    return (in_range && (!*unit || strcmp(unit, "s") == 0)) ||
           reject_value(parser, value, "a positive number of seconds");
}

static bool parse_emit(const Parser *parser, const char *value)
{
    int choice = parse_choice(parser, value, "exe, obj, asm, llvm, ir, shared, iso");
    parser->options->emit = (Emit)MAX(choice, 0);
    return choice >= 0;
}

static bool parse_library(const Parser *parser, const char *value)
{
    int choice = parse_choice(parser, value, "core, dotnet");
    parser->options->library_given = true;
    parser->options->library = choice == 0 ? LIBRARY_CORE : LIBRARY_DOTNET;
    return choice >= 0;
}

static bool parse_level(const Parser *parser, const char *value)
{
    parser->options->passes.opt_level = parse_choice(parser, value, "0, 1, 2, 3");
    return parser->options->passes.opt_level >= 0;
}

static bool parse_colour(const Parser *parser, const char *value)
{
    int choice = parse_choice(parser, value, "never, always, auto");
    if (choice < 2)
        parser->options->colour = choice == 1;
    return choice >= 0;
}

static bool set_flag(bool *flag)
{
    *flag = true;
    return true;
}

static bool set_text(const Parser *parser, const char **text, const char *value)
{
    *text = value;
    return *value || options_reject("%s needs a value", parser->spelling);
}

static bool add_word(const Parser *parser, Words *words, const char *value)
{
    VEC_PUSH(parser->arena, *words, value);
    return *value || options_reject("%s needs a value", parser->spelling);
}

static bool apply(Parser *parser, OptionId id, const char *value)
{
    Options *options = parser->options;
    RunOptions *run = &options->run;
    // clang-format off
    switch (id) {
    case OPTION_OUTPUT:      return set_text(parser, &options->output, value);
    case OPTION_EMIT:        return parse_emit(parser, value);
    case OPTION_HEADER:      return set_text(parser, &options->header, value);
    case OPTION_DEPFILE:     return set_text(parser, &options->depfile, value);
    case OPTION_PGO:         return set_flag(&options->pgo);
    case OPTION_SYMBOLS:     return set_flag(&options->symbols);
    case OPTION_TARGET:      return target_find(value, &options->target) ||
        reject_value(parser, value, "one of x86_64-linux, i386-linux, x86_64-none, i386-none");
    case OPTION_STDLIB:      return parse_library(parser, value);
    case OPTION_LEVEL:       return parse_level(parser, value);
    case OPTION_CPU:         return set_text(parser, &parser->cpu, value);
    case OPTION_DEBUG:       return set_flag(&options->debug_info);
    case OPTION_DEFINE:      return add_word(parser, &options->defines, value);
    case OPTION_NO_CACHE:    return set_flag(&options->no_cache);
    case OPTION_COLOR:       return parse_colour(parser, value);
    case OPTION_HELP:        return set_flag(&parser->wants_help);
    case OPTION_LIBRARY:     return add_word(parser, &options->libraries, value);
    case OPTION_LIBRARY_DIR: return add_word(parser, &options->library_folders, value);
    case OPTION_JOBS:        return parse_number(parser, value, 1, MAX_JOBS, &options->jobs);
    case OPTION_VERBOSE:     return set_flag(&options->verbose);
    case OPTION_PRINT_AFTER: return set_text(parser, &options->passes.print_after, value);
    case OPTION_VERIFY_IR:   return set_flag(&options->passes.verify);
    case OPTION_TIME_PASSES: return set_flag(&options->passes.print_times);
    case OPTION_QEMU:        return set_flag(&run->qemu);
    case OPTION_TIMEOUT:     return parse_seconds(parser, value, &run->timeout_seconds);
    case OPTION_MEMORY:      return parse_memory(parser, value, &run->memory_mb);
    case OPTION_DISPLAY:     return set_text(parser, &run->display, value);
    case OPTION_GDB:         return run->gdb_port || (run->gdb_port = DEFAULT_GDB_PORT);
    case OPTION_GDB_PORT:    return parse_number(parser, value, 1, UINT16_MAX, &run->gdb_port);
    case OPTION_QEMU_ARG:    return add_word(parser, &run->qemu_args, value);
    case OPTION_WHY:         return set_text(parser, &options->why, value);
    case OPTION_TOP:         return parse_number(parser, value, 0, UINT32_MAX, &options->top_rows);
    case OPTION_METHOD:      options->method = value; return true;
    case OPTION_DISASM:      return set_flag(&options->disasm);
    case OPTION_JSON:        return set_flag(&options->json);
    case OPTION_HTML:        return set_text(parser, &options->html, value);
    case OPTION_VERIFY:      return set_flag(&options->verify);
    }
    // clang-format on
    g_assert_not_reached();
}

static int getopt_code(OptionId id)
{
    return SYNTAX[id].letter ? SYNTAX[id].letter : GETOPT_FIRST_LONG + (int)id;
}

static bool parse_option(Parser *parser, int code, const char *value)
{
    OptionId id = 0;
    while (getopt_code(id) != code)
        id++;
    const OptionSyntax *syntax = &SYNTAX[id];
    parser->spelling = syntax->letter ? arena_printf(parser->arena, "-%c", syntax->letter)
                                      : arena_printf(parser->arena, "--%s", syntax->name);
    Command command = parser->options->command;
    if (!(syntax->commands & 1U << command))
        return options_reject("'kiln %s' does not take %s", help_command_name(command),
                              parser->spelling);
    return apply(parser, id, value ? value : "");
}

/* Returns getopt's string of letters. It keeps inputs in order, and leaves errors to us. */
static char *describe_to_getopt(struct option *long_options)
{
    GString *letters = g_string_new("-:");
    for (OptionId id = 0; id < (OptionId)OPTION_COUNT; id++) {
        const OptionSyntax *syntax = &SYNTAX[id];
        if (syntax->letter)
            g_string_append_printf(letters, "%c%s", syntax->letter, syntax->value ? ":" : "");
        if (syntax->name)
            *long_options++ =
                (struct option){syntax->name, syntax->value ? required_argument : no_argument, NULL,
                                getopt_code(id)};
    }
    return g_string_free(letters, FALSE);
}

/* argv[0] is the command's name. */
static bool parse_words(Parser *parser, int argc, char **argv)
{
    Options *options = parser->options;
    struct option long_options[OPTION_COUNT + 1] = {0};
    g_autofree char *letters = describe_to_getopt(long_options);
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, letters, long_options, NULL);
        if (code == -1)
            break;
        if (code == '?')
            return options_reject("unknown option '%s'", word);
        if (code == ':')
            return options_reject("%s needs a value", word);
        if (code == GETOPT_INPUT)
            VEC_PUSH(parser->arena, options->inputs, optarg);
        else if (!parse_option(parser, code, optarg))
            return false;
    }
    bool runs_program = options->command == COMMAND_RUN || options->pgo;
    Words *rest = runs_program ? &options->run.args : &options->inputs;
    for (int i = optind; i < argc; i++)
        VEC_PUSH(parser->arena, *rest, argv[i]);
    return true;
}

static bool select_cpu(const Parser *parser)
{
    Options *options = parser->options;
    bool runs_here =
        options->command == COMMAND_RUN && !options->run.qemu && !options->target.bare_metal;
    const char *cpu = parser->cpu ? parser->cpu : runs_here ? "native" : "x86-64-v2";
    return backend_select_cpu(&options->target, cpu) ||
           options_reject("--cpu takes x86-64-v2, x86-64-v3, native or another of LLVM's names "
                          "for an x86 processor, not '%s'",
                          cpu);
}

static bool check_combination(const Options *options)
{
    const Target *target = &options->target;
    if (options->command == COMMAND_GCINFO && options->inputs.count != 1)
        return options_reject("'kiln gcinfo' takes one ELF file");
    if (options->inputs.count == 0)
        return options_reject("no input files");
    if (options->library == LIBRARY_DOTNET && target->pointer_bytes != 8)
        return options_reject("--stdlib dotnet needs a 64-bit target, not %s", target->name);
    if (options->emit == EMIT_ISO && !target->bare_metal)
        return options_reject("--emit iso needs --target x86_64-none or i386-none");
    if (options->emit == EMIT_SHARED && target->bare_metal)
        return options_reject("--emit shared needs a Linux target, not %s", target->name);
    if (options->header && !emit_is_library(options->emit))
        return options_reject("--header needs --emit shared or --emit obj");
    if (options->pgo && (target->bare_metal || options->emit != EMIT_EXE))
        return options_reject("--pgo runs the program, so it needs --emit exe and a Linux target");
    const char *pass = options->passes.print_after;
    return !pass || passes_has(pass) ||
           options_reject("there is no pass '%s'; --time-passes lists them", pass);
}

static bool find_command(const char *name, Command *command)
{
    for (*command = 0; *command < COMMAND_COUNT; ++*command) {
        if (strcmp(help_command_name(*command), name) == 0)
            return true;
    }
    return false;
}

/* What to do when the first word is not a command. */
static ExitCode answer_without_command(int argc, char **argv)
{
    if (argc < 2) {
        help_print(FOR_EVERY, stderr);
        return EXIT_BAD_USAGE;
    }
    if (g_strv_contains((const char *[]){"--version", "version", NULL}, argv[1])) {
        puts("kiln " KILN_VERSION);
        return EXIT_OK;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
        Command command = 0;
        help_print(argc > 2 && find_command(argv[2], &command) ? 1U << command : FOR_EVERY, stdout);
        return EXIT_OK;
    }
    options_reject("'%s' is not a command; kiln has build, run, check, size and gcinfo", argv[1]);
    return EXIT_BAD_USAGE;
}

static bool terminal_has_colour(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(STDERR_FILENO) && !(refusal && *refusal) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool options_parse(Arena *arena, int argc, char **argv, Options *options, ExitCode *exit_code)
{
    *options = (Options){
        .passes.opt_level = DEFAULT_LEVEL,
        .jobs = g_get_num_processors(),
        .top_rows = DEFAULT_TOP_ROWS,
        .colour = terminal_has_colour(),
    };
    target_find("x86_64-linux", &options->target);
    if (argc < 2 || !find_command(argv[1], &options->command)) {
        *exit_code = answer_without_command(argc, argv);
        return false;
    }
    Parser parser = {.arena = arena, .options = options};
    *exit_code = EXIT_BAD_USAGE;
    if (!parse_words(&parser, argc - 1, argv + 1))
        return false;
    if (parser.wants_help) {
        help_print(1U << options->command, stdout);
        *exit_code = EXIT_OK;
        return false;
    }
    return check_combination(options) && select_cpu(&parser);
}
