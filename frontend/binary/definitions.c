/* A type's definition and its members. Loading one type never loads another. */
#include "frontend/binary/assembly.h"

#include <string.h>

enum { ROLE_SETTER = 0x1, ROLE_GETTER = 0x2, ROLE_ADD = 0x8, ROLE_REMOVE = 0x10 };

void assembly_read_attributes(Assembly *assembly, uint32_t owner, Attributes *attributes)
{
    Metadata *metadata = &assembly->metadata;
    for (Rows rows = metadata_find(metadata, TABLE_ATTRIBUTE, owner);
         metadata_next(metadata, &rows);) {
        Attribute attribute = {assembly_member(assembly, rows.row.attribute.constructor, true),
                               metadata_blob(metadata, rows.row.attribute.value)};
        VEC_PUSH(assembly->arena, *attributes, attribute);
    }
}

static GenericParams read_generics(Assembly *assembly, uint32_t owner)
{
    Metadata *metadata = &assembly->metadata;
    GenericParams generics = {0};
    for (Rows rows = metadata_find(metadata, TABLE_GENERIC_PARAM, owner);
         metadata_next(metadata, &rows);) {
        GenericParam param = {.name = assembly_name(assembly, rows.row.generic_param.name),
                              .flags = (uint16_t)rows.row.generic_param.flags};
        Rows constraints = metadata_find(metadata, TABLE_CONSTRAINT, rows.token);
        while (metadata_next(metadata, &constraints))
            VEC_PUSH(assembly->arena, param.constraints,
                     assembly_type(assembly, constraints.row.constraint.type));
        metadata->is_damaged |= rows.row.generic_param.number != generics.count;
        VEC_PUSH(assembly->arena, generics, param);
    }
    return generics;
}

static Constant read_constant(Metadata *metadata, uint32_t owner)
{
    Row row;
    if (!metadata_find_one(metadata, TABLE_CONSTANT, owner, &row))
        return (Constant){0};
    Constant constant = {(uint8_t)row.constant.kind, metadata_blob(metadata, row.constant.value)};
    bool is_sound = constant.value.size_bytes >= element_type_bytes(constant.kind);
    metadata->is_damaged |= !is_sound;
    return is_sound ? constant : (Constant){0};
}

static Blob read_marshal(Metadata *metadata, uint32_t owner)
{
    Row row;
    return metadata_find_one(metadata, TABLE_MARSHAL, owner, &row)
               ? metadata_blob(metadata, row.marshal.descriptor)
               : (Blob){0};
}

static SourceLoc member_loc(Assembly *assembly, const TypeDef *owner, const char *name)
{
    char *member =
        arena_alloc(assembly->arena, strlen(owner->loc.member) + sizeof "::" + strlen(name));
    g_stpcpy(g_stpcpy(g_stpcpy(member, owner->loc.member), "::"), name);
    return (SourceLoc){.file = owner->loc.file, .member = member};
}

static Blob read_field_data(Assembly *assembly, uint32_t field)
{
    Row row;
    metadata_find_one(&assembly->metadata, TABLE_FIELD_RVA, field, &row);
    Cursor data = pe_at(&assembly->image, row.field_rva.rva);
    assembly->metadata.is_damaged |= data.failed;
    return cursor_take(&data, cursor_left(&data));
}

static void read_field(Assembly *assembly, TypeDef *owner, uint32_t token, Row row)
{
    Metadata *metadata = &assembly->metadata;
    FieldDef *field = ARENA_NEW(assembly->arena, FieldDef);
    *field = (FieldDef){.owner = owner,
                        .name = assembly_name(assembly, row.field.name),
                        .index = owner->fields.count,
                        .flags = (uint16_t)row.field.flags,
                        .type = assembly_field_sig(assembly, row.field.signature)};
    field->loc = member_loc(assembly, owner, field->name);
    field->has_offset = metadata_find_one(metadata, TABLE_FIELD_LAYOUT, token, &row);
    field->offset = row.field_layout.offset;
    if (field->flags & FIELD_HAS_RVA)
        field->data = read_field_data(assembly, token);
    if (field->flags & FIELD_HAS_DEFAULT)
        field->constant = read_constant(metadata, token);
    if (field->flags & FIELD_HAS_MARSHAL)
        field->marshal = read_marshal(metadata, token);
    assembly_read_attributes(assembly, token, &field->attributes);
    VEC_PUSH(assembly->arena, owner->fields, field);
}

static void read_params(Assembly *assembly, MethodDef *method, uint32_t token)
{
    Metadata *metadata = &assembly->metadata;
    method->params = ARENA_ARRAY(assembly->arena, ParamDef, method->sig->param_count + 1);
    for (Rows rows = metadata_list(metadata, token, TABLE_PARAM); metadata_next(metadata, &rows);) {
        if (rows.row.param.number > method->sig->param_count)
            continue;
        ParamDef *param = &method->params[rows.row.param.number];
        const char *name = assembly_name(assembly, rows.row.param.name);
        param->name = *name ? name : NULL;
        param->flags = (uint16_t)rows.row.param.flags;
        if (param->flags & PARAM_HAS_DEFAULT)
            param->constant = read_constant(metadata, rows.token);
        if (param->flags & PARAM_HAS_MARSHAL)
            param->marshal = read_marshal(metadata, rows.token);
        assembly_read_attributes(assembly, rows.token, &param->attributes);
    }
}

static const PInvoke *read_pinvoke(Assembly *assembly, const MethodDef *method, uint32_t token)
{
    Row row;
    PInvoke *pinvoke = ARENA_NEW(assembly->arena, PInvoke);
    *pinvoke = (PInvoke){.library = intern_name(""), .entry = method->name};
    if (!metadata_find_one(&assembly->metadata, TABLE_PINVOKE, token, &row))
        return pinvoke;
    const char *entry = assembly_name(assembly, row.pinvoke.entry);
    pinvoke->entry = *entry ? entry : method->name;
    pinvoke->library = assembly_name(
        assembly, metadata_row(&assembly->metadata, row.pinvoke.library).module_ref.name);
    pinvoke->flags = (uint16_t)row.pinvoke.flags;
    return pinvoke;
}

static void read_method(Assembly *assembly, TypeDef *owner, uint32_t token, Row row)
{
    MethodDef *method = ARENA_NEW(assembly->arena, MethodDef);
    *method = (MethodDef){.owner = owner,
                          .name = assembly_name(assembly, row.method.name),
                          .index = owner->methods.count,
                          .flags = (uint16_t)row.method.flags,
                          .impl_flags = (uint16_t)row.method.impl_flags,
                          .sig = assembly_method_sig(assembly, row.method.signature),
                          .row = token_row(token)};
    method->loc = member_loc(assembly, owner, method->name);
    if (method->sig->generic_count)
        method->generics = read_generics(assembly, token);
    read_params(assembly, method, token);
    if (method->flags & METHOD_PINVOKE)
        method->pinvoke = read_pinvoke(assembly, method, token);
    assembly_read_attributes(assembly, token, &method->attributes);

    bool is_static = method->flags & METHOD_STATIC;
    assembly->metadata.is_damaged |=
        method->generics.count != method->sig->generic_count || is_static == method->sig->has_this;
    if (!assembly->metadata.is_damaged)
        VEC_PUSH(assembly->arena, owner->methods, method);
}

/* A reference that is already resolved if the method is the type's own. */
static MemberRef *read_method_ref(Assembly *assembly, TypeDef *type, uint32_t token)
{
    MemberRef *ref = assembly_member(assembly, token, true);
    uint32_t index = type->methods.count ? token_row(token) - type->methods.items[0]->row : 0;
    if (token_table(token) == TABLE_METHOD && index < type->methods.count)
        ref->method = type->methods.items[index];
    return ref;
}

static PropertyDef read_property(Assembly *assembly, TypeDef *type, uint32_t token, Row row)
{
    Metadata *metadata = &assembly->metadata;
    PropertyDef property = {0};
    if (token_table(token) == TABLE_PROPERTY) {
        property.name = assembly_name(assembly, row.property.name);
        property.type = assembly_method_sig(assembly, row.property.signature)->result;
    } else {
        property.name = assembly_name(assembly, row.event.name);
        property.type = token_row(row.event.type) ? assembly_type(assembly, row.event.type)
                                                  : type_sig_primitive(ELEMENT_OBJECT);
    }
    for (Rows rows = metadata_find(metadata, TABLE_ACCESSOR, token);
         metadata_next(metadata, &rows);) {
        if (rows.row.accessor.role & (ROLE_GETTER | ROLE_ADD))
            property.getter = read_method_ref(assembly, type, rows.row.accessor.method);
        else if (rows.row.accessor.role & (ROLE_SETTER | ROLE_REMOVE))
            property.setter = read_method_ref(assembly, type, rows.row.accessor.method);
    }
    assembly_read_attributes(assembly, token, &property.attributes);
    return property;
}

/* `map` links types to their rows of `table`: properties or events. */
static void read_properties(Assembly *assembly, TypeDef *type, TableId map, TableId table)
{
    Metadata *metadata = &assembly->metadata;
    Rows owners = metadata_find(metadata, map, token_make(TABLE_TYPE_DEF, type->row));
    if (!metadata_next(metadata, &owners))
        return;
    for (Rows rows = metadata_list(metadata, owners.token, table);
         metadata_next(metadata, &rows);) {
        PropertyDef property = read_property(assembly, type, rows.token, rows.row);
        if (table == TABLE_PROPERTY)
            VEC_PUSH(assembly->arena, type->properties, property);
        else
            VEC_PUSH(assembly->arena, type->events, property);
    }
}

void assembly_load_type(Assembly *assembly, TypeDef *type)
{
    Metadata *metadata = &assembly->metadata;
    uint32_t token = token_make(TABLE_TYPE_DEF, type->row);
    Row row = metadata_row(metadata, token);
    if (token_row(row.type_def.base))
        type->base = assembly_type(assembly, row.type_def.base);
    for (Rows rows = metadata_find(metadata, TABLE_INTERFACE, token);
         metadata_next(metadata, &rows);)
        VEC_PUSH(assembly->arena, type->interfaces,
                 assembly_type(assembly, rows.row.interface.type));
    type->generics = read_generics(assembly, token);
    metadata_find_one(metadata, TABLE_CLASS_LAYOUT, token, &row);
    type->pack_bytes = row.class_layout.pack_bytes;
    type->size_bytes = row.class_layout.size_bytes;
    assembly_read_attributes(assembly, token, &type->attributes);

    for (Rows rows = metadata_list(metadata, token, TABLE_FIELD); metadata_next(metadata, &rows);)
        read_field(assembly, type, rows.token, rows.row);
    for (Rows rows = metadata_list(metadata, token, TABLE_METHOD); metadata_next(metadata, &rows);)
        read_method(assembly, type, rows.token, rows.row);
    for (Rows rows = metadata_find(metadata, TABLE_OVERRIDE, token);
         metadata_next(metadata, &rows);) {
        Override override = {read_method_ref(assembly, type, rows.row.override.declaration),
                             read_method_ref(assembly, type, rows.row.override.body)};
        VEC_PUSH(assembly->arena, type->overrides, override);
    }
    read_properties(assembly, type, TABLE_PROPERTY_MAP, TABLE_PROPERTY);
    read_properties(assembly, type, TABLE_EVENT_MAP, TABLE_EVENT);
}
