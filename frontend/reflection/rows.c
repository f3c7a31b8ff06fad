/* The rows of types and members. */
#include "frontend/reflection/rows.h"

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

/* What the parameters in a member's signature are called. `method` may be NULL. */
static Generics named_generics(Type *owner, const MethodDef *method)
{
    Generics generics = type_generics(type_typical(owner));
    if (method)
        generics.method_args =
            type_named_parameters(owner->system, ELEMENT_MVAR, &method->generics);
    return generics;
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

static void add_type(Reflection *reflection, Pointers *list, Type *type)
{
    if (!is_parameter(type) && type_can_be_kept(type))
        VEC_PUSH(reflection->arena, *list, pointer_to_type(reflection, type));
}

static Pointer generic_parameter_row(Reflection *reflection, const GenericParam *parameter,
                                     Generics named)
{
    Pointers constraints = {0};
    VEC_FOR_EACH(sig, parameter->constraints)
        add_type(reflection, &constraints, type_resolve(reflection->compiler->types, sig, named));
    Pointer list = pointer_to_list(reflection, &constraints);
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_name(reflection, parameter->name));
    row_pointer(reflection, list);
    row_integer(reflection, parameter->flags, sizeof(uint32_t));
    return row;
}

static Pointer generics_row(Reflection *reflection, const GenericParams *parameters, TypeList args,
                            Generics named)
{
    if (!parameters->count)
        return (Pointer){0};
    Pointers rows = {0};
    for (uint32_t i = 0; !args.count && i < parameters->count; i++)
        VEC_PUSH(reflection->arena, rows,
                 generic_parameter_row(reflection, &parameters->items[i], named));
    Pointer row = row_begin(reflection);
    row_integer(reflection, parameters->count, sizeof(uint32_t));
    row_integer(reflection, args.count == 0, sizeof(uint32_t));
    VEC_FOR_EACH(parameter, rows)
        row_pointer(reflection, parameter);
    for (uint32_t i = 0; i < args.count; i++) {
        write_type_reference(reflection, args.items[i]);
        row_begin(reflection);
    }
    return row;
}

static Type *definition_of(Reflection *reflection, TypeDef *def)
{
    return def ? type_of_def(reflection->compiler->types, def) : NULL;
}

Pointer shape_row(Reflection *reflection, Type *type)
{
    TypeDef *def = type->def;
    Pointer generics =
        generics_row(reflection, &def->generics, type->args, named_generics(type, NULL));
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
    member = write_member(
        reflection, (Row){.name = def->name,
                          .extra = constant_row(reflection, def->constant, field->type),
                          .owner = field->owner,
                          .type = type_substitute(field->type, named_generics(field->owner, NULL)),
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
    Type *type = position ? signature->params.items[first + position - 1] : signature->result;
    return type->is_open ? type_substitute(type, named_generics(method->owner, method->def)) : type;
}

/* Null if there are none. */
static Pointer required_modifiers(Reflection *reflection, const TypeSig *sig)
{
    TypeSystem *types = reflection->compiler->types;
    Pointers list = {0};
    for (; sig->kind == ELEMENT_CMOD_REQD || sig->kind == ELEMENT_CMOD_OPT; sig = sig->inner) {
        TypeDef *def = sig->kind == ELEMENT_CMOD_REQD && sig->name
                           ? type_name_resolve(types, sig->name)
                           : NULL;
        if (def)
            add_type(reflection, &list, type_of_def(types, def));
    }
    return list.count ? pointer_to_list(reflection, &list) : (Pointer){0};
}

static Pointer parameter_rows(Reflection *reflection, Method *method)
{
    Pointers rows = {0};
    for (uint32_t i = 0; i <= method->def->sig->param_count; i++) {
        const ParamDef *def = &method->def->params[i];
        Type *type = parameter_type(method, i);
        const MethodSig *sig = method->def->sig;
        Row row = {.name = def->name,
                   .parts = required_modifiers(reflection, i ? sig->params[i - 1] : sig->result),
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
    row.extra =
        generics_row(reflection, &def->generics, method->args, named_generics(method->owner, def));
    member = write_member(reflection, row);
    member->method = method;
    g_hash_table_insert(reflection->member_rows, method, member);
    return member;
}

static Pointer accessor_row(Reflection *reflection, Type *owner, const PropertyDef *property,
                            MemberRef *ref)
{
    const Problem *problem;
    Method *found = ref ? method_resolve(owner->system, ref, type_generics(owner), &problem) : NULL;
    if (!found || found->def->owner != owner->def)
        return (Pointer){0};
    Member *member = method_row(reflection, method_of_def(owner, found->def));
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
        Type *type = type_resolve(owner->system, property->type, named_generics(owner, NULL));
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
    VEC_FOR_EACH(def, owner->def->fields) {
        Member *member = field_row(reflection, field_instance(owner, def));
        if (member)
            VEC_PUSH(reflection->arena, *rows, member->row);
    }
}

static bool belongs_in(Index index, const MethodDef *def)
{
    if (index == INDEX_VIRTUALS)
        return (def->flags & (METHOD_VIRTUAL | METHOD_FINAL)) == METHOD_VIRTUAL &&
               !(def->owner->flags & TYPE_SEALED);
    return (def->name[0] == '.') == (index == INDEX_CONSTRUCTORS);
}

static void add_methods(Reflection *reflection, Pointers *rows, Type *owner, Index index)
{
    VEC_FOR_EACH(def, owner->def->methods) {
        Member *member =
            belongs_in(index, def) ? method_row(reflection, method_of_def(owner, def)) : NULL;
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
        add_methods(reflection, &rows, type, index);
    return pointer_to_list(reflection, &rows);
}
