/* System.Text.Json without its source generator. It makes a converter for each type by
 * MakeGenericType, and this follows its choices from the types that the program serializes. */
#include "frontend/import/calls.h"
#include "frontend/model/attribute.h"
#include "frontend/reflection/state.h"

#include <string.h>

enum {
    MAX_DEPTH = 6,
    SMALL_CONSTRUCTOR_PARAMETERS = 4,
    MAX_CONVERTER_ARGUMENTS = 1 + SMALL_CONSTRUCTOR_PARAMETERS
};

typedef struct Collection {
    const char *shape, *converter;
} Collection;

/* In the order in which the serializer tries them. */
static const Collection COLLECTIONS[] = {
    {"Generic.IAsyncEnumerable`1", "IAsyncEnumerableOfTConverter`2"},
    {"Generic.List`1", "ListOfTConverter`2"},
    {"Generic.Dictionary`2", "DictionaryOfTKeyTValueConverter`3"},
    {"Generic.IDictionary`2", "IDictionaryOfTKeyTValueConverter`3"},
    {"Generic.IReadOnlyDictionary`2", "IReadOnlyDictionaryOfTKeyTValueConverter`3"},
    {"Generic.IList`1", "IListOfTConverter`2"},
    {"Generic.ISet`1", "ISetOfTConverter`2"},
    {"Generic.ICollection`1", "ICollectionOfTConverter`2"},
    {"Generic.Stack`1", "StackOfTConverter`2"},
    {"Generic.Queue`1", "QueueOfTConverter`2"},
    {"Concurrent.ConcurrentStack`1", "ConcurrentStackOfTConverter`2"},
    {"Concurrent.ConcurrentQueue`1", "ConcurrentQueueOfTConverter`2"},
    {"Generic.IEnumerable`1", "IEnumerableOfTConverter`2"},
    {"IDictionary", "IDictionaryConverter`1"},
    {"IList", "IListConverter`1"},
    {"IEnumerable", "IEnumerableConverter`1"},
};

static bool names(const TypeSig *sig, const char *prefix)
{
    return sig && sig->name && g_str_has_prefix(sig->name->name, prefix);
}

/* The library marks such methods for .NET's own trimmer. Besides JsonSerializer's, they include
 * JsonArray.Add<T> and JsonSerializerOptions.Default. */
static bool needs_reflection(TypeSystem *types, MemberRef *ref)
{
    const Problem *problem;
    const Method *method = names(ref->owner, "System.Text.Json.")
                               ? method_resolve(types, ref, (Generics){0}, &problem)
                               : NULL;
    return method &&
           attribute_find(&method->def->attributes,
                          "System.Diagnostics.CodeAnalysis.RequiresUnreferencedCodeAttribute");
}

/* Whether any assembly outside the library serializes without generated metadata. */
static bool uses_reflection(const Reflection *reflection)
{
    enum { FIRST_MEMBER_REF = 0x0A000001 };
    TypeSystem *types = reflection->compiler->types;
    VEC_FOR_EACH(module, types->modules) {
        const Token *token;
        for (uint32_t number = FIRST_MEMBER_REF;
             module_role(module) != MODULE_LIBRARY && (token = module_token(module, number));
             number++) {
            if (token->kind == TOKEN_METHOD && needs_reflection(types, token->member))
                return true;
        }
    }
    return false;
}

static void add_type(Reflection *reflection, Type *type)
{
    if (type->depth <= MAX_DEPTH && type_can_be_boxed(type) &&
        g_hash_table_add(reflection->json_known, type))
        VEC_PUSH(reflection->arena, reflection->json_types, type);
}

bool json_is_generated(const Method *method)
{
    const TypeDef *def = method->def->owner;
    while (def->enclosing && type_def_is_compilers_own(def))
        def = def->enclosing;
    return names(def->base, "System.Text.Json.Serialization.JsonSerializerContext");
}

void json_note_call(Reflection *reflection, Method *callee)
{
    if (strcmp(callee->def->owner->module->assembly, "System.Text.Json") != 0)
        return;
    for (uint32_t i = 0; i < callee->args.count; i++)
        add_type(reflection, callee->args.items[i]);
    TypeList params = method_signature(callee)->params;
    for (uint32_t i = 0; i < params.count; i++) {
        /* The type may then be that of any object. */
        if (type_is(params.items[i], "System.Type"))
            add_type(reflection, type_primitive(callee->owner->system, ELEMENT_OBJECT));
    }
}

/* This is how the serializer finds what to do with a value that is declared as Object. */
static bool asks_for_run_time_type(const Method *method, const Value *args)
{
    const IrInst *may_fall_back = args[method->def->sig->param_count].inst;
    return may_fall_back->op == IR_CONST && may_fall_back->imm;
}

bool json_expand_call(Reflection *reflection, Emitter *e, Method *method, Value *args,
                      Value *result)
{
    if (method_is(method, "System.Text.Json.JsonSerializer", "get_IsReflectionEnabledByDefault")) {
        if (!reflection->json_module && uses_reflection(reflection))
            reflection->json_module = method->def->owner->module;
        *result = value_int32(
            e, reflection->json_module &&
                   compiler_switch(e->compiler,
                                   "System.Text.Json.JsonSerializer.IsReflectionEnabledByDefault",
                                   true));
        return true;
    }
    if (!method_is(method, "System.Text.Json.JsonSerializerOptions", "GetTypeInfoInternal") ||
        !asks_for_run_time_type(method, args) || !uses_reflection(reflection))
        return false;
    Type *helper = library_type(e->types, "Kiln.Plugs.Sequences");
    args[1] = emit_call(e, type_find_method(helper, "SerializedAs", 1), &args[1]);
    *result = emit_callee(e, callee_direct(e, method, args), args);
    return true;
}

/* `name` is what follows System.Text.Json.Serialization. */
static void keep_instance(Reflection *reflection, const char *name, Type *const *args,
                          uint32_t count)
{
    const char *full_name =
        intern_name(arena_printf(reflection->arena, "System.Text.Json.Serialization.%s", name));
    TypeDef *def = module_find_type(reflection->json_module, NULL, full_name);
    if (!def)
        return;
    Type *type = type_instance(reflection->compiler->types, def, (TypeList){args, count});
    g_hash_table_add(reflection->constructed, type);
    reach_keep_type(reflection->compiler->reach, type);
    exposure_raise(reflection, type, EXPOSURE_MENTIONED);
}

/* The converter takes the type and then `rest`, which are serialized in their turn. */
static void keep_converter(Reflection *reflection, const char *name, Type *type, TypeList rest)
{
    Type *args[MAX_CONVERTER_ARGUMENTS] = {type};
    for (uint32_t i = 0; i < rest.count; i++) {
        args[i + 1] = rest.items[i];
        add_type(reflection, rest.items[i]);
    }
    keep_instance(reflection, arena_printf(reflection->arena, "Converters.%s", name), args,
                  rest.count + 1);
}

/* The type itself, or its base or interface, that has this name after System.Collections. */
static Type *find_shape(Type *type, const char *shape)
{
    const char *name = arena_printf(type->system->arena, "System.Collections.%s", shape);
    Type *base = type_library_ancestor(type, name);
    if (base)
        return base;
    TypeList interfaces = type_interfaces(type);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (type_is(interfaces.items[i], name))
            return interfaces.items[i];
    }
    return NULL;
}

/* The converter fills the collection by a Func<IEnumerable<T>, TCollection>. */
static void keep_immutable_converter(Reflection *reflection, Type *type)
{
    keep_converter(reflection,
                   type->args.count == 2
                       ? "ImmutableDictionaryOfTKeyTValueConverterWithReflection`3"
                       : "ImmutableEnumerableOfTConverterWithReflection`2",
                   type, type->args);
    Type *filler[] = {find_shape(type, "Generic.IEnumerable`1"), type};
    exposure_raise(reflection,
                   type_instance(type->system, library_type_def(type->system, "System.Func`2"),
                                 (TypeList){filler, G_N_ELEMENTS(filler)}),
                   EXPOSURE_USED);
}

static bool keep_memory_converter(Reflection *reflection, Type *type)
{
    bool is_read_only = type_is(type, "System.ReadOnlyMemory`1");
    if (!is_read_only && !type_is(type, "System.Memory`1"))
        return false;
    add_type(reflection, type->args.items[0]);
    keep_instance(reflection,
                  is_read_only ? "Converters.ReadOnlyMemoryConverter`1"
                               : "Converters.MemoryConverter`1",
                  type->args.items, 1);
    return true;
}

static bool keep_collection_converter(Reflection *reflection, Type *type)
{
    if (type->args.count && !type->def->enclosing && type_is_collection(type) &&
        g_str_has_prefix(type->def->name, "System.Collections.Immutable.")) {
        keep_immutable_converter(reflection, type);
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(COLLECTIONS); i++) {
        const Type *shape = find_shape(type, COLLECTIONS[i].shape);
        if (shape) {
            keep_converter(reflection, COLLECTIONS[i].converter, type, shape->args);
            return true;
        }
    }
    return false;
}

/* The one that is marked, or the only public one. NULL where the default constructor serves. */
static MethodDef *find_constructor(const Type *type)
{
    MethodDef *found = NULL;
    uint32_t public_count = 0;
    VEC_FOR_EACH(def, type->def->methods) {
        if (strcmp(def->name, ".ctor") != 0)
            continue;
        if (attribute_find(&def->attributes,
                           "System.Text.Json.Serialization.JsonConstructorAttribute"))
            return def;
        if ((def->flags & ACCESS_MASK) == ACCESS_PUBLIC) {
            found = def;
            public_count++;
        }
    }
    bool may_construct =
        !type_is_value(type) || type_is(type, "System.Collections.Generic.KeyValuePair`2");
    return public_count == 1 && may_construct && !(type->def->flags & TYPE_ABSTRACT) ? found : NULL;
}

static void keep_object_converter(Reflection *reflection, Type *type)
{
    MethodDef *constructor = find_constructor(type);
    uint32_t count = constructor ? constructor->sig->param_count : 0;
    if (count == 0 || count > SMALL_CONSTRUCTOR_PARAMETERS) {
        keep_converter(reflection,
                       count ? "LargeObjectWithParameterizedConstructorConverterWithReflection`1"
                             : "ObjectDefaultConverter`1",
                       type, (TypeList){0});
        return;
    }
    TypeList params = method_signature(method_of_def(type, constructor))->params;
    Type *args[MAX_CONVERTER_ARGUMENTS] = {type};
    for (uint32_t i = 1; i < MAX_CONVERTER_ARGUMENTS; i++) {
        args[i] = i <= count ? params.items[i] : type_primitive(type->system, ELEMENT_OBJECT);
        if (!type_can_be_boxed(args[i]))
            return;
    }
    keep_instance(reflection, "Converters.SmallObjectWithParameterizedConstructorConverter`5", args,
                  MAX_CONVERTER_ARGUMENTS);
}

static void add_member_types(Reflection *reflection, Type *type)
{
    for (; type && type->def; type = type_base(type)) {
        VEC_FOR_EACH(property, type->def->properties) {
            if (property_is_data(&property) || property.setter)
                add_type(reflection,
                         type_resolve(type->system, property.type, type_generics(type)));
        }
        VEC_FOR_EACH(def, type->def->fields) {
            if (!(def->flags & FIELD_STATIC) &&
                ((def->flags & ACCESS_MASK) == ACCESS_PUBLIC ||
                 attribute_find(&def->attributes,
                                "System.Text.Json.Serialization.JsonIncludeAttribute")))
                add_type(reflection, field_instance(type, def)->type);
        }
    }
}

static void add_derived_types(Reflection *reflection, Type *type)
{
    VEC_FOR_EACH(attribute, type->def->attributes) {
        AttributeArguments arguments = {0};
        if (!strcmp(attribute_type_name(&attribute),
                    "System.Text.Json.Serialization.JsonDerivedTypeAttribute") &&
            attribute_read(reflection->arena, &attribute, NULL, NULL, &arguments) &&
            arguments.fixed.count && arguments.fixed.items[0].type)
            add_type(reflection,
                     type_resolve(type->system, arguments.fixed.items[0].type, (Generics){0}));
    }
}

/* The library's other types either have a converter that is built in, or are no data. */
static bool is_plain_object(const Type *type)
{
    return !type_is_from_library(type) ||
           type_is(type, "System.Collections.Generic.KeyValuePair`2") ||
           (type->def && (g_str_has_prefix(type->def->name, "System.Tuple`") ||
                          g_str_has_prefix(type->def->name, "System.ValueTuple`")));
}

static void keep_converters(Reflection *reflection, Type *type)
{
    exposure_raise(reflection, type, EXPOSURE_USED);
    if (type->def && type->args.count)
        exposure_raise(reflection, type_definition(type), EXPOSURE_MENTIONED);
    keep_instance(reflection, "Metadata.JsonPropertyInfo`1", &type, 1);
    keep_instance(reflection, "Metadata.JsonTypeInfo`1", &type, 1);
    Type *value = type_nullable_value(type);
    if (value) {
        add_type(reflection, value);
        keep_converter(reflection, "NullableConverter`1", value, (TypeList){0});
    } else if (type_is_enum(type)) {
        keep_converter(reflection, "EnumConverter`1", type, (TypeList){0});
    } else if (type->kind == ELEMENT_SZARRAY) {
        keep_converter(reflection, "ArrayConverter`2", type, (TypeList){&type->element, 1});
    } else if (type->kind != ELEMENT_STRING && type->def &&
               type->def->module != reflection->json_module &&
               !keep_memory_converter(reflection, type) &&
               !keep_collection_converter(reflection, type) && is_plain_object(type)) {
        keep_object_converter(reflection, type);
        add_member_types(reflection, type);
        add_derived_types(reflection, type);
    }
}

/* A value declared as Object is written as what it is, which may be any of the program's data. */
static void add_run_time_types(Reflection *reflection)
{
    if (!g_hash_table_contains(reflection->json_known,
                               type_primitive(reflection->compiler->types, ELEMENT_OBJECT)))
        return;
    VEC_FOR_EACH(type, reflection->created_types) {
        /* An iterator is written as its interface: see Kiln.Plugs.Sequences. */
        bool is_iterator = type_is_interface(type) || type_def_is_compilers_own(type->def);
        Type *sequence = is_iterator ? find_shape(type, "Generic.IEnumerable`1") : NULL;
        if (sequence)
            add_type(reflection, sequence);
        else if (!type->def ||
                 (exposure_keeps_objects(reflection, type) && !type_is_delegate(type)))
            add_type(reflection, type);
    }
}

void json_keep(Reflection *reflection)
{
    if (!reflection->json_module || !index_is_reached(reflection, INDEX_GENERIC_TYPES))
        return;
    VEC_FOR_EACH(type, reflection->named_types)
        add_type(reflection, type);
    do {
        while (reflection->json_count < reflection->json_types.count)
            keep_converters(reflection, reflection->json_types.items[reflection->json_count++]);
        add_run_time_types(reflection);
    } while (reflection->json_count < reflection->json_types.count);
}
