/* The rows of types, members and assemblies. */
#include "frontend/reflection/rows.h"

#include <string.h>

/* The tables of ECMA-335 II.22, as the high byte of a token. */
enum {
    TYPE_TOKEN = 0x02000000,
    FIELD_TOKEN = 0x04000000,
    METHOD_TOKEN = 0x06000000,
    PARAMETER_TOKEN = 0x08000000,
    EVENT_TOKEN = 0x14000000,
    PROPERTY_TOKEN = 0x17000000
};

typedef struct Row {
    const char *name;
    Pointer parts, extra;
    Type *owner, *type;
    uint16_t flags, implementation_flags;
    uint32_t token;
    const Attributes *attributes;
} Row;

static uint32_t member_token(uint32_t table, const TypeDef *owner, uint32_t index)
{
    enum { MEMBERS_PER_TYPE = 1024, ROW_MASK = 0xFFFFFF };
    return table | (((owner->row * MEMBERS_PER_TYPE) + index + 1) & ROW_MASK);
}

uint32_t method_token(const MethodDef *def)
{
    return member_token(METHOD_TOKEN, def->owner, def->index);
}

static bool is_parameter(const Type *type)
{
    return type->kind == ELEMENT_VAR || type->kind == ELEMENT_MVAR;
}

static void write_type_reference(Reflection *reflection, Type *type)
{
    if (is_parameter(type)) {
        row_integer(reflection,
                    TYPE_PARAMETER | (type->kind == ELEMENT_MVAR ? TYPE_PARAMETER_OF_METHOD : 0) |
                        type->number,
                    sizeof(uint32_t));
        return;
    }
    table_type_id(&reflection->rows, type);
    reach_keep_type(reflection->compiler->reach, type);
}

static Pointer generics_row(Reflection *reflection, const GenericParams *parameters, TypeList args)
{
    if (!parameters->count)
        return (Pointer){0};
    Pointer row = row_begin(reflection);
    row_integer(reflection, parameters->count, sizeof(uint32_t));
    row_integer(reflection, args.count == 0, sizeof(uint32_t));
    for (uint32_t i = 0; i < parameters->count; i++) {
        if (args.count) {
            write_type_reference(reflection, args.items[i]);
            row_begin(reflection);
        } else {
            row_pointer(reflection, pointer_to_name(reflection, parameters->items[i].name));
        }
    }
    return row;
}

static Type *definition_of(Reflection *reflection, TypeDef *def)
{
    return def ? type_instance(reflection->compiler->types, def, (TypeList){0}) : NULL;
}

Pointer shape_row(Reflection *reflection, Type *type)
{
    TypeDef *def = type->def;
    Pointer generics = generics_row(reflection, &def->generics, type->args);
    Pointer assembly = assembly_row(reflection, def->module);
    Pointer row = row_begin(reflection);
    row_pointer(reflection, generics);
    row_pointer(reflection, assembly);
    row_pointer(reflection, pointer_to_type(reflection, definition_of(reflection, def)));
    row_pointer(reflection, pointer_to_type(reflection, definition_of(reflection, def->enclosing)));
    row_integer(reflection, def->flags, sizeof(uint32_t));
    row_integer(reflection, TYPE_TOKEN | def->row, sizeof(uint32_t));
    return row;
}

static Member *write_member(Reflection *reflection, Row row)
{
    Member *member = ARENA_NEW(reflection->arena, Member);
    *member =
        (Member){.row = row_begin(reflection), .owner = row.owner, .attributes = row.attributes};
    row_pointer(reflection, pointer_to_name(reflection, row.name));
    row_pointer(reflection, row.parts);
    row_pointer(reflection, row.extra);
    write_type_reference(reflection, row.owner);
    write_type_reference(reflection, row.type);
    row_integer(reflection, row.flags, sizeof(uint16_t));
    row_integer(reflection, row.implementation_flags, sizeof(uint16_t));
    row_integer(reflection, row.token, sizeof(uint32_t));
    VEC_PUSH(reflection->arena, reflection->members, member);
    return member;
}

Member *field_row(Reflection *reflection, Field *field)
{
    Member *member = g_hash_table_lookup(reflection->member_rows, field);
    const FieldDef *def = field->def;
    if (member || !type_can_be_kept(field->type))
        return member;
    member = write_member(reflection,
                          (Row){.name = def->name,
                                .extra = constant_row(reflection, def->constant, field->type),
                                .owner = field->owner,
                                .type = field->type,
                                .flags = def->flags,
                                .token = member_token(FIELD_TOKEN, def->owner, def->index),
                                .attributes = &def->attributes});
    member->field = field;
    g_hash_table_insert(reflection->member_rows, field, member);
    return member;
}

/* Position 0 is the result. */
static Type *parameter_type(Method *method, uint32_t position)
{
    const Signature *signature = method_signature(method);
    uint32_t first = signature->params.count - method->def->sig->param_count;
    return position ? signature->params.items[first + position - 1] : signature->result;
}

static Pointer parameter_rows(Reflection *reflection, Method *method)
{
    Pointers rows = {0};
    for (uint32_t i = 0; i <= method->def->sig->param_count; i++) {
        const ParamDef *def = &method->def->params[i];
        Type *type = parameter_type(method, i);
        Row row = {.name = def->name,
                   .extra = constant_row(reflection, def->constant, type),
                   .owner = method->owner,
                   .type = type,
                   .flags = def->flags,
                   .token = PARAMETER_TOKEN | i,
                   .attributes = &def->attributes};
        VEC_PUSH(reflection->arena, rows, write_member(reflection, row)->row);
    }
    return pointer_to_list(reflection, &rows);
}

Member *method_row(Reflection *reflection, Method *method)
{
    Member *member = g_hash_table_lookup(reflection->member_rows, method);
    const MethodDef *def = method->def;
    if (member)
        return member;
    for (uint32_t i = 0; i <= def->sig->param_count; i++) {
        if (!type_can_be_kept(parameter_type(method, i)))
            return NULL;
    }
    Row row = {.name = def->name,
               .owner = method->owner,
               .type = parameter_type(method, 0),
               .flags = def->flags,
               .implementation_flags = def->impl_flags,
               .token = method_token(def),
               .attributes = &def->attributes};
    row.parts = parameter_rows(reflection, method);
    row.extra = generics_row(reflection, &def->generics, method->args);
    member = write_member(reflection, row);
    member->method = method;
    g_hash_table_insert(reflection->member_rows, method, member);
    return member;
}

/* The library's private members are its own business, and there are many. */
static bool is_shown(const Type *owner, uint32_t flags)
{
    return !type_is_from_library(owner) || (flags & ACCESS_MASK) >= ACCESS_FAMILY;
}

static Pointer accessor_row(Reflection *reflection, Type *owner, const PropertyDef *property,
                            MemberRef *ref)
{
    const Problem *problem;
    Method *found = ref ? method_resolve(owner->system, ref, type_generics(owner), &problem) : NULL;
    if (!found || found->def->owner != owner->def || !is_shown(owner, found->def->flags))
        return (Pointer){0};
    Member *member = method_row(reflection, method_instance(owner, found->def, (TypeList){0}));
    if (!member)
        return (Pointer){0};
    member->property = property->name;
    return member->row;
}

static void add_properties(Reflection *reflection, Pointers *rows, Type *owner,
                           const PropertyDef *properties, uint32_t count, uint32_t table)
{
    for (uint32_t i = 0; i < count; i++) {
        const PropertyDef *property = &properties[i];
        Pointer accessors[] = {accessor_row(reflection, owner, property, property->getter),
                               accessor_row(reflection, owner, property, property->setter)};
        Type *type = type_resolve(owner->system, property->type, type_generics(owner));
        if ((!accessors[0].symbol && !accessors[1].symbol) || !type_can_be_kept(type))
            continue;
        Row row = {.name = property->name,
                   .parts = pointer_to_list(reflection, &(Pointers){accessors, 2, 2}),
                   .owner = owner,
                   .type = type,
                   .token = member_token(table, owner->def, i),
                   .attributes = &property->attributes};
        VEC_PUSH(reflection->arena, *rows, write_member(reflection, row)->row);
    }
}

static void add_fields(Reflection *reflection, Pointers *rows, Type *owner)
{
    /* Attribute.Equals compares private fields too. */
    bool shows_all = type_can_cast(owner, library_type(owner->system, "System.Attribute"));
    VEC_FOR_EACH(def, owner->def->fields) {
        Member *member = shows_all || is_shown(owner, def->flags)
                             ? field_row(reflection, field_instance(owner, def))
                             : NULL;
        if (member)
            VEC_PUSH(reflection->arena, *rows, member->row);
    }
}

static void add_methods(Reflection *reflection, Pointers *rows, Type *owner,
                        bool wants_constructors)
{
    VEC_FOR_EACH(def, owner->def->methods) {
        bool is_wanted =
            (def->name[0] == '.') == wants_constructors &&
            (is_shown(owner, def->flags) || g_hash_table_contains(reflection->constructed, owner));
        Member *member =
            is_wanted ? method_row(reflection, method_instance(owner, def, (TypeList){0})) : NULL;
        if (member)
            VEC_PUSH(reflection->arena, *rows, member->row);
    }
}

Pointer member_rows(Reflection *reflection, Type *type, Index index)
{
    const TypeDef *def = type->def;
    Pointers rows = {0};
    if (index == INDEX_FIELDS)
        add_fields(reflection, &rows, type);
    else if (index == INDEX_PROPERTIES)
        add_properties(reflection, &rows, type, def->properties.items, def->properties.count,
                       PROPERTY_TOKEN);
    else if (index == INDEX_EVENTS)
        add_properties(reflection, &rows, type, def->events.items, def->events.count, EVENT_TOKEN);
    else
        add_methods(reflection, &rows, type, index == INDEX_CONSTRUCTORS);
    return pointer_to_list(reflection, &rows);
}

/* The last eight bytes of the key's SHA-1, backwards (ECMA-335 II.6.3). */
static const char *public_key_token(Arena *arena, Blob key)
{
    enum { DIGEST_BYTES = 20, TOKEN_BYTES = 8 };
    if (!key.size_bytes)
        return "null";
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA1, key.bytes, key.size_bytes);
    char *token = arena_alloc(arena, (2 * TOKEN_BYTES) + 1);
    for (size_t i = 0; i < TOKEN_BYTES; i++)
        memcpy(token + (2 * i), digest + (2 * (DIGEST_BYTES - 1 - i)), 2);
    return token;
}

Pointer assembly_row(Reflection *reflection, Module *module)
{
    int32_t offset = GPOINTER_TO_INT(g_hash_table_lookup(reflection->assembly_rows, module));
    if (offset)
        return (Pointer){&reflection->rows.data->symbol, offset};
    const uint16_t *version = module->version;
    const char *full_name = arena_printf(
        reflection->arena, "%s, Version=%u.%u.%u.%u, Culture=neutral, PublicKeyToken=%s",
        module->assembly, version[0], version[1], version[2], version[3],
        public_key_token(reflection->arena, module->public_key));
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_name(reflection, module->assembly));
    row_pointer(reflection, pointer_to_name(reflection, full_name));
    g_hash_table_insert(reflection->assembly_rows, module, GINT_TO_POINTER(row.offset));
    VEC_PUSH(reflection->arena, reflection->assemblies, module);
    return row;
}

Pointer resource_row(Reflection *reflection, const Resource *resource)
{
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_name(reflection, resource->name));
    row_pointer(reflection, pointer_to_bytes(reflection, resource->data));
    row_integer(reflection, resource->data.size_bytes, sizeof(uint32_t));
    return row;
}
