/* Names, and what the tokens in code stand for. */
#include "frontend/binary/assembly.h"

const char *assembly_name(Assembly *assembly, uint32_t string)
{
    return intern_name(metadata_string(&assembly->metadata, string));
}

const char *assembly_full_name(Assembly *assembly, uint32_t name_space, uint32_t name)
{
    const char *prefix = metadata_string(&assembly->metadata, name_space);
    if (!*prefix)
        return assembly_name(assembly, name);
    g_autofree char *full =
        g_strconcat(prefix, ".", metadata_string(&assembly->metadata, name), NULL);
    return intern_name(full);
}

TypeDef *assembly_type_def(Assembly *assembly, uint32_t token)
{
    bool is_valid =
        token_table(token) == TABLE_TYPE_DEF && metadata_has_row(&assembly->metadata, token);
    assembly->metadata.is_damaged |= !is_valid;
    return assembly->module->types.items[is_valid ? token_row(token) - 1 : 0];
}

static uint32_t owner_of(Assembly *assembly, uint32_t member)
{
    return metadata_list_owner(&assembly->metadata, TABLE_TYPE_DEF, member);
}

/* NULL for a global. */
static const TypeSig *read_owner(Assembly *assembly, uint32_t token)
{
    if (token_table(token) == TABLE_METHOD || token_table(token) == TABLE_FIELD)
        token = owner_of(assembly, token);
    bool is_global = token_table(token) == TABLE_MODULE_REF ||
                     token == token_make(TABLE_TYPE_DEF, 1) || !token_row(token);
    return is_global ? NULL : assembly_type(assembly, token);
}

static MemberRef *read_member(Assembly *assembly, uint32_t token)
{
    Row row = metadata_row(&assembly->metadata, token);
    uint32_t owner = token, name = 0, signature = 0;
    if (token_table(token) == TABLE_METHOD) {
        name = row.method.name;
        signature = row.method.signature;
    } else if (token_table(token) == TABLE_FIELD) {
        name = row.field.name;
        signature = row.field.signature;
    } else if (token_table(token) == TABLE_MEMBER_REF) {
        owner = row.member_ref.owner;
        name = row.member_ref.name;
        signature = row.member_ref.signature;
    }

    MemberRef *ref = ARENA_NEW(assembly->arena, MemberRef);
    *ref = (MemberRef){.owner = read_owner(assembly, owner),
                       .module = assembly->module,
                       .name = assembly_name(assembly, name),
                       .loc = {.file = assembly->module->file}};
    if (assembly_is_field_sig(assembly, signature))
        ref->field_sig = assembly_field_sig(assembly, signature);
    else
        ref->method_sig = assembly_method_sig(assembly, signature);
    return ref;
}

MemberRef *assembly_member(Assembly *assembly, uint32_t token, bool must_be_method)
{
    MemberRef *ref = g_hash_table_lookup(assembly->members, GUINT_TO_POINTER(token));
    if (!ref) {
        ref = read_member(assembly, token);
        g_hash_table_insert(assembly->members, GUINT_TO_POINTER(token), ref);
    }
    if (must_be_method && !ref->method_sig) {
        assembly->metadata.is_damaged = true;
        return read_member(assembly, 0);
    }
    return ref;
}

/* Loads the owner of a field or a method, and gives the member's index in it. */
static TypeDef *load_owner(Assembly *assembly, uint32_t member, uint32_t *index)
{
    TypeDef *type = assembly_type_def(assembly, owner_of(assembly, member));
    type_def_load(type);
    Rows rows = metadata_list(&assembly->metadata, token_make(TABLE_TYPE_DEF, type->row),
                              token_table(member));
    *index = token_row(member) - 1 - rows.next;
    return type;
}

MethodDef *assembly_method_def(Assembly *assembly, uint32_t token)
{
    if (token_table(token) != TABLE_METHOD)
        return NULL;
    uint32_t index = 0;
    TypeDef *type = load_owner(assembly, token, &index);
    return index < type->methods.count ? type->methods.items[index] : NULL;
}

static FieldDef *field_def(Assembly *assembly, uint32_t token)
{
    uint32_t index = 0;
    TypeDef *type = load_owner(assembly, token, &index);
    return index < type->fields.count ? type->fields.items[index] : NULL;
}

/* The row, not the name, says which definition is meant: private-scope members may share a name. */
static MemberRef *bound_member(Assembly *assembly, uint32_t token, bool must_be_method)
{
    MemberRef *ref = assembly_member(assembly, token, must_be_method);
    if (token_table(token) == TABLE_MEMBER_REF)
        token = metadata_row(&assembly->metadata, token).member_ref.owner;
    if (ref->method_sig && token_table(token) == TABLE_METHOD)
        ref->method = assembly_method_def(assembly, token);
    else if (ref->field_sig && token_table(token) == TABLE_FIELD)
        ref->field = field_def(assembly, token);
    return ref;
}

static MemberRef *read_method_spec(Assembly *assembly, uint32_t token)
{
    Row row = metadata_row(&assembly->metadata, token);
    MemberRef *ref = ARENA_NEW(assembly->arena, MemberRef);
    *ref = *bound_member(assembly, row.method_spec.method, true);
    assembly_read_type_args(assembly, row.method_spec.arguments, ref);
    return ref;
}

static bool read_string(Assembly *assembly, uint32_t offset, Token *token)
{
    Cursor heap = cursor_at(assembly->metadata.user_strings, offset);
    Blob bytes = cursor_blob(&heap);
    /* The copy is aligned, as the heap is not. */
    Utf16 string = {arena_copy(assembly->arena, bytes.bytes, bytes.size_bytes),
                    bytes.size_bytes / sizeof *string.units};
    *token = (Token){.kind = TOKEN_STRING, .string = string};
    return !heap.failed;
}

static bool read_token(Assembly *assembly, uint32_t number, Token *token)
{
    uint32_t table = token_table(number);
    if (table == USER_STRING_TABLE)
        return read_string(assembly, token_row(number), token);
    if (!metadata_has_row(&assembly->metadata, number))
        return false;
    if (table == TABLE_TYPE_DEF || table == TABLE_TYPE_REF || table == TABLE_TYPE_SPEC) {
        *token = (Token){.kind = TOKEN_TYPE, .type = assembly_type(assembly, number)};
    } else if (table == TABLE_METHOD || table == TABLE_FIELD || table == TABLE_MEMBER_REF) {
        MemberRef *member = bound_member(assembly, number, false);
        *token = (Token){.kind = member->method_sig ? TOKEN_METHOD : TOKEN_FIELD, .member = member};
    } else if (table == TABLE_METHOD_SPEC) {
        *token = (Token){.kind = TOKEN_METHOD, .member = read_method_spec(assembly, number)};
    } else if (table == TABLE_SIGNATURE) {
        uint32_t blob = metadata_row(&assembly->metadata, number).signature.signature;
        *token = (Token){.kind = TOKEN_SIGNATURE, .signature = assembly_method_sig(assembly, blob)};
    } else {
        return false;
    }
    return true;
}

const Token *assembly_token(Assembly *assembly, uint32_t token)
{
    Token *known = g_hash_table_lookup(assembly->tokens, GUINT_TO_POINTER(token));
    Token read;
    if (!known && read_token(assembly, token, &read)) {
        known = arena_copy(assembly->arena, &read, sizeof read);
        g_hash_table_insert(assembly->tokens, GUINT_TO_POINTER(token), known);
    }
    return known;
}
