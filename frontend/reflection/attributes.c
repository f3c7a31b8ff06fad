/* Constants and custom attributes, decoded now so that the program needs no parser for them. */
#include "frontend/model/attribute.h"
#include "frontend/reflection/rows.h"

#include <string.h>

/* What is known of one attribute while it is written. */
typedef struct Decoder {
    Reflection *reflection;
    const Module *module; /* in which the attribute is applied */
    bool has_failed;
} Decoder;

static Pointer value_row(Reflection *reflection, Type *type, Pointer payload)
{
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_type(reflection, type));
    row_pointer(reflection, payload);
    return row;
}

static Pointer number_row(Reflection *reflection, Type *type, uint64_t bits)
{
    reach_keep_allocated(reflection->compiler->reach, type);
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_type(reflection, type));
    row_integer(reflection, bits, sizeof bits);
    return row;
}

/* An enum if the variable is one, and else the primitive. */
static Type *number_type(TypeSystem *types, ElementType kind, Type *declared)
{
    if (declared && declared->kind == ELEMENT_BYREF)
        declared = declared->element;
    return declared && !declared->is_open && type_is_enum(declared) ? declared
                                                                    : type_primitive(types, kind);
}

Pointer constant_row(Reflection *reflection, Constant constant, Type *declared)
{
    Compiler *compiler = reflection->compiler;
    Blob bytes = constant.value;
    if (!constant.kind)
        return (Pointer){0};
    if (constant.kind == ELEMENT_CLASS)
        return value_row(reflection, type_primitive(compiler->types, ELEMENT_OBJECT), (Pointer){0});
    if (constant.kind == ELEMENT_STRING) {
        /* The copy is aligned. */
        Utf16 text = {arena_copy(reflection->arena, bytes.bytes, bytes.size_bytes),
                      bytes.size_bytes / sizeof(uint16_t)};
        return value_row(reflection, type_primitive(compiler->types, ELEMENT_STRING),
                         (Pointer){&string_literal(compiler, text)->symbol, 0});
    }
    uint64_t bits = 0;
    if (bytes.size_bytes)
        memcpy(&bits, bytes.bytes, MIN(bytes.size_bytes, sizeof bits));
    return number_row(reflection, number_type(compiler->types, constant.kind, declared), bits);
}

static ElementType underlying_kind(void *types, const TypeSig *sig)
{
    Type *type = type_resolve(types, sig, (Generics){0});
    return !type->problem && type_is_enum(type) ? type_underlying(type)->kind : 0;
}

/* Object, after a failure. */
static Type *resolve(Decoder *decoder, const TypeSig *sig)
{
    TypeSystem *types = decoder->reflection->compiler->types;
    Type *type = sig ? type_resolve(types, sig, (Generics){0}) : NULL;
    if (type && type_can_be_kept(type))
        return type;
    decoder->has_failed = true;
    return type_primitive(types, ELEMENT_OBJECT);
}

static Pointer argument_row(Decoder *decoder, const AttributeValue *value, Type *declared);

static Pointer array_row(Decoder *decoder, const AttributeValue *value, Type *declared)
{
    Reflection *reflection = decoder->reflection;
    Type *type = declared->kind == ELEMENT_SZARRAY ? declared
                                                   : type_vector_of(resolve(decoder, value->type));
    Pointers items = {0};
    for (uint32_t i = 0; i < value->element_count; i++)
        VEC_PUSH(reflection->arena, items,
                 argument_row(decoder, &value->elements[i], type->element));
    reach_keep_allocated(reflection->compiler->reach, type);
    return value_row(reflection, type, pointer_to_list(reflection, &items));
}

static Pointer argument_row(Decoder *decoder, const AttributeValue *value, Type *declared)
{
    Reflection *reflection = decoder->reflection;
    Compiler *compiler = reflection->compiler;
    if (value->is_null)
        return value_row(reflection, declared, (Pointer){0});
    if (value->kind == ELEMENT_SZARRAY)
        return array_row(decoder, value, declared);
    if (value->kind == ELEMENT_STRING)
        return value_row(reflection, type_primitive(compiler->types, ELEMENT_STRING),
                         (Pointer){&string_literal_utf8(compiler, value->string)->symbol, 0});
    if (value->kind != ELEMENT_CLASS)
        return number_row(reflection,
                          number_type(compiler->types, value->kind,
                                      value->type ? resolve(decoder, value->type) : declared),
                          (uint64_t)value->integer);
    /* Such a type is often a converter, which a library then constructs. */
    Type *named = resolve(decoder, value->type);
    if (module_role(decoder->module) != MODULE_LIBRARY)
        exposure_raise(reflection, named, EXPOSURE_NAMED);
    if (module_role(decoder->module) != MODULE_LIBRARY && named->is_open && named->def)
        instances_add_definition(reflection, type_definition(named), decoder->module);
    return value_row(reflection, library_type(compiler->types, "System.Type"),
                     pointer_to_type(reflection, named));
}

/* The field, or the property's setter. Gives the type that it takes, or NULL if there is none. */
static Type *find_named(Arena *arena, Type *owner, const NamedArgument *argument, Member *member)
{
    if (!argument->is_property) {
        member->field = type_find_field(owner, argument->name);
        return member->field ? member->field->type : NULL;
    }
    member->method = type_find_method(owner, arena_printf(arena, "set_%s", argument->name), 1);
    return member->method && !method_is_static(member->method)
               ? method_signature(member->method)->params.items[1]
               : NULL;
}

/* Null if the attribute is malformed or names what is missing. */
static Pointer attribute_row(Decoder decoder, const Attribute *attribute, Method *constructor)
{
    Reflection *reflection = decoder.reflection;
    Arena *arena = reflection->arena;
    AttributeArguments arguments = {0};
    if (!attribute_read(arena, attribute, underlying_kind, reflection->compiler->types, &arguments))
        return (Pointer){0};
    Pointers values = {0};
    Pointers names = {0};
    for (uint32_t i = 0; i < arguments.fixed.count; i++)
        VEC_PUSH(arena, values,
                 argument_row(&decoder, &arguments.fixed.items[i],
                              method_signature(constructor)->params.items[i + 1]));
    Member *named = ARENA_ARRAY(arena, Member, arguments.named.count);
    VEC_FOR_EACH(argument, arguments.named) {
        Type *declared = find_named(arena, constructor->owner, &argument, &named[names.count]);
        if (!declared)
            return (Pointer){0};
        VEC_PUSH(arena, values, argument_row(&decoder, &argument.value, declared));
        VEC_PUSH(arena, names, pointer_to_name(reflection, argument.name));
    }
    if (decoder.has_failed)
        return (Pointer){0};
    Pointer value_list = pointer_to_list(reflection, &values);
    Pointer name_list = pointer_to_list(reflection, &names);
    Pointer row = row_begin(reflection);
    row_pointer(reflection, pointer_to_type(reflection, constructor->owner));
    row_pointer(reflection,
                pointer_to_function(attribute_maker(reflection, constructor, named, names.count)));
    row_pointer(reflection, value_list);
    row_pointer(reflection, name_list);
    row_integer(reflection, method_token(constructor->def), sizeof(uint32_t));
    exposure_raise(reflection, constructor->owner, EXPOSURE_USED);
    return row;
}

/* Outside the program, the notes to compilers, debuggers and analysers are left out. */
static bool is_kept(const Reflection *reflection, const Attribute *attribute, const Module *module)
{
    static const char *const NOTES[] = {
        "System.Runtime.CompilerServices.",
        "System.Runtime.InteropServices.",
        "System.Runtime.Versioning.",
        "System.Diagnostics.",
        "System.Security.",
        "System.ComponentModel.Editor",
        "System.ComponentModel.Designer",
        "System.CLSCompliant",
        "System.Xml.Serialization.XmlSchemaProvider",
    };
    const char *name = attribute_type_name(attribute);
    if (module_is_program(reflection, module) ||
        !strcmp(name, "System.Runtime.CompilerServices.ExtensionAttribute") ||
        !strcmp(name, "System.Runtime.CompilerServices.CompilerGeneratedAttribute"))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(NOTES); i++) {
        if (g_str_has_prefix(name, NOTES[i]))
            return false;
    }
    return true;
}

Pointer attribute_rows(Reflection *reflection, const Attributes *attributes, const Module *module)
{
    Pointers rows = {0};
    VEC_FOR_EACH(attribute, *attributes) {
        const Problem *problem;
        Method *constructor = is_kept(reflection, &attribute, module)
                                  ? method_resolve(reflection->compiler->types,
                                                   attribute.constructor, (Generics){0}, &problem)
                                  : NULL;
        Pointer row =
            constructor && !type_problem(constructor->owner)
                ? attribute_row((Decoder){reflection, module, false}, &attribute, constructor)
                : (Pointer){0};
        if (row.symbol)
            VEC_PUSH(reflection->arena, rows, row);
    }
    return rows.count ? pointer_to_list(reflection, &rows) : (Pointer){0};
}
