/* Type.GetType. It finds the types that were compiled, among them all the program's own and any
 * whose name a string spells out. For the rest it has the hashes of their names, so that it can
 * tell a type that was left out, which is an error, from one that does not exist. */
#include "frontend/model/type_name.h"
#include "frontend/reflection/rows.h"

#include <string.h>

typedef VEC(uint32_t) Hashes;

Type *names_keep_type(Reflection *reflection, const char *text)
{
    TypeSystem *types = reflection->compiler->types;
    const TypeSig *sig =
        strchr(text, '.') && types->inputs.count
            ? type_name_parse(reflection->arena, types->inputs.items[0], (SourceLoc){0}, text)
            : NULL;
    Type *type = sig ? type_resolve(types, sig, (Generics){0}) : NULL;
    if (!type || !type_can_be_kept(type))
        return NULL;
    reach_keep_type(reflection->compiler->reach, type);
    return type;
}

/* As Kiln.Plugs.TypeNames::Hash, which ignores case and all that is not ASCII. */
static uint32_t hash_text(uint32_t hash, const char *text)
{
    enum { MULTIPLIER = 16777619, CASE_BIT = 0x20 };
    for (; *text; text++) {
        if ((uint8_t)*text <= INT8_MAX)
            hash = (hash + (uint32_t)(*text | CASE_BIT)) * MULTIPLIER;
    }
    return hash;
}

static uint32_t hash_name(const TypeDef *def)
{
    return hash_text(def->enclosing ? hash_text(hash_name(def->enclosing), "+") : 0, def->name);
}

/* The list is a 32-bit count, then the hashes. */
static void index_names(Reflection *reflection, Index index, const Module *module)
{
    Hashes hashes = {0};
    VEC_FOR_EACH(def, module->types) {
        if (!type_def_is_compilers_own(def))
            VEC_PUSH(reflection->arena, hashes, hash_name(def));
    }
    Pointer row = row_begin(reflection);
    row_integer(reflection, hashes.count, sizeof(uint32_t));
    VEC_FOR_EACH(hash, hashes)
        row_integer(reflection, hash, sizeof hash);
    if (hashes.count)
        index_add(reflection, index, (Pointer){0}, row);
}

static void index_library_names(Reflection *reflection)
{
    TypeSystem *types = reflection->compiler->types;
    Modules library = type_system_whole_library(types);
    VEC_FOR_EACH(module, library)
        index_names(reflection, module == types->core ? INDEX_NEAR_NAMES : INDEX_FAR_NAMES, module);
}

static void keep_all_names(Reflection *reflection)
{
    if (!index_is_reached(reflection, INDEX_NEAR_NAMES) ||
        !index_is_reached(reflection, INDEX_FAR_NAMES))
        return;
    if (!reflection->progress[INDEX_FAR_NAMES]++)
        index_library_names(reflection);
    const Modules *modules = &reflection->compiler->types->modules;
    while (reflection->progress[INDEX_NEAR_NAMES] < modules->count) {
        const Module *module = modules->items[reflection->progress[INDEX_NEAR_NAMES]++];
        if (module_role(module) != MODULE_LIBRARY)
            index_names(reflection, INDEX_NEAR_NAMES, module);
    }
}

static void keep_program_types(Reflection *reflection)
{
    VEC_FOR_EACH(module, reflection->compiler->types->inputs) {
        /* The first is <Module>. */
        for (uint32_t i = 1; module_is_program(reflection, module) && i < module->types.count;
             i++) {
            Type *type = defined_type(reflection, module->types.items[i]);
            if (type)
                reach_keep_type(reflection->compiler->reach, type);
        }
    }
}

/* A stack frame finds its method's class by name, and Exception.Source that class's assembly. */
static void keep_traced_types(Reflection *reflection)
{
    Compiler *compiler = reflection->compiler;
    const Funcs *funcs = &compiler->reach->funcs;
    if (!plug_is_reached(compiler, "Kiln.Plugs.TypeNames", "FindTraced"))
        return;
    while (reflection->traced_count < funcs->count) {
        const IrFunc *func = funcs->items[reflection->traced_count++];
        const Method *method = func_own_method(func);
        Type *type = method ? defined_type(reflection, method->def->owner) : NULL;
        if (type)
            reach_keep_type(compiler->reach, type);
    }
}

void names_keep(Reflection *reflection)
{
    const Types *kept = &reflection->compiler->reach->kept;
    if (!index_is_reached(reflection, INDEX_NAMED_TYPES))
        return;
    if (!reflection->progress[INDEX_NAMED_TYPES])
        keep_program_types(reflection);
    keep_traced_types(reflection);
    while (reflection->literal_count < reflection->type_names.count) {
        Type *type =
            names_keep_type(reflection, reflection->type_names.items[reflection->literal_count++]);
        if (type)
            exposure_raise(reflection, type, EXPOSURE_NAMED);
    }
    while (reflection->progress[INDEX_NAMED_TYPES] < kept->count) {
        Type *type = kept->items[reflection->progress[INDEX_NAMED_TYPES]++];
        if (!type->is_open || (type->def && !type->args.count))
            index_add(reflection, INDEX_NAMED_TYPES, (Pointer){0},
                      pointer_to_type(reflection, type));
    }
    keep_all_names(reflection);
}
