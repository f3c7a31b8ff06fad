/* The state's life, and the calls whose results only the compiler knows. */
#include "frontend/reflection/rows.h"

#include <string.h>

static void for_each_table(Reflection *reflection, void (*action)(GHashTable **table))
{
    GHashTable **tables[] = {
        &reflection->name_offsets,     &reflection->member_rows,
        &reflection->assembly_rows,    &reflection->attribute_makers,
        &reflection->literals,         &reflection->tokens,
        &reflection->exposures,        &reflection->made,
        &reflection->constructed,      &reflection->json_known,
        &reflection->created,          &reflection->allocated,
        &reflection->listed_functions, &reflection->generic_makers,
        &reflection->guessed,          &reflection->relevances,
        &reflection->searched_modules, &reflection->listed_modules,
        &reflection->warned,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        action(tables[i]);
}

static void create_table(GHashTable **table)
{
    *table = g_hash_table_new(NULL, NULL);
}

static void destroy_table(GHashTable **table)
{
    g_hash_table_unref(*table);
}

Reflection *reflection_create(Compiler *compiler)
{
    Reflection *reflection = ARENA_NEW(compiler->arena, Reflection);
    reflection->compiler = compiler;
    reflection->arena = compiler->arena;
    reflection->indexes_class = library_type_def(compiler->types, "Kiln.Plugs.Indexes");
    for_each_table(reflection, create_table);
    return reflection;
}

void reflection_destroy(Reflection *reflection)
{
    for_each_table(reflection, destroy_table);
}

bool plug_is_reached(Compiler *compiler, const char *class_name, const char *name)
{
    Method *method = type_find_method(library_type(compiler->types, class_name), name, -1);
    return method && method_func(compiler, method)->symbol.live;
}

static Value address_of(Emitter *e, Pointer pointer)
{
    return value_of(e, ir_address(&e->b, IR_PTR, pointer.symbol, pointer.offset));
}

static bool expand_index(Reflection *reflection, Emitter *e, const char *name, Value *result)
{
    static const char *const NAMES[INDEX_COUNT] = {
#define INDEX(id, name) name,
#include "frontend/reflection/indexes.def"
#undef INDEX
    };
    for (Index index = 0; index < INDEX_COUNT; index++) {
        if (!strcmp(name, NAMES[index])) {
            *result = address_of(e, (Pointer){&index_data(reflection, index)->symbol, 0});
            return true;
        }
    }
    return false;
}

/* Calls a method of Kiln.Plugs.FromRow, which makes the object for a row. */
static bool give_object(Emitter *e, const char *maker, Pointer row, Value *result)
{
    Value address = address_of(e, row);
    *result = emit_call(e, type_find_method(library_type(e->types, "Kiln.Plugs.FromRow"), maker, 1),
                        &address);
    return true;
}

static bool give_method(Reflection *reflection, Emitter *e, Method *method, Value *result)
{
    const Member *member = method ? method_row(reflection, method) : NULL;
    if (!member)
        return false;
    g_hash_table_add(reflection->tokens, method);
    exposure_raise(reflection, method->owner, EXPOSURE_MENTIONED);
    return give_object(e, method->def->name[0] == '.' ? "Constructor" : "Method", member->row,
                       result);
}

static bool give_field(Reflection *reflection, Emitter *e, Field *field, Value *result)
{
    const Member *member = field ? field_row(reflection, field) : NULL;
    if (!member)
        return false;
    g_hash_table_add(reflection->tokens, field);
    return give_object(e, "Field", member->row, result);
}

static bool expand_assembly(Reflection *reflection, Emitter *e, Method *method, Value *result)
{
    const Method *entry_point = reflection->compiler->entry_point;
    const char *name = method->def->name;
    if (e->method && !strcmp(name, "GetExecutingAssembly")) {
        Module *module = e->method->def->owner->module;
        g_hash_table_add(reflection->searched_modules, module);
        return give_object(e, "Assembly", assembly_row(reflection, module), result);
    }
    if (strcmp(name, "GetEntryAssembly") != 0)
        return false;
    if (entry_point)
        return give_object(e, "Assembly", assembly_row(reflection, entry_point->def->owner->module),
                           result);
    *result = value_zero(e, method->owner);
    return true;
}

static bool makes_code(const Method *method)
{
    return type_is(method->owner, "System.Reflection.Emit.DynamicMethod") ||
           method_is(method, "System.Reflection.Emit.AssemblyBuilder", "DefineDynamicAssembly");
}

/* A library that generates code mostly has another way too, and takes it when the runtime says
 * that it must. So only the program's own use is an error. */
static bool refuse_to_make_code(Reflection *reflection, Emitter *e, Method *method, Value *result)
{
    if (e->method && module_is_program(reflection, e->method->def->owner->module))
        emit_unsupported(
            e,
            "%s makes code at run time, which a program that is compiled ahead of time cannot do",
            type_name(method->owner));
    emit_call(e,
              type_find_method(library_type(e->types, "System.Reflection.Emit.AssemblyBuilder"),
                               "ThrowDynamicCodeNotSupported", 0),
              NULL);
    Type *type = method_signature(method)->result;
    *result = type->kind == ELEMENT_VOID ? value_void() : value_zero(e, type);
    return true;
}

bool reflection_expand_call(Reflection *reflection, Emitter *e, Method *method, Value *args,
                            Value *result)
{
    const TypeDef *owner = method->def->owner;
    if (owner == reflection->indexes_class)
        return expand_index(reflection, e, method->def->name, result);
    if (method_is(method, "Kiln.Plugs.FromRow", "EntryPoint")) {
        *result = value_zero(e, method_signature(method)->result);
        give_method(reflection, e, reflection->compiler->entry_point, result);
        return true;
    }
    if (!strcmp(owner->module->assembly, "System.Linq.Expressions"))
        return expressions_expand_call(reflection, e, method, args, result);
    if (!strcmp(owner->module->assembly, "System.Text.Json"))
        return json_expand_call(reflection, e, method, args, result);
    if (!g_str_has_prefix(owner->name, "System.Reflection."))
        return false;
    if (makes_code(method))
        return refuse_to_make_code(reflection, e, method, result);
    if (method_is(method, "System.Reflection.MethodBase", "GetMethodFromHandle"))
        return give_method(reflection, e, args[0].method, result);
    if (method_is(method, "System.Reflection.MethodBase", "GetCurrentMethod"))
        return give_method(reflection, e, e->method, result);
    if (method_is(method, "System.Reflection.FieldInfo", "GetFieldFromHandle"))
        return give_field(reflection, e, args[0].named_field, result);
    return type_is(method->owner, "System.Reflection.Assembly") &&
           expand_assembly(reflection, e, method, result);
}
