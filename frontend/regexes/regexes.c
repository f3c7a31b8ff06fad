#include "frontend/regexes/regexes.h"

#include "frontend/regexes/flow.h"

#include <string.h>

/* System.Text.RegularExpressions.RegexOptions. */
enum { COMPILED = 8, NON_BACKTRACKING = 1024 };
/* These bound what the generated code adds to a build. */
enum { MAX_REGEXES = 128, MAX_GUESSES = 48, MAX_TOTAL_LENGTH = 6000, MAX_OPTION_SETS = 3 };
/* The time to compile a pattern grows faster than the number of its groups and loops. */
enum { MAX_OPERATORS = 60, MAX_TOTAL_OPERATORS = 400 };

static const char NAMESPACE[] = "System.Text.RegularExpressions";

typedef struct Search {
    Arena *arena;
    VEC(RegexUse) uses;
    uint32_t guess_count, total_length, total_operators;
} Search;

static bool has_metacharacter(Utf16 text)
{
    for (uint32_t i = 0; i < text.length; i++) {
        if (text.units[i] > 0 && text.units[i] < 128 && strchr("\\[|*+?^$(", text.units[i]))
            return true;
    }
    return false;
}

/* Roughly: those in a character class count too. */
static uint32_t count_operators(RegexUse use)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < use.length; i++) {
        uint16_t unit = use.pattern[i];
        count += unit == '(' || unit == '*' || unit == '+' || unit == '?' || unit == '{';
        i += unit == '\\' || (unit == '(' && i + 1 < use.length && use.pattern[i + 1] == '?');
    }
    return count;
}

static bool has_room(const Search *search, RegexUse use, bool is_guess)
{
    uint32_t operators = count_operators(use);
    return search->total_length + use.length <= MAX_TOTAL_LENGTH && operators <= MAX_OPERATORS &&
           search->total_operators + operators <= MAX_TOTAL_OPERATORS &&
           search->uses.count < MAX_REGEXES && (!is_guess || search->guess_count < MAX_GUESSES);
}

/* .NET's interpreter and its compiled code sometimes disagree about a group that is atomic or is
 * repeated lazily. Such a pattern gets the engine that the program asks for. */
static bool engines_may_differ(Utf16 pattern)
{
    char ascii[FLOW_MAX_STRING_LENGTH + 1] = {0};
    for (uint32_t i = 0; i < pattern.length; i++)
        ascii[i] = (char)(pattern.units[i] > 0 && pattern.units[i] < 128 ? pattern.units[i] : 'x');
    return g_regex_match_simple("\\(\\?>|\\)\\s*([*+?]|\\{[\\d,]*\\})\\s*\\?", ascii, G_REGEX_RAW,
                                0);
}

static void add_use(Search *search, RegexUse use, bool is_guess)
{
    if (!has_room(search, use, is_guess))
        return;
    VEC_FOR_EACH(known, search->uses) {
        if (known.options == use.options && known.has_timeout == use.has_timeout &&
            known.length == use.length &&
            (!use.length || !memcmp(known.pattern, use.pattern, use.length * sizeof(uint16_t))))
            return;
    }
    search->guess_count += is_guess;
    search->total_length += use.length;
    search->total_operators += count_operators(use);
    VEC_PUSH(search->arena, search->uses, use);
}

/* The constants that may be passed as options; None, if there are none. */
static uint32_t find_options(Search *search, FlowNode *param, int32_t *sets)
{
    uint32_t count = 0;
    FlowNodes constants = param ? flow_constants(search->arena, param) : (FlowNodes){0};
    VEC_FOR_EACH(constant, constants) {
        bool is_new = constant->is_integer && count < MAX_OPTION_SETS;
        for (uint32_t i = 0; i < count; i++)
            is_new &= sets[i] != constant->integer;
        if (is_new)
            sets[count++] = constant->integer;
    }
    return MAX(count, 1);
}

/* A constructor takes (pattern, ...) and a static method (input, pattern, ...). Both may end with
 * options, and then a timeout. */
static void add_call(Search *search, FlowCall call, bool only_if_asked)
{
    const MethodSig *sig = call.callee->method_sig;
    uint32_t index = !sig->has_this;
    if (search->uses.count >= MAX_REGEXES ||
        (sig->has_this && strcmp(call.callee->name, ".ctor") != 0) || index >= sig->param_count ||
        sig->params[index]->kind != ELEMENT_STRING)
        return;
    FlowNode *options = NULL;
    bool has_timeout = false;
    for (uint32_t i = index + 1; i < sig->param_count; i++) {
        const TypeName *type = sig->params[i]->name;
        has_timeout |= options != NULL;
        if (type && g_str_has_suffix(type->name, ".RegexOptions"))
            options = call.params[i];
    }
    int32_t sets[MAX_OPTION_SETS] = {0};
    uint32_t set_count = find_options(search, options, sets);
    FlowNodes patterns = flow_constants(search->arena, call.params[index]);
    VEC_FOR_EACH(node, patterns) {
        bool is_guess = node != call.params[index];
        if (!node->string || node->string->length > FLOW_MAX_STRING_LENGTH ||
            (is_guess && !has_metacharacter(*node->string)))
            continue;
        bool needs_flag = engines_may_differ(*node->string);
        for (uint32_t i = 0; i < set_count; i++) {
            RegexUse use = {node->string->units, node->string->length,
                            needs_flag ? sets[i] : sets[i] & ~COMPILED, has_timeout};
            if ((uint32_t)sets[i] < NON_BACKTRACKING &&
                ((sets[i] & COMPILED) || !(only_if_asked || needs_flag)))
                add_use(search, use, is_guess);
        }
    }
}

static void search_module(Search *search, Module *module)
{
    VEC_FOR_EACH(reference, module->references) {
        if (strcmp(reference, NAMESPACE) != 0)
            continue;
        FlowCalls calls = flow_find_calls(search->arena, module,
                                          arena_printf(search->arena, "%s.Regex", NAMESPACE));
        /* A program may use little of a dependency. */
        VEC_FOR_EACH(call, calls)
            add_call(search, call, module_role(module) == MODULE_DEPENDENCY);
        return;
    }
}

void regexes_precompile(TypeSystem *types, const FrontendOptions *options)
{
    if (!types->dotnet_folder || !options->compile_regexes)
        return;
    Search search = {.arena = arena_create()};
    VEC_FOR_EACH(module, types->modules) {
        if (module_role(module) != MODULE_LIBRARY)
            search_module(&search, module);
    }
    const char *path =
        search.uses.count
            ? options->compile_regexes(options->context, search.uses.items, search.uses.count)
            : NULL;
    if (path)
        type_system_load_input(types, path);
    arena_destroy(search.arena);
}
