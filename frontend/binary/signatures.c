/* Signature blobs (ECMA-335 II.23.2), and the types that tokens name. */
#include "frontend/binary/assembly.h"

enum { SIG_FIELD = 0x6, SIG_LOCALS = 0x7, SIG_TYPE_ARGS = 0xA, SENTINEL = 0x41 };

static const TypeSig *read_type(Assembly *assembly, Cursor *cursor);

static const TypeSig *damaged_type(Assembly *assembly)
{
    assembly->metadata.is_damaged = true;
    return type_sig_primitive(ELEMENT_OBJECT);
}

static Cursor open_blob(Assembly *assembly, uint32_t blob)
{
    return cursor_at(metadata_blob(&assembly->metadata, blob), 0);
}

/* A count of items that take a byte or more each. */
static uint32_t read_count(Assembly *assembly, Cursor *cursor)
{
    uint32_t count = cursor_compressed(cursor);
    assembly->metadata.is_damaged |= cursor->failed || count > MIN(cursor_left(cursor), UINT16_MAX);
    return assembly->metadata.is_damaged ? 0 : count;
}

static const TypeSig *const *read_types(Assembly *assembly, Cursor *cursor, uint32_t *count)
{
    *count = read_count(assembly, cursor);
    const TypeSig **types = ARENA_ARRAY(assembly->arena, const TypeSig *, *count);
    for (uint32_t i = 0; i < *count; i++)
        types[i] = read_type(assembly, cursor);
    assembly->metadata.is_damaged |= !*count;
    return types;
}

static const MethodSig *read_method_sig(Assembly *assembly, Cursor *cursor)
{
    uint8_t convention = cursor_u8(cursor);
    MethodSig *sig = method_sig_create(assembly->arena, convention);
    if (convention & SIG_GENERIC)
        sig->generic_count = (uint16_t)cursor_compressed(cursor);
    sig->param_count = sig->fixed_count = read_count(assembly, cursor);
    sig->result = read_type(assembly, cursor);
    const TypeSig **params = ARENA_ARRAY(assembly->arena, const TypeSig *, sig->param_count);
    for (uint32_t i = 0; i < sig->param_count; i++) {
        if (cursor_accept(cursor, SENTINEL))
            sig->fixed_count = MIN(sig->fixed_count, i);
        params[i] = read_type(assembly, cursor);
    }
    sig->params = params;
    return sig;
}

static const TypeSig *read_named_type(Assembly *assembly, Cursor *cursor)
{
    return assembly_type(assembly,
                         metadata_type_token(&assembly->metadata, cursor_compressed(cursor)));
}

/* Bounds are no part of a type's identity at run time, so only the rank is kept. */
static void read_array(Assembly *assembly, Cursor *cursor, TypeSig *sig)
{
    sig->inner = read_type(assembly, cursor);
    uint32_t rank = cursor_compressed(cursor);
    sig->number = CLAMP(rank, 1, MAX_ARRAY_RANK);
    assembly->metadata.is_damaged |= sig->number != rank;
    for (int list = 0; list < 2; list++) {
        for (uint32_t left = read_count(assembly, cursor); left > 0; left--)
            cursor_compressed(cursor);
    }
}

static const TypeSig *read_compound_type(Assembly *assembly, Cursor *cursor, uint8_t kind)
{
    TypeSig *sig = type_sig_wrap(assembly->arena, kind, NULL);
    if (kind == ELEMENT_VAR || kind == ELEMENT_MVAR) {
        sig->number = cursor_compressed(cursor);
    } else if (kind == ELEMENT_GENERICINST) {
        const TypeSig *generic = read_type(assembly, cursor);
        sig->name = generic->name;
        sig->args = read_types(assembly, cursor, &sig->number);
        return generic->kind == ELEMENT_CLASS ? sig : damaged_type(assembly);
    } else if (kind == ELEMENT_PTR || kind == ELEMENT_BYREF || kind == ELEMENT_SZARRAY ||
               kind == ELEMENT_PINNED) {
        sig->inner = read_type(assembly, cursor);
    } else if (kind == ELEMENT_CMOD_REQD || kind == ELEMENT_CMOD_OPT) {
        sig->name = type_sig_modifier_name(assembly->arena, assembly->module,
                                           read_named_type(assembly, cursor),
                                           (SourceLoc){.file = assembly->module->file});
        sig->inner = read_type(assembly, cursor);
    } else if (kind == ELEMENT_ARRAY) {
        read_array(assembly, cursor, sig);
    } else if (kind == ELEMENT_FNPTR) {
        sig->function = read_method_sig(assembly, cursor);
    } else {
        return damaged_type(assembly);
    }
    return sig;
}

static const TypeSig *read_type(Assembly *assembly, Cursor *cursor)
{
    uint8_t kind = cursor_u8(cursor);
    const TypeSig *sig = type_sig_primitive(kind);
    if (sig)
        return sig;
    if (assembly->metadata.is_damaged || assembly->depth >= MAX_NESTING)
        return damaged_type(assembly);
    assembly->depth++;
    sig = kind == ELEMENT_CLASS || kind == ELEMENT_VALUETYPE
              ? read_named_type(assembly, cursor)
              : read_compound_type(assembly, cursor, kind);
    assembly->depth--;
    return !cursor->failed && type_sig_is_within_limits(sig) ? sig : damaged_type(assembly);
}

static const TypeSig *read_type_ref(Assembly *assembly, uint32_t token)
{
    Row row = metadata_row(&assembly->metadata, token);
    TypeName *name = ARENA_NEW(assembly->arena, TypeName);
    name->module = assembly->module;
    name->name = assembly_full_name(assembly, row.type_ref.name_space, row.type_ref.name);
    name->loc.file = assembly->module->file;

    uint32_t scope = row.type_ref.scope;
    if (token_table(scope) == TABLE_ASSEMBLY_REF) {
        name->assembly =
            assembly_name(assembly, metadata_row(&assembly->metadata, scope).assembly_ref.name);
    } else if (token_table(scope) == TABLE_TYPE_REF) {
        assembly->depth++;
        name->enclosing = assembly_type(assembly, scope)->name;
        assembly->depth--;
    }
    const TypeSig *sig = type_sig_named(assembly->arena, name);
    return type_sig_is_within_limits(sig) ? sig : damaged_type(assembly);
}

static const TypeSig *read_token_type(Assembly *assembly, uint32_t token)
{
    if (assembly->depth >= MAX_NESTING)
        return damaged_type(assembly);
    if (token_table(token) == TABLE_TYPE_DEF)
        return type_sig_of_def(assembly->arena, assembly_type_def(assembly, token));
    if (token_table(token) == TABLE_TYPE_REF)
        return read_type_ref(assembly, token);
    if (token_table(token) != TABLE_TYPE_SPEC)
        return damaged_type(assembly);
    Cursor cursor =
        open_blob(assembly, metadata_row(&assembly->metadata, token).type_spec.signature);
    return read_type(assembly, &cursor);
}

const TypeSig *assembly_type(Assembly *assembly, uint32_t token)
{
    const TypeSig *sig = g_hash_table_lookup(assembly->types, GUINT_TO_POINTER(token));
    if (!sig) {
        sig = read_token_type(assembly, token);
        g_hash_table_insert(assembly->types, GUINT_TO_POINTER(token), (gpointer)sig);
    }
    return sig;
}

const MethodSig *assembly_method_sig(Assembly *assembly, uint32_t blob)
{
    const MethodSig *sig = g_hash_table_lookup(assembly->method_sigs, GUINT_TO_POINTER(blob));
    if (!sig) {
        Cursor cursor = open_blob(assembly, blob);
        sig = read_method_sig(assembly, &cursor);
        g_hash_table_insert(assembly->method_sigs, GUINT_TO_POINTER(blob), (gpointer)sig);
    }
    return sig;
}

bool assembly_is_field_sig(Assembly *assembly, uint32_t blob)
{
    Cursor cursor = open_blob(assembly, blob);
    return cursor_accept(&cursor, SIG_FIELD);
}

static Cursor open_signature(Assembly *assembly, uint32_t blob, uint8_t kind)
{
    Cursor cursor = open_blob(assembly, blob);
    assembly->metadata.is_damaged |= !cursor_accept(&cursor, kind);
    return cursor;
}

const TypeSig *assembly_field_sig(Assembly *assembly, uint32_t blob)
{
    Cursor cursor = open_signature(assembly, blob, SIG_FIELD);
    return read_type(assembly, &cursor);
}

void assembly_read_locals(Assembly *assembly, uint32_t blob, MethodBody *body)
{
    Cursor cursor = open_signature(assembly, blob, SIG_LOCALS);
    for (uint32_t left = read_count(assembly, &cursor); left > 0; left--) {
        Local local = {.type = read_type(assembly, &cursor)};
        VEC_PUSH(assembly->arena, body->locals, local);
    }
}

void assembly_read_type_args(Assembly *assembly, uint32_t blob, MemberRef *ref)
{
    Cursor cursor = open_signature(assembly, blob, SIG_TYPE_ARGS);
    ref->type_args = read_types(assembly, &cursor, &ref->type_arg_count);
}
