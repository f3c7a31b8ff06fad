/* Opens an assembly: its manifest and the names of its types. All else is read on demand. */
#include "frontend/binary/binary.h"

#include "frontend/binary/assembly.h"

#include <string.h>

/* False if the assembly is damaged. Only the place where that is first seen is reported. */
static bool check_sound(Assembly *assembly, SourceLoc loc, const char *part)
{
    if (assembly->metadata.is_damaged && !assembly->has_reported_damage) {
        assembly->has_reported_damage = true;
        if (assembly->metadata.has_long_name)
            diag_error(assembly->diags, loc, "a name in %s is too long: the limit is %d bytes",
                       part, METADATA_MAX_NAME_BYTES - 1);
        else
            diag_error(assembly->diags, loc, "the assembly is damaged: %s cannot be read", part);
    }
    return !assembly->metadata.is_damaged;
}

static void load_type(TypeDef *type)
{
    Assembly *assembly = type->module->reader_state;
    assembly_load_type(assembly, type);
    check_sound(assembly, type->loc, "this type's definition");
}

static MethodBody *load_body(MethodDef *method)
{
    Assembly *assembly = method->owner->module->reader_state;
    MethodBody *body = assembly_load_body(assembly, method);
    return check_sound(assembly, method->loc, "this method's body") ? body : NULL;
}

static const Token *find_token(Module *module, uint32_t number)
{
    Assembly *assembly = module->reader_state;
    const Token *token = assembly_token(assembly, number);
    SourceLoc loc = {.file = module->file};
    return check_sound(assembly, loc, "an instruction's operand") ? token : NULL;
}

static void destroy(Module *module)
{
    Assembly *assembly = module->reader_state;
    g_hash_table_unref(assembly->types);
    g_hash_table_unref(assembly->members);
    g_hash_table_unref(assembly->tokens);
    g_hash_table_unref(assembly->method_sigs);
    g_mapped_file_unref(assembly->mapping);
}

static const ModuleReader BINARY_READER = {load_type, load_body, find_token, destroy};

static void link_nested_types(Metadata *metadata, TypeDef *types)
{
    for (Rows rows = metadata_all(metadata, TABLE_NESTING); metadata_next(metadata, &rows);) {
        uint32_t nested = rows.row.nesting.nested, enclosing = rows.row.nesting.enclosing;
        if (metadata_has_row(metadata, nested) && metadata_has_row(metadata, enclosing))
            types[token_row(nested) - 1].enclosing = &types[token_row(enclosing) - 1];
        else
            metadata->is_damaged = true;
    }
}

static bool nests_too_deep(const TypeDef *type)
{
    for (uint32_t depth = 0; type && depth < MAX_NESTING; depth++)
        type = type->enclosing;
    return type != NULL;
}

static void read_type_names(Assembly *assembly)
{
    Metadata *metadata = &assembly->metadata;
    Rows rows = metadata_all(metadata, TABLE_TYPE_DEF);
    metadata->is_damaged |= !rows.end || !metadata->tables[TABLE_TYPE_DEF].rows.size_bytes;
    if (metadata->is_damaged)
        return;
    TypeDef *types = ARENA_ARRAY(assembly->arena, TypeDef, rows.end);
    link_nested_types(metadata, types);
    for (TypeDef *type = types; metadata_next(metadata, &rows); type++) {
        type->name =
            assembly_full_name(assembly, rows.row.type_def.name_space, rows.row.type_def.name);
        type->flags = rows.row.type_def.flags;
        type->row = token_row(rows.token);
        type->loc = (SourceLoc){.file = assembly->module->file, .member = type->name};
        metadata->is_damaged |= nests_too_deep(type);
        module_add_type(assembly->arena, assembly->module, type);
    }
}

static void read_identity(Assembly *assembly)
{
    Metadata *metadata = &assembly->metadata;
    Module *module = assembly->module;
    Rows own = metadata_all(metadata, TABLE_ASSEMBLY);
    if (metadata_next(metadata, &own)) {
        module->assembly = assembly_name(assembly, own.row.assembly.name);
        module->public_key = metadata_blob(metadata, own.row.assembly.public_key);
        const char *culture = assembly_name(assembly, own.row.assembly.culture);
        module->culture = *culture ? culture : NULL;
        module->version[0] = (uint16_t)own.row.assembly.major;
        module->version[1] = (uint16_t)own.row.assembly.minor;
        module->version[2] = (uint16_t)own.row.assembly.build;
        module->version[3] = (uint16_t)own.row.assembly.revision;
        assembly_read_attributes(assembly, own.token, &module->attributes);
    } else {
        module->assembly = module_default_name(module);
    }
    assembly_read_attributes(assembly, token_make(TABLE_MODULE, 1), &module->attributes);
}

static void read_references(Assembly *assembly)
{
    Metadata *metadata = &assembly->metadata;
    Module *module = assembly->module;
    for (Rows rows = metadata_all(metadata, TABLE_ASSEMBLY_REF); metadata_next(metadata, &rows);)
        VEC_PUSH(assembly->arena, module->references,
                 assembly_name(assembly, rows.row.assembly_ref.name));

    for (Rows rows = metadata_all(metadata, TABLE_EXPORTED_TYPE); metadata_next(metadata, &rows);) {
        uint32_t place = rows.row.exported_type.place;
        if (token_table(place) != TABLE_ASSEMBLY_REF || !metadata_has_row(metadata, place))
            continue;
        const char *name = assembly_full_name(assembly, rows.row.exported_type.name_space,
                                              rows.row.exported_type.name);
        module_add_forward(module, name, module->references.items[token_row(place) - 1]);
    }
}

static void read_resources(Assembly *assembly)
{
    Metadata *metadata = &assembly->metadata;
    for (Rows rows = metadata_all(metadata, TABLE_RESOURCE); metadata_next(metadata, &rows);) {
        if (token_row(rows.row.resource.place))
            continue;
        Cursor data = cursor_at(assembly->image.resources, rows.row.resource.offset);
        Resource resource = {assembly_name(assembly, rows.row.resource.name),
                             cursor_take(&data, cursor_u32(&data))};
        metadata->is_damaged |= data.failed;
        VEC_PUSH(assembly->arena, assembly->module->resources, resource);
    }
}

static bool read_manifest(Assembly *assembly)
{
    Module *module = assembly->module;
    SourceLoc loc = {.file = module->file};
    read_type_names(assembly);
    if (!check_sound(assembly, loc, "its list of types"))
        return false;
    read_identity(assembly);
    read_references(assembly);
    read_resources(assembly);
    if (token_table(assembly->image.entry_point) == TABLE_METHOD) {
        module->entry_point = assembly_method_def(assembly, assembly->image.entry_point);
        assembly->metadata.is_damaged |= !module->entry_point;
    }
    if (attribute_find(&module->attributes,
                       "System.Runtime.CompilerServices.ReferenceAssemblyAttribute"))
        return diag_error(assembly->diags, loc,
                          "this is a reference assembly, which has no code; give the one that is "
                          "used at run time (from lib/ or bin/, not from ref/)");
    return check_sound(assembly, loc, "its manifest");
}

static bool open_image(Assembly *assembly)
{
    SourceLoc loc = {.file = assembly->module->file};
    gsize size_bytes = g_mapped_file_get_length(assembly->mapping);
    Blob file = {(const uint8_t *)g_mapped_file_get_contents(assembly->mapping),
                 (uint32_t)size_bytes};
    const char *cause =
        size_bytes > UINT32_MAX ? "it is larger than 4 GB" : pe_open(&assembly->image, file);
    if (!cause && !metadata_open(&assembly->metadata, assembly->arena, assembly->image.metadata))
        cause = "its metadata is damaged";
    if (!cause && assembly->metadata.pdb_id.size_bytes)
        cause = "its metadata is a PDB's";
    return !cause ||
           diag_error(assembly->diags, loc, "cannot read this as a .NET assembly: %s", cause);
}

Module *binary_read_module(Arena *arena, Diags *diags, const char *path, bool read_symbols)
{
    g_autoptr(GError) error = NULL;
    GMappedFile *mapping = g_mapped_file_new(path, FALSE, &error);
    if (!mapping) {
        diag_error(diags, (SourceLoc){0}, "cannot read '%s': %s", path, error->message);
        return NULL;
    }
    Assembly *assembly = ARENA_NEW(arena, Assembly);
    Module *module = module_create(arena, &BINARY_READER, assembly);
    *assembly = (Assembly){.arena = arena,
                           .diags = diags,
                           .module = module,
                           .mapping = mapping,
                           .types = g_hash_table_new(NULL, NULL),
                           .members = g_hash_table_new(NULL, NULL),
                           .tokens = g_hash_table_new(NULL, NULL),
                           .method_sigs = g_hash_table_new(NULL, NULL)};
    SourceFile file = {.path = arena_printf(arena, "%s", path)};
    module->file = arena_copy(arena, &file, sizeof file);
    VEC_PUSH(arena, module->files_read, file.path);

    if (!open_image(assembly) || !read_manifest(assembly)) {
        module_destroy(module);
        return NULL;
    }
    if (read_symbols)
        assembly->pdb = pdb_open(arena, diags, module, &assembly->image);
    return module;
}
