/* The stages in order: load, find the roots, compile what they reach, check the rest. */
#include "frontend/frontend.h"
#include "frontend/dotnet/dotnet.h"
#include "frontend/header/c_header.h"
#include "frontend/import/native/native.h"
#include "frontend/program/check.h"
#include "frontend/program/function_table.h"
#include "frontend/program/type_table.h"
#include "frontend/regexes/regexes.h"
#include "frontend/rings/rings.h"
#include "frontend/vectors/vectors.h"

#include <string.h>

struct Frontend {
    Arena *arena;
    FrontendOptions options;
    IrProgram *program;
    TypeSystem *types;
    Compiler *compiler;
    Reach *reach;
    bool has_native_exports;
};

Frontend *frontend_create(IrProgram *program, const FrontendOptions *options)
{
    Arena *arena = arena_create();
    Frontend *frontend = ARENA_NEW(arena, Frontend);
    TypeSystem *types = type_system_create(arena, program->diags, program->target.pointer_bytes);
    types->dotnet_folder = options->library == LIBRARY_DOTNET ? options->dotnet_folder : NULL;
    types->vector_bytes = program->target.cpu_features & CPU_AVX2 ? 32 : 16;
    *frontend = (Frontend){arena, *options, program, types, NULL, NULL, false};
    frontend->compiler = compiler_create(program, types, &frontend->options.passes);
    frontend->compiler->linked_symbols = options->linked_symbols;
    frontend->compiler->settings = options->settings;
    frontend->compiler->expand_vector_call = types->dotnet_folder ? vectors_expand_call : NULL;
    frontend->reach = reach_create(frontend->compiler);
    return frontend;
}

void frontend_destroy(Frontend *frontend)
{
    dotnet_detach(frontend->compiler);
    reach_destroy(frontend->reach);
    compiler_destroy(frontend->compiler);
    type_system_destroy(frontend->types);
    arena_destroy(frontend->arena);
}

static bool refers_to_kiln(const Module *module)
{
    bool refers = module->file->text != NULL;
    VEC_FOR_EACH(name, module->references)
        refers |= !strcmp(name, "Kiln");
    return refers;
}

static bool load(Frontend *frontend)
{
    TypeSystem *types = frontend->types;
    if (!type_system_load_library(types, frontend->options.stdlib_folder))
        return false;
    bool loaded = true;
    for (uint32_t i = 0; i < frontend->options.input_count; i++)
        loaded &= type_system_load_input(types, frontend->options.inputs[i]);
    if (!loaded || (types->dotnet_folder && !dotnet_attach(frontend->compiler)))
        return false;
    type_system_load_dependencies(types);
    regexes_precompile(types, &frontend->options);
    VEC_FOR_EACH(module, types->modules) {
        if (module != types->core && refers_to_kiln(module))
            plugs_load(types, module);
    }
    return true;
}

static bool is_valid_entry_point(Method *method)
{
    const Signature *signature = method_signature(method);
    ElementType result = signature->result->kind;
    Type *strings = type_vector_of(type_primitive(method->owner->system, ELEMENT_STRING));
    return method_is_static(method) && !method->owner->is_open && !method->def->generics.count &&
           (result == ELEMENT_VOID || result == ELEMENT_I4 || result == ELEMENT_U4) &&
           (!signature->params.count ||
            (signature->params.count == 1 && signature->params.items[0] == strings));
}

static Method *plain_method(TypeSystem *types, MethodDef *def)
{
    return method_of_def(type_of_def(types, def->owner), def);
}

static void find_entry_point(Frontend *frontend)
{
    Diags *diags = frontend->program->diags;
    MethodDef *def = NULL;
    VEC_FOR_EACH(input, frontend->types->inputs) {
        if (def && input->entry_point)
            diag_error(diags, input->entry_point->loc,
                       "a second entry point; the first is %s::%s in %s", def->owner->name,
                       def->name, def->owner->module->file->path);
        def = def ? def : input->entry_point;
    }
    if (def && is_valid_entry_point(plain_method(frontend->types, def)))
        frontend->compiler->entry_point = plain_method(frontend->types, def);
    else if (def)
        diag_error(diags, def->loc,
                   "the entry point must be static and not generic, take nothing or string[], and "
                   "give void, int32 or uint32");
    else if (frontend->options.needs_entry_point && frontend->types->inputs.count)
        diag_error(diags, (SourceLoc){.file = frontend->types->inputs.items[0]->file},
                   "there is no entry point: no method is marked .entrypoint");
}

static void keep_if_exported(Frontend *frontend, MethodDef *def)
{
    if (!def->attributes.count || def->generics.count || def->owner->generics.count)
        return;
    Method *method = plain_method(frontend->types, def);
    const char *name = method_export(method).name;
    IrFunc *func = method_is_native_entry(method) ? native_entry(frontend->compiler, method)
                   : name                         ? method_func(frontend->compiler, method)
                                                  : NULL;
    if (!func || !func->symbol.exported)
        return;
    reach_keep_symbol(frontend->reach, &func->symbol);
    frontend->has_native_exports |= method_is_native_entry(method);
    if (frontend->compiler->entry_point && !g_strcmp0(name, "kiln_run_program"))
        frontend->program->start = func;
}

static void keep_exports(Frontend *frontend)
{
    VEC_FOR_EACH(module, frontend->types->modules) {
        if (module_role(module) != MODULE_INPUT && !module->file->text)
            continue;
        VEC_FOR_EACH(type, module->types) {
            type_def_load(type);
            VEC_FOR_EACH(method, type->methods)
                keep_if_exported(frontend, method);
        }
    }
}

FrontendResult frontend_compile(Frontend *frontend)
{
    Diags *diags = frontend->program->diags;
    Reach *reach = frontend->reach;
    if (!load(frontend))
        return FRONTEND_INVALID;
    VEC_FOR_EACH(input, frontend->types->inputs)
        check_definitions(reach, input);
    find_entry_point(frontend);
    /* So that debuggers, profilers and gcinfo find it by name. */
    if (frontend->compiler->entry_point)
        method_func(frontend->compiler, frontend->compiler->entry_point)->inlining =
            IR_INLINE_NEVER;
    keep_exports(frontend);
    /* C may call into a library before, or instead of, its entry point. */
    if (frontend->has_native_exports && !frontend->options.needs_entry_point)
        frontend->program->start = NULL;
    reach_run(reach);
    VEC_FOR_EACH(input, frontend->types->inputs) {
        if (frontend->options.check_all || input->file->text)
            check_unreached_methods(reach, input, frontend->options.check_all);
    }
    if (!diags_error_count(diags))
        rings_check(frontend->compiler);
    if (diags_error_count(diags))
        return reach->library_gap_count ? FRONTEND_NEEDS_LIBRARY : FRONTEND_INVALID;
    function_table_write(frontend->compiler);
    type_table_close(reach);
    return FRONTEND_OK;
}

const char *const *frontend_files_read(Frontend *frontend)
{
    VEC(const char *) paths = {0};
    VEC_FOR_EACH(module, frontend->types->modules) {
        VEC_FOR_EACH(path, module->files_read)
            VEC_PUSH(frontend->arena, paths, path);
    }
    VEC_PUSH(frontend->arena, paths, NULL);
    return paths.items;
}

char *frontend_c_declarations(Frontend *frontend)
{
    return c_header_declarations(frontend->compiler);
}
