#include "backend/llvm/locations.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { DWARF_VERSION = 5 };

static const char unknown_path[] = "<unknown>";

LLVMMetadataRef locations_file(Locations *locations, const char *path)
{
    if (!path || !locations->unit->program->debug_info)
        path = unknown_path;
    LLVMMetadataRef file = g_hash_table_lookup(locations->files, path);
    if (!file) {
        file = LLVMDIBuilderCreateFile(locations->builder, path, strlen(path), "", 0);
        g_hash_table_insert(locations->files, (void *)path, file);
    }
    return file;
}

Locations *locations_create(Unit *unit)
{
    static const char producer[] = "kiln";
    Locations *locations = ARENA_NEW(unit->arena, Locations);
    *locations = (Locations){
        .unit = unit,
        .builder = LLVMCreateDIBuilder(unit->module),
        .subprograms = g_hash_table_new(NULL, NULL),
        .funcs = g_hash_table_new(NULL, NULL),
        .structs = g_hash_table_new(NULL, NULL),
        .il_offsets = g_hash_table_new(NULL, NULL),
        .files = g_hash_table_new(g_str_hash, g_str_equal),
    };
    unit_add_module_flag(unit, "Debug Info Version", LLVMDebugMetadataVersion());
    unit_add_module_flag(unit, "Dwarf Version", DWARF_VERSION);
    /* Debuggers do not know C#. As C++, they take "Class::Method" for a name. */
    locations->compile_unit = LLVMDIBuilderCreateCompileUnit(
        locations->builder, LLVMDWARFSourceLanguageC_plus_plus, locations_file(locations, NULL),
        producer, strlen(producer), unit->part->effort != EFFORT_NONE, "", 0, 0, "", 0,
        unit->program->debug_info ? LLVMDWARFEmissionFull : LLVMDWARFEmissionNone, 0, false, false,
        "", 0, "", 0);
    return locations;
}

void locations_finish(Locations *locations)
{
    LLVMDIBuilderFinalize(locations->builder);
    LLVMDisposeDIBuilder(locations->builder);
    locations->builder = NULL;
}

void locations_destroy(Locations *locations)
{
    g_hash_table_destroy(locations->subprograms);
    g_hash_table_destroy(locations->funcs);
    g_hash_table_destroy(locations->il_offsets);
    g_hash_table_destroy(locations->files);
    g_hash_table_destroy(locations->structs);
}

LLVMMetadataRef locations_subprogram(Locations *locations, const IrFunc *func)
{
    LLVMMetadataRef subprogram = g_hash_table_lookup(locations->subprograms, func);
    if (subprogram)
        return subprogram;
    Unit *unit = locations->unit;
    const IrLocation *start = unit->program->debug_info ? func->location : NULL;
    const char *name = func->display_name;
    LLVMMetadataRef file = locations_file(locations, start ? start->path : NULL);
    unsigned line = start ? start->line : 0;
    LLVMMetadataRef type =
        LLVMDIBuilderCreateSubroutineType(locations->builder, file, NULL, 0, LLVMDIFlagZero);
    subprogram = LLVMDIBuilderCreateFunction(
        locations->builder, file, name, strlen(name), "", 0, file, line, type, false, true, line,
        func->hidden_in_trace ? LLVMDIFlagArtificial : LLVMDIFlagZero,
        unit->part->effort != EFFORT_NONE);
    g_hash_table_insert(locations->subprograms, (void *)func, subprogram);
    g_hash_table_insert(locations->funcs, subprogram, (void *)func);
    VEC_PUSH(unit->arena, locations->named, func);
    return subprogram;
}

/* A scope within the subprogram carries what a location has no room for: the IL offset, and the
 * file, which a .line directive may change. */
static LLVMMetadataRef scope_at(Locations *locations, const IrFunc *func,
                                const IrLocation *location)
{
    LLVMMetadataRef subprogram = locations_subprogram(locations, func);
    if (!locations->unit->program->debug_info)
        return subprogram;
    LLVMMetadataRef file =
        location->path ? locations_file(locations, location->path) : LLVMDIScopeGetFile(subprogram);
    LLVMMetadataRef scope = LLVMDIBuilderCreateLexicalBlockFile(locations->builder, subprogram,
                                                                file, location->il_offset);
    g_hash_table_insert(locations->funcs, scope, (void *)func);
    g_hash_table_insert(locations->il_offsets, scope, GUINT_TO_POINTER(location->il_offset));
    return scope;
}

LLVMMetadataRef locations_translate(Locations *locations, const IrFunc *func,
                                    const IrLocation *location)
{
    static const IrLocation nowhere = {0};
    const Unit *unit = locations->unit;
    if (!location)
        location = &nowhere;
    LLVMMetadataRef caller =
        location->inlined_at ? locations_translate(locations, func, location->inlined_at) : NULL;
    const IrFunc *source = caller && location->func ? location->func : func;
    const IrLocation *shown = unit->program->debug_info ? location : &nowhere;
    return LLVMDIBuilderCreateDebugLocation(unit->context, shown->line, shown->column,
                                            scope_at(locations, source, shown), caller);
}

const IrFunc *locations_func_of(const Locations *locations, LLVMValueRef function)
{
    return g_hash_table_lookup(locations->funcs, LLVMGetSubprogram(function));
}

static const char *path_of(const Locations *locations, LLVMMetadataRef scope)
{
    unsigned length = 0;
    const char *path = LLVMDIFileGetFilename(LLVMDIScopeGetFile(scope), &length);
    path = arena_printf(locations->unit->arena, "%.*s", (int)length, path);
    return strcmp(path, unknown_path) == 0 ? NULL : path;
}

/* When LLVM merges two calls it may make a scope of its own, inside one of ours. */
static const IrFunc *func_of_scope(const Locations *locations, LLVMMetadataRef scope)
{
    enum { PARENT_OPERAND = 1, BLOCK_OPERANDS = 2 };
    for (;;) {
        const IrFunc *func = g_hash_table_lookup(locations->funcs, scope);
        if (func)
            return func;
        LLVMValueRef node = LLVMMetadataAsValue(locations->unit->context, scope);
        g_assert(LLVMGetMDNodeNumOperands(node) == BLOCK_OPERANDS);
        scope = LLVMValueAsMetadata(LLVMGetOperand(node, PARENT_OPERAND));
    }
}

Positions locations_positions(const Locations *locations, LLVMValueRef inst)
{
    Positions positions = {0};
    for (LLVMMetadataRef at = LLVMInstructionGetDebugLoc(inst); at;
         at = LLVMDILocationGetInlinedAt(at)) {
        LLVMMetadataRef scope = LLVMDILocationGetScope(at);
        const IrFunc *func = func_of_scope(locations, scope);
        unsigned line = LLVMDILocationGetLine(at);
        GcPosition position = {
            .name = func->display_name,
            .params = func->display_params,
            .path = line ? path_of(locations, scope) : NULL,
            .line = line,
            .hidden = func->hidden_in_trace,
            .listing = func->listing,
            .il_offset = GPOINTER_TO_UINT(g_hash_table_lookup(locations->il_offsets, scope)),
        };
        VEC_PUSH(locations->unit->arena, positions, position);
    }
    return positions;
}
