/* Finding modules, and the definitions that type names stand for. */
#include "frontend/binary/binary.h"
#include "frontend/text/text.h"
#include "frontend/types/state.h"

#include <string.h>

enum { MAX_FORWARDS = 16 };

TypeSystem *type_system_create(Arena *arena, Diags *diags, uint32_t pointer_bytes)
{
    TypeSystem *system = ARENA_NEW(arena, TypeSystem);
    system->arena = arena;
    system->diags = diags;
    system->pointer_bytes = pointer_bytes;
    system->assemblies = g_hash_table_new(NULL, NULL);
    system->types = g_hash_table_new(type_hash, type_equal);
    system->methods = g_hash_table_new(method_hash, method_equal);
    system->missing_types = g_hash_table_new(g_str_hash, g_str_equal);
    return system;
}

void type_system_destroy(TypeSystem *system)
{
    VEC_FOR_EACH(module, system->modules) {
        VEC_FOR_EACH(def, module->types) {
            if (def->state && def->state->first_method) {
                g_hash_table_unref(def->state->first_method);
                g_hash_table_unref(def->state->first_field);
            }
        }
        module_destroy(module);
    }
    g_hash_table_unref(system->assemblies);
    g_hash_table_unref(system->types);
    g_hash_table_unref(system->methods);
    g_hash_table_unref(system->missing_types);
}

ModuleRole module_role(const Module *module)
{
    return module->state->role;
}

static Module *add_module(TypeSystem *system, Module *module, ModuleRole role)
{
    if (!module)
        return NULL;
    module->state = ARENA_NEW(system->arena, ModuleState);
    module->state->role = role;
    VEC_PUSH(system->arena, system->modules, module);
    if (module->assembly && !g_hash_table_lookup(system->assemblies, module->assembly))
        g_hash_table_insert(system->assemblies, (void *)module->assembly, module);
    return module;
}

static void list_il_files(const char *folder, GPtrArray *paths)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".il"))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else
            list_il_files(path, paths);
    }
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static Module *read_library_folder(TypeSystem *system, const char *stdlib_folder, const char *name)
{
    g_autofree char *folder = g_build_filename(stdlib_folder, name, NULL);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    list_il_files(folder, found);
    if (!found->len) {
        diag_error(system->diags, (SourceLoc){0}, "kiln's library is not in %s", folder);
        return NULL;
    }
    g_ptr_array_sort(found, compare_names);
    const char **paths = ARENA_ARRAY(system->arena, const char *, found->len);
    for (guint i = 0; i < found->len; i++)
        paths[i] = arena_printf(system->arena, "%s", (char *)found->pdata[i]);
    return add_module(system, text_read_module(system->arena, system->diags, paths, found->len),
                      MODULE_LIBRARY);
}

static Module *read_assembly_in(TypeSystem *system, const char *folder, const char *name,
                                ModuleRole role)
{
    const char *path = arena_printf(system->arena, "%s/%s.dll", folder, name);
    if (strchr(name, '/') || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    bool read_symbols = role != MODULE_LIBRARY;
    return add_module(system, binary_read_module(system->arena, system->diags, path, read_symbols),
                      role);
}

bool type_system_load_library(TypeSystem *system, const char *stdlib_folder)
{
    if (system->dotnet_folder) {
        system->core = read_assembly_in(system, system->dotnet_folder, "System.Private.CoreLib",
                                        MODULE_LIBRARY);
        if (!system->core)
            return diag_error(system->diags, (SourceLoc){0}, ".NET's library is not in %s",
                              system->dotnet_folder);
        system->plugs = read_library_folder(system, stdlib_folder, "plugs");
    } else {
        system->core = read_library_folder(system, stdlib_folder, "core");
    }
    system->kiln = read_library_folder(system, stdlib_folder, "kiln");
    if (!system->core || !system->kiln || (system->dotnet_folder && !system->plugs))
        return false;
    g_hash_table_insert(system->assemblies, (void *)intern_name("Kiln"), system->kiln);
    system->value_type = library_type_def(system, "System.ValueType");
    system->enum_type = library_type_def(system, "System.Enum");
    system->nullable = library_type_def(system, "System.Nullable`1");
    system->multicast_delegate = library_type_def(system, "System.MulticastDelegate");
    return true;
}

bool type_system_load_input(TypeSystem *system, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    bool is_binary = g_str_has_suffix(lower, ".dll") || g_str_has_suffix(lower, ".exe");
    Module *module = is_binary ? binary_read_module(system->arena, system->diags, path, true)
                               : text_read_module(system->arena, system->diags, &path, 1);
    if (!add_module(system, module, MODULE_INPUT))
        return false;
    VEC_PUSH(system->arena, system->inputs, module);
    return true;
}

/* Whether it is mscorlib, System.Runtime or another name that means the library. */
static bool assembly_names_the_library(const char *assembly)
{
    return !g_ascii_strcasecmp(assembly, "mscorlib") || !strcmp(assembly, "netstandard") ||
           !strcmp(assembly, "System") || g_str_has_prefix(assembly, "System.");
}

/* A package's code for Linux is in runtimes/SYSTEM/lib/FRAMEWORK. The file of the same name beside
 * the program then only throws PlatformNotSupportedException. */
static Module *read_dependency(TypeSystem *system, const char *folder, const char *name)
{
    static const char *const SYSTEMS[] = {"linux-x64", "linux", "unix"};
    for (size_t i = 0; i < G_N_ELEMENTS(SYSTEMS); i++) {
        g_autofree char *parent = g_build_filename(folder, "runtimes", SYSTEMS[i], "lib", NULL);
        g_autoptr(GDir) frameworks = g_dir_open(parent, 0, NULL);
        for (const char *framework; frameworks && (framework = g_dir_read_name(frameworks));) {
            g_autofree char *path = g_build_filename(parent, framework, NULL);
            Module *module = read_assembly_in(system, path, name, MODULE_DEPENDENCY);
            if (module)
                return module;
        }
    }
    return read_assembly_in(system, folder, name, MODULE_DEPENDENCY);
}

Module *type_system_assembly(TypeSystem *system, const char *name)
{
    name = intern_name(name);
    void *known;
    if (g_hash_table_lookup_extended(system->assemblies, name, NULL, &known))
        return known;
    Module *module = NULL;
    if (system->dotnet_folder)
        module = read_assembly_in(system, system->dotnet_folder, name, MODULE_LIBRARY);
    for (uint32_t i = 0; !module && i < system->inputs.count; i++) {
        g_autofree char *folder = g_path_get_dirname(system->inputs.items[i]->file->path);
        module = read_dependency(system, folder, name);
    }
    g_hash_table_insert(system->assemblies, (void *)name, module);
    return module;
}

Module *type_system_loaded_assembly(const TypeSystem *system, const char *name)
{
    return g_hash_table_lookup(system->assemblies, intern_name(name));
}

/* A package may be called System.Something too. */
static bool is_part_of_library(const TypeSystem *system, const char *name)
{
    if (!system->dotnet_folder)
        return assembly_names_the_library(name);
    g_autofree char *path = g_strdup_printf("%s/%s.dll", system->dotnet_folder, name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

void type_system_load_dependencies(TypeSystem *system)
{
    VEC_FOR_EACH(module, system->modules) {
        if (module_role(module) == MODULE_LIBRARY)
            continue;
        VEC_FOR_EACH(name, module->references) {
            if (!is_part_of_library(system, name))
                type_system_assembly(system, name);
        }
    }
}

Modules type_system_whole_library(TypeSystem *system)
{
    g_autoptr(GDir) folder = g_dir_open(system->dotnet_folder, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *file; folder && (file = g_dir_read_name(folder));) {
        if (g_str_has_suffix(file, ".dll"))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(".dll")));
    }
    g_ptr_array_sort(names, compare_names);
    Modules library = {0};
    for (guint i = 0; i < names->len; i++) {
        Module *module = type_system_assembly(system, names->pdata[i]);
        if (module && module_role(module) == MODULE_LIBRARY)
            VEC_PUSH(system->arena, library, module);
    }
    return library;
}

static TypeDef *find_in_assembly(TypeSystem *system, const char *assembly, const char *name)
{
    for (int hop = 0; assembly && hop < MAX_FORWARDS; hop++) {
        Module *module = type_system_assembly(system, assembly);
        if (!module)
            return NULL;
        TypeDef *def = module_find_type(module, NULL, name);
        if (def)
            return def;
        assembly = module_find_forward(module, name);
    }
    return NULL;
}

/* Every name of the library means all of it. These two facades forward to nearly all of .NET's. */
static TypeDef *find_in_library(TypeSystem *system, const char *name)
{
    TypeDef *def = module_find_type(system->core, NULL, name);
    if (!def && system->dotnet_folder)
        def = find_in_assembly(system, "netstandard", name);
    if (!def && system->dotnet_folder)
        def = find_in_assembly(system, "mscorlib", name);
    return def;
}

static TypeDef *find_top_level(TypeSystem *system, const TypeName *name)
{
    if (name->assembly) {
        bool in_library = assembly_names_the_library(name->assembly);
        /* Looking here first spares reading a facade. */
        TypeDef *def = in_library ? module_find_type(system->core, NULL, name->name) : NULL;
        if (def && (def->flags & TYPE_VISIBILITY_MASK) == TYPE_PUBLIC)
            return def;
        def = find_in_assembly(system, name->assembly, name->name);
        return def || !in_library ? def : find_in_library(system, name->name);
    }
    TypeDef *def = module_find_type(name->module, NULL, name->name);
    for (uint32_t i = 0; !def && i < system->inputs.count; i++)
        def = module_find_type(system->inputs.items[i], NULL, name->name);
    if (!def)
        def = module_find_type(system->kiln, NULL, name->name);
    return def ? def : find_in_library(system, name->name);
}

/* A listing writes Outer.Inner as it writes Namespace.Type. */
static TypeDef *find_dotted(TypeSystem *system, const TypeName *name)
{
    TypeDef *def = find_top_level(system, name);
    const char *dot = strrchr(name->name, '.');
    if (def || !dot || name->assembly)
        return def;
    g_autofree char *prefix = g_strndup(name->name, dot - name->name);
    TypeName outer = {.module = name->module, .name = intern_name(prefix)};
    def = find_top_level(system, &outer);
    return def ? module_find_type(def->module, def, intern_name(dot + 1)) : NULL;
}

TypeDef *type_name_resolve(TypeSystem *system, TypeName *name)
{
    if (name->def)
        return name->def;
    if (!name->enclosing)
        return name->def = find_dotted(system, name);
    TypeDef *outer = type_name_resolve(system, name->enclosing);
    return name->def = outer ? module_find_type(outer->module, outer, name->name) : NULL;
}

TypeDef *library_type_def(TypeSystem *system, const char *name)
{
    const char *slash = strrchr(name, '/');
    if (slash) {
        g_autofree char *prefix = g_strndup(name, slash - name);
        TypeDef *outer = library_type_def(system, prefix);
        return outer ? module_find_type(outer->module, outer, intern_name(slash + 1)) : NULL;
    }
    name = intern_name(name);
    TypeDef *def = module_find_type(system->core, NULL, name);
    if (!def)
        def = module_find_type(system->kiln, NULL, name);
    return def || !system->plugs ? def : module_find_type(system->plugs, NULL, name);
}

const Problem *type_name_problem(TypeSystem *system, const TypeName *name)
{
    if (name->enclosing && !name->enclosing->def)
        return type_name_problem(system, name->enclosing);
    const TypeDef *outer = name->enclosing ? name->enclosing->def : NULL;
    Module *scope = outer            ? outer->module
                    : name->assembly ? type_system_assembly(system, name->assembly)
                                     : name->module;
    if (name->assembly && assembly_names_the_library(name->assembly))
        scope = system->core;
    if (!scope) {
        Problem *problem =
            problem_new(system, (SourceLoc){0}, "the assembly %s, which defines %s, was not found",
                        name->assembly, name->name);
        problem->hint = "give it as an input, or put it beside one";
        problem->library_lacks = g_str_has_prefix(name->assembly, "Microsoft.");
        return problem;
    }
    bool in_library = module_role(scope) == MODULE_LIBRARY;
    Problem *problem = problem_new(system, (SourceLoc){0}, "%s has no type %s",
                                   outer        ? outer->name
                                   : in_library ? "the library"
                                                : "the program",
                                   name->name);
    problem->library_lacks = in_library || g_str_has_prefix(name->name, "System.");
    problem->program_lacks = !problem->library_lacks;
    NearName near = near_name_start(name->name);
    module_offer_type_names(scope, outer, &near);
    Module *named = name->assembly && !outer ? type_system_assembly(system, name->assembly) : NULL;
    if (named && named != scope)
        module_offer_type_names(named, NULL, &near);
    problem->hint = near_name_hint(system->arena, &near);
    return problem;
}
