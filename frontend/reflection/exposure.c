/* Which types have their members described, and which of those members can be used. Everything of
 * the program's own assembly can. For the rest, the program's code gives the clues. */
#include "frontend/reflection/state.h"
#include "ir/edit.h"

#include <string.h>

/* A type may mention ever larger instances of itself. */
enum { MAX_DEPTH = 8, MAX_DEPTH_WITHOUT_OBJECTS = 3 };

bool module_is_program(const Reflection *reflection, const Module *module)
{
    const Method *entry_point = reflection->compiler->entry_point;
    return entry_point ? module == entry_point->def->owner->module
                       : module_role(module) == MODULE_INPUT;
}

bool type_is_from_library(const Type *type)
{
    return !type->def || module_role(type->def->module) == MODULE_LIBRARY;
}

static bool is_from_program(const Reflection *reflection, const Type *type)
{
    return type->def && module_is_program(reflection, type->def->module);
}

static bool is_public(const TypeDef *def)
{
    uint32_t visibility = def->flags & TYPE_VISIBILITY_MASK;
    return visibility == TYPE_PUBLIC ||
           (visibility == TYPE_NESTED_PUBLIC && is_public(def->enclosing));
}

/* Closures, state machines and the like. An anonymous type is data like any other. */
static bool is_compilers_own(const TypeDef *def)
{
    return def && ((def->name[0] == '<' && !strstr(def->name, "AnonymousType")) ||
                   is_compilers_own(def->enclosing));
}

Exposure exposure_of(const Reflection *reflection, const Type *type)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(reflection->exposures, type));
}

void exposure_raise(Reflection *reflection, Type *type, Exposure exposure)
{
    Exposure before = exposure_of(reflection, type);
    if (before >= exposure || type->problem || type->depth > MAX_DEPTH)
        return;
    g_hash_table_insert(reflection->exposures, type, GUINT_TO_POINTER(exposure));
    if (!before)
        VEC_PUSH(reflection->arena, reflection->exposed, type);
    VEC_PUSH(reflection->arena, reflection->unexplored, type);
}

static bool is_among(const Type *type, TypeList list)
{
    bool is_found = false;
    for (uint32_t i = 0; i < list.count; i++)
        is_found |= list.items[i] == type;
    return is_found;
}

static void note_typeof(Reflection *reflection, const Method *user, Type *type)
{
    if (type->is_open && type->def && !type->args.count &&
        !is_among(type, (TypeList){reflection->named_definitions.items,
                                   reflection->named_definitions.count}))
        VEC_PUSH(reflection->arena, reflection->named_definitions, type);
    /* A dependency's type arguments are most often the program's choice. */
    bool is_programs = is_from_program(reflection, user->owner);
    Exposure exposure = is_programs ? EXPOSURE_NAMED
                        : is_among(type, user->args) || is_among(type, user->owner->args) ||
                                !type_is_from_library(type)
                            ? EXPOSURE_USED
                            : EXPOSURE_MENTIONED;
    if (is_programs && !type->is_open && g_hash_table_add(reflection->tokens, type))
        VEC_PUSH(reflection->arena, reflection->named_types, type);
    exposure_raise(reflection, type, exposure);
}

static void note_literal(Reflection *reflection, const Method *user, const IrData *string)
{
    enum { MAX_NAME_LENGTH = 1000 };
    const Compiler *compiler = reflection->compiler;
    const uint8_t *units = string->bytes + object_bias(compiler) +
                           array_data_offset(compiler, string->object_class->origin);
    g_autofree char *text = g_utf16_to_utf8((const gunichar2 *)units, -1, NULL, NULL, NULL);
    if (!text || strlen(text) > MAX_NAME_LENGTH)
        return;
    g_hash_table_add(reflection->literals, (void *)intern_name(text));
    if (is_from_program(reflection, user->owner))
        VEC_PUSH(reflection->arena, reflection->type_names, intern_name(text));
}

static void note_address(Reflection *reflection, const Method *user, IrSymbol *symbol)
{
    if (symbol->kind != IR_SYMBOL_DATA) {
        VEC_PUSH(reflection->arena, reflection->delegate_targets, (IrFunc *)symbol);
        return;
    }
    const IrData *data = (IrData *)symbol;
    const Type *type = data->object_class ? data->object_class->origin : NULL;
    if (type && type->kind == ELEMENT_STRING)
        note_literal(reflection, user, data);
    if (!type || !type_is(type, "System.RuntimeType"))
        return;
    VEC_FOR_EACH(reloc, data->relocs) {
        if (reloc.symbol)
            note_typeof(reflection, user, descriptor_type((IrData *)reloc.symbol));
    }
}

static void note_object(Reflection *reflection, const Method *user, Type *type)
{
    bool is_own = !type_is_from_library(type);
    bool is_visible = !type->def || is_public(type->def);
    if (is_from_program(reflection, user->owner) ? is_own || is_visible : is_own && is_visible)
        exposure_raise(reflection, type, EXPOSURE_USED);
}

static void note_new(Reflection *reflection, const Method *user, Type *type)
{
    note_object(reflection, user, type);
    if (is_from_program(reflection, user->owner) && g_hash_table_add(reflection->created, type))
        VEC_PUSH(reflection->arena, reflection->created_types, type);
}

static void note_call(Reflection *reflection, const Method *user, Method *callee)
{
    if (!callee)
        return;
    if (method_is(callee, "System.Type", "get_FullName") ||
        method_is(callee, "System.Type", "get_AssemblyQualifiedName"))
        reach_keep_symbol(reflection->compiler->reach,
                          &index_data(reflection, INDEX_SHAPES)->symbol);
    if (!is_from_program(reflection, callee->owner))
        note_object(reflection, user, method_signature(callee)->result);
    for (uint32_t i = 0;
         type_is(callee->owner, "System.Text.Json.JsonSerializer") && i < callee->args.count; i++)
        json_add_type(reflection, callee->args.items[i]);
    /* Libraries build expression trees too, and Expression<T> is where the delegate's type shows.
     */
    if (type_is(callee->owner, "System.Linq.Expressions.Expression`1"))
        exposure_raise(reflection, callee->owner->args.items[0], EXPOSURE_USED);
}

static void scan_instruction(Reflection *reflection, const Method *user, const IrInst *inst)
{
    if (inst->op == IR_ADDRESS)
        note_address(reflection, user, inst->symbol);
    else if (inst->op == IR_NEW || inst->op == IR_NEW_ARRAY)
        note_new(reflection, user, inst->class->origin);
    else if (inst->op == IR_IS_INSTANCE)
        note_object(reflection, user, inst->class->origin);
    else if (inst->op == IR_CALL && inst->symbol->origin)
        note_call(reflection, user, ((const Recipe *)inst->symbol->origin)->method);
    else if (inst->op == IR_VIRTUAL_TARGET)
        VEC_PUSH(reflection->arena, reflection->delegate_selectors, inst->selector);
    else if (inst->op == IR_CALL_VIRTUAL)
        note_call(reflection, user, ((const Dispatch *)inst->selector->origin)->method);
}

void exposure_scan_code(Reflection *reflection)
{
    const Reach *reach = reflection->compiler->reach;
    while (reflection->scanned_count < reach->compiled_count) {
        IrFunc *func = reach->funcs.items[reflection->scanned_count++];
        const Recipe *recipe = func->symbol.origin;
        if (!recipe || recipe->build || !recipe->method ||
            type_is_from_library(recipe->method->owner))
            continue;
        IR_FOR_EACH_BLOCK(block, func) {
            IR_FOR_EACH_INST(inst, block)
                scan_instruction(reflection, recipe->method, inst);
        }
    }
}

/* A serializer goes on from an object to the values of its fields and properties. */
static void expose_data(Reflection *reflection, Type *type)
{
    bool is_programs = is_from_program(reflection, type);
    VEC_FOR_EACH(def, type->def->fields) {
        if (is_programs || (def->flags & (ACCESS_MASK | FIELD_STATIC)) == ACCESS_PUBLIC)
            exposure_raise(reflection, field_instance(type, def)->type, EXPOSURE_USED);
    }
    VEC_FOR_EACH(property, type->def->properties)
        exposure_raise(reflection, type_resolve(type->system, property.type, type_generics(type)),
                       EXPOSURE_USED);
}

/* A serializer looks there for attributes. The dozens that each kind of number has are left out. */
static void expose_interfaces(Reflection *reflection, Type *type)
{
    enum { MAX_LIBRARY_INTERFACES = 16 };
    TypeList interfaces = type_interfaces(type);
    if (type_is_from_library(type) && interfaces.count > MAX_LIBRARY_INTERFACES)
        return;
    for (uint32_t i = 0; i < interfaces.count; i++) {
        exposure_raise(reflection, interfaces.items[i], EXPOSURE_MENTIONED);
        /* A dictionary hands out pairs, and the program need not mention their type. */
        if (type_is(interfaces.items[i], "System.Collections.Generic.IEnumerable`1"))
            exposure_raise(reflection, interfaces.items[i]->args.items[0], EXPOSURE_USED);
    }
}

static void explore(Reflection *reflection, Type *type)
{
    if (g_hash_table_contains(reflection->constructed, type))
        return;
    Exposure exposure = MIN(exposure_of(reflection, type), EXPOSURE_USED);
    if (type_base(type))
        exposure_raise(reflection, type_base(type), exposure_of(reflection, type));
    if (type->element)
        exposure_raise(reflection, type->element, exposure);
    for (uint32_t i = 0; i < type->args.count; i++)
        exposure_raise(reflection, type->args.items[i], exposure);
    if (!type_is_from_library(type) && !is_compilers_own(type->def) &&
        (type->depth <= MAX_DEPTH_WITHOUT_OBJECTS || type_symbols(type)->is_allocated))
        expose_data(reflection, type);
    if (exposure == EXPOSURE_USED && type->depth <= MAX_DEPTH_WITHOUT_OBJECTS)
        expose_interfaces(reflection, type);
}

void exposure_spread(Reflection *reflection)
{
    const Reach *reach = reflection->compiler->reach;
    while (reflection->kept_count < reach->kept.count) {
        Type *type = reach->kept.items[reflection->kept_count++];
        if (is_from_program(reflection, type) && type->depth <= MAX_DEPTH_WITHOUT_OBJECTS &&
            !(type->is_open && type->args.count))
            exposure_raise(reflection, type, EXPOSURE_USED);
    }
    while (reflection->unexplored.count)
        explore(reflection, reflection->unexplored.items[--reflection->unexplored.count]);
}

/* Values and collections, as opposed to streams, threads and the like, whose every member could
 * bring in much code. */
static bool is_library_data(const Type *type)
{
    return (type_is_value(type) && !type_is_byref_like(type)) || type->kind == ELEMENT_STRING ||
           type->kind == ELEMENT_OBJECT || type_is(type, "System.Version") ||
           g_str_has_prefix(type->def->name, "System.Collections.") ||
           g_str_has_prefix(type->def->name, "System.Tuple`");
}

bool exposure_keeps_objects(const Reflection *reflection, Type *type)
{
    Exposure exposure = exposure_of(reflection, type);
    if (!type->def || !type_can_be_boxed(type) || (type->def->flags & TYPE_ABSTRACT) ||
        is_compilers_own(type->def) || exposure < EXPOSURE_USED)
        return false;
    return !type_is_from_library(type) || exposure == EXPOSURE_NAMED || is_library_data(type);
}

static bool is_spelled_out(const Reflection *reflection, const char *name)
{
    return name && g_hash_table_contains(reflection->literals, name);
}

bool exposure_keeps_code(const Reflection *reflection, const Member *member)
{
    Type *owner = member->owner;
    Method *method = member->method;
    if (g_hash_table_contains(reflection->tokens, method ? (void *)method : member->field))
        return true;
    if (g_hash_table_contains(reflection->constructed, owner))
        return method && method->def->name[0] == '.';
    if (is_from_program(reflection, owner))
        return !is_compilers_own(owner->def);
    if (exposure_of(reflection, owner) < EXPOSURE_USED)
        return false;
    if (method && method->def->name[0] == '.')
        return exposure_keeps_objects(reflection, owner);
    if (!method || is_spelled_out(reflection, method->def->name) ||
        is_spelled_out(reflection, member->property) || type_is_delegate(owner))
        return true;
    if (type_is_from_library(owner))
        return member->property && !method_is_static(method) && is_library_data(owner);
    /* An attribute may mark a method as a callback. */
    return member->property || (method->def->attributes.count && !method_is_static(method) &&
                                method->def->sig->result->kind == ELEMENT_VOID);
}
