/* Assemblies, modules, resources and forwarded types (ECMA-335 II.6). */
#include "frontend/text/grammar.h"

static const Keyword ASSEMBLY_FLAGS[] = {
    {"retargetable", 0, 0}, {"windowsruntime", 0, 0},
    {"noplatform", 0, 0},   {"legacy library", 0, 0},
    {"legacy", 0, 0},       {"cil", 0, 0},
    {"x86", 0, 0},          {"amd64", 0, 0},
    {"ia64", 0, 0},         {"arm", 0, 0},
    {"arm64", 0, 0},        {0},
};

static const Keyword EXPORT_FLAGS[] = {
    {"public", 0, 0},
    {"private", 0, 0},
    {"forwarder", 0, 0},
    {"nested public", 0, 0},
    {"nested private", 0, 0},
    {"nested family", 0, 0},
    {"nested assembly", 0, 0},
    {"nested famandassem", 0, 0},
    {"nested famorassem", 0, 0},
    {0},
};

static const Keyword FIXUP_FLAGS[] = {
    {"int32", 0, 0},           {"int64", 0, 0},           {"fromunmanaged", 0, 0},
    {"callmostderived", 0, 0}, {"retainappdomain", 0, 0}, {0},
};

static void skip_integer(Parser *parser)
{
    parse_integer(parser, INT64_MIN, INT64_MAX);
}

/* For a 64-bit image, ildasm on Linux writes the format "0x%016I64x" in place of the number. */
static void skip_address(Parser *parser)
{
    skip_integer(parser);
    while (!parser_at_kind(parser, LEX_END) && !parser_peek(parser, 0)->follows_space &&
           !parser_at_kind(parser, LEX_PUNCTUATION))
        parser_take(parser);
}

static void skip_name(Parser *parser)
{
    parse_name(parser, "a name");
}

static void skip_bytes(Parser *parser)
{
    parse_bytes(parser);
}

static void skip_class_name(Parser *parser)
{
    parse_class_name(parser);
}

static void skip_token(Parser *parser)
{
    parser_skip_group(parser, "(", ")");
}

static bool in_own_assembly(const Parser *parser)
{
    return parser->attributes == &parser->module->attributes;
}

static void parse_public_key(Parser *parser)
{
    Blob key = parse_bytes(parser);
    if (in_own_assembly(parser))
        parser->module->public_key = key;
}

static void parse_culture(Parser *parser)
{
    const char *culture = intern_name((const char *)parse_string(parser).bytes);
    if (in_own_assembly(parser) && *culture)
        parser->module->culture = culture;
}

static void parse_version(Parser *parser)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parser->module->version); i++) {
        if (i)
            parser_expect(parser, ":");
        uint16_t part = parser_accept(parser, "*") ? 0 : (uint16_t)parse_int32(parser);
        if (in_own_assembly(parser))
            parser->module->version[i] = part;
    }
}

static void parse_assembly_item(Parser *parser)
{
    static const Rule ITEMS[] = {
        {".ver", parse_version},
        {".publickeytoken =", skip_bytes},
        {".publickey =", parse_public_key},
        {".hash algorithm", skip_integer},
        {".hash =", skip_bytes},
        {".locale =", skip_bytes},
        {".locale", parse_culture},
        {".culture", parse_culture},
        {"auto", NULL},
        {0},
    };
    if (!parser_accept_rule(parser, ITEMS) && !parser_accept_annotation(parser))
        parser_expected(parser, "a directive such as .ver or .custom");
}

static const char *parse_assembly_name(Parser *parser)
{
    while (!parser_sees(parser, 1, "{") && parser_accept_keyword(parser, ASSEMBLY_FLAGS))
        continue;
    return parse_name(parser, "the name of an assembly")->name;
}

static void parse_assembly(Parser *parser)
{
    const char *name = parse_assembly_name(parser);
    if (!parser->module->assembly)
        parser->module->assembly = name;
    parser->attributes = &parser->module->attributes;
    parse_block(parser, parse_assembly_item);
    parser_resume_attributes(parser);
}

static void parse_unowned_block(Parser *parser, void (*parse_item)(Parser *parser))
{
    parser_drop_attributes(parser);
    parse_block(parser, parse_item);
    parser_resume_attributes(parser);
}

static void parse_assembly_reference(Parser *parser)
{
    const char *name = parse_assembly_name(parser);
    if (parser_accept(parser, "as"))
        parse_name(parser, "an alias")->assembly = name;
    if (g_hash_table_add(parser->members, arena_printf(parser->scratch, "[%s]", name)))
        VEC_PUSH(parser->arena, parser->module->references, name);
    parse_unowned_block(parser, parse_assembly_item);
}

static void parse_elsewhere(Parser *parser)
{
    const Symbol *assembly = parse_name(parser, "the name of an assembly");
    parser->elsewhere = assembly->assembly ? assembly->assembly : assembly->name;
}

static void parse_file_place(Parser *parser)
{
    skip_name(parser);
    if (parser_accept(parser, "at"))
        skip_integer(parser);
}

static void parse_place_item(Parser *parser)
{
    static const Rule ITEMS[] = {
        {".assembly extern", parse_elsewhere},
        {".class extern", skip_class_name},
        {".class", skip_integer},
        {".file", parse_file_place},
        {"mdtoken", skip_token},
        {0},
    };
    if (!parser_accept_rule(parser, ITEMS) && !parser_accept_annotation(parser))
        parser_expected(parser, "a directive such as .assembly extern");
}

/* The block that says where a type or a resource is. Returns its assembly, if that is another. */
static const char *parse_place(Parser *parser)
{
    parser->elsewhere = NULL;
    parse_unowned_block(parser, parse_place_item);
    return parser->elsewhere;
}

void parse_exported_type(Parser *parser)
{
    parse_flags(parser, EXPORT_FLAGS, 0);
    const char *name = parse_name(parser, "the name of a type")->name;
    const char *assembly = parse_place(parser);
    if (assembly)
        module_add_forward(parser->module, name, assembly);
}

static void parse_resource(Parser *parser)
{
    SourceLoc loc = parser->previous_loc;
    parse_flags(parser, EXPORT_FLAGS, 0);
    const char *file_name = parse_name(parser, "the name of a resource")->name;
    const char *name = parser_accept(parser, "as") ? parse_name(parser, "a name")->name : file_name;
    if (parse_place(parser) || parser->lost)
        return;

    const char *path = source_path_beside(parser->arena, loc.file, file_name);
    g_autofree char *bytes = NULL;
    gsize size_bytes = 0;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &bytes, &size_bytes, NULL) || size_bytes > UINT32_MAX) {
        diag_warning(parser->diags, loc, "cannot read '%s', so the resource is left out", path);
        return;
    }
    Blob data = {arena_copy(parser->arena, bytes, size_bytes), (uint32_t)size_bytes};
    VEC_PUSH(parser->arena, parser->module->resources, (Resource){name, data});
    VEC_PUSH(parser->arena, parser->module->files_read, path);
}

static void parse_module(Parser *parser)
{
    if (parser_at_name(parser))
        skip_name(parser);
    parser_resume_attributes(parser);
}

static void parse_file(Parser *parser)
{
    parser_accept(parser, "nometadata");
    skip_name(parser);
    parser_accept(parser, ".entrypoint");
    if (parser_accept(parser, ".hash ="))
        skip_bytes(parser);
    parser_accept(parser, ".entrypoint");
}

static void parse_vtable_fixup(Parser *parser)
{
    parse_index(parser, UINT32_MAX);
    parse_flags(parser, FIXUP_FLAGS, 0);
    parser_expect(parser, "at");
    skip_name(parser);
}

static void parse_type_list(Parser *parser)
{
    parse_block(parser, skip_class_name);
}

static const Rule MANIFEST[] = {
    {".assembly extern", parse_assembly_reference},
    {".assembly", parse_assembly},
    {".class extern", parse_exported_type},
    {".mresource", parse_resource},
    {".module extern", skip_name},
    {".module", parse_module},
    {".file alignment", skip_integer},
    {".file", parse_file},
    {".subsystem", skip_integer},
    {".corflags", skip_integer},
    {".imagebase", skip_address},
    {".stackreserve", skip_address},
    {".vtfixup", parse_vtable_fixup},
    {".vtable =", skip_bytes},
    {".typelist", parse_type_list},
    {".mscorlib", NULL},
    {0},
};

bool parser_accept_manifest(Parser *parser)
{
    return parser_accept_rule(parser, MANIFEST);
}
