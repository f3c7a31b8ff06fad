/* Finds the expansion, if any, of each call of a library method. */
#include "frontend/dotnet/dotnet.h"

#include "frontend/dotnet/expansion.h"

#include <string.h>

typedef struct Expansion {
    const char *owner, *method;
    Expander *expand;
    int32_t constant;
} Expansion;

static bool expand_constant(Call *call)
{
    call->result = value_int32(call->emitter, call->constant);
    return true;
}

static bool expand_nothing(Call *call)
{
    return give_nothing(call);
}

static bool expand_true_on_bare_metal(Call *call)
{
    call->constant = true;
    return call->emitter->compiler->program->target.bare_metal && expand_constant(call);
}

static const Expansion EXPANSIONS[] = {
#define CONSTANT(owner, method, value) {owner, method, expand_constant, value},
#define EXPAND(owner, method, expander) {owner, method, expand_##expander, 0},
#include "frontend/dotnet/expansions.def"
#undef CONSTANT
#undef EXPAND
};

static const Expansion NATIVE_IMPORT = {.expand = expand_native_import};

static bool name_matches(const char *pattern, const char *name)
{
    size_t stem = strcspn(pattern, "*");
    return strncmp(pattern, name, stem) == 0 && (pattern[stem] || !name[stem]);
}

static const Expansion *find_expansion(const MethodDef *def)
{
    if (def->pinvoke)
        return &NATIVE_IMPORT;
    const TypeDef *owner = def->owner;
    while (owner->enclosing)
        owner = owner->enclosing;
    for (size_t i = 0; i < G_N_ELEMENTS(EXPANSIONS); i++)
        if (name_matches(EXPANSIONS[i].method, def->name) &&
            name_matches(EXPANSIONS[i].owner, owner->name))
            return &EXPANSIONS[i];
    return NULL;
}

static bool expand_call(Emitter *emitter, Method *method, Value *args, Value *result)
{
    Dotnet *dotnet = emitter->compiler->hooks.state;
    if (reflection_expand_call(dotnet->reflection, emitter, method, args, result))
        return true;
    void *found;
    if (!g_hash_table_lookup_extended(dotnet->expansions, method->def, NULL, &found)) {
        found = (void *)find_expansion(method->def);
        g_hash_table_insert(dotnet->expansions, method->def, found);
    }
    const Expansion *expansion = found;
    if (!expansion)
        return false;
    Call call = {emitter, dotnet, method, args, expansion->constant, value_void()};
    if (!expansion->expand(&call))
        return false;
    *result = call.result;
    return true;
}

static void keep_more(Compiler *compiler)
{
    reflection_keep_more(((Dotnet *)compiler->hooks.state)->reflection);
    dotnet_keep_types_made_at_run_time(compiler, compiler->hooks.state);
    dotnet_list_literals(compiler, compiler->hooks.state);
}

bool dotnet_attach(Compiler *compiler)
{
    Dotnet *dotnet = ARENA_NEW(compiler->arena, Dotnet);
    dotnet->expansions = g_hash_table_new(NULL, NULL);
    dotnet->singletons = g_hash_table_new(NULL, NULL);
    dotnet->message_sets =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    dotnet->reflection = reflection_create(compiler);
    compiler->hooks = (LibraryHooks){expand_call, keep_more, dotnet};
    return dotnet_check_layouts(compiler);
}

void dotnet_detach(Compiler *compiler)
{
    Dotnet *dotnet = compiler->hooks.state;
    if (!dotnet)
        return;
    g_hash_table_unref(dotnet->expansions);
    g_hash_table_unref(dotnet->singletons);
    g_hash_table_unref(dotnet->message_sets);
    reflection_destroy(dotnet->reflection);
    compiler->hooks = (LibraryHooks){0};
}
