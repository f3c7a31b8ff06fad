#include "frontend/program/chains.h"
#include "frontend/method/method.h"

enum {
    MAX_CHAIN_SHOWN = 12,
    MIN_SUSPECT_DEPTH = 3,
    MAX_RECURSION_LEVELS = 40,  /* of one method, along one chain */
    MAX_RECURSIVE_COPIES = 200, /* of one method in all, since a recursion may branch */
    MAX_INSTANTIATION_DEPTH = 100,
    MAX_INSTANTIATION_WEIGHT = 2000,
};

const char *chain_describe(Arena *arena, const IrFunc *func)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint outermost_user = 0;
    for (; func; func = func->kept_by) {
        if (!func->hidden_in_trace || !func->in_library || !names->len)
            g_ptr_array_add(names, (void *)func->display_name);
        outermost_user = func->in_library ? outermost_user : names->len;
    }
    guint count = outermost_user ? outermost_user : names->len;
    g_autoptr(GString) chain = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        bool is_shown = i < MAX_CHAIN_SHOWN / 2 || count - i <= MAX_CHAIN_SHOWN / 2;
        if (is_shown || i == MAX_CHAIN_SHOWN / 2)
            g_string_append_printf(chain, "%s%s", i ? " -> " : "",
                                   is_shown ? (char *)names->pdata[count - 1 - i] : "...");
    }
    return arena_printf(arena, "%s", chain->str);
}

/* The innermost function of the chain that is not the library's. NULL if reflection kept the
 * chain on a guess, which the user can do nothing about. */
static const Method *user_of(const IrFunc *func)
{
    while (func && func->in_library)
        func = func->kept_by;
    const Recipe *recipe = func ? func->symbol.origin : NULL;
    return recipe ? recipe->method : NULL;
}

void chain_report(Reach *reach, const Problem *problem)
{
    Compiler *compiler = reach->compiler;
    const Method *user = problem->throws ? user_of(reach->current) : NULL;
    const Module *module = user ? user->def->owner->module : NULL;
    bool is_error = !problem->throws || (module && module_role(module) == MODULE_INPUT);
    /* One feature, such as sockets, lacks dozens of pieces, and the first says enough. */
    const char *key = problem->throws ? arena_printf(compiler->arena, "%p",
                                                     is_error ? (void *)user->def : (void *)module)
                                      : problem->message;
    if ((problem->throws && !user) || !g_hash_table_add(reach->reported, (void *)key))
        return;
    reach->library_gap_count += problem->library_lacks;
    if (is_error)
        diag_error(compiler->diags, problem->loc, "%s", problem->message);
    else
        diag_warning(compiler->diags, problem->loc,
                     "%s; it throws NotSupportedException if it runs", problem->message);
    if (problem->hint)
        diag_note(compiler->diags, "%s", problem->hint);
    if (reach->current && reach->current->symbol.live)
        diag_note(compiler->diags, "reached by %s",
                  chain_describe(compiler->arena, reach->current));
}

typedef struct Extent {
    uint32_t depth, weight;
} Extent;

static Extent extent_of(const Method *method)
{
    Extent extent = {method->owner->depth, method->owner->weight};
    for (uint32_t i = 0; i < method->args.count; i++) {
        extent.depth = MAX(extent.depth, method->args.items[i]->depth + 1);
        extent.weight += method->args.items[i]->weight;
    }
    return extent;
}

bool method_may_expand_endlessly(const Method *method)
{
    return extent_of(method).depth >= MIN_SUSPECT_DEPTH + 2;
}

static bool is_past_limit(Reach *reach, const IrFunc *func, const Method *method)
{
    Extent extent = extent_of(method);
    if (extent.depth > MAX_INSTANTIATION_DEPTH || extent.weight > MAX_INSTANTIATION_WEIGHT)
        return true;
    uint32_t levels = 0;
    for (const IrFunc *caller = func->kept_by; caller; caller = caller->kept_by) {
        const Method *outer = func_own_method(caller);
        levels += outer && outer->def == method->def && extent_of(outer).weight < extent.weight;
    }
    if (!levels)
        return false;
    guint copies = GPOINTER_TO_UINT(g_hash_table_lookup(reach->expansions, method->def)) + 1;
    g_hash_table_insert(reach->expansions, method->def, GUINT_TO_POINTER(copies));
    return levels > MAX_RECURSION_LEVELS || (levels > 1 && copies > MAX_RECURSIVE_COPIES);
}

void chain_cut_off_expansion(Reach *reach, IrFunc *func)
{
    const Method *method = func_own_method(func);
    if (!method || func->entry || extent_of(method).depth < MIN_SUSPECT_DEPTH ||
        !is_past_limit(reach, func, method))
        return;
    Compiler *compiler = reach->compiler;
    const MethodDef *def = method->def;
    diag_warning(compiler->diags, def->loc,
                 "%s::%s is instantiated with ever larger types; a call deeper than those that "
                 "were compiled throws NotSupportedException",
                 def->owner->name, def->name);
    func_build_as_unsupported(
        compiler, func,
        arena_printf(compiler->arena,
                     "The generic recursion of %s::%s is deeper than was compiled ahead of time.",
                     def->owner->name, def->name));
}
